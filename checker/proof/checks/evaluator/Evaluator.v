(* The evaluator of the rule language. It evaluates the parameters and a board, and compiles the rest. *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Fuel Merging Choices Closures Intervals
  RuleLines.
Import ListNotations.

Section Evaluator.
  Context (lent : aids) (defs : list expr).

  Definition compiler (params : list datum) (routines : list routine) :=
    compile_within lent params routines (length routines) most_depth.

  Definition linking_fee :=
    (fold_left (add_nodes most_depth) defs 0 * 32 + items_in defs * items_in defs / 4)%uint63.

  (* The functions are compiled anew for each parameter that calls one. *)
  Fixpoint settle_all (earlier : list datum) (later : list expr) (fuel : int) :=
    match later with
    | [] => Got earlier fuel
    | e :: rest =>
        let calls_none := is_closed most_depth 0 0 e in
        leaving fuel <- if calls_none then fuel else spend linking_fee fuel;
        let routines := if calls_none then [] else link lent earlier [] defs in
        doing x, fuel <- execute (compiler earlier routines false e) (frame_at []) [] fuel;
        settle_all (earlier ++ [x]) rest fuel
    end.

  Context (params : list datum) (compile : expr -> closure datum).

  Definition outside_play {A} (c : closure A) vars (fuel : int) := plain (execute c (frame_at []) vars fuel).

  Definition is_huge (board : datum) :=
    match board with
    | Members cells => (most_cells <? items_in cells) || (weigh_values cells position_fuel =? 0)
                       || existsb (fun x => is_too_long [x] position_fuel) cells
    | _ => weigh_values [board] position_fuel =? 0
    end%uint63.

  Definition start_board (b : body) :=
    match b with
    | Board board takes =>
        do cells <- if is_huge (nth board params (Num 0)) then Wrong Limit else cells_of params board;
        do l <- outside_play (compile_takes compile takes) [] position_fuel; Ok (cells, l)
    | _ => Ok ([], [])
    end.

  Definition last_test_of (b : body) (cells : list datum) :=
    match b with
    | Positions _ (Some c) _ _ => Satisfies (compile c)
    | Board _ _ => Among_cells (distinct cells)
    | _ => No_test
    end.

  Inductive mover :=
  | By_lines (moves : closure (list (list tuple))) (marks : list (closure (list bool)))
  | By_takes (takes : list (list datum * list datum))
  | By_digits (game : native).

  Definition mover_of (b : body) (last : last_test) takes :=
    match b with
    | Positions sorts where_ moves terminals =>
        By_lines (compile_moves b sorts last compile (is_idle defs params most_depth sorts where_) moves)
                 (map (compile_mark compile) terminals)
    | Board _ _ => By_takes (map in_order takes)
    | Heaps game => By_digits game
    end.

  Definition moves_by (m : mover) (u : tuple) :=
    match m, u with
    | By_lines moves marks, _ => plain (moves_and_mark moves marks u)
    | By_takes takes, [Members live] => board_moves takes live
    | By_digits game, [Num n] => native_moves game n
    | _, _ => fault
    end.

  (* So that the caller may go through the value. *)
  Definition weighed (c : closure datum) := {|
    execute fr vars fuel :=
      doing x, fuel <- execute c fr vars fuel; leaving fuel <- weigh_values [x] fuel; Got x fuel;
    fee := fee c
  |}.

  Definition engine_of (f : rule_file) cells takes (last : last_test) (m : mover) :=
    let b := rules_body f in {|
    engine_file := f;
    engine_params := params;
    engine_value vars e := outside_play (weighed (compile e)) vars position_fuel;
    engine_test u := plain (test_tuple (sorts_of b) last u position_fuel);
    engine_moves u := moves_by m u;
    engine_member items vars :=
      outside_play (compile_member b (sorts_of b) last compile items) vars position_fuel;
    engine_members c := outside_play (compile_family b (sorts_of b) last compile c) [] family_fuel;
    engine_cells := cells;
    engine_takes := takes
  |}.

  Definition start_with (f : rule_file) :=
    do (cells, takes) <- start_board (rules_body f);
    let last := last_test_of (rules_body f) cells in
    Ok (engine_of f cells takes last (mover_of (rules_body f) last takes)).
End Evaluator.

Definition start_engine (lent : aids) (f : rule_file) : result engine :=
  let defs := functions f in
  do params <- plain (settle_all lent defs [] (parameters f) position_fuel);
  start_with defs params (compiler lent params (link lent params [] defs) true) f.
