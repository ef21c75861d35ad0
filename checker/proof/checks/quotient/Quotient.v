(* The kind `quotient`. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Certificates Loops Arrays Names IntSets Cycles Splits.
Import ListNotations.
Local Open Scope uint63_scope.

Section Quotient.
  Context (lent : aids) (g : graph) (class : int -> int).

  Definition sort_of_row (u : int) := match options g u with [] => if marked_N g u then 0 else 1 | _ => 2 end.
  Definition option_classes (u : int) := int_set (long_map class (options g u)).

  Definition condition_closed_graph := scan (positions g) (fun u =>
    require forallb (fun v => v <? positions g) (options g u) or Fails "closed" (Some u) ;; None).

  (* There are k classes, and `member` gives a position of each. *)
  Definition condition_numbering (k : int) (member : int -> int) :=
    first scan (positions g) (fun u => require class u <? k or Fails "numbering" (Some u) ;; None) ;;
    scan k (fun c => require (member c <? positions g) && (class (member c) =? c) or Fails "numbering" None ;; None).

  (* The conditions `marks` and `congruence`. *)
  Definition conditions_in_classes (sort : int -> int) (arcs : int -> list int) := scan (positions g) (fun u =>
    require same_ints (option_classes u) (arcs (class u)) or Fails "congruence" (Some u) ;;
    require sort_of_row u =? sort (class u) or Fails "marks" (Some u) ;; None).

  Definition condition_simple (k : int) (member sort : int -> int) (arcs : int -> list int) :=
    let name c := sort c :: arcs c in
    let classes := rows_by_name lent (fun l => fold_left stir l 1) same_ints k name in
    scan k (fun c =>
      require match get classes (name c) with Some d => d =? c | None => false end
      or Fails "simple" (Some (member c)) ;; None).

  (* One more than the greatest class, but no more than the number of positions. *)
  Definition count_classes :=
    fold_below (fun u k => if (class u <? positions g) && (k <=? class u) then class u + 1 else k) (positions g) 0.

  Definition first_members (k : int) :=
    let rows := rows_by_name lent (fun c => c) Uint63.eqb (positions g) class in
    numbers lent k (fun c => match get rows c with Some u => u | None => positions g end).

  Definition check_classes (k : int) (member : int -> int) (splits : list (int * int)) : option refusal :=
    first condition_closed_graph ;;
    first condition_numbering k member ;;
    let sort := numbers lent k (fun c => sort_of_row (member c)) in
    let arcs := get (cached lent k (fun c => option_classes (member c))) in
    first conditions_in_classes sort arcs ;;
    match splits with
    | [] => if k <=? 1 then None
            else if condition_acyclic k arcs then Some (Fails "acyclic" None)
            else condition_simple k member sort arcs
    | _ => check_splits lent k sort arcs splits
    end.
End Quotient.

(* It fails `closed` at an option that is out of range. *)
Definition check_quotient (lent : aids) (g : graph) (class : int -> int) (splits : list (int * int)) : option refusal :=
  let k := count_classes g class in check_classes lent g class k (first_members lent g class k) splits.
