(* The order in which values ascend is a total order, in which only equal values are level. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Syntax Language.
Import ListNotations.

Lemma datum_induction (P : datum -> Prop) :
  (forall b, P (Truth b)) -> (forall z, P (Num z)) ->
  (forall l, Forall P l -> P (Items l)) -> (forall l, Forall P l -> P (Members l)) -> forall x, P x.
Proof.
  intros truth num items members. fix IH 1.
  intros [b|z|l|l]; [apply truth | apply num | apply items | apply members];
    induction l; constructor; auto.
Qed.

Section Dictionary.
  Context {A : Type} (order : A -> A -> comparison).

  Lemma dictionary_eq l : Forall (fun x => forall y, order x y = Eq <-> x = y) l ->
    forall m, in_dictionary order l m = Eq <-> l = m.
  Proof.
    induction 1 as [|x l X _ IH]; intros [|y m]; simpl; try easy.
    split.
    - destruct (order x y) eqn:E; try easy. apply X in E as ->. now intros ->%IH.
    - intros [= <- <-]. rewrite (proj2 (X x) eq_refl). now apply IH.
  Qed.

  Lemma dictionary_flip l : Forall (fun x => forall y, order y x = CompOpp (order x y)) l ->
    forall m, in_dictionary order m l = CompOpp (in_dictionary order l m).
  Proof.
    induction 1 as [|x l X _ IH]; intros [|y m]; simpl; try easy.
    rewrite X. now destruct (order x y); simpl.
  Qed.

  Lemma dictionary_trans l : (forall x y, order x y = Eq <-> x = y) ->
    Forall (fun x => forall y z, order x y = Lt -> order y z = Lt -> order x z = Lt) l ->
    forall m n, in_dictionary order l m = Lt -> in_dictionary order m n = Lt ->
                in_dictionary order l n = Lt.
  Proof.
    intros level. induction 1 as [|x l X _ IH]; intros [|y m] [|z n]; simpl; try easy.
    destruct (order x y) eqn:XY; [apply level in XY as <- | | easy].
    - destruct (order x z); eauto.
    - destruct (order y z) eqn:YZ; [apply level in YZ as <- | | easy]; [now rewrite XY|].
      now rewrite (X y z).
  Qed.
End Dictionary.

Lemma ascent_eq x : forall y, ascent x y = Eq <-> x = y.
Proof.
  induction x as [a|a|l IH|l IH] using datum_induction; intros [b|b|m|m]; try easy; cbn [ascent].
  1: now destruct a, b.
  1: rewrite Z.compare_eq_iff.
  2, 3: rewrite (dictionary_eq _ _ IH).
  all: split; congruence.
Qed.

Lemma ascent_flip x : forall y, ascent y x = CompOpp (ascent x y).
Proof.
  induction x using datum_induction; intros []; try easy; cbn [ascent];
    auto using Z.compare_antisym, dictionary_flip.
Qed.

Lemma ascent_trans x : forall y z, ascent x y = Lt -> ascent y z = Lt -> ascent x z = Lt.
Proof.
  induction x using datum_induction; intros [] []; try easy; cbn [ascent];
    try apply Z.lt_trans; apply dictionary_trans; auto using ascent_eq.
Qed.

Lemma equal_eq x y : equal x y = true <-> x = y.
Proof. rewrite <- ascent_eq. unfold equal. now destruct (ascent x y). Qed.

Lemma among_in l x : among l x = true <-> In x l.
Proof.
  unfold among. rewrite existsb_exists.
  split; [now intros (y & ? & ->%equal_eq) | exists x; now rewrite equal_eq].
Qed.

Lemma subset_incl l m : subset l m = true <-> incl l m.
Proof. unfold subset. rewrite forallb_forall. now setoid_rewrite among_in. Qed.

Lemma without_in l m x : In x (without l m) <-> In x l /\ ~ In x m.
Proof. unfold without. now rewrite filter_In, negb_true_iff, <- not_true_iff_false, among_in. Qed.

(* Tuples ascend in dictionary order, and so do the lists of the parts of sums. *)
Definition tuple_order : tuple -> tuple -> comparison := in_dictionary ascent.

Lemma tuple_order_eq u v : tuple_order u v = Eq <-> u = v.
Proof. apply dictionary_eq, Forall_forall. intros. apply ascent_eq. Qed.

Definition same_tuple (u v : tuple) := match tuple_order u v with Eq => true | _ => false end.

Lemma same_tuple_eq u v : same_tuple u v = true <-> u = v.
Proof. rewrite <- tuple_order_eq. unfold same_tuple. now destruct (tuple_order u v). Qed.

Definition same_sum (l m : list tuple) :=
  match in_dictionary tuple_order l m with Eq => true | _ => false end.

Lemma same_sum_eq l m : same_sum l m = true -> l = m.
Proof.
  unfold same_sum. destruct (in_dictionary _ _ _) eqn:E; try easy. intros _. revert E.
  apply dictionary_eq, Forall_forall. intros. apply tuple_order_eq.
Qed.
