(* The loops of HeapOptions.v over the splits of t tokens. *)
From Coq Require Import Bool Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Statement Ints ListFacts Loops Mex HeapOptions.
Import ListNotations.
Local Open Scope uint63_scope.

Lemma is_common_xor bits x y : is_common bits (x lxor y) = xorb (is_common bits x) (is_common bits y).
Proof.
  induction bits as [|i bits IH]; [easy|]. cbn [is_common fold_right]. unfold is_common in IH.
  rewrite IH, lxor_spec.
  now destruct (bit x i), (bit y i),
    (fold_right (fun i => xorb (bit x i)) _ _), (fold_right (fun i => xorb (bit y i)) _ _).
Qed.

Section Splits.
  Context (g : int -> int) (unequal : bool) (bits : list int) (heaps rare : list (int * int)) (count : int).

  Definition genuine (l : list (int * int)) := forall a x, In (a, x) l -> x = g a.
  Definition splits_into (t x : int) := exists a, is_split unequal t a = true /\ g a lxor g (t - a) = x.

  Lemma other_part t a : is_split unequal t a = true -> is_split unequal t (t - a) = true /\ t - (t - a) = a.
  Proof. unfold is_split. destruct unequal; lia. Qed.

  Lemma no_split_from_sound t m a : below count t -> is_split unequal t a = true -> (2 * to_Z a <= to_Z t)%Z ->
    forall fuel from, no_split_from g unequal fuel t m from = true -> (to_Z from <= to_Z a)%Z ->
                      g a lxor g (t - a) <> m.
  Proof.
    intros T S half. induction fuel as [|x fuel IH]; intros from; cbn [no_split_from];
      (destruct (t <? from + from) eqn:E; [clear - E T half; ints|]); [easy|].
    destruct (_ && _) eqn:hit; [easy|]. intros rest L.
    destruct (eqbP from a) as [->%to_Z_inj|D]; [rewrite S, andb_true_r in hit; now apply eqb_false_correct|].
    apply (IH _ rest). clear - L D. lia.
  Qed.

  Lemma no_split_among_sound t m a l : no_split_among g unequal l t m = true ->
    In (a, g a) l -> is_split unequal t a = true -> g a lxor g (t - a) <> m.
  Proof.
    induction l as [|[b x] l IH]; [easy|]. cbn [no_split_among].
    destruct (if is_split unequal t b then _ else _) eqn:hit; [easy|].
    intros rest [[= -> ->]|I] S; [|auto]. rewrite S in hit. now apply eqb_false_correct.
  Qed.

  Lemma no_split_sound m t :
    (forall a, below count a -> is_common bits (g a) = false -> In (a, g a) rare) ->
    below count t -> no_split g unequal bits heaps rare m t = true -> ~ splits_into t m.
  Proof.
    intros complete T. unfold no_split. intros none (a & S & E). destruct (other_part t a S) as [S' back].
    assert (E' : g (t - a) lxor g (t - (t - a)) = m) by now rewrite back, lxorC.
    assert (range : (0 < to_Z a < to_Z t /\ to_Z (t - a) = to_Z t - to_Z a)%Z)
      by (clear - S; unfold is_split in S; destruct unequal; lia).
    destruct (is_common bits m) eqn:C.
    - rewrite <- E, is_common_xor in C. destruct (is_common bits (g a)) eqn:A.
      + refine (no_split_among_sound _ _ _ _ none _ S' E').
        apply complete; [clear - range T; ints | now destruct (is_common bits (g (t - a)))].
      + refine (no_split_among_sound _ _ _ _ none _ S E). apply complete; [clear - range T; ints | easy].
    - destruct (Z_le_dec (2 * to_Z a) (to_Z t)) as [L|L];
        [refine (no_split_from_sound t m a T S L _ _ none _ E)
        |refine (no_split_from_sound t m _ T S' _ _ _ none _ E')]; clear - range L; lia.
  Qed.

  Section Block.
    Context (offered : int -> Prop) (base : int).

    Definition marks_offered (word : int) := forall i, bit word i = true -> offered (base + i).

    Lemma mark_one word x : marks_offered word -> offered x -> marks_offered (word lor single (x - base)).
    Proof.
      intros W X i. rewrite lor_spec. intros [| ->%bit_single]%orb_prop; [auto|].
      now replace (base + (x - base)) with x by (clear; lia).
    Qed.

    Lemma gather_sound t last wanted l : genuine l -> (forall x, splits_into t x -> offered x) ->
      forall word, marks_offered word -> marks_offered (gather g unequal l t last base wanted word).
    Proof.
      intros L X. induction l as [|[a x] l IH]; intros word W; cbn [gather]; [easy|].
      destruct (_ || _); [easy|]. apply IH; [intros ? ? ?; apply L; now right|].
      destruct (is_split unequal t a) eqn:S; [|easy]. apply mark_one, X; [easy|].
      exists a. now rewrite (L a x (in_eq _ _)).
    Qed.
  End Block.

  Context (singles totals : list int).
  Hypotheses (heaps_genuine : genuine heaps) (rare_genuine : genuine rare).

  Definition is_offered (x : int) := In x singles \/ exists t, In t totals /\ splits_into t x.

  Lemma has_block_sound base n i : has_block g unequal heaps rare singles totals base n = true ->
    (n <? 63) = true -> below n i -> is_offered (base + i).
  Proof.
    unfold has_block. intros H N I. apply (fun H => has_first_bits_sound _ _ i H N I) in H.
    clear I. revert i H. change (forall i, bit ?w i = true -> _) with (marks_offered is_offered base w).
    do 2 (apply fold_left_keeps; [intros word t T; apply gather_sound; unfold is_offered; eauto|]).
    apply fold_left_keeps; [intros word x X W; apply mark_one; [easy | now left]|].
    intros i. now rewrite bit_0.
  Qed.

  Lemma has_smaller_sound m x :
    has_smaller g unequal heaps rare singles totals m = true -> below m x -> is_offered x.
  Proof.
    unfold has_smaller. destruct (m <=? 60) eqn:M; intros H X.
    - replace x with (0 + x) by (clear; lia). apply (has_block_sound _ _ _ H); [clear - M; lia | easy].
    - rewrite all_below_spec in H. specialize (H (x / 60) ltac:(clear - X; ints)).
      assert (B : (to_Z (x / 60 * 60) <= to_Z x < to_Z (x / 60 * 60) + 60)%Z) by (clear; lia).
      revert H B. generalize (x / 60 * 60). intros base H B.
      replace x with (base + (x - base)) by (clear; lia).
      apply (has_block_sound _ _ _ H); clear - B X; destruct (m - base <? 60) eqn:?; ints.
  Qed.
End Splits.
