(* Conditions B and C ask about the options of an option v. To read these again for each arc into v
   would take more than linear time, so there are three ways, of which the first that applies is taken.

   - A finite v has an option of each lower value, by A. One number bounds all their counters.
   - A position may read a few times as many options as it has itself.
   - The least counter of each value among the options of v is tabulated, when it is first needed. *)
From Coq Require Import Bool Lia List Uint63 ZifyUint63.
From Nimcert Require Import Certificates Statement Ints Arrays Minima.
Import ListNotations.
Local Open Scope uint63_scope.

Fixpoint count_onto (l : list int) (n : int) :=
  match l with [] => n | _ :: rest => count_onto rest (n + 1) end.

Fixpoint sift (keep : int -> bool) (l kept : list int) :=
  match l with [] => kept | x :: rest => sift keep rest (if keep x then x :: kept else kept) end.

Lemma sift_in keep l x : forall kept, In x (sift keep l kept) <-> In x l /\ keep x = true \/ In x kept.
Proof.
  induction l as [|y l IH]; intros kept; cbn [sift In]; [tauto|]. rewrite IH.
  destruct (keep y) eqn:E; cbn [In]; intuition (subst; auto; congruence).
Qed.

(* An option that is out of range has no options. *)
Definition options_at (g : graph) (v : int) := if v <? positions g then options g v else [].

Record replies := { option_count : int -> int; ceiling : int -> int; tabulated : boxed int minima }.

Section Replies.
  Context (lent : aids) (g : graph) (value counter : int -> int).
  (* The finite values are those below this. *)
  Context (bound : int).

  Fixpoint greatest_counter (n : int) (l : list int) (c : int) :=
    match l with
    | [] => c
    | w :: rest => let d := counter w in greatest_counter n rest (if (c <? d) && (value w <? n) then d else c)
    end.

  Definition ceiling_of (v : int) :=
    let n := value v in if n <? bound then greatest_counter n (options g v) 0 else 0.

  (* The counts only choose between two ways, so they need no test. *)
  Definition find_replies := {|
    option_count := lend_numbers lent (positions g) (fun v => count_onto (options_at g v) 0);
    ceiling := numbers lent (positions g) ceiling_of;
    tabulated := cached lent (positions g) (fun v => minima_of value counter (options_at g v))
  |}.

  Definition few := 32.

  Definition has_option (r : replies) (v k : int) :=
    if option_count r v <=? few then existsb (fun w => value w =? k) (options_at g v)
    else has_key (get (tabulated r) v) k.

  Definition has_reply (r : replies) (allowance k c v : int) :=
    if option_count r v <=? allowance
    then existsb (fun w => (value w =? k) && (counter w <? c)) (options_at g v)
    else match least_under (get (tabulated r) v) k with Some d => d <? c | None => false end.

  Definition in_doubt (r : replies) (k c v : int) :=
    let n := value v in (k <=? n) && ((n =? k) || (bound <=? n) || (c <=? ceiling r v)).

  (* Each of l has a value below k, or an option of value k with a counter below c. *)
  Definition all_answered (r : replies) (k c : int) (l : list int) :=
    match sift (in_doubt r k c) l [] with
    | [] => true
    | rest => forallb (has_reply r (few + 8 * count_onto l 0 / count_onto rest 0) k c) rest
    end.

  Lemma has_option_spec v k :
    has_option find_replies v k = true <-> exists w, In w (options_at g v) /\ value w = k.
  Proof.
    unfold has_option. cbn [find_replies tabulated]. rewrite cached_spec.
    destruct (_ <=? few); [|apply has_key_spec]. rewrite existsb_exists.
    split; intros (w & ? & ?%eqb_spec); eauto.
  Qed.

  Definition is_answered (k c v : int) :=
    exists w, In w (options_at g v) /\ value w = k /\ below c (counter w).

  Lemma has_reply_sound allowance k c v : has_reply find_replies allowance k c v = true -> is_answered k c v.
  Proof.
    unfold has_reply. cbn [find_replies tabulated]. rewrite cached_spec. destruct (_ <=? allowance).
    - intros (w & ? & [?%eqb_correct ?%below_ltb]%andb_prop)%existsb_exists. now exists w.
    - generalize (least_under_spec value counter (options_at g v) k). destruct (least_under _ k); [|easy].
      intros (w & ? & ? & <-) ?%below_ltb. now exists w.
  Qed.

  Lemma greatest_counter_spec n l : forall c, (c <=? greatest_counter n l c) = true /\
    forall w, In w l -> below n (value w) -> (counter w <=? greatest_counter n l c) = true.
  Proof.
    induction l as [|v l IH]; intros c; cbn [greatest_counter]; [split; [lia | easy]|].
    destruct (_ && _) eqn:E; [destruct (IH (counter v)) | destruct (IH c)];
      (split; [lia | intros w [<-|]; [ints | auto]]).
  Qed.

  Hypothesis lower_values : forall v, below bound (value v) -> below (positions g) v /\
    forall k, below (value v) k -> exists w, In w (options g v) /\ value w = k.

  Lemma all_answered_sound k c l v :
    all_answered find_replies k c l = true -> In v l -> below k (value v) \/ is_answered k c v.
  Proof.
    unfold all_answered. intros all I. destruct (in_doubt find_replies k c v) eqn:D.
    - assert (S : In v (sift (in_doubt find_replies k c) l [])) by (apply sift_in; auto).
      destruct (sift _ l []); [easy|]. rewrite forallb_forall in all. eauto using has_reply_sound.
    - clear all. unfold in_doubt in D. cbn [find_replies ceiling] in D.
      destruct (k <=? value v) eqn:L; [right | left; ints].
      apply orb_false_elim in D as [[? F]%orb_false_elim C].
      destruct (lower_values v) as [V all]; [ints|]. destruct (all k) as (w & W & <-); [ints|].
      rewrite numbers_spec in C by easy. unfold ceiling_of in C.
      replace (value v <? bound) with true in C by lia.
      exists w. unfold options_at. rewrite (proj2 (below_ltb _ _) V). do 2 (split; [easy|]).
      generalize (proj2 (greatest_counter_spec (value v) _ 0) w W). ints.
  Qed.
End Replies.
