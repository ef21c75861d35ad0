(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window BoardSearch.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_board_search_sound lent f e R s d a : faithful f e -> follows f R (fun _ => True) ->
  check_board_search lent e s d = Verified a -> true_of_rules f R (Search s) d a.
Proof. discriminate. Qed.
