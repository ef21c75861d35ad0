(* The kinds gamma and outcome-*, on the first game of certs/SPECIFICATION.md and with open rows. *)
From Coq Require Import String List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Check Soundness GammaRows OutcomeRows
  Samples.
Import ListNotations.
Local Open Scope uint63_scope.

Definition about_detour (t : table) := about_graph detour (Graph_table t).

(** * gamma *)

Definition true_values := values [Inf [1]; Value 1 1; Inf [1]; Value 0 0].

Example accepts_gamma :
  check plain_aids (about_detour true_values [0; 1]) (Some "gamma"%string) =
  Verified (Tokens (Total_inf [0]) Is_N).
Proof. vm_compute. reflexivity. Qed.

Example accepts_counters_in_any_order :
  let rows := [Inf [1]; Value 1 0; Inf [1]; Value 0 7] in
  check plain_aids (about_detour (values rows) []) None = Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

Example two_infinite_tokens_draw : draws (G := sums (graph_rules detour)) normal [0; 2].
Proof.
  assert (V : check plain_aids (about_detour true_values [0; 2]) None =
              Verified (Tokens (Total_inf []) Is_D))
    by (vm_compute; reflexivity).
  destruct (check_sound _ _ _ _ V) as (_ & _ & _ & _ & _ & _ & _ & drawn). exact drawn.
Qed.

(* Each value is the mex of its options, but the cycle has no counter. *)
Example rejects_finite_values :
  let rows := [Value 0 2; Value 1 1; Value 2 3; Value 0 0] in
  check plain_aids (about_detour (values rows) []) None = Refused (Fails "B" (Some 0)).
Proof. vm_compute. reflexivity. Qed.

(** * outcome-* *)

Definition on_outcomes (p : play) (rows : list row) :=
  check plain_aids (about_detour (outcomes p rows) [0]) None.

Example accepts_normal : on_outcomes Normal [Drawn; N_in 1; Drawn; P_in 0] = Verified (Token Is_D).
Proof. vm_compute. reflexivity. Qed.

Example accepts_misere : on_outcomes Misere [N_in 2; P_in 1; N_in 2; N_in 0] = Verified (Token Is_N).
Proof. vm_compute. reflexivity. Qed.

Example accepts_mixed : on_outcomes Mixed [N_in 2; P_in 1; N_in 2; N_in 0] = Verified (Token Is_N).
Proof. vm_compute. reflexivity. Qed.

Example rejects_a_win_by_the_cycle :
  on_outcomes Normal [P_in 4; N_in 1; N_in 5; P_in 0] = Refused (Fails "remoteness" (Some 0)).
Proof. vm_compute. reflexivity. Qed.

Example rejects_the_outcomes_of_another_play :
  on_outcomes Misere [Drawn; N_in 1; Drawn; P_in 0] = Refused (Fails "terminal" (Some 3)) /\
  on_outcomes Mixed [Drawn; N_in 1; Drawn; P_in 0] = Refused (Fails "terminal" (Some 3)).
Proof. vm_compute. repeat split. Qed.

(** * Open rows *)

(* 1 moves to the terminal 0 or out of sight, and 2 moves to 1. *)
Definition window := graph_of [[]; [0; 9]; [1]] [].

Example accepts_a_reply_from_an_open_row :
  check_gamma plain_aids window (listing Open [Value 0 0; Open_N; Value 0 1]) = None.
Proof. vm_compute. reflexivity. Qed.

Example rejects_a_value_with_an_unexplored_option :
  check_gamma plain_aids window (listing Open [Value 0 0; Value 1 1; Value 0 2]) = Some (Fails "B" (Some 1)).
Proof. vm_compute. reflexivity. Qed.

Example accepts_bounds :
  check_outcomes plain_aids window (listing Open [P_in 0; N_within 5; P_within 6]) = None.
Proof. vm_compute. reflexivity. Qed.
