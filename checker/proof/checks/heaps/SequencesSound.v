(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window Sequences.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_sequence_sound lent f e R heaps value mask d a : faithful f e -> follows f R (fun _ => True) ->
  check_sequence lent e heaps value mask d = Verified a -> true_of_rules f R (Sequence heaps value mask) d a.
Proof. discriminate. Qed.
