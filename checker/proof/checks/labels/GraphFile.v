(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window.
Import ListNotations.
Local Open Scope list_scope.
(* The rows are known to name the positions in order. *)
Definition check_graph (lent : aids) (g : graph) (claim : graph_claim) (tokens : list int) : verdict := Refused (Gives_up "not written").
