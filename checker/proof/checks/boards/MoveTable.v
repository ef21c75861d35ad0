(* The numbered cells and moves of a board: the first paragraph of "Boards" in certs/SEARCH.md. *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Ints Arrays Names Loops CellSets.
Import ListNotations.
Local Open Scope uint63_scope.

(* The need and the take, as lists and as sets. *)
Record board_move := {
  move_number : int; needed : list int; taken : list int; need : cell_set; take : cell_set;
  well_made : need = cells_in needed /\ take = cells_in taken /\ needed <> [] /\ incl needed taken
}.

Definition move_of (n one : int) (rest more : list int) : board_move.
Proof.
  refine (let l := one :: rest in Build_board_move n l (l ++ more) (cells_in l) (cells_in (l ++ more)) _).
  repeat apply conj; [reflexivity | reflexivity | discriminate | apply incl_appl, incl_refl].
Defined.

Definition renumber (n : int) (m : board_move) :=
  Build_board_move n (needed m) (taken m) (need m) (take m) (well_made m).

Fixpoint numbered (n : int) (moves : list board_move) :=
  match moves with [] => [] | m :: rest => renumber n m :: numbered (n + 1) rest end.

Fixpoint legal_in (P : cell_set) (moves : list board_move) :=
  match moves with
  | [] => []
  | m :: rest => if inside (need m) P then m :: legal_in P rest else legal_in P rest
  end.

(* After m, the move k is not legal. *)
Definition spoils_move (m k : board_move) := existsb (has_cell (take m)) (needed k).

Fixpoint needed_by (moves : list board_move) (A : cell_set) :=
  match moves with [] => A | m :: rest => needed_by rest (union A (need m)) end.

(* A hash table of the things in a list. *)
Definition index_list (lent : aids) {A} (key : A -> int) (l : list A) := index_of lent key 1 (fun _ => l).

(** * Cells *)

Definition count_of (cells : list datum) := int_of (Z.of_nat (length cells)).

Definition cell_numbers (lent : aids) (cells : list datum) : boxed datum (option int) :=
  let cell := cached lent (count_of cells) (fun i => nth (Z.to_nat (binary i)) cells (Num 0)) in
  rows_by_name lent (hash_datum 1) equal (count_of cells) (get cell).

Section Table.
  Context (lent : aids) (cell_of : datum -> option int).

  Definition cells_of_sum (l : list tuple) :=
    match l with [[Members live]] => all_some cell_of live | _ => None end.

  (** * Moves *)

  Definition moves_of_take (t : list datum * list datum) :=
    match all_some cell_of (fst t) with
    | Some (one :: rest) => [move_of 0 one rest (present (map cell_of (snd t)))]
    | _ => []
    end.

  Definition hash_pair (A B : cell_set) := stir (hash_cells A * 3) (hash_cells B).
  Definition hash_move (m : board_move) := hash_pair (need m) (take m).
  Definition same_move (m k : board_move) := same_cells (need m) (need k) && same_cells (take m) (take k).

  Definition without_repeats (moves : list board_move) :=
    let table := index_list lent hash_move moves in
    let is_new m := match seek table (hash_move m) (same_move m) with
                    | Some k => move_number m <=? move_number k
                    | None => true
                    end in
    filter is_new moves.

  Definition move_table (takes : list (list datum * list datum)) :=
    numbered 0 (without_repeats (numbered 0 (flat_map moves_of_take takes))).
End Table.
