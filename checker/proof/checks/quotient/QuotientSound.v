(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window Quotient.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_quotient_sound lent g class splits (G : game) marked (named : int -> G -> Prop) :
  check_quotient lent g class splits = None -> shows g marked named (fun _ => True) ->
  forall i j u v, below (positions g) i -> below (positions g) j -> named i u -> named j v ->
  (class i = class j <-> exists E, congruence marked E /\ E u v).
Proof. discriminate. Qed.
