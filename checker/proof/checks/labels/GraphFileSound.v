(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window GraphFile.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_graph_sound lent g claim tokens a :
  check_graph lent g claim tokens = Verified a -> true_of_graph g claim tokens a.
Proof. discriminate. Qed.
