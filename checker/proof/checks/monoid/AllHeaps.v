(* "All heaps" of MONOIDS.md: the condition `periodic`, and the row that a heap repeats. *)
From Coq Require Import Bool String List ZArith Uint63.
From Nimcert Require Import Syntax Certificates Order Places Ints Loops RowOptions.
Import ListNotations.

Definition has_enough_rows (game : native) (count p n0 : int) :=
  (2 * Z.max (binary n0) 1 + 2 * binary p + last_place game <=? binary count)%Z.

Definition condition_periodic (b : body) (t : rule_table) (m : monoid) : option refusal :=
  let count := table_rows t in
  match period_line m, b with
  | None, _ => None
  | Some (p, n0), Heaps game =>
      require 0 <? p or Misused "the period must be at least 1" ;;
      require is_proper game && negb (is_grundy game) &&
              all_below count (fun i => same_tuple (position_of t i) [Num (binary i)]) &&
              has_enough_rows game count p n0
      or Fails "periodic" None ;;
      scan (count - p) (fun n =>
        require (n <? n0) || (element m (n + p) =? element m n) or Fails "periodic" (Some (n + p)) ;; None)
  | Some _, _ => Some (Fails "periodic" None)
  end%uint63.

(* The last p rows are one period. *)
Definition repeated_heap (count p n : Z) := (if n <? count then n else count - p + (n - count) mod p)%Z.

(* What is no heap gets the number of rows. *)
Definition repeated_row (count p : int) (u : tuple) : int :=
  match u with
  | [Num n] => if (0 <=? n)%Z then int_of (repeated_heap (binary count) (binary p) n) else count
  | _ => count
  end.
