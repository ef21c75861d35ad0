(* The conditions not-N and not-P, which gamma and outcome-* share. *)
From Coq Require Import Bool List String Uint63.
From Nimcert Require Import Certificates.
Import ListNotations.
Local Open Scope uint63_scope.

(* An unexplored option is as good as one with the row "?". *)
Definition row_at (g : graph) (rows : int -> row) (v : int) := if v <? positions g then rows v else Open.

(* Whether a row inf(K) is not-N depends on K, and is left to the check of gamma. *)
Definition says_not_N (r : row) :=
  match r with
  | Value n _ => n =? 0
  | P_in _ | P_within _ | Drawn | Open_PD | Open_D => true
  | Inf _ | N_in _ | N_within _ | Open | Open_ND | Open_N => false
  end.

Definition says_not_P (r : row) :=
  match r with
  | Value n _ => negb (n =? 0)
  | Inf _ | N_in _ | N_within _ | Drawn | Open_ND | Open_D | Open_N => true
  | P_in _ | P_within _ | Open | Open_PD => false
  end.

Definition fails_at (condition : string) (u : int) := Fails condition (Some u).

Section OpenRows.
  Context (g : graph) (not_N not_P : int -> bool).

  Definition is_N_terminal (u : int) := match options g u with [] => marked_N g u | _ => false end.

  Definition holds_not_N (u : int) := negb (is_N_terminal u) && forallb not_P (options g u).

  Definition holds_not_P (u : int) := is_N_terminal u || existsb not_N (options g u).
End OpenRows.
