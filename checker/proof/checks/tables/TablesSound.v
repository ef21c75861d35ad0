(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window Tables.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_table_sound lent f e R t d a : faithful f e -> follows f R (rests_on (Rule_table t)) ->
  check_table lent e t d = Verified a -> true_of_rules f R (Rule_table t) d a.
Proof. discriminate. Qed.
