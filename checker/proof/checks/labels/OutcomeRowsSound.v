(* Rows that pass the conditions of outcome-* are true of any game that the graph shows. *)
From Coq Require Import Bool Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Meaning Certificates Statement Play PartialOutcome Ints Loops Window OpenRows
  OpenRowsSound OutcomeRows.
Import ListNotations.
Local Open Scope nat_scope.

Section Sound.
  Context {g : graph} {rows : int -> row} {G : game} {marked : G -> Prop} {named : int -> G -> Prop}.
  Context (passes : forall i, below (positions g) i -> conditions_of_outcome g rows i = None).
  Context (S : shows g marked named (fun i => rows i <> Open)).

  Let has_row (u : G) (r : row) := exists i, may_be g named i u /\ row_at g rows i = r.

  (* The list holds the rows of the options of u. *)
  Let lists_options (u : G) (next : list row) :=
    (forall test, forallb test next = true -> forall v, move u v -> exists r, has_row v r /\ test r = true) /\
    (forall test, existsb test next = true -> exists v r, move u v /\ has_row v r /\ test r = true).

  Lemma at_number u r : has_row u r -> says_P r || says_N r = true ->
    (exists mark, terminal u /\ (won marked u <-> mark = true) /\ holds_terminal mark r = true) \/
    (exists next, ~ terminal u /\ lists_options u next /\ holds_remoteness r next = true).
  Proof.
    intros (i & U & E) X. assert (D : r <> Open) by now intros ->.
    destruct (claims_shown S _ _ _ U E D) as [forth back mark], (row_at_claims _ _ _ _ E D) as [C%passes R].
    unfold conditions_of_outcome in C. rewrite R in C.
    assert (P : conditions_of_number g rows i r = None) by (destruct r; (discriminate X || exact C)).
    unfold conditions_of_number, is_N_terminal in *. clear C. destruct (options g i) as [|j l].
    - left. exists (marked_N g i). split; [now intros v (j & [] & _)%back|].
      now destruct (holds_terminal _ r).
    - right. exists (map_onto (row_at g rows) (j :: l) []). split; [|split].
      + intros T. destruct (forth j (in_eq _ _)) as (v & M & _). exact (T v M).
      + rewrite map_onto_spec, app_nil_r. split; intros test.
        * rewrite forallb_forall. intros all v (k & K & V)%back. exists (row_at g rows k).
          split; [now exists k | now apply all, in_rev; rewrite rev_involutive; apply in_map].
        * intros (? & (k & <- & (v & M & V)%forth)%in_rev%in_map_iff & T)%existsb_exists.
          exists v, (row_at g rows k). repeat apply conj; [easy | now exists k | easy].
      + cbv zeta in P. destruct (holds_P _ _); [|easy]. destruct (holds_N _ _); [|easy].
        now destruct (holds_remoteness _ _).
  Qed.

  Let at_most_P u n := exists s, number s = n /\ (has_row u (P_in s) \/ has_row u (P_within s)).
  Let at_most_N u n := exists s, number s = n /\ (has_row u (N_in s) \/ has_row u (N_within s)).

  Lemma fewer_P u r n : has_row u r -> P_in_fewer n r = true -> exists s, at_most_P u s /\ s < number n.
  Proof. unfold at_most_P. destruct r; try discriminate; intros U L%below_ltb; eauto 6. Qed.

  Lemma fewer_N u r n : has_row u r -> N_in_fewer n r = true -> exists s, at_most_N u s /\ s < number n.
  Proof. unfold at_most_N. destruct r; try discriminate; intros U L%below_ltb; eauto 6. Qed.

  Lemma bounds_true u n :
    (at_most_P u n -> loses_within marked n u) /\ (at_most_N u n -> wins_within marked n u).
  Proof.
    apply upper_bounds_true; [clear u n.. | easy].
    - intros u ? (s & <- & U).
      assert (X : terminal u /\ ~ won marked u \/
                  ~ terminal u /\ forall v, move u v -> exists n, at_most_N v n /\ n < number s).
      { destruct U as [U|U];
          destruct (at_number _ _ U eq_refl) as [(mark & T & -> & C)|(next & T & [all _] & C)];
          cbn [holds_terminal holds_remoteness] in C;
          [left; now destruct mark | apply andb_prop in C as [C _] | easy |];
          right; (split; [easy|]); intros v (r & ? & ?)%(all _ C); eauto using fewer_N. }
      destruct X as [[T W]|[T all]]; repeat apply conj; try easy; [now intros v M%T | now intros []|].
      intros Z v (n & _ & L)%all. lia.
    - intros u ? (s & <- & [U|U]);
        destruct (at_number _ _ U eq_refl) as [(mark & T & -> & C)|(next & T & [_ some] & C)];
        cbn [holds_terminal holds_remoteness] in C;
        [left; now destruct mark | apply andb_prop in C as [C _] | easy |];
        right; destruct (some _ C) as (v & r & M & V & (n & ? & ?)%(fewer_P _ _ _ V)); eauto.
  Qed.

  Lemma number_true u s :
    (has_row u (P_in s) \/ has_row u (P_within s) -> loses_within marked (number s) u) /\
    (has_row u (N_in s) \/ has_row u (N_within s) -> wins_within marked (number s) u).
  Proof. split; intros U; apply bounds_true; now exists s. Qed.

  Lemma halves_of_rows u r : has_row u r ->
    (says_not_N r = true -> ~ wins marked u) /\ (says_not_P r = true -> ~ loses marked u).
  Proof.
    intros (i & U & <-). destruct (within_outcome marked) as [W L].
    apply (open_rows_true (g := g) (named := named) (outcome_not_N g rows) (outcome_not_P g rows));
      [..|exact U]; clear i u U; intros i u U; [unfold outcome_not_N at 1 | unfold outcome_not_P at 1];
      remember (row_at g rows i) as r eqn:E; symmetry in E; intros X;
      assert (D : r <> Open) by (now intros ->); assert (R : has_row u r) by (now exists i);
      pose proof (claims_shown S _ _ _ U E D); destruct (row_at_claims _ _ _ _ E D) as [C%passes F];
      unfold conditions_of_outcome, holds_D in C; rewrite F in C;
      destruct r as [| |s|s| |s|s| | | | |]; try discriminate.
    1, 3: left; intros Y; apply (wins_loses_exclusive _ _ Y), (L (number s)), number_true; auto.
    3, 5: left; refine (wins_loses_exclusive _ _ _); apply (W (number s)), number_true; auto.
    1, 2: right; now destruct (holds_not_N _ _ _).
    all: right; destruct (holds_not_P _ _ _); now rewrite ?andb_false_r in C.
  Qed.

  Let at_least_P u n := exists s, number s = n /\ has_row u (P_in s).
  Let at_least_N u n := exists s, number s = n /\ has_row u (N_in s).

  Lemma remoteness_needed :
    (forall n u, wins_within marked n u -> forall r, at_least_N u r -> r <= n) /\
    (forall n u, loses_within marked n u -> forall r, at_least_P u r -> r <= n).
  Proof.
    apply lower_bounds_true; intros u ? (s & <- & U);
      destruct (at_number _ _ U eq_refl) as [(mark & _ & _ & C)|(next & T & [all some] & C)];
      apply andb_prop in C as [_ C].
    1, 3: left; apply eqb_correct in C as ->; exact number_0.
    - right. destruct (some _ C) as (v & [| | |t| | | | | | | |] & M & V & E); try discriminate.
      exists v, (number t). cbn [N_in_one_less] in E.
      repeat apply conj; [easy | now exists t | clear - E; ints].
    - right. split; [now intros []|]. intros v M.
      apply orb_prop in C as [C|C]; [left; clear - C; ints | right].
      destruct (all _ C v M) as (r & V & E). destruct (halves_of_rows _ _ V) as [_ half].
      destruct r as [| |t| | | | | | | | |]; try exact (or_introl (half E)).
      right. exists (number t). split; [now exists t | cbn [no_faster_win] in E; clear - E; ints].
  Qed.

  Theorem outcome_rows_true i u : below (positions g) i -> named i u -> true_row marked u (rows i).
  Proof.
    intros I U. assert (R : has_row u (rows i)) by (exists i; split; [easy | now apply row_at_inside]).
    pose proof (passes i I) as C. unfold conditions_of_outcome in C.
    destruct (halves_of_rows _ _ R) as [not_N not_P], (within_outcome marked) as [W L].
    destruct remoteness_needed as [N P].
    destruct (rows i) as [| |s|s| |s|s| | | | |]; try discriminate C; cbn [true_row]; auto.
    - pose proof (proj1 (number_true u s) (or_introl R)). repeat apply conj; eauto.
      intros m X. apply (P _ _ X). now exists s.
    - pose proof (proj2 (number_true u s) (or_introl R)). repeat apply conj; eauto.
      intros m X. apply (N _ _ X). now exists s.
    - split; auto.
    - apply number_true. auto.
    - apply number_true. auto.
  Qed.
End Sound.
