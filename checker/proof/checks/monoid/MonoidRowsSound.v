(* From the check of the rows to the quotient. *)
From Coq Require Import Bool Lia List Wf_nat Uint63 ZifyUint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Monoids Ints Loops IntSets Pairs
  PairsSound MonoidLaws MonoidLawsSound MonoidPlay Cycles MonoidRows Described DisjunctiveSound
  SimultaneousSound.
Import ListNotations.

Lemma check_pairs_commutative lent m pairs :
  well_formed m -> check_pairs lent m pairs = None -> commutative_table m.
Proof. intros W [? [? _]%required]%required. now apply commutative_sound. Qed.

Theorem check_pairs_sound lent {T} (R : ruleset T) m parts phi pairs :
  well_formed m -> check_pairs lent m pairs = None -> described R m parts phi pairs ->
  lawful m /\ is_quotient R m parts phi.
Proof.
  intros W checked D. pose proof (check_pairs_commutative _ _ _ W checked) as C. revert checked.
  intros [_ [_ [generated [associative rest]%required]%required]%required]%required.
  apply passed in rest as [Terminal [minimal play]%required].
  assert (L : lawful m).
  { apply (associative_sound m _ C) with (2 := generated) (3 := associative).
    intros g (u & U & <-)%(generators_in _ _ _ _ _ D). exact (part_element _ _ _ _ D u U). }
  assert (meets_P R m parts phi /\ meets_N R m parts phi) as [P N].
  { pose proof (small_order m W) as small. unfold is_disjunctive in play.
    destruct (monoid_sum m) eqn:sum; apply passed in play as [P N];
      [split; [eapply P_disjunctive_sound | eapply N_disjunctive_sound]; eassumption
      |split; [eapply P_simultaneous_sound | eapply N_simultaneous_sound]; eassumption || congruence..]. }
  exact (conj L (quotient_by_conditions _ _ _ _ D L (terminal_sound _ _ _ _ _ D L Terminal) P N
                   (generated_sound _ _ _ _ _ D C generated) (minimal_sound _ minimal))).
Qed.

Lemma parts_of_in options_of i j : In j (parts_of options_of i) <-> exists o, In o (options_of i) /\ In j o.
Proof.
  unfold parts_of. rewrite <- fold_left_rev_right. setoid_rewrite (in_rev (options_of i)).
  rewrite <- in_concat.
  induction (rev (options_of i)) as [|o l IH]; cbn; [easy|].
  now rewrite rev_append_rev, !in_app_iff, <- in_rev, IH.
Qed.

Lemma Phi_same {A B} m (f : A -> int) (g : B -> int) a b : map f a = map g b -> Phi m f a = Phi m g b.
Proof. unfold Phi. now intros ->. Qed.

Lemma monoid_answer_sound {T} (R : ruleset T) m parts phi tokens rows :
  is_quotient R m parts phi -> Forall parts tokens -> map phi tokens = map (element m) rows ->
  true_answer R (monoid_sum m) (monoid_play m) tokens (monoid_answer m rows).
Proof.
  intros Q all E. unfold monoid_answer. rewrite <- (Phi_same m _ _ _ _ E).
  destruct rows, tokens; try discriminate; [reflexivity | now apply (gives_outcomes _ _ _ _ Q)].
Qed.

Section Rows.
  Context (lent : aids) (m : monoid) (count : int) (options_of : int -> list (list int)).
  Hypothesis checked : check_monoid_rows lent m count options_of = None.
  Local Notation pairs := (distinct_pairs count (pair_of_row m options_of)).

  Lemma rows_checked :
    well_formed m /\ (forall i, below count i -> is_element m (element m i)) /\
    check_pairs lent m pairs = None.
  Proof. apply passed in checked as [[]%misuse_of_monoid_sound [_ []%passed]%passed]. auto. Qed.

  Lemma rows_closed i o : below count i -> In o (options_of i) ->
    (forall j, In j o -> below count j) /\ (monoid_sum m = Conjunctive -> o <> []).
  Proof.
    apply passed in checked as [_ [closed _]%passed]. intros I%(scan_sound _ _ closed) O.
    apply (proj1 (each_spec _ _) I), required in O as [all full]. split.
    - intros j J. apply below_ltb. exact (proj1 (forallb_forall _ _) all j J).
    - intros C ->. now destruct (is_conjunctive_spec m).
  Qed.

  (* The position u has the row (row u). The other positions have no row. *)
  Context {T : Type} (R : ruleset T) (parts : T -> Prop) (row : T -> int).
  Hypothesis has_rows : forall u, parts u <-> below count (row u).
  Hypothesis all_named : forall i, below count i -> exists u, row u = i.
  Hypothesis shown : forall u, parts u ->
    forall js, In js (options_of (row u)) <-> exists o, option_of R u o /\ js = map row o.

  Let phi u := element m (row u).

  Lemma option_rows u o : parts u -> option_of R u o -> In (map row o) (options_of (row u)).
  Proof. intros U O. apply (shown u U). eauto. Qed.

  Lemma rows_playable : playable R m parts phi.
  Proof.
    assert (closed : forall u o, parts u -> option_of R u o -> is_sum m parts o).
    { intros u o U O. destruct (rows_closed _ _ (proj1 (has_rows u) U) (option_rows u o U O)) as [all full].
      split; [apply Forall_forall; intros v V; apply has_rows, all, in_map, V | now intros ?%full ->]. }
    split; [intros u U%has_rows; now apply rows_checked | exact closed|].
    apply passed in checked as [_ [_ [[rank falls]%acyclic_sound _]%passed]%passed].
    intros u. induction u as [u IH] using (induction_ltof1 _ (fun u => rank (row u))). intros U.
    constructor. intros v (o & O & V). apply IH.
    - apply falls; [now apply has_rows|]. apply parts_of_in. exists (map row o).
      auto using option_rows, in_map.
    - exact (proj1 (Forall_forall _ _) (proj1 (closed u o U O)) v V).
  Qed.

  Theorem rows_described : described R m parts phi pairs.
  Proof.
    destruct (distinct_pairs_spec count (pair_of_row m options_of)) as [genuine all]. split.
    - exact rows_playable.
    - intros u U. destruct (all _ (proj1 (has_rows u) U)) as (g & I & X & E). exists g.
      split; [exact I|]. split; [now rewrite <- X|]. intros e. rewrite <- E. cbn [pair_of_row onward].
      assert (same : forall o, Phi m (element m) (map row o) = Phi m phi o)
        by (intros; apply Phi_same, map_map).
      rewrite images_in. split; [intros (js & <- & (o & ? & ->)%(shown u U)); eauto|].
      intros (o & O & <-). eauto using option_rows.
    - intros g (i & I & ->)%genuine. destruct (all_named i I) as [u <-]. exists u.
      split; [now apply has_rows | reflexivity].
  Qed.

  Theorem rows_quotient : lawful m /\ is_quotient R m parts phi.
  Proof. destruct rows_checked as (W & _ & C). exact (check_pairs_sound _ _ _ _ _ _ W C rows_described). Qed.
End Rows.
