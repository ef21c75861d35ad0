(* The rows of a `sequence` that passes are the values of the first heaps. *)
From Coq Require Import Bool Lia List Wf_nat ZArith Uint63 ZifyUint63.
From Nimcert Require Import Compounds Syntax Language Certificates Statement Parts Octal Engine Ints Loops
  Places OptionValues RegionsSound HeapOptions HeapOptionsSound HeapDemands HeapDemandsSound Sequences.
Import ListNotations.

Lemma heap_tuple_number n : heap_tuple n = one_heap (number n).
Proof. unfold heap_tuple, one_heap. now rewrite binary_spec, number_Z. Qed.

Lemma as_heap_sound u n : as_heap u = Some n -> u = one_heap (number n).
Proof.
  destruct u as [|[|z| |] [|]]; try discriminate. unfold as_heap, one_heap.
  destruct (_ && _) eqn:E; intros [= <-]. now rewrite number_Z, int_of_spec by lia.
Qed.

Lemma value_below_sound value n u x :
  value_below value n u = Some x -> exists h, below n h /\ u = one_heap (number h) /\ x = value h.
Proof.
  unfold value_below. destruct (as_heap u) as [h|] eqn:H; [apply as_heap_sound in H | easy].
  destruct (h <? n)%uint63 eqn:L; intros [= <-]. apply below_ltb in L. eauto.
Qed.

Section Sequence.
  Context f e (R : ruleset tuple) (F : faithful f e) (follow : follows f R (fun _ => True)).
  Context (heaps : int) (value : int -> int).

  Definition is_heap_below (n : int) (u : tuple) := exists h, below n h /\ u = one_heap (number h).

  (* The heap has its value, and its parts are smaller heaps. *)
  Definition confirmed (n : int) := worth R [one_heap (number n)] (number (value n)) /\
                                    forall o, option_of R (one_heap (number n)) o -> Forall (is_heap_below n) o.

  Lemma ruled_heaps_confirmed : scan heaps (descent_and_A_at e value) = None -> forall n, below heaps n -> confirmed n.
  Proof.
    intros passed n. induction n as [n IH] using (induction_ltof1 _ number). intros N.
    generalize (scan_sound _ _ passed n N). unfold descent_and_A_at. rewrite heap_tuple_number.
    destruct (engine_moves e _) as [[options mark]|] eqn:M; [|easy].
    apply (moves_followed _ _ _ _ _ _ _ F follow I) in M as [O _].
    destruct (values_of_options _ _ _) as [values|] eqn:V; [|easy]. intros [A _]%required.
    apply (has_mex_sound (fun u k => is_heap_below n u /\ worth R [u] (number k))) with (3 := A) in V.
    - split; [now apply (has_mex_worth _ _ _ _ _ V O)|].
      intros o P%O%(has_mex_parts _ _ _ _ V). revert P. apply Forall_impl. now intros u [].
    - intros u k. unfold value_of_part. destruct (value_below _ _ u) eqn:U; intros [= <-].
      apply value_below_sound in U as (h & H & -> & ->).
      split; [now exists h | apply IH; [exact H | exact (Nat.lt_trans _ _ _ H N)]].
  Qed.

  Lemma native_heaps_confirmed lent game mask : rules_body f = Heaps game -> is_proper game = true ->
    first_wrong_heap lent game heaps value mask = None ->
    forall n, below heaps n -> confirmed n.
  Proof.
    intros B proper passed n N. unfold confirmed, one_heap. rewrite number_Z. split.
    - rewrite <- (of_to_Z n) at 2.
      apply (obeying_heaps_worth f e R game F follow B proper (fun z => value (of_Z z))); [apply to_Z_bounded|].
      intros h H. apply (first_wrong_heap_sound _ _ _ _ _ _ passed proper); [|clear - H N; ints].
      intros i _. now rewrite of_to_Z.
    - intros ? (o & O%native_options_in & ->)%(native_option_of f e R game F follow B).
      apply Forall_map, Forall_forall. intros h H%(heap_move_descends game _ o h proper O).
      exists (of_Z h). unfold one_heap. split; [|do 2 f_equal]; clear - H; ints.
  Qed.
End Sequence.

Theorem check_sequence_sound lent f e R heaps value mask d a : faithful f e -> follows f R (fun _ => True) ->
  check_sequence lent e heaps value mask d = Verified a -> true_of_rules f R (Sequence heaps value mask) d a.
Proof.
  intros F follow. unfold check_sequence. destruct (conditions_of_sequence _ _ _ _ _ _) eqn:C; [easy|].
  revert C. unfold conditions_of_sequence, condition_heaps, condition_proper. rewrite (file_is _ _ F).
  destruct (misuse_of_demands _ _ _); [discriminate|]. destruct (heaps <? _)%uint63; [|discriminate].
  destruct (of_sorts _ _); [|discriminate]. destruct (scan heaps _) eqn:tested; [discriminate|].
  destruct (misuse_of_families _ _ _); [discriminate|]. intros C.
  assert (all : forall n, below heaps n -> confirmed R value n).
  { destruct (rules_body f) as [| |game] eqn:B.
    1, 2: apply (ruled_heaps_confirmed f e R F follow); now destruct (scan heaps (descent_and_A_at e value)).
    destruct (is_proper game) eqn:proper; [|discriminate].
    apply (native_heaps_confirmed f e R F follow heaps value lent game mask B proper).
    now destruct (first_wrong_heap _ _ _ _ _). }
  clear C. intros V. split.
  - intros n N. split; [|now apply all]. generalize (scan_sound _ _ tested n N). rewrite heap_tuple_number.
    apply condition_position_sound, F.
  - revert V. apply (heap_verdict_sound f e R F); [| |discriminate].
    + intros u x (h & H & -> & ->)%value_below_sound. split; [eauto | now apply all].
    + intros u o (n & N & ->) O%(all n N). revert O. apply Forall_impl.
      intros v (h & H & ->). exists h. split; [exact (Nat.lt_trans _ _ _ H N) | easy].
Qed.
