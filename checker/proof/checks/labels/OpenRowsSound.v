(* What a graph shows of the moves at a row, and the soundness of not-N and not-P. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Meaning Certificates Statement Play PartialOutcome Ints Window OpenRows.
Import ListNotations.

Lemma row_at_inside g rows i : below (positions g) i -> row_at g rows i = rows i.
Proof. unfold row_at. now intros ->%below_ltb. Qed.

Lemma row_at_claims g rows i r : row_at g rows i = r -> r <> Open -> below (positions g) i /\ rows i = r.
Proof. unfold row_at. rewrite <- below_ltb. destruct (i <? positions g)%uint63; [easy | now intros <-]. Qed.

Section Shown.
  Context {g : graph} {rows : int -> row} {G : game} {marked : G -> Prop} {named : int -> G -> Prop}.
  Context (S : shows g marked named (fun i => rows i <> Open)).

  Record is_shown (i : int) (u : G) : Prop := {
    arc_moves j : In j (options g i) -> exists v, move u v /\ may_be g named j v;
    move_arcs v : move u v -> exists j, In j (options g i) /\ may_be g named j v;
    won_shown : won marked u <-> is_N_terminal g i = true
  }.

  Lemma claims_shown i u r : may_be g named i u -> row_at g rows i = r -> r <> Open -> is_shown i u.
  Proof.
    intros U E D. destruct (row_at_claims _ _ _ _ E D) as [I <-].
    destruct (S i u I (U I)) as [forth [back mark]]; [easy|]. split; [easy.. |].
    unfold won, is_N_terminal. destruct (options g i) as [|j l].
    - assert (terminal u) by now intros v (j & [] & _)%back. tauto.
    - destruct (forth j (in_eq _ _)) as (v & M & _). split; [intros [T _]; destruct (T v M) | easy].
  Qed.

  Context (not_N not_P : int -> bool).

  (* Each such claim is known to be true, or meets its condition. *)
  Hypothesis at_not_N : forall i u, may_be g named i u -> not_N i = true ->
    ~ wins marked u \/ is_shown i u /\ holds_not_N g not_P i = true.
  Hypothesis at_not_P : forall i u, may_be g named i u -> not_P i = true ->
    ~ loses marked u \/ is_shown i u /\ holds_not_P g not_N i = true.

  Theorem open_rows_true i u : may_be g named i u ->
    (not_N i = true -> ~ wins marked u) /\ (not_P i = true -> ~ loses marked u).
  Proof.
    destruct (halves_true marked (fun u => exists i, may_be g named i u /\ not_N i = true)
                                 (fun u => exists i, may_be g named i u /\ not_P i = true)) as [W L];
      [clear i u.. | split; intros ? X; [apply (W _ X) | apply (L _ X)]; eauto].
    - intros u (i & U & [|[[_ back mark] [T%negb_true_iff all]%andb_prop]]%(at_not_N _ _ U)); [auto | right].
      rewrite forallb_forall in all. split; [now rewrite mark, T|]. intros v (j & ? & ?)%back. eauto.
    - intros u (i & U & [|[[forth _ mark] [T%mark|(j & J & ?)%existsb_exists]%orb_prop]]%(at_not_P _ _ U)).
      + auto.
      + left. exact (wins_loses_exclusive _ _ (wins_now _ _ T)).
      + right. destruct (forth j J) as (v & ? & ?). eauto.
  Qed.
End Shown.

Arguments is_shown g {G} marked named.
