(* The first coordinates alone may refute `where`, as 3, 2 refutes a <= b <= c. To find out, they are
   written into it, and it is evaluated without coordinates. That is a fault if it needs another. *)
From Coq Require Import List.
From Nimcert Require Import Syntax Language Engine.
Import ListNotations.

Definition in_clause (change : expr -> expr) (c : clause) :=
  match c with
  | If x => If (change x)
  | For_range low high => For_range (change low) (change high)
  | For_each p x => For_each p (change x)
  end.

Section Prefix.
  Context (prefix : list BinNums.Z).

  Fixpoint with_prefix (x : expr) : expr :=
    match x with
    | Literal _ | Var _ | Param _ => x
    | Coordinate i => match nth_error prefix i with Some z => Literal z | None => x end
    | Apply op l => Apply op (map with_prefix l)
    | Chain a links => Chain (with_prefix a) (map (fun '(r, b) => (r, with_prefix b)) links)
    | And a b => And (with_prefix a) (with_prefix b)
    | Or a b => Or (with_prefix a) (with_prefix b)
    | Conditional c a b => Conditional (with_prefix c) (with_prefix a) (with_prefix b)
    | Pick l i => Pick (map with_prefix l) (with_prefix i)
    | Generate clauses a => Generate (map (in_clause with_prefix) clauses) (with_prefix a)
    | Quantify decider clauses a => Quantify decider (map (in_clause with_prefix) clauses) (with_prefix a)
    | Call g l => Call g (map with_prefix l)
    end.

  Definition refutes (e : engine) :=
    match rules_body (engine_file e) with
    | Positions _ (Some w) _ _ =>
        match engine_value e [] (with_prefix w) with Ok (Truth false) => true | _ => false end
    | _ => false
    end.
End Prefix.
