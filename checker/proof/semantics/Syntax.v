(* A rule file once it is parsed: the grammar of certs/RULES.md as trees. This file has no proofs.

   The parser replaces a name by a number, and a use of a `let` by its expression. It leaves out
   the lines that change no game: `start`, `claim`, `counter` and `reply`. *)
From Coq Require Import ZArith.

(* A value of the language. The members of a set ascend. *)
Inductive datum := Truth (b : bool) | Num (z : Z) | Items (l : list datum) | Members (l : list datum).

Inductive sort := A_condition | A_number | A_list | A_set.

(* The coordinates of a position. *)
Definition tuple := list datum.

(** * Expressions *)

(* Whatever evaluates all its operands first. *)
Inductive operation :=
| Not | Negate | Plus | Minus | Times | Divide | Remainder | Power
| Shift_left | Shift_right | Bit_and | Bit_or | Bit_xor
| Index                  (* p[i] *)
| Slice                  (* p[i:j], or with two operands p[i:] *)
| Make_list | Make_set   (* [x, y], {x, y}, list(), set() *)
| List_range | Set_range (* [a..b], {a..b} *)
| Abs_of | Isqrt_of | Popcount_of | Gcd_of | Len_of | Sum_of | Xor_of | Min_of | Max_of
| Any_of | All_of | List_of | Sorted_of | Reversed_of | Set_of.

Inductive comparator := Equal | Unequal | Less | At_most | Greater | At_least | Is_in | Not_in.

Inductive pattern := Name | Brackets (parts : list pattern).

Inductive expr :=
| Literal (z : Z)
| Var (i : nat)          (* of a `for`, or an argument; 0 is the visible one that was declared last *)
| Coordinate (i : nat)   (* counted from 0, like the parameters and the functions *)
| Param (i : nat)
| Apply (op : operation) (operands : list expr)
| Chain (first : expr) (links : list (comparator * expr))     (* a < b <= c *)
| And (a b : expr)
| Or (a b : expr)
| Conditional (c x y : expr)                                  (* x if c else y *)
| Pick (items : list expr) (i : expr)                         (* [x, y, z][i] *)
| Generate (clauses : list clause) (item : expr)              (* a list; Set_of makes it a set *)
| Quantify (decider : bool) (clauses : list clause) (item : expr) (* any: true; all: false *)
| Call (f : nat) (arguments : list expr)
with clause :=
| If (c : expr)
| For_range (low high : expr)
| For_each (p : pattern) (collection : expr).

(** * Statements *)

Record tuple_rule := { is_sorted : bool; tuple_items : list expr }.
Inductive option_rule := Sum_rule (parts : list tuple_rule) | Each_rule (collection : expr).
Record move_rule := { move_clauses : list clause; move_option : option_rule }.
Record terminal_rule := { marks_N : bool; terminal_condition : expr }.

(* Without `clearing`, take_more is {}. *)
Record take_rule := { take_clauses : list clause; take_need : expr; take_more : expr }.

(* The digits of an octal code are those at the places 0, 1, 2, ... *)
Inductive native := Subtraction (members : list Z) | Grundy | Octal (digits : list Z).

Inductive body :=
| Positions (sorts : list sort) (where_ : option expr) (moves : list move_rule)
            (terminals : list terminal_rule)
| Board (cells : nat) (takes : list take_rule) (* the board is the parameter of this number *)
| Heaps (game : native).

(* The functions are the expressions of the library's `def` lines, and then of the file's own. A
   parameter is its expression, or that of the --set which replaces it. *)
Record rule_file := { functions : list expr; parameters : list expr; rules_body : body }.

(* --for CLAUSES --at ITEM. Without --at, the items are the variables. *)
Record family := { family_clauses : list clause; family_items : list expr }.
