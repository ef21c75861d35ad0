(* A commutative table that meets the conditions `terminal`, `P`, `N`, `generated` and `minimal` is
   the quotient of the sums by indistinguishability. *)
From Coq Require Import Classical_Prop List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Play Ints CompoundMoves.
Import ListNotations.

Section Laws.
  Context (m : monoid).
  Local Infix "·" := (product m) (at level 40, left associativity).

  Definition is_element (x : int) := (x <? order m)%uint63 = true.

  Record commutative_table : Prop := {
    zero_element : is_element 0;
    product_element x y : is_element x -> is_element y -> is_element (x · y);
    commutes x y : is_element x -> is_element y -> x · y = y · x;
    zero_times x : monoid_sum m <> Conjunctive -> is_element x -> 0 · x = x
  }.

  Definition associates_at (y : int) := forall x z, is_element x -> is_element z -> x · y · z = x · (y · z).

  Record lawful : Prop := {
    lawful_commutative :> commutative_table;
    associates y : is_element y -> associates_at y
  }.

  (** Light's test *)

  Lemma associates_at_zero : commutative_table -> monoid_sum m <> Conjunctive -> associates_at 0.
  Proof. intros [zero ? commute identity] C x z X Z. now rewrite (commute x 0%uint63), !identity by auto. Qed.

  Lemma associates_at_product a b : commutative_table -> is_element a -> is_element b ->
    associates_at a -> associates_at b -> associates_at (a · b).
  Proof. intros [] ? ? A B x z X Z. now rewrite <- A, B, A, B by auto. Qed.
End Laws.

Create HintDb elements.
#[export] Hint Resolve zero_element product_element lawful_commutative : elements.

Section Sums.
  Context {T : Type} (R : ruleset T) (m : monoid) (parts : T -> Prop) (phi : T -> int).
  Local Infix "·" := (product m) (at level 40, left associativity).
  Local Notation c := (monoid_sum m).
  Local Notation Phi := (Phi m phi).

  (* Play stays among the parts, and ends. *)
  Record playable : Prop := {
    part_element u : parts u -> is_element m (phi u);
    option_parts u o : parts u -> option_of R u o -> Forall parts o /\ (c = Conjunctive -> o <> []);
    part_ends u : parts u -> Acc (part_of_option R) u
  }.

  Definition is_sum (l : list T) := Forall parts l /\ (c = Conjunctive -> l <> []).

  Lemma is_sum_single u : parts u -> is_sum [u].
  Proof. split; [auto | easy]. Qed.

  Lemma is_sum_app l l' : is_sum l -> Forall parts l' -> is_sum (l ++ l').
  Proof. intros [? full] ?. split; [now apply Forall_app | now intros ?%full []%app_eq_nil]. Qed.

  Hypothesis G : playable.

  Lemma is_sum_option u o : parts u -> option_of R u o -> is_sum o.
  Proof. apply G. Qed.

  Lemma is_sum_step l l' : is_sum l -> step R c l l' -> is_sum l'.
  Proof.
    intros [all full] M%(step_selective _ _ _ _ full). clear full.
    induction M as [u o rest O|u o rest rest' O _ IH|u rest rest' _ IH]; apply Forall_cons_iff in all as [];
      [| |apply (is_sum_app [u])]; try apply is_sum_app; eauto using is_sum_option, is_sum_single;
      now apply IH.
  Qed.

  Lemma Phi_last l u : commutative_table m -> is_sum l -> parts u -> Phi (l ++ [u]) = Phi l · phi u.
  Proof.
    intros C [_ full] U. destruct l as [|v l]; cbn.
    - symmetry. apply (zero_times m C); [now intros ?%full | now apply part_element].
    - now rewrite map_app, fold_left_app.
  Qed.

  Lemma Phi_element l : commutative_table m -> Forall parts l -> is_element m (Phi l).
  Proof.
    intros C [|u rest U%(part_element G) all]; [apply C|]. cbn. revert U. generalize (phi u).
    induction all; cbn; auto using product_element, part_element.
  Qed.

  Hypothesis L : lawful m.

  Lemma sum_element l : is_sum l -> is_element m (Phi l).
  Proof. intros []. now apply Phi_element; [apply L|]. Qed.

  Lemma Phi_app l l' : is_sum l -> is_sum l' -> Phi (l ++ l') = Phi l · Phi l'.
  Proof.
    intros S. pose proof (sum_element l S) as E. induction l' as [|u l' IH] using rev_ind; intros [all full].
    - rewrite app_nil_r. cbn. rewrite (commutes m L), (zero_times m L); auto with elements. now intros ?%full.
    - apply Forall_app in all as [all U%Forall_inv]. destruct l' as [|v l']; [apply Phi_last; auto; apply L|].
      assert (S' : is_sum (v :: l')) by easy.
      rewrite app_assoc, !Phi_last, IH by auto using is_sum_app with elements.
      apply (associates m L); auto using sum_element, part_element.
  Qed.

  (** * The conditions, as MONOIDS.md states them *)

  (* The sum has an option whose element is y. *)
  Definition moves_to (l : list T) (y : int) := exists l', step R c l l' /\ Phi l' = y.

  Definition meets_terminal :=
    forall l, is_sum l -> @terminal (compounds R c) l -> is_P m (Phi l) = negb (monoid_misere m).

  Definition meets_P :=
    forall l l', is_sum l -> step R c l l' -> is_P m (Phi l) = true -> is_P m (Phi l') = false.

  Definition meets_N := forall l l', is_sum l -> step R c l l' -> is_P m (Phi l) = false ->
    exists y, moves_to l y /\ is_P m y = true.

  Definition is_generated := forall x, is_element m x -> exists l, is_sum l /\ Phi l = x.

  Definition is_minimal := forall x y, is_element m x -> is_element m y -> is_P m x = is_P m y ->
    (forall z, is_element m z -> is_P m (x · z) = is_P m (y · z)) -> x = y.

  Hypotheses (Terminal : meets_terminal) (P : meets_P) (N : meets_N).

  Local Notation marked := (marking R (monoid_play m)).

  Lemma outcome_by_table l : is_sum l ->
    has_outcome (G := compounds R c) marked l (if is_P m (Phi l) then Is_P else Is_N).
  Proof.
    intros S. assert (ends := sums_end R l (Forall_impl _ (part_ends G) (proj1 S))).
    induction ends as [l _ IH].
    assert (later : forall l', step R c l l' ->
                    has_outcome (G := compounds R c) marked l' (if is_P m (Phi l') then Is_P else Is_N)).
    { intros l' M. apply IH; [apply step_selective with c; [apply S | easy] | now apply is_sum_step with l]. }
    destruct (classic (exists l', step R c l l')) as [[l' M]|none].
    - destruct (is_P m (Phi l)) eqn:E.
      + apply loses_all; [intros [End _]; exact (End _ M)|].
        intros s M'. specialize (later s M'). now rewrite (P l s) in later.
      + destruct (N l l' S M E) as (y & (s & M' & <-) & E'). specialize (later s M'). rewrite E' in later.
        now apply wins_by with s.
    - assert (End : @terminal (compounds R c) l) by (intros s M; eauto).
      rewrite (Terminal l S End). unfold monoid_play. destruct (monoid_misere m).
      + now apply wins_now.
      + apply loses_all; [now intros [] | intros s []%End].
  Qed.

  Lemma lost_by_table l : is_sum l -> loses (G := compounds R c) marked l <-> is_P m (Phi l) = true.
  Proof.
    intros O%outcome_by_table. destruct (is_P m _); [easy|].
    split; [intros []%(wins_loses_exclusive _ _ O) | easy].
  Qed.

  Theorem quotient_by_conditions : is_generated -> is_minimal -> is_quotient R m parts phi.
  Proof.
    intros generated minimal. split.
    - exact outcome_by_table.
    - exact Phi_app.
    - intros x. rewrite <- below_ltb. split; [apply generated | intros (l & S & <-); now apply sum_element].
    - intros l l' S S'. split.
      + intros E z Z. rewrite !lost_by_table by now apply is_sum_app.
        destruct z as [|u z]; [now rewrite !app_nil_r, E | now rewrite !Phi_app, E].
      + intros same.
        assert (level : forall z, Forall parts z -> is_P m (Phi (l ++ z)) = is_P m (Phi (l' ++ z))).
        { intros z Z. apply Bool.eq_iff_eq_true. rewrite <- !lost_by_table by now apply is_sum_app. auto. }
        apply minimal; auto using sum_element.
        * specialize (level []). rewrite !app_nil_r in level. auto.
        * intros x (z & Z & <-)%generated. rewrite <- !Phi_app by easy. apply level, Z.
  Qed.
End Sums.
