(* The kind `sequence`, for a native game or a rule file. *)
From Coq Require Import Bool String List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Ints Loops Mex Places OptionValues Regions
  HeapOptions HeapDemands.
Import ListNotations.

Definition heap_tuple (n : int) : tuple := [Num (binary n)].

(* The heap that a tuple is, if it has 63 bits. *)
Definition as_heap (u : tuple) : option int :=
  match u with
  | [Num z] => if ((0 <=? z) && (z <? 9223372036854775808))%Z then Some (int_of z) else None
  | _ => None
  end.

Definition condition_proper (game : native) : option refusal :=
  require is_proper game or Misused "this is no native game" ;; None.

Section Sequence.
  Context (lent : aids) (e : engine) (heaps : int) (value : int -> int) (mask : int).

  (* The value of a heap below n. *)
  Definition value_below (n : int) (u : tuple) :=
    match as_heap u with Some h => if (h <? n)%uint63 then Some (value h) else None | None => None end.

  Definition condition_heaps : option refusal :=
    require (heaps <? 1 << 32)%uint63 or Gives_up "the rows pass the limit on positions" ;;
    require of_sorts (sorts_of (rules_body (engine_file e))) [Num 0] or Fails "heaps" None ;;
    scan heaps (fun n => condition_position e "heaps" (Some n) (heap_tuple n)).

  Definition value_of_part (n : int) (u : tuple) :=
    match value_below n u with Some k => inl k | None => inr tt end.

  Definition descent_and_A_at (n : int) : option refusal :=
    match engine_moves e (heap_tuple n) with
    | Wrong m => Some (Goes_wrong m (Some (heap_tuple n)))
    | Ok (options, _) =>
        match values_of_options (value_of_part n) options [] with
        | inl values => require is_mex values (value n) or Fails "A" (Some n) ;; None
        | inr _ => Some (Fails "descent" (Some n))
        end
    end.

  (* An overflow or a fault at any heap outranks a wrong row. *)
  Definition mishap_at_heaps (otherwise : refusal) :=
    match scan heaps (fun n => match descent_and_A_at n with Some (Fails _ _) => None | other => other end) with
    | Some r => r
    | None => otherwise
    end.

  Definition conditions_of_sequence (d : demands) : option refusal :=
    first misuse_of_demands e false d ;;
    first condition_heaps ;;
    first misuse_of_families e heaps d ;;
    match rules_body (engine_file e) with
    | Heaps game =>
        first condition_proper game ;;
        option_map (fun n => Fails "A" (Some n)) (first_wrong_heap lent game heaps value mask)
    | _ => option_map mishap_at_heaps (scan heaps descent_and_A_at)
    end.

  Definition check_sequence (d : demands) : verdict :=
    match conditions_of_sequence d with
    | Some r => Refused r
    | None => heap_verdict e heaps false (value_below heaps) d
    end.
End Sequence.
