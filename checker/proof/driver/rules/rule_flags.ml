(* Not verified. "Expressions in flags" in certs/RULES.md: a position, and a family of positions. *)

module V = Verified
open Rule_text
open Expressions

let position (engine : V.engine) scope sorts ~has_sums r =
  let start = here r and sign = Rule_tokens.first_of r.tokens [ "+" ] in
  (* 2+3 would be the heap 5, but is the spelling of a sum of two heaps. *)
  if has_sums && sign.spelling = "+" then
    fail sign.place
      "in a game with sums, give the parts of a sum as tokens of their own, and put an addition in brackets";
  let items = items r scope in
  expect_end r;
  let whole = match items with [ e ] -> e | _ -> Trees.list r.nodes start items in
  match engine.engine_value [] (Trees.tree_of Signatures.anything whole) with
  | Ok x -> Position_values.tuple start sorts x
  | Wrong mishap -> goes_wrong start "the position" mishap

(* They go to the coordinates by their places, whatever their names. *)
let variables (scope : Rule_scope.t) coordinates start =
  let add name (meaning : Rule_scope.meaning) others =
    match meaning with
    | Variable (earlier, sort) ->
        if List.mem name coordinates && List.nth_opt coordinates earlier <> Some name then
          fail start
            (Text.cite name
           ^ " has the name of another coordinate than its own; give an item for the position");
        (earlier, Rule_scope.variable scope start earlier sort) :: others
    | _ -> others
  in
  List.map snd (List.sort (fun (i, _) (j, _) -> compare i j) (Rule_scope.By_name.fold add scope.own []))

(* `at` makes the reader of the item, if there is one. *)
let family scope coordinates sorts ~open_end r ~at : V.region =
  let start = here r in
  if next r = "for" then fail start {|the clauses start without their first "for"|};
  let c = clauses r scope Of_family in
  expect_end r;
  (match c.open_end with
  | Some dots when (not open_end) || List.length c.clauses > 1 ->
      fail dots
        ("expected the end of the range; a family may have an open end only in --for, for the kind period, "
       ^ "and as its one clause")
  | _ -> ());
  let items =
    match at () with
    | Some r -> let e = item r c.scope in expect_end r; [ e ]
    | None when c.scope.variables = List.length sorts -> variables c.scope coordinates start
    | None ->
        fail start
          ("without an item for the position, the variables are the coordinates: " ^ Tuples.in_words sorts)
  in
  Tuples.need start sorts ~is_sorted:false items;
  match (c.open_end, c.clauses) with
  | Some _, [ For_range (first, _) ] -> Onwards (first, Trees.trees items)
  | _ -> Family { family_clauses = List.rev c.clauses; family_items = Trees.trees items }
