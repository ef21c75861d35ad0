(* Interval arithmetic, to pass over the part of a long range of a `move` in which no choice gives a
   move or a mishap. None always stands for "something may go wrong". *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Loops Fuel Operations Choices.
Import ListNotations.
Local Open Scope Z_scope.

Inductive estimate := Between (low high : Z) | Some_truth | Precisely (x : datum).

Definition precisely (x : datum) := match x with Num z => Between z z | _ => Precisely x end.

Notation "'given' x <- o ; rest" := (match o with Some x => rest | None => None end)
  (at level 200, x pattern, o at level 100, right associativity).

Definition the_value (g : estimate) :=
  match g with
  | Between a b => if a =? b then Some (Num a) else None
  | Some_truth => None
  | Precisely x => Some x
  end.

(* Some None is a condition that may or may not hold. *)
Definition the_truth (g : estimate) :=
  match g with Precisely (Truth b) => Some (Some b) | Some_truth => Some None | _ => None end.

Definition the_bounds (g : estimate) := match g with Between a b => Some (a, b) | _ => None end.

Definition of_truth (t : option bool) := match t with Some b => Precisely (Truth b) | None => Some_truth end.

(** * Expressions *)

(* For a first operand from a to b, and a second from c to d. *)
Definition bounds_of op (a b c d : Z) :=
  match op with
  | Plus => Some (a + c, b + d)
  | Minus => Some (a - d, b - c)
  | Times => Some (Z.min (Z.min (a * c) (a * d)) (Z.min (b * c) (b * d)),
                   Z.max (Z.max (a * c) (a * d)) (Z.max (b * c) (b * d)))
  | Divide => if (0 <=? a) && (0 <? c) then Some (a / d, b / c) else None
  | Remainder => if 0 <? c then Some (0, d - 1) else None
  | Power => if (0 <? a) && (0 <=? c) && (d <? 8) then Some (a ^ c, b ^ d) else None
  | Min_of => Some (Z.min a c, Z.min b d)
  | Max_of => Some (Z.max a c, Z.max b d)
  | _ => None
  end.

Definition if_fitting (a b : Z) := if fits_word a && fits_word b then Some (Between a b) else None.

Definition estimate_operation op (operands : list estimate) :=
  match all_some the_value operands, op, operands with
  | Some l, _, _ => match apply_to op l 1024%uint63 with Got x _ => Some (precisely x) | _ => None end
  | _, Not, [Some_truth] => Some Some_truth
  | _, Negate, [Between a b] => if_fitting (- b) (- a)
  | _, _, [Between a b; Between c d] => given (low, high) <- bounds_of op a b c d; if_fitting low high
  | _, _, _ => None
  end.

Definition estimate_relation (r : comparator) (x y : estimate) : option (option bool) :=
  let sure (yes no : bool) := Some (if yes then Some true else if no then Some false else None) in
  match r, x, y with
  | (Is_in | Not_in), _, Precisely (Items _ | Members _) => Some None
  | Less, Between a b, Between c d => sure (b <? c) (d <=? a)
  | At_most, Between a b, Between c d => sure (b <=? c) (d <? a)
  | Greater, Between a b, Between c d => sure (d <? a) (b <=? c)
  | At_least, Between a b, Between c d => sure (d <=? a) (b <? c)
  | Equal, Between a b, Between c d => sure false ((b <? c) || (d <? a))
  | Unequal, Between a b, Between c d => sure ((b <? c) || (d <? a)) false
  | _, _, _ => None
  end.

(* The conditional with these two branches. *)
Definition either (t : option bool) (yes no : unit -> option estimate) :=
  match t with
  | Some true => yes tt
  | Some false => no tt
  | None =>
      given x <- yes tt; given y <- no tt;
      match x, y with
      | Between a b, Between c d => Some (Between (Z.min a c) (Z.max b d))
      | Precisely (Truth a), Precisely (Truth b) => Some (if Bool.eqb a b then x else Some_truth)
      | _, _ => given _ <- the_truth x; given _ <- the_truth y; Some Some_truth
      end
  end.

Definition surely (b : bool) (_ : unit) := Some (Precisely (Truth b)).

Fixpoint estimate_chain (inner : expr -> option estimate) x (links : list (comparator * expr)) :=
  match links with
  | [] => surely true tt
  | (r, e) :: rest =>
      given y <- inner e; given t <- estimate_relation r x y;
      either t (fun _ => estimate_chain inner y rest) (surely false)
  end.

Definition is_number_sort (s : sort) := match s with A_number => true | _ => false end.

Section Estimates.
  Context (defs : list expr) (params : list datum).

  (* The calls in a called function are not followed, so that the time stays short. *)
  Fixpoint estimate_within (depth : nat) (follow : bool) (u vars : list estimate) (e : expr) :=
    match depth with
    | O => None
    | S less =>
        let inner := estimate_within less follow u vars in
        let truth e := given g <- inner e; the_truth g in
        let condition e (_ : unit) := given t <- truth e; Some (of_truth t) in
        match e with
        | Literal z => Some (Between z z)
        | Var i => nth_error vars i
        | Coordinate i => nth_error u i
        | Param i => option_map precisely (nth_error params i)
        | Apply op operands => given l <- all_some inner operands; estimate_operation op l
        | Chain a links => given x <- inner a; estimate_chain inner x links
        | And a b => given t <- truth a; either t (condition b) (surely false)
        | Or a b => given t <- truth a; either t (surely true) (condition b)
        | Conditional c x y => given t <- truth c; either t (fun _ => inner x) (fun _ => inner y)
        | Call f arguments =>
            if follow
            then given l <- all_some inner arguments; given e <- nth_error defs f;
                 estimate_within less false [] (rev l) e
            else None
        | _ => None
        end
    end.

  (** * Moves *)

  Context (depth : nat) (sorts : list sort) (where_ : option expr).

  Definition bounds_at u vars e := given g <- estimate_within depth true u vars e; the_bounds g.
  Definition truth_at u vars e := given g <- estimate_within depth true u vars e; the_truth g.

  Definition estimate_tuple u vars (t : tuple_rule) :=
    given l <- all_some (bounds_at u vars) (tuple_items t);
    if Nat.eqb (length l) (length sorts) && forallb is_number_sort sorts
    then Some (is_sorted t, l) else None.

  (* Some true says that the tuple is no position, and Some false that its test does not go wrong. *)
  Definition refuted (t : bool * list (Z * Z)) :=
    let (sorted, l) := t in
    if existsb (fun '(_, high) => high <? 0) l then Some true
    else match where_ with
         | None => Some false
         | Some c =>
             if sorted then None
             else given t <- truth_at (map (fun '(a, b) => Between a b) l) [] c;
                  Some match t with Some false => true | _ => false end
         end.

  Fixpoint one_refuted (parts : list (bool * list (Z * Z))) :=
    match parts with
    | [] => false
    | t :: rest => match refuted t with Some stops => stops || one_refuted rest | None => false end
    end.

  (* Bounds for the items, if all are numbers. *)
  Fixpoint span (l : list datum) :=
    match l with
    | [Num z] => Some (z, z)
    | Num z :: rest => given (a, b) <- span rest; Some (Z.min z a, Z.max z b)
    | _ => None
    end.

  Fixpoint gives_nothing (tuples : list tuple_rule) (clauses : list clause) (u vars : list estimate) :=
    match clauses with
    | [] => match all_some (estimate_tuple u vars) tuples with Some l => one_refuted l | None => false end
    | If c :: rest =>
        match truth_at u vars c with
        | Some (Some false) => true
        | Some _ => gives_nothing tuples rest u vars
        | None => false
        end
    | For_range low high :: rest =>
        match bounds_at u vars low, bounds_at u vars high with
        | Some (a, _), Some (_, d) => (d <? a) || gives_nothing tuples rest u (Between a d :: vars)
        | _, _ => false
        end
    | For_each Name e :: rest =>
        match (given g <- estimate_within depth true u vars e;
               match g with Precisely (Items l | Members l) => span l | _ => None end) with
        | Some (a, b) => gives_nothing tuples rest u (Between a b :: vars)
        | None => false
        end
    | _ => false
    end.

  Definition is_idle (o : option_rule) (rest : list clause) : idle_test := fun u vars low high =>
    match o with
    | Sum_rule tuples => gives_nothing tuples rest (map precisely u) (Between low high :: map precisely vars)
    | Each_rule _ => false
    end.
End Estimates.
