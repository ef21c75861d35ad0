(* The conditions of outcome-* where only some positions are given outcomes, or halves of outcomes, or
   bounds. Each section proves one sort of claim, in any game and for any marking. *)
From Coq Require Import Arith Lia.
From Nimcert Require Import Meaning Play.

Section AtMost.
  (* `is_P u r`: u is said to lose within r moves. *)
  Context {G : game} (marked : G -> Prop) (is_P is_N : G -> nat -> Prop).

  Hypothesis at_P : forall u r, is_P u r ->
    ~ won marked u /\ (r = 0 -> terminal u) /\ forall v, move u v -> exists s, is_N v s /\ s < r.
  Hypothesis at_N : forall u r, is_N u r -> won marked u \/ exists v s, move u v /\ is_P v s /\ s < r.

  Theorem upper_bounds_true n : forall u r, r <= n ->
    (is_P u r -> loses_within marked n u) /\ (is_N u r -> wins_within marked n u).
  Proof.
    induction n as [n IH] using lt_wf_ind. intros u r R. split.
    - intros (W & T & all)%at_P. destruct n as [|n].
      + assert (terminal u) by (apply T; lia). apply loses_within_now; unfold won in W; tauto.
      + apply loses_within_all; [easy|]. intros v (s & V & L)%all. apply (IH n) with s; auto; lia.
    - intros [W|(v & s & M & V & L)]%at_N; [now apply wins_within_now|].
      destruct n; [lia|]. apply wins_within_by with v; auto. apply (IH n) with s; auto; lia.
  Qed.
End AtMost.

Section AtLeast.
  (* `is_P u r`: u is said not to lose in fewer than r moves. *)
  Context {G : game} (marked : G -> Prop) (is_P is_N : G -> nat -> Prop).

  Hypothesis at_P : forall u r, is_P u r -> r = 0 \/ exists v s, move u v /\ is_N v s /\ r <= S s.
  Hypothesis at_N : forall u r, is_N u r -> r = 0 \/ ~ won marked u /\
    forall v, move u v -> r = 1 \/ ~ loses marked v \/ exists s, is_P v s /\ r <= S s.

  Theorem lower_bounds_true :
    (forall n u, wins_within marked n u -> forall r, is_N u r -> r <= n) /\
    (forall n u, loses_within marked n u -> forall r, is_P u r -> r <= n).
  Proof.
    apply within_ind.
    - intros n u W r [|[]]%at_N; [lia | easy].
    - intros n u v M L%within_outcome IH r [|[_ all]]%at_N; [lia|].
      destruct (all v M) as [|[|(s & ?%IH & ?)]]; [lia | easy | lia].
    - intros n u T _ r [|(v & s & M & _)]%at_P; [lia | destruct (T v M)].
    - intros n u _ _ IH r [|(v & s & M & ?%(IH v M) & ?)]%at_P; lia.
  Qed.
End AtLeast.

Section Halves.
  (* A win against one claim passes to a shorter one against another, so these need no counter. *)
  Context {G : game} (marked : G -> Prop) (not_N not_P : G -> Prop).

  Hypothesis at_not_N : forall u, not_N u ->
    ~ wins marked u \/ ~ won marked u /\ forall v, move u v -> not_P v.
  Hypothesis at_not_P : forall u, not_P u -> ~ loses marked u \/ exists v, move u v /\ not_N v.

  Theorem halves_true : (forall u, wins marked u -> ~ not_N u) /\ (forall u, loses marked u -> ~ not_P u).
  Proof.
    apply play_ind.
    - intros u W [X|[X _]]%at_not_N; auto using wins_now.
    - intros u v M L IH [X|[_ X]]%at_not_N; eauto using wins_by.
    - intros u W all IH [X|(v & M & X)]%at_not_P; [auto using loses_all | exact (IH v M X)].
  Qed.
End Halves.
