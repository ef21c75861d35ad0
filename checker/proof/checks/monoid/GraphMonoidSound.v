(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window GraphMonoid.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_graph_monoid_sound lent g m tokens a :
  check_graph_monoid lent g m tokens = Verified a -> true_of_graph g (Graph_table (Monoid m)) tokens a.
Proof. discriminate. Qed.
