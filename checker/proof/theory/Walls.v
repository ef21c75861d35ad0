(* The numbers V and R of "The bound" in certs/PERIODS.md. A point is the heap and then d free
   variables. *)
From Coq Require Import Bool List ZArith.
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

(** * Where walls meet

   A point x is written (1, x), and a direction (0, x). Then each side of a wall is a linear form, and
   a corner or an edge is a line through the origin on which enough forms vanish. *)

Fixpoint add_vectors (x y : list Z) :=
  match x, y with a :: x', b :: y' => a + b :: add_vectors x' y' | [], _ => y | _, [] => x end.

(* c x + e y *)
Definition mix (c : Z) (x : list Z) (e : Z) (y : list Z) := add_vectors (map (Z.mul c) x) (map (Z.mul e) y).

Fixpoint unit_vectors (m : nat) : list (list Z) :=
  match m with O => [] | S fewer => [1] :: map (cons 0) (unit_vectors fewer) end.

(* From vectors that span a space, one fewer that span its part on which the form a vanishes. *)
Definition vanishing (a : list Z) (span : list (list Z)) :=
  match filter (fun b => negb (dot a b =? 0)) span with
  | [] => None
  | pivot :: others =>
      Some (filter (fun b => dot a b =? 0) span ++ map (fun b => mix (dot a pivot) b (- dot a b) pivot) others)
  end.

Section Meetings.
  Context (coordinates : list (list Z)).

  Definition independent (b c : list Z) :=
    existsb (fun f => existsb (fun g => negb (dot f b * dot g c =? dot g b * dot f c)) coordinates) coordinates.

  (* Each line in the span that some of the forms cut out. *)
  Fixpoint meetings (forms span : list (list Z)) :=
    match span, forms with
    | b :: c :: _, [] => if independent b c then [] else span
    | _ :: _ :: _, a :: rest =>
        match vanishing a span with Some less => meetings rest less | None => [] end ++ meetings rest span
    | _, _ => span
    end.
End Meetings.

Definition sides (d : nat) (w : wall) :=
  let u := firstn (S d) (fst w) in [- snd w :: u; - snd w :: map Z.opp u].

Definition forms_of (d : nat) (walls : list wall) := unit_vectors (2 + d) ++ flat_map (sides d) walls.

Definition corners_and_edges (d : nat) (walls : list wall) :=
  meetings (unit_vectors (2 + d)) (forms_of d walls) (unit_vectors (2 + d)).

Definition weight (b : list Z) := dot [1] b.
Definition heap_of (b : list Z) := dot [0; 1] b.

(* V. A quotient by 0 is 0. *)
Definition corner_heap (d : nat) (walls : list wall) : Z :=
  fold_left Z.max (map (fun b => - (- heap_of b / weight b)) (corners_and_edges d walls)) 0.

(* The denominators of the entries of an edge's direction, scaled to the heap 1. *)
Definition denominators (b : list Z) :=
  if (weight b =? 0) && negb (heap_of b =? 0) then map (fun e => heap_of b / Z.gcd (heap_of b) e) b else [].

(* R. *)
Definition common_step (d : nat) (walls : list wall) : Z :=
  fold_left Z.lcm (flat_map denominators (corners_and_edges d walls)) 1.
