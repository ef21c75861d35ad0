From Coq Require Import List ZArith.
From Nimcert Require Import Walls.
Import ListNotations.
Local Open Scope Z_scope.

Theorem shift_points d walls M P x :
  Forall (fun w : wall => 0 < snd w) walls -> 0 < M -> 0 < P -> (M * common_step d walls | P) ->
  length x = S d ->
  (corner_heap d walls < hd 0 x -> exists y, alike_points walls M x y /\ hd 0 y = hd 0 x + P) /\
  (corner_heap d walls + Z.of_nat (S d) * P < hd 0 x ->
   exists y, alike_points walls M x y /\ hd 0 y = hd 0 x - P).
Admitted.
