(* The kind `monoid` for a rule file or a native game: the conditions `scope`, `sums` and `reached`,
   and the demands. *)
From Coq Require Import Bool String List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Ints Loops Arrays IntMap Reach Regions
  RowOptions MonoidLaws MonoidRows AllHeaps WayDown.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.

Definition is_family (r : region) := match r with From _ | Upto _ => false | _ => true end.

Section Monoid.
  Context (lent : aids) (e : engine) (t : rule_table) (m : monoid) (d : demands).
  Context (rows_of : finder) (moves : boxed int (result (list (list int) * bool))).
  Local Notation count := (table_rows t).
  Local Notation rules := (rules_body (engine_file e)).

  Definition options_of_row (i : int) :=
    match get moves i with Ok (options, _) => options | Wrong _ => [] end.

  Definition mishap_at_rows : option refusal :=
    scan count (fun i =>
      match get moves i with Ok _ => None | Wrong x => Some (Goes_wrong x (Some (position_of t i))) end).

  (* The conditions that a fault in the rules outranks, though they come before the moves. *)
  Definition conditions_of_form : option refusal :=
    first condition_scope e count (scope t) (fun u =>
            require (row_of t rows_of u <? count)%uint63 or Fails "scope" None ;; None) ;;
    require negb (has_sums rules) || is_disjunctive m or Fails "sums" None ;;
    condition_periodic rules t m.

  (** * reached, start and upto *)

  Definition rows_in (name : string) (r : region) : list int + refusal :=
    let add u rows :=
      let i := row_of t rows_of u in if (i <? count)%uint63 then inl (i :: rows) else inr (Fails name None) in
    fold_region e count add empty_demand r [].

  (* With a period line the rows are the first heaps, and a region may go beyond them. *)
  Definition first_rows (name : string) (r : region) : list int + refusal :=
    match period_line m, rules, r with
    | Some _, Heaps game, From [Num n] =>
        if (binary count <=? n)%Z then rows_entered count game n else rows_in name r
    | Some _, Heaps _, Upto [Num n] =>
        if (binary count <=? n)%Z then inl (downwards count) else rows_in name r
    | _, _, _ => rows_in name r
    end.

  Definition condition_reached (name : string) (r : region) : option refusal :=
    match first_rows name r with
    | inr refused => Some refused
    | inl starts =>
        let met := reach count (parts_of options_of_row) starts in
        scan count (fun i => require has_key met i or Fails name (Some i) ;; None)
    end.

  (** * The whole *)

  Definition row_of_token : tuple -> int :=
    match period_line m with Some (p, _) => repeated_row count p | None => row_of t rows_of end.

  Definition conditions_of_monoid : option refusal :=
    first each (regions d) (misuse_of_family e count) ;;
    first option_map (outranked e t (fun _ => true)) conditions_of_form ;;
    first mishap_at_rows ;;
    first check_monoid_rows lent m count options_of_row ;;
    first condition_reached "reached" (scope t) ;;
    require negb (existsb is_family (regions d))
    or Misused "--for says nothing of a monoid; use --start or --upto" ;;
    first each (regions d) (fun r => condition_reached (demand_name r) r) ;;
    require forallb (fun u => row_of_token u <? count)%uint63 (tokens d) or Fails "tokens" None ;; None.
End Monoid.

Definition check_rule_monoid (lent : aids) (e : engine) (t : rule_table) (m : monoid) (d : demands) :=
  let rows_of := row_finder lent e t in
  let moves := cached lent (table_rows t) (row_options e t rows_of) in
  let failure :=
    require negb (is_family (scope t)) or Misused "this kind cannot have the scope ""for""" ;;
    first each (scope t :: regions d) (misuse_of_region e) ;;
    first condition_rows e t rows_of ;;
    conditions_of_monoid lent e t m d rows_of moves in
  match failure with
  | Some r => Refused r
  | None => Verified (monoid_answer m (map (row_of_token t m rows_of) (tokens d)))
  end.
