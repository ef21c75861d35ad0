(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window.
Import ListNotations.
Local Open Scope list_scope.
Definition check_rule_period (lent : aids) (e : engine) (heap : nat) (lines : list line) (d : demands) : verdict := Refused (Gives_up "not written").
