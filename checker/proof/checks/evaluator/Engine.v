(* What the checks ask of the evaluator, and what it promises them. *)
From Coq Require Import List ZArith.
From Nimcert Require Import Compounds Syntax Native Language Statement.
Import ListNotations.

Record engine := {
  engine_file : rule_file;
  engine_params : list datum;
  engine_value : variables -> expr -> result datum;
  engine_test : tuple -> result bool;
  engine_moves : tuple -> result (list (list tuple) * bool); (* the options, and the mark N *)
  engine_member : list expr -> variables -> result (option tuple);
  engine_members : family -> result (list (option tuple));
  engine_cells : list datum; (* this and the next are empty without a board *)
  engine_takes : list (list datum * list datum)
}.

Definition ask_moves (u : tuple) : query (list (list tuple) * bool) := fun b params value =>
  do options <- ask_options u b params value; do mark <- ask_mark u b params value; Ok (options, mark).

(* Unless the evaluator stops at a limit, it gives the semantics' value, overflow or fault. *)
Definition agrees {A} (f : rule_file) (q : query A) (r : result A) :=
  r = Wrong Limit \/ answers of_64_bits f q r.

Record agreeing (f : rule_file) (e : engine) : Prop := {
  params_agree : agrees f ask_parameters (Ok (engine_params e));
  value_agrees vars x : agrees f (ask_value vars x) (engine_value e vars x);
  test_agrees u : agrees f (ask_test u) (engine_test e u);
  moves_agree u : agrees f (ask_moves u) (engine_moves e u);
  member_agrees items vars : agrees f (ask_member items vars) (engine_member e items vars);
  members_agree c : agrees f (ask_members c) (engine_members e c)
}.

(* With numbers of any size, the rules give this answer and no other. *)
Definition only {A} (f : rule_file) (q : query A) (x : A) := forall y, says f q y <-> y = x.

Definition board_options (takes : list (list datum * list datum)) (live : list datum) : list (list tuple) :=
  flat_map (fun '(need, more) => only_if (subset need live) [[[Members (without live (need ++ more))]]])
           takes.

Record faithful (f : rule_file) (e : engine) : Prop := {
  file_is : engine_file e = f;
  engine_agrees : agreeing f e;
  params_said : only f ask_parameters (engine_params e);
  value_said vars x y : engine_value e vars x = Ok y -> only f (ask_value vars x) y;
  test_said u b : engine_test e u = Ok b -> only f (ask_test u) b;
  moves_said u o mark :
    engine_moves e u = Ok (o, mark) -> only f (ask_options u) o /\ only f (ask_mark u) mark;
  member_said items vars u : engine_member e items vars = Ok u -> only f (ask_member items vars) u;
  members_said c l : engine_members e c = Ok l -> only f (ask_members c) l;
  board_said cells takes live : rules_body f = Board cells takes ->
    only f (ask_options [Members live]) (board_options (engine_takes e) live) /\
    only f (ask_mark [Members live]) false;
  native_said game n : rules_body f = Heaps game ->
    only f (ask_test [Num n]) (0 <=? n)%Z /\
    only f (ask_options [Num n]) (map (map (fun heap => [Num heap])) (native_options game n)) /\
    only f (ask_mark [Num n]) false
}.

Lemma only_says {A} f (q : query A) x : only f q x -> says f q x.
Proof. intros O. now apply O. Qed.

Lemma moves_followed f e R at_ u options mark :
  faithful f e -> follows f R at_ -> at_ u -> engine_moves e u = Ok (options, mark) ->
  (forall o, option_of R u o <-> In o options) /\ (is_N R u <-> mark = true).
Proof.
  intros F follow [O M]%follow [?%only_says ?%only_says]%(moves_said _ _ F). auto.
Qed.
