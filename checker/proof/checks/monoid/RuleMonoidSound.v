(* The kind `monoid` for a rule file or a native game. *)
From Coq Require Import Bool Lia String List Permutation ZArith Uint63 ZifyUint63.
From Nimcert Require Import Compounds Syntax Language Certificates Statement Engine Monoids Ints Loops Arrays
  ReachSound Regions RegionsSound RowOptions RowOptionsSound MonoidRows MonoidRowsSound AllHeaps AllHeapsSound
  WayDownSound RuleMonoid.
Import ListNotations.

Section Monoid.
  Context (lent : aids) (f : rule_file) (e : engine) (R : ruleset tuple) (t : rule_table) (m : monoid).
  Hypotheses (F : faithful f e) (follow : follows f R (rests_on (Rule_table t))).
  Hypothesis claimed : table_claimed t = Monoid m.
  Context (rows_of : finder) (good : good_rows f e t rows_of).
  Local Notation count := (table_rows t).
  Local Notation moves := (cached lent count (row_options e t rows_of)).
  Local Notation row := (row_of t rows_of).
  Local Notation parts := (has_row count (table_row t)).
  Hypothesis no_mishap : mishap_at_rows t moves = None.
  Hypothesis periodic : condition_periodic (rules_body (engine_file e)) t m = None.
  Hypothesis checked : check_monoid_rows lent m count (options_of_row moves) = None.

  Let plain : written_out e t = false.
  Proof. unfold written_out. now rewrite claimed. Qed.

  Let row_at i := row_of_row good i plain.
  Let named i := row_is_single _ _ _ _ good i plain.

  (** * The rows *)

  Lemma parts_are u : parts u <-> exists i, below count i /\ u = position_of t i.
  Proof.
    split; intros (i & I & U); exists i; (split; [exact I|]); revert U; rewrite (named i I); cbn [In];
      intuition.
  Qed.

  Lemma has_rows u : parts u <-> below count (row u).
  Proof.
    rewrite parts_are. split; [intros (i & I & ->); rewrite (row_at i I); exact I|].
    intros I. exists (row u). rewrite (row_of_position good u I). auto.
  Qed.

  Lemma all_named i : below count i -> exists u, row u = i.
  Proof. intros I. exact (ex_intro _ _ (row_at i I)). Qed.

  Lemma shown u : parts u ->
    forall js, In js (options_of_row moves (row u)) <-> exists o, option_of R u o /\ js = map row o.
  Proof.
    intros I%has_rows. generalize (scan_sound _ _ no_mishap _ I). unfold options_of_row. rewrite !cached_spec.
    destruct (row_options _ _ _ _) as [[options mark]|] eqn:E; [intros _ | discriminate].
    apply (row_options_sound good R _ _ _ F follow plain I) in E as [E _].
    rewrite (row_of_position good u I) in E. exact E.
  Qed.

  Let phi u := element m (row u).
  Let D := rows_described _ _ _ _ checked R parts row has_rows all_named shown.
  Let Q := proj2 (rows_quotient _ _ _ _ checked R parts row has_rows all_named shown).

  Lemma option_has_rows u o : parts u -> option_of R u o -> Forall parts o.
  Proof.
    intros U O. exact (proj1 (option_parts _ _ _ _ (Described.described_playable _ _ _ _ _ D) u o U O)).
  Qed.

  Lemma play_keeps_rows u v : parts u -> leads_to R u v -> parts v.
  Proof.
    intros U. induction 1 as [|v o w _ V O W]; [exact U|].
    exact (proj1 (Forall_forall _ _) (option_has_rows v o V O) w W).
  Qed.

  (** * The period line *)

  Lemma native_game p n0 : period_line m = Some (p, n0) ->
    exists game, rules_body (engine_file e) = Heaps game /\ periodic_rows game t m p n0 /\ plays game R.
  Proof.
    intros line. destruct (condition_periodic_sound _ _ _ _ _ line periodic) as (game & native & rows).
    exists game. do 2 (split; [assumption|]). intros n o. rewrite <- in_map_iff.
    rewrite (file_is _ _ F) in native. destruct (native_said _ _ F game n native) as (_ & O%only_says & _).
    refine (proj1 (follow _ _) _ O o). right. exists m. split; [exact claimed | congruence].
  Qed.

  Lemma all_heaps p n0 : period_line m = Some (p, n0) -> is_quotient R m is_heap (heap_element t m p).
  Proof.
    intros (game & _ & rows & native)%native_game. destruct (rows_checked _ _ _ _ checked) as (W & _ & pairs).
    refine (proj2 (check_pairs_sound _ _ _ _ _ _ W pairs _)).
    pose proof (check_pairs_commutative _ _ _ W pairs) as C.
    apply (heaps_described game t m p n0 rows R native C _ _ _ D parts_are).
    intros i I. now rewrite (row_at i I).
  Qed.

  Lemma tokens_sound tokens : forallb (fun u => row_of_token t m rows_of u <? count)%uint63 tokens = true ->
    true_answer R (monoid_sum m) (monoid_play m) tokens
                (monoid_answer m (map (row_of_token t m rows_of) tokens)).
  Proof.
    rewrite forallb_forall, <- Forall_forall. unfold row_of_token.
    destruct (period_line m) as [[p n0]|] eqn:line; intros all.
    - apply (monoid_answer_sound _ _ _ _ _ _ (all_heaps _ _ line)); [|now rewrite map_map].
      destruct (native_game _ _ line) as (game & _ & rows & _). revert all. apply Forall_impl.
      intros u U%below_ltb. exact (proj2 (heap_has_row _ _ _ _ _ rows u) U).
    - apply (monoid_answer_sound _ _ _ _ _ _ Q); [|now rewrite map_map].
      revert all. apply Forall_impl. intros u U%below_ltb. exact (proj2 (has_rows u) U).
  Qed.

  (** * Regions *)

  Let comes_from r u := exists l v, within f R r l /\ In v l /\ leads_to R v u.

  Let seed_comes r u : within f R r [u] -> comes_from r u.
  Proof. exists [u], u. cbn [In]. auto using leads_here. Qed.

  Lemma rows_in_sound name r starts : rows_in e t rows_of name r = inl starts ->
    (forall u, seed f R r u -> parts u) /\ forall i, In i starts -> comes_from r (position_of t i).
  Proof.
    intros V%(fold_region_visits f e R F).
    apply (visits_invariant _ (fun seen rows => (forall u, In u seen -> parts u) /\
                                                forall i, In i rows -> comes_from r (position_of t i)))
      in V as (seen & [all from] & X); [split; [intros u ?%X|]; auto | split; intros ? []|].
    intros u seen rows ? S%seed_within [all from]. cbv zeta. destruct (_ <? _)%uint63 eqn:I; intros [= <-].
    apply below_ltb in I. split; intros ? [<-|]; auto; [exact (proj2 (has_rows u) I)|].
    rewrite (row_of_position good u I). auto.
  Qed.

  Lemma first_rows_sound name r starts : first_rows e t m rows_of name r = inl starts ->
    forall i, In i starts -> below count i -> comes_from r (position_of t i).
  Proof.
    intros E i. revert E. unfold first_rows.
    assert (usual : rows_in e t rows_of name r = inl starts -> In i starts -> below count i ->
                    comes_from r (position_of t i)) by (intros [_ ?]%rows_in_sound; auto).
    destruct (period_line m) as [[p n0]|] eqn:line; [|exact usual].
    destruct (native_game _ _ line) as (game & native & [proper other P heaps enough _] & plays).
    rewrite native.
    destruct r as [[|[|n| |] [|]]|[|[|n| |] [|]]| |]; try exact usual; rewrite binary_spec;
      (destruct (Z.leb_spec (to_Z count) n) as [beyond|]; [|exact usual]); intros E S I; rewrite (heaps i I).
    - exists [at_heap n], (at_heap n). split; [constructor|]. split; [now left|].
      apply (rows_entered_sound game R plays count n proper other) with starts; trivial. clear - enough P.
      lia.
    - apply seed_comes. exists (at_heap (to_Z i)). split; [reflexivity|]. split.
      + repeat constructor. exists n, (to_Z i). repeat split; clear - I beyond; ints.
      + rewrite <- (heaps i I). apply (rows_are_positions _ _ _ _ good), parts_are. eauto.
  Qed.

  Lemma reached_sound name r : condition_reached e t m rows_of moves name r = None -> reaches_rows f R t r.
  Proof.
    unfold condition_reached. destruct (first_rows _ _ _ _ _ _) as [starts|] eqn:E; [|discriminate].
    intros all u (i & [I%reach_spec _]%(scan_sound _ _ all)%required & ->)%parts_are. clear all.
    induction I as [i S I|i j I%reachable_below (l & v & W & V & path) J B];
      [exact (first_rows_sound _ _ _ E i S I)|].
    exists l, v. do 2 (split; [assumption|]). apply parts_of_in in J as (js & O & J).
    rewrite <- (row_at i I) in O.
    apply shown in O as (o & O & ->); [|apply parts_are; eauto]. apply in_map_iff in J as (w & <- & ?).
    rewrite (row_of_position good w B). now apply leads_on with (position_of t i) o.
  Qed.

  Lemma covered name r : condition_reached e t m rows_of moves name r = None -> covers f R (settles t) r.
  Proof.
    unfold condition_reached, first_rows, covers, settles. rewrite claimed.
    destruct (period_line m); [intros _ l _; apply Forall_forall; right; discriminate|].
    destruct (rows_in _ _ _ _ _) eqn:E; [|discriminate]. apply rows_in_sound in E as [seeds _].
    intros _ sum W%(covered_from_seeds f R _ _ option_has_rows seeds). revert W. apply Forall_impl.
    intros u (i & I & ->)%parts_are.
    left. exists i. rewrite (named i I). auto.
  Qed.

  Lemma rule_monoid_true d : conditions_of_form e t m rows_of = None ->
    condition_reached e t m rows_of moves "reached" (scope t) = None ->
    (forall r, In r (regions d) -> condition_reached e t m rows_of moves (demand_name r) r = None) ->
    forallb (fun u => row_of_token t m rows_of u <? count)%uint63 (tokens d) = true ->
    true_rule_table f R t d (monoid_answer m (map (row_of_token t m rows_of) (tokens d))).
  Proof.
    intros [scoped _]%passed reached demanded known. split; rewrite ?claimed.
    - exact (rows_are_positions _ _ _ _ good).
    - exists phi. split; [|exact Q]. intros i I. unfold phi. rewrite (named i I). cbn [map].
      now rewrite (row_at i I).
    - exact (scope_rows R F good _ scoped).
    - intros _. exact (covered _ _ reached).
    - apply Forall_forall. intros r X%demanded. exact (covered _ _ X).
    - exact (tokens_sound _ known).
    - intros ? [= <-]. split; [exact play_keeps_rows|]. split.
      + apply Forall_forall.
        intros r [<-|X%demanded]; [exact (reached_sound _ _ reached) | exact (reached_sound _ _ X)].
      + intros p n0 line. destruct (native_game _ _ line) as (game & _ & rows & _).
        exists (heap_element t m p).
        split; [|exact (conj (heap_elements_repeat _ _ _ _ _ rows) (all_heaps _ _ line))].
        intros i I. unfold one_heap. rewrite number_Z, (named i I), (rows_are_heaps _ _ _ _ _ rows i I).
        exact (conj eq_refl (heap_element_of_row t m p i I)).
  Qed.
End Monoid.

Theorem check_rule_monoid_sound lent f e R t m d a :
  faithful f e -> follows f R (rests_on (Rule_table t)) -> table_claimed t = Monoid m ->
  check_rule_monoid lent e t m d = Verified a -> true_of_rules f R (Rule_table t) d a.
Proof.
  intros F follow claimed. unfold check_rule_monoid.
  destruct (if negb (is_family (scope t)) then _ else _) eqn:E; intros [= <-].
  apply required in E as [_ [_ [good%(condition_rows_good _ _ _ _ F) E]%passed]%passed].
  apply passed in E as [_ [form [no_mishap [checked [reached E]%passed]%passed]%passed]%passed].
  apply required in E as [_ [demanded [known _]%required]%passed].
  destruct (conditions_of_form _ _ _ _) eqn:E; [discriminate|].
  destruct (passed _ _ E) as [_ [_ periodic]%required].
  exact (rule_monoid_true lent f e R t m F follow claimed _ good no_mishap periodic checked d E reached
                          (proj1 (each_spec _ _) demanded) known).
Qed.
