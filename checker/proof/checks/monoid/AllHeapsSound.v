(* With a period line, each later heap has the pair (Φ, E) of the heap p below it. So the pairs of the
   rows are those of all heaps. *)
From Coq Require Import Bool Lia List Permutation Wf_Z ZArith Uint63 ZifyUint63.
From Nimcert Require Import Compounds Syntax Native Certificates Statement Order Places Octal Monoids Ints
  Loops RowOptions Pairs Described MonoidRowsSound AllHeaps.
Import ListNotations.
Local Open Scope Z_scope.

Definition at_heap (n : Z) : tuple := [Num n].

(* R is the native game. *)
Definition plays (game : native) (R : ruleset tuple) :=
  forall n o, option_of R (at_heap n) o <->
    exists heaps, map at_heap heaps = o /\ In heaps (native_options game n).

Record periodic_rows (game : native) (t : rule_table) (m : monoid) (p n0 : int) : Prop := {
  game_proper : is_proper game = true;
  not_grundy : is_grundy game = false;
  period_positive : 0 < to_Z p;
  rows_are_heaps i : below (table_rows t) i -> position_of t i = at_heap (to_Z i);
  enough_rows : 2 * Z.max (to_Z n0) 1 + 2 * to_Z p + last_place game <= to_Z (table_rows t);
  rows_repeat n : to_Z n0 <= n < to_Z (table_rows t) - to_Z p ->
    element m (int_of (n + to_Z p)) = element m (int_of n)
}.

Lemma condition_periodic_sound b t m p n0 : period_line m = Some (p, n0) -> condition_periodic b t m = None ->
  exists game, b = Heaps game /\ periodic_rows game t m p n0.
Proof.
  unfold condition_periodic, has_enough_rows. intros ->. destruct b as [| |game]; try discriminate.
  intros [P [tests same]%required]%required.
  apply andb_prop in tests as [[[? ?%negb_true_iff]%andb_prop heaps]%andb_prop enough%Z.leb_le].
  rewrite !binary_spec in enough. exists game. split; [reflexivity|]. split; trivial.
  - clear - P. lia.
  - intros i I. rewrite <- binary_spec. apply same_tuple_eq. exact (proj1 (all_below_spec _ _) heaps i I).
  - intros n N. assert (X : to_Z (int_of n) = n) by (apply int_of_spec; clear - N; lia).
    generalize (scan_sound _ _ same (int_of n)). revert N X. clear. generalize (int_of n). intros i N <- same.
    apply required in same as [[|<-%eqb_correct]%orb_prop _]; [lia | | ints].
    replace (to_Z i + to_Z p) with (to_Z (i + p)) by lia. now rewrite int_of_to_Z.
Qed.

Lemma Phi_of_two m (xs ys : list int) : commutative_table m -> Permutation xs ys -> (length xs <= 2)%nat ->
  Forall (is_element m) xs -> Phi m id xs = Phi m id ys.
Proof.
  intros C P short all. destruct all as [|x ? X [|y ? Y [|]]]; [| | |cbn in short; lia].
  - now apply Permutation_nil in P as ->.
  - now apply Permutation_length_1_inv in P as ->.
  - apply Permutation_length_2_inv in P as [-> | ->]; [reflexivity | exact (commutes m C x y X Y)].
Qed.

Section AllHeaps.
  Context (game : native) (t : rule_table) (m : monoid) (p n0 : int) (rows : periodic_rows game t m p n0).
  Local Notation count := (table_rows t).

  Definition is_heap (u : tuple) := exists n, u = one_heap n.
  Definition heap_element (u : tuple) := element m (repeated_row count p u).
  Let label n := heap_element (at_heap n).

  Let bounds : 0 < to_Z p /\ 0 <= to_Z n0 /\ 0 <= last_place game /\
               2 * Z.max (to_Z n0) 1 + 2 * to_Z p + last_place game <= to_Z count < 2 ^ 63.
  Proof.
    generalize (period_positive _ _ _ _ _ rows) (enough_rows _ _ _ _ _ rows) (proj1 (last_place_bounds game)).
    clear. lia.
  Qed.

  Lemma is_heap_spec u : is_heap u <-> exists n, 0 <= n /\ u = at_heap n.
  Proof.
    split; [intros [n ->]; exists (Z.of_nat n); split; [apply Nat2Z.is_nonneg | reflexivity]|].
    intros (n & N & ->). exists (Z.to_nat n). unfold one_heap. now rewrite Z2Nat.id.
  Qed.

  Lemma repeated_row_spec n : 0 <= n ->
    repeated_row count p (at_heap n) = int_of (repeated_heap (to_Z count) (to_Z p) n).
  Proof. intros N%Z.leb_le. unfold repeated_row, at_heap. now rewrite N, !binary_spec. Qed.

  Lemma heap_has_row u : is_heap u <-> below count (repeated_row count p u).
  Proof.
    rewrite is_heap_spec. split.
    - intros (n & N & ->). rewrite repeated_row_spec, <- below_ltb, ltb_spec by exact N.
      enough (0 <= repeated_heap (to_Z count) (to_Z p) n < to_Z count) by (rewrite int_of_spec; lia).
      unfold repeated_heap. generalize (Z.mod_pos_bound (n - to_Z count) _ (proj1 bounds)).
      generalize ((n - to_Z count) mod to_Z p). destruct (Z.ltb_spec n (to_Z count)); lia.
    - unfold repeated_row, below. destruct u as [|[|n| |] [|]]; try (intros []%Nat.lt_irrefl).
      destruct (Z.leb_spec 0 n); [now exists n | intros []%Nat.lt_irrefl].
  Qed.

  Lemma label_of_row n : 0 <= n < to_Z count -> label n = element m (int_of n).
  Proof.
    intros [N L%Z.ltb_lt]. unfold label, heap_element. rewrite repeated_row_spec by exact N.
    unfold repeated_heap. now rewrite L.
  Qed.

  Lemma heap_element_of_row i : below count i -> heap_element (at_heap (to_Z i)) = element m i.
  Proof. intros I. rewrite <- (int_of_to_Z i) at 2. apply label_of_row. clear - I. ints. Qed.

  Lemma label_repeats n : to_Z n0 <= n -> label (n + to_Z p) = label n.
  Proof.
    intros N. unfold label, heap_element. rewrite !repeated_row_spec by lia. unfold repeated_heap.
    destruct (Z.ltb_spec (n + to_Z p) (to_Z count)), (Z.ltb_spec n (to_Z count));
      [apply (rows_repeat _ _ _ _ _ rows); lia | lia | do 2 f_equal..].
    - rewrite Z.mod_small; lia.
    - f_equal. rewrite <- (Z_mod_plus_full (n - _) 1). f_equal. ring.
  Qed.

  Lemma heap_elements_repeat : repeats (fun n => heap_element (one_heap n)) (number n0) (number p).
  Proof.
    split; [unfold number; lia|]. intros n N. unfold one_heap. rewrite Nat2Z.inj_add, number_Z.
    apply label_repeats. clear - N. ints.
  Qed.

  (** * The pairs *)

  Context (R : ruleset tuple) (native : plays game R) (C : commutative_table m).
  Context (parts : tuple -> Prop) (phi : tuple -> int) (pairs : list monoid_pair).
  Context (D : described R m parts phi pairs).
  Hypothesis parts_are : forall u, parts u <-> exists i, below count i /\ u = position_of t i.
  Hypothesis phi_is : forall i, below count i -> phi (position_of t i) = element m i.

  Lemma part_is_heap u : parts u -> is_heap u /\ heap_element u = phi u.
  Proof.
    intros (i & I & ->)%parts_are. rewrite (phi_is i I), (rows_are_heaps _ _ _ _ _ rows i I).
    split; [exists (number i); unfold one_heap; now rewrite number_Z | exact (heap_element_of_row i I)].
  Qed.

  Lemma first_heaps n : 0 <= n < to_Z count -> parts (at_heap n).
  Proof.
    intros N. assert (E : to_Z (int_of n) = n) by (apply int_of_spec; lia).
    assert (I : below count (int_of n)) by (apply below_ltb, ltb_spec; rewrite E; apply N).
    apply parts_are. exists (int_of n). rewrite (rows_are_heaps _ _ _ _ _ rows _ I), E. auto.
  Qed.

  Lemma smaller_heaps n heaps h : In heaps (native_options game n) -> In h heaps -> 0 <= h < n.
  Proof. intros M%native_options_in. exact (heap_move_descends _ _ _ _ (game_proper _ _ _ _ _ rows) M). Qed.

  Lemma heaps_playable : playable R m is_heap heap_element.
  Proof.
    split.
    - intros u I%heap_has_row. unfold heap_element. rewrite <- (phi_is _ I).
      apply (part_element _ _ _ _ D), parts_are. eauto.
    - intros u o (n & _ & ->)%is_heap_spec (heaps & <- & M)%native. split.
      + apply Forall_map, Forall_forall. intros h [? _]%(smaller_heaps n _ _ M). apply is_heap_spec. eauto.
      + apply native_options_in in M. destruct M; discriminate.
    - intros u (n & N & ->)%is_heap_spec. pattern n. apply Zlt_0_ind; [|exact N]. clear n N. intros n IH _.
      constructor. intros v (o & (heaps & <- & M)%native & (h & <- & H)%in_map_iff).
      exact (IH h (smaller_heaps n _ _ M H)).
  Qed.

  Lemma matched_elements a b e : same_labels game label a b ->
    (exists o, option_of R (at_heap a) o /\ Phi m heap_element o = e) ->
    exists o, option_of R (at_heap b) o /\ Phi m heap_element o = e.
  Proof.
    intros same (o & (heaps & <- & M)%native & <-). destruct (same heaps M) as (others & M' & P).
    exists (map at_heap others). split; [apply native; eauto|]. symmetry.
    assert (X : forall l, Phi m heap_element (map at_heap l) = Phi m id (map label l))
      by (intros l; apply Phi_same; rewrite !map_map; reflexivity).
    rewrite !X. apply (Phi_of_two _ _ _ C P).
    - apply native_options_in in M. destruct M; cbn [map length]; auto.
    - apply Forall_map, Forall_forall. intros h [? _]%(smaller_heaps a _ _ M).
      apply (part_element _ _ _ _ heaps_playable), is_heap_spec. eauto.
  Qed.

  Lemma pair_of_heap n : 0 <= n -> exists g, In g pairs /\ is_pair_of R m heap_element (at_heap n) g.
  Proof.
    revert n. apply Zlt_0_ind. intros n IH N. destruct (Z_lt_dec n (to_Z count)) as [L|L].
    - pose proof (first_heaps n (conj N L)) as U. destruct (pair_of_part _ _ _ _ _ D _ U) as (g & I & X & E).
      exists g. split; [exact I|]. split; [rewrite X; symmetry; now apply part_is_heap|].
      assert (same : forall o, option_of R (at_heap n) o -> Phi m heap_element o = Phi m phi o).
      { intros o [all _]%(option_parts _ _ _ _ D _ _ U). apply Phi_same, map_ext_Forall.
        revert all. apply Forall_impl, part_is_heap. }
      intros e. rewrite E. split; intros (o & O & <-); exists o; rewrite (same o O); auto.
    - destruct (IH (n - to_Z p)) as (g & I & X & E); [lia|]. exists g. split; [exact I|].
      destruct (shifted_options game label (to_Z n0) (to_Z p) (not_grundy _ _ _ _ _ rows))
        with (n := n - to_Z p)
        as [down up]; [lia | lia | exact label_repeats | unfold shifting_heap; destruct game; lia|].
      rewrite <- (Z.sub_add (to_Z p) n). split; [rewrite X; symmetry; apply label_repeats; lia|].
      intros e. rewrite E. split; now apply matched_elements.
  Qed.

  Theorem heaps_described : described R m is_heap heap_element pairs.
  Proof.
    split; [exact heaps_playable | intros u (n & N & ->)%is_heap_spec; exact (pair_of_heap n N)|].
    intros g (u & U%part_is_heap & <-)%(part_of_pair _ _ _ _ _ D). now exists u.
  Qed.
End AllHeaps.
