(* If the rows that a position uses are lost, then what the conditions say of it is true. *)
From Coq Require Import String Bool List Uint63.
From Nimcert Require Import Certificates Spoiling Loops CellSets CellSetsSound MoveTable LegalMoves
  BoardValues BoardValuesSound BoardOutcomes.
Import ListNotations.

Section Outcomes.
  Context (table : list board_move) (value_of : cell_set -> option int) (terminal_wins : bool).

  Let lost (P : cell_set) := is_lost terminal_wins (legal_in P table).

  (* The subsets of P that have a row are lost. *)
  Definition rows_are_lost (P : cell_set) := forall Q v, Q ⊆ P -> value_of Q = Some v -> lost Q = true.

  Lemma is_row_sound P Q :
    rows_are_lost P -> Q ⊆ P -> is_row value_of (legal_in Q table) = true -> lost Q = true.
  Proof.
    intros known sub. unfold is_row. destruct (value_of _) as [v|] eqn:E; [intros _ | discriminate].
    unfold lost. rewrite <- (same_outcome _ _ _ (without_dead_cells Q table)).
    apply (known _ v); eauto using within_trans, needed_in_set.
  Qed.

  Lemma wins_sound name P h : rows_are_lost P ->
    condition_wins value_of terminal_wins name P (legal_in P table) h = None -> lost P = false.
  Proof.
    intros known E. apply not_true_iff_false. intros [ends all]%is_lost_iff.
    assert (none : forall m, In m (legal_in P table) ->
              is_row value_of (legal_in (except P (take m)) (legal_in P table)) <> true).
    { intros m I%all. rewrite legal_in_subset by apply except_within.
      intros L%(is_row_sound P _ known (except_within _ _)). unfold lost in L. rewrite legal_after in L.
      congruence. }
    unfold condition_wins in E. destruct (reply h) as [[n ?]|].
    - destruct (move_with _ _) as [m|] eqn:M; [|discriminate].
      apply move_with_in, none in M. now destruct (is_row _ _).
    - destruct (_ || _) eqn:W; [|discriminate]. apply orb_prop in W as [W|(m & I & W)%existsb_exists].
      + destruct (legal_in P table); [|discriminate]. cbn in W. now rewrite ends in W.
      + exact (none m I W).
  Qed.

  Theorem row_lost_sound P options : map fst options = legal_in P table ->
    (forall m, In m (legal_in P table) -> rows_are_lost (except P (take m))) ->
    condition_lost value_of terminal_wins P (legal_in P table) options = None -> lost P = true.
  Proof.
    intros all known. unfold condition_lost. destruct (ends_won _ _) eqn:ends; [discriminate|]. cbn [negb].
    rewrite each_spec. intros E. apply is_lost_iff. split; [intros none; now rewrite none in ends|].
    intros m I. specialize (known m I). rewrite <- all in I. apply in_map_iff in I as ([k h] & <- & W%E).
    rewrite legal_in_subset in W by apply except_within. rewrite <- legal_after.
    exact (wins_sound _ _ _ known W).
  Qed.

  Theorem outcome_claim_sound P h claim : rows_are_lost P ->
    condition_outcome_claim value_of terminal_wins P (legal_in P table) h claim = None ->
    claim = Its_outcome (if lost P then Is_P else Is_N).
  Proof.
    intros known. destruct claim as [|[]]; try discriminate; cbn [condition_outcome_claim].
    - destruct (is_row _ _) eqn:E; [|discriminate]. now rewrite (is_row_sound P P known (fun _ I => I) E).
    - now intros ->%(wins_sound _ _ _ known).
  Qed.
End Outcomes.
