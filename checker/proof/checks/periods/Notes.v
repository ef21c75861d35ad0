(* What "The form" of certs/PERIODS.md notes on the way. A reader only collects the notes, in a
   tree. They are summed up afterwards, as the widest wall of each direction and one modulus. *)
From Coq Require Import String Bool List QArith Qabs ZArith.
From Nimcert Require Import Certificates Shapes Walls.
Import ListNotations.
Local Open Scope Z_scope.

Inductive notes :=
| No_notes
| Both_notes (earlier later : notes)
| Walls_at (us : list slope) (width : Z)
| Counted (us : list slope) (modulus : Z).

(** * Readers *)

(* It is given the number of expressions that may still be read. *)
Definition reader (A : Type) := Z -> notes * Z * (A + refusal).

Definition yield {A} (x : A) : reader A := fun left => (No_notes, left, inl x).
Definition refuse {A} (r : refusal) : reader A := fun left => (No_notes, left, inr r).
Definition note (n : notes) : reader unit := fun left => (n, left, inl tt).

Definition joined (a b : notes) :=
  match a, b with No_notes, n | n, No_notes => n | _, _ => Both_notes a b end.

Definition and_then {A B} (first : reader A) (rest : A -> reader B) : reader B := fun left =>
  match first left with
  | (earlier, left', inl x) => let '(later, left'', y) := rest x left' in (joined earlier later, left'', y)
  | (earlier, left', inr r) => (earlier, left', inr r)
  end.

Notation "'read' x <- first ; rest" := (and_then first (fun x => rest))
  (at level 200, x name, first at level 100, right associativity).

Fixpoint read_all {A B} (f : A -> reader B) (l : list A) : reader (list B) :=
  match l with [] => yield [] | x :: rest => read y <- f x; read ys <- read_all f rest; yield (y :: ys) end.

Definition outside {A} : reader A := refuse (Fails "form" None).

(** * Limits *)

Definition most_expressions := 1000000.
Definition greatest_number := 2 ^ 63 - 1.
Definition too_great := Gives_up "a number for the bound W passes the limit of 2^63 - 1".

Definition one_expression : reader unit := fun left =>
  (No_notes, left - 1,
   if 0 <? left then inl tt else inr (Gives_up "the expressions that are given a shape pass the limit")).

Definition is_modest (q : Q) := (Z.abs (Qnum q) <=? greatest_number) && (QDen q <=? greatest_number).

Definition limited (s : shape) : reader shape :=
  if (64 <? length (slopes s))%nat then refuse (Gives_up "the slopes of a shape pass the limit of 64")
  else if forallb (forallb is_modest) (slopes s) then yield s else refuse too_great.

(** * Noting *)

Definition wall_at (s : shape) (widened : bound) : reader unit :=
  if is_steady s then yield tt
  else match bound_plus (leeway s) (bound_max (Some 0) widened) with
       | Some B => note (Walls_at (slopes s) (B + 1))
       | None => outside
       end.

Definition wall_between (s t : shape) (widened : bound) :=
  read difference <- limited (difference_shape s t); wall_at difference widened.

Definition count_modulo (s : shape) (c : Z) := note (Counted (slopes s) c).

(** * Summing up *)

(* The first entry of a direction that is not 0 is 1. *)
Record summary := { widest_walls : list (slope * Q); modulus_so_far : Z }.

Fixpoint widen (u : slope) (width : Q) (l : list (slope * Q)) :=
  match l with
  | [] => [(u, width)]
  | (v, other) :: rest =>
      if same_slope u v then (v, if Qle_bool width other then other else width) :: rest
      else (v, other) :: widen u width rest
  end.

Definition add_wall (width : Z) (u : slope) (l : list (slope * Q)) :=
  match find (fun q => negb (is_nought q)) u with
  | Some q => widen (slope_times (/ q) u) (Qred (inject_Z width * Qabs (/ q))) l
  | None => l
  end.

Definition common_multiple (l : list Z) := fold_right Z.lcm 1 l.
Definition denominator_of (u : list Q) := common_multiple (map (fun q => QDen q) u).

Fixpoint sum_up (n : notes) (s : summary) : summary + refusal :=
  match n with
  | No_notes => inl s
  | Both_notes earlier later => match sum_up earlier s with inl t => sum_up later t | inr r => inr r end
  | Walls_at us width =>
      let l := fold_right (add_wall width) (widest_walls s) us in
      if (32 <? length l)%nat then inr (Gives_up "the directions of the walls of a move pass the limit of 32")
      else inl {| widest_walls := l; modulus_so_far := modulus_so_far s |}
  | Counted us c =>
      let M := common_multiple
                 (modulus_so_far s :: map (fun u => denominator_of (slope_times (/ inject_Z c) u)) us) in
      if M <=? greatest_number then inl {| widest_walls := widest_walls s; modulus_so_far := M |}
      else inr too_great
  end.

Definition times_whole (D : Z) (q : Q) := Qnum q * (D / QDen q).

(* In whole numbers, for d free variables. *)
Definition whole_wall (d : nat) (direction : slope * Q) : wall :=
  let (u, width) := direction in
  let D := denominator_of (width :: u) in
  (firstn (S d) (map (times_whole D) u), Z.max 1 (times_whole D width)).
