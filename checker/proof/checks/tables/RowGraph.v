(* The graph of the rows, for a game that has no sums or is written out. An arc to the number of rows
   is an unexplored option. A row `?` has arcs only where the condition B needs them. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Compounds Language Certificates Engine Loops Arrays IntMap Packed Reach RowOptions
  WrittenOut.
Import ListNotations.
Local Open Scope list_scope.

(* Is the row anything but a bare `?`? *)
Definition claims (t : rule_table) (i : int) :=
  match table_claimed t with
  | Gamma rows | Outcomes _ rows => match rows i with Open => false | _ => true end
  | _ => true
  end.

Definition settled_row (t : rule_table) (i : int) :=
  match table_claimed t with Gamma rows | Outcomes _ rows => Statement.is_settled (rows i) | _ => true end.

Section Graph.
  Context (lent : aids) (e : engine) (t : rule_table) (rows_of : finder).

  Definition moves_of_row (written : bool) (i : int) :=
    if written then moves_of_sum e (table_row t i)
    else match engine_moves e (position_of t i) with
         | Ok moves => inl moves
         | Wrong m => inr (Goes_wrong m (Some (position_of t i)))
         end.

  (* The arcs of a row, and whether it is a terminal marked N. *)
  Definition arcs_of_row (written : bool) (i : int) : packed * bool + refusal :=
    then_with (names, mark) <- moves_of_row written i ;;
    inl (pack (map_onto (row_of_sum t rows_of) names []), match names with [] => mark | _ => false end).

  Definition all_arcs := let written := written_out e t in cached lent (table_rows t) (arcs_of_row written).

  Section Stored.
    Context (arcs : boxed int (packed * bool + refusal)).

    Definition arcs_at (i : int) := match get arcs i with inl (p, _) => unpack p | inr _ => [] end.

    Definition graph_of_rows (p : play) (wanted : int -> bool) : graph := {|
      positions := table_rows t;
      options i := if (i <? table_rows t)%uint63 && wanted i then arcs_at i else [];
      marked_N i := match p with
                    | Normal => false
                    | Misere => true
                    | Mixed => wanted i && match get arcs i with inl (_, mark) => mark | inr _ => false end
                    end
    |}.

    Definition moves_are_made : option refusal :=
      scan (table_rows t) (fun i =>
        if claims t i then match get arcs i with inr r => Some r | _ => None end else None).

    (* The rows `?` that are options of finite rows. *)
    Definition looked_ahead (rows : int -> row) : int_map unit :=
      let note found j := if (table_rows t <=? j)%uint63 || claims t j then found else store found j tt in
      if all_below (table_rows t) (claims t) then No_keys
      else fold_below (fun i found =>
             match rows i with Value _ _ => fold_left note (arcs_at i) found | _ => found end)
             (table_rows t) No_keys.

    (* An overflow leaves such a row without arcs, and so as good as no row. *)
    Definition moves_ahead_are_made (ahead : int_map unit) : option refusal :=
      scan (table_rows t) (fun i =>
        if has_key ahead i
        then match get arcs i with inl _ | inr (Goes_wrong Overflow _) => None | inr r => Some r end
        else None).
  End Stored.

  (* These rows are settled, and none of their options is unexplored. *)
  Definition stays_in_rows (condition : string) (g : graph) (these : int -> bool) : option refusal :=
    scan (table_rows t) (fun i =>
      require negb (these i) || settled_row t i && forallb (fun j => j <? table_rows t)%uint63 (options g i)
      or Fails condition (Some i) ;; None).

  Definition condition_start (g : graph) (start : int) : option refusal :=
    match stays_in_rows "start" g (fun _ => true) with
    | None => None
    | Some _ => let met := reach (table_rows t) (options g) [start] in stays_in_rows "start" g (has_key met)
    end.
End Graph.
