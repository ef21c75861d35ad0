(* Small facts about what Native.v and Language.v define: the members of ranges, sets, results and choices,
   and how many variables a pattern declares. *)
From Coq Require Import Lia List ZArith.
From Nimcert Require Import Syntax Native Language Order.
Import ListNotations.
Local Open Scope Z_scope.

Lemma range_in a b k : In k (range a b) <-> a <= k <= b.
Proof.
  unfold range. rewrite in_map_iff. split.
  - intros (i & <- & ?%in_seq). lia.
  - exists (Z.to_nat (k - a)). rewrite in_seq. lia.
Qed.

Lemma only_if_in {A} c (l : list A) x : In x (only_if c l) <-> c = true /\ In x l.
Proof. destruct c; simpl; intuition easy. Qed.

Lemma item_in {A} (l : list A) i a : item_at l i = Ok a -> In a l /\ 0 <= i < Z.of_nat (length l).
Proof.
  unfold item_at. destruct (Z.ltb_spec i 0); [easy|]. destruct (nth_error _ _) eqn:E; intros [= <-].
  split; [now apply nth_error_In in E|].
  assert (Z.to_nat i < length l)%nat by (apply nth_error_Some; congruence). lia.
Qed.

Lemma present_in {A} (l : list (option A)) a : In a (present l) <-> In (Some a) l.
Proof.
  unfold present. rewrite in_flat_map.
  split; [now intros ([] & ? & []); subst | exists (Some a); cbn; auto].
Qed.

(** * Sorting *)

Lemma insert_in a b l : In a (insert b l) <-> b = a \/ In a l.
Proof. induction l as [|c l IH]; cbn; [easy|]. destruct (before c b); cbn; tauto. Qed.

Lemma ascending_incl l : incl (ascending l) l.
Proof. induction l; [easy|]. intros b [|]%insert_in; cbn; auto. Qed.

Lemma set_of_in l : exists m, set_of l = Members m /\ forall a, In a m <-> In a l.
Proof.
  eexists. split; [reflexivity|]. induction l as [|b l IH]; [easy|]. intros a. cbn [fold_right In].
  destruct (among _ b) eqn:E; [apply among_in, IH in E|]; rewrite ?insert_in, IH; intuition congruence.
Qed.

(** * Results *)

Lemma all_ok_map {A} (l : list (result A)) : forall items, all_ok l = Ok items -> l = map Ok items.
Proof.
  induction l as [|[a|] l IH]; cbn; try easy; [now intros ? [= <-]|].
  destruct (all_ok l); intros ? [= <-]. cbn. f_equal. auto.
Qed.

Lemma in_oks {A} (a : A) l : In (Ok a) (map Ok l) -> In a l.
Proof. now intros (? & [= ->] & ?)%in_map_iff. Qed.

Lemma at_choices_in {A} value clauses (item : variables -> result A) x :
  forall vars, In (Ok x) (at_choices value clauses vars item) -> exists vars, item vars = Ok x.
Proof.
  induction clauses as [|c rest IH]; intros vars; cbn; [intros [|[]]; eauto|].
  intros ([v|m] & _ & I)%in_flat_map; [eauto | now destruct I].
Qed.

(** * Patterns *)

Fixpoint names_in (p : pattern) : nat :=
  match p with Name => 1 | Brackets parts => list_sum (map names_in parts) end.
