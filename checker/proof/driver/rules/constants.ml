(* Not verified. The functions and the parameters of a file, as far as it is read, and their values, which
   come from the extracted evaluator. That starts from the first parameter each time, so it is asked only
   when a value is needed, and is reminded of those that it has given. *)

module V = Verified

type parameter = { name : string; place : Rule_text.place; expr : V.expr }

type t = {
  functions : V.expr Growing.t;
  parameters : parameter Growing.t;
  mutable values : V.datum array;  (* of the first parameters *)
}

let create library =
  let t = { functions = Growing.create (); parameters = Growing.create (); values = [||] } in
  List.iter (Growing.push t.functions) library;
  t

let first count (all : _ Growing.t) = List.init count (Growing.get all)

let start_with t parameters rules_body =
  V.start_engine Aids.lent { functions = first t.functions.length t.functions; parameters; rules_body }

(* With so many of the parameters. *)
let start_engine t count = start_with t (List.map (fun p -> p.expr) (first count t.parameters))

(* An expression that spells a value out, unless that is long. *)
let spelled_out x =
  let room = ref 10_000 in
  let rec spell (x : V.datum) : V.expr =
    decr room;
    if !room < 0 then raise Exit;
    match x with
    | Truth holds -> Chain (Literal Z0, [ ((if holds then Equal else Unequal), Literal Z0) ])
    | Num z -> Literal z
    | Items items -> Apply (Make_list, List.map spell items)
    | Members members -> Apply (Make_set, List.map spell members)
  in
  try Some (spell x) with Exit -> None

let no_rules = V.Positions ([ A_number ], None, [], [])

(* So many of the parameters have values, and so many go wrong. The culprit is found by bisection. *)
let rec blame t good bad mishap =
  let last = Growing.get t.parameters (bad - 1) and middle = (good + bad) / 2 in
  if middle = good then Rule_text.goes_wrong last.place ("the value of " ^ last.name) mishap
  else if mishap = V.Limit then Rule_text.goes_wrong last.place ("the parameters up to " ^ last.name) mishap
  else
    match start_engine t middle no_rules with
    | Ok _ -> blame t middle bad mishap
    | Wrong mishap -> blame t good middle mishap

exception Went_wrong of V.mishap

let evaluator t =
  let known i = if i < Array.length t.values then spelled_out t.values.(i) else None in
  let reminder i p = Option.value (known i) ~default:p.expr in
  match start_with t (List.mapi reminder (first t.parameters.length t.parameters)) no_rules with
  | Ok engine -> t.values <- Array.of_list engine.engine_params; engine
  | Wrong mishap -> raise (Went_wrong mishap)

let settle t count = if Array.length t.values < count then ignore (evaluator t)
let value t number = settle t (number + 1); t.values.(number)

(* A parameter counts as evaluated when it is read, so what goes wrong in it comes before any later
   complaint of `read`. *)
let reading t read =
  try
    try read ()
    with (Text.Malformed _ | Text.Undecided _) as later -> settle t t.parameters.length; raise later
  with Went_wrong mishap -> blame t (Array.length t.values) t.parameters.length mishap

(* The value of an expression that is not yet a parameter. *)
let evaluate t what (e : Trees.t) =
  match (evaluator t).engine_value [] e.tree with
  | Ok x -> x
  | Wrong mishap -> Rule_text.goes_wrong e.start what mishap

let sort_of : V.datum -> V.sort = function
  | Truth _ -> A_condition
  | Num _ -> A_number
  | Items _ -> A_list
  | Members _ -> A_set

(* It gives what the name means. The sort of a parameter is that of its value, and of a set it matters
   whether it is one of numbers. *)
let add_parameter t name (e : Trees.t) : Rule_scope.meaning =
  let number = t.parameters.length in
  Growing.push t.parameters { name; place = e.start; expr = e.tree };
  let of_sort sort = Trees.leaf e.start (Some sort) (Param (Trees.numeral number)) in
  let of_value : V.datum -> Trees.t = function
    | Members (_ :: _ as members) when List.for_all (fun x -> sort_of x = A_number) members ->
        { (of_sort A_set) with look = Set_of_numbers }
    | x -> of_sort (sort_of x)
  in
  match e.sort with
  | None | Some A_set -> Parameter (lazy (of_value (value t number)))
  | Some sort -> Parameter (lazy (of_sort sort))
