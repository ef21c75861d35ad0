(* Monoids of the game in which a move takes one or two tokens, in misère play. *)
From Coq Require Import String List ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Certificates Statement Check Soundness Samples.
Import ListNotations.
Local Open Scope uint63_scope.

Definition misere_table (c : compound) (P : list int) (products : list (list int)) rows period : monoid :=
  {| monoid_sum := c; monoid_misere := true; order := length_of products;
     is_P x := existsb (Uint63.eqb x) P; product x := listing 0 (listing [] products x);
     element := listing 0 rows; period_line := period |}.

(** * A game file: the heaps 0 to 3 *)

Definition four_heaps (m : monoid) (tokens : list int) :=
  about_graph (graph_of [[]; [0]; [1; 0]; [2; 1]] []) (Graph_table (Monoid m)) tokens.

Definition selective_table (P : list int) :=
  misere_table Selective P
    [[0; 1; 2; 3; 4]; [1; 2; 2; 2; 2]; [2; 2; 2; 2; 2]; [3; 2; 2; 4; 4]; [4; 2; 2; 4; 4]] [0; 1; 2; 3] None.

Example selective_accepted :
  check plain_aids (four_heaps (selective_table [1; 4]) [3; 3]) None = Verified (Token Is_P).
Proof. vm_compute. reflexivity. Qed.

Example conjunctive_accepted :
  let table := misere_table Conjunctive [1] [[0; 0; 0]; [0; 1; 1]; [0; 1; 2]] [0; 1; 2; 2] None in
  check plain_aids (four_heaps table [3; 0]) None = Verified (Token Is_N).
Proof. vm_compute. reflexivity. Qed.

Example wrong_outcome_refused :
  check plain_aids (four_heaps (selective_table [0; 1; 4]) []) None = Refused (Fails "terminal" None).
Proof. vm_compute. reflexivity. Qed.

(** * The native game subtraction:1,2, with a period line *)

Definition take_two := file_of (Heaps (Subtraction [1; 2]%Z)).

Definition disjunctive_table (period : int) :=
  misere_table Disjunctive [1; 4]
    [[0; 1; 2; 3; 4; 5]; [1; 0; 3; 2; 5; 4]; [2; 3; 4; 5; 2; 3]; [3; 2; 5; 4; 3; 2]; [4; 5; 2; 3; 4; 5];
     [5; 4; 3; 2; 5; 4]]
    [0; 1; 2; 0; 1; 2; 0; 1; 2; 0] (Some (period, 0)).

Definition ten_heaps (period : int) : rule_claim :=
  table_of false (Upto [Num 9]) (map (fun n => [Z.of_nat n]) (seq 0 10)) (Monoid (disjunctive_table period)).

Definition large_heaps : list tuple := [[Num 2000000000000000000]; [Num 5]].

Definition all_heaps (period : int) :=
  about_rules take_two (ten_heaps period) {| regions := [From [Num 40]]; tokens := large_heaps |}.

Example period_accepted : check plain_aids (all_heaps 3) None = Verified (Token Is_P).
Proof. vm_compute. reflexivity. Qed.

Example wrong_period_refused : check plain_aids (all_heaps 2) None = Refused (Fails "periodic" (Some 2)).
Proof. vm_compute. reflexivity. Qed.

Corollary large_heaps_lose R : follows take_two R (fun _ => True) -> loses (G := sums R) misere large_heaps.
Proof.
  intros follow. destruct (check_sound _ _ _ _ period_accepted) as (_ & _ & _ & true_of).
  exact (tokens_are_true _ _ _ _ _ (true_of R (fun u _ => follow u I))).
Qed.
