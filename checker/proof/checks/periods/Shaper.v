(* The table of expressions in "The form" of certs/PERIODS.md. The tree of an expression is walked
   as in its evaluation, but with a shape in place of each value, and along every branch. *)
From Coq Require Import String Bool List QArith ZArith.
From Nimcert Require Import Syntax Native Language Certificates LanguageFacts Shapes Notes Constants.
Import ListNotations.
Local Open Scope Z_scope.

(** * Operations *)

Fixpoint union_of_all (items : list shape) : reader shape :=
  match items with
  | [] => yield {| slopes := []; leeway := Some 0 |}
  | s :: rest => read t <- union_of_all rest; limited (union_shape s t)
  end.

Fixpoint walls_between (items : list shape) : reader unit :=
  match items with
  | [] => yield tt
  | s :: rest =>
      read _ <- read_all (fun t => read _ <- one_expression; wall_between s t (Some 0)) rest;
      walls_between rest
  end.

(* The union, with a wall at the difference of each two. *)
Definition union_in_order (items : list shape) :=
  read s <- union_of_all items; if is_steady s then yield s else read _ <- walls_between items; yield s.

Definition steady_operation (op : operation) (operands : list shape) : reader shape :=
  if forallb is_steady operands then yield (steady_shape (steady_bound op (map leeway operands))) else outside.

Definition product_shape (x : shape) (c : Z) :=
  limited (scaled (inject_Z c) x (bound_times (leeway x) (capped (Z.abs c)))).

Definition quotient_shape (x : shape) (c : Z) :=
  read _ <- count_modulo x c; limited (scaled (/ inject_Z c) x (bound_plus (leeway x) (Some 1))).

Definition remainder_shape (x : shape) (moduli : list Z) (B : bound) :=
  read _ <- read_all (count_modulo x) moduli; yield (steady_shape B).

(* `known i` is the value of operand i, if that is a constant. *)
Definition operation_shape (op : operation) (operands : list shape) (known : nat -> option datum) :=
  let other := steady_operation op operands in
  let by_number i (f : Z -> reader shape) otherwise :=
    match known i with Some (Num c) => f c | _ => otherwise end in
  match op, operands with
  | Plus, [x; y] => limited (sum_shape x y)
  | Minus, [x; y] => limited (difference_shape x y)
  | Negate, [x] => yield (negative_shape x)
  | Abs_of, [x] => read _ <- wall_at x (Some 0); limited (union_shape x (negative_shape x))
  | (Min_of | Max_of), _ :: _ :: _ => union_in_order operands
  | Times, [x; y] =>
      match is_steady x, is_steady y with
      | false, true => by_number 1%nat (product_shape x) other
      | true, false => by_number 0%nat (product_shape y) other
      | _, _ => other
      end
  | Divide, [x; y] =>
      if is_steady x || negb (is_steady y) then other
      else by_number 1%nat (fun c => if c =? 0 then other else quotient_shape x c) other
  | Remainder, [x; y] =>
      let by_each := match leeway y with
                     | Some B => if B <=? 16 then remainder_shape x (range 1 B) (leeway y) else other
                     | None => other
                     end in
      if is_steady x || negb (is_steady y) then other
      else by_number 1%nat (fun c => if c =? 0 then by_each else remainder_shape x [Z.abs c] (leeway y))
                     by_each
  | Index, [p; i] =>
      if is_steady i || negb (is_steady p) then other
      else match known 0%nat with
           | Some (Items l) => read _ <- wall_at i (Some (Z.of_nat (length l))); yield (steady_shape (leeway p))
           | _ => other
           end
  | _, _ => other
  end.

Definition link_walls (r : comparator) (x y : shape) : reader unit :=
  match r with
  | Is_in | Not_in => if is_steady y then wall_at x (leeway y) else outside
  | _ => wall_between x y (Some 0)
  end.

(** * Chains and clauses *)

Section Parts.
  Context (shape_of : list shape -> expr -> reader shape).

  Definition bound_of_steady vars e : reader bound :=
    read s <- shape_of vars e; if is_steady s then yield (leeway s) else outside.

  Fixpoint chain_walls vars (x : shape) (links : list (comparator * expr)) : reader unit :=
    match links with
    | [] => yield tt
    | (r, e) :: rest => read y <- shape_of vars e; read _ <- link_walls r x y; chain_walls vars y rest
    end.

  (* These give the shapes of the variables that are visible afterwards. *)
  Definition steady_clause vars (c : clause) : reader (list shape) :=
    match c with
    | If e => read _ <- bound_of_steady vars e; yield vars
    | For_range low high =>
        read a <- bound_of_steady vars low; read b <- bound_of_steady vars high;
        yield (steady_shape (bound_max a b) :: vars)
    | For_each p e => read B <- bound_of_steady vars e; yield (repeat (steady_shape B) (names_in p) ++ vars)
    end.

  Fixpoint steady_clauses vars (clauses : list clause) : reader (list shape) :=
    match clauses with
    | [] => yield vars
    | c :: rest => read inner <- steady_clause vars c; steady_clauses inner rest
    end.
End Parts.

(** * Expressions *)

Definition too_deep := Gives_up "for the form, the levels of the calls pass the limit".

Section Expressions.
  (* `constant` evaluates a constant. `levels` has the depth of each function's expression. *)
  Context (defs : list expr) (levels : list Z) (constant : expr -> result datum).

  Definition constant_shape (e : expr) : reader shape :=
    match constant e with
    | Ok x => yield (steady_shape (capped (magnitude x)))
    | Wrong Limit => refuse (Goes_wrong Limit None)
    | Wrong _ => yield (steady_shape (Some 0))
    end.

  Definition known_operand (operands : list expr) (i : nat) : option datum :=
    match nth_error operands i with
    | Some e => if is_constant e then match constant e with Ok x => Some x | Wrong _ => None end else None
    | None => None
    end.

  Definition given {A} (x : option A) : reader A := match x with Some y => yield y | None => outside end.

  (* `calls` are the functions that are being read, and `deep` is the sum of their levels. *)
  Fixpoint shape_within (fuel : nat) (calls : list nat) (deep : Z) (u vars : list shape) (e : expr) :=
    match fuel with
    | O => refuse too_deep
    | S less =>
        let shape_of := shape_within less calls deep u in
        let steady_one := bound_of_steady shape_of in
        let condition := yield (steady_shape (Some 0)) in
        read _ <- one_expression;
        if is_constant e then constant_shape e
        else match e with
        | Literal _ | Param _ => constant_shape e
        | Var i => given (nth_error vars i)
        | Coordinate i => given (nth_error u i)
        | Apply op operands =>
            read l <- read_all (shape_of vars) operands; operation_shape op l (known_operand operands)
        | Chain x links => read s <- shape_of vars x; read _ <- chain_walls shape_of vars s links; condition
        | And a b | Or a b => read _ <- steady_one vars a; read _ <- steady_one vars b; condition
        | Conditional c x y =>
            read _ <- steady_one vars c; read s <- shape_of vars x; read t <- shape_of vars y;
            limited (union_shape s t)
        | Pick items i =>
            read l <- read_all (shape_of vars) items; read s <- shape_of vars i;
            read _ <- wall_at s (Some (Z.of_nat (length items))); union_of_all l
        | Generate clauses item =>
            read inner <- steady_clauses shape_of vars clauses; read B <- steady_one inner item;
            yield (steady_shape (bound_max (Some 0) B))
        | Quantify _ clauses item =>
            read inner <- steady_clauses shape_of vars clauses; read _ <- steady_one inner item; condition
        | Call f arguments =>
            read l <- read_all (shape_of vars) arguments;
            if existsb (Nat.eqb f) calls then (if forallb is_steady l then yield (steady_shape None) else outside)
            else read body <- given (nth_error defs f);
                 let deeper := deep + nth f levels 0 in
                 if deeper <=? 1024 then shape_within less (f :: calls) deeper [] (rev l) body
                 else refuse too_deep
        end
    end.

  (* No expression within the limits is as deep as this. *)
  Definition ample_fuel := Nat.pow 2 12.

  Definition shape_of := shape_within ample_fuel [] 0.
End Expressions.
