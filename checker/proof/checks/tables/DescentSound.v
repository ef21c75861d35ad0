(* Rows that pass `descent` and `A` have their values, by induction on the counter, and play from a
   finite row stays in the finite rows. *)
From Coq Require Import Lia List Permutation Relation_Operators Wf_nat ZArith Uint63 ZifyUint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Parts Ints Loops
  Arrays Mex ShortKeys OptionValues RegionsSound RowOptions RowOptionsSound Descent.
Import ListNotations.
Local Open Scope nat_scope.

Section Descent.
  Context {f e t rows_of} (R : ruleset tuple) (F : faithful f e) (good : good_rows f e t rows_of).
  Context (follow : follows f R (rests_on (Rule_table t))) (single : written_out e t = false).
  Context (lent : aids) (rows : int -> row).

  Definition has_finite_row (u : tuple) (n c : int) :=
    exists i, below (table_rows t) i /\ table_row t i = [u] /\ rows i = Value n c.

  (* The part has a finite row with the value k and a counter below c. *)
  Definition descends (c : int) (u : tuple) (k : int) := exists d, has_finite_row u k d /\ below c d.

  Let keys := numbers lent (table_rows t) (fun i => short_key (position_of t i)).
  Let value := numbers lent (table_rows t) (fun i => finite_value_of (rows i)).
  Let counter := numbers lent (table_rows t) (fun i => counter_of (rows i)).

  Lemma value_of_part_sound c u k : value_of_part rows_of value counter c u = inl k -> descends c u k.
  Proof.
    unfold value_of_part. destruct (get rows_of [u]) as [j|] eqn:J; [apply good in J as [L J] | discriminate].
    destruct (counter j <? c)%uint63 eqn:C; intros [= <-].
    unfold counter, value in *. rewrite numbers_spec in * by exact L.
    assert (most : (max_int <? c)%uint63 = false) by (clear; unfold max_int; lia).
    destruct (rows j) as [k d| | | | | | | | | | |] eqn:E; cbn [counter_of] in C; try congruence.
    exists d. split; [exists j; auto | now apply below_ltb].
  Qed.

  Lemma row_near_spec guess u : row_near (table_rows t) rows_of keys guess u = get rows_of [u].
  Proof.
    unfold row_near.
    destruct (guess <? _)%uint63 eqn:L, (short_key u =? max_int)%uint63 eqn:K; try reflexivity.
    cbn [andb negb]. apply below_ltb in L. unfold keys. rewrite numbers_spec by exact L.
    destruct (_ =? short_key u)%uint63 eqn:E; [|reflexivity]. apply eqb_false_correct in K.
    apply eqb_correct, eq_sym, (short_key_injective _ _ K) in E as ->.
    symmetry. apply good. split; [exact L | now apply (row_is_single _ _ _ _ good)].
  Qed.

  Lemma values_by_guesses_spec c options : forall last stride done,
    values_by_guesses (table_rows t) rows_of keys value counter c options last stride done =
    values_of_options (value_of_part rows_of value counter c) options done.
  Proof.
    induction options as [|[|u [|]] options IH]; intros last stride done;
      cbn [values_by_guesses values_of_options];
      [reflexivity | apply IH | | destruct (value_of_parts _ _ _); [apply IH | reflexivity]].
    rewrite row_near_spec. cbn [value_of_parts]. unfold value_of_part at 1.
    destruct (get rows_of [u]) as [j|]; [|reflexivity].
    destruct (counter j <? c)%uint63; [rewrite lxor0; apply IH | reflexivity].
  Qed.

  Hypothesis passed : check_descent lent e t rows_of rows = None.

  Lemma finite_or_open i : below (table_rows t) i -> rows i = Open \/ exists n c, rows i = Value n c.
  Proof.
    unfold check_descent in passed. destruct (condition_sums t rows) eqn:E; [discriminate|].
    intros X%(scan_sound _ _ E). destruct (rows i); try discriminate; eauto.
  Qed.

  Lemma finite_row_options u n c : has_finite_row u n c ->
    exists options, (forall o, option_of R u o <-> In o options) /\ has_mex (descends c) options n.
  Proof.
    unfold check_descent in passed. destruct (condition_sums t rows); [discriminate|].
    intros (i & L & U & V). generalize (scan_sound _ _ passed i L). rewrite V. unfold descent_and_A.
    replace (position_of t i) with u by (unfold position_of; now rewrite U).
    destruct (engine_moves e u) as [[options mark]|] eqn:M; [|discriminate].
    apply (moves_followed _ _ _ _ _ _ _ F follow) in M as [O _];
      [|left; exists i; rewrite U; auto with datatypes].
    rewrite values_by_guesses_spec. destruct (values_of_options _ _ _) as [values|] eqn:X; [|discriminate].
    destruct (is_mex values n) eqn:mex; [intros _ | discriminate].
    exists options. split; [exact O | exact (has_mex_sound _ _ (value_of_part_sound c) _ _ _ X mex)].
  Qed.

  Theorem finite_row_worth c : forall u n, has_finite_row u n c -> worth R [u] (number n).
  Proof.
    induction c as [c IH] using (induction_ltof1 _ number). intros u n (options & O & A)%finite_row_options.
    apply (has_mex_worth _ _ _ _ _ A O). intros v k (d & V & L). exact (IH d L v k V).
  Qed.

  Theorem descent_true_rows : true_rows R (table_rows t) (table_row t) Normal rows.
  Proof.
    intros i L. destruct (finite_or_open i L) as [->|(n & c & V)]; [exact I|].
    pose proof (row_is_single _ _ _ _ good i single L) as U. rewrite V, U.
    apply (finite_row_worth c). exists i. auto.
  Qed.

  Theorem descent_covers u n c : table_claimed t = Gamma rows -> has_finite_row u n c ->
    covers f R (settles t) (From u).
  Proof.
    intros kind U l W. unfold settles. rewrite kind.
    apply Forall_impl with (P := fun v => exists k d, has_finite_row v k d).
    { intros v (k & d & i & L & E & V). exists i. rewrite E, V. auto. }
    revert l W. apply covered_from_seeds; [|intros v ->; eauto].
    intros v o (k & d & (options & O & A)%finite_row_options) I%O.
    generalize (has_mex_parts _ _ _ _ A I). apply Forall_impl. intros w (j & ? & ? & _). eauto.
  Qed.
End Descent.
