(* A native game as three lists of the numbers of tokens that a move may take. *)
From Coq Require Import Bool List ZArith.
From Nimcert Require Import Syntax.
Import ListNotations.
Local Open Scope Z_scope.

Definition places_with (bit : Z) (digits : list Z) :=
  map Z.of_nat (filter (fun k => Z.testbit (nth k digits 0) bit) (seq 0 (length digits))).

(* The moves that take a whole heap, that leave one heap, and that leave two. *)
Definition emptying (game : native) :=
  match game with Subtraction members => members | Grundy => [] | Octal digits => places_with 0 digits end.
Definition leaving (game : native) :=
  match game with Subtraction members => members | Grundy => [] | Octal digits => places_with 1 digits end.
Definition splitting (game : native) :=
  match game with Subtraction _ => [] | Grundy => [0] | Octal digits => places_with 2 digits end.

Definition is_grundy (game : native) := match game with Grundy => true | _ => false end.

(* t of certs/RULES.md. *)
Definition last_place (game : native) := fold_left Z.max (emptying game ++ leaving game ++ splitting game) 0.

(* The parser gives no other game. *)
Definition is_proper (game : native) :=
  forallb (Z.ltb 0) (emptying game ++ leaving game) && (last_place game <=? 2 ^ 24).

(* From this heap on, the options repeat with the labels. *)
Definition shifting_heap (game : native) (n0 p : Z) :=
  match game with
  | Subtraction _ => n0 + last_place game
  | _ => 2 * Z.max n0 1 + p + last_place game
  end.
