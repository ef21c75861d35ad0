(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window.
Import ListNotations.
Local Open Scope list_scope.
Definition check_native_period (lent : aids) (e : engine) (game : native) (heap : nat) (lines : list line) (mask : int) (d : demands) : verdict := Refused (Gives_up "not written").
