(* The conditions `sums`, `descent` and `A` of a table of values. They are checked row by row, and
   no arc is stored. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Loops Arrays Mex ShortKeys OptionValues
  RowOptions.
Import ListNotations.
Local Open Scope list_scope.
Local Open Scope uint63_scope.

Definition finite_value_of (r : row) := match r with Value n _ => n | _ => 0 end.

(* No counter is greater than that of a row that is not finite. *)
Definition counter_of (r : row) := match r with Value _ c => c | _ => max_int end.

(* The row of u. A right guess saves a look into the hash table, which seldom is in the cache. *)
Definition row_near (count : int) (rows_of : finder) (keys : int -> int) (guess : int) (u : tuple) :=
  let key := short_key u in
  if (if (guess <? count) && negb (key =? max_int) then keys guess =? key else false)
  then Some guess else get rows_of [u].

Section Options.
  Context (count : int) (rows_of : finder) (keys value counter : int -> int) (c : int).

  (* It fails unless the part has a row with a counter below c. *)
  Definition value_of_part (u : tuple) : int + unit :=
    match get rows_of [u] with Some j => if counter j <? c then inl (value j) else inr tt | None => inr tt end.

  (* values_of_options, but faster: in a box, the rows of the options that one rule gives tend to be
     evenly spaced. *)
  Fixpoint values_by_guesses (options : list (list tuple)) (last stride : int) (done : list int) :=
    match options with
    | [] => inl done
    | [u] :: rest =>
        match row_near count rows_of keys (last + stride) u with
        | Some j => if counter j <? c then values_by_guesses rest j (j - last) (value j :: done) else inr tt
        | None => inr tt
        end
    | o :: rest =>
        then_with n <- value_of_parts value_of_part o 0 ;; values_by_guesses rest last stride (n :: done)
    end.
End Options.

(* Without sums, rows that do not descend may still be right. *)
Inductive descent_failure := Not_descending (r : refusal) | Wrong_row (r : refusal).

Section Descent.
  Context (lent : aids) (e : engine) (t : rule_table) (rows_of : finder) (rows : int -> row).

  Definition condition_sums :=
    scan (table_rows t) (fun i =>
      match rows i with Value _ _ | Open => None | _ => Some (Not_descending (Fails "sums" (Some i))) end).

  Definition descent_and_A (keys value counter : int -> int) (i n c : int) :=
    match engine_moves e (position_of t i) with
    | Wrong m => Some (Wrong_row (Goes_wrong m (Some (position_of t i))))
    | Ok (options, _) =>
        match values_by_guesses (table_rows t) rows_of keys value counter c options 0 0 [] with
        | inr _ => Some (Not_descending (Fails "descent" (Some i)))
        | inl values => require is_mex values n or Wrong_row (Fails "A" (Some i)) ;; None
        end
    end.

  Definition check_descent : option descent_failure :=
    first condition_sums ;;
    let keys := numbers lent (table_rows t) (fun i => short_key (position_of t i)) in
    let value := numbers lent (table_rows t) (fun i => finite_value_of (rows i)) in
    let counter := numbers lent (table_rows t) (fun i => counter_of (rows i)) in
    scan (table_rows t) (fun i =>
      match rows i with Value n c => descent_and_A keys value counter i n c | _ => None end).
End Descent.
