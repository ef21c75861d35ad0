(* The table "Native games" of certs/RULES.md. This file has no proofs. *)
From Coq Require Import Bool List ZArith.
From Nimcert Require Import Syntax.
Import ListNotations.
Local Open Scope Z_scope.

(* The numbers from a to b, both included. *)
Definition range (a b : Z) := map (fun i => a + Z.of_nat i) (seq 0 (Z.to_nat (b + 1 - a))).

Definition only_if {A} (c : bool) (l : list A) := if c then l else [].

(* The options that the digit d at the place k gives to the heap n. Its bits 0, 1, 2 are worth 1, 2, 4. *)
Definition digit_options (n k d : Z) : list (list Z) :=
  only_if (Z.testbit d 0 && (n =? k)) [[0]] ++
  only_if (Z.testbit d 1 && (k <? n)) [[n - k]] ++
  only_if (Z.testbit d 2) (map (fun a => [a; n - k - a]) (range 1 ((n - k) / 2))).

(* Each option of the heap n, as a list of heaps. *)
Definition native_options (game : native) (n : Z) : list (list Z) :=
  match game with
  | Subtraction members => flat_map (fun k => only_if (k <=? n) [[n - k]]) members
  | Grundy => map (fun a => [a; n - a]) (range 1 ((n - 1) / 2))
  | Octal digits =>
      flat_map (fun k => digit_options n (Z.of_nat k) (nth k digits 0)) (seq 0 (length digits))
  end.
