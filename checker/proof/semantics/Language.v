(* What a rule file means: "The rule language" of certs/RULES.md, from "Values" on and in its
   order. This file has no proofs. It is written to be read, and is never run. *)
From Coq Require Import Bool List ZArith.
From Nimcert Require Import Syntax Native.
Import ListNotations.
Local Open Scope Z_scope.

(** * Results *)

(* Limit says only that the evaluation was not followed to its end. *)
Inductive mishap := Overflow | Fault | Limit.
Inductive result (A : Type) := Ok (x : A) | Wrong (m : mishap).
Arguments Ok {_}. Arguments Wrong {_}.

Notation fault := (Wrong Fault).

(* The first thing that goes wrong counts. *)
Notation "'do' x <- first ; rest" := (match first with Ok x => rest | Wrong m => Wrong m end)
  (at level 200, x pattern, first at level 100, right associativity).

Fixpoint all_ok {A} (l : list (result A)) : result (list A) :=
  match l with [] => Ok [] | r :: rest => do x <- r; do xs <- all_ok rest; Ok (x :: xs) end.

Definition found {A} (x : option A) := match x with Some y => Ok y | None => fault end.

(** * Values *)

Definition sort_of (x : datum) :=
  match x with Truth _ => A_condition | Num _ => A_number | Items _ => A_list | Members _ => A_set end.

Definition rank (s : sort) := match s with A_condition => 0 | A_number => 1 | A_list => 2 | A_set => 3 end.

Definition same_sort (x y : datum) := rank (sort_of x) =? rank (sort_of y).

Definition in_dictionary {A} (order : A -> A -> comparison) :=
  fix lists (l m : list A) :=
    match l, m with
    | [], [] => Eq
    | [], _ => Lt
    | _, [] => Gt
    | x :: l', y :: m' => match order x y with Eq => lists l' m' | c => c end
    end.

(* The order in which values ascend. *)
Fixpoint ascent (x y : datum) : comparison :=
  match x, y with
  | Truth a, Truth b => Z.b2z a ?= Z.b2z b
  | Num a, Num b => a ?= b
  | Items l, Items m | Members l, Members m => in_dictionary ascent l m
  | _, _ => rank (sort_of x) ?= rank (sort_of y)
  end.

Definition equal x y := match ascent x y with Eq => true | _ => false end.
Definition before x y := match ascent x y with Lt => true | _ => false end.
Definition among (l : list datum) x := existsb (equal x) l.
Definition subset (l m : list datum) := forallb (among m) l.
Definition without (l m : list datum) := filter (fun x => negb (among m x)) l.

Fixpoint insert x (l : list datum) :=
  match l with y :: rest => if before y x then y :: insert x rest else x :: l | [] => [x] end.

Definition ascending (l : list datum) := fold_right insert [] l.
Definition set_of (l : list datum) :=
  Members (fold_right (fun x s => if among s x then s else insert x s) [] l).

Definition as_condition x := match x with Truth b => Ok b | _ => fault end.
Definition as_number x := match x with Num z => Ok z | _ => fault end.
Definition as_set x := match x with Members l => Ok l | _ => fault end.
Definition as_collection x := match x with Items l | Members l => Ok l | _ => fault end.

Definition item_at {A} (l : list A) (i : Z) := if i <? 0 then fault else found (nth_error l (Z.to_nat i)).

Fixpoint ones (p : positive) := match p with xH => 1 | xO q => ones q | xI q => 1 + ones q end.

Definition at_most x y :=
  match x, y with
  | Num _, Num _ | Items _, Items _ => Ok (negb (before y x))
  | Members l, Members m => Ok (subset l m)
  | _, _ => fault
  end.

Definition related (r : comparator) (x y : datum) : result bool :=
  match r with
  | Equal => if same_sort x y then Ok (equal x y) else fault
  | Unequal => if same_sort x y then Ok (negb (equal x y)) else fault
  | At_most => at_most x y
  | At_least => at_most y x
  | Less => do b <- at_most x y; Ok (b && negb (equal x y))
  | Greater => do b <- at_most y x; Ok (b && negb (equal x y))
  | Is_in => do l <- as_collection y; Ok (among l x)
  | Not_in => do l <- as_collection y; Ok (negb (among l x))
  end.

Definition least x l := fold_left (fun a b => if before b a then b else a) l x.
Definition highest x l := fold_left (fun a b => if before a b then b else a) l x.

(* min(p) or min(x, y, ...), and the same for max. *)
Definition extreme (choose : datum -> list datum -> datum) (operands : list datum) :=
  match operands with
  | [Items (x :: l)] | [Members (x :: l)] => Ok (choose x l)
  | [] | [_] | Truth _ :: _ => fault
  | x :: l => if forallb (same_sort x) l then Ok (choose x l) else fault
  end.

(* any, which true decides, and all, which false decides. *)
Fixpoint decide (decider : bool) (l : list (result datum)) :=
  match l with
  | [] => Ok (Truth (negb decider))
  | r :: rest =>
      do x <- r; do b <- as_condition x; if Bool.eqb b decider then Ok x else decide decider rest
  end.

(* The numbers that do not overflow: those of a checker, and those of mathematics. *)
Definition of_64_bits (z : Z) := (- 2 ^ 63 <=? z) && (z <? 2 ^ 63).
Definition of_any_size (z : Z) := true.

Section Numbers.
  Context (fits : Z -> bool).

  Definition checked (z : Z) := if fits z then Ok (Num z) else Wrong Overflow.

  Fixpoint add_up (so_far : Z) (l : list datum) :=
    match l with
    | [] => Ok (Num so_far)
    | x :: rest =>
        do z <- match x with Truth b => Ok (Z.b2z b) | _ => as_number x end;
        if fits (so_far + z) then add_up (so_far + z) rest else Wrong Overflow
    end.

  Definition xor_all (l : list datum) :=
    do numbers <- all_ok (map as_number l); Ok (Num (fold_left Z.lxor numbers 0)).

  (* Coq's / and mod round down, as the language's do. *)
  Definition operate (op : operation) (operands : list datum) : result datum :=
    match op, operands with
    | Make_list, l => Ok (Items l)
    | Make_set, l => Ok (set_of l)
    | List_range, [Num a; Num b] => Ok (Items (map Num (range a b)))
    | Set_range, [Num a; Num b] => Ok (Members (map Num (range a b)))
    | Not, [Truth b] => Ok (Truth (negb b))
    | Plus, [Num a; Num b] => checked (a + b)
    | Plus, [Items l; Items m] => Ok (Items (l ++ m))
    | Times, [Num a; Num b] => checked (a * b)
    | Times, [Items l; Num n] | Times, [Num n; Items l] => Ok (Items (concat (repeat l (Z.to_nat n))))
    | Minus, [Num a; Num b] => checked (a - b)
    | Bit_and, [Num a; Num b] => Ok (Num (Z.land a b))
    | Bit_or, [Num a; Num b] => Ok (Num (Z.lor a b))
    | Bit_xor, [Num a; Num b] => Ok (Num (Z.lxor a b))
    | Minus, [Members l; Members m] => Ok (Members (without l m))
    | Bit_and, [Members l; Members m] => Ok (Members (filter (among m) l))
    | Bit_or, [Members l; Members m] => Ok (set_of (l ++ m))
    | Bit_xor, [Members l; Members m] => Ok (set_of (without l m ++ without m l))
    | Negate, [Num a] => checked (- a)
    | Divide, [Num a; Num b] => if b =? 0 then fault else checked (a / b)
    | Remainder, [Num a; Num b] => if b =? 0 then fault else Ok (Num (a mod b))
    | Power, [Num a; Num b] => if b <? 0 then fault else checked (a ^ b)
    | Shift_left, [Num a; Num b] => if (b <? 0) || (62 <? b) then fault else checked (a * 2 ^ b)
    | Shift_right, [Num a; Num b] => if (b <? 0) || (62 <? b) then fault else Ok (Num (a / 2 ^ b))
    | Index, [Items l; Num i] => item_at l i
    | Slice, [Items l; Num i] => if i <? 0 then fault else Ok (Items (skipn (Z.to_nat i) l))
    | Slice, [Items l; Num i; Num j] =>
        if (i <? 0) || (j <? 0) then fault
        else Ok (Items (skipn (Z.to_nat i) (firstn (Z.to_nat j) l)))
    | Abs_of, [Num a] => checked (Z.abs a)
    | Isqrt_of, [Num a] => if a <? 0 then fault else Ok (Num (Z.sqrt a))
    | Popcount_of, [Num 0] => Ok (Num 0)
    | Popcount_of, [Num (Zpos p)] => Ok (Num (ones p))
    | Gcd_of, [Num a; Num b] => checked (Z.gcd a b)
    | Len_of, [p] => do l <- as_collection p; Ok (Num (Z.of_nat (length l)))
    | Sum_of, [p] => do l <- as_collection p; add_up 0 l
    | Xor_of, [p] => do l <- as_collection p; xor_all l
    | Xor_of, _ :: _ :: _ => xor_all operands
    | Min_of, _ => extreme least operands
    | Max_of, _ => extreme highest operands
    | Any_of, [p] => do l <- as_collection p; decide true (map Ok l)
    | All_of, [p] => do l <- as_collection p; decide false (map Ok l)
    | List_of, [p] => do l <- as_collection p; Ok (Items l)
    | Sorted_of, [p] => do l <- as_collection p; Ok (Items (ascending l))
    | Reversed_of, [p] => do l <- as_collection p; Ok (Items (rev l))
    | Set_of, [p] => do l <- as_collection p; Ok (set_of l)
    | _, _ => fault
    end.
End Numbers.

(** * Clauses *)

(* The values of the visible variables, the last one first. *)
Definition variables := list datum.

Fixpoint bind (p : pattern) (x : datum) (vars : variables) : result variables :=
  match p with
  | Name => Ok (x :: vars)
  | Brackets parts =>
      let fix each parts l vars :=
        match parts, l with
        | [], [] => Ok vars
        | q :: parts', y :: l' => do vars' <- bind q y vars; each parts' l' vars'
        | _, _ => fault
        end in
      do l <- as_collection x; each parts l vars
  end.

Section Clauses.
  Context (value : variables -> expr -> result datum).

  Definition holds vars e := do x <- value vars e; as_condition x.
  Definition values vars (l : list expr) := all_ok (map (value vars) l).

  (* What goes wrong has its place among the choices, so that any and all can stop before it. *)
  Definition choices_of (c : clause) (vars : variables) : list (result variables) :=
    let listed r := match r with Ok l => l | Wrong m => [Wrong m] end in
    listed match c with
    | If e => do b <- holds vars e; Ok (only_if b [Ok vars])
    | For_range low high =>
        do x <- value vars low; do y <- value vars high; do a <- as_number x; do b <- as_number y;
        Ok (map (fun k => Ok (Num k :: vars)) (range a b))
    | For_each p e =>
        do x <- value vars e; do l <- as_collection x; Ok (map (fun y => bind p y vars) l)
    end.

  (* The result of `item` at each choice, the first clause outermost. *)
  Fixpoint at_choices {A} (clauses : list clause) (vars : variables) (item : variables -> result A) :=
    match clauses with
    | [] => [item vars]
    | c :: rest =>
        flat_map (fun r => match r with Ok v => at_choices rest v item | Wrong m => [Wrong m] end)
                 (choices_of c vars)
    end.

  Fixpoint chain vars (x : datum) (links : list (comparator * expr)) :=
    match links with
    | [] => Ok (Truth true)
    | (r, e) :: rest =>
        do y <- value vars e; do b <- related r x y; if b then chain vars y rest else Ok (Truth false)
    end.
End Clauses.

(** * Evaluation *)

Section Evaluation.
  Context (fits : Z -> bool) (defs : list expr).

  (* The value of an expression at the coordinates u, if nothing is nested deeper than `depth`. *)
  Fixpoint meaning (depth : nat) (params : list datum) (u : tuple) (vars : variables) (e : expr) :=
    match depth with
    | O => Wrong Limit
    | S less =>
        let value := meaning less params u in
        let condition e := do b <- holds value vars e; Ok (Truth b) in
        match e with
        | Literal z => Ok (Num z)
        | Var i => found (nth_error vars i)
        | Coordinate i => found (nth_error u i)
        | Param i => found (nth_error params i)
        | Apply op operands => do l <- values value vars operands; operate fits op l
        | Chain first links => do x <- value vars first; chain value vars x links
        | And a b => do c <- holds value vars a; if c then condition b else Ok (Truth false)
        | Or a b => do c <- holds value vars a; if c then Ok (Truth true) else condition b
        | Conditional c x y => do b <- holds value vars c; value vars (if b then x else y)
        | Pick items i => do x <- value vars i; do k <- as_number x; do e <- item_at items k; value vars e
        | Generate clauses item =>
            do l <- all_ok (at_choices value clauses vars (fun v => value v item)); Ok (Items l)
        | Quantify decider clauses item =>
            decide decider (at_choices value clauses vars (fun v => value v item))
        | Call f arguments =>
            do l <- values value vars arguments; do e <- found (nth_error defs f);
            meaning less params [] (rev l) e
        end
    end.

  (* Each parameter sees the earlier ones. *)
  Fixpoint settle (depth : nat) (earlier : list datum) (later : list expr) :=
    match later with
    | [] => Ok earlier
    | e :: rest => do x <- meaning depth earlier [] [] e; settle depth (earlier ++ [x]) rest
    end.
End Evaluation.

(** * Statements *)

Definition sorts_of (b : body) :=
  match b with Positions sorts _ _ _ => sorts | Board _ _ => [A_set] | Heaps _ => [A_number] end.

Fixpoint has_condition (x : datum) :=
  match x with Truth _ => true | Num _ => false | Items l | Members l => existsb has_condition l end.

Fixpoint of_sorts (sorts : list sort) (u : tuple) :=
  match sorts, u with
  | [], [] => true
  | s :: sorts', x :: u' => (rank s =? rank (sort_of x)) && negb (has_condition x) && of_sorts sorts' u'
  | _, _ => false
  end.

Definition is_negative (x : datum) := match x with Num z => z <? 0 | _ => false end.

Definition present {A} (l : list (option A)) :=
  flat_map (fun x => match x with Some y => [y] | None => [] end) l.

Section Statements.
  (* `value u` evaluates at the coordinates u, with the file's functions and these parameters. *)
  Context (b : body) (params : list datum) (value : tuple -> variables -> expr -> result datum).

  Definition stands_for (x : datum) : result tuple :=
    match sorts_of b, x with
    | [_], _ => Ok [x]
    | sorts, Items l => if (length l =? length sorts)%nat then Ok l else fault
    | _, _ => fault
    end.

  Definition tuple_of (u : tuple) vars (t : tuple_rule) : result tuple :=
    do l <- values (value u) vars (tuple_items t);
    do v <- match l with [x] => stands_for x | _ => Ok l end;
    Ok (if is_sorted t then ascending v else v).

  Definition cells_of (board : nat) :=
    do x <- found (nth_error params board); if has_condition x then fault else as_set x.

  (* Is the tuple a position? *)
  Definition tested (u : tuple) : result bool :=
    if negb (of_sorts (sorts_of b) u) then fault
    else if existsb is_negative u then Ok false
    else match b, u with
         | Positions _ (Some where_) _ _, _ => holds (value u) [] where_
         | Board board _, [Members live] => do cells <- cells_of board; Ok (subset live cells)
         | _, _ => Ok true
         end.

  Fixpoint all_tested (parts : list tuple) :=
    match parts with [] => Ok true | v :: l => do ok <- tested v; if ok then all_tested l else Ok false end.

  (* The parts of an option, unless it is no move. *)
  Definition option_at (u : tuple) (o : option_rule) vars : result (option (list tuple)) :=
    do parts <- match o with
                | Sum_rule tuples => all_ok (map (tuple_of u vars) tuples)
                | Each_rule e => do x <- value u vars e; do l <- as_collection x; all_ok (map stands_for l)
                end;
    do ok <- all_tested parts; Ok (if ok then Some parts else None).

  (* NEED and MORE, for each choice of each `take`. *)
  Definition takes_of (takes : list take_rule) : result (list (list datum * list datum)) :=
    let sets t vars :=
      do x <- value [] vars (take_need t); do y <- value [] vars (take_more t);
      do need <- as_set x; do more <- as_set y;
      match need with [] => fault | _ => Ok (need, more) end in
    all_ok (flat_map (fun t => at_choices (value []) (take_clauses t) [] (sets t)) takes).

  Definition options_at (u : tuple) : result (list (list tuple)) :=
    match b, u with
    | Positions _ _ moves _, _ =>
        let line m := at_choices (value u) (move_clauses m) [] (option_at u (move_option m)) in
        do l <- all_ok (flat_map line moves); Ok (present l)
    | Board _ takes, [Members live] =>
        let move '(need, more) := only_if (subset need live) [[[Members (without live (need ++ more))]]] in
        do l <- takes_of takes; Ok (flat_map move l)
    | Heaps game, [Num n] => Ok (map (map (fun heap => [Num heap])) (native_options game n))
    | _, _ => fault
    end.

  (* Is the position marked N? *)
  Definition mark_at (u : tuple) : result bool :=
    let lines := match b with Positions _ _ _ terminals => terminals | _ => [] end in
    let mark t := do c <- holds (value u) [] (terminal_condition t); Ok (only_if c [marks_N t]) in
    do options <- options_at u; do marks <- all_ok (map mark lines);
    match concat marks, options with
    | [], _ => Ok false
    | first :: others, [] => if forallb (Bool.eqb first) others then Ok first else fault
    | _, _ => fault
    end.

  (* The tuple of a family at one choice, unless it is no position. *)
  Definition member_at (items : list expr) vars : result (option tuple) :=
    do v <- tuple_of [] vars {| is_sorted := false; tuple_items := items |};
    do ok <- tested v; Ok (if ok then Some v else None).

  (* One entry for each choice. *)
  Definition members_of (f : family) : result (list (option tuple)) :=
    all_ok (at_choices (value []) (family_clauses f) [] (member_at (family_items f))).
End Statements.

(** * What a file answers *)

(* A question is something like `tested`, with its own arguments given. *)
Definition query (A : Type) := body -> list datum -> (tuple -> variables -> expr -> result datum) -> result A.

Definition answer_within {A} (depth : nat) fits (f : rule_file) (q : query A) :=
  do params <- settle fits (functions f) depth [] (parameters f);
  q (rules_body f) params (meaning fits (functions f) depth params).

(* The answer is a value, an overflow or a fault. There is none if the recursion never ends. *)
Definition answers {A} fits (f : rule_file) (q : query A) (r : result A) :=
  r <> Wrong Limit /\ exists depth, answer_within depth fits f q = r.

Definition ask_parameters : query (list datum) := fun _ params _ => Ok params.
Definition ask_value (vars : variables) (e : expr) : query datum := fun _ _ value => value [] vars e.
Definition ask_test (u : tuple) : query bool := fun b params value => tested b params value u.
Definition ask_options (u : tuple) : query _ := fun b params value => options_at b params value u.
Definition ask_mark (u : tuple) : query bool := fun b params value => mark_at b params value u.
Definition ask_member items vars : query _ := fun b params value => member_at b params value items vars.
Definition ask_members (f : family) : query _ := fun b params value => members_of b params value f.
