(* "Why this suffices" under `quotient` in certs/SPECIFICATION.md: no two classes can be merged. *)
From Coq Require Import Bool Lia List Wf_nat ZArith Uint63 ZifyUint63.
From Nimcert Require Import Statement Ints Loops IntSets Segments Splits.
Local Open Scope Z_scope.

Section Classes.
  Context (k : int) (sort : int -> int) (arcs : int -> list int).

  (* Each option of c is related to one of d, and the other way round. *)
  Definition correspond (S : int -> int -> Prop) (c d : int) := sort c = sort d /\
    (forall x, In x (arcs c) -> exists y, In y (arcs d) /\ S x y) /\
    (forall y, In y (arcs d) -> exists x, In x (arcs c) /\ S x y).

  Definition merging (S : int -> int -> Prop) := forall c d, S c d -> below k c /\ below k d /\ correspond S c d.
  Definition unmergeable := forall S, merging S -> forall c d, S c d -> c = d.

  Lemma correspond_weaker (S U : int -> int -> Prop) c d :
    (forall x y, S x y -> U x y) -> correspond S c d -> correspond U c d.
  Proof.
    intros sub (? & forth & back).
    repeat split; [easy | intros x (y & ? & ?)%forth | intros y (x & ? & ?)%back]; eauto.
  Qed.

  Context (time reason boundary : int -> int).
  Let tree := tree_of_cuts time (k - 1).
  Let key := key_at k sort arcs time boundary tree.
  Let near (t x y : int) := below k x /\ below k y /\ together time t x y.

  Lemma same_start r x y : below k x -> below k y ->
    segment_start tree r x = segment_start tree r y <-> together time r x y.
  Proof. intros. apply segment_start_spec; ints. Qed.

  (* The segments before step t refine both parts of each earlier step. *)
  Lemma earlier_keys t r c d : to_Z r < to_Z t -> correspond (near t) c d -> key r c = key r d.
  Proof.
    intros earlier (sorts & forth & back). unfold key, key_at. destruct (r =? 0)%uint63; [easy|]. cbv zeta.
    set (cut := if _ && _ then boundary r else 0%uint63).
    assert (C : to_Z cut = 0 \/ to_Z (time cut) <= to_Z r) by (unfold cut; destruct (_ && _) eqn:E; lia).
    clearbody cut.
    assert (parts : forall side x y, near t x y -> in_part tree side r cut x = in_part tree side r cut y).
    { intros side x y (X & Y & T). unfold in_part.
      rewrite (proj2 (same_start r x y X Y)) by (intros b; generalize (T b); clear - earlier; lia).
      do 2 f_equal. generalize (T cut). clear - C earlier. lia. }
    enough (same : forall side, existsb (in_part tree side r cut) (arcs c) = existsb (in_part tree side r cut) (arcs d))
      by now rewrite !same.
    intros side. apply eq_true_iff_eq. rewrite !existsb_exists.
    split; [intros (x & (y & ? & N)%forth & ?); exists y | intros (y & (x & ? & N)%back & ?); exists x];
      apply (parts side) in N; split; congruence.
  Qed.

  Hypothesis closed : forall c x, below k c -> In x (arcs c) -> below k x.
  Hypothesis ordered : condition_split_order k time reason = None.
  Hypothesis passed : conditions_at_boundaries k sort arcs time reason boundary tree = None.

  (* The keys agree before r, and ascend at r. *)
  Definition ascend_at (r c d : int) :=
    to_Z (key r c) < to_Z (key r d) /\ forall q, to_Z q < to_Z r -> key q c = key q d.

  Lemma at_boundary b : below k b -> 0 < to_Z b -> to_Z (reason b) < to_Z (time b) /\ ascend_at (reason b) (b - 1) b.
  Proof.
    intros B P. generalize (scan_sound _ _ ordered b B) (scan_sound _ _ passed b B). cbv beta zeta. fold key.
    replace (b =? 0)%uint63 with false by lia. cbn [orb].
    destruct (reason b <? time b)%uint63 eqn:order; [intros _ | discriminate].
    destruct (_ || _) eqn:agree; [|discriminate]. destruct (key _ _ <? _)%uint63 eqn:differ; [intros _ | discriminate].
    split; [now apply ltb_spec|]. split; [now apply ltb_spec|]. intros q Q. apply (earlier_keys _ _ _ _ Q).
    apply orb_prop in agree as [zero|[sorts%eqb_correct same]%andb_prop]; [clear - zero Q; lia|].
    assert (A : below k (b - 1)) by (clear - B P; ints).
    pose proof (same_set_sound _ _ same) as sets. rewrite !long_map_spec in sets. split; [easy|]. split.
    - intros x X. apply (in_map (segment_start tree (reason b))) in X as I.
      apply sets, in_map_iff in I as (y & E & Y). exists y. unfold near. rewrite <- same_start; eauto 6.
    - intros y Y. apply (in_map (segment_start tree (reason b))) in Y as I.
      apply sets, in_map_iff in I as (x & E & X). exists x. unfold near. rewrite <- same_start; eauto 6.
  Qed.

  Lemma keys_ascend c d : below k d -> to_Z c < to_Z d ->
    exists r, ascend_at r c d /\ forall b, to_Z c < to_Z b <= to_Z d -> to_Z r < to_Z (time b).
  Proof.
    induction d as [d IH] using (induction_ltof1 _ number). intros D L.
    destruct (at_boundary d D) as (order & up & same); [clear - L; lia|].
    assert (P : to_Z (d - 1) = to_Z d - 1) by (clear - L; lia).
    revert P up same. generalize (d - 1)%uint63. intros p P up same.
    assert (last : forall b, to_Z p < to_Z b <= to_Z d -> b = d) by (clear - P; intros; lia).
    destruct (eqbP p c) as [->%to_Z_inj|N]; [exists (reason d); split; [easy | now intros b ->%last]|].
    destruct (IH p) as (r & [up' same'] & early);
      [unfold ltof; clear - P; ints | clear - P D; ints | clear - P L N; lia|].
    exists (if (r <? reason d)%uint63 then r else reason d). split.
    - destruct (Z.lt_trichotomy (to_Z r) (to_Z (reason d))) as [C|[->%to_Z_inj|C]].
      + replace (r <? reason d)%uint63 with true by (clear - C; lia).
        split; [now rewrite <- same | intros q Q; rewrite same', same; clear - C Q; easy || lia].
      + replace (reason d <? reason d)%uint63 with false by (clear; lia).
        split; [exact (Z.lt_trans _ _ _ up' up) | intros q Q; now rewrite same', same].
      + replace (r <? reason d)%uint63 with false by (clear - C; lia).
        split; [now rewrite same' | intros q Q; rewrite same', same; clear - C Q; easy || lia].
    - intros b B. destruct (Z_le_dec (to_Z b) (to_Z p)) as [H|H];
        [generalize (early b); clear - B H | rewrite (last b) by (clear - B H; lia); clear - order];
        destruct (r <? reason d)%uint63 eqn:?; lia.
  Qed.

  Theorem splits_unmergeable : unmergeable.
  Proof.
    intros S merges.
    assert (never : forall b c d, S c d -> ~ Z.min (to_Z c) (to_Z d) < to_Z b <= Z.max (to_Z c) (to_Z d)).
    { intros b. induction b as [b IH] using (induction_ltof1 _ (fun b => number (time b))).
      intros c d (C & D & alike)%merges between.
      assert (N : correspond (near (time b)) c d).
      { revert alike. apply correspond_weaker. intros x y s. destruct (merges x y s) as (X & Y & _).
        do 2 (split; [easy|]). intros a A. generalize (fun L => IH a L x y s). unfold ltof. clear - A. ints. }
      destruct (Z_lt_dec (to_Z c) (to_Z d)) as [L|L];
        [destruct (keys_ascend c d D L) as (r & [up _] & early)
        |destruct (keys_ascend d c C) as (r & [up _] & early); [clear - L between; lia|]];
        (rewrite (earlier_keys (time b) r c d) in up; [exact (Z.lt_irrefl _ up) | | exact N]);
        apply early; clear - L between; lia. }
    intros c d s. generalize (never c c d s) (never d c d s). clear. lia.
  Qed.
End Classes.

Theorem check_splits_sound lent k sort arcs splits : (forall c x, below k c -> In x (arcs c) -> below k x) ->
  check_splits lent k sort arcs splits = None -> unmergeable k sort arcs.
Proof.
  intros closed. unfold check_splits. destruct (tables_of_splits splits) as [[lines ?] ?].
  destruct (lines + 1 =? k)%uint63; [|discriminate]. cbv zeta.
  destruct (condition_split_order _ _ _) eqn:order; [discriminate|]. now apply splits_unmergeable.
Qed.
