(* The condition A at the first heaps of a native game, with the mask of "sequence" in certs/RULES.md.
   A heap costs as many steps as there are rare heaps, and as it takes to meet each smaller value. *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Certificates Ints Loops Arrays Mex Places.
Import ListNotations.
Local Open Scope uint63_scope.

(* The value has an odd number of these bits. *)
Definition is_common (bits : list int) (x : int) := fold_right (fun i => xorb (bit x i)) false bits.

Section Heap.
  (* g gives the values. `heaps` lists the heaps upwards with their values, and `rare` the rare ones. *)
  Context (g : int -> int) (unequal : bool) (bits : list int) (heaps rare : list (int * int)).

  (* a and t - a are the parts of a split of t tokens. *)
  Definition is_split (t a : int) := (0 <? a) && (a <? t) && negb (unequal && (a =? t - a)).

  (** * No option has the value m *)

  Fixpoint no_split_from (fuel : list (int * int)) (t m a : int) :=
    if t <? a + a then true
    else match fuel with
         | [] => false
         | _ :: rest => if (g a lxor g (t - a) =? m) && is_split t a then false else no_split_from rest t m (a + 1)
         end.

  Fixpoint no_split_among (l : list (int * int)) (t m : int) :=
    match l with
    | [] => true
    | (a, x) :: rest =>
        if (if is_split t a then x lxor g (t - a) =? m else false) then false else no_split_among rest t m
    end.

  Definition no_split (m t : int) :=
    if is_common bits m then no_split_among rare t m else no_split_from heaps t m 1.

  (** * Each smaller value is that of an option *)

  (* Bit i of the word stands for the value base + i. It stops once it has the wanted bits. *)
  Fixpoint gather (l : list (int * int)) (t last base wanted word : int) :=
    match l with
    | [] => word
    | (a, x) :: rest =>
        if (last <? a) || (word land wanted =? wanted) then word
        else gather rest t last base wanted (if is_split t a then word lor single ((x lxor g (t - a)) - base) else word)
    end.

  Definition has_block (singles totals : list int) (base count : int) :=
    let wanted := first_bits count in
    let word := fold_left (fun word x => word lor single (x - base)) singles 0 in
    let word := fold_left (fun word t => gather rare t t base wanted word) totals word in
    let word := fold_left (fun word t => gather heaps t (t >> 1) base wanted word) totals word in
    has_first_bits word count.

  Definition has_smaller (singles totals : list int) (m : int) :=
    if m <=? 60 then has_block singles totals 0 m
    else all_below (m / 60 + 1) (fun b =>
           has_block singles totals (b * 60) (if m - b * 60 <? 60 then m - b * 60 else 60)).

  (** * One heap *)

  Context (empty leave split : list int).

  Definition remainders (places : list int) (n : int) := map_onto (fun k => n - k) (filter (fun k => k <? n) places) [].

  Definition singles_at (n : int) := map_onto g (remainders leave n) (if lacks empty n then [] else [g 0]).

  (* A heap has fewer than 65 n + 2 options, which spares the search for a value that is absurd. *)
  Definition holds_A (n : int) :=
    let m := g n in
    let singles := singles_at n in
    let totals := remainders split n in
    (m <? 65 * n + 2) && lacks singles m && forallb (no_split m) totals && has_smaller singles totals m.
End Heap.

(* The first of the heaps below `count` that fails A. *)
Definition first_wrong_heap (lent : aids) (game : native) (count : int) (value : int -> int) (mask : int) :=
  let g := numbers lent count value in
  let bits := filter (bit mask) (downwards 63) in
  let heaps := match splitting game with [] => [] | _ => map_onto (fun a => (a, g a)) (downwards count) [] end in
  let rare := rev_append (sift (fun h => negb (is_common bits (snd h))) heaps []) [] in
  let empty := map int_of (emptying game) in
  let leave := map int_of (leaving game) in
  let split := map int_of (splitting game) in
  let unequal := is_grundy game in
  scan count (fun n => require holds_A g unequal bits heaps rare empty leave split n or n ;; None).
