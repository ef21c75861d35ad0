(* The numbers V and R of "The bound" in certs/PERIODS.md. A point is the heap and then d free
   variables. *)
From Coq Require Import List ZArith.
Import ListNotations.
Local Open Scope Z_scope.

(* A slope u in whole numbers and a width w > 0. The zones are u . x <= -w, u . x >= w, and the rest. *)
Definition wall := (list Z * Z)%type.

Fixpoint dot (u x : list Z) := match u, x with a :: u', b :: x' => a * b + dot u' x' | _, _ => 0 end.

Definition same_side (x y : list Z) (w : wall) :=
  let (u, width) := w in
  dot u x = dot u y \/ width <= dot u x /\ width <= dot u y \/ dot u x <= - width /\ dot u y <= - width.

(* No wall and no remainder modulo M tells the points apart. *)
Definition alike_points (walls : list wall) (M : Z) (x y : list Z) :=
  Forall2 (fun a b => (M | b - a)) x y /\ Forall (same_side x y) walls.

(* TO BE WRITTEN *)
Definition corner_heap (d : nat) (walls : list wall) : Z := 0.
Definition common_step (d : nat) (walls : list wall) : Z := 1.
