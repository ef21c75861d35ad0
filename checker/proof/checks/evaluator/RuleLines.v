(* The paragraph "Statements" of certs/RULES.md, compiled: tests, moves, marks, takes and families. *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Native Language Fuel Merging Operations Choices Closures.
Import ListNotations.
Local Open Scope uint63_scope.

(* The commonest case of the first two steps of a test. *)
Fixpoint are_natural (sorts : list sort) (u : tuple) :=
  match sorts, u with
  | [], [] => true
  | A_number :: sorts', Num (Z0 | Zpos _) :: u' => are_natural sorts' u'
  | _, _ => false
  end.

(* What a tuple of the right sorts must still pass. *)
Inductive last_test := No_test | Satisfies (c : closure datum) | Among_cells (cells : list datum).

Definition pass_last (t : last_test) (u : tuple) (fuel : int) :=
  match t, u with
  | Satisfies c, _ =>
      leaving fuel <- spend (fee c) fuel;
      doing x, fuel <- execute c (frame_at u) [] fuel; with_fuel (as_condition x) fuel
  | Among_cells cells, [Members live] => if ascends live then Got (included live cells) fuel else Failed Limit
  | _, _ => Got true fuel
  end.

Section Statements.
  Context (b : body) (sorts : list sort) (last : last_test) (compile : expr -> closure datum).

  Definition test_tuple (u : tuple) (fuel : int) :=
    if are_natural sorts u then pass_last last u fuel
    else leaving rest <- weigh_values u fuel;
         if negb (of_sorts sorts u) then Failed Fault
         else if existsb is_negative u then Got false rest
         else if is_too_long u (fuel - rest) then Failed Limit else pass_last last u rest.

  Fixpoint test_parts (parts : list tuple) (fuel : int) :=
    match parts with
    | [] => Got true fuel
    | v :: rest => doing ok, fuel <- test_tuple v fuel; if ok then test_parts rest fuel else Got false fuel
    end.

  Definition tuple_from (sorted : bool) (items : list (closure datum)) : closure tuple := {|
    execute fr vars fuel :=
      doing l, fuel <- execute_all items fr vars fuel;
      doing v, fuel <- match l with [x] => with_fuel (stands_for b x) fuel | _ => Got l fuel end;
      if sorted then leaving fuel <- weigh_values v fuel; Got (ascending v) fuel else Got v fuel;
    fee := fees items
  |}.

  Definition compile_tuple (t : tuple_rule) := tuple_from (is_sorted t) (map compile (tuple_items t)).

  Definition offered (parts : list tuple) (fuel : int) :=
    doing ok, fuel <- test_parts parts fuel; Got (if ok then Some parts else None) fuel.

  Definition sum_from (tuples : list (closure tuple)) := {|
    execute fr vars fuel := doing parts, fuel <- execute_all tuples fr vars fuel; offered parts fuel;
    fee := fold_left (fun n c => n + fee c - a_step) tuples 1
  |}.

  Definition each_from (c : closure datum) := {|
    execute fr vars fuel :=
      doing x, fuel <- execute c fr vars fuel; doing l, fuel <- with_fuel (as_collection x) fuel;
      leaving fuel <- spend (items_in l * a_step) fuel;
      doing parts, fuel <- with_fuel (all_ok (map (stands_for b) l)) fuel; offered parts fuel;
    fee := fee c
  |}.

  Definition compile_option (o : option_rule) :=
    match o with
    | Sum_rule tuples => sum_from (map compile_tuple tuples)
    | Each_rule e => each_from (compile e)
    end.

  (* An empty sum has no part, but takes room. *)
  Definition keep_option (o : option (list tuple)) (s : pile (list tuple)) :=
    match o with
    | Some parts => pile_on most_parts match parts with [] | [_] => 1 | _ => items_in parts end parts s
    | None => Ok (Some s)
    end.

  Definition compile_moves (idle : option_rule -> list clause -> idle_test) (moves : list move_rule) :=
    let line m := nested compile true (idle (move_option m)) (move_clauses m)
                         (at_end (compile_option (move_option m)) keep_option) in
    collected (in_turn (map line moves)).

  Definition mark_from (mark : bool) (c : closure datum) := {|
    execute fr vars fuel :=
      doing x, fuel <- execute c fr vars fuel; with_fuel (do c <- as_condition x; Ok (only_if c [mark])) fuel;
    fee := fee c
  |}.

  Definition compile_mark (t : terminal_rule) := mark_from (marks_N t) (compile (terminal_condition t)).

  Definition moves_and_mark (moves : closure (list (list tuple))) (lines : list (closure (list bool))) u :=
    doing options, fuel <- execute moves (frame_at u) [] position_fuel;
    doing marks, fuel <- execute_all lines (frame_at u) [] fuel;
    match concat marks, options with
    | [], _ => Got (options, false) fuel
    | mark :: others, [] => if forallb (Bool.eqb mark) others then Got (options, mark) fuel else Failed Fault
    | _, _ => Failed Fault
    end.

  Definition take_from (need more : closure datum) := {|
    execute fr vars fuel :=
      doing x, fuel <- execute need fr vars fuel; doing y, fuel <- execute more fr vars fuel;
      leaving fuel <- weigh_values [x; y] fuel;
      with_fuel (do need <- as_set x; do more <- as_set y;
                 match need with [] => fault | _ => Ok (need, more) end) fuel;
    fee := fee need + fee more
  |}.

  Definition compile_takes (takes : list take_rule) :=
    let sets t := take_from (compile (take_need t)) (compile (take_more t)) in
    let line t := nested compile true never_idle (take_clauses t) (at_end (sets t) (pile_on most_takes 1)) in
    collected (in_turn (map line takes)).

  Definition member_from (c : closure tuple) := {|
    execute fr vars fuel :=
      doing v, fuel <- execute c fr vars fuel; doing ok, fuel <- test_tuple v fuel;
      Got (if ok then Some v else None) fuel;
    fee := fee c - a_step
  |}.

  Definition compile_member (items : list expr) :=
    member_from (compile_tuple {| is_sorted := false; tuple_items := items |}).

  (* A choice that is no position takes a quarter of the room. *)
  Definition keep_member (o : option tuple) := pile_on (most_items * 4) (if o then 4 else 1) o.

  Definition compile_family (c : family) :=
    collected (nested compile true never_idle (family_clauses c)
                      (at_end (compile_member (family_items c)) keep_member)).
End Statements.

(** * Boards and native games *)

(* What a take needs and what it removes, both ascending. *)
Definition in_order (take : list datum * list datum) :=
  let (need, more) := take in (distinct need, distinct (need ++ more)).

Definition most_live_cells := 1 << 28.

Definition board_moves (takes : list (list datum * list datum)) (live : list datum) :=
  let move '(need, removed) := if included need live then [[[Members (filtered false live removed)]]] else [] in
  if ascends live && (items_in takes * items_in live <=? most_live_cells)
  then Ok (flat_map move takes, false) else Wrong Limit.

(* The heap n as a + b, for a from 1 to `last`. *)
Definition splits (n last : Z) : list (list tuple) :=
  map (fun x => match x with Num a => [[x]; [Num (n - a)]] | _ => [] end) (from_to 1 last).

Definition digit_moves (n k d : Z) : list (list tuple) :=
  only_if (Z.testbit d 0 && (n =? k)%Z) [[[Num 0]]] ++
  only_if (Z.testbit d 1 && (k <? n)%Z) [[[Num (n - k)]]] ++
  if Z.testbit d 2 then splits (n - k) ((n - k) / 2) else [].

Fixpoint octal_moves (n k : Z) (digits : list Z) :=
  match digits with [] => [] | d :: rest => digit_moves n k d ++ octal_moves n (k + 1) rest end.

Definition native_moves (game : native) (n : Z) :=
  let too_many (splitting : int) := most_parts <? splitting * capped (n - 64) in
  match game with
  | Subtraction members =>
    Ok (flat_map (fun k => if (k <=? n)%Z then [[[Num (n - k)]]] else []) members, false)
  | Grundy => if too_many 1 then Wrong Limit else Ok (splits n ((n - 1) / 2), false)
  | Octal digits =>
      if too_many (items_in (filter (fun d => Z.testbit d 2) digits)) then Wrong Limit
      else Ok (octal_moves n 0 digits, false)
  end.
