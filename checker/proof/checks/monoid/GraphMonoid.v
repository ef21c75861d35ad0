(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window.
Import ListNotations.
Local Open Scope list_scope.
Definition check_graph_monoid (lent : aids) (g : graph) (m : monoid) (tokens : list int) : verdict := Refused (Gives_up "not written").
