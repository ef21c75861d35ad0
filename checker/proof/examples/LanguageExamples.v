(* The evaluator at work inside Coq, and what its results say about the semantics. *)
From Coq Require Import List ZArith.
From Nimcert Require Import Syntax Language Statement Engine Evaluator EvaluatorSound Samples.
Import ListNotations.
Local Open Scope Z_scope.

Definition asked {A} (f : rule_file) (question : engine -> result A) :=
  do e <- start_engine plain_aids f; question e.

Definition infix op a b := Apply op [a; b].

(* def factorial(n) = 1 if n == 0 else n * factorial(n - 1)
   position n
   move (n - k * k) for k in 1..1000000 *)
Definition squares : rule_file := {|
  functions := [Conditional (Chain (Var 0) [(Equal, Literal 0)]) (Literal 1)
                            (infix Times (Var 0) (Call 0 [infix Minus (Var 0) (Literal 1)]))];
  parameters := [];
  rules_body := Positions [A_number] None
    [move_to [[infix Minus (Coordinate 0) (infix Times (Var 0) (Var 0))]]
             [For_range (Literal 1) (Literal 1000000)]] []
|}.

Definition value_of (x : expr) := asked squares (fun e => engine_value e [] x).

Example a_recursion : value_of (Call 0 [Literal 20]) = Ok (Num 2432902008176640000).
Proof. vm_compute. reflexivity. Qed.

Example an_overflow : value_of (Call 0 [Literal 21]) = Wrong Overflow.
Proof. vm_compute. reflexivity. Qed.

Example a_fault : value_of (infix Index (Apply Make_list []) (Literal 0)) = fault.
Proof. vm_compute. reflexivity. Qed.

Example a_limit : value_of (infix List_range (Literal 0) (Literal (2 ^ 40))) = Wrong Limit.
Proof. vm_compute. reflexivity. Qed.

(* {k * k % 7 for k in 1..6} *)
Example a_set :
  value_of (Apply Set_of [Generate [For_range (Literal 1) (Literal 6)]
                                   (infix Remainder (infix Times (Var 0) (Var 0)) (Literal 7))])
  = Ok (Members [Num 1; Num 2; Num 4]).
Proof. vm_compute. reflexivity. Qed.

(* any(k > 3 for k in 1..2 ** 60) *)
Example an_early_stop :
  value_of (Quantify true [For_range (Literal 1) (Literal (2 ^ 60))] (Chain (Var 0) [(Greater, Literal 3)]))
  = Ok (Truth true).
Proof. vm_compute. reflexivity. Qed.

Lemma asked_options f u options mark :
  asked f (fun e => engine_moves e u) = Ok (options, mark) -> says f (ask_options u) options.
Proof.
  unfold asked. destruct (start_engine plain_aids f) as [e|] eqn:E; [|discriminate].
  intros M. apply only_says, (moves_said _ _ (start_engine_sound _ _ _ E) _ _ _ M).
Qed.

(* The semantics makes a million choices here. The evaluator passes over nearly all of them. *)
Example options_of_ten : says squares (ask_options [Num 10]) [[[Num 9]]; [[Num 6]]; [[Num 1]]].
Proof. apply asked_options with false. vm_compute. reflexivity. Qed.
