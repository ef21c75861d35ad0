(* The condition `form` of certs/PERIODS.md: its paragraphs "Clauses", "Options" and "The bound". *)
From Coq Require Import String Bool List ZArith.
From Nimcert Require Import Syntax Language Certificates Engine Shapes Notes Constants Shaper Walls.
Import ListNotations.
Local Open Scope Z_scope.

(* All that the form needs to know of the lines. *)
Record outline := {
  which_heap : nat;
  greatest_coordinates : list Z;
  greatest_preperiod : Z; common_period : Z; greatest_offset : Z
}.

Definition put {A} (i : nat) (x : A) (l : list A) := firstn i l ++ x :: skipn (S i) l.

Definition free_count (marks : list bool) := length (filter (fun free => free) marks).

Section Moves.
  (* `shape_of u vars e` is the shape of e, where the coordinates have the shapes u. *)
  Context (shape_of : list shape -> list shape -> expr -> reader shape) (o : outline) (where_ : option expr).

  Definition position_shapes :=
    put (which_heap o) (entry_shape 0) (map (fun c => steady_shape (capped c)) (greatest_coordinates o)).

  Let at_position := shape_of position_shapes.

  Definition listed_items (c : clause) :=
    match c with
    | For_each Name (Apply (Make_list | Make_set) items as e) => if is_constant e then None else Some items
    | _ => None
    end.

  Definition free_variable (d : nat) (a b : shape) : reader shape :=
    let k := entry_shape (S d) in
    if (d <? most_free_variables)%nat then
      read _ <- wall_at k (Some 0); read _ <- wall_between k a (Some 0); read _ <- wall_between k b (Some 0);
      yield k
    else refuse (Gives_up "the free variables of a move pass the limit of 3").

  (* After d free variables: does the clause have another, and what is visible after it? *)
  Definition move_clause (d : nat) vars (c : clause) : reader (bool * list shape) :=
    let as_steady := read inner <- steady_clause at_position vars c; yield (false, inner) in
    match c, listed_items c with
    | For_range low high, _ =>
        read a <- at_position vars low; read b <- at_position vars high;
        if is_steady a && is_steady b then as_steady
        else read k <- free_variable d a b; yield (true, k :: vars)
    | _, Some items =>
        read l <- read_all (at_position vars) items; read s <- union_of_all l; yield (false, s :: vars)
    | _, None => as_steady
    end.

  Fixpoint clauses_of_move (d : nat) vars (clauses : list clause) : reader (list bool * list shape) :=
    match clauses with
    | [] => yield ([], vars)
    | c :: rest =>
        read here <- move_clause d vars c;
        read later <- clauses_of_move (if fst here then S d else d) (snd here) rest;
        yield (fst here :: fst later, snd later)
    end.

  Definition tuple_shapes vars (t : tuple_rule) : reader (list shape) :=
    if (length (tuple_items t) =? length (greatest_coordinates o))%nat then
      read l <- read_all (at_position vars) (tuple_items t);
      if is_sorted t then read s <- union_in_order l; yield (repeat s (length l)) else yield l
    else outside.

  Definition widenings := put (which_heap o) (greatest_preperiod o) (greatest_coordinates o).

  (* The list "For each tuple". *)
  Definition tuple_notes (v : list shape) : reader unit :=
    read _ <- match where_ with Some c => bound_of_steady (shape_of v) [] c | None => yield None end;
    read h <- given (nth_error v (which_heap o));
    read _ <- read_all (fun '(s, c) => wall_at s (Some c)) (combine v widenings);
    read _ <- count_modulo h (common_period o);
    wall_between h (entry_shape 0) (Some (greatest_offset o)).

  (* It gives, for each clause, whether that has a free variable. *)
  Definition move_notes (m : move_rule) : reader (list bool) :=
    match move_option m with
    | Each_rule _ => outside
    | Sum_rule parts =>
        read _ <- tuple_notes position_shapes;
        read clauses <- clauses_of_move 0 [] (move_clauses m);
        read _ <- read_all (fun t => read v <- tuple_shapes (snd clauses) t; tuple_notes v) parts;
        yield (fst clauses)
    end.

  (** * The bound *)

  Record layout := { freedom : nat; its_walls : list wall; its_modulus : Z }.

  (* A limit that the notes have passed comes before a later refusal. *)
  Fixpoint layouts (moves : list move_rule) (left : Z) : list layout + refusal :=
    match moves with
    | [] => inl []
    | m :: rest =>
        let '(noted, left', outcome) := move_notes m left in
        match sum_up noted {| widest_walls := []; modulus_so_far := 1 |}, outcome with
        | inr r, _ | _, inr r => inr r
        | inl s, inl marks =>
            let d := free_count marks in
            match layouts rest left' with
            | inl l => inl ({| freedom := d; its_walls := map (whole_wall d) (widest_walls s);
                               its_modulus := modulus_so_far s |} :: l)
            | inr r => inr r
            end
        end
    end.
End Moves.

Definition bound_of_layouts (l : list layout) : Z + refusal :=
  let M := common_multiple (map its_modulus l) in
  let P := M * common_multiple (map (fun x => common_step (freedom x) (its_walls x)) l) in
  let reach x := corner_heap (freedom x) (its_walls x) + Z.of_nat (S (freedom x)) * P in
  let W := fold_right Z.max P (map reach l) + 1 in
  if (0 <? P) && (W <=? greatest_number) then inl W else inr too_great.

(* The position on its own is read like a move without clauses and parts. *)
Definition idle_move := {| move_clauses := []; move_option := Sum_rule [] |}.

Definition bound_for (e : engine) (o : outline) (where_ : option expr) (moves : list move_rule) :=
  let defs := functions (engine_file e) in
  let shaper := shape_of defs (map levels_of defs) (engine_value e []) in
  match layouts shaper o where_ (idle_move :: moves) most_expressions with
  | inl l => bound_of_layouts l
  | inr r => inr r
  end.
