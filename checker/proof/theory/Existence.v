(* Every finite game has labellings that meet the conditions, so a true answer always has a
   certificate. That for gamma comes from the step in certs/SPECIFICATION.md. *)
From Coq Require Import Arith Classical_Prop Lia List.
From Nimcert Require Import Meaning Play Outcome Gamma.

Section Finite.
  (* The positions can be told apart, and listed. *)
  Context {G : game} (same : forall u v : G, {u = v} + {u <> v}) (all : list G).
  Hypothesis finite : forall u, In u all.

  Lemma choose_everywhere {A} (default : A) (P : G -> A -> Prop) :
    (forall u, exists x, P u x) -> exists f, forall u, P u (f u).
  Proof.
    intros some. enough (X : forall l, exists f, forall u, In u l -> P u (f u)) by (destruct (X all); eauto).
    induction l as [|v l [f F]]; [now exists (fun _ => default)|]. destruct (some v) as [x X].
    exists (fun u => if same v u then x else f u). intros u I. destruct (same v u) as [<-|], I; auto; easy.
  Qed.

  Lemma bounded (f : G -> nat) : exists n, forall u, f u < n.
  Proof.
    exists (S (list_max (map f all))). intros u. apply le_n_S.
    apply (proj1 (Forall_forall _ _) (proj1 (list_max_le (map f all) _) (le_n _))), in_map, finite.
  Qed.

  (** * gamma *)

  Lemma mex_exists (gamma : G -> option nat) u : exists m, mex gamma u m.
  Proof.
    destruct (bounded (fun v => match gamma v with Some k => k | None => 0 end)) as [n N].
    apply (least_missing (reaches gamma u) n). intros (v & _ & E). specialize (N v). rewrite E in N. lia.
  Qed.

  (* The conditions A and B, where None is a position that has no value yet. *)
  Definition so_far (gamma : G -> option nat) (counter : G -> nat) := forall u k, gamma u = Some k ->
    mex gamma u k /\ forall v, move u v -> exceeds gamma v k ->
                               exists w, move v w /\ gamma w = Some k /\ counter w < counter u.

  Lemma label_one gamma counter u m : so_far gamma counter -> gamma u = None -> mex gamma u m ->
    (forall v, move u v -> gamma v = None -> reaches gamma v m) ->
    exists counter', so_far (fun v => if same u v then Some m else gamma v) counter'.
  Proof.
    intros H new [none smaller] ready. destruct (bounded counter) as [now later].
    exists (fun v => if same u v then now else counter v).
    set (gamma' := fun v => if same u v then Some m else gamma v).
    assert (keeps : forall w k, gamma w = Some k ->
                    gamma' w = Some k /\ (if same u w then now else counter w) = counter w).
    { intros w k E. unfold gamma'. destruct (same u w); [congruence | easy]. }
    assert (grows : forall v k, reaches gamma v k -> reaches gamma' v k)
      by (intros v k (w & ? & []%keeps); now exists w).
    assert (exceeded : forall v k, exceeds gamma' v k -> exceeds gamma v k).
    { unfold exceeds, gamma'. intros v k. destruct (same u v) as [<-|]; [now rewrite new | easy]. }
    intros p k. unfold gamma' at 1. destruct (same u p) as [<-|other]; [intros [= <-] | intros E].
    - split; [split; [|auto]|].
      + intros (v & M & E). unfold gamma' in E. apply none. destruct (same u v) as [<-|]; [auto | now exists v].
      + intros v M X%exceeded. unfold exceeds in X.
        assert (reaches gamma v m) as (w & ? & [? C]%keeps)
          by (destruct (gamma v) as [j|] eqn:V; [now apply (H v j V) | auto]).
        exists w. rewrite C. auto.
    - destruct (H p k E) as [[none' smaller'] B]. split; [split; [|auto]|].
      + intros (v & M & V). unfold gamma' in V. destruct (same u v) as [<-|]; [|apply none'; now exists v].
        injection V as <-. destruct (B u M) as (w & ? & ? & _); [unfold exceeds; now rewrite new|].
        apply none. now exists w.
      + intros v M (w & ? & [? C]%keeps & ?)%exceeded%(B v M). exists w. rewrite C. auto.
  Qed.

  Theorem gamma_exists : exists (gamma : G -> option nat) (counter : G -> nat), gamma_conditions gamma lt counter.
  Proof.
    enough (X : forall waiting gamma counter, so_far gamma counter -> (forall u, gamma u = None -> In u waiting) ->
                exists (gamma : G -> option nat) (counter : G -> nat), gamma_conditions gamma lt counter)
      by now apply (X all (fun _ => None) (fun _ => 0)).
    induction waiting as [waiting IH] using (induction_ltof1 _ (@length G)). intros gamma counter H rest.
    destruct (classic (exists u m, gamma u = None /\ mex gamma u m /\
                                   forall v, move u v -> gamma v = None -> reaches gamma v m))
      as [(u & m & new & X & ready)|stuck].
    - destruct (label_one gamma counter u m H new X ready) as [counter' H'].
      apply (IH (remove same u waiting) (remove_length_lt _ _ _ (rest u new)) _ _ H').
      intros v. destruct (same u v); [easy | auto using in_in_remove].
    - exists gamma, counter. split; [exact lt_wf | now apply H | intros u k v E; now apply H|].
      intros u U. destruct (mex_exists gamma u) as [m X]. apply NNPP. contradict stuck.
      exists u, m. do 2 (split; [easy|]). intros v M V. apply NNPP. contradict stuck. now exists m, v.
  Qed.

  (* Whatever is the value of a position, the labelling says so. *)
  Corollary true_values_are_certified : exists (gamma : G -> option nat) (counter : G -> nat),
    gamma_conditions gamma lt counter /\ forall u x, has_value u x -> same_value (value_of gamma u) x.
  Proof.
    destruct gamma_exists as (gamma & counter & H). exists gamma, counter. split; [easy|].
    intros u x. apply value_unique, (gamma_sound H).
  Qed.

  (** * Outcomes *)

  Context (marked : G -> Prop).

  Lemma within_later :
    (forall n u, wins_within marked n u -> forall m, n <= m -> wins_within marked m u) /\
    (forall n u, loses_within marked n u -> forall m, n <= m -> loses_within marked m u).
  Proof.
    apply within_ind; auto using wins_within_now, loses_within_now.
    - intros n u v M _ IH [|m] L; [lia|]. apply wins_within_by with v; auto with arith.
    - intros n u W _ IH [|m] L; [lia|]. apply loses_within_all; auto with arith.
  Qed.

  Lemma play_is_bounded :
    (forall u, wins marked u -> exists n, wins_within marked n u) /\
    (forall u, loses marked u -> exists n, loses_within marked n u).
  Proof.
    apply play_ind; [exists 0; now constructor | intros u v M _ [n L]; eauto using wins_within_by|].
    intros u W _ IH. destruct (choose_everywhere 0 (fun v n => move u v -> wins_within marked n v)) as [f F].
    { intros v. destruct (classic (move u v)) as [[n N]%IH|]; [exists n | exists 0]; tauto. }
    destruct (bounded f) as [n N]. exists (S n). apply loses_within_all; [easy|].
    intros v M%F. apply (proj1 within_later _ _ M), Nat.lt_le_incl, N.
  Qed.

  Definition true_label (u : G) (x : label) :=
    match x with LP r => loses_in marked r u | LN r => wins_in marked r u | LD => draws marked u end.

  Lemma least_with (P : nat -> Prop) : (exists n, P n) -> exists r, P r /\ forall m, P m -> r <= m.
  Proof.
    intros [n N]. destruct (least_missing (fun k => ~ P k) n) as (r & R%NNPP & less); [tauto|].
    exists r. split; [easy|]. intros m M. destruct (le_lt_dec r m) as [|[]%less]; easy.
  Qed.

  Lemma true_label_exists u : exists x, true_label u x.
  Proof.
    destruct (classic (wins marked u)) as [W|]; [|destruct (classic (loses marked u)) as [L|]; [|now exists LD]].
    - destruct (least_with _ (proj1 play_is_bounded u W)) as [r ?]. now exists (LN r).
    - destruct (least_with _ (proj2 play_is_bounded u L)) as [r ?]. now exists (LP r).
  Qed.

  Section Labels.
    Context (l : G -> label) (truth : forall u, true_label u (l u)).

    Lemma label_of_win n u : wins_within marked n u -> exists s, l u = LN s /\ s <= n /\ wins_within marked s u.
    Proof.
      intros W. pose proof (proj1 (within_outcome marked) n u W) as won. generalize (truth u).
      destruct (l u) as [r|r|]; intros [T ?]; [destruct (wins_loses_exclusive _ _ won T) | exists r | ]; now intuition.
    Qed.

    Lemma label_of_loss n u : loses_within marked n u -> exists s, l u = LP s /\ s <= n /\ loses_within marked s u.
    Proof.
      intros L. pose proof (proj2 (within_outcome marked) n u L) as lost. generalize (truth u).
      destruct (l u) as [r|r|]; intros [T ?]; [exists r | destruct (wins_loses_exclusive _ _ T lost) |]; now intuition.
    Qed.

    Lemma true_labels_pass : outcome_conditions marked l.
    Proof.
      intros u. destruct (classic (exists v, move u v)) as [[first M]|none]; [right | left].
      2: { assert (T : terminal u) by (intros v M; eauto). split; [easy|].
           destruct (classic (marked u)); [left | right]; (split; [easy|]).
           - destruct (label_of_win 0 u) as (s & -> & ? & _); [now constructor | f_equal; lia].
           - destruct (label_of_loss 0 u) as (s & -> & ? & _); [now constructor | f_equal; lia]. }
      assert (open : ~ won marked u) by (intros [T _]; exact (T _ M)).
      generalize (truth u). destruct (l u) as [r|r|]; [intros (_ & L & least) | intros (_ & W & least) | intros [W L]].
      - destruct L as [n u T _|n u _ options]; [destruct (T _ M)|]. split.
        + intros v (s & ? & ? & _)%options%label_of_win. exists s. auto with arith.
        + apply NNPP. intros never.
          assert (sooner : forall v, move u v -> 0 < n /\ wins_within marked (n - 1) v).
          { intros v V. destruct (label_of_win n v (options v V)) as (s & E & S & X).
            assert (s <> n) by (intros ->; eauto 6). split; [|apply (proj1 within_later _ _ X)]; lia. }
          enough (S n <= S (n - 1)) by (destruct (sooner _ M); lia).
          apply least, loses_within_all; [easy | apply sooner].
      - assert (fastest : forall v s, move u v -> l v = LP s -> r <= S s).
        { intros v s V E. apply least, wins_within_by with v; [easy|].
          generalize (truth v). rewrite E. now intros (_ & ? & _). }
        split; [easy|]. destruct W as [|n u v V (s & E & ? & _)%label_of_loss]; [easy|].
        exists v, s. specialize (fastest v s V E). repeat split; easy || lia.
      - assert (no_P : forall v s, move u v -> l v <> LP s).
        { intros v s V E. apply W, wins_by with v; [easy|].
          generalize (truth v). rewrite E. now intros []. }
        split; [easy|]. apply NNPP. contradict L. apply loses_all; [easy|]. intros v V. generalize (truth v).
        destruct (l v) as [s|s|] eqn:E; [destruct (no_P v s V E) | now intros [] | destruct L; eauto].
    Qed.
  End Labels.

  (* By outcome_sound, it gives the true outcome and remoteness of each position. *)
  Theorem outcomes_exist : exists l, outcome_conditions marked l.
  Proof. destruct (choose_everywhere LD _ true_label_exists) as [l L]. exists l. now apply true_labels_pass. Qed.
End Finite.
