(* A table that check_table accepts is true, however the game goes on beyond its rows. *)
From Coq Require Import Bool List Permutation Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window Ints Loops
  Totals LabelsSound Quotient QuotientSound Regions RegionsSound GammaRows OutcomeRows RowOptions
  RowOptionsSound RowGraph RowGraphSound Descent DescentSound Tables.
Import ListNotations.

Lemma shows_fewer g (G : game) (marked : G -> Prop) named (known fewer : int -> Prop) :
  shows g marked named known -> (forall i, fewer i -> known i) -> shows g marked named fewer.
Proof. intros S X i u L N. destruct (S i u L N). auto. Qed.

Section Table.
  Context {f e t rows_of} (R : ruleset tuple) (F : faithful f e) (good : good_rows f e t rows_of).
  Context (follow : follows f R (rests_on (Rule_table t))) (lent : aids).

  Let row_at := row_of t rows_of.
  Let is_settled_at u := below (table_rows t) (row_at u) /\ settled_row t (row_at u) = true.

  Lemma need_settled_row_sound condition u : need_settled_row t rows_of condition u = None -> is_settled_at u.
  Proof.
    unfold need_settled_row, is_settled_at, row_at. rewrite <- below_ltb.
    destruct (_ <? _)%uint63, (settled_row _ _); auto; discriminate.
  Qed.

  (** * What the two ways to check the rows give *)

  Definition checked_on (g : graph) := exists p,
    positions g = table_rows t /\ condition_closed t g = None /\
    shows g (G := sums R) (marking R p) (is_about (t := t) R) (fun i => claims t i = true) /\
    match table_claimed t with
    | Gamma rows => p = Normal /\ check_gamma lent g rows = None
    | Outcomes q rows => p = q /\ check_outcomes lent g rows = None
    | Quotient class splits => p = Mixed /\ check_quotient lent g class splits = None
    | Monoid _ => False
    end.

  Definition grounded (why : grounds) :=
    match why with
    | By_descent rows => table_claimed t = Gamma rows /\ check_descent lent e t rows_of rows = None
    | By_graph g => checked_on g
    end.

  Lemma check_on_graph_sound p ahead check why : check_on_graph lent e t rows_of p ahead check = inl why ->
    exists g, why = By_graph g /\ positions g = table_rows t /\ condition_closed t g = None /\
      check g = None /\
      shows g (G := sums R) (marking R p) (is_about (t := t) R) (fun i => claims t i = true).
  Proof.
    unfold check_on_graph. destruct (moves_are_made _ _) eqn:made; [discriminate|].
    destruct (moves_ahead_are_made _ _ _); [discriminate|].
    destruct (condition_closed _ _) eqn:closed; [discriminate|]. destruct (check _) eqn:C; intros [= <-].
    eexists. do 2 (split; [reflexivity|]). do 2 (split; [assumption|]).
    apply (graph_of_rows_shows R F good follow); [exact made | now intros i ->].
  Qed.

  Lemma check_rows_grounded why : check_rows lent e t rows_of = inl why -> grounded why.
  Proof.
    unfold check_rows. generalize (has_sums (rules_body (engine_file e)) && negb (written_out e t)).
    intros sums.
    destruct (table_claimed t) as [rows| | |] eqn:kind; [| | |discriminate].
    1: destruct (check_descent _ _ _ _ _) as [[|]|] eqn:D; [|discriminate | intros [= <-]; now split].
    all: destruct sums; [discriminate|]; intros (g & -> & ? & ? & ? & S)%check_on_graph_sound;
      eexists; rewrite kind; eauto 6.
  Qed.

  Lemma gamma_not_written_out rows : table_claimed t = Gamma rows -> written_out e t = false.
  Proof. unfold written_out. now intros ->. Qed.

  Lemma not_open (r : row) : r <> Open -> match r with Open => false | _ => true end = true.
  Proof. now destruct r. Qed.

  Lemma grounded_true why : grounded why -> true_table R (table_rows t) (table_row t) (table_claimed t).
  Proof.
    destruct why as [rows|g].
    - intros [kind D]. rewrite kind.
      exact (descent_true_rows R F good follow (gamma_not_written_out _ kind) _ _ D).
    - intros (p & size & _ & S & C). unfold claims in S. rewrite <- size.
      destruct (table_claimed t); [destruct C as [-> C].. | destruct C].
      + intros i L.
        apply (check_gamma_sound _ _ _ _ _ C (shows_fewer _ _ _ _ _ _ S (fun i => not_open _)) i _ L).
        apply Permutation_refl.
      + intros i L.
        apply (check_outcomes_sound _ _ _ _ _ _ C (shows_fewer _ _ _ _ _ _ S (fun i => not_open _)) i _ L).
        apply Permutation_refl.
      + intros i j L M.
        apply shows_fewer with (fewer := fun _ => True) in S; [|reflexivity].
        apply (check_quotient_sound _ _ _ _ _ _ _ C S); (assumption || apply Permutation_refl).
  Qed.

  Lemma settled_finite rows u : grounded (By_descent rows) -> is_settled_at u ->
    exists c, has_finite_row (t := t) rows u (finite_value_of (rows (row_at u))) c.
  Proof.
    intros [kind D] [L S]. unfold settled_row in S. rewrite kind in S.
    destruct (finite_or_open _ _ D _ L) as [E|(n & c & E)]; rewrite E in *; [discriminate|].
    exists c, (row_at u). split; [exact L|]. split; [exact (row_of_named good _ L) | exact E].
  Qed.

  (** * The scope and the demands *)

  Lemma seeds_cover why r : grounded why -> (forall u, seed f R r u -> is_settled_at u) ->
    (forall u g, r = From u -> why = By_graph g -> is_settled_at u -> covers f R (settles t) r) ->
    covers f R (settles t) r.
  Proof.
    intros G all on_graph.
    assert (single : (forall u, r <> From u) -> covers f R (settles t) r).
    { intros other l (u & -> & [L S]%all)%within_seed; [|exact other].
      apply (settled_settles R good _ _ L S). unfold is_about, row_at. now rewrite (row_of_named good). }
    destruct r as [u| | |]; [|apply single; discriminate..]. specialize (all u eq_refl).
    destruct why as [rows|g]; [|eauto]. destruct (settled_finite _ _ G all) as [c U], G as [kind D].
    exact (descent_covers R F good follow (gamma_not_written_out _ kind) _ _ D _ _ _ kind U).
  Qed.

  Lemma scope_covered why : grounded why -> partial t = false ->
    condition_scope e (table_rows t) (scope t) (need_row t rows_of) = None ->
    condition_settled e t rows_of = None -> covers f R (settles t) (scope t).
  Proof.
    unfold condition_settled. intros G whole rows settled. rewrite whole in settled.
    apply (seeds_cover _ _ G).
    - destruct (scan _ _) eqn:all.
      + intros u U. eapply need_settled_row_sound. revert u U.
        destruct (scope t); [discriminate | exact (each_position_sound _ _ R F _ _ _ _ settled)..].
      + intros u X%(condition_scope_sound _ _ R F _ _ _ rows). unfold need_row in X.
        destruct (_ <? _)%uint63 eqn:L; [apply below_ltb in L | discriminate]. split; [exact L|].
        generalize (scan_sound _ _ all _ L). unfold row_at.
        destruct (settled_row _ _); [reflexivity | discriminate].
    - intros u g start -> [L _]. destruct G as (p & size & closed & S & _). unfold condition_closed in closed.
      rewrite start, ?whole in *.
      apply (stays_in_rows_covers R good _ _ size S _ _ (row_at u) u closed); auto.
      exact (row_of_named good _ L).
  Qed.

  Lemma demand_covered why r :
    grounded why -> condition_demand e t rows_of why r = None -> covers f R (settles t) r.
  Proof.
    unfold condition_demand. intros G. destruct (each_position _ _ _ _ _) eqn:all; [discriminate|].
    intros start. apply (seeds_cover _ _ G).
    - intros u ?%(each_position_sound _ _ R F _ _ _ _ all)%need_settled_row_sound. assumption.
    - intros u g -> -> [L _]. destruct G as (p & size & _ & S & _).
      exact (condition_start_covers R good _ _ size S _ _ start L (row_of_named good _ L)).
  Qed.

  Lemma answer_for_sound why tokens a : grounded why -> Forall is_settled_at tokens ->
    answer_for t rows_of why tokens = Some a -> true_tokens R (table_claimed t) tokens a.
  Proof.
    intros G all. unfold answer_for. fold row_at. destruct tokens as [|u rest].
    { intros [= <-]. destruct (table_claimed t); reflexivity. }
    revert all. generalize (u :: rest). clear u rest. intros tokens all. destruct why as [rows|g].
    - intros [= <-]. pose proof G as [kind D]. rewrite kind. apply finite_answer_sound.
      induction all as [|u ? [c U]%(settled_finite _ _ G)]; constructor; [|assumption].
      exact (finite_row_worth R F good follow (gamma_not_written_out _ kind) _ _ D _ _ _ U).
    - pose proof (grounded_true _ G) as T. destruct G as (p & size & _ & S & C). unfold claims in S.
      destruct (table_claimed t); [destruct C as [-> C].. | discriminate | destruct C].
      + apply (gamma_answer_sound _ _ _ _ _ _ _ _ _ C (shows_fewer _ _ _ _ _ _ S (fun i => not_open _))).
        rewrite size. induction all as [|u ? [L _]]; constructor; [|assumption].
        split; [exact L|]. unfold is_about, row_at. now rewrite (row_of_named good).
      + apply outcome_answer_sound. induction all as [|u ? [L _]]; constructor; [|assumption].
        rewrite <- (row_of_named good u L). exact (T _ L).
  Qed.
End Table.

Theorem check_table_sound lent f e R t d a : faithful f e -> follows f R (rests_on (Rule_table t)) ->
  check_table lent e t d = Verified a -> true_of_rules f R (Rule_table t) d a.
Proof.
  intros F follow. unfold check_table, before_rows.
  destruct (misuse_of_scope e t); [discriminate|]. destruct (each _ _); [discriminate|].
  destruct (condition_rows _ _ _) eqn:good; [discriminate|]. apply (condition_rows_good _ _ _ _ F) in good.
  revert good. generalize (row_finder lent e t). intros rows_of good. destruct (each _ _); [discriminate|].
  destruct (condition_scope _ _ _ _) eqn:scoped; [discriminate|].
  destruct (condition_settled _ _ _) eqn:settled; [discriminate|]. cbn [option_map].
  destruct (check_rows _ _ _ _) as [why|] eqn:G;
    [apply (check_rows_grounded R F good follow) in G | discriminate].
  unfold meet_demands. destruct (each (regions d) _) eqn:demanded; [discriminate|].
  destruct (each (tokens d) _) eqn:placed; [discriminate|].
  destruct (answer_for _ _ _ _) eqn:A; intros [= ->].
  split; [apply good | exact (grounded_true R F good follow _ _ G) | ..].
  - exact (scope_rows R F good _ scoped).
  - intros whole. exact (scope_covered R F good follow _ _ G whole scoped settled).
  - apply Forall_forall. intros r I.
    exact (demand_covered R F good follow _ _ _ G (proj1 (each_spec _ _) demanded r I)).
  - refine (answer_for_sound R F good follow _ _ _ _ G _ A). apply Forall_forall.
    intros u I. exact (need_settled_row_sound _ _ (proj1 (each_spec _ _) placed u I)).
  - intros m kind. destruct why; [destruct G; congruence|]. destruct G as (? & _ & _ & _ & C).
    now rewrite kind in C.
Qed.
