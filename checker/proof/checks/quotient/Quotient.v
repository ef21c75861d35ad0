(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window.
Import ListNotations.
Local Open Scope list_scope.
(* It fails `closed` at an option that is out of range. *)
Definition check_quotient (lent : aids) (g : graph) (class : int -> int) (splits : list (int * int))
  : option refusal := Some (Gives_up "not written").
