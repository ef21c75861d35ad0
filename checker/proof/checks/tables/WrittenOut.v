(* "Sums written out" of certs/RULES.md: the options of a sum, each with its parts in ascending order. *)
From Coq Require Import Bool String List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Order Ints Loops Regions.
Import ListNotations.
Local Open Scope list_scope.
Local Open Scope uint63_scope.

(** * Multisets of parts *)

Fixpoint add_part (u : tuple) (l : list tuple) :=
  match l with
  | v :: rest => match tuple_order u v with Gt => v :: add_part u rest | _ => u :: l end
  | [] => [u]
  end.

Fixpoint without_part (u : tuple) (l : list tuple) :=
  match l with v :: rest => if same_tuple u v then rest else v :: without_part u rest | [] => [] end.

(* Equal parts are neighbours, and have the same moves. *)
Fixpoint distinct_parts (l : list tuple) :=
  match l with
  | u :: (v :: _) as rest => if same_tuple u v then distinct_parts rest else u :: distinct_parts rest
  | _ => l
  end.

(** * The limits *)

Fixpoint digits_within (most : nat) (n : int) : int :=
  match most with S fewer => if n <? 10 then 1 else 1 + digits_within fewer (n / 10) | O => 1 end.

(* The bytes of a spelling, with the comma or the plus sign after it. *)
Fixpoint bytes_of (x : datum) : int :=
  match x with
  | Num (Zpos p) => 1 + digits_within 18 (int_of_positive p)
  | Num (Zneg p) => 2 + digits_within 18 (int_of_positive p)
  | Num Z0 | Truth _ => 2
  | Items [] | Members [] => 3
  | Items l | Members l => 2 + sum_over bytes_of l
  end.

Definition add_bytes := fold_left (fun n (u : tuple) => n + sum_over bytes_of u).

(* Adds the parts of the options, each with the other parts beside it, to those made so far. *)
Definition within_limits (others : list tuple) (options : list (list tuple)) (made : int) : int + refusal :=
  let parts := count_onto others 0 in
  let bytes := add_bytes others 0 in
  let one o made :=
    let made := count_onto o (made + parts) in
    if 1 << 24 <? made then inr (Gives_up "the options of a sum pass the limit of 2^24 parts")
    else if 65536 <? add_bytes o bytes then inr (Gives_up "a sum passes the limit of 65535 bytes")
    else inl made in
  fold_until one options made.

(** * The moves *)

Section Moves.
  Context (e : engine) (l : list tuple).

  Definition move_in_part (u : tuple) (state : list (list tuple) * bool * int) :=
    let '(names, marked, made) := state in
    match engine_moves e u with
    | Wrong m => inr (Goes_wrong m (Some u))
    | Ok (options, mark) =>
        let others := without_part u l in
        then_with made' <- within_limits others options made ;;
        inl (map_onto (fold_right add_part others) options names, marked || mark, made')
    end.

  (* The options, and whether a part is marked N. *)
  Definition moves_of_sum : list (list tuple) * bool + refusal :=
    then_with state <- fold_until move_in_part (distinct_parts l) ([], false, 0) ;; inl (fst state).
End Moves.
