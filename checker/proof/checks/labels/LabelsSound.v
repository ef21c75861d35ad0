(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window Labels.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_gamma_sound lent g rows (G : game) (named : int -> G -> Prop) :
  check_gamma lent g rows = None -> shows g normal named (fun i => rows i <> Open) ->
  forall i u, below (positions g) i -> named i u -> true_row normal u (rows i).
Proof. discriminate. Qed.
Theorem check_outcomes_sound lent g rows (G : game) marked (named : int -> G -> Prop) :
  check_outcomes lent g rows = None -> shows g marked named (fun i => rows i <> Open) ->
  forall i u, below (positions g) i -> named i u -> true_row marked u (rows i).
Proof. discriminate. Qed.
Theorem gamma_answer_sound lent g rows T (R : ruleset T) (named : int -> sums R -> Prop) tokens parts a :
  check_gamma lent g rows = None -> shows g normal named (fun i => rows i <> Open) ->
  Forall2 (fun i u => below (positions g) i /\ named i [u]) tokens parts ->
  gamma_answer rows tokens = Some a -> true_answer R Disjunctive Normal parts a.
Proof. discriminate. Qed.
Theorem outcome_answer_sound rows T (R : ruleset T) p tokens parts a :
  Forall2 (fun i u => true_row (G := sums R) (marking R p) [u] (rows i)) tokens parts ->
  outcome_answer rows tokens = Some a -> true_answer R Disjunctive p parts a.
Proof. discriminate. Qed.
