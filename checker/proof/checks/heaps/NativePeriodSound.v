(* Guy and Smith's theorem, and that the `period` of a native game is true if it passes. *)
From Coq Require Import Bool Lia List Permutation ZArith Uint63 ZifyUint63.
From Nimcert Require Import Syntax Language Certificates Statement Xor Parts Order Octal Engine Ints Loops
  Totals Places HeapOptions HeapOptionsSound Lines LinesSound HeapDemands HeapDemandsSound Sequences
  SequencesSound NativePeriod.
Import ListNotations.
Local Open Scope Z_scope.

Lemma xor_of_permutation l m : Permutation l m -> xor_of l = xor_of m.
Proof.
  induction 1; cbn [xor_of]; try congruence. apply number_injective. rewrite !number_xor. xor_identity.
Qed.

(* If periodic labels obey the mex rule below the bound, they obey it at every heap. *)
Theorem guy_smith game (label : Z -> int) n0 p : is_grundy game = false -> 0 < p -> 0 <= n0 ->
  (forall n, n0 <= n -> label (n + p) = label n) ->
  (forall n, 0 <= n < shifting_heap game n0 p + p -> obeys_mex game label n) ->
  forall n, 0 <= n -> obeys_mex game label n.
Proof.
  intros G P N0 periodic early n. induction n as [n IH] using (well_founded_ind (Z.lt_wf 0)). intros N.
  destruct (Z_lt_dec n (shifting_heap game n0 p + p)); [now apply early|].
  assert (n0 <= shifting_heap game n0 p)
    by (generalize (proj1 (last_place_bounds game)); destruct game; cbn [shifting_heap]; lia).
  destruct (shifted_options game label n0 p G P N0 periodic (n - p)) as [down up]; [lia|].
  destruct (IH (n - p)) as [none smaller]; [lia..|]. rewrite <- periodic in none, smaller by lia.
  rewrite Z.sub_add in *. split.
  - intros (o & (o' & ? & ?%xor_of_permutation)%down & ?). apply none. exists o'. split; congruence.
  - intros x (o & (o' & ? & ?%xor_of_permutation)%up & ?)%smaller. exists o'. split; congruence.
Qed.

Lemma native_positions f game u : rules_body f = Heaps game -> is_position f u -> exists n, u = one_heap n.
Proof.
  intros B [_ [depth E]]. unfold answer_within, ask_test, tested in E. rewrite B in E.
  destruct (settle _ _ _ _ _); [|easy]. destruct u as [|[|z| |] [|]]; try discriminate. cbn in E.
  destruct (z <? 0) eqn:N; [easy|]. exists (Z.to_nat z). unfold one_heap. do 2 f_equal. lia.
Qed.

Section Period.
  Context (lent : aids) f e R (F : faithful f e) (follow : follows f R (fun _ => True)).
  Context (game : native) (l : line) (mask : int).
  Hypotheses (B : rules_body f = Heaps game) (G : is_grundy game = false) (proper : is_proper game = true).
  Hypotheses (rows : condition_preperiod l = None) (full : forall i, below (entries l) i -> absent l i = false).
  Hypothesis passed : first_wrong_heap lent game (int_of (native_bound game l)) (continued_value l) mask = None.

  Definition label_at (z : Z) := match continued l (Z.to_nat z) with Some v => v | None => 0%uint63 end.

  Lemma label_of_heap i : continued_value l i = label_at (to_Z i).
  Proof.
    unfold label_at. fold (number i). destruct (continued_heap l rows i) as [inside ->].
    unfold row_says. now rewrite full.
  Qed.

  Lemma every_heap_worth z : 0 <= z -> worth R [[Num z]] (number (label_at z)).
  Proof.
    intros Z. apply (obeying_heaps_worth f e R game F follow B proper label_at z Z). intros h [H _].
    destruct (preperiod_below l rows) as [before small], (continued_repeats l rows) as [_ repeats].
    assert (P : to_Z (period_of l) = to_Z (entries l) - to_Z (preperiod l)) by (clear - before; unfold period_of; ints).
    assert (bound : 0 <= native_bound game l < 2 ^ 40).
    { generalize (proj1 (last_place_bounds game)). apply andb_prop in proper as [_ T%Z.leb_le].
      unfold native_bound. rewrite !binary_spec, P. clear - T small before.
      destruct game; cbn [shifting_heap]; ints. }
    apply (guy_smith game label_at (to_Z (preperiod l)) (to_Z (period_of l)) G);
      [clear - P before; ints | apply to_Z_bounded | | | exact H].
    - intros n N. unfold label_at. rewrite <- (repeats (Z.to_nat n)) by (clear - N; ints).
      replace (Z.to_nat (n + _)) with (Z.to_nat n + (number (entries l) - number (preperiod l)))%nat; [easy|].
      clear - N P before. ints.
    - intros n. rewrite <- !binary_spec. fold (native_bound game l).
      rewrite <- (int_of_spec (native_bound game l)) by (clear - bound; lia).
      apply (first_wrong_heap_sound _ _ _ _ _ _ passed proper). auto using label_of_heap.
  Qed.

  Lemma never_absent n : continued l n <> None.
  Proof.
    unfold continued, row_says. rewrite full; [easy|]. destruct (preperiod_below l rows) as [before _].
    pose proof (Nat.mod_upper_bound (n - number (preperiod l)) (number (entries l) - number (preperiod l))) as M.
    revert M. generalize ((n - number (preperiod l)) mod (number (entries l) - number (preperiod l)))%nat.
    clear - before. destruct (Nat.ltb_spec n (number (preperiod l))); ints.
  Qed.

  Lemma native_line_true : origin l = [Num 0] -> condition_least l = None -> true_line f R 0 l.
  Proof.
    intros O least. exists (continued l).
    split; [exact (continued_row l) | split; [now apply condition_least_sound|]].
    intros n. rewrite O. generalize (every_heap_worth (Z.of_nat n) (Nat2Z.is_nonneg n)) (never_absent n).
    unfold label_at. rewrite Nat2Z.id. destruct (continued l n); [|easy].
    split; [apply (native_position f e game F B), Nat2Z.is_nonneg | easy].
  Qed.
End Period.

Theorem check_native_period_sound lent f e R game heap lines mask d a :
  faithful f e -> follows f R (fun _ => True) -> rules_body f = Heaps game ->
  check_native_period lent e game heap lines mask d = Verified a -> true_of_rules f R (Period heap lines mask) d a.
Proof.
  intros F follow B. unfold check_native_period. destruct heap, lines as [|l [|]]; try discriminate.
  unfold conditions_of_period, condition_native_heaps, condition_proper, condition_A_and_periodic.
  destruct (misuse_of_demands _ _ _); [discriminate|]. destruct (misuse_of_families _ _ _); [discriminate|].
  destruct (_ && _) eqn:H; [|discriminate]. destruct (condition_preperiod l) eqn:rows; [discriminate|].
  destruct (is_proper game) eqn:proper; [|discriminate].
  destruct (first_wrong_heap _ _ _ _ _) eqn:passed; [discriminate|]. cbn [option_map].
  destruct (condition_least l) eqn:least; [discriminate|].
  apply andb_prop in H as [[G%negb_true_iff O%same_tuple_eq]%andb_prop all]. rewrite all_below_spec in all.
  assert (full : forall i, below (entries l) i -> absent l i = false) by (intros; now apply negb_true_iff, all).
  assert (on_line : forall n, on_lines 0 [l] (one_heap n)) by (intros n; exists l, n; rewrite O; auto using in_eq).
  intros V. split; [repeat constructor; now apply (native_line_true lent f e R F follow game l mask)|].
  revert V. apply (heap_verdict_sound f e R F).
  - intros u x. destruct (as_heap u) as [n|] eqn:U; intros [= <-]. apply as_heap_sound in U as ->.
    split; [easy|]. unfold one_heap. rewrite number_Z, (label_of_heap l rows full).
    apply (every_heap_worth lent f e R F follow game l mask); auto. apply to_Z_bounded.
  - intros u parts (? & n & [<-|[]] & ->). rewrite O.
    intros (o & M%native_options_in & ->)%(native_option_of f e R game F follow B).
    apply Forall_map, Forall_forall. intros h [H _]%(heap_move_descends game _ o h proper M).
    rewrite <- (Z2Nat.id h H). apply on_line.
  - now intros _ u [n ->]%(native_positions f game u B).
Qed.
