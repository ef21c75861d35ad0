(* Merging gives the sets of Language.v, since an ascending list is determined by its members. *)
From Coq Require Import Bool List Permutation Sorted ZArith.
From Nimcert Require Import Syntax Language Order LanguageFacts Merging.
Import ListNotations.

Definition precedes x y := ascent x y = Lt.
Definition strict := StronglySorted precedes.
Definition not_after x y := is_true (Ascent.leb x y).

Lemma compared_spec x y : CompareSpec (x = y) (precedes x y) (precedes y x) (compared x y).
Proof.
  unfold precedes. rewrite compared_ascent, (ascent_flip x y).
  destruct (ascent x y) eqn:E; constructor; auto. now apply ascent_eq.
Qed.

Lemma precedes_itself x : ~ precedes x x.
Proof. unfold precedes. now rewrite (proj2 (ascent_eq x x)). Qed.

Lemma precedes_trans x y z : precedes x y -> precedes y z -> precedes x z.
Proof. apply ascent_trans. Qed.

Lemma not_after_spec x y : not_after x y <-> x = y \/ precedes x y.
Proof.
  unfold not_after, Ascent.leb. destruct (compared_spec x y) as [| |G]; [easy || intuition .. |].
  split; [easy|]. intros [->|L]; destruct (precedes_itself y); eauto using precedes_trans.
Qed.

Lemma not_after_trans x y z : not_after x y -> not_after y z -> not_after x z.
Proof. rewrite !not_after_spec. intros [->|] [<-|]; eauto using precedes_trans. Qed.

Lemma sorted_cons {A} (R : A -> A -> Prop) x l :
  StronglySorted R (x :: l) <-> StronglySorted R l /\ forall y, In y l -> R x y.
Proof. rewrite <- Forall_forall. split; [apply StronglySorted_inv | now constructor]. Qed.

Lemma strict_cons x l : strict (x :: l) <-> strict l /\ forall y, In y l -> precedes x y.
Proof. apply sorted_cons. Qed.

Lemma strict_below x y l : precedes x y -> strict (y :: l) -> forall z, In z (y :: l) -> precedes x z.
Proof. intros L [_ Y]%strict_cons z [<-|]; eauto using precedes_trans. Qed.

Lemma strict_filter test l : strict l -> strict (filter test l).
Proof.
  induction l as [|x l IH]; [easy|]. intros [S X]%strict_cons. cbn. destruct (test x); auto.
  apply strict_cons. split; auto. intros y [? _]%filter_In. auto.
Qed.

Lemma ascends_strict l : ascends l = true -> strict l.
Proof.
  destruct l as [|x l]; [constructor|]. cbn. revert x.
  induction l as [|y l IH]; intros x; [repeat constructor|].
  cbn. destruct (compared_spec x y); try easy. intros S%IH. apply strict_cons. eauto using strict_below.
Qed.

(** * Sorting *)

Lemma sorted_unique l : forall m,
  StronglySorted not_after l -> StronglySorted not_after m -> Permutation l m -> l = m.
Proof.
  induction l as [|x l IH]; intros m L M P; [now apply Permutation_nil in P|].
  destruct m as [|y m]; [now apply Permutation_sym, Permutation_nil in P|].
  apply sorted_cons in L as [L X], M as [M Y]. assert (x = y) as <-.
  { destruct (Permutation_in x P) as [|[|?]%Y%not_after_spec]; [now left | easy | easy |].
    destruct (Permutation_in y (Permutation_sym P)) as [|[|?]%X%not_after_spec]; [now left | easy | easy |].
    destruct (precedes_itself x). eauto using precedes_trans. }
  f_equal. eauto using Permutation_cons_inv.
Qed.

Lemma strict_unique l m : strict l -> strict m -> (forall x, In x l <-> In x m) -> l = m.
Proof.
  assert (X : forall l, strict l -> StronglySorted not_after l /\ NoDup l).
  { clear. induction l as [|x l IH]; [repeat constructor|]. intros [[]%IH X]%strict_cons. split.
    - apply sorted_cons. split; [easy|]. intros. apply not_after_spec. auto.
    - constructor; [|easy]. now intros ?%X%precedes_itself. }
  intros []%X []%X same. auto using sorted_unique, NoDup_Permutation.
Qed.

Lemma insert_permutes x l : Permutation (x :: l) (insert x l).
Proof.
  induction l as [|y l IH]; cbn; [easy|]. destruct (before y x); [|easy].
  now rewrite perm_swap, IH.
Qed.

Lemma ascending_permutes l : Permutation l (ascending l).
Proof. induction l as [|x l IH]; cbn; [easy|]. now rewrite <- insert_permutes, <- IH. Qed.

Lemma insert_sorted (R : datum -> datum -> Prop) x l :
  (forall x y z, R x y -> R y z -> R x z) -> (forall x y, precedes x y -> R x y) -> (In x l -> R x x) ->
  StronglySorted R l -> StronglySorted R (insert x l).
Proof.
  intros trans weaker. induction l as [|y l IH]; intros level S; [repeat constructor|].
  pose proof (proj1 (sorted_cons _ _ _) S) as [L Y]. cbn in *. unfold before. rewrite <- compared_ascent.
  destruct (compared_spec y x) as [->| |]; apply sorted_cons; split; auto.
  - intros z [<-|]; auto.
  - intros z [<-|]%insert_in; auto.
  - intros z [<-|]; eauto.
Qed.

Lemma sort_sorted l : StronglySorted not_after (By_ascent.sort l).
Proof. apply By_ascent.StronglySorted_sort. exact not_after_trans. Qed.

Lemma sort_ascending l : By_ascent.sort l = ascending l.
Proof.
  apply sorted_unique; [apply sort_sorted | | now rewrite <- By_ascent.Permuted_sort, <- ascending_permutes].
  induction l; [constructor|].
  apply insert_sorted; [exact not_after_trans | intros; apply not_after_spec; auto .. | easy].
Qed.

(** * Sets *)

Lemma set_of_is l s : strict s -> (forall x, In x s <-> In x l) -> set_of l = Members s.
Proof.
  intros S same. unfold set_of. f_equal. set (made := fold_right _ _ _).
  enough (X : strict made /\ forall x, In x made <-> In x l).
  { apply strict_unique; try easy. intros x. rewrite same. apply X. }
  subst made. clear. induction l as [|x l [S same]]; [split; [constructor | easy]|].
  cbn [fold_right]. destruct (among _ x) eqn:E.
  - apply among_in, same in E. split; [easy|]. intros y. rewrite same. cbn. intuition congruence.
  - split; [|intros y; now rewrite insert_in, same].
    apply insert_sorted; [exact precedes_trans | easy | intros ?%among_in; congruence | easy].
Qed.

Lemma unrepeated_spec l : forall x, StronglySorted not_after (x :: l) ->
  strict (unrepeated x l) /\ forall y, In y (unrepeated x l) <-> In y (x :: l).
Proof.
  induction l as [|y l IH]; intros x; [split; [repeat constructor | easy]|].
  intros [L X]%sorted_cons. destruct (IH y L) as [S same]. cbn [unrepeated].
  assert (XY : Ascent.leb x y = true) by (apply X; now left). unfold Ascent.leb in XY.
  destruct (compared_spec x y) as [->| |]; [| |easy].
  - split; [easy|]. intros z. rewrite same. cbn. tauto.
  - split; [|intros z; cbn [In]; now rewrite same]. apply strict_cons. split; [easy|].
    apply sorted_cons in L as [_ Y]. intros z [<-|[<-|]%Y%not_after_spec]%same; eauto using precedes_trans.
Qed.

Lemma distinct_spec l : strict (distinct l) /\ forall x, In x (distinct l) <-> In x l.
Proof.
  unfold distinct. destruct (ascends l) eqn:E; [now apply ascends_strict in E|].
  assert (same : forall x, In x l <-> In x (By_ascent.sort l))
    by (intros; now rewrite <- By_ascent.Permuted_sort).
  setoid_rewrite same. generalize (sort_sorted l).
  destruct (By_ascent.sort l); [split; [constructor | easy] | apply unrepeated_spec].
Qed.

Lemma distinct_set l : set_of l = Members (distinct l).
Proof. apply set_of_is; apply distinct_spec. Qed.

Lemma among_same l m x : (In x l <-> In x m) -> among l x = among m x.
Proof. intros. apply eq_true_iff_eq. now rewrite !among_in. Qed.

Lemma among_head x l : among (x :: l) x = true.
Proof. apply among_in. now left. Qed.

Lemma among_below x y l : precedes x y -> strict (y :: l) -> among (y :: l) x = false.
Proof. intros L S. apply not_true_iff_false. now intros ?%among_in%(strict_below x)%precedes_itself. Qed.

Lemma among_above x y l : precedes y x -> among (y :: l) x = among l x.
Proof.
  intros L. apply among_same. cbn. split; [|auto]. intros [->|]; [now apply precedes_itself in L | easy].
Qed.

Lemma filtered_spec common l : forall m, strict l -> strict m ->
  filtered common l m = filter (fun x => if common then among m x else negb (among m x)) l.
Proof.
  induction l as [|x l IH]; [easy|]. intros m S. pose proof (proj1 (strict_cons _ _) S) as [L X].
  induction m as [|y m IHm]; intros M.
  - clear. cbn [filtered among existsb negb]. destruct common; induction (x :: l); cbn; congruence.
  - pose proof (proj1 (strict_cons _ _) M) as [M' _].
    cbn [filtered] in *. destruct (compared_spec x y) as [<-| |].
    + cbn [filter]. rewrite among_head, IH by easy.
      destruct common; cbn [negb]; [f_equal|]; apply filter_ext_in; intros; rewrite among_above; auto.
    + cbn [filter]. rewrite among_below, IH by easy. now destruct common.
    + rewrite IHm by easy. apply filter_ext_in. intros. rewrite among_above; eauto using strict_below.
Qed.

Lemma united_in l z : forall m, In z (united l m) <-> In z l \/ In z m.
Proof.
  induction l as [|x l IH]; [cbn; tauto|]. induction m as [|y m IHm]; [cbn; tauto|].
  cbn [united] in *. destruct (compared_spec x y) as [<-| |]; cbn [In]; rewrite ?IH, ?IHm; cbn; tauto.
Qed.

Lemma united_strict l : forall m, strict l -> strict m -> strict (united l m).
Proof.
  induction l as [|x l IH]; [easy|]. intros m S. pose proof (proj1 (strict_cons _ _) S) as [L X].
  induction m as [|y m IHm]; [easy|]. intros M. pose proof (proj1 (strict_cons _ _) M) as [M' Y].
  cbn [united]. destruct (compared_spec x y) as [<-| |]; apply strict_cons; split; auto; intros z I.
  1, 2: apply united_in in I as [|]; eauto using strict_below.
  apply (united_in (x :: l)) in I as [|]; eauto using strict_below.
Qed.

Lemma united_set l m : strict l -> strict m -> set_of (l ++ m) = Members (united l m).
Proof. intros. apply set_of_is; [now apply united_strict|]. intros. now rewrite united_in, in_app_iff. Qed.

Lemma subset_same l m l' m' : (forall x, In x l <-> In x l') -> (forall x, In x l -> In x m <-> In x m') ->
  subset l m = subset l' m'.
Proof. intros L M. apply eq_true_iff_eq. rewrite !subset_incl. unfold incl. firstorder. Qed.

Lemma included_spec m : forall l, strict l -> strict m -> included l m = subset l m.
Proof.
  induction m as [|y m IH]; intros [|x l] S M; try easy.
  pose proof (proj1 (strict_cons _ _) S) as [L X]. pose proof (proj1 (strict_cons _ _) M) as [M' _].
  assert (skip : forall l, (forall z, In z l -> precedes y z) -> subset l m = subset l (y :: m)).
  { intros k above. apply subset_same; [easy|]. intros z ?%above. now rewrite <- !among_in, among_above. }
  cbn [included]. destruct (compared_spec x y) as [->| |].
  - rewrite IH, skip by easy. unfold subset. cbn [forallb]. now rewrite among_head.
  - unfold subset. cbn [forallb]. now rewrite among_below.
  - rewrite IH by easy. eauto using strict_below.
Qed.
