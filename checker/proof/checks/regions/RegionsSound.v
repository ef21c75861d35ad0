(* A fold over a region that succeeds is a fold over a list of exactly the region's positions. What holds
   of these, and is kept by play, holds in the whole region. *)
From Coq Require Import Lia List ZArith Uint63.
From Nimcert Require Import Compounds Syntax Language Certificates Statement Engine LanguageFacts Parts Loops
  PrefixesSound Regions.
Import ListNotations.
Local Open Scope Z_scope.

(** * Positions *)

Lemma condition_position_sound f e (F : faithful f e) condition row u :
  condition_position e condition row u = None -> is_position f u.
Proof.
  unfold condition_position. destruct (engine_test e u) as [[|]|] eqn:T; try discriminate.
  intros _. now apply (test_said _ _ F _ _ T).
Qed.

Lemma member_is_position f items vars u : says f (ask_member items vars) (Some u) -> is_position f u.
Proof.
  intros [_ [depth E]]. split; [easy|]. exists depth. unfold answer_within, ask_member, member_at, ask_test in *.
  destruct (settle _ _ _ _ _); [|easy]. destruct (tuple_of _ _ _ _ _) as [v|]; [|easy].
  destruct (tested _ _ _ v) as [[|]|] eqn:T; try easy. now injection E as <-.
Qed.

Lemma within_is_position f R r l : (forall u, r <> From u) -> within f R r l -> Forall (is_position f) l.
Proof.
  destruct r as [u|corner|c|from items]; [now intros []%(fun N => N u) | | |]; intros _.
  - intros (u & -> & _ & ?). auto.
  - intros (u & members & -> & [_ [depth E]] & I). repeat constructor; [easy|].
    unfold answer_within, ask_members, members_of in E. destruct (settle _ _ _ _ _) eqn:S; [|easy].
    apply (in_map Ok) in I. rewrite <- (all_ok_map _ _ E) in I. apply at_choices_in in I as [vars M].
    apply (member_is_position f (family_items c) vars). split; [easy|].
    exists depth. unfold answer_within. now rewrite S.
  - intros (u & a & n & -> & _ & _ & ?%member_is_position). auto.
Qed.

(** * Folds *)

Section Visits.
  Context {A S : Type} (step : A -> S -> S + refusal).

  (* Steps at exactly the things in P lead from s to s'. *)
  Definition visits (P : A -> Prop) (s s' : S) :=
    exists l, fold_until step l s = inl s' /\ forall x, In x l <-> P x.

  Lemma visits_none (P : A -> Prop) s : (forall x, ~ P x) -> visits P s s.
  Proof. exists []. firstorder. Qed.

  Lemma visits_one (P : A -> Prop) x s s' : step x s = inl s' -> (forall y, P y <-> y = x) -> visits P s s'.
  Proof. intros E X. exists [x]. cbn. rewrite E. split; [easy|]. intros y. rewrite X. intuition. Qed.

  Lemma visits_both (P Q U : A -> Prop) s s1 s2 :
    visits P s s1 -> visits Q s1 s2 -> (forall x, P x \/ Q x <-> U x) -> visits U s s2.
  Proof.
    intros (l & L & X) (m & M & Y) E. exists (l ++ m). rewrite fold_until_app, L. split; [easy|].
    intros x. now rewrite in_app_iff, X, Y.
  Qed.

  Lemma visits_same (P Q : A -> Prop) s s' : visits P s s' -> (forall x, P x <-> Q x) -> visits Q s s'.
  Proof. intros (l & L & X) E. exists l. split; [easy|]. intros x. now rewrite X. Qed.

  (* I holds of the things visited so far, the last first, and of the state. *)
  Lemma visits_invariant (I : list A -> S -> Prop) P s s' : visits P s s' -> I [] s ->
    (forall x seen s1 s2, P x -> I seen s1 -> step x s1 = inl s2 -> I (x :: seen) s2) ->
    exists seen, I seen s' /\ forall x, In x seen <-> P x.
  Proof.
    intros (l & L & X) base next. exists (rev l). split; [|intros x; now rewrite <- in_rev].
    assert (all : forall x, In x l -> P x) by apply X. clear X. revert s' L.
    induction l as [|x l IH] using rev_ind; intros s'; [now intros [= <-]|].
    rewrite fold_until_app, rev_unit. destruct (fold_until step l s) as [s1|]; [cbn | easy].
    destruct (step x s1) eqn:E; intros [= <-]. apply (next _ _ s1); auto with datatypes.
  Qed.

  Lemma fold_from_visits {W} (state : W -> S) (inner : Z -> W -> W + refusal) (P : Z -> A -> Prop) :
    (forall z w w', inner z w = inl w' -> visits (P z) (state w) (state w')) ->
    forall count low w w', fold_from inner count low w = inl w' ->
    visits (fun x => exists z, low <= z < low + Zpos count /\ P z x) (state w) (state w').
  Proof.
    intros one. pose (between a b x := exists z, a <= z < b /\ P z x).
    assert (single : forall z w w', inner z w = inl w' -> visits (between z (z + 1)) (state w) (state w')).
    { intros z w w' V%one. apply (visits_same _ _ _ _ V). intros x.
      split; [exists z; split; [lia | easy] | intros (y & ? & ?); now replace z with y by lia]. }
    assert (join : forall a b c d s s1 s2, visits (between a b) s s1 -> visits (between b c) s1 s2 ->
                                           a <= b <= c /\ c = d -> visits (between a d) s s2).
    { intros a b c d s s1 s2 V1 V2 L. apply (visits_both _ _ _ _ _ _ V1 V2). intros x. split.
      - intros [(z & ? & ?)|(z & ? & ?)]; exists z; (split; [lia | easy]).
      - intros (z & ? & ?). destruct (Z_lt_dec z b); [left | right]; exists z; (split; [lia | easy]). }
    induction count as [half IH|half IH|]; intros low w w'; cbn [fold_from]; [| |apply single].
    - destruct (inner low w) as [w1|] eqn:V1; [|easy]. destruct (fold_from _ _ _ w1) eqn:V2; [|easy]. intros V3.
      eapply join; [eapply join with (d := low + 1 + Zpos half); [apply single, V1 | apply IH, V2 | lia]
                   | apply IH, V3 | lia].
    - destruct (fold_from _ _ _ w) eqn:V1; [|easy]. intros V2. eapply join; [apply IH, V1 | apply IH, V2 | lia].
  Qed.
End Visits.

Section Regions.
  Context (f : rule_file) (e : engine) (R : ruleset tuple) (F : faithful f e).

  (* The positions that are visited. *)
  Definition seed (r : region) (u : tuple) := match r with From v => u = v | _ => within f R r [u] end.

  Lemma seed_within r u : seed r u -> within f R r [u].
  Proof. destruct r; try easy. intros ->. constructor. Qed.

  Lemma within_seed r l : (forall u, r <> From u) -> within f R r l -> exists u, l = [u] /\ seed r u.
  Proof.
    intros other W. destruct r as [v| | |]; [now destruct (other v)|..]; pose proof W as (u & X); exists u;
      [destruct X as [-> _] | destruct X as (? & -> & _) | destruct X as (? & ? & -> & _)]; auto.
  Qed.

  Theorem covered_from_seeds (known : tuple -> Prop) r :
    (forall u o, known u -> option_of R u o -> Forall known o) ->
    (forall u, seed r u -> known u) -> covers f R (Forall known) r.
  Proof.
    intros closed seeds l W. destruct r as [u| | |];
      [|apply within_seed in W as (u & -> & ?); [auto | discriminate]..].
    induction W as [|s s' (a & v & b & o & -> & O & ->)%one_part_split _ IH];
      [repeat constructor; now apply seeds|].
    rewrite !Forall_app. apply Forall_app in IH as [? [V ?]%Forall_cons_iff]. eauto.
  Qed.

  Section Fold.
    Context (rows : int) {S : Type} (step : tuple -> S -> S + refusal).

    Lemma miss_keeps (w w' : int * S) : miss w = inl w' -> snd w' = snd w.
    Proof. destruct w as [left s]. cbn [miss]. destruct (left =? 0)%uint63; now intros [= <-]. Qed.

    Lemma fold_cells_visits corner : forall sides chosen w w',
      sides_of corner = Some sides -> fold_cells e step sides chosen w = inl w' ->
      visits step (fun u => exists v, u = map Num (rev chosen) ++ v /\ in_box corner v /\ is_position f u)
             (snd w) (snd w').
    Proof.
      induction corner as [|c corner IH]; intros sides chosen w w'.
      - intros [= <-]. cbn [fold_cells]. unfold visit_cell. rewrite map_onto_spec, <- map_rev.
        destruct (engine_test e _) as [[|]|] eqn:T; [| |easy]; apply (test_said _ _ F) in T.
        + destruct (step _ _) eqn:E; intros [= <-]. apply (visits_one _ _ _ _ _ E). intros u. split.
          * intros (v & -> & B & _). now inversion B.
          * intros ->. exists []. repeat apply conj; [easy | constructor | now apply T..].
        + intros ->%miss_keeps. apply visits_none. intros u (v & -> & B & P). inversion B; subst.
          now apply T in P.
      - intros E. assert (exists a rest, c = Num a /\ 0 <= a /\ sides_of corner = Some rest /\
                                         sides = Z.to_pos (a + 1) :: rest) as (a & rest & -> & L & E' & ->).
        { cbn [sides_of] in E. destruct c as [|a| |]; try easy. exists a.
          destruct a, (sides_of corner) as [rest|]; try easy; injection E as <-; now exists rest. }
        cbn [fold_cells]. rewrite rev_append_rev, app_nil_r. destruct (_ && _)%bool eqn:no.
        { apply andb_prop in no as [_ no]. intros ->%miss_keeps. apply visits_none.
          intros u (v & -> & _ & P). exact (refutes_sound _ _ _ _ F no P). }
        intros V. eapply visits_same.
        + refine (fold_from_visits step snd _ _ _ _ _ _ _ V). intros z w1 w2. exact (IH _ _ _ _ E').
        + intros u. cbn [rev]. setoid_rewrite map_app. split.
          * intros (z & ? & v & -> & B & P). exists (Num z :: v). rewrite <- app_assoc in *.
            split; [easy|]. split; [|easy]. constructor; [exists a, z; repeat split; lia | easy].
          * intros (v & -> & B & P). inversion B as [|? ? ? v' X]; subst.
            destruct X as (? & z & [= <-] & -> & ?).
            exists z. split; [lia|]. exists v'. now rewrite <- app_assoc.
    Qed.

    Lemma fold_members_visits members : forall s s',
      fold_until (fun x s => match x with Some u => step u s | None => inl s end) members s = inl s' ->
      visits step (fun u => In (Some u) members) s s'.
    Proof.
      induction members as [|[u|] members IH]; intros s s'; cbn [fold_until In].
      - intros [= <-]. now apply visits_none.
      - destruct (step u s) as [s1|] eqn:E; [|easy]. intros V%IH.
        apply (visits_both _ (fun v => v = u) _ _ _ s1) with (2 := V);
          [now apply visits_one with u | intuition congruence].
      - intros V%IH. apply (visits_same _ _ _ _ _ V). intuition congruence.
    Qed.

    Theorem fold_region_visits if_empty r s s' :
      fold_region e rows step if_empty r s = inl s' -> visits step (seed r) s s'.
    Proof.
      destruct r as [u|corner|c|]; cbn [fold_region]; [| | |easy].
      - intros E. now apply visits_one with u.
      - unfold fold_box. destruct (sides_of corner) as [sides|] eqn:E; [|easy].
        destruct (_ <? _)%positive; [easy|]. generalize (most_misses e rows). intros left.
        destruct (fold_cells _ _ _ _ _) eqn:V; intros [= <-].
        apply (visits_same _ _ _ _ _ (fold_cells_visits _ _ _ _ _ E V)). intros u. cbn.
        split; [intros (v & -> & ?); now exists v | intros (v & [= ->] & ?); now exists v].
      - unfold fold_family. destruct (engine_members e c) as [members|] eqn:M; [|easy].
        apply (members_said _ _ F) in M. destruct (existsb _ _); [|easy]. intros V%fold_members_visits.
        apply (visits_same _ _ _ _ _ V). intros u. cbn. split.
        + exists u, members. auto using only_says.
        + now intros (v & l & [= ->] & ->%M & ?).
    Qed.
  End Fold.

  Theorem each_position_sound rows if_empty r test :
    each_position e rows if_empty r test = None -> forall u, seed r u -> test u = None.
  Proof.
    unfold each_position. destruct (fold_region _ _ _ _ _ _) eqn:V; [intros _ | easy].
    apply fold_region_visits in V.
    apply (visits_invariant _ (fun seen _ => forall u, In u seen -> test u = None)) in V as (seen & all & X);
      [intros v ?%X; auto | easy|].
    intros v seen ? ? _ IH. destruct (test v) eqn:E; [easy|]. intros _ ? [<-|]; auto.
  Qed.

  Lemma condition_scope_sound rows r test :
    condition_scope e rows r test = None -> forall u, seed r u -> test u = None.
  Proof.
    unfold condition_scope. destruct (match r with From _ => _ | _ => _ end); [|easy].
    apply each_position_sound.
  Qed.
End Regions.
