(* What the rows of gamma and outcome-* say of a sum of tokens, in a game file or in a rule game. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Certificates Mex IntSets Totals.
Import ListNotations.
Local Open Scope uint63_scope.

Definition total_of_row (r : row) :=
  match r with Value n _ => Some (Total_number n) | Inf K => Some (Total_inf K) | _ => None end.

Definition add_totals (x y : total) :=
  match x, y with
  | Total_number m, Total_number n => Total_number (m lxor n)
  | Total_number n, Total_inf K | Total_inf K, Total_number n => Total_inf (map (fun k => k lxor n) K)
  | Total_inf _, Total_inf _ => Total_inf []
  end.

Fixpoint total_of_tokens (rows : int -> row) (tokens : list int) :=
  match tokens with
  | [] => Some (Total_number 0)
  | u :: rest =>
      match total_of_row (rows u), total_of_tokens rows rest with
      | Some x, Some y => Some (add_totals x y)
      | _, _ => None
      end
  end.

Definition answer_of_total (x : total) :=
  match x with
  | Total_number n => number_answer n
  | Total_inf K => Tokens (Total_inf (int_set K)) (if lacks K 0 then Is_D else Is_N)
  end.

(* None unless the rows settle the sum of these tokens, which are rows. *)
Definition gamma_answer (rows : int -> row) (tokens : list int) : option answer :=
  match tokens with [] => Some No_tokens | _ => option_map answer_of_total (total_of_tokens rows tokens) end.

Definition outcome_answer (rows : int -> row) (tokens : list int) : option answer :=
  match tokens with
  | [] => Some No_tokens
  | [u] =>
      match rows u with
      | P_in _ => Some (Token Is_P) | N_in _ => Some (Token Is_N) | Drawn => Some (Token Is_D)
      | _ => None
      end
  | _ => None
  end.
