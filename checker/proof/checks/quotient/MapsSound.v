(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window Maps.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_map_sound lent g h image a : check_map lent g h image = Verified a -> true_map g h image a.
Proof. discriminate. Qed.
