(* Passes the claim about a game file to the check of its kind, and adds the condition `tokens`. *)
From Coq Require Import String List Uint63.
From Nimcert Require Import Compounds Certificates Labels Quotient Maps GraphMonoid GammaRows OutcomeRows.
Import ListNotations.

Definition in_play (g : graph) (p : play) := {|
  positions := positions g;
  options := options g;
  marked_N u := match p with Normal => false | Misere => true | Mixed => marked_N g u end
|}.

Definition unsettled_tokens := Refused (Fails "tokens" None).

(* The answer is worked out only once the check has passed. *)
Definition conclude (failure : option refusal) (settle : list int -> option answer) (tokens : list int) :=
  match failure with
  | Some r => Refused r
  | None => match settle tokens with Some a => Verified a | None => unsettled_tokens end
  end.

Definition settles_nothing (tokens : list int) := if tokens then Some No_tokens else None.

Definition refuse_tokens (v : verdict) := match v with Verified _ => unsettled_tokens | _ => v end.

Definition check_graph_claim (lent : aids) (g : graph) (claim : graph_claim) (tokens : list int) :=
  match claim with
  | Graph_table (Gamma rows) => conclude (check_gamma lent (in_play g Normal) rows) (gamma_answer rows) tokens
  | Graph_table (Outcomes p rows) =>
      conclude (check_outcomes lent (in_play g p) rows) (outcome_answer rows) tokens
  | Graph_table (Quotient class splits) =>
      conclude (check_quotient lent g class splits) settles_nothing tokens
  | Graph_table (Monoid m) => check_graph_monoid lent g m tokens
  | Map_into h image => let v := check_map lent g h image in if tokens then v else refuse_tokens v
  end.

(* The rows are known to name the positions in order. *)
Definition check_graph (lent : aids) (g : graph) (claim : graph_claim) (tokens : list int) : verdict :=
  if forallb (fun u => u <? positions g)%uint63 tokens then check_graph_claim lent g claim tokens
  else refuse_tokens (check_graph_claim lent g claim []).
