(* The conditions of outcome-* and partial-outcome-*, in linear time. Where no row is open or a bound,
   they come to those for a game file. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Certificates Loops OpenRows.
Import ListNotations.
Local Open Scope uint63_scope.

Definition says_P (r : row) := match r with P_in _ | P_within _ => true | _ => false end.
Definition says_N (r : row) := match r with N_in _ | N_within _ => true | _ => false end.

Definition P_in_fewer (n : int) (r : row) := match r with P_in s | P_within s => s <? n | _ => false end.
Definition N_in_fewer (n : int) (r : row) := match r with N_in s | N_within s => s <? n | _ => false end.

Definition N_in_one_less (n : int) (r : row) := match r with N_in s => s =? n - 1 | _ => false end.
Definition no_faster_win (n : int) (r : row) := match r with P_in s => n - 1 <=? s | _ => says_not_P r end.

(* The next four take the row of a position, and those of its options. *)
Definition holds_terminal (marked : bool) (r : row) :=
  match r with P_in n => negb marked && (n =? 0) | N_in n => marked && (n =? 0) | _ => false end.

Definition holds_P (r : row) (next : list row) := negb (says_P r) || forallb says_N next.

Definition holds_N (r : row) (next : list row) := negb (says_N r) || existsb says_P next.

Definition holds_remoteness (r : row) (next : list row) :=
  match r with
  | P_within n => forallb (N_in_fewer n) next
  | N_within n => existsb (P_in_fewer n) next
  | P_in n => forallb (N_in_fewer n) next && existsb (N_in_one_less n) next
  | N_in n => existsb (P_in_fewer n) next && ((n =? 1) || forallb (no_faster_win n) next)
  | _ => true
  end.

Section Conditions.
  Context (g : graph) (rows : int -> row).

  Definition outcome_not_N (v : int) := says_not_N (row_at g rows v).
  Definition outcome_not_P (v : int) := says_not_P (row_at g rows v).

  Definition holds_D (u : int) := holds_not_N g outcome_not_P u && holds_not_P g outcome_not_N u.

  Definition conditions_of_number (u : int) (r : row) :=
    match options g u with
    | [] => require holds_terminal (marked_N g u) r or fails_at "terminal" u ;; None
    | l =>
        let next := map_onto (row_at g rows) l [] in
        require holds_P r next or fails_at "P" u ;;
        require holds_N r next or fails_at "N" u ;;
        require holds_remoteness r next or fails_at "remoteness" u ;; None
    end.

  Definition conditions_of_outcome (u : int) :=
    let r := rows u in
    match r with
    | P_in _ | N_in _ | P_within _ | N_within _ => conditions_of_number u r
    | Drawn => require holds_D u or fails_at (if options g u then "terminal" else "D") u ;; None
    | Open => None
    | Open_PD => require holds_not_N g outcome_not_P u or fails_at "not-N" u ;; None
    | Open_ND => require holds_not_P g outcome_not_N u or fails_at "not-P" u ;; None
    | Value _ _ | Inf _ | Open_D | Open_N => Some (fails_at "rows" u)
    end.
End Conditions.

(* The marks of g are those of the play. *)
Definition check_outcomes (lent : aids) (g : graph) (rows : int -> row) : option refusal :=
  scan (positions g) (conditions_of_outcome g rows).
