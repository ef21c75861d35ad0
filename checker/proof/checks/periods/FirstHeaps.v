(* The conditions `positions`, `closed`, `descent` and `A` of certs/PERIODS.md, at the heaps below W. *)
From Coq Require Import String Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Ints Loops Mex Regions Form Spots.
Import ListNotations.
Local Open Scope Z_scope.

Definition counter_at (line_count : Z) (l : line) (h : Z) := line_count * h + binary (offset l).

Section Heaps.
  Context (e : engine) (heap : nat) (spot_of : tuple -> option spot) (line_count : Z).

  Definition counter_of (s : spot) := counter_at line_count (spot_line s) (spot_heap s).

  (* The value of an option of u, whose counter is given. *)
  Fixpoint value_of_parts (u : spot) (counter : Z) (parts : list tuple) : int + refusal :=
    match parts with
    | [] => inl 0%uint63
    | part :: rest =>
        match spot_of part with
        | None => inr (fails_at "closed" u)
        | Some v =>
            if counter_of v <? counter then
              match value_at v with
              | None => inr (fails_at "positions" v)
              | Some k => then_with others <- value_of_parts u counter rest ;; inl (k lxor others)%uint63
              end
            else inr (fails_at "descent" u)
        end
    end.

  Definition condition_options (u : spot) (g : int) (options : list (list tuple)) : option refusal :=
    let counter := counter_of u in
    let add parts values := then_with k <- value_of_parts u counter parts ;; inl (k :: values) in
    match fold_until add options [] with
    | inl values => require is_mex values g or fails_at "A" u ;; None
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
    | Ok _, _ => Some (fails_at "positions" u)
    end.

  Definition conditions_below (W : Z) (lines : list line) : option refusal :=
    let numbered := with_first_rows 0 lines in
    let at_heap n (_ : unit) :=
      let on_line '(row, l) := conditions_at {| first_row := row; spot_line := l; spot_heap := n |} in
      match each numbered on_line with None => inl tt | Some r => inr r end in
    require W * line_count <=? 2 ^ 32
    or Gives_up "the bound W, times the number of lines, passes the limit of 2^32" ;;
    match sweep at_heap (Z.to_pos W) 0 tt with inl _ => None | inr r => Some r end.
End Heaps.
