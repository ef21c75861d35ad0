(* The conditions of gamma where only some positions are given values. The game may go on from the others
   in any way, with cycles and infinitely many options, so it need not have a labelling as in Gamma.v. *)
From Coq Require Import Arith Lia.
From Nimcert Require Import Meaning Play Sums Parts.

Section Finite.
  (* `claimed u k c`: u is said to have the value k, with the counter c. *)
  Context {G : game} (claimed : G -> nat -> nat -> Prop).

  Hypothesis lower : forall u k c j, claimed u k c -> j < k -> exists v d, move u v /\ claimed v j d.
  Hypothesis other : forall u k c v, claimed u k c -> move u v ->
    (exists j d, claimed v j d /\ j < k) \/ (exists w d, move v w /\ claimed w k d /\ d < c).

  Theorem finite_claims_true k : forall c u, claimed u k c -> has_value u (Finite k).
  Proof.
    setoid_rewrite finite_value. induction k as [k IHk] using lt_wf_ind.
    induction c as [c IHc] using lt_wf_ind. intros u U. apply sum_loses.
    - intros v [(j & d & V & L)|(w & d & M & W & L)]%(other _ _ _ _ U).
      + apply wins_by with (v ⊞ heap j); [now apply right_move | eauto].
      + apply wins_by with (w ⊞ heap k); [now apply left_move | eauto].
    - intros j L. destruct (lower _ _ _ j U L) as (v & d & M & V).
      apply wins_by with (v ⊞ heap j); [now apply left_move | eauto].
  Qed.
End Finite.

Section Infinite.
  (* `claimed u K`: u is said to have the value inf(K). *)
  Context {G : game} (claimed : G -> (nat -> Prop) -> Prop).

  Hypothesis members : forall u K k, claimed u K -> K k -> exists v, move u v /\ has_value v (Finite k).
  Hypothesis closed : forall u K v, claimed u K -> move u v ->
    (exists k, has_value v (Finite k) /\ K k) \/ (exists L, claimed v L).
  Hypothesis escape : forall u K, claimed u K -> exists m v L,
    ~ K m /\ (forall k, k < m -> K k) /\ move u v /\ claimed v L /\ ~ L m.

  Lemma member_wins u K k : claimed u K -> K k -> wins normal (u ⊞ heap k).
  Proof.
    intros U (v & M & V%finite_value)%(members _ _ _ U). refine (wins_by _ _ _ _ V). now apply left_move.
  Qed.

  Lemma only_members_win :
    (forall s : sum G nim, wins normal s -> forall K, claimed (fst s) K -> K (snd s)) /\
    (forall s : sum G nim, loses normal s -> forall K, ~ claimed (fst s) K).
  Proof.
    apply play_ind.
    - now intros s [].
    - intros s t [u v k M|u k j M] L IH K U; [|destruct (IH K U)].
      destruct (closed _ _ _ U M) as [(n & V & I)|(K' & V)]; [|destruct (IH K' V)].
      now apply V in L as <-.
    - intros [u k] _ W IH K U. destruct (escape _ _ U) as (m & v & L & gap & all & M & V & lacks).
      (* The heap is the mex of K, so the move to v does not lose. *)
      destruct (lt_eq_lt_dec m k) as [[less| <-]|more].
      + exact (gap (IH (u ⊞ heap m) (right_move u (heap k) _ less) K U)).
      + exact (lacks (IH (v ⊞ heap m) (left_move u v _ M) L V)).
      + exact (wins_loses_exclusive _ _ (member_wins _ _ _ U (all k more)) (normal_loses _ W)).
  Qed.

  Theorem infinite_claims_true u K : claimed u K -> has_value u (Infinite K).
  Proof.
    intros U k. destruct only_members_win as [W L].
    split; split; [intros X; exact (L _ X K U) | easy | intros X; exact (W _ X K U) | now apply member_wins].
  Qed.
End Infinite.
