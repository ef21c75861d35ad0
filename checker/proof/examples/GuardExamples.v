(* Questions that the parser never gives, since it finds them malformed. The theorem does not rely on
   that: the check refuses each of them itself. *)
From Coq Require Import String List ZArith Uint63.
From Nimcert Require Import Compounds Syntax Certificates Check SearchDemands Samples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope uint63_scope.

Definition period_up_to (corner : list Z) :=
  about_rules (file_of (Heaps (Subtraction [1%Z]))) (Period 0 [line_of [0%Z] [0; 1] 0 0] 0)
              {| regions := [Upto (map Num corner)]; tokens := [] |}.

Example a_box_of_heaps : check plain_aids (period_up_to [9]%Z) None = Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

(* These boxes hold no position, so the demand would say nothing. *)
Example a_box_of_pairs :
  check plain_aids (period_up_to [9; 9]%Z) None =
  Refused (Misused "a scope, a demand or a token is about no position").
Proof. vm_compute. reflexivity. Qed.

Example a_box_below_zero :
  check plain_aids (period_up_to [-1]%Z) None =
  Refused (Misused "a scope, a demand or a token is about no position").
Proof. vm_compute. reflexivity. Qed.

(* The option 1 has no line, though its image is an option of the image of 0. *)
Example a_map_from_no_position :
  check plain_aids (about_graph (graph_of [[1]] []) (Map_into (graph_of [[1]; []] []) (fun u => u)) []) None =
  Refused (Fails "closed" (Some 0)).
Proof. vm_compute. reflexivity. Qed.

(* As a machine integer, the member would be 2. *)
Example a_member_that_wraps :
  let game := file_of (Heaps (Subtraction [2 ^ 63 + 2]%Z)) in
  check plain_aids (about_rules game (Sequence 3 (listing 0 [0; 0; 1]) 0) no_demands) None =
  Refused (Misused "this is no native game").
Proof. vm_compute. reflexivity. Qed.

Example a_value_in_misere_play s :
  search_of Misere [Num 0] (Its_value 0) [] [] = Search s ->
  search_verdict s no_demands = Refused (Misused "a value is only for normal play").
Proof. now intros [= <-]. Qed.
