(* The conditions `positions`, `closed`, `descent` and `A` of certs/PERIODS.md, at the heaps below W. *)
From Coq Require Import String Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Ints Loops Mex OptionValues Form Spots.
Import ListNotations.
Local Open Scope Z_scope.

Definition counter_at (line_count : Z) (l : line) (h : Z) := line_count * h + binary (offset l).

Section Heaps.
  Context (e : engine) (heap : nat) (spot_of : tuple -> option spot) (line_count : Z).

  Definition spot_counter (s : spot) := counter_at line_count (spot_line s) (spot_heap s).

  (* The value of a part of an option of u, whose counter is given. *)
  Definition value_of_part (u : spot) (counter : Z) (part : tuple) : int + refusal :=
    match spot_of part with
    | None => inr (fails_at_spot "closed" u)
    | Some v =>
        if spot_counter v <? counter
        then match value_at v with Some k => inl k | None => inr (fails_at_spot "positions" v) end
        else inr (fails_at_spot "descent" u)
    end.

  Definition condition_options (u : spot) (g : int) (options : list (list tuple)) : option refusal :=
    let counter := spot_counter u in
    match values_of_options (value_of_part u counter) options [] with
    | inl values => require is_mex values g or fails_at_spot "A" u ;; None
    | inr r => Some r
    end.

  Definition conditions_at (u : spot) : option refusal :=
    let v := put heap (Num (spot_heap u)) (origin (spot_line u)) in
    match engine_test e v, value_at u with
    | Wrong m, _ => Some (Goes_wrong m (Some v))
    | Ok false, None => None
    | Ok true, Some g =>
        match engine_moves e v with
        | Ok (options, _) => condition_options u g options
        | Wrong m => Some (Goes_wrong m (Some v))
        end
    | Ok _, _ => Some (fails_at_spot "positions" u)
    end.

  Definition conditions_below (W : Z) (lines : list line) : option refusal :=
    let numbered := with_first_rows 0 lines in
    let at_heap n (_ : unit) :=
      let on_line '(row, l) := conditions_at {| first_row := row; spot_line := l; spot_heap := n |} in
      match each numbered on_line with None => inl tt | Some r => inr r end in
    require W * line_count <=? 2 ^ 32
    or Gives_up "the bound W, times the number of lines, passes the limit of 2^32" ;;
    match fold_from at_heap (Z.to_pos W) 0 tt with inl _ => None | inr r => Some r end.
End Heaps.
