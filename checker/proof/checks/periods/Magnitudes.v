(* The table "operation on steady operands" of certs/PERIODS.md bounds the numbers in a result. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Syntax Native Language ListFacts LanguageFacts Shapes ShapesSound.
Import ListNotations.
Local Open Scope Z_scope.

Definition largest (l : list datum) := magnitude (Items l).

Lemma largest_cons a l : largest (a :: l) = Z.max (magnitude a) (largest l).
Proof. reflexivity. Qed.

Lemma largest_natural l : 0 <= largest l.
Proof. apply magnitude_natural. Qed.

Lemma largest_in a l : In a l -> magnitude a <= largest l.
Proof. induction l as [|b l IH]; [easy|]. rewrite largest_cons. intros [->|?%IH]; lia. Qed.

Lemma largest_least l r : 0 <= r -> (forall a, In a l -> magnitude a <= r) -> largest l <= r.
Proof. intros R. induction l; [easy|]. intros all. apply Z.max_lub; auto with datatypes. Qed.

Lemma largest_incl l m : incl l m -> largest l <= largest m.
Proof. intros I. apply largest_least; auto using largest_natural, largest_in. Qed.

Lemma largest_app l m : largest (l ++ m) = Z.max (largest l) (largest m).
Proof.
  induction l as [|a l IH]; cbn [app]; [generalize (largest_natural m); cbn; lia|].
  rewrite !largest_cons. lia.
Qed.

Lemma largest_copies l n : largest (concat (repeat l n)) <= largest l.
Proof. induction n; [apply largest_natural|]. cbn [repeat concat]. rewrite largest_app. lia. Qed.

Lemma largest_times l n : largest (concat (repeat l (Z.to_nat n))) <= largest l * Z.abs n.
Proof.
  destruct (Z.eq_dec n 0) as [->|]; [cbn; lia|].
  generalize (largest_copies l (Z.to_nat n)) (largest_natural l). nia.
Qed.

Lemma set_of_magnitude l : magnitude (set_of l) <= largest l.
Proof. destruct (set_of_in l) as (m & -> & I). apply largest_incl. intros a. apply I. Qed.

Lemma chosen_in (better : datum -> datum -> bool) l :
  forall a, In (fold_left (fun a b => if better a b then b else a) l a) (a :: l).
Proof. induction l as [|b l IH]; intros a; cbn; [auto|]. destruct (better a b); edestruct IH; eauto. Qed.

Lemma collection_magnitude a l : as_collection a = Ok l -> largest l = magnitude a.
Proof. now destruct a; intros [= <-]. Qed.

Lemma decided_truth decider l a : decide decider l = Ok a -> magnitude a = 0.
Proof.
  induction l as [|[[b| | |]|] l IH]; cbn; try easy; [now intros [= <-]|].
  now destruct (eqb b decider); [intros [= <-]|].
Qed.

Lemma checked_number fits z a : checked fits z = Ok a -> a = Num z.
Proof. unfold checked. now destruct (fits z); intros [= <-]. Qed.

Lemma remainder_size i c : c <> 0 -> Z.abs (i mod c) <= Z.abs c.
Proof. generalize (Z.mod_pos_bound i c) (Z.mod_neg_bound i c). lia. Qed.

Lemma quotient_size i c : c <> 0 -> Z.abs (i / c) <= Z.abs i.
Proof.
  intros C. generalize (Z.div_mod i c C) (Z.mod_pos_bound i c) (Z.mod_neg_bound i c).
  generalize (i / c) (i mod c). intros q m ->. nia.
Qed.

Lemma gcd_size a b : Z.abs (Z.gcd a b) <= Z.max (Z.abs a) (Z.abs b).
Proof.
  destruct (Z.eq_dec a 0) as [->|]; [cbn; lia|]. generalize (Z.gcd_nonneg a b).
  enough (Z.gcd a b <= Z.abs a) by lia. apply Z.divide_pos_le; [lia | apply Z.divide_abs_r, Z.gcd_divide_l].
Qed.

(* Follows each way in which the evaluation in H can have given a value. *)
Ltac evaluated H :=
  repeat match type of H with
         | match ?r with _ => _ end = Ok _ =>
             first [is_var r; destruct r | destruct r eqn:?]; try discriminate H
         end;
  try match type of H with
      | checked _ _ = Ok _ => apply checked_number in H; subst
      | Ok _ = Ok _ => injection H as H; subst
      end.

Lemma extreme_magnitude choose l a : (forall x m, In (choose x m) (x :: m)) ->
  extreme choose l = Ok a -> magnitude a <= largest l.
Proof.
  unfold extreme. intros among H. evaluated H; try apply largest_in, among;
    rewrite largest_cons; apply Z.max_le_iff; left; apply largest_in, among.
Qed.

Lemma range_magnitude a b : largest (map Num (range a b)) <= largest [Num a; Num b].
Proof.
  apply largest_least; [apply largest_natural|]. intros ? (k & <- & ?%range_in)%in_map_iff. cbn. lia.
Qed.

Definition gathers (op : operation) :=
  In op [Make_list; Make_set; List_range; Set_range; Min_of; Max_of; List_of; Set_of; Sorted_of; Reversed_of;
         Isqrt_of; Gcd_of].

Lemma gathered_magnitude fits op l a : gathers op -> operate fits op l = Ok a -> magnitude a <= largest l.
Proof.
  assert (inside : forall p m z, as_collection p = Ok m -> z <= largest m -> z <= largest [p]).
  { intros p m z ->%collection_magnitude. rewrite largest_cons. lia. }
  intros G H. repeat destruct G as [<-|G]; try destruct G; cbn [operate] in H; evaluated H;
    try (eapply inside; [eassumption|]); try apply set_of_magnitude; try apply range_magnitude;
      try apply Z.le_refl.
  - revert H. apply extreme_magnitude. intros. apply (chosen_in (fun a b => before b a)).
  - revert H. apply extreme_magnitude. intros. apply (chosen_in before).
  - apply largest_incl, ascending_incl.
  - apply largest_incl. intros b. apply in_rev.
  - cbn. generalize (Z.sqrt_le_lin z) (Z.sqrt_nonneg z). lia.
  - cbn. generalize (gcd_size z z0). lia.
Qed.

Lemma product_magnitude fits a b c :
  operate fits Times [a; b] = Ok c -> magnitude c <= magnitude a * magnitude b.
Proof.
  cbn [operate]. intros H. evaluated H; [cbn; lia | rewrite Z.mul_comm |]; apply largest_times.
Qed.

(* The result is no greater than the first operand. *)
Lemma part_magnitude fits op a l c : In op [Index; Slice; Divide] -> operate fits op (a :: l) = Ok c ->
  magnitude c <= magnitude a.
Proof.
  intros [<-|[<-|[<-|[]]]] H; cbn [operate] in H; evaluated H.
  - now apply largest_in, (item_in _ _ _ H).
  - apply largest_incl, in_skipn.
  - apply largest_incl, (incl_tran (in_skipn _ _)), in_firstn.
  - apply quotient_size. lia.
Qed.

Theorem steady_bound_sound fits op bounds l c : Forall2 (fun B b => under B (magnitude b)) bounds l ->
  operate fits op l = Ok c -> under (steady_bound op bounds) (magnitude c).
Proof.
  intros all H.
  assert (gathered : gathers op -> under (fold_right bound_max (Some 0) bounds) (magnitude c)).
  { intros G. apply under_less with (largest l); [|now apply (gathered_magnitude fits op)].
    clear - all. induction all; [easy | now apply under_max_both]. }
  assert (part : In op [Index; Slice; Divide] -> under (hd None bounds) (magnitude c)).
  { intros G. destruct all as [|A a ? ? U]; [easy|].
    exact (under_less _ _ _ U (part_magnitude _ _ _ _ _ G H)). }
  assert (at_least_1 : forall B r, under B r -> under (bound_max (Some 1) B) (Z.max 1 r))
    by now intros; apply under_max_both.
  destruct op; try exact I; try (apply gathered; cbn; tauto); try (apply part; cbn; tauto);
    clear gathered part.
  2-4: destruct all as [|A a ? ? U%at_least_1 [|B b ? ? V []]]; try exact I; cbn [steady_bound].
  - cbn [operate] in H. now evaluated H.
  - apply product_magnitude in H. generalize (magnitude_natural a) (magnitude_natural b). intros.
    eapply under_less; [apply under_times; [| |exact U | exact (at_least_1 _ _ V)]|]; nia.
  - cbn [operate] in H. evaluated H. apply (under_less _ _ _ V), remainder_size. lia.
  - cbn [operate] in H. evaluated H. cbn [magnitude] in *.
    eapply under_less; [apply under_power; [| |exact U | exact (at_least_1 _ _ V)]; lia|].
    rewrite Z.abs_pow.
    transitivity (Z.max 1 (Z.abs z) ^ z0); [apply Z.pow_le_mono_l | apply Z.pow_le_mono_r]; lia.
  - cbn [operate] in H. evaluated H. now rewrite (decided_truth _ _ _ H).
  - cbn [operate] in H. evaluated H. now rewrite (decided_truth _ _ _ H).
Qed.
