(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window.
Import ListNotations.
Local Open Scope list_scope.
Definition check_gamma (lent : aids) (g : graph) (rows : int -> row) : option refusal := Some (Gives_up "not written").
(* The marks of g are those of the play. *)
Definition check_outcomes (lent : aids) (g : graph) (rows : int -> row) : option refusal := Some (Gives_up "not written").
(* None unless the rows settle the sum of these tokens, which are rows. *)
Definition gamma_answer (rows : int -> row) (tokens : list int) : option answer := None.
Definition outcome_answer (rows : int -> row) (tokens : list int) : option answer := None.
