(* The paragraph "Clauses" of certs/RULES.md as nested loops, which keep no list of the choices. *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Fuel.
Import ListNotations.
Local Open Scope uint63_scope.

(* `call_again` calls the function whose expression is being evaluated, at a level of recursion. *)
Record frame := {
  frame_tuple : tuple;
  frame_level : int;
  call_again : int -> variables -> int -> progress datum
}.

Definition frame_at (u : tuple) := {| frame_tuple := u; frame_level := 0; call_again _ _ _ := Failed Limit |}.

(* Something compiled. Whoever runs it again and again pays its fee each time: that is for its
   nodes outside loops and calls, which so need not touch the fuel. *)
Record closure (A : Type) := { execute : frame -> variables -> int -> progress A; fee : int }.
Arguments execute {_}. Arguments fee {_}.

(* Loops that change a state at each choice. None says that they have stopped early. *)
Record sweep (S : Type) := {
  sweep_from : frame -> variables -> S -> int -> progress (option S);
  sweep_fee : int
}.
Arguments sweep_from {_}. Arguments sweep_fee {_}.

Notation "'going' s , fuel <- p ; rest" :=
  (match p with Got (Some s) fuel => rest | Got None f => Got None f | Failed m => Failed m end)
  (at level 200, s name, fuel name, p at level 100, right associativity, only parsing).

(* Says that the numbers from one to another, as the next variable, change no state. *)
Definition idle_test := tuple -> variables -> Z -> Z -> bool.
Definition never_idle (rest : list clause) : idle_test := fun _ _ _ _ => false.

Definition long_range_bits := 8%nat.

Section Sweeps.
  Context {S : Type}.

  Definition at_end {A} (item : closure A) (absorb : A -> S -> result (option S)) : sweep S := {|
    sweep_from fr vars s fuel := doing x, fuel <- execute item fr vars fuel; with_fuel (absorb x s) fuel;
    sweep_fee := fee item
  |}.

  Definition guarded (c : closure datum) (rest : sweep S) : sweep S := {|
    sweep_from fr vars s fuel :=
      doing x, fuel <- execute c fr vars fuel;
      match x with
      | Truth true => sweep_from rest fr vars s fuel
      | Truth false => Got (Some s) fuel
      | _ => Failed Fault
      end;
    sweep_fee := fee c + sweep_fee rest
  |}.

  Section Rounds.
    Context (rest : sweep S) (cost : int) (fr : frame) (vars : variables).

    Definition one_round (k : Z) (s : S) (fuel : int) :=
      leaving fuel <- spend cost fuel; sweep_from rest fr (Num k :: vars) s fuel.

    (* The n numbers from k on. *)
    Fixpoint rounds (n : positive) (k : Z) (s : S) (fuel : int) :=
      match n with
      | xH => one_round k s fuel
      | xO h => going s, fuel <- rounds h k s fuel; rounds h (k + Zpos h) s fuel
      | xI h =>
          going s, fuel <- rounds h k s fuel;
          let middle := (k + Zpos h)%Z in
          going s, fuel <- one_round middle s fuel; rounds h (middle + 1) s fuel
      end.

    (* The same, without the long halves that are idle. *)
    Fixpoint busy_rounds (idle : idle_test) (n : positive) (k : Z) (s : S) (fuel : int) :=
      if within_bits long_range_bits n then rounds n k s fuel
      else if idle (frame_tuple fr) vars k (k + Zpos n - 1)%Z then Got (Some s) fuel
      else match n with
           | xH => one_round k s fuel
           | xO h => going s, fuel <- busy_rounds idle h k s fuel; busy_rounds idle h (k + Zpos h) s fuel
           | xI h =>
               going s, fuel <- busy_rounds idle h k s fuel;
               going s, fuel <- one_round (k + Zpos h) s fuel; busy_rounds idle h (k + Zpos h + 1) s fuel
           end.

    Fixpoint through (p : pattern) (l : list datum) (s : S) (fuel : int) :=
      match l with
      | [] => Got (Some s) fuel
      | x :: others =>
          leaving fuel <- spend cost fuel;
          match bind p x vars with
          | Ok v => going s, fuel <- sweep_from rest fr v s fuel; through p others s fuel
          | Wrong m => Failed m
          end
      end.
  End Rounds.

  (* A statement pays for a range before it enters. A generator may stop early, and pays as it goes. *)
  Definition over_range (ahead : bool) (idle : idle_test) (low high : closure datum) (rest : sweep S) := {|
    sweep_from fr vars s fuel :=
      doing x, fuel <- execute low fr vars fuel;
      doing y, fuel <- execute high fr vars fuel;
      match x, y with
      | Num a, Num b =>
          match (b + 1 - a)%Z with
          | Zpos n =>
              leaving fuel <- if ahead then spend (capped (Zpos n) * sweep_fee rest) fuel else fuel;
              busy_rounds rest (if ahead then 0 else sweep_fee rest) fr vars idle n a s fuel
          | _ => Got (Some s) fuel
          end
      | _, _ => Failed Fault
      end;
    sweep_fee := fee low + fee high
  |}.

  Definition over_items (p : pattern) (collection : closure datum) (rest : sweep S) : sweep S := {|
    sweep_from fr vars s fuel :=
      doing x, fuel <- execute collection fr vars fuel;
      match x with
      | Items l | Members l => through rest (sweep_fee rest) fr vars p l s fuel
      | _ => Failed Fault
      end;
    sweep_fee := fee collection
  |}.

  Fixpoint nested (compile : expr -> closure datum) (ahead : bool) (idle : list clause -> idle_test)
                  (clauses : list clause) (innermost : sweep S) :=
    match clauses with
    | [] => innermost
    | c :: rest =>
        let inner := nested compile ahead idle rest innermost in
        match c with
        | If e => guarded (compile e) inner
        | For_range low high => over_range ahead (idle rest) (compile low) (compile high) inner
        | For_each p e => over_items p (compile e) inner
        end
    end.

  Fixpoint one_by_one (l : list (sweep S)) fr vars (s : S) (fuel : int) :=
    match l with
    | [] => Got (Some s) fuel
    | w :: rest => going s, fuel <- sweep_from w fr vars s fuel; one_by_one rest fr vars s fuel
    end.

  Definition in_turn (l : list (sweep S)) : sweep S :=
    {| sweep_from fr vars s fuel := one_by_one l fr vars s fuel; sweep_fee := a_step |}.
End Sweeps.

(** * Collecting *)

(* What has been kept, the last first, and its size. *)
Definition pile (B : Type) := (int * list B)%type.

Definition pile_on {B} (most size : int) (x : B) (s : pile B) : result (option (pile B)) :=
  let (n, l) := s in if most <? n + size then Wrong Limit else Ok (Some (n + size, x :: l)).

Definition collected {B} (w : sweep (pile B)) : closure (list B) := {|
  execute fr vars fuel :=
    doing s, fuel <- sweep_from w fr vars (0, []) fuel;
    match s with Some (_, l) => Got (rev_append l []) fuel | None => Failed Limit end;
  fee := sweep_fee w
|}.
