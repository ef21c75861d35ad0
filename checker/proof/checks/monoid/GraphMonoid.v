(* The kind `monoid` for a game file. Its rows are known to name the positions in order. *)
From Coq Require Import String List Uint63.
From Nimcert Require Import Certificates Loops MonoidRows.
Import ListNotations.

Definition graph_options (g : graph) (u : int) := map_onto (fun v => [v]) (options g u) [].

Definition check_graph_monoid (lent : aids) (g : graph) (m : monoid) (tokens : list int) : verdict :=
  if period_line m then Refused (Fails "periodic" None) else
  match check_monoid_rows lent m (positions g) (graph_options g) with
  | Some r => Refused r
  | None => if forallb (fun u => u <? positions g)%uint63 tokens then Verified (monoid_answer m tokens)
            else Refused (Fails "tokens" None)
  end.
