(* The checks of gamma and outcome-* are sound for any game that the graph shows, however it goes on beyond
   the rows. So is the line about the tokens. *)
From Coq Require Import Lia List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Xor Gamma Parts NimSum Ints Loops Mex
  IntSets Totals Window Columns OpenRows GammaRows GammaRowsSound OutcomeRowsSound Labels OutcomeRows.
Import ListNotations.
Local Open Scope nat_scope.

Theorem check_gamma_sound lent g rows (G : game) (named : int -> G -> Prop) :
  check_gamma lent g rows = None -> shows g normal named (fun i => rows i <> Open) ->
  forall i u, below (positions g) i -> named i u -> true_row normal u (rows i).
Proof.
  unfold check_gamma.
  generalize (two_columns_spec lent (positions g) (row_at g rows) value_code counter_code).
  destruct (two_columns _ _ _ _ _) as [value counter]. cbn [fst snd]. intros columns.
  pose proof (fun orderly => @gamma_rows_true lent g rows value counter orderly
                               (fun v => proj1 (columns v)) (fun v => proj2 (columns v))) as sound.
  destruct (scan _ _) eqn:both.
  - destruct (scan _ (condition_A _ _ _ _ false)) eqn:A; [discriminate|]. intros others.
    exact (sound false (scan_sound _ _ A) (scan_sound _ _ others) G named).
  - intros _. apply (sound true); intros i I%(scan_sound _ _ both); now destruct (condition_A _ _ _ _ _ i).
Qed.

Theorem check_outcomes_sound lent g rows (G : game) marked (named : int -> G -> Prop) :
  check_outcomes lent g rows = None -> shows g marked named (fun i => rows i <> Open) ->
  forall i u, below (positions g) i -> named i u -> true_row marked u (rows i).
Proof. intros passes. exact (outcome_rows_true (scan_sound _ _ passes)). Qed.

(** * Tokens *)

Lemma total_has_gap x : has_gap (denote x).
Proof.
  destruct x as [|K]; [easy|]. cbn [denote has_gap]. generalize (map number K). intros l.
  exists (S (list_max l)). intros I.
  generalize (proj1 (Forall_forall _ _) (proj1 (list_max_le l _) (le_n _)) _ I). lia.
Qed.

Lemma add_totals_sound x y : same_value (nim_sum (denote x) (denote y)) (denote (add_totals x y)).
Proof.
  assert (shift : forall K n k, In (k ⊕ number n) (map number K) <->
                                In k (map number (map (fun j => j lxor n)%uint63 K))).
  { intros K n k. rewrite map_map, !in_map_iff.
    split; intros (j & E & J); exists j; now rewrite number_xor, xor_move in *. }
  destruct x, y; cbn [denote nim_sum add_totals same_value]; auto using number_xor. easy.
Qed.

Section Tokens.
  Context {T : Type} (R : ruleset T).

  Lemma total_of_tokens_sound rows tokens parts :
    Forall2 (fun i u => true_row (G := sums R) normal [u] (rows i)) tokens parts ->
    forall x, total_of_tokens rows tokens = Some x -> has_value (G := sums R) parts (denote x).
  Proof.
    induction 1 as [|i u tokens parts U _ IH]; cbn [total_of_tokens]; [intros x [= <-]; apply worth_nil|].
    destruct (total_of_row (rows i)) as [x|] eqn:E; [|easy].
    destruct (total_of_tokens rows tokens) as [y|]; intros ? [= <-].
    apply (has_same_value _ _ _ (add_totals_sound x y)).
    apply (bisimulation_value (@both (sums R) (sums R) [u] parts) _ _ (joined_bisimulation R) eq_refl).
    apply values_add; auto using total_has_gap. destruct (rows i); try discriminate E; now injection E as <-.
  Qed.

  Lemma answer_of_total_sound parts x :
    has_value (G := sums R) parts (denote x) -> true_answer R Disjunctive Normal parts (answer_of_total x).
  Proof.
    destruct x as [n|K]; [apply number_answer_sound|].
    intros V. destruct (value_decides _ _ V) as [L W]. cbn [denote] in *. split; [reflexivity | split].
    - refine (has_same_value _ _ _ _ V). intros k. rewrite !in_map_iff.
      now setoid_rewrite (proj2 (int_set_spec K)).
    - rewrite <- number_0, in_numbers in W. generalize (lacks_spec K 0).
      destruct (lacks K 0); cbn [has_outcome]; unfold draws; [tauto|].
      intros X. apply W. destruct (in_dec eqs 0%uint63 K) as [|I%X]; easy.
  Qed.
End Tokens.

Theorem gamma_answer_sound lent g rows T (R : ruleset T) (named : int -> sums R -> Prop) tokens parts a :
  check_gamma lent g rows = None -> shows g normal named (fun i => rows i <> Open) ->
  Forall2 (fun i u => below (positions g) i /\ named i [u]) tokens parts ->
  gamma_answer rows tokens = Some a -> true_answer R Disjunctive Normal parts a.
Proof.
  intros passes S all.
  assert (true : Forall2 (fun i u => true_row (G := sums R) normal [u] (rows i)) tokens parts).
  { induction all as [|i u ? ? []]; constructor; eauto using check_gamma_sound. }
  generalize (total_of_tokens_sound R _ _ _ true). unfold gamma_answer. destruct all; [now intros _ [= <-]|].
  destruct (total_of_tokens _ _); intros V [= <-]. now apply answer_of_total_sound, V.
Qed.

Theorem outcome_answer_sound rows T (R : ruleset T) p tokens parts a :
  Forall2 (fun i u => true_row (G := sums R) (marking R p) [u] (rows i)) tokens parts ->
  outcome_answer rows tokens = Some a -> true_answer R Disjunctive p parts a.
Proof.
  intros [|i u ? ? U []]; cbn [outcome_answer]; [now intros [= <-] | | easy].
  destruct (rows i); intros [= <-]; apply U.
Qed.
