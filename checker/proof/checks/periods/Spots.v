(* The lines of a certificate of certs/PERIODS.md: the condition `heaps`, where a tuple lies on them,
   and what the form needs to know of them. *)
From Coq Require Import String Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Order Ints Loops Arrays Names Lines Regions Notes
  Form.
Import ListNotations.
Local Open Scope Z_scope.

(* Each line, after the number of its first row. *)
Fixpoint with_first_rows (row : int) (lines : list line) : list (int * line) :=
  match lines with [] => [] | l :: rest => (row, l) :: with_first_rows (row + entries l)%uint63 rest end.

(* The tuple with this heap on a line. *)
Record spot := { first_row : int; spot_line : line; spot_heap : Z }.

Definition value_at (s : spot) := row_says (spot_line s) (row_of_heap (spot_line s) (int_of (spot_heap s))).

Definition fails_at_spot (condition : string) (s : spot) :=
  let n := int_of (spot_heap s) in
  Fails condition (if n <? entries (spot_line s) then Some (first_row s + n) else None)%uint63.

(* None proves nothing. *)
Definition spots (lent : aids) (heap : nat) (lines : list line) : boxed tuple (option spot) :=
  let count := int_of (Z.of_nat (length lines)) in
  let table := index_of lent (fun p => hash_tuple (origin (snd p))) count
                        (fun i => if (i =? 0)%uint63 then with_first_rows 0 lines else []) in
  {| get u :=
       match nth_error u heap with
       | Some (Num h) =>
           let start := put heap (Num 0) u in
           if (0 <=? h) && (h <=? greatest_number)
           then option_map (fun p => {| first_row := fst p; spot_line := snd p; spot_heap := h |})
                           (seek table (hash_tuple start) (fun p => same_tuple (origin (snd p)) start))
           else None
       | _ => None
       end;
     box_size := count |}.

Definition is_natural (a : datum) := match a with Num z => 0 <=? z | _ => false end.

Definition is_origin (width heap : nat) (u : tuple) :=
  (length u =? width)%nat && forallb is_natural u &&
  match nth_error u heap with Some (Num 0) => true | _ => false end.

Definition condition_heaps (b : body) (heap : nat) (lines : list line) (spot_of : tuple -> option spot) :=
  require all_numbers b && match lines with [] => false | _ => true end or Fails "heaps" None ;;
  each (with_first_rows 0 lines) (fun '(row, l) =>
    require is_origin (length (sorts_of b)) heap (origin l) or Fails "heaps" (Some row) ;;
    require match spot_of (origin l) with Some s => (first_row s =? row)%uint63 | None => false end
    or Fails "heaps" (Some row) ;;
    condition_preperiod l).

Definition number_in (a : datum) := match a with Num z => z | _ => 0 end.

Fixpoint raised (u : tuple) (greatest : list Z) :=
  match greatest with [] => [] | g :: rest => Z.max g (number_in (hd (Num 0) u)) :: raised (tl u) rest end.

Definition outline_of (width heap : nat) (lines : list line) := {|
  which_heap := heap;
  greatest_coordinates := fold_right (fun l => raised (origin l)) (repeat 0 width) lines;
  greatest_preperiod := fold_right (fun l => Z.max (binary (preperiod l))) 0 lines;
  common_period := common_multiple (map (fun l => binary (period_of l)) lines);
  greatest_offset := fold_right (fun l => Z.max (binary (offset l))) 0 lines
|}.
