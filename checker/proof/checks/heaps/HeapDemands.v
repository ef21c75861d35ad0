(* The demands on a `sequence`, and on the `period` of a native game. *)
From Coq Require Import String List Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Loops Totals Regions.
Import ListNotations.

Section Demands.
  (* `value_of` gives None for a position that has no row. If `endless`, every position has one. *)
  Context (e : engine) (rows : int) (endless : bool) (value_of : tuple -> option int).

  Definition misuse_of_demands (d : demands) : option refusal :=
    each (regions d) (fun r =>
      match r with Onwards _ _ => require endless or open_end ;; None | _ => misuse_of_region e r end).

  Definition misuse_of_families (d : demands) : option refusal :=
    each (regions d) (fun r =>
      match r with Onwards low items => first_choice e low items | _ => misuse_of_family e rows r end).

  Definition condition_demand (r : region) : option refusal :=
    match r, endless with
    | From _, _ | _, false =>
        each_position e rows empty_demand r (fun u => if value_of u then None else Some (Fails (demand_name r) None))
    | _, true => None
    end.

  (* For rows that have passed. *)
  Definition heap_verdict (d : demands) : verdict :=
    match each (regions d) condition_demand, all_some value_of (tokens d) with
    | Some r, _ => Refused r
    | None, Some values => Verified (finite_answer values)
    | None, None => Refused (Fails "tokens" None)
    end.
End Demands.
