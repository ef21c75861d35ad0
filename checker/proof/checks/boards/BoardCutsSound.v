(* A cut does not change the total of a sum. *)
From Coq Require Import String Bool List Uint63.
From Nimcert Require Import Spoiling CellSets CellSetsSound MoveTable LegalMoves BoardParts BoardPartsSound
  BoardMapsSound BoardCuts.
Import ListNotations.

Section Swap.
  Context (Q : cell_set) (a d : int).

  Let fixed := except Q (cells_in [a; d]).
  Let swap (i j : int) := (i = a /\ j = d) \/ (i = d /\ j = a) \/ (i = j /\ has_cell fixed i = true).

  Lemma swap_flips i j : swap i j -> swap j i.
  Proof. unfold swap. intuition (subst; auto). Qed.

  Lemma swap_covers i : has_cell Q i = true -> exists j, swap i j.
  Proof.
    intros I. unfold swap, fixed. rewrite has_except, I. destruct (has_cell (cells_in _) i) eqn:E; [|eauto 6].
    apply has_cells_in in E as [<-|[<-|[]]]; eauto.
  Qed.

  Lemma swaps_sound A B : swaps a d fixed A B = true -> carries swap A B.
  Proof.
    intros [[?%eqb_prop ?%eqb_prop]%andb_prop same]%andb_prop i j [[-> ->]|[[-> ->]|[<- F]]]; try easy.
    generalize (same_cells_sound _ _ same i). now rewrite !has_common, F, !andb_true_r.
  Qed.

  Lemma swap_fixes A : has_cell A a = false -> has_cell A d = false -> carries swap A A.
  Proof. intros ? ? i j [[-> ->]|[[-> ->]|[<- _]]]; congruence. Qed.

  Lemma swap_mirrors m k : need m ⊆ Q -> need k ⊆ Q ->
    carries swap (need m) (need k) -> carries swap (take m) (take k) -> mirrors swap m k /\ mirrors swap k m.
  Proof.
    intros M K N T.
    assert (forall j, has_cell Q j = true -> exists i, swap i j)
      by (intros j []%swap_covers; eauto using swap_flips).
    split; split; auto using swap_covers; intros i j S%swap_flips; symmetry; auto.
  Qed.

  Lemma swap_takes_sound m k : need m ⊆ Q -> need k ⊆ Q -> swap_takes a d fixed m k = true ->
    mirrors swap m k /\ mirrors swap k m.
  Proof. intros ? ? [?%swaps_sound ?%swaps_sound]%andb_prop. now apply swap_mirrors. Qed.

  Context (moves : list board_move).
  Hypothesis legal : forall m, In m moves -> need m ⊆ Q.

  Lemma are_twins_sound : are_twins a d fixed moves = true -> matching (mirrors swap) moves moves.
  Proof.
    unfold are_twins. rewrite forallb_forall. intros near.
    assert (X : forall m, In m moves -> exists k, In k moves /\ mirrors swap m k /\ mirrors swap k m).
    { intros m I. destruct (has_cell (take m) a || has_cell (take m) d) eqn:E.
      - edestruct (proj1 (existsb_exists _ _) (near m ltac:(now apply filter_In))) as (k & []%filter_In & ?).
        exists k. auto using swap_takes_sound.
      - apply orb_false_elim in E as [A D]. exists m. split; [easy|].
        apply swap_mirrors; auto; apply swap_fixes; try easy;
          apply not_true_iff_false; intros ?%need_within_take; congruence. }
    apply mirrors_match; intros m (k & ? & ? & ?)%X; eauto.
  Qed.

  Lemma stands_in_sound keep m k : In m moves -> In k (filter keep moves) ->
    stands_in Q moves (filter keep moves) m k a d = true -> replaceable keep moves m.
  Proof.
    intros I [J K]%filter_In [[[A S]%andb_prop spoiling]%andb_prop twins%are_twins_sound]%andb_prop.
    exists (mirrors swap), k. split; [easy|].
    split; [exact (proj1 (swap_takes_sound m k (legal m I) (legal k J) S))|].
    repeat apply conj; try easy. intros x X kept alive y y' M.
    apply (mirrors_spoiled _ _ _ _ _ M), swap_fixes.
    - now apply (proj1 (leaves_iff x m)).
    - rewrite forallb_forall in spoiling. specialize (spoiling x ltac:(now apply filter_In)).
      change (spoils_move x m) with (spoils x m) in spoiling.
      now rewrite alive, orb_false_r, negb_true_iff in spoiling.
  Qed.
End Swap.

Lemma has_stand_in_sound Q table keep m : let moves := legal_in Q table in
  In m moves -> has_stand_in Q moves (filter keep moves) m = true -> replaceable keep moves m.
Proof.
  intros moves I (k & K & E)%existsb_exists.
  destruct (lacking (needed m) _) as [|a [|]]; try discriminate.
  destruct (lacking (needed k) _) as [|d [|]]; try discriminate.
  apply (stands_in_sound Q a d) with k; try easy. now intros x []%legal_in_iff.
Qed.

Lemma total_ext table table' sum :
  (forall Q m, In Q sum -> need m ⊆ Q -> In m table <-> In m table') ->
  total_of table sum = total_of table' sum.
Proof.
  induction sum as [|Q sum IH]; [easy|]. cbn [total_of In]. intros E. f_equal; [|eauto].
  apply same_nimber, same_moves. intros m. rewrite !legal_in_iff. specialize (E Q m). tauto.
Qed.

Section Cut.
  Context (P : cell_set) (moves : list board_move).

  Definition is_rewritten (sum sum' : list cell_set) :=
    all_within P sum -> all_within P sum' /\ total_of moves sum' = total_of moves sum.

  Lemma cut_part_sound cut Q :
    let here := legal_in Q (filter (is_spare cut) moves) in
    let kept := filter (fun m => negb (is_spare cut m)) (legal_in Q moves) in
    forallb (has_stand_in Q (legal_in Q moves) kept) here = true ->
    existsb (in_some_part (add_parts kept [])) here = false ->
    all_within Q (add_parts kept []) /\ total_of moves (add_parts kept []) = nimber (legal_in Q moves).
  Proof.
    intros here kept spare apart. rewrite forallb_forall in spare.
    assert (is_here : forall m, In m (legal_in Q moves) -> negb (is_spare cut m) = false -> In m here).
    { intros m. unfold here. rewrite !legal_in_iff, filter_In, negb_false_iff. tauto. }
    assert (W : all_within Q (add_parts kept [])).
    { apply add_parts_within; [|constructor]. now intros m [[]%legal_in_iff _]%filter_In. }
    split; [exact W|]. rewrite (total_ext moves kept), parts_total.
    - apply nimber_without_spare. intros m I S. apply has_stand_in_sound; auto.
    - intros A m I legal. split; [intros M | now intros [[]%legal_in_iff _]%filter_In].
      assert (L : In m (legal_in Q moves)).
      { apply legal_in_iff. split; [easy|]. apply (within_trans _ _ _ legal).
        now apply (proj1 (Forall_forall _ _) W). }
      apply filter_In. split; [easy|]. apply not_false_iff_true. intros S%(is_here m L).
      apply not_true_iff_false in apart. apply apart, existsb_exists. exists m. split; [easy|].
      apply existsb_exists. exists A. now rewrite is_legal.
  Qed.

  Lemma cut_parts_sound cut sum : forall sum',
    cut_parts moves cut (filter (is_spare cut) moves) sum = inl sum' -> is_rewritten sum sum'.
  Proof.
    induction sum as [|Q sum IH]; intros sum'; cbn [cut_parts]; [now intros [= <-]|].
    destruct (cut_parts _ _ _ sum) as [others|]; [|discriminate].
    intros E [sub [all same]%(IH _ eq_refl)]%Forall_cons_iff. cbn [total_of]. rewrite <- same.
    generalize (cut_part_sound cut Q). cbv zeta. destruct (legal_in Q (filter _ _)).
    - injection E as <-. now split; [constructor|].
    - destruct (forallb _ _); [|discriminate]. destruct (existsb _ _); [discriminate|]. injection E as <-.
      intros [W <-]; try reflexivity. split; [|apply total_app]. apply Forall_app. split; [|easy].
      revert W. apply Forall_impl. eauto using within_trans.
  Qed.

  Theorem apply_cuts_sound l sum' : forall sum, apply_cuts moves l sum = inl sum' -> is_rewritten sum sum'.
  Proof.
    induction l as [|cut l IH]; intros sum; cbn [apply_cuts]; [now intros [= <-]|]. unfold apply_cut.
    destruct (_ && _); [|discriminate]. destruct (cut_parts _ _ _ _) eqn:E; [|discriminate].
    intros later%IH [all <-]%(cut_parts_sound _ _ _ E). auto.
  Qed.
End Cut.
