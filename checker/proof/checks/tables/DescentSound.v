(* Rows that pass `descent` and `A` have their values, by induction on the counter, and play from a
   finite row stays in the finite rows. *)
From Coq Require Import Lia List Permutation Relation_Operators Wf_nat ZArith Uint63 ZifyUint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Xor Parts Ints
  Loops Arrays Mex ShortKeys Totals RowOptions RowOptionsSound Descent.
Import ListNotations.
Local Open Scope nat_scope.

Section Descent.
  Context {f e t rows_of} (R : ruleset tuple) (F : faithful f e) (good : good_rows f e t rows_of).
  Context (follow : follows f R (rests_on (Rule_table t))) (single : written_out e t = false).
  Context (lent : aids) (rows : int -> row).

  Definition has_finite_row (u : tuple) (n c : int) :=
    exists i, below (table_rows t) i /\ table_row t i = [u] /\ rows i = Value n c.

  (* The parts have finite rows with counters below c, and values that add up to n. *)
  Definition adds_up (c : int) (parts : list tuple) (n : int) := exists values,
    Forall2 (fun u k => exists d, has_finite_row u k d /\ below c d) parts values /\
    number (xor_of values) = number n.

  Let keys := numbers lent (table_rows t) (fun i => short_key (position_of t i)).
  Let value := numbers lent (table_rows t) (fun i => finite_value_of (rows i)).
  Let counter := numbers lent (table_rows t) (fun i => counter_of (rows i)).

  Lemma value_of_parts_sound c parts : forall so_far n,
    value_of_parts rows_of value counter c parts so_far = Some n -> exists values,
    Forall2 (fun u k => exists d, has_finite_row u k d /\ below c d) parts values /\
    number so_far ⊕ number (xor_of values) = number n.
  Proof.
    induction parts as [|u parts IH]; intros so_far n; cbn [value_of_parts].
    - intros [= <-]. exists []. split; [constructor | apply Nat.lxor_0_r].
    - destruct (get rows_of [u]) as [j|] eqn:J; [apply good in J as [L J] | discriminate].
      destruct (counter j <? c)%uint63 eqn:C; [|discriminate]. intros (values & all & <-)%IH.
      exists (value j :: values). cbn [xor_of]. rewrite !number_xor, Nat.lxor_assoc. split; [|reflexivity].
      constructor; [|exact all]. unfold counter, value in *. rewrite numbers_spec in * by exact L.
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

  Lemma values_of_options_step c o options last stride done : exists last' stride',
    values_of_options (table_rows t) rows_of keys value counter c (o :: options) last stride done =
    match value_of_parts rows_of value counter c o 0 with
    | Some n =>
        values_of_options (table_rows t) rows_of keys value counter c options last' stride' (n :: done)
    | None => None
    end.
  Proof.
    destruct o as [|u [|]]; [exists last, stride; reflexivity | | exists last, stride; reflexivity].
    cbn [values_of_options value_of_parts]. rewrite row_near_spec.
    destruct (get rows_of [u]) as [j|]; [exists j, (j - last)%uint63 | now exists last, stride].
    rewrite lxor0. now destruct (counter j <? c)%uint63.
  Qed.

  Lemma values_of_options_sound c options : forall last stride done values,
    values_of_options (table_rows t) rows_of keys value counter c options last stride done = Some values ->
    incl done values /\ (forall o, In o options -> exists n, In n values /\ adds_up c o n) /\
    forall n, In n values -> In n done \/ exists o, In o options /\ adds_up c o n.
  Proof.
    induction options as [|o options IH]; intros last stride done values; cbn [In].
    - intros [= <-]. split; [apply incl_refl|]. split; [intros ? [] | auto].
    - destruct (values_of_options_step c o options last stride done) as (? & ? & ->).
      destruct (value_of_parts _ _ _ _ _ _) as [n|] eqn:V; [|discriminate].
      assert (A : adds_up c o n).
      { apply value_of_parts_sound in V as (l & ? & V). rewrite number_0, Nat.lxor_0_l in V. exists l. auto. }
      clear V. intros ([? ?]%incl_cons_inv & forth & back)%IH. split; [assumption|]. split.
      + intros ? [<-|]; eauto.
      + intros k [[<-|]|(? & ? & ?)]%back; eauto.
  Qed.

  Hypothesis passed : check_descent lent e t rows_of rows = None.

  Lemma finite_or_open i : below (table_rows t) i -> rows i = Open \/ exists n c, rows i = Value n c.
  Proof.
    unfold check_descent in passed. destruct (condition_sums t rows) eqn:E; [discriminate|].
    intros X%(scan_sound _ _ E). destruct (rows i); try discriminate; eauto.
  Qed.

  Lemma finite_row_options u n c : has_finite_row u n c ->
    (forall k, k < number n -> exists o x, option_of R u o /\ adds_up c o x /\ number x = k) /\
    (forall o, option_of R u o -> exists x, adds_up c o x /\ number x <> number n).
  Proof.
    unfold check_descent in passed. destruct (condition_sums t rows); [discriminate|].
    intros (i & L & U & V). generalize (scan_sound _ _ passed i L). rewrite V. unfold descent_and_A.
    replace (position_of t i) with u by (unfold position_of; now rewrite U).
    destruct (engine_moves e u) as [[options mark]|] eqn:M; [|discriminate].
    apply (moves_followed _ _ _ _ _ _ _ F follow) in M as [O _];
      [|left; exists i; rewrite U; auto with datatypes].
    destruct (values_of_options _ _ _ _ _ _ _ _ _ _) as [values|] eqn:X; [|discriminate].
    apply values_of_options_sound in X as (_ & forth & back).
    destruct (is_mex values n) eqn:mex; [intros _ | discriminate]. apply is_mex_sound in mex as [other lower].
    split.
    - intros k (x & [[]|(o & ?%O & ?)]%back & ?)%lower. eauto.
    - intros o (x & ? & ?)%O%forth. eauto.
  Qed.

  Theorem finite_row_worth c : forall u n, has_finite_row u n c -> worth R [u] (number n).
  Proof.
    induction c as [c IH] using (induction_ltof1 _ number). intros u n [lower other]%finite_row_options.
    assert (W : forall o x, adds_up c o x -> worth R o (number x)).
    { intros o x (values & all & <-). apply xor_of_sound.
      induction all as [|v k ? ? (d & ? & L)]; constructor; [apply (IH d L)|]; assumption. }
    apply worth_by_mex.
    - intros k (o & x & ? & ? & <-)%lower. eauto.
    - intros o (x & ? & ?)%other. eauto.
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
    induction W as [|l m (b & v & a & o & -> & O & ->)%one_part_split _ IH]; [eauto|].
    rewrite !Forall_app, Forall_cons_iff in *. destruct IH as (? & (k & d & V) & ?).
    split; [|split]; try assumption.
    apply (finite_row_options _ _ _ V) in O as (x & (values & all & _) & _).
    induction all as [|? ? ? ? (? & ? & _)]; eauto.
  Qed.
End Descent.
