(* Each heap that is met on the way down is a part of a sum that play from the start can reach. *)
From Coq Require Import Bool Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Compounds Syntax Native Places Octal Ints ListFacts Loops IntMap WayDown
  AllHeapsSound.
Import ListNotations.
Local Open Scope Z_scope.

Section WayDown.
  Context (game : native) (R : ruleset tuple) (native : plays game R) (count : int) (start : Z).
  Hypotheses (proper : is_proper game = true) (not_grundy : is_grundy game = false).
  Hypothesis enough : last_place game + 2 <= to_Z count.

  Let reached n := leads_to R (at_heap start) (at_heap n).

  Let genuine w := (forall key h, look_up (single_heaps w) key = Some h -> reached (to_Z h)) /\
                   forall h, 0 < h <= to_Z (all_up_to w) -> reached h.

  Lemma met_reached w n : genuine w -> is_met count w n = true -> reached (to_Z n).
  Proof.
    intros [singles all] [B|E]%orb_prop; [apply all; clear - B; lia|].
    destruct (look_up _ _) eqn:found; [apply eqb_correct in E as <-; eauto | discriminate].
  Qed.

  Lemma part_reached n heaps h : reached n -> heap_move game n heaps -> In h heaps -> reached h.
  Proof.
    intros N M%native_options_in H.
    apply leads_on with (at_heap n) (map at_heap heaps); [exact N | apply native; eauto | now apply in_map].
  Qed.

  Lemma move_down_genuine n w : to_Z count <= to_Z n -> genuine w ->
    genuine (move_down count (map int_of (leaving game)) (map int_of (splitting game)) n w).
  Proof.
    intros beyond W. unfold move_down. destruct (_ && _) eqn:E; [|exact W].
    apply andb_prop in E as [_ N%(met_reached _ _ W)].
    assert (place : forall k, In k (leaving game) \/ In k (splitting game) ->
                              to_Z (int_of k) = k /\ 0 <= k <= to_Z n - 2).
    { intros k K. assert (0 <= k <= last_place game); [|rewrite int_of_spec; lia].
      split; [|apply (proj2 (last_place_bounds game)); auto].
      destruct K; [apply Z.lt_le_incl, (proper_places game) | apply (splitting_natural game)]; auto. }
    apply fold_left_keeps; [|apply fold_left_keeps; [|exact W]]; clear w W;
      intros w ? (k & <- & K)%in_map_iff [singles all]; generalize (place k ltac:(auto));
        generalize (int_of k);
      intros j [J B]; split; trivial; cbn [leave_one leave_two single_heaps all_up_to].
    - destruct (_ <? _)%uint63; [|exact all]. intros h H.
      assert (range : 1 <= h /\ 1 <= to_Z n - k - h) by (clear - J B H; lia).
      clear - N K range not_grundy native.
      destruct (Z_le_dec h (to_Z n - k - h));
        [apply (part_reached _ [h; to_Z n - k - h] _ N) | apply (part_reached _ [to_Z n - k - h; h] _ N)];
        cbn [In]; auto; apply splits with k; trivial; (congruence || lia).
    - intros key h. rewrite look_up_store. destruct (_ =? _)%uint63; [intros [= <-] | apply singles].
      apply (part_reached _ [to_Z n - k] _ N); [apply leaves; [exact K|] | left]; clear - J B; lia.
  Qed.

  Theorem rows_entered_sound rows i : to_Z count <= start -> rows_entered count game start = inl rows ->
    In i rows -> leads_to R (at_heap start) (at_heap (to_Z i)).
  Proof.
    intros beyond. unfold rows_entered. destruct (Z.ltb_spec (2 ^ 28) start) as [|small]; [discriminate|].
    assert (E : to_Z (int_of start) = start) by (apply int_of_spec; clear - beyond small; lia).
    revert E. generalize (int_of start). intros s E.
    assert (W : genuine (follow_down count game s)).
    { apply (fold_below_invariant _ (fun _ => genuine)).
      - split; cbn [single_heaps all_up_to]; [|clear; lia]. intros key h. rewrite look_up_store.
        destruct (_ =? _)%uint63; intros [= <-]. rewrite E. constructor.
      - intros j w J. apply move_down_genuine. clear - J E beyond small. ints. }
    revert W. generalize (follow_down count game s). intros w W.
    destruct (_ <? _)%uint63; intros [= <-] [_ M]%filter_In. exact (met_reached w i W M).
  Qed.
End WayDown.
