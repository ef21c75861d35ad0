(* The pair (Φ, E) of a row or of a sum, and the closures that the conditions on a monoid take. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Loops Names IntMap Reach IntSets.
Import ListNotations.
Local Open Scope uint63_scope.

(** * Pairs *)

(* The row is the first that has the pair, and serves only to name a failure. *)
Record monoid_pair := { own : int; onward : list int; pair_row : int }.

Definition has_moves (g : monoid_pair) := match onward g with [] => false | _ => true end.

Definition pairs_with (pairs : list monoid_pair) (x : int) := filter (fun g => own g =? x) pairs.

Definition same_pair (g h : monoid_pair) :=
  (own g =? own h) && includes (onward g) (onward h) && includes (onward h) (onward g).

(* The hash table with the pair added, unless it is there. *)
Definition with_new_pair (g : monoid_pair) (seen : int_map (list monoid_pair)) :=
  let key := fold_left stir (onward g) (stir 1 (own g)) in
  let bucket := group seen key in
  if existsb (same_pair g) bucket then None else Some (store seen key (g :: bucket)).

Definition note_pair (g : monoid_pair) (state : int_map (list monoid_pair) * list monoid_pair) :=
  match with_new_pair g (fst state) with Some seen => (seen, g :: snd state) | None => state end.

Definition distinct_pairs (count : int) (pair_of : int -> monoid_pair) :=
  rev_append (snd (fold_below (fun i => note_pair (pair_of i)) count (No_keys, []))) [].

(** * The least set of pairs of elements that has some starts and is closed under `next` *)

Section Couples.
  Context (k : int).

  Definition couple (x y : int) := x * k + y.

  Definition reach_couples (next : int -> int -> list int) (starts : list int) :=
    reach (k * k) (fun code => next (code / k) (code mod k)) starts.
End Couples.
