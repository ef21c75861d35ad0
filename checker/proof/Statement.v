(* What the extracted checker is given, what it returns, and what its acceptance means. With
   Meaning.v, this is all that the theorem check_sound speaks of. It has no proofs. *)
From Coq Require Import List ZArith Uint63.
From Nimcert Require Import Meaning.

(** * The files, once read *)

(* An int is a number from 0 to 2^63 - 1. Positions are numbered from 0, in the order of their
   lines. Tables are functions, and not PArray, which drops all entries past the 4,194,303rd. *)
Record graph := { positions : int; options : int -> list int; marked_N : int -> bool }.

Inductive play := Normal | Misere | Mixed.
Inductive gamma_row := Number (n : N) (counter : int) | Inf (K : list N).
Inductive outcome_row := Row_P (remoteness : int) | Row_N (remoteness : int) | Row_D.
Inductive claim := Gamma (row : int -> gamma_row) | Outcomes (p : play) (row : int -> outcome_row).

(* Row i names the position (named i). A name without a line gets a number out of range. *)
Record certificate := { count : int; named : int -> int; claimed : claim }.

Inductive kind := Kind_gamma | Kind_outcome (p : play) | Kind_other.
Record demands := { expect : option kind; target : bool; tokens : list int }.

(** * The verdict *)

Inductive outcome := Is_P | Is_N | Is_D.
Inductive total := Total_number (n : N) | Total_inf (K : list N).
Inductive answer := No_tokens | Token (o : outcome) | Tokens (x : total) (o : outcome).

Inductive condition :=
| Fails_expect | Fails_target | Fails_rows | Fails_tokens | Fails_K | Fails_A | Fails_B | Fails_C
| Fails_terminal | Fails_P | Fails_N | Fails_D | Fails_remoteness.

Inductive verdict := Verified (a : answer) | Rejected (c : condition) (position : option int).

(** * What Verified means *)

Definition number (i : int) : nat := Z.to_nat (to_Z i).
Definition is_position (g : graph) (u : int) := number u < number (positions g).
Definition game_of (g : graph) := Game int (fun u v => is_position g u /\ In v (options g u)).

Definition marking (g : graph) (p : play) : game_of g -> Prop :=
  match p with Normal => normal | Misere => misere | Mixed => fun u => marked_N g u = true end.

Definition total_of (r : gamma_row) :=
  match r with Number n _ => Total_number n | Inf K => Total_inf K end.

Definition denote (x : total) :=
  match x with
  | Total_number n => Finite (N.to_nat n)
  | Total_inf K => Infinite (fun k => In (N.of_nat k) K)
  end.

Definition true_row (g : graph) (c : claim) (u : game_of g) :=
  match c with
  | Gamma row => has_value u (denote (total_of (row u)))
  | Outcomes p row =>
      match row u with
      | Row_P r => loses_in (marking g p) (number r) u
      | Row_N r => wins_in (marking g p) (number r) u
      | Row_D => draws (marking g p) u
      end
  end.

Definition has_outcome {G : game} (marked : G -> Prop) (u : G) (o : outcome) :=
  match o with Is_P => loses marked u | Is_N => wins marked u | Is_D => draws marked u end.

(* The sum of one token on each position of a list. The empty sum is the empty heap. *)
Fixpoint board {G : game} (l : list G) : game :=
  match l with nil => nim | _ :: rest => sum G (board rest) end.
Fixpoint placed {G : game} (l : list G) : board l :=
  match l with nil => heap 0 | u :: rest => u ⊞ placed rest end.

Definition true_answer (g : graph) (c : claim) (l : list (game_of g)) (a : answer) :=
  match a, c, l with
  | No_tokens, _, nil => True
  | Token o, Outcomes p _, u :: nil => has_outcome (marking g p) u o
  | Tokens x o, Gamma _, _ => has_value (placed l) (denote x) /\ has_outcome normal (placed l) o
  | _, _, _ => False
  end.

Definition kind_of (c : claim) :=
  match c with Gamma _ => Kind_gamma | Outcomes p _ => Kind_outcome p end.

Record correct (g : graph) (c : certificate) (d : demands) (a : answer) : Prop := {
  rows_match : count c = positions g /\ forall u, is_position g u -> named c u = u;
  rows_true : forall u, is_position g u -> true_row g (claimed c) u;
  demands_met : (forall k, expect d = Some k -> k = kind_of (claimed c)) /\ target d = false /\
                forall u, In u (tokens d) -> is_position g u;
  answer_true : true_answer g (claimed c) (tokens d) a
}.
