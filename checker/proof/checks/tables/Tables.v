(* The kinds gamma, outcome-*, their partial forms, and quotient, for a game that is given by rules:
   "Certificates for rule games" and "Demands" of certs/RULES.md. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Compounds Syntax Certificates Engine Loops Arrays IntMap Totals Labels Quotient
  Regions GammaRows OutcomeRows RowOptions RowGraph Descent.
Import ListNotations.
Local Open Scope list_scope.

(* How the rows were found to be right, which decides how the demands are met. *)
Inductive grounds := By_descent (rows : int -> row) | By_graph (g : graph).

Section Table.
  Context (lent : aids) (e : engine) (t : rule_table) (rows_of : finder).

  Let row_at := row_of t rows_of.

  (** * The scope *)

  Definition misuse_of_scope : option refusal :=
    match scope t, table_claimed t with
    | _, Monoid _ => Some (Misused "a monoid has a check of its own")
    | Family _, Quotient _ _ => Some (Misused "this kind cannot have the scope ""for""")
    | Family _, _ => require version_2 t or Misused "the scope ""for"" needs version 2" ;; None
    | r, _ => misuse_of_region e r
    end.

  Definition need_row (u : tuple) : option refusal :=
    require (row_at u <? table_rows t)%uint63 or Fails "scope" None ;; None.

  Definition need_settled_row (condition : string) (u : tuple) : option refusal :=
    let i := row_at u in
    require (i <? table_rows t)%uint63 or Fails condition None ;;
    require settled_row t i or Fails condition (Some i) ;; None.

  Definition condition_settled : option refusal :=
    let at_row i := require settled_row t i or Fails "settled" (Some i) ;; None in
    if partial t then None
    else match scan (table_rows t) at_row, scope t with
         | None, _ => None
         | failure, From _ => failure
         | _, r => each_position e (table_rows t) empty_scope r (need_settled_row "settled")
         end.

  (** * The rows *)

  Definition condition_closed (g : graph) : option refusal :=
    match scope t with
    | From _ => if partial t then None else stays_in_rows t "closed" g (fun _ => true)
    | _ => None
    end.

  Definition check_on_graph (p : play) (ahead : boxed int _ -> int_map unit)
                            (check : graph -> option refusal) :=
    let arcs := all_arcs lent e t rows_of in
    match moves_are_made t arcs with
    | Some r => inr r
    | None =>
        let more := ahead arcs in
        let g := graph_of_rows t arcs p (fun i => claims t i || has_key more i) in
        match (first moves_ahead_are_made t arcs more ;; first condition_closed g ;; check g) with
        | Some r => inr r
        | None => inl (By_graph g)
        end
    end.

  Definition check_rows : grounds + refusal :=
    let sums := has_sums (rules_body (engine_file e)) && negb (written_out e t) in
    let refuse r := inr (outranked e t (claims t) r) in
    let without_sums p check :=
      if sums then refuse (Fails "sums" None) else check_on_graph p (fun _ => No_keys) check in
    match table_claimed t with
    | Gamma rows =>
        match check_descent lent e t rows_of rows with
        | None => inl (By_descent rows)
        | Some (Wrong_row r) => refuse r
        | Some (Not_descending r) =>
            if sums then refuse r
            else check_on_graph Normal (fun arcs => looked_ahead t arcs rows)
                                (fun g => check_gamma lent g rows)
        end
    | Outcomes p rows => without_sums p (fun g => check_outcomes lent g rows)
    | Quotient class splits => without_sums Mixed (fun g => check_quotient lent g class splits)
    | Monoid _ => inr (Misused "a monoid has a check of its own")
    end.

  (** * The demands *)

  Definition condition_demand (why : grounds) (r : region) : option refusal :=
    first each_position e (table_rows t) empty_demand r (need_settled_row (demand_name r)) ;;
    match r, why with From u, By_graph g => condition_start t g (row_at u) | _, _ => None end.

  Definition answer_for (why : grounds) (tokens : list tuple) : option answer :=
    let at_rows := map row_at tokens in
    match tokens, why, table_claimed t with
    | [], _, _ => Some No_tokens
    | _, By_descent rows, _ => Some (finite_answer (map (fun i => finite_value_of (rows i)) at_rows))
    | _, _, Gamma rows => gamma_answer rows at_rows
    | _, _, Outcomes _ rows => outcome_answer rows at_rows
    | _, _, _ => None
    end.

  Definition meet_demands (why : grounds) (d : demands) : verdict :=
    match (first each (regions d) (condition_demand why) ;; each (tokens d) (need_settled_row "tokens")) with
    | Some r => Refused r
    | None =>
        match answer_for why (tokens d) with Some a => Verified a | None => Refused (Fails "tokens" None) end
    end.

  (** * The whole *)

  Definition before_rows (d : demands) : option refusal :=
    first misuse_of_scope ;;
    first each (regions d) (misuse_of_region e) ;;
    first condition_rows e t rows_of ;;
    first each (regions d) (misuse_of_family e (table_rows t)) ;;
    option_map (outranked e t (claims t))
               (first condition_scope e (table_rows t) (scope t) need_row ;; condition_settled).
End Table.

Definition check_table (lent : aids) (e : engine) (t : rule_table) (d : demands) : verdict :=
  let rows_of := row_finder lent e t in
  match before_rows e t rows_of d with
  | Some r => Refused r
  | None =>
      match check_rows lent e t rows_of with
      | inl why => meet_demands e t rows_of why d
      | inr r => Refused r
      end
  end.
