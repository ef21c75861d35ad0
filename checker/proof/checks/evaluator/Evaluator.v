(* The evaluator. *)
From Coq Require Import List ZArith.
From Nimcert Require Import Syntax Language Certificates Statement Engine.
Import ListNotations.
Definition most_depth := Z.to_nat 16384.
Definition least_number := (- 2 ^ 63)%Z.
Definition past_numbers := (2 ^ 63)%Z.
Definition fits_64 z := ((least_number <=? z) && (z <? past_numbers))%Z%bool.
Definition start_engine (lent : aids) (f : rule_file) : result engine :=
  let b := rules_body f in
  do params <- settle fits_64 (functions f) most_depth [] (parameters f);
  let value := meaning fits_64 (functions f) most_depth params in
  do cells <- match b with Board i _ => cells_of params i | _ => Ok [] end;
  do takes <- match b with Board _ takes => takes_of value takes | _ => Ok [] end;
  Ok {| engine_file := f; engine_params := params; engine_value := value [];
        engine_test := tested b params value;
        engine_moves u := match b, u with
                          | Board _ _, [Members live] => Ok (board_options takes live, false)
                          | _, _ => ask_moves u b params value end;
        engine_member := member_at b params value; engine_members := members_of b params value;
        engine_cells := cells; engine_takes := takes |}.
