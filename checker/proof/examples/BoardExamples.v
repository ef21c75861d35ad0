(* Searches on boards: certificates that are accepted, and some forgeries. *)
From Coq Require Import String List ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Certificates Statement Check Soundness Samples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope uint63_scope.

(* Cram on one row:  board {0..last};  take {i, i + 1} for i in board *)
Definition strip (last : Z) := {|
  functions := [];
  parameters := [Apply Set_range [Literal 0; Literal last]];
  rules_body := Board 0 [{|
    take_clauses := [For_each Name (Param 0)];
    take_need := Apply Make_set [Var 0; Apply Plus [Var 0; Literal 1]];
    take_more := Apply Make_set []
  |}]
|}.

Definition first_cells (count : nat) : tuple := [Members (map (fun i => Num (Z.of_nat i)) (seq 0 count))].

Definition strip_row (count : nat) := row_on (first_cells count).

Definition search_on (count : nat) p claim rows arrows :=
  about_rules (strip (Z.of_nat count - 1)) (search_of p (first_cells count) claim rows arrows) no_demands.

(** * Normal play: the example of certs/SEARCH.md *)

Definition cut (spare : int) := {| cuts := [[spare]]; reply := None |}.
Definition answer_by (n : int) := {| cuts := []; reply := Some (n, []) |}.

Definition seven value hints arrows :=
  search_on 7 Normal (Its_value value) [strip_row 2 1 []; strip_row 7 value hints] arrows.

Definition true_hints := [(2, cut 5); (3, cut 1); (4, answer_by 2)].
Definition true_maps := [[(0, 4); (1, 5)]; [(0, 5); (1, 6)]].

Example board_search_accepted :
  check plain_aids (seven 1 true_hints true_maps) (Some "search") = Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

Corollary seven_cells_have_value_1 R : follows (strip 6) R (fun _ => True) ->
  has_value (G := sums R) [first_cells 7] (Finite 1).
Proof.
  intros follow. destruct (check_sound _ _ _ _ board_search_accepted) as (_ & _ & _ & all).
  now destruct (all R follow) as ((_ & value & _) & _).
Qed.

Example wrong_value_refused :
  check plain_aids (seven 2 true_hints true_maps) None = Refused (Fails "other" (Some 1)).
Proof. vm_compute. reflexivity. Qed.

Example wrong_map_refused :
  check plain_aids (seven 1 true_hints ([(0, 4); (1, 6)] :: true_maps)) None =
  Refused (Fails "map-valid" None).
Proof. vm_compute. reflexivity. Qed.

(* In a strip of five cells, none stands in for another. *)
Example wrong_cut_refused :
  check plain_aids (seven 1 ((0, cut 5) :: true_hints) true_maps) None = Refused (Fails "cut-spare" (Some 1)).
Proof. vm_compute. reflexivity. Qed.

(** * Misère play *)

Example misere_board_accepted :
  check plain_aids (search_on 4 Misere (Its_outcome Is_N) [strip_row 2 0 []] []) None =
  Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

Example misere_board_refused :
  check plain_aids (search_on 4 Misere (Its_outcome Is_P) [strip_row 2 0 []; strip_row 4 0 []] []) None =
  Refused (Fails "P" (Some 1)).
Proof. vm_compute. reflexivity. Qed.
