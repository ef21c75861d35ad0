(* The checks of gamma and outcome-* on a graph, and what their rows say of a sum of tokens. The graph
   is that of a game file, or of the rows of a rule game. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Certificates Loops Mex GammaRows OutcomeRows.
Import ListNotations.
Local Open Scope uint63_scope.

Definition check_gamma (lent : aids) (g : graph) (rows : int -> row) : option refusal :=
  gamma_conditions_hold lent g rows.

(* The marks of g are those of the play. *)
Definition check_outcomes (lent : aids) (g : graph) (rows : int -> row) : option refusal :=
  scan (positions g) (conditions_of_outcome g rows).

(** * Tokens *)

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

(* A game in which a set has n members has n (n - 1) / 2 arcs, so a sort by insertion will do. *)
Fixpoint insert_member (k : int) (K : list int) :=
  match K with j :: rest => if j <? k then j :: insert_member k rest else k :: K | [] => [k] end.

Definition answer_of_total (x : total) :=
  match x with
  | Total_number n => Tokens x (if n =? 0 then Is_P else Is_N)
  | Total_inf K => Tokens (Total_inf (fold_right insert_member [] K)) (if lacks K 0 then Is_D else Is_N)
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
