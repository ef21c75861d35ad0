(* The operations and the relations of Language.v, each with its price. Only those that are too slow
   as they stand there are written anew. *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Ints Loops Fuel Merging.
Import ListNotations.
Local Open Scope Z_scope.

(** * Numbers *)

Definition word := 63%nat.
Definition least_number := - 2 ^ 63.

Definition fits_word (z : Z) :=
  match z with
  | Z0 => true
  | Zpos p => within_bits word p
  | Zneg p => within_bits word p || (z =? least_number)
  end.

Definition is_int (z : Z) := match z with Z0 => true | Zpos p => within_bits word p | Zneg _ => false end.

Definition power (a b : Z) :=
  if b <? 0 then fault
  else if b <? 64 then checked fits_word (a ^ b)
  else if 1 <? Z.abs a then Wrong Overflow
  else Ok (Num (if Z.even b then Z.abs a else a)).

(** * Lists *)

(* The n numbers that end with `last`, before `done`. *)
Fixpoint counted (n : nat) (last : Z) (done : list datum) :=
  match n with O => done | S fewer => counted fewer (Z.pred last) (Num last :: done) end.

Definition from_to (a b : Z) := counted (Z.to_nat (b + 1 - a)) b [].

Fixpoint dropped (n : int) (l : list datum) :=
  match l with [] => [] | _ :: rest => if (n =? 0)%uint63 then l else dropped (n - 1)%uint63 rest end.

Fixpoint kept (n : int) (l : list datum) :=
  match l with [] => [] | x :: rest => if (n =? 0)%uint63 then [] else x :: kept (n - 1)%uint63 rest end.

Definition repeated (l : list datum) (n : Z) :=
  match l with [] => [] | _ => Z.iter n (app l) [] end.

(** * Operations *)

(* No set that the parser or an operation makes is out of order. *)
Definition merging {A} (l m : list datum) (r : unit -> result A) :=
  if ascends l && ascends m then r tt else Wrong Limit.

Definition limited_set (l : list datum) :=
  if (most_items <? items_in l)%uint63 then Wrong Limit else Ok (Members l).

Definition on_sets op (l m : list datum) :=
  match op with
  | Minus => merging l m (fun _ => Ok (Members (filtered false l m)))
  | Bit_and => merging l m (fun _ => Ok (Members (filtered true l m)))
  | Bit_or => merging l m (fun _ => limited_set (united l m))
  | Bit_xor => merging l m (fun _ => limited_set (united (filtered false l m) (filtered false m l)))
  | _ => operate fits_word op [Members l; Members m]
  end.

Definition on_numbers op (a b : Z) :=
  let by_ints := fun _ : unit => is_int a && is_int b && negb (b =? 0) in
  let plainly := fun _ : unit => operate fits_word op [Num a; Num b] in
  match op with
  | List_range => Ok (Items (from_to a b))
  | Set_range => Ok (Members (from_to a b))
  | Power => power a b
  | Divide => if by_ints tt then Ok (Num (binary (int_of a / int_of b))) else plainly tt
  | Remainder => if by_ints tt then Ok (Num (binary (int_of a mod int_of b))) else plainly tt
  | Shift_right => if (b <? 0) || (62 <? b) then fault else Ok (Num (Z.shiftr a b))
  | _ => plainly tt
  end.

Definition at_place {A} (i : Z) (r : int -> result A) :=
  if i <? 0 then fault else if is_int i then r (int_of i) else Wrong Limit.

Definition on_list op (l : list datum) (i : Z) :=
  match op with
  | Times => Ok (Items (repeated l i))
  | Index => at_place i (fun i => found (hd_error (dropped i l)))
  | Slice => at_place i (fun i => Ok (Items (dropped i l)))
  | _ => operate fits_word op [Items l; Num i]
  end.

Definition on_one op (x : datum) :=
  match op with
  | Len_of => do l <- as_collection x; Ok (Num (fold_left (fun n _ => Z.succ n) l 0))
  | Sorted_of => do l <- as_collection x; Ok (Items (By_ascent.sort l))
  | Reversed_of => do l <- as_collection x; Ok (Items (rev_append l []))
  | Set_of => do l <- as_collection x; Ok (Members (distinct l))
  | _ => operate fits_word op [x]
  end.

Definition on_two op (x y : datum) :=
  match x, y, op with
  | Num a, Num b, _ => on_numbers op a b
  | Members l, Members m, _ => on_sets op l m
  | Items l, Num i, _ => on_list op l i
  | Num n, Items l, Times => Ok (Items (repeated l n))
  | _, _, _ => operate fits_word op [x; y]
  end.

Definition quickly op (operands : list datum) :=
  match op, operands with
  | Make_list, _ => Ok (Items operands)
  | Make_set, _ => Ok (Members (distinct operands))
  | _, [x] => on_one op x
  | _, [x; y] => on_two op x y
  | Slice, [Items l; Num i; Num j] =>
      if j <? 0 then fault else at_place i (fun i => at_place j (fun j => Ok (Items (dropped i (kept j l)))))
  | _, _ => operate fits_word op operands
  end.

(** * Prices *)

Section Prices.
  Local Open Scope uint63_scope.

  Definition making (items fuel : int) := if most_items <? items then 0 else spend (items * 8) fuel.

  Definition sorting (l : list datum) (fuel : int) :=
    let weight := fuel - weigh_values l fuel in spend (weight * if weight <? 256 then 4 else 24) fuel.

  Definition is_short (z : Z) := match z with Z0 => true | Zpos p | Zneg p => within_bits half_word p end.

  (* The fuel that is left. *)
  Definition after op (operands : list datum) (fuel : int) :=
    match op, operands with
    | Make_list, _ => sample operands fuel
    | Make_set, _ => sorting operands (sample operands fuel)
    | (Set_of | Sorted_of), [Items l] => sorting l fuel
    | (List_range | Set_range), [Num a; Num b] => making (capped (b + 1 - a)) fuel
    | Times, ([Items l; Num n] | [Num n; Items l]) => making (items_in l * capped n) (spend (items_in l) fuel)
    | Plus, [Items l; Items m] => making (count_onto m (items_in l)) fuel
    | Index, [_; Num i] => spend (capped i mod most_items / 2) fuel
    | (Slice | Len_of), (Items l | Members l) :: _ => spend (items_in l / 2) fuel
    | (Times | Gcd_of | Divide | Remainder), [Num a; Num b] =>
        if is_short a && is_short b then fuel else spend 128 fuel
    | (Power | Isqrt_of), _ => spend 16 fuel
    | _, _ => weigh_values operands fuel
    end.
End Prices.

Definition apply_to op (operands : list datum) (fuel : int) :=
  leaving fuel <- after op operands fuel; with_fuel (quickly op operands) fuel.

Definition fitting (z : Z) (fuel : int) := if fits_word z then Got (Num z) fuel else Failed Overflow.

Definition apply_to_two op (x y : datum) (fuel : int) :=
  match op, x, y with
  | Plus, Num a, Num b => fitting (a + b) fuel
  | Minus, Num (Zpos p), Num (Zpos q) => fitting (Z.pos_sub p q) fuel
  | Minus, Num a, Num b => fitting (a - b) fuel
  | Times, Num a, Num b => if is_short a && is_short b then fitting (a * b) fuel else apply_to op [x; y] fuel
  | _, _, _ => apply_to op [x; y] fuel
  end.

(** * Relations *)

Definition holds_at (r : comparator) (c : comparison) :=
  match r, c with
  | (Equal | At_most | At_least), Eq | (Unequal | Less | At_most), Lt
  | (Unequal | Greater | At_least), Gt => true
  | _, _ => false
  end.

Definition relate_sets r (l m : list datum) :=
  let differ := fun _ : unit => negb (equal (Members l) (Members m)) in
  match r with
  | At_most => merging l m (fun _ => Ok (included l m))
  | At_least => merging l m (fun _ => Ok (included m l))
  | Less => merging l m (fun _ => Ok (included l m && differ tt))
  | Greater => merging l m (fun _ => Ok (included m l && differ tt))
  | _ => related r (Members l) (Members m)
  end.

Fixpoint find_positive (p : positive) (l : list datum) (fuel : int) :=
  match l with
  | [] => Got false fuel
  | Num (Zpos q) :: rest => if Pos.eqb p q then Got true fuel else find_positive p rest (spend 1 fuel)
  | _ :: rest => find_positive p rest (spend 1 fuel)
  end.

Definition look_for (x y : datum) (fuel : int) :=
  match y, x with
  | (Items l | Members l), Num (Zpos p) => leaving fuel <- fuel; find_positive p l fuel
  | (Items l | Members l), _ => leaving fuel <- weigh_values l fuel; Got (among l x) fuel
  | _, _ => Failed Fault
  end.

Definition relate (r : comparator) (x y : datum) (fuel : int) : progress bool :=
  match r, x, y with
  | Is_in, _, _ => look_for x y fuel
  | Not_in, _, _ => doing b, fuel <- look_for x y fuel; Got (negb b) fuel
  | _, Num a, Num b => Got (holds_at r (a ?= b)) fuel
  | _, Members l, Members m => leaving fuel <- weigh_values [x; y] fuel; with_fuel (relate_sets r l m) fuel
  | _, _, _ => leaving fuel <- weigh_values [x] fuel; with_fuel (related r x y) fuel
  end.
