(* Rows that pass the conditions of gamma are true of any game that the graph shows: first the finite
   ones, then the infinite ones, then the open ones. *)
From Coq Require Import Bool Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Meaning Certificates Statement Play Gamma PartialGamma Ints Loops Mex
  Window Minima Replies OpenRows OpenRowsSound GammaRows.
Import ListNotations.
Local Open Scope nat_scope.

Lemma options_at_inside g v : below (positions g) v -> options_at g v = options g v.
Proof. unfold options_at. now intros ->%below_ltb. Qed.

(* Beside a hypothesis like these, `easy` would write the codes out in unary. *)
Lemma codes_ascend : below open_code 0 /\ below inf_code open_code.
Proof. unfold open_code, inf_code. ints. Qed.

Local Ltac codes := generalize codes_ascend; ints.
Local Opaque open_code inf_code.

Section Sound.
  Context {lent : aids} {g : graph} {rows : int -> row} {value counter : int -> int} {orderly : bool}.
  Hypothesis value_is : forall v, value v = value_code (row_at g rows v).
  Hypothesis counter_is : forall v, counter v = counter_code (row_at g rows v).

  Let found := find_replies lent g value counter.

  Hypothesis passes_A : forall i, below (positions g) i -> condition_A g rows value counter orderly i = None.
  Hypothesis passes :
    forall i, below (positions g) i -> conditions_after_A g rows value counter orderly found i = None.

  (** * What holds in the graph *)

  Lemma at_value i n c : row_at g rows i = Value n c ->
    below (positions g) i /\ below open_code n /\
    is_mex (map_onto (value_in_order value counter orderly n c) (options g i) []) n = true /\
    holds_B g value counter orderly found i n c = true.
  Proof.
    intros [I R]%row_at_claims; [|easy]. generalize (passes_A i I) (passes i I).
    unfold condition_A, conditions_after_A. rewrite R.
    destruct (holds_A _ _ _ _ _ _ _) eqn:A, (holds_B _ _ _ _ _ _ _ _); try discriminate.
    apply andb_prop in A as [?%below_ltb ?]. auto.
  Qed.

  Lemma value_cases v :
    below open_code (value v) /\ row_at g rows v = Value (value v) (counter v) \/
    value v = inf_code /\ (exists K, row_at g rows v = Inf K) \/ value v = open_code.
  Proof.
    rewrite value_is, counter_is. destruct (row_at g rows v) eqn:E; cbn [value_code counter_code]; eauto.
    left. apply at_value in E. tauto.
  Qed.

  Lemma finite_row v : below open_code (value v) -> row_at g rows v = Value (value v) (counter v).
  Proof. intros F. destruct (value_cases v) as [[]|[[E _]|E]]; [easy | exfalso; clear - F E; codes..]. Qed.

  Lemma infinite_row v : value v = inf_code -> exists K, row_at g rows v = Inf K.
  Proof. intros F. destruct (value_cases v) as [[E _]|[[]|E]]; [|easy|]; exfalso; clear - F E; codes. Qed.

  Lemma lower_values v : below open_code (value v) -> below (positions g) v /\
    forall k, below (value v) k -> exists w,
      In w (options g v) /\ value w = k /\ (orderly = true -> (counter w <=? counter v)%uint63 = true).
  Proof.
    intros (I & F & [_ all]%is_mex_sound & _)%finite_row%at_value. split; [exact I|].
    intros k L. destruct (all _ L) as (x & X & ->%number_injective).
    apply map_onto_in in X as (w & E & W).
    exists w. split; [exact W|]. unfold value_in_order in E. clear - F L E.
    destruct (_ && _) eqn:C in E; [exfalso; ints|]. split; [exact E | intros ->; ints].
  Qed.

  Lemma at_inf i K : row_at g rows i = Inf K ->
    (forall v, In v (options g i) -> value v <> open_code) /\
    (forall k, In k K <-> below open_code k /\ exists v, value v = k /\ In v (options g i)) /\
    holds_C g value found i K = true.
  Proof.
    intros [C%passes R]%row_at_claims; [|easy]. unfold conditions_after_A in C. rewrite R in C. cbv zeta in C.
    destruct (holds_closed _) eqn:closed; [|discriminate]. destruct (holds_K _ _) eqn:set; [|discriminate].
    destruct (holds_C _ _ _ _ _); [|discriminate]. repeat apply conj; [| |reflexivity].
    - intros v V E. apply lacks_spec in closed. apply closed, map_onto_in. eauto.
    - apply andb_prop in set as [sub%has_each_sound super%has_each_sound]. intros k.
      generalize (sub k) (super k). unfold option_values. rewrite sift_in, <- map_onto_in, below_ltb.
      cbn [In]. clear. tauto.
  Qed.

  Lemma has_option_inf i K k : row_at g rows i = Inf K -> In k K -> has_option g value found i k = true.
  Proof.
    intros R (_ & v & ? & ?)%(at_inf _ _ R). apply has_option_spec. exists v.
    rewrite options_at_inside; [easy | now apply row_at_claims in R].
  Qed.

  (** * What follows in the game *)

  Context {G : game} {named : int -> G -> Prop} (S : shows g normal named (fun i => rows i <> Open)).

  Let finite_claim (u : G) k c := exists i,
    may_be g named i u /\ below open_code (value i) /\ number (value i) = k /\ number (counter i) = c.

  Lemma finite_rows_true i u : may_be g named i u -> below open_code (value i) ->
    has_value u (Finite (number (value i))).
  Proof.
    intros U F. apply (finite_claims_true finite_claim) with (number (counter i));
      [clear i u U F.. | exists i; auto].
    - intros u ? ? j (i & U & F & <- & _) L.
      destruct (claims_shown S _ _ _ U (finite_row _ F)) as [forth _ _]; [discriminate|].
      destruct (number_onto j (value i)) as [k <-]; [clear - L; lia|].
      destruct (proj2 (lower_values i F) k L) as (w & (v & M & V)%forth & <- & _).
      exists v, (number (counter w)). split; [exact M|]. exists w. pose proof (Nat.lt_trans _ _ _ L F). auto.
    - intros u ? ? v (i & U & F & <- & <-) M. pose proof (finite_row _ F) as R.
      destruct (claims_shown S _ _ _ U R) as [_ back _]; [discriminate|]. destruct (back v M) as (j & J & V).
      destruct (at_value _ _ _ R) as (_ & _ & _ & B).
      destruct (all_answered_sound _ _ _ _ _ _ lower_values _ _ _ _ B J) as [L|(k & K & E & L)];
        [left | right].
      + exists (number (value j)), (number (counter j)). split; [|exact L].
        exists j. pose proof (Nat.lt_trans _ _ _ L F). auto.
      + unfold options_at in K. destruct (j <? positions g)%uint63 eqn:I; [apply below_ltb in I | destruct K].
        destruct (proj1 (S j v I (V I)) k K) as (w & ? & ?). exists w, (number (counter k)).
        repeat apply conj; [assumption | exists k; rewrite E; auto | assumption].
  Qed.

  Let infinite_claim (u : G) (P : nat -> Prop) := exists i K,
    may_be g named i u /\ row_at g rows i = Inf K /\ P = fun k => In k (map number K).

  Lemma infinite_rows_true i u K : may_be g named i u -> row_at g rows i = Inf K ->
    has_value u (denote (Total_inf K)).
  Proof.
    intros U R. apply (infinite_claims_true infinite_claim); [clear i u K U R.. | now exists i, K].
    - intros u ? ? (i & K & U & R & ->) (k & <- & (F & j & <- & J)%(at_inf _ _ R))%in_map_iff.
      destruct (claims_shown S _ _ _ U R) as [forth _ _]; [discriminate|].
      destruct (forth j J) as (v & ? & ?). eauto using finite_rows_true.
    - intros u ? v (i & K & U & R & ->) M. destruct (at_inf _ _ R) as (closed & set & _).
      destruct (claims_shown S _ _ _ U R) as [_ back _]; [discriminate|]. destruct (back v M) as (j & J & V).
      destruct (value_cases j) as [[F _]|[(_ & L & E)|[]%(closed j J)]];
        [left | right; now eexists; exists j, L].
      exists (number (value j)). split; [exact (finite_rows_true _ _ V F) | apply in_map, set; eauto].
    - intros u ? (i & K & U & R & ->). destruct (claims_shown S _ _ _ U R) as [forth _ _]; [discriminate|].
      destruct (at_inf _ _ R) as (_ & _ & C). unfold holds_C in C. revert C. generalize (first_gap K 0).
      intros m [[gap all]%is_mex_sound (j & (v & M & V)%forth & X)%existsb_exists]%andb_prop.
      apply andb_prop in X as [(L & E)%eqb_correct%infinite_row none].
      exists (number m), v, (fun k => In k (map number L)). rewrite !in_numbers. repeat apply conj.
      + intros I. now apply (gap m).
      + intros k (x & ? & <-)%all. now apply in_map.
      + exact M.
      + now exists j, L.
      + intros I. now rewrite (has_option_inf _ _ _ E I) in none.
  Qed.

  Lemma value_row_true i u n c : may_be g named i u -> row_at g rows i = Value n c ->
    has_value u (Finite (number n)).
  Proof.
    intros U R. generalize (finite_rows_true i u U). rewrite value_is, R. apply at_value in R. tauto.
  Qed.

  Lemma open_N_wins i u : may_be g named i u -> row_at g rows i = Open_N -> wins normal u.
  Proof.
    intros U R. destruct (claims_shown S _ _ _ U R) as [forth _ _]; [discriminate|].
    apply row_at_claims in R as [C%passes R]; [|easy]. unfold conditions_after_A in C. rewrite R in C.
    destruct (holds_open_N _ _ _) eqn:X; [|easy].
    apply existsb_exists in X as (j & (v & M & V)%forth & E%eqb_correct). apply (wins_by _ _ _ M).
    apply (value_decides v (Finite (number (value j)))); [apply finite_rows_true; [easy|]|];
      rewrite E; clear; codes.
  Qed.

  Let not_N := gamma_not_N g rows value found.
  Let not_P := gamma_not_P g rows value.

  Lemma not_N_grounded i u : may_be g named i u -> not_N i = true ->
    ~ wins normal u \/ is_shown g normal named i u /\ holds_not_N g not_P i = true.
  Proof.
    intros U. unfold not_N, gamma_not_N. destruct (value i =? inf_code)%uint63 eqn:E.
    { apply eqb_correct, infinite_row in E as (K & R). intros none. left.
      intros W%(value_decides _ _ (infinite_rows_true _ _ _ U R)). rewrite <- number_0 in W.
      apply in_numbers in W. now rewrite (has_option_inf _ _ _ R W) in none. }
    remember (row_at g rows i) as r eqn:R. symmetry in R. intros X. assert (D : r <> Open) by now intros ->.
    pose proof (claims_shown S _ _ _ U R D). destruct (row_at_claims _ _ _ _ R D) as [C%passes F].
    unfold conditions_after_A, condition_not_N in C. rewrite F in C. destruct r; try discriminate.
    2, 3: right; fold not_P in C; now destruct (holds_not_N _ _ _).
    left. intros W%(value_decides _ _ (value_row_true _ _ _ _ U R)). cbn [says_not_N] in X. clear - W X. ints.
  Qed.

  Lemma not_P_grounded i u : may_be g named i u -> not_P i = true ->
    ~ loses normal u \/ is_shown g normal named i u /\ holds_not_P g not_N i = true.
  Proof.
    intros U X. assert (Y : says_not_P (row_at g rows i) = true).
    { now apply orb_prop in X as [(K & ->)%eqb_correct%infinite_row|]. }
    clear X. remember (row_at g rows i) as r eqn:R. symmetry in R. assert (D : r <> Open) by now intros ->.
    pose proof (claims_shown S _ _ _ U R D). destruct (row_at_claims _ _ _ _ R D) as [C%passes F].
    unfold conditions_after_A, condition_not_P in C. rewrite F in C. fold not_N in C.
    destruct r; try discriminate.
    - left. intros L%(value_decides _ _ (value_row_true _ _ _ _ U R)).
      cbn [says_not_P] in Y. clear - L Y. ints.
    - left. now intros L%(value_decides _ _ (infinite_rows_true _ _ _ U R)).
    - right. now destruct (holds_not_P _ _ _).
    - right. now destruct (condition_not_N _ _ _ _), (holds_not_P _ _ _).
    - left. exact (wins_loses_exclusive _ _ (open_N_wins _ _ U R)).
  Qed.

  Theorem gamma_rows_true i u : below (positions g) i -> named i u -> true_row normal u (rows i).
  Proof.
    intros I N. assert (U : may_be g named i u) by easy. pose proof (row_at_inside g rows i I) as R.
    generalize (passes i I) (open_rows_true _ _ not_N_grounded not_P_grounded i u U).
    unfold conditions_after_A, not_N, not_P, gamma_not_N, gamma_not_P. rewrite value_is, R.
    destruct (rows i); try discriminate; intros _ [W L]; cbn [true_row].
    - exact (value_row_true _ _ _ _ U R).
    - exact (infinite_rows_true _ _ _ U R).
    - easy.
    - exact (W eq_refl).
    - exact (L eq_refl).
    - exact (conj (W eq_refl) (L eq_refl)).
    - exact (open_N_wins _ _ U R).
  Qed.
End Sound.
