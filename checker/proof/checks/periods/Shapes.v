(* The shapes of "The form" in certs/PERIODS.md, and their sum, difference and union. *)
From Coq Require Import Bool List ListSet QArith ZArith.
From Nimcert Require Import Syntax.
Import ListNotations.
Local Open Scope Z_scope.

(** * Slopes *)

(* Entry 0 is for the heap, and the others are for the free variables. All are in lowest terms. *)
Definition slope := list Q.

Definition most_free_variables := 3%nat.

Definition level_slope : slope := repeat 0%Q (S most_free_variables).
Definition unit_slope (i : nat) : slope := repeat 0%Q i ++ 1%Q :: repeat 0%Q (most_free_variables - i).

Definition is_nought (q : Q) := Qnum q =? 0.
Definition slope_times (c : Q) (u : slope) : slope := map (fun q => Qred (q * c)) u.

Fixpoint slope_plus (u v : slope) : slope :=
  match u, v with
  | a :: u', b :: v' => Qred (a + b) :: slope_plus u' v'
  | [], _ => v
  | _, [] => u
  end.

Definition same_slope : forall u v : slope, {u = v} + {u <> v}.
Proof. apply list_eq_dec. decide equality; [apply Pos.eq_dec | apply Z.eq_dec]. Defined.

(** * Bounds *)

(* None is infinity. *)
Definition bound := option Z.

Definition greatest_bound := 2 ^ 40.
Definition capped (z : Z) : bound := if z <=? greatest_bound then Some z else None.

Definition bound_by (f : Z -> Z -> Z) (a b : bound) : bound :=
  match a, b with Some x, Some y => capped (f x y) | _, _ => None end.

Definition bound_plus := bound_by Z.add.
Definition bound_max := bound_by Z.max.
Definition bound_times (a b : bound) :=
  match a, b with Some 0, _ | _, Some 0 => Some 0 | _, _ => bound_by Z.mul a b end.

(* A base of 2 or more has no bound from the exponent 41 on. *)
Definition bound_power (a b : bound) :=
  match a, b with
  | Some 1, _ => Some 1
  | _, Some y => if y <=? 40 then bound_by Z.pow a b else None
  | _, None => None
  end.

(* The greatest size of a number in a value. *)
Fixpoint magnitude (x : datum) : Z :=
  match x with
  | Truth _ => 0
  | Num z => Z.abs z
  | Items l | Members l => fold_right (fun y most => Z.max (magnitude y) most) 0 l
  end.

(* The table "operation on steady operands". *)
Definition steady_bound (op : operation) (operands : list bound) : bound :=
  let at_least_1 := bound_max (Some 1) in
  match op, operands with
  | (Not | Any_of | All_of), _ => Some 0
  | (Make_list | Make_set | List_range | Set_range | Min_of | Max_of | List_of | Set_of | Sorted_of
     | Reversed_of | Isqrt_of | Gcd_of), _ => fold_right bound_max (Some 0) operands
  | (Index | Slice | Divide), a :: _ => a
  | Remainder, [_; b] => b
  | Times, [a; b] => bound_times (at_least_1 a) (at_least_1 b)
  | Power, [a; b] => bound_power (at_least_1 a) (at_least_1 b)
  | _, _ => None
  end.

(** * Shapes *)

Record shape := { slopes : list slope; leeway : bound }.

Definition is_steady (s : shape) := forallb (forallb is_nought) (slopes s).
Definition steady_shape (B : bound) := {| slopes := [level_slope]; leeway := B |}.

(* That of the heap, or of a free variable. *)
Definition entry_shape (i : nat) := {| slopes := [unit_slope i]; leeway := Some 0 |}.

Definition shape_with (us : list slope) (B : bound) :=
  {| slopes := set_union same_slope [] us; leeway := B |}.

Definition scaled (c : Q) (s : shape) (B : bound) := shape_with (map (slope_times c) (slopes s)) B.
Definition negative_shape (s : shape) := scaled (-1) s (leeway s).

Definition sum_shape (s t : shape) :=
  shape_with (flat_map (fun u => map (slope_plus u) (slopes t)) (slopes s))
             (bound_plus (leeway s) (leeway t)).

Definition difference_shape (s t : shape) := sum_shape s (negative_shape t).
Definition union_shape (s t : shape) := shape_with (slopes s ++ slopes t) (bound_max (leeway s) (leeway t)).
