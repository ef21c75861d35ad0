(* "Demands and verdicts" of certs/PERIODS.md. No time here depends on the size of a heap. *)
From Coq Require Import String Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Ints Loops Regions Shaper Form Spots.
Import ListNotations.
Local Open Scope Z_scope.

Section Demands.
  Context (e : engine) (where_ : option expr) (heap : nat) (lines : list line).
  Context (spot_of : tuple -> option spot).

  Let width := length (sorts_of (rules_body (engine_file e))).

  (* The rows tell whether it is a position, where `where` itself might overflow. *)
  Definition value_on_lines (u : tuple) := match spot_of u with Some s => value_at s | None => None end.

  Definition condition_on_lines (r : region) : option refusal :=
    each_position e (int_of (Z.of_nat (length lines))) empty_demand r (fun u =>
      match spot_of u with Some _ => None | None => Some (Fails (demand_name r) None) end).

  Definition box_outline (corner : tuple) := {|
    which_heap := heap; greatest_coordinates := map number_in corner;
    greatest_preperiod := 0; common_period := 1; greatest_offset := 0
  |}.

  (* A line of the box that has a position has one below the bound of `where`. *)
  Definition condition_upto (corner : tuple) : option refusal :=
    require (length corner =? width)%nat
    or Misused "--upto: the corner has the wrong number of coordinates" ;;
    match bound_for e (box_outline corner) where_ [] with
    | inl W => condition_on_lines (Upto (if number_in (nth heap corner (Num 0)) <? W then corner
                                         else put heap (Num (W - 1)) corner))
    | inr (Fails _ _) => condition_on_lines (Upto corner)
    | inr r => Some r
    end.

  (* Coordinate i of a family's tuples, if that is a constant. *)
  Definition constant_item (items : list expr) (i : nat) : option datum :=
    let known := known_operand (engine_value e []) in
    match items with
    | [Apply Make_list written] => known written i
    | [_] => match known items 0%nat with Some (Items l) => nth_error l i | _ => None end
    | _ => known items i
    end.

  Definition has_constant_line (items : list expr) :=
    let wanted := map (fun i => (i, constant_item items i)) (seq 0 width) in
    existsb (fun l => forallb (fun '(i, item) => (i =? heap)%nat || match item, nth_error (origin l) i with
                                                                    | Some a, Some b => equal a b
                                                                    | _, _ => false
                                                                    end) wanted) lines.

  Definition condition_onwards (low : expr) (items : list expr) : option refusal :=
    first first_choice e low items ;; require has_constant_line items or Fails "for" None ;; None.

  Definition condition_demand (r : region) : option refusal :=
    match r with
    | From u => match value_on_lines u with Some _ => None | None => Some (Fails "start" None) end
    | Upto corner => condition_upto corner
    | Family _ => condition_on_lines r
    | Onwards low items => condition_onwards low items
    end.
End Demands.
