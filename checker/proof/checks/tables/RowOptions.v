(* The rows of a table for a rule game: the condition `rows`, the row of a position, and the options
   of a row as row numbers. A part that has no row gets the number of rows. *)
From Coq Require Import Bool String List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Order Loops Arrays Names Regions.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.

Definition has_sums (b : body) :=
  match b with
  | Positions _ _ moves _ =>
    existsb (fun m => match move_option m with Sum_rule [_] => false | _ => true end) moves
  | Board _ _ | Heaps (Subtraction _) => false
  | Heaps Grundy => true
  | Heaps (Octal digits) => existsb (fun d => Z.testbit d 2) digits
  end.

Definition written_out (e : engine) (t : rule_table) :=
  match table_claimed t with
  | Outcomes _ _ | Quotient _ _ => version_2 t && has_sums (rules_body (engine_file e))
  | _ => false
  end.

(* Unless sums are written out. *)
Definition position_of (t : rule_table) (i : int) : tuple := hd [] (table_row t i).

(* The row that has a name. The name of the position u is [u]. *)
Definition finder := boxed (list tuple) (option int).

Definition row_finder (lent : aids) (e : engine) (t : rule_table) : finder :=
  if written_out e t then rows_by_name lent hash_sum same_sum (table_rows t) (table_row t)
  else let singles := rows_by_position lent (table_rows t) (position_of t) in
       {| get l := match l with [u] => get singles u | _ => None end; box_size := table_rows t |}.

Fixpoint parts_ascend (l : list tuple) :=
  match l with
  | u :: (v :: _) as rest => match tuple_order u v with Gt => false | _ => parts_ascend rest end
  | _ => true
  end.

Section Rows.
  Context (e : engine) (t : rule_table) (rows_of : finder).

  Definition misuse_of_names : option refusal :=
    if written_out e t then None
    else scan (table_rows t) (fun i =>
      match table_row t i with [_] => None | _ => Some (Misused "expected a position, found a sum") end).

  Definition follows_previous (i : int) :=
    if (i =? 0)%uint63 then true
    else match tuple_order (position_of t (i - 1)) (position_of t i) with Lt => true | _ => false end.

  (* A name of the wrong form outranks a fault in `where`. *)
  Definition condition_rows : option refusal :=
    let b := rules_body (engine_file e) in
    let must_ascend := all_numbers b && negb (written_out e t) in
    first misuse_of_names ;;
    first scan (table_rows t) (fun i =>
      require forallb (of_sorts (sorts_of b)) (table_row t i) && parts_ascend (table_row t i)
      or Fails "rows" (Some i) ;; None) ;;
    first scan (table_rows t) (fun i =>
      require negb must_ascend || follows_previous i or Fails "rows" (Some i) ;;
      each (table_row t i) (condition_position e "rows" (Some i))) ;;
    scan (table_rows t) (fun i =>
      require match get rows_of (table_row t i) with Some j => (j =? i)%uint63 | None => false end
      or Fails "rows" (Some i) ;; None).

  Definition row_of_sum (l : list tuple) := match get rows_of l with Some j => j | None => table_rows t end.
  Definition row_of (u : tuple) := row_of_sum [u].

  (* The options, the last first, and the mark N. Sums are not written out. *)
  Definition row_options (i : int) : result (list (list int) * bool) :=
    do (options, mark) <- engine_moves e (position_of t i); Ok (map_onto (map row_of) options [], mark).

  (* An overflow or a fault at a row that claims something outranks a wrong row. *)
  Definition outranked (claims : int -> bool) (r : refusal) : refusal :=
    let at_part u := match engine_moves e u with Wrong m => Some (Goes_wrong m (Some u)) | _ => None end in
    match r, rules_body (engine_file e) with
    | _, Heaps _ => r
    | Fails _ _, _ =>
        match scan (table_rows t) (fun i => if claims i then each (table_row t i) at_part else None) with
        | Some worse => worse
        | None => r
        end
    | _, _ => r
    end.
End Rows.
