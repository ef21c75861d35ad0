(* The paragraph "Cuts" of certs/SEARCH.md. *)
From Coq Require Import String Bool List Uint63.
From Nimcert Require Import CellSets MoveTable BoardParts.
Import ListNotations.
Local Open Scope uint63_scope.

Section Swap.
  (* The swap of a and d fixes the other cells of the part. *)
  Context (a d : int) (fixed : cell_set).

  Definition swaps (A B : cell_set) :=
    Bool.eqb (has_cell A a) (has_cell B d) && Bool.eqb (has_cell A d) (has_cell B a) &&
    same_cells (common A fixed) (common B fixed).

  Definition swap_takes (m k : board_move) := swaps (need m) (need k) && swaps (take m) (take k).

  (* The swap is its own inverse, and fixes each move that takes neither cell. *)
  Definition are_twins (moves : list board_move) :=
    let near := filter (fun m => has_cell (take m) a || has_cell (take m) d) moves in
    forallb (fun m => existsb (swap_takes m) near) near.
End Swap.

Section Part.
  (* The moves that are legal in Q, and those of them that are not spare. *)
  Context (Q : cell_set) (moves kept : list board_move).

  (* The tests 2, 3 and 1, where k is not spare. *)
  Definition stands_in (m k : board_move) (a d : int) :=
    let fixed := except Q (cells_in [a; d]) in
    has_cell (need m) a && swap_takes a d fixed m k &&
    forallb (fun x => negb (has_cell (take x) d) || spoils_move x m) kept && are_twins a d fixed moves.

  Fixpoint lacking (l : list int) (A : cell_set) :=
    match l with [] => [] | i :: rest => if has_cell A i then lacking rest A else i :: lacking rest A end.

  (* By 2, some move that is not spare has the need of m with d in place of a. *)
  Definition has_stand_in (m : board_move) :=
    existsb (fun k => match lacking (needed m) (need k) with
                      | [a] => match lacking (needed k) (need m) with
                               | [d] => stands_in m k a d
                               | _ => false
                               end
                      | _ => false
                      end) kept.
End Part.

Fixpoint is_spare (cut : list int) (m : board_move) :=
  match cut with [] => false | n :: rest => (n =? move_number m) || is_spare rest m end.

Fixpoint ascends (l : list int) :=
  match l with n :: (k :: _) as rest => (n <? k) && ascends rest | _ => true end.

Definition in_some_part (sum : list cell_set) (m : board_move) := existsb (inside (need m)) sum.

Section Cut.
  Context (moves : list board_move) (cut : list int).

  (* `spare` has the moves that the cut names. *)
  Fixpoint cut_parts (spare : list board_move) (sum : list cell_set) : list cell_set + string :=
    match sum with
    | [] => inl []
    | Q :: rest =>
        match cut_parts spare rest, legal_in Q spare with
        | inr condition, _ => inr condition
        | inl others, [] => inl (Q :: others)
        | inl others, here =>
            let legal := legal_in Q moves in
            let kept := filter (fun m => negb (is_spare cut m)) legal in
            if forallb (has_stand_in Q legal kept) here then
              let parts := add_parts kept [] in
              if existsb (in_some_part parts) here then inr "cut-apart"%string else inl (parts ++ others)
            else inr "cut-spare"%string
        end
    end.

  (* The conditions `cut-spare` and `cut-apart`, and the sum that results. *)
  Definition apply_cut (sum : list cell_set) : list cell_set + string :=
    let spare := filter (is_spare cut) moves in
    if ascends cut && Nat.eqb (length spare) (length cut) && forallb (in_some_part sum) spare
    then cut_parts spare sum else inr "cut-spare"%string.
End Cut.

Fixpoint apply_cuts (moves : list board_move) (l : list (list int)) (sum : list cell_set) :=
  match l with
  | [] => inl sum
  | cut :: rest =>
      match apply_cut moves cut sum with inl sum' => apply_cuts moves rest sum' | failed => failed end
  end.
