(* The section "Normal play" of certs/SEARCH.md on a board, with cancelling and hints. All that
   follows from an option happens in subsets of it, so only its own legal moves are looked at. *)
From Coq Require Import String Bool List Uint63.
From Nimcert Require Import Certificates Loops Mex CellSets MoveTable BoardParts BoardCuts.
Import ListNotations.
Local Open Scope uint63_scope.
Local Open Scope string_scope.

Definition move_with (n : int) (moves : list board_move) := find (fun m => (move_number m =? n)%uint63) moves.

Section Values.
  Context (value_of : cell_set -> option int) (paired : cell_set -> cell_set -> bool).

  (** * Totals *)

  Fixpoint in_order (Q : cell_set) (l : list cell_set) :=
    match l with
    | Q' :: rest => if starts_before Q' Q then Q' :: in_order Q rest else Q :: l
    | [] => [Q]
    end.

  (* The total of the parts that have a row, and the others in the order of their least cells. *)
  Fixpoint add_up_rows (sum : list cell_set) (total : int) (missing : list cell_set) :=
    match sum with
    | [] => (total, missing)
    | Q :: rest => match value_of Q with
                   | Some v => add_up_rows rest (total lxor v) missing
                   | None => add_up_rows rest total (in_order Q missing)
                   end
    end.

  Fixpoint without_partner (Q : cell_set) (l : list cell_set) :=
    match l with
    | [] => None
    | Q' :: rest => if paired Q Q' then Some rest else option_map (cons Q') (without_partner Q rest)
    end.

  Fixpoint unpaired (fuel l : list cell_set) :=
    match fuel, l with
    | _ :: less, Q :: rest =>
        match without_partner Q rest with
        | Some others => unpaired less others
        | None => Q :: unpaired less rest
        end
    | _, _ => l
    end.

  Definition tally (sum : list cell_set) :=
    let (total, missing) := add_up_rows sum 0 [] in (total, unpaired missing missing).

  Definition has_total (sum : list cell_set) (v : int) :=
    match tally sum with (total, []) => (total =? v)%uint63 | _ => false end.

  (** * One option, or the start *)

  (* What is shown of a sum, with a view to the value v. *)
  Inductive finding := Has_total (total : int) | Is_answered | Is_unsettled | Breaks (condition : string).

  (* These moves are legal in the option. *)
  Definition examine (moves : list board_move) (h : hint) (v : int) :=
    match apply_cuts moves (cuts h) (add_parts moves []), reply h with
    | inr condition, _ => Breaks condition
    | inl sum, Some (n, later_cuts) =>
        match match move_with n moves with Some m => play_in moves m sum | None => None end with
        | None => Breaks "hint"
        | Some played =>
            match apply_cuts moves later_cuts played with
            | inl result => if has_total result v then Is_answered else Breaks "hint"
            | inr condition => Breaks condition
            end
        end
    | inl sum, None =>
        let answers m :=
          match play_in moves m sum with Some played => has_total played v | None => false end in
        match tally sum with
        | (total, []) => Has_total total
        | (_, [Q]) => if existsb answers (legal_in Q moves) then Is_answered else Is_unsettled
        | _ => Is_unsettled
        end
    end.

  (** * Rows *)

  (* `other` for each option, and then `lower`. These moves are legal in the row P. *)
  Fixpoint condition_options (P : cell_set) (moves : list board_move) (v : int)
      (options : list (board_move * hint)) (totals : list int) : option string :=
    match options with
    | [] => require has_all_below totals v or "lower" ;; None
    | (m, h) :: rest =>
        match examine (legal_in (except P (take m)) moves) h v with
        | Has_total total =>
            require negb (total =? v)%uint63 or "other" ;; condition_options P moves v rest (total :: totals)
        | Is_answered => condition_options P moves v rest totals
        | Is_unsettled => Some "other"
        | Breaks condition => Some condition
        end
    end.

  (* These moves are legal in the start. *)
  Definition condition_value_claim (moves : list board_move) (h : hint) (claim : search_claim) :=
    match examine moves h 0, claim with
    | Breaks condition, _ => Some condition
    | Has_total total, Its_value v => require (total =? v)%uint63 or "claim" ;; None
    | Has_total total, Its_outcome Is_P => require (total =? 0)%uint63 or "claim" ;; None
    | Has_total total, Its_outcome Is_N => require negb (total =? 0)%uint63 or "claim" ;; None
    | Is_answered, Its_outcome Is_N => None
    | _, _ => Some "claim"
    end.
End Values.
