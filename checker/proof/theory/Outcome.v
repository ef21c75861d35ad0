(* The conditions of the kinds outcome-*, for any game and any marking, and their soundness. *)
From Coq Require Import Arith Lia.
From Nimcert Require Import Meaning Play.

Inductive label := LP (r : nat) | LN (r : nat) | LD.

Section Outcome.
  Context {G : game} (marked : G -> Prop) (l : G -> label).

  Definition condition_terminal (u : G) :=
    marked u /\ l u = LN 0 \/ ~ marked u /\ l u = LP 0.

  (* These three are for positions with options. The first two include the condition `remoteness`. *)
  Definition condition_P (u : G) r :=
    (forall v, move u v -> exists s, l v = LN s /\ s < r) /\
    (exists v s, move u v /\ l v = LN s /\ r = S s).

  Definition condition_N (u : G) r :=
    (forall v s, move u v -> l v = LP s -> r <= S s) /\
    (exists v s, move u v /\ l v = LP s /\ r = S s).

  Definition condition_D (u : G) :=
    (forall v s, move u v -> l v <> LP s) /\ (exists v, move u v /\ l v = LD).

  Definition outcome_conditions := forall u,
    terminal u /\ condition_terminal u \/
    match l u with LP r => condition_P u r | LN r => condition_N u r | LD => condition_D u end.

  Hypothesis H : outcome_conditions.

  Lemma at_P u r : l u = LP r -> terminal u /\ ~ marked u /\ r = 0 \/ condition_P u r.
  Proof.
    intros E. destruct (H u) as [[T [[_ F]|[M F]]]|C]; rewrite E in *; auto; inversion F; auto.
  Qed.

  Lemma at_N u r : l u = LN r -> won marked u /\ r = 0 \/ condition_N u r.
  Proof.
    intros E. unfold won.
    destruct (H u) as [[T [[M F]|[_ F]]]|C]; rewrite E in *; auto; inversion F; auto.
  Qed.

  Lemma at_D u : l u = LD -> condition_D u.
  Proof. intros E. destruct (H u) as [[T [[_ F]|[_ F]]]|C]; rewrite E in *; easy. Qed.

  Lemma remoteness_suffices n : forall u r, r <= n ->
    (l u = LP r -> loses_within marked n u) /\ (l u = LN r -> wins_within marked n u).
  Proof.
    induction n as [n IH] using lt_wf_ind. intros u r Hr. split.
    - intros [(T & M & _)|(all & v & s & M & _ & ->)]%at_P; [now apply loses_within_now|].
      destruct n; [lia|]. apply loses_within_all; [intros [T _]; exact (T v M)|].
      intros w (t & E & Ht)%all. apply (IH n) with t; auto; lia.
    - intros [[W _]|(_ & v & s & M & E & ->)]%at_N; [now apply wins_within_now|].
      destruct n; [lia|]. apply wins_within_by with v; auto. apply (IH n) with s; auto; lia.
  Qed.

  Lemma P_loses u r : l u = LP r -> loses marked u.
  Proof. intros E. now apply (proj2 (within_outcome marked) r), (remoteness_suffices r u r). Qed.

  Lemma N_wins u r : l u = LN r -> wins marked u.
  Proof. intros E. now apply (proj1 (within_outcome marked) r), (remoteness_suffices r u r). Qed.

  Lemma D_draws : (forall u, wins marked u -> l u <> LD) /\ (forall u, loses marked u -> l u <> LD).
  Proof.
    apply play_ind.
    - intros u [T _] (_ & v & M & _)%at_D. exact (T v M).
    - intros u v M L IH [all _]%at_D. destruct (l v) as [s|s|] eqn:E; [exact (all v s M E)| |auto].
      exact (wins_loses_exclusive _ v (N_wins v s E) L).
    - intros u _ _ IH (_ & v & M & E)%at_D. exact (IH v M E).
  Qed.

  Lemma remoteness_is_needed :
    (forall n u, wins_within marked n u -> forall r, l u = LN r -> r <= n) /\
    (forall n u, loses_within marked n u -> forall r, l u = LP r -> r <= n).
  Proof.
    apply within_ind.
    - intros n u [T _] r [[_ ->]|(_ & v & s & M & _)]%at_N; [lia | destruct (T v M)].
    - intros n u v M L%within_outcome IH r [[_ ->]|[all _]]%at_N; [lia|].
      destruct (l v) as [s|s|] eqn:E.
      + specialize (all v s M E). specialize (IH s eq_refl). lia.
      + destruct (wins_loses_exclusive _ v (N_wins v s E) L).
      + destruct (proj2 D_draws v L E).
    - intros n u T _ r [(_ & _ & ->)|(_ & v & s & M & _)]%at_P; [lia | destruct (T v M)].
    - intros n u _ _ IH r [(_ & _ & ->)|(_ & v & s & M & E & ->)]%at_P; [lia|].
      specialize (IH v M s E). lia.
  Qed.

  Theorem outcome_sound u :
    match l u with
    | LP r => loses_in marked r u
    | LN r => wins_in marked r u
    | LD => draws marked u
    end.
  Proof.
    destruct remoteness_is_needed, D_draws as [W L].
    destruct (l u) as [r|r|] eqn:E; repeat apply conj; eauto using P_loses, N_wins.
    1, 2: now apply (remoteness_suffices r u r).
    - intros Hu. exact (W u Hu E).
    - intros Hu. exact (L u Hu E).
  Qed.
End Outcome.
