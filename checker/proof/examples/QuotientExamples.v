(* The two quotients of the first game of certs/SPECIFICATION.md, and a map onto the right one. *)
From Coq Require Import String List Uint63.
From Nimcert Require Import Certificates Check Samples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope uint63_scope.

Definition claiming (claim : graph_claim) := check plain_aids (about_graph detour claim []) None.

Example quotient_accepted :
  claiming (Graph_table (Quotient (listing 0 [2; 1; 2; 0]) [(1, 0); (2, 1)])) = Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

Example quotient_not_least :
  claiming (Graph_table (Quotient (listing 0 [3; 1; 2; 0]) [(1, 0); (2, 1); (3, 2)])) =
  Refused (Fails "split-differ" None).
Proof. vm_compute. reflexivity. Qed.

Example map_accepted :
  claiming (Map_into (graph_of [[]; [0]; [1; 2]] [0]) (listing 0 [2; 1; 2; 0])) =
  Verified (Map_is false true true).
Proof. vm_compute. reflexivity. Qed.

Example map_loses_an_option :
  claiming (Map_into (graph_of [[]; [0]; [1]] [0]) (listing 0 [2; 1; 2; 0])) =
  Refused (Fails "option-extra" (Some 0)).
Proof. vm_compute. reflexivity. Qed.
