(* Conditions B and C ask about the options of an option v. To read these again for each arc into v
   would take more than linear time, so there are three ways, of which the first that applies is taken.

   - A finite v has an option of each lower value, by A. The counters are *orderly* if v always has such
     an option whose counter is no greater than its own. Then the counter of v may speak for theirs.
   - A position may read a few times as many options as it has itself.
   - The least counter of each value among the options of v is tabulated, when it is first needed. *)
From Coq Require Import Bool Lia List Uint63 ZifyUint63.
From Nimcert Require Import Certificates Statement Ints Arrays Minima Loops IntMap.
Import ListNotations.
Local Open Scope uint63_scope.

(* An option that is out of range has no options. *)
Definition options_at (g : graph) (v : int) := if v <? positions g then options g v else [].

Record replies := { option_count : int -> int; tabulated : boxed int (int_map int) }.

Section Replies.
  Context (lent : aids) (g : graph) (value counter : int -> int).
  (* The finite values are those below the bound. *)
  Context (bound : int) (orderly : bool).

  (* The counts only choose between two ways, so they need no test. *)
  Definition find_replies := {|
    option_count := lend_numbers lent (positions g) (fun v => count_onto (options_at g v) 0);
    tabulated := cached lent (positions g) (fun v => minima_of value counter (options_at g v))
  |}.

  Definition few := 32.

  Definition has_option (r : replies) (v k : int) :=
    if option_count r v <=? few then existsb (fun w => value w =? k) (options_at g v)
    else has_key (get (tabulated r) v) k.

  Definition has_reply (r : replies) (allowance k c v : int) :=
    if option_count r v <=? allowance
    then existsb (fun w => (value w =? k) && (counter w <? c)) (options_at g v)
    else match look_up (get (tabulated r) v) k with Some d => d <? c | None => false end.

  Definition in_doubt (k c v : int) :=
    let n := value v in if orderly && (counter v <? c) && (n <? bound) then n =? k else k <=? n.

  (* Each of l has a value below k, or an option of value k with a counter below c. *)
  Definition all_answered (r : replies) (k c : int) (l : list int) :=
    match sift (in_doubt k c) l [] with
    | [] => true
    | rest => forallb (has_reply r (few + 8 * count_onto l 0 / count_onto rest 0) k c) rest
    end.

  Lemma has_option_spec v k :
    has_option find_replies v k = true <-> exists w, In w (options_at g v) /\ value w = k.
  Proof.
    unfold has_option. cbn [find_replies tabulated]. rewrite cached_spec.
    destruct (_ <=? few); [|apply minima_keys]. rewrite existsb_exists.
    split; intros (w & ? & ?%eqb_spec); eauto.
  Qed.

  Definition is_answered (k c v : int) :=
    exists w, In w (options_at g v) /\ value w = k /\ below c (counter w).

  Lemma has_reply_sound allowance k c v : has_reply find_replies allowance k c v = true -> is_answered k c v.
  Proof.
    unfold has_reply. cbn [find_replies tabulated]. rewrite cached_spec. destruct (_ <=? allowance).
    - intros (w & ? & [?%eqb_correct ?%below_ltb]%andb_prop)%existsb_exists. now exists w.
    - generalize (minima_spec value counter (options_at g v) k). destruct (look_up _ k); [|easy].
      intros (w & ? & ? & <-) ?%below_ltb. now exists w.
  Qed.

  Hypothesis lower_values : forall v, below bound (value v) -> below (positions g) v /\
    forall k, below (value v) k -> exists w,
      In w (options g v) /\ value w = k /\ (orderly = true -> (counter w <=? counter v) = true).

  Lemma all_answered_sound k c l v :
    all_answered find_replies k c l = true -> In v l -> below k (value v) \/ is_answered k c v.
  Proof.
    unfold all_answered. intros all I. destruct (in_doubt k c v) eqn:D.
    - assert (S : In v (sift (in_doubt k c) l [])) by (apply sift_in; auto).
      destruct (sift _ l []); [easy|]. rewrite forallb_forall in all. eauto using has_reply_sound.
    - clear all. unfold in_doubt in D. destruct (k <=? value v) eqn:L; [right | left; ints].
      destruct (_ && _) eqn:E in D; [|discriminate].
      apply andb_prop in E as [[O C]%andb_prop [V all]%below_ltb%lower_values].
      destruct (all k) as (w & W & E & earlier); [clear - L D; ints|]. specialize (earlier O).
      exists w. unfold options_at. rewrite (proj2 (below_ltb _ _) V).
      repeat apply conj; [exact W | exact E | clear - C earlier; ints].
  Qed.
End Replies.
