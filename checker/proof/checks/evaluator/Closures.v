(* Compiles an expression to a closure, once. What depends on no variable and no coordinate is
   evaluated when it is first needed, and then remembered. *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates LanguageFacts Arrays Fuel Operations Choices.
Import ListNotations.
Local Open Scope uint63_scope.

(** * The shape of an expression; no proof depends on it *)

Fixpoint under_clauses (bound : nat) (clauses : list clause) (item : expr) :=
  match clauses with
  | [] => [(bound, item)]
  | If c :: rest => (bound, c) :: under_clauses bound rest item
  | For_range low high :: rest => (bound, low) :: (bound, high) :: under_clauses (S bound) rest item
  | For_each p e :: rest => (bound, e) :: under_clauses (names_in p + bound) rest item
  end.

(* The expressions just inside e, each with the number of the variables that are bound there. *)
Definition just_inside (bound : nat) (e : expr) :=
  let alike := map (pair bound) in
  match e with
  | Literal _ | Var _ | Coordinate _ | Param _ => []
  | Apply _ l | Call _ l => alike l
  | Chain a links => alike (a :: map snd links)
  | And a b | Or a b => alike [a; b]
  | Conditional c x y => alike [c; x; y]
  | Pick items i => alike (i :: items)
  | Generate clauses item | Quantify _ clauses item => under_clauses bound clauses item
  end.

(* Has it no free variable and no coordinate, and does it call only functions below `known`? *)
Fixpoint is_closed (depth known bound : nat) (e : expr) :=
  match depth with
  | O => false
  | S less =>
      match e with
      | Var i => Nat.ltb i bound
      | Coordinate _ => false
      | Call f _ => Nat.ltb f known
      | _ => true
      end && forallb (fun '(bound, e) => is_closed less known bound e) (just_inside bound e)
  end.

Fixpoint height_of (depth : nat) (e : expr) :=
  match depth with
  | O => 0
  | S less =>
      let higher h '(_, e) := let k := height_of less e in if h <? k then k else h in
      fold_left higher (just_inside 0 e) 0 + 1
  end.

Fixpoint add_nodes (depth : nat) (n : int) (e : expr) :=
  match depth with
  | O => n
  | S less => fold_left (fun n '(_, e) => add_nodes less n e) (just_inside 0 e) (n + 1)
  end.

(** * Closures for each construct *)

Definition fees {A} (l : list (closure A)) := fold_left (fun n c => n + fee c) l a_step.

Definition fixed {A} (r : result A) : closure A := {| execute _ _ fuel := with_fuel r fuel; fee := a_step |}.

Fixpoint nth_datum (l : list datum) (i : nat) (fuel : int) :=
  match l, i with
  | [], _ => Failed Fault
  | x :: _, O => Got x fuel
  | _ :: rest, S j => nth_datum rest j fuel
  end.

Definition variable_at i := {| execute _ vars fuel := nth_datum vars i fuel; fee := a_step |}.
Definition coordinate_at i := {| execute fr _ fuel := nth_datum (frame_tuple fr) i fuel; fee := a_step |}.

Fixpoint execute_all {A} (l : list (closure A)) fr vars (fuel : int) :=
  match l with
  | [] => Got [] fuel
  | c :: rest =>
      doing x, fuel <- execute c fr vars fuel; doing xs, fuel <- execute_all rest fr vars fuel;
      Got (x :: xs) fuel
  end.

Definition applied op (operands : list (closure datum)) :=
  match operands with
  | [a; b] => {| execute fr vars fuel :=
                   doing x, fuel <- execute a fr vars fuel; doing y, fuel <- execute b fr vars fuel;
                   apply_to_two op x y fuel;
                 fee := fees operands |}
  | _ => {| execute fr vars fuel := doing l, fuel <- execute_all operands fr vars fuel; apply_to op l fuel;
            fee := fees operands |}
  end.

Fixpoint along_chain (links : list (comparator * closure datum)) fr vars (x : datum) (fuel : int) :=
  match links with
  | [] => Got (Truth true) fuel
  | (r, c) :: rest =>
      doing y, fuel <- execute c fr vars fuel; doing b, fuel <- relate r x y fuel;
      if b then along_chain rest fr vars y fuel else Got (Truth false) fuel
  end.

Definition chained (a : closure datum) links := {|
  execute fr vars fuel := doing x, fuel <- execute a fr vars fuel; along_chain links fr vars x fuel;
  fee := fees (a :: map snd links)
|}.

Definition branching (c yes no : closure datum) := {|
  execute fr vars fuel :=
    doing x, fuel <- execute c fr vars fuel;
    match x with
    | Truth true => execute yes fr vars fuel
    | Truth false => execute no fr vars fuel
    | _ => Failed Fault
    end;
  fee := fee c + fee yes + fee no
|}.

Definition as_truth (c : closure datum) := {|
  execute fr vars fuel :=
    doing x, fuel <- execute c fr vars fuel; match x with Truth _ => Got x fuel | _ => Failed Fault end;
  fee := fee c
|}.

Definition picked (items : list (closure datum)) (count : Z) (index : closure datum) := {|
  execute fr vars fuel :=
    doing x, fuel <- execute index fr vars fuel;
    match (do k <- as_number x; if (k <? count)%Z then item_at items k else fault) with
    | Ok c => execute c fr vars fuel
    | Wrong m => Failed m
    end;
  fee := fees (index :: items)
|}.

Definition generated (c : closure (list datum)) := {|
  execute fr vars fuel :=
    doing l, fuel <- execute c fr vars fuel; leaving fuel <- sample l fuel; Got (Items l) fuel;
  fee := fee c
|}.

Definition until (decider : bool) (x : datum) (_ : unit) :=
  do b <- as_condition x; Ok (if Bool.eqb b decider then None else Some tt).

Definition quantified (decider : bool) (w : sweep unit) := {|
  execute fr vars fuel :=
    doing s, fuel <- sweep_from w fr vars tt fuel; Got (Truth (if s then negb decider else decider)) fuel;
  fee := sweep_fee w
|}.

(* A mishap is left to c itself, so that a wrong guess at what is constant does no harm. *)
Definition recalled (cell : boxed int (result datum)) (c : closure datum) := {|
  execute fr vars fuel :=
    match get cell 0 with
    | Ok x => Got x fuel
    | Wrong Limit => Failed Limit
    | Wrong _ => execute c fr vars fuel
    end;
  fee := a_step
|}.

Definition remembered (lent : aids) (c : closure datum) :=
  recalled (cached lent 1 (fun _ => plain (execute c (frame_at []) [] position_fuel))) c.

(** * Functions *)

Record routine := { routine_body : closure datum; routine_height : int }.

Fixpoint enter (calls : nat) (r : routine) (level : int) (arguments : variables) (fuel : int) :=
  match calls with
  | O => Failed Limit
  | S fewer =>
      let level := level + routine_height r in
      leaving fuel <- if most_recursion <? level then 0 else spend (fee (routine_body r)) fuel;
      execute (routine_body r)
        {| frame_tuple := []; frame_level := level;
           call_again level vars fuel := enter fewer r level vars fuel |}
        arguments fuel
  end.

Definition most_calls := Z.to_nat 16384.

(* Without a routine, it is a call of the function that is being compiled. *)
Definition calling (r : option routine) (arguments : list (closure datum)) := {|
  execute fr vars fuel :=
    doing l, fuel <- execute_all arguments fr vars fuel;
    match r with
    | Some r => enter most_calls r (frame_level fr) (rev_append l []) fuel
    | None => call_again fr (frame_level fr) (rev_append l []) fuel
    end;
  fee := fees arguments
|}.

Section Compile.
  (* The routines are those of the first `known` functions. *)
  Context (lent : aids) (params : list datum) (routines : list routine) (known : nat).

  (* `part` compiles what is evaluated at most as often as e, and `looped` the rest. *)
  Definition construct (part looped : expr -> closure datum) (e : expr) :=
    match e with
    | Literal z => fixed (Ok (Num z))
    | Var i => variable_at i
    | Coordinate i => coordinate_at i
    | Param i => fixed (found (nth_error params i))
    | Apply op operands => applied op (map part operands)
    | Chain a links => chained (part a) (map (fun '(r, e) => (r, part e)) links)
    | And a b => branching (part a) (as_truth (part b)) (fixed (Ok (Truth false)))
    | Or a b => branching (part a) (fixed (Ok (Truth true))) (as_truth (part b))
    | Conditional c x y => branching (part c) (part x) (part y)
    | Pick items i => picked (map part items) (Z.of_nat (length items)) (part i)
    | Generate clauses item =>
        let keep x s := pile_on most_items 1 x s in
        generated (collected (nested looped false never_idle clauses (at_end (looped item) keep)))
    | Quantify decider clauses item =>
        quantified decider (nested looped false never_idle clauses (at_end (looped item) (until decider)))
    | Call f arguments =>
        match nth_error routines f with
        | Some r => calling (Some r) (map part arguments)
        | None => if Nat.eqb f known then calling None (map part arguments) else fixed (Wrong Limit)
        end
    end.

  Definition is_worth_keeping (e : expr) :=
    match e with Literal _ | Param _ => false | _ => is_closed most_depth known 0 e end.

  Fixpoint compile_within (depth : nat) (often : bool) (e : expr) :=
    match depth with
    | O => fixed (Wrong Limit)
    | S less =>
        if often && is_worth_keeping e
        then remembered lent (construct (compile_within less false) (compile_within less true) e)
        else construct (compile_within less often) (compile_within less true) e
    end.

  Definition compile (e : expr) := compile_within most_depth true e.
End Compile.

Fixpoint link (lent : aids) (params : list datum) (done : list routine) (defs : list expr) :=
  match defs with
  | [] => done
  | e :: rest =>
      let r := {| routine_body := compile lent params done (length done) e;
                  routine_height := height_of most_depth e |} in
      link lent params (done ++ [r]) rest
  end.
