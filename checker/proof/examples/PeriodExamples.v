(* Periods of rule files: the example of certs/PERIODS.md, and a game with a free variable. *)
From Coq Require Import String List ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Check Soundness Samples.
Import ListNotations.
Local Open Scope uint63_scope.

Definition period_check (game : body) (lines : list line) (d : demands) :=
  check plain_aids (about_rules (file_of game) (Period 0 lines 0) d) None.

Definition n := Coordinate 0.
Definition less (a b : expr) := Apply Minus [a; b].

(** * position n, pass where pass <= 1; move (n - 1, pass); move (n, 0) if pass == 1 and n > 0 *)

Definition with_pass : body :=
  let pass := Coordinate 1 in
  Positions [A_number; A_number] (Some (Chain pass [(At_most, Literal 1)]))
    [move_to [[less n (Literal 1); pass]] [];
     move_to [[n; Literal 0]] [If (And (Chain pass [(Equal, Literal 1)]) (Chain n [(Greater, Literal 0)]))]]
    [].

Definition pass_lines (shift : int) := [line_of [0; 1]%Z [0; 2; 1; 0] 2 shift; line_of [0; 0]%Z [0; 1] 0 0].

Example pass_accepted :
  period_check with_pass (pass_lines 1)
    {| regions := [Upto [Num (2 ^ 63 - 1); Num 9]]; tokens := [[Num 1; Num 1]; [Num (2 ^ 63 - 1); Num 0]] |} =
  Verified (Tokens (Total_number 3) Is_N).
Proof. vm_compute. reflexivity. Qed.

Example wrong_offset_refused :
  period_check with_pass (pass_lines 0) no_demands = Refused (Fails "descent" (Some 1)).
Proof. vm_compute. reflexivity. Qed.

(** * position n; move (a) + (n - 1 - a) for a in 0..n - 1 *)

Definition take_one_and_split (more : list move_rule) : body :=
  let rest := less n (Literal 1) in
  Positions [A_number] None (move_to [[Var 0]; [less rest (Var 0)]] [For_range (Literal 0) rest] :: more) [].

Definition parity := line_of [0%Z] [0; 1] 0 0.

Example split_accepted : period_check (take_one_and_split []) [parity] no_demands = Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

(* With the further line `move () if n == 20`, the rows are true of the first 20 heaps. *)
Example late_move_refused :
  period_check (take_one_and_split [move_to [] [If (Chain n [(Equal, Literal 20)])]]) [parity] no_demands =
  Refused (Fails "A" None).
Proof. vm_compute. reflexivity. Qed.

Corollary even_heaps_are_worth_0 R k :
  follows (file_of (take_one_and_split [])) R (fun _ => True) ->
  has_value (G := sums R) [one_heap (k * 2)] (Finite 0).
Proof.
  intros follow. destruct (check_sound _ _ _ _ split_accepted) as (_ & _ & _ & sound).
  destruct (sound R follow) as [(continued & rows & [[_ again] _] & values)%Forall_inv _].
  assert (even : continued (k * 2)%nat = Some 0).
  { induction k as [|k IH]; [apply (rows 0); red; auto with arith|].
    rewrite <- IH, Nat.mul_succ_l. apply again, Nat.le_0_l. }
  specialize (values (k * 2)%nat). rewrite even in values. apply values.
Qed.
