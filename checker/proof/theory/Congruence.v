(* A congruence keeps outcomes, remoteness and values. In a well-founded game, a congruence whose
   classes have distinct option sets is the greatest. *)
From Coq Require Import RelationClasses Setoid.
From Nimcert Require Import Meaning Play Sums.

Section Congruence.
  Context {G : game} (marked : G -> Prop) (R : G -> G -> Prop) (C : congruence marked R).

  Lemma congruence_bisimulation : bisimulation marked marked R.
  Proof. intros u v r. destruct (proj2 C u v r) as [[] ?]. auto. Qed.

  Lemma congruence_symmetric u v : R u v -> R v u.
  Proof. apply (proj1 C). Qed.

  Theorem congruence_keeps_outcomes u v : R u v ->
    (wins marked u <-> wins marked v) /\ (loses marked u <-> loses marked v) /\
    (draws marked u <-> draws marked v).
  Proof.
    intros r. pose proof (congruence_symmetric u v r).
    destruct (bisimulation_outcome _ _ _ congruence_bisimulation).
    unfold draws. intuition eauto.
  Qed.

  Theorem congruence_keeps_remoteness n u v : R u v ->
    (wins_in marked n u -> wins_in marked n v) /\ (loses_in marked n u -> loses_in marked n v).
  Proof.
    intros r. pose proof (congruence_symmetric u v r).
    destruct (bisimulation_outcome _ _ _ congruence_bisimulation).
    destruct (bisimulation_within _ _ _ congruence_bisimulation).
    split; intros (? & ? & ?); repeat apply conj; eauto.
  Qed.

  Lemma congruence_beside_heap :
    @bisimulation (sum G nim) (sum G nim) normal normal
      (fun s t => R (fst s) (fst t) /\ snd s = snd t).
  Proof.
    intros [u k] [v ?] [r E]; simpl in r, E; subst.
    destruct (proj2 C u v r) as [[forth back] _].
    split; [|split; [|now split; intros []]]; apply (@sum_options G nim).
    - intros u' (v' & ? & ?)%forth. eexists (v', _). split; [now apply move_left | easy].
    - intros j M. exists (v, j). split; [now apply move_right | easy].
    - intros v' (u' & ? & ?)%back. eexists (u', _). split; [now apply move_left | easy].
    - intros j M. exists (u, j). split; [now apply move_right | easy].
  Qed.

  Theorem congruence_keeps_values u v x : R u v -> has_value u x -> has_value v x.
  Proof.
    intros r V k. pose proof (congruence_symmetric u v r).
    destruct (bisimulation_outcome _ _ _ congruence_beside_heap) as [W L].
    destruct (V k) as [<- <-]. split; split; intros Hk;
      first [now apply (L _ Hk) | now apply (W _ Hk)].
  Qed.

  Theorem simple_is_greatest : founded G -> simple marked R -> greatest marked R.
  Proof.
    intros F Hsimple. split; [exact C|]. intros S [_ HS] u.
    induction u as [u IH] using (well_founded_ind F). intros v s.
    destruct (HS u v s) as [[forth back] E]. apply Hsimple. split; [split | exact E].
    - intros u' M. destruct (forth u' M) as (v' & ? & ?). eauto.
    - intros v' M. destruct (back v' M) as (u' & ? & ?). eauto.
  Qed.
End Congruence.
