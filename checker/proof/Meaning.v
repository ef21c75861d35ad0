(* What the words in the theorems mean. This file has no proofs and depends on no other of ours. *)
From Coq Require Import PeanoNat RelationClasses.

(** * Games *)

(* Cycles and loops are allowed, as are infinitely many positions and infinitely many options. *)
Record game := Game { position :> Type; move : position -> position -> Prop }.
Arguments move {_} _ _.

Definition terminal {G : game} (u : G) := forall v, ~ move u v.

(* Every play ends. *)
Definition founded (G : game) := well_founded (fun v u : G => move u v).

(** * Outcomes, for the player to move *)

Section Play.
  (* At a marked terminal the player to move has won, and at any other terminal has lost. *)
  Context {G : game} (marked : G -> Prop).

  Definition won (u : G) := terminal u /\ marked u.

  (* These are inductive, so endless play is neither a win nor a loss. *)
  Inductive wins : G -> Prop :=
  | wins_now u : won u -> wins u
  | wins_by u v : move u v -> loses v -> wins u
  with loses : G -> Prop :=
  | loses_all u : ~ won u -> (forall v, move u v -> wins v) -> loses u.

  Definition draws (u : G) := ~ wins u /\ ~ loses u.

  (* The same, where the winner can also end the play within n moves, both players' counted. *)
  Inductive wins_within : nat -> G -> Prop :=
  | wins_within_now n u : won u -> wins_within n u
  | wins_within_by n u v : move u v -> loses_within n v -> wins_within (S n) u
  with loses_within : nat -> G -> Prop :=
  | loses_within_now n u : terminal u -> ~ marked u -> loses_within n u
  | loses_within_all n u :
      ~ won u -> (forall v, move u v -> wins_within n v) -> loses_within (S n) u.

  (* Remoteness n: the winner can end the play within n moves, and cannot force it in fewer. *)
  Definition wins_in n u := wins u /\ wins_within n u /\ forall m, wins_within m u -> n <= m.
  Definition loses_in n u := loses u /\ loses_within n u /\ forall m, loses_within m u -> n <= m.
End Play.

Definition normal {G : game} (u : G) := False.
Definition misere {G : game} (u : G) := True.

(** * Sums and values, in normal play *)

(* A move in a sum is a move in exactly one part. *)
Inductive sum_move {A B : game} : A * B -> A * B -> Prop :=
| move_left a a' b : move a a' -> sum_move (a, b) (a', b)
| move_right a b b' : move b b' -> sum_move (a, b) (a, b').

Definition sum (A B : game) := Game (A * B) sum_move.
Definition both {A B : game} (a : A) (b : B) : sum A B := (a, b).
Infix "⊞" := both (at level 50, left associativity).

(* A Nim heap moves to any smaller heap. *)
Definition nim := Game nat (fun n m => m < n).
Definition heap (n : nat) : nim := n.

Inductive value := Finite (n : nat) | Infinite (K : nat -> Prop).

(* The value of u says how u fares beside each heap. Beside all the other heaps, it draws. *)
Definition has_value {G : game} (u : G) (x : value) := forall k,
  (loses normal (u ⊞ heap k) <-> match x with Finite n => n = k | Infinite _ => False end) /\
  (wins normal (u ⊞ heap k) <-> match x with Finite n => n <> k | Infinite K => K k end).

Definition nim_sum (x y : value) :=
  match x, y with
  | Finite m, Finite n => Finite (Nat.lxor m n)
  | Finite n, Infinite K | Infinite K, Finite n => Infinite (fun k => K (Nat.lxor k n))
  | Infinite _, Infinite _ => Infinite (fun _ => False)
  end.

(* Two notions of equivalence: the sum loses; no well-founded game tells the two apart. *)
Definition equivalent {A B : game} (a : A) (b : B) := loses normal (a ⊞ b).
Definition interchangeable {A B : game} (a : A) (b : B) :=
  forall (C : game) (c : C), founded C -> (loses normal (a ⊞ c) <-> loses normal (b ⊞ c)).

(** * Congruences *)

Section Congruence.
  Context {G : game} (marked : G -> Prop) (R : G -> G -> Prop).

  (* u and v have options in the same classes. *)
  Definition same_options (u v : G) :=
    (forall u', move u u' -> exists v', move v v' /\ R u' v') /\
    (forall v', move v v' -> exists u', move u u' /\ R u' v').

  Definition alike (u v : G) := same_options u v /\ (won marked u <-> won marked v).

  (* The classes of a congruence form a game, the quotient. *)
  Definition congruence := Equivalence R /\ forall u v, R u v -> alike u v.

  (* No two classes have the same options and the same mark. *)
  Definition simple := forall u v, alike u v -> R u v.
End Congruence.

(* The quotient by R is the minimum one: R merges whatever any congruence merges. *)
Definition greatest {G : game} (marked : G -> Prop) (R : G -> G -> Prop) :=
  congruence marked R /\ forall S, congruence marked S -> forall u v, S u v -> R u v.
