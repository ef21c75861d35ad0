(* Which expressions are constants, in the sense of certs/PERIODS.md, and how deep an expression is. *)
From Coq Require Import Bool List ZArith.
From Nimcert Require Import Syntax LanguageFacts.
Import ListNotations.

Definition declared_by (c : clause) : nat :=
  match c with If _ => 0 | For_range _ _ => 1 | For_each p _ => names_in p end.

Section Clauses.
  Context (needs_only : nat -> expr -> bool).

  Definition clause_needs_only (own : nat) (c : clause) :=
    match c with
    | If e | For_each _ e => needs_only own e
    | For_range low high => needs_only own low && needs_only own high
    end.

  Definition clauses_need_only (item : nat -> bool) :=
    fix from (clauses : list clause) (own : nat) :=
      match clauses with
      | [] => item own
      | c :: rest => clause_needs_only own c && from rest (declared_by c + own)
      end.
End Clauses.

(* It reads no coordinate, and of the variables only the last `own`. *)
Fixpoint needs_only (own : nat) (e : expr) {struct e} : bool :=
  match e with
  | Literal _ | Param _ => true
  | Var i => i <? own
  | Coordinate _ => false
  | Apply _ l | Call _ l => forallb (needs_only own) l
  | Chain x links => needs_only own x && forallb (fun link => needs_only own (snd link)) links
  | And a b | Or a b => needs_only own a && needs_only own b
  | Conditional c x y => needs_only own c && (needs_only own x && needs_only own y)
  | Pick items i => needs_only own i && forallb (needs_only own) items
  | Generate clauses item | Quantify _ clauses item =>
      clauses_need_only needs_only (fun k => needs_only k item) clauses own
  end.

Definition is_constant := needs_only 0.

Local Open Scope Z_scope.

Definition highest_of (l : list Z) := fold_left Z.max l 0.

(* The depth of "Limits" in certs/RULES.md, but for round brackets, which a tree does not have. *)
Fixpoint levels_of (e : expr) : Z :=
  1 + match e with
      | Literal _ | Param _ | Var _ | Coordinate _ => 0
      | Apply _ l | Call _ l => highest_of (map levels_of l)
      | Chain x links =>
          Z.of_nat (length links) - 1 +
          highest_of (levels_of x :: map (fun link => levels_of (snd link)) links)
      | And a b | Or a b => Z.max (levels_of a) (levels_of b)
      | Conditional c x y => highest_of [levels_of c; levels_of x; levels_of y]
      | Pick items i => highest_of (levels_of i :: map levels_of items)
      | Generate clauses item | Quantify _ clauses item =>
          let of_clause c := match c with
                             | If x | For_each _ x => levels_of x
                             | For_range low high => Z.max (levels_of low) (levels_of high)
                             end in
          Z.of_nat (length clauses) + highest_of (levels_of item :: map of_clause clauses)
      end.
