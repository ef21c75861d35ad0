(* What the proofs need to know of lists, beyond the standard library. *)
From Coq Require Import Bool Lia List ZArith.
Import ListNotations.

Lemma in_firstn {A} n (l : list A) : incl (firstn n l) l.
Proof. rewrite <- (firstn_skipn n l) at 2. now apply incl_appl. Qed.

Lemma in_skipn {A} n (l : list A) : incl (skipn n l) l.
Proof. rewrite <- (firstn_skipn n l) at 2. now apply incl_appr. Qed.

Lemma partition_filters {A} (p : A -> bool) l : partition p l = (filter p l, filter (fun x => negb (p x)) l).
Proof. induction l as [|x l IH]; [easy|]. cbn. rewrite IH. now destruct (p x). Qed.

Lemma filter_twice {A} (p q r : A -> bool) l :
  (forall x, r x = true <-> p x = true /\ q x = true) -> filter r l = filter q (filter p l).
Proof.
  intros E. rewrite (filter_ext r (fun x => p x && q x)).
  - induction l as [|x l IH]; [easy|]. cbn. destruct (p x); cbn; now rewrite IH.
  - intros x. apply eq_true_iff_eq. now rewrite andb_true_iff.
Qed.

Lemma each_with_itself {A} (P : A -> A -> Prop) l : (forall x, In x l -> P x x) -> Forall2 P l l.
Proof. induction l; constructor; auto with datatypes. Qed.

(** * Folds *)

Lemma fold_left_keeps {A S} (P : S -> Prop) (step : S -> A -> S) l :
  (forall s x, In x l -> P s -> P (step s x)) -> forall s, P s -> P (fold_left step l s).
Proof. induction l as [|x l IH]; cbn; auto 7. Qed.

Local Open Scope Z_scope.

Lemma fold_max_bounds l : forall a, a <= fold_left Z.max l a /\ forall k, In k l -> k <= fold_left Z.max l a.
Proof.
  induction l as [|x l IH]; intros a; [easy|]. destruct (IH (Z.max a x)) as [? all].
  simpl. split; [lia | intros k [<-|?%all]; lia].
Qed.

Lemma fold_lcm_divides l : forall a k, In k (a :: l) -> (k | fold_left Z.lcm l a).
Proof.
  induction l as [|x l IH]; intros a k; [now intros [<-|[]]|]. cbn [fold_left].
  pose proof (IH (Z.lcm a x) _ (in_eq _ _)).
  intros [<-|[<-|]]; eauto using Z.divide_trans, Z.divide_lcm_l, Z.divide_lcm_r, in_cons.
Qed.
