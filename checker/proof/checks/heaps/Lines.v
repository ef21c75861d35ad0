(* The rows of a line continued for ever, and the conditions least-period and least-preperiod. *)
From Coq Require Import String Bool Uint63.
From Nimcert Require Import Certificates Loops.
Local Open Scope uint63_scope.

Section Line.
  Context (l : line).

  Definition period_of := entries l - preperiod l.

  (* The row that the heap n has or repeats. *)
  Definition row_of_heap (n : int) :=
    if n <? entries l then n else preperiod l + (n - preperiod l) mod period_of.

  Definition row_says (i : int) := if absent l i then None else Some (entry l i).

  Definition same_rows (i j : int) :=
    if absent l i then absent l j else negb (absent l j) && (entry l i =? entry l j).

  (* The rest of this file needs it. *)
  Definition condition_preperiod : option refusal :=
    require preperiod l <? entries l or Fails "heaps" None ;;
    require entries l <? 1 << 32 or Gives_up "the rows pass the limit on positions" ;; None.

  (* For a divisor q of the period, the heaps of one period stand for all. *)
  Definition is_period (q : int) :=
    all_below (period_of - q) (fun i => same_rows (preperiod l + i + q) (preperiod l + i)).

  Definition condition_least : option refusal :=
    let n0 := preperiod l in
    first scan period_of (fun q =>
      require negb ((0 <? q) && (period_of mod q =? 0) && is_period q) or Fails "least-period" None ;;
      None) ;;
    require (n0 =? 0) || negb (same_rows (n0 - 1) (entries l - 1)) or Fails "least-preperiod" None ;;
    None.
End Line.
