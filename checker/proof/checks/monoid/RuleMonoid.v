(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window.
Import ListNotations.
Local Open Scope list_scope.
Definition check_rule_monoid (lent : aids) (e : engine) (t : rule_table) (m : monoid) (d : demands) : verdict := Refused (Gives_up "not written").
