(* Tables for games that are given by rules: one of each kind that is accepted, and some forgeries. *)
From Coq Require Import String List ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Check Soundness Samples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope uint63_scope.

(* position n where n <= 2;  move n - 1;  move n * 2 *)
Definition with_cycles := file_of (Positions [A_number] (Some (Chain (Coordinate 0) [(At_most, Literal 2)]))
  [move_to [[Apply Minus [Coordinate 0; Literal 1]]] []; move_to [[Apply Times [Coordinate 0; Literal 2]]] []]
  []).

Definition first_heaps : list (list Z) := [[0]; [1]; [2]; [3]]%Z.

Definition question_on f (is_partial : bool) region (names : list (list Z)) claimed (asked : list Z) :=
  about_rules f (table_of is_partial region names claimed) (with_tokens asked).

Definition upto_3 f is_partial := question_on f is_partial (Upto [Num 3]) first_heaps.

(** * Values *)

Definition true_values := values [Value 0 0; Value 1 1; Value 2 2; Value 0 3].

Example gamma_accepted :
  check plain_aids (upto_3 one_or_two false true_values [1; 2]%Z) (Some "gamma") =
  Verified (Tokens (Total_number 3) Is_N).
Proof. vm_compute. reflexivity. Qed.

(* However the game goes on beyond the heap 3. *)
Corollary one_and_two_win R : follows one_or_two R (fun u => In u (heaps [0; 1; 2; 3]%Z)) ->
  wins (G := sums R) normal (heaps [1; 2]%Z).
Proof.
  intros follow. destruct (check_sound _ _ _ _ gamma_accepted) as (_ & _ & _ & all).
  destruct (all R) as [_ _ _ _ _ (_ & _ & W) _]; [|exact W].
  intros u [(i & _ & I)|(m & [=] & _)]. apply follow. revert I. cbn [table_row listing map first_heaps].
  repeat (destruct (_ =? 0)%uint63; [cbn; tauto|]). easy.
Qed.

Example wrong_value_refused :
  check plain_aids (upto_3 one_or_two false (values [Value 0 0; Value 1 1; Value 2 2; Value 3 3]) []) None =
  Refused (Fails "A" (Some 3)).
Proof. vm_compute. reflexivity. Qed.

Definition first_values := values [Value 0 0; Value 1 1; Open; Open].

Example partial_gamma_accepted :
  check plain_aids (upto_3 one_or_two true first_values []) (Some "partial-gamma") = Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

Example partial_gamma_refused :
  check plain_aids (upto_3 one_or_two true (values [Value 0 0; Open; Value 1 1; Open]) []) None =
  Refused (Fails "B" (Some 2)).
Proof. vm_compute. reflexivity. Qed.

Example open_row_refused :
  check plain_aids (upto_3 one_or_two false first_values []) None = Refused (Fails "settled" (Some 2)).
Proof. vm_compute. reflexivity. Qed.

Example cycles_accepted :
  check plain_aids (question_on with_cycles false (From [Num 2]) [[0]; [1]; [2]]%Z
                                (values [Inf []; Inf []; Inf []]) [2]%Z) (Some "gamma") =
  Verified (Tokens (Total_inf []) Is_D).
Proof. vm_compute. reflexivity. Qed.

(** * Outcomes *)

Definition normal_rows := [P_in 0; N_in 1; N_in 1; P_in 2].
Definition misere_rows := [N_in 0; P_in 1; N_in 2; N_in 2].

Example outcomes_accepted :
  let on kind p rows := check plain_aids (upto_3 one_or_two false (outcomes p rows) [3]%Z) (Some kind) in
  on "outcome-normal" Normal normal_rows = Verified (Token Is_P) /\
  on "outcome-misere" Misere misere_rows = Verified (Token Is_N) /\
  on "outcome-mixed" Mixed misere_rows = Verified (Token Is_N).
Proof. vm_compute. repeat split. Qed.

Example outcomes_refused :
  let on p rows := check plain_aids (upto_3 one_or_two false (outcomes p rows) []) None in
  on Normal misere_rows = Refused (Fails "terminal" (Some 0)) /\
  on Misere normal_rows = Refused (Fails "terminal" (Some 0)) /\
  on Mixed normal_rows = Refused (Fails "terminal" (Some 0)).
Proof. vm_compute. repeat split. Qed.

Example partial_outcomes_accepted :
  let on kind p rows := check plain_aids (upto_3 one_or_two true (outcomes p rows) []) (Some kind) in
  on "partial-outcome-normal" Normal [P_in 0; N_within 5; Open_ND; Open] = Verified No_tokens /\
  on "partial-outcome-misere" Misere [N_in 0; P_within 5; Open; N_within 6] = Verified No_tokens /\
  on "partial-outcome-mixed" Mixed [N_in 0; Open_PD; Open; Open] = Verified No_tokens.
Proof. vm_compute. repeat split. Qed.

Example partial_outcomes_refused :
  let on p rows := check plain_aids (upto_3 one_or_two true (outcomes p rows) []) None in
  on Normal [P_in 0; Open_PD; Open; Open] = Refused (Fails "not-N" (Some 1)) /\
  on Misere [N_in 0; P_within 5; Open; N_within 5] = Refused (Fails "remoteness" (Some 3)) /\
  on Mixed [N_in 0; Open_ND; Open; Open] = Refused (Fails "not-P" (Some 1)).
Proof. vm_compute. repeat split. Qed.

(* The one option of the heap 3 in Grundy's game is 1 + 2. *)
Example written_out_accepted :
  check plain_aids (question_on grundy false (From [Num 3]) [[3]; [1; 2]]%Z
                                (outcomes Misere [P_in 1; N_in 0]) [3]%Z) (Some "outcome-misere") =
  Verified (Token Is_P).
Proof. vm_compute. reflexivity. Qed.

Example unexplored_option_refused :
  check plain_aids (question_on grundy false (From [Num 3]) [[3]]%Z (outcomes Misere [P_in 1]) []) None =
  Refused (Fails "closed" (Some 0)).
Proof. vm_compute. reflexivity. Qed.

(** * Quotients *)

Definition classes l :=
  question_on grundy false (Upto [Num 3]) (first_heaps ++ [[1; 2]%Z]) (Quotient (listing 0 l) []) [].

Example quotient_accepted : check plain_aids (classes [0; 0; 0; 1; 0]) (Some "quotient") = Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

Example too_many_classes_refused :
  exists row, check plain_aids (classes [0; 0; 0; 1; 2]) None = Refused (Fails "simple" row).
Proof. vm_compute. eexists. reflexivity. Qed.
