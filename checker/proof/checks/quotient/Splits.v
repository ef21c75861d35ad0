(* The conditions on the `split` lines of a quotient. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Certificates Loops Arrays IntMap IntSets Segments.
Import ListNotations.
Local Open Scope uint63_scope.

Section Steps.
  (* The classes are 0 to k - 1. The step (time b) cuts the boundary b, and the step r cuts (boundary r). *)
  Context (k : int) (sort : int -> int) (arcs : int -> list int).
  Context (time reason boundary : int -> int) (tree : cut_tree).

  (* The class d lies in the segment that step r divides: in its right part, or in its left. *)
  Definition in_part (right : bool) (r cut d : int) :=
    Bool.eqb (cut <=? d) right && (segment_start tree r d =? segment_start tree r cut).

  (* The sort for the reason 0, and otherwise one more than the side at step r. *)
  Definition key_at (r c : int) :=
    if r =? 0 then sort c
    else let cut := boundary r in
         let cut := if (cut <? k) && (time cut <=? r) then cut else 0 in
         match existsb (in_part false r cut) (arcs c), existsb (in_part true r cut) (arcs c) with
         | true, false => 0
         | false, true => 2
         | _, _ => 1
         end.

  Definition holds_split_agree (r c d : int) :=
    (sort c =? sort d) &&
    same_set (long_map (segment_start tree r) (arcs c)) (long_map (segment_start tree r) (arcs d)).

  Definition condition_split_order := scan k (fun b =>
    require (b =? 0) || (reason b <? time b) or Fails "split-order" None ;; None).

  Definition conditions_at_boundaries := scan k (fun b =>
    let r := reason b in
    if b =? 0 then None
    else require (r =? 0) || holds_split_agree r (b - 1) b or Fails "split-agree" None ;;
         require key_at r (b - 1) <? key_at r b or Fails "split-differ" None ;; None).
End Steps.

(* The number of the lines, and their tables by boundary and by step. *)
Definition tables_of_splits (splits : list (int * int)) :=
  fold_left (fun '(t, by_boundary, by_step) '(b, r) => (t + 1, store by_boundary b (t + 1, r), store by_step (t + 1) b))
            splits (0, No_keys, No_keys).

(* With k - 1 lines and a step for each boundary, each has exactly one. *)
Definition check_splits (lent : aids) (k : int) (sort : int -> int) (arcs : int -> list int)
    (splits : list (int * int)) :=
  let '(lines, by_boundary, by_step) := tables_of_splits splits in
  require lines + 1 =? k or Fails "split-order" None ;;
  let time := numbers lent k (fun b => match look_up by_boundary b with Some (t, _) => t | None => 0 end) in
  let reason := numbers lent k (fun b => match look_up by_boundary b with Some (_, r) => r | None => 0 end) in
  let boundary r := match look_up by_step r with Some b => b | None => 0 end in
  first condition_split_order k time reason ;;
  conditions_at_boundaries k sort arcs time reason boundary (tree_of_cuts time (k - 1)).
