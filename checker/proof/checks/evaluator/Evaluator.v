(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window.
Import ListNotations.
Local Open Scope list_scope.
Definition start_engine (lent : aids) (f : rule_file) : result engine := Wrong Limit.
