(* The section "Misère and mixed play" of certs/SEARCH.md on a board, which has no marks. A position
   is given by its legal moves. *)
From Coq Require Import String Bool List Uint63.
From Nimcert Require Import Certificates Loops CellSets MoveTable BoardValues.
Import ListNotations.
Local Open Scope string_scope.

Section Outcomes.
  Context (value_of : cell_set -> option int) (terminal_wins : bool).

  (* A position loses the cells that no legal move needs. *)
  Definition is_row (moves : list board_move) := if value_of (needed_by moves []) then true else false.

  Definition ends_won (moves : list board_move) := match moves with [] => terminal_wins | _ => false end.

  (* P is a terminal that the play makes N, or one of its options has a row. *)
  Definition condition_wins (condition : string) (P : cell_set) (moves : list board_move) (h : hint) :=
    let leads_to_row m := is_row (legal_in (except P (take m)) moves) in
    match reply h with
    | Some (n, _) =>
        require match move_with n moves with Some m => leads_to_row m | None => false end or "hint" ;; None
    | None => require ends_won moves || existsb leads_to_row moves or condition ;; None
    end.

  Definition condition_lost (P : cell_set) (moves : list board_move) (options : list (board_move * hint)) :=
    require negb (ends_won moves) or "terminal" ;;
    each options (fun '(m, h) => let Q := except P (take m) in condition_wins "P" Q (legal_in Q moves) h).

  Definition condition_outcome_claim (P : cell_set) (moves : list board_move) (h : hint)
      (claim : search_claim) :=
    match claim with
    | Its_outcome Is_P => require is_row moves or "claim" ;; None
    | Its_outcome Is_N => condition_wins "claim" P moves h
    | _ => Some "claim"
    end.
End Outcomes.
