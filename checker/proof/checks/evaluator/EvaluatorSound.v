(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window Evaluator.
Import ListNotations.
Local Open Scope list_scope.
Theorem start_engine_sound lent f e : start_engine lent f = Ok e -> faithful f e.
Admitted.
