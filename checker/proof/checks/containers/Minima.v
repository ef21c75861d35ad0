(* For each key, the least weight among the members of a list that have this key. *)
From Coq Require Import List Uint63.
From Nimcert Require Import IntMap.

Definition note_least (t : int_map int) (k y : int) :=
  match look_up t k with Some x => if (y <? x)%uint63 then store t k y else t | None => store t k y end.

Definition minima_of (key weight : int -> int) (l : list int) :=
  fold_left (fun t w => note_least t (key w) (weight w)) l No_keys.

(* Each member of m is in l. Neither need ascend. *)
Definition has_each (l m : list int) :=
  let t := minima_of (fun k => k) (fun k => k) l in forallb (has_key t) m.

Lemma note_least_cases t k y :
  note_least t k y = store t k y \/ note_least t k y = t /\ look_up t k <> None.
Proof. unfold note_least. destruct (look_up t k) as [x|]; [destruct (y <? x)%uint63|]; auto. now right. Qed.

(* That the weight is the least is not needed for soundness. *)
Lemma minima_spec key weight l k :
  match look_up (minima_of key weight l) k with
  | Some x => exists w, In w l /\ key w = k /\ weight w = x
  | None => forall w, In w l -> key w <> k
  end.
Proof.
  unfold minima_of. induction l as [|v l IH] using rev_ind; [easy|].
  rewrite fold_left_app. cbn [fold_left]. set (t := fold_left _ l _) in *. clearbody t.
  destruct (note_least_cases t (key v) (weight v)) as [->|[-> noted]].
  - destruct (eqs k (key v)) as [->|D]; [rewrite look_up_same; exists v; auto with datatypes|].
    rewrite look_up_other by easy. destruct (look_up t k).
    + destruct IH as (w & ? & ?). exists w. auto with datatypes.
    + intros w [?|[<-|[]]]%in_app_or; auto.
  - destruct (look_up t k) eqn:E.
    + destruct IH as (w & ? & ?). exists w. auto with datatypes.
    + intros w [?|[<-|[]]]%in_app_or; [auto | congruence].
Qed.

Lemma minima_keys key weight l k :
  has_key (minima_of key weight l) k = true <-> exists w, In w l /\ key w = k.
Proof.
  unfold has_key. generalize (minima_spec key weight l k). destruct (look_up _ k).
  - intros (w & ? & ? & _). split; eauto.
  - intros none. split; [easy | intros (w & ?%none & ?); easy].
Qed.

Lemma has_each_sound l m : has_each l m = true -> incl m l.
Proof. unfold has_each. rewrite forallb_forall. now intros all k (w & ? & <-)%all%minima_keys. Qed.
