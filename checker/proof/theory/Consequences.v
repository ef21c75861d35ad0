(* The obligations of Claims.v imply the claims of Rules.v. *)
From Coq Require Import ZArith Bool List Lia ZifyBool Classical_Prop.
From Nimcert Require Import Meaning Play Gamma Rules Claims.
Local Open Scope Z_scope.

Section Consequences.
  Context {T : Type} (S : setting T).
  Local Notation R := (its_rules S).
  Local Notation G := (game_of R).
  Local Notation marked := (marks R (its_play S)).
  Local Notation value := (its_value S).
  Local Notation inside u := (is_position R u = true).
  Local Notation step u v := (@move G u v).

  Lemma counted_is_natural u : obligation_counter_natural S -> inside u -> is_counted S u ->
    is_natural (its_counter S) u = true.
  Proof. intros H U. destruct (at_position S H u U); tauto. Qed.

  (* The positions that the claim of the basis makes P are the P-positions. *)
  Definition knows_P := everywhere R (fun u => loses marked u <-> p S u).

  (** * Values, by the conditions A, B and C *)

  Section Values.
    Hypotheses (Basis : its_basis S = Values)
      (Excluded : obligation_A_excluded S) (Least : obligation_A_least S)
      (Mex : obligation_C_mex_exists S) (C : obligation_C S)
      (Natural : obligation_counter_natural S) (B : obligation_B_counter S).

    (* What is no position has no move, and so the value 0. *)
    Definition labelling (u : G) :=
      if is_position R u then if its_infinite S u then None else Some (Z.to_nat (value u)) else Some O.

    Lemma labelled_iff u k : inside u -> labelling u = Some k <-> has S u (Z.of_nat k).
    Proof.
      intros U. generalize (at_position S Excluded u U). unfold labelling, has. rewrite U.
      destruct (its_infinite S u); [easy|]. intros [|[N _]]; [easy|].
      split; [intros [= <-]; split; [easy | lia] | intros [_ E]; f_equal; lia].
    Qed.

    Lemma unlabelled_iff u : labelling u = None <-> inside u /\ its_infinite S u = true.
    Proof. unfold labelling. now destruct (is_position R u), (its_infinite S u). Qed.

    Lemma reaches_iff u k : inside u -> Gamma.reaches labelling u k <-> Claims.reaches S u (Z.of_nat k).
    Proof.
      intros U. unfold Claims.reaches. rewrite some_option_iff by easy.
      split; intros (v & M & E); exists v; (split; [exact M|]); now apply (labelled_iff v k (step_inside S M)).
    Qed.

    Lemma mex_iff u k : inside u ->
      mex labelling u k <-> ~ Claims.reaches S u (Z.of_nat k) /\ ~ gap_below S u (Z.of_nat k).
    Proof.
      intros U. unfold mex. rewrite reaches_iff by easy. apply and_iff_compat_l. split.
      - intros H (j & J & L & N). apply N. rewrite <- (Z2Nat.id j) by lia. apply reaches_iff, H; [easy|lia].
      - intros H j L. apply reaches_iff, NNPP; [easy|]. intros N. apply H. exists (Z.of_nat j).
        repeat split; trivial; lia.
    Qed.

    Lemma meets_A u k : labelling u = Some k -> mex labelling u k.
    Proof.
      destruct (is_position R u) eqn:U.
      - intros [F E%Z.eqb_eq]%labelled_iff; [|easy]. apply mex_iff; [easy|]. rewrite <- E.
        generalize (at_position S Excluded u U) (at_position S Least u U). tauto.
      - unfold labelling at 1. rewrite U. intros [= <-].
        split; [intros (v & [M _] & _); congruence | lia].
    Qed.

    Lemma meets_B u k v : labelling u = Some k -> step u v -> Gamma.exceeds labelling v k ->
      exists w, step v w /\ labelling w = Some k /\ below (its_counter S) w u.
    Proof.
      intros L M X. pose proof (proj1 M) as U. pose proof (step_inside S M) as V.
      apply labelled_iff in L as [F E%Z.eqb_eq]; [|easy].
      assert (Greater : Claims.exceeds S v (value u)).
      { unfold Gamma.exceeds, labelling, Claims.exceeds in *. rewrite V in X.
        destruct (its_infinite S v); [now left | right; lia]. }
      destruct (at_position S B u U) as [|H]; [easy|]. apply NNPP. intros N.
      apply H, (some_option_by S M). split; trivial.
      intros (w & M' & W & Earlier)%some_option_iff; [|easy]. pose proof (step_inside S M') as I.
      apply N. exists w. split; trivial. split; [apply labelled_iff; congruence | split; trivial].
      apply counted_is_natural; trivial. unfold is_counted. rewrite Basis. apply W.
    Qed.

    Lemma meets_C u : labelling u = None -> exists m v,
      mex labelling u m /\ step u v /\ labelling v = None /\ ~ Gamma.reaches labelling v m.
    Proof.
      intros [U I]%unlabelled_iff. destruct (at_position S Mex u U) as [|(j & J & N)]; [easy|].
      destruct (least_missing (Gamma.reaches labelling u) (Z.to_nat j)) as [m IsMex].
      { rewrite reaches_iff, Z2Nat.id; trivial; lia. }
      destruct (proj1 (mex_iff u m U) IsMex) as [Missed Gap].
      destruct (at_position S C u U) as [|H]; [easy|]. apply NNPP. intros None_escapes.
      apply H. exists (Z.of_nat m). repeat split; trivial; [lia|].
      intros (v & M & Infinite & Escapes)%some_option_iff; [|easy]. pose proof (step_inside S M) as V.
      apply None_escapes. exists m, v. rewrite unlabelled_iff, reaches_iff; auto.
    Qed.

    Lemma meets_conditions : gamma_conditions labelling (below (its_counter S)) (fun u => u).
    Proof. split; [apply below_founded | exact meets_A | exact meets_B | exact meets_C]. Qed.

    Theorem values_hold : values_are R (its_infinite S) value.
    Proof.
      intros u U. generalize (gamma_sound meets_conditions u) (at_position S Excluded u U).
      unfold value_of, labelling at 1. rewrite U. destruct (its_infinite S u); [eauto|].
      intros H [|[N _]]; [easy|]. split; [lia | exact H].
    Qed.

    Theorem P_by_values : its_play S = Normal -> knows_P.
    Proof.
      intros Play u U. unfold p. rewrite Play, Basis. simpl.
      rewrite (loses_iff _ _ _ meets_conditions). now apply labelled_iff.
    Qed.
  End Values.

  (** * Outcomes *)

  Hypothesis Defined : well_defined R.

  Lemma is_won_iff u : inside u -> is_won S u <-> won marked u.
  Proof.
    intros U. destruct Defined as (_ & _ & D). destruct (D u U) as (_ & _ & _ & Marks).
    unfold is_won, won. destruct (its_play S); simpl; unfold normal, misere;
      rewrite ?is_terminal_iff by easy; tauto.
  Qed.

  Section Replies.
    Hypotheses (Basis : its_basis S = Outcomes) (Stable : obligation_P_stable S)
      (Others : obligation_not_P S) (Natural : obligation_counter_natural S)
      (Reply : obligation_P_counter S).

    Lemma claimed_loses u : inside u -> p S u -> loses marked u.
    Proof.
      induction u as [u IH] using (well_founded_ind (below_founded (its_counter S))). intros U P.
      apply loses_all.
      - rewrite <- is_won_iff by easy. generalize (at_position S Stable u U). unfold n. tauto.
      - intros v M. pose proof (step_inside S M) as V. destruct (at_position S Reply u U) as [|H]; [easy|].
        destruct (every_option S H M) as [Won | (w & M' & W & Earlier)%some_option_iff]; trivial.
        + now apply wins_now, is_won_iff.
        + pose proof (step_inside S M') as I. apply wins_by with w; trivial. apply IH; trivial.
          split; trivial. apply counted_is_natural; trivial. unfold is_counted. now rewrite Basis.
    Qed.

    Lemma outcome_is_claimed :
      (forall u, wins marked u -> inside u -> n S u) /\ (forall u, loses marked u -> inside u -> p S u).
    Proof.
      apply (Play.play_ind G marked).
      - intros u Won U. left. now apply is_won_iff.
      - intros u v M _ IH U. right. exact (some_option_by S M (IH (step_inside S M))).
      - intros u NotWon _ IH U.
        destruct (at_position S Others u U) as [|[[Won | Option] | Option]]; trivial.
        + now apply is_won_iff in Won.
        + apply some_option_iff in Option as (v & M & P); trivial. pose proof (step_inside S M) as V.
          generalize (at_position S Stable v V) (IH v M V). tauto.
        + apply some_option_iff in Option as (v & M & N); trivial. destruct (N (IH v M (step_inside S M))).
    Qed.

    Theorem P_by_replies : knows_P.
    Proof. intros u U. split; [intros L; now apply outcome_is_claimed | now apply claimed_loses]. Qed.
  End Replies.

  Theorem P_holds : knows_P -> obligation_P_value S -> P_iff R (its_play S) (its_P S).
  Proof. intros K V u U. generalize (K u U) (at_position S V u U). tauto. Qed.

  Theorem D_holds : knows_P -> obligation_D S -> D_iff R (its_play S) (its_D S).
  Proof.
    intros K D u U. assert (W : wins marked u <-> n S u).
    { unfold n. rewrite is_won_iff, some_option_iff by easy. split.
      - destruct 1 as [|u v M L]; [now left | right]. exists v. now rewrite <- (K v (step_inside S M)).
      - intros [|(v & M & P)]; [now apply wins_now|]. apply (wins_by marked u v M), K, P. apply M. }
    generalize (K u U) (at_position S D u U). unfold draws. tauto.
  Qed.

  (** * Draws, without a claim about P *)

  Lemma at_once_wins u : inside u -> wins_at_once S u -> wins marked u.
  Proof.
    intros U [Won | (v & M & Terminal & Lost)%some_option_iff]; trivial; [now apply wins_now, is_won_iff|].
    pose proof (step_inside S M) as V. apply wins_by with v; trivial.
    apply loses_all; [now rewrite <- is_won_iff|]. intros w M'. now apply is_terminal_iff in M'.
  Qed.

  Section Draws.
    Hypotheses (Basis : its_basis S = Draws) (Holds : obligation_D_holds S)
      (Natural : obligation_counter_natural S) (Others : obligation_not_D_counter S).

    Lemma decided_is_not_claimed :
      (forall u, wins marked u -> inside u -> its_D S u <> true) /\
      (forall u, loses marked u -> inside u -> its_D S u <> true).
    Proof.
      apply (Play.play_ind G marked).
      - intros u [Terminal _] U D.
        destruct (at_position S Holds u U) as [|[(v & M & _)%some_option_iff _]]; trivial; [easy|].
        exact (Terminal v M).
      - intros u v M L IH U D. destruct (at_position S Holds u U) as [|[_ H]]; [easy|].
        pose proof (step_inside S M) as V. destruct (every_option S H M) as [|W]; [now apply IH|].
        exact (wins_loses_exclusive _ _ (at_once_wins v V W) L).
      - intros u _ _ IH U D.
        destruct (at_position S Holds u U) as [|[(v & M & V)%some_option_iff _]]; trivial; [easy|].
        exact (IH v M (step_inside S M) V).
    Qed.

    Lemma unclaimed_is_decided u : inside u -> its_D S u <> true -> wins marked u \/ loses marked u.
    Proof.
      induction u as [u IH] using (well_founded_ind (below_founded (its_counter S))). intros U N.
      destruct (classic (wins marked u)) as [|NoWin]; [now left | right].
      destruct (at_position S Others u U) as [|[W%at_once_wins | H]]; try easy.
      apply loses_all; [eauto using wins_now|]. intros v M. pose proof (step_inside S M) as V.
      destruct (every_option S H M) as [|[N' Earlier]]; [now apply at_once_wins|].
      destruct (IH v) as [|L]; trivial; [|destruct NoWin; exact (wins_by marked u v M L)].
      split; trivial. apply counted_is_natural; trivial. unfold is_counted. now rewrite Basis.
    Qed.

    Theorem D_alone_holds : D_iff R (its_play S) (its_D S).
    Proof.
      intros u U. destruct decided_is_not_claimed as [W L].
      generalize (W u) (L u) (unclaimed_is_decided u U) (classic (its_D S u = true)).
      unfold draws. tauto.
    Qed.
  End Draws.
End Consequences.
