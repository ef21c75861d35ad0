(* The two quotients of the first game of certs/SPECIFICATION.md, and a map onto the right one. *)
From Coq Require Import String List Uint63.
From Nimcert Require Import Certificates Check Samples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope uint63_scope.

Definition graph_of (n : int) (l : list (list int)) := {| positions := n; options := listing [] l; marked_N _ := false |}.

(* opening, left, right, home *)
Definition detour := graph_of 4 [[1; 2]; [3]; [1; 0]; []].

Definition claiming (claim : graph_claim) :=
  check plain_aids (Of_graph detour {| graph_rows := 4; graph_row u := u; graph_claimed := claim |} []) None.

Example quotient_accepted :
  claiming (Graph_table (Quotient (listing 0 [2; 1; 2; 0]) [(1, 0); (2, 1)])) = Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

Example quotient_not_least :
  claiming (Graph_table (Quotient (listing 0 [3; 1; 2; 0]) [(1, 0); (2, 1); (3, 2)])) =
  Refused (Fails "split-differ" None).
Proof. vm_compute. reflexivity. Qed.

Example map_accepted :
  claiming (Map_into (graph_of 3 [[]; [0]; [1; 2]]) (listing 0 [2; 1; 2; 0])) = Verified (Map_is false true true).
Proof. vm_compute. reflexivity. Qed.

Example map_loses_an_option :
  claiming (Map_into (graph_of 3 [[]; [0]; [1]]) (listing 0 [2; 1; 2; 0])) = Refused (Fails "option-extra" (Some 0)).
Proof. vm_compute. reflexivity. Qed.
