(* Not verified. The productions `tuple` and `option` in certs/RULES.md. `sorts` are those of the
   coordinates. *)

module V = Verified
open Expressions

let in_words sorts = String.concat ", " (List.map Signatures.sort_in_words sorts)

(* Sorting may take any item to any coordinate. *)
let need_in_any_order place sorts items =
  List.iter Trees.need_value items;
  let times sort l = List.length (List.filter (( = ) sort) l) in
  let is_too_common sort = times (Some sort) (Trees.sorts items) > times sort sorts in
  if List.exists is_too_common Signatures.anything then
    Rule_text.fail place ("a position is " ^ in_words sorts)

(* There is an item for each coordinate, or one whose value stands for the tuple. *)
let need place sorts ~is_sorted (items : Trees.t list) =
  match items with
  | [ whole ] when List.length sorts > 1 -> Trees.need Signatures.list whole
  | _ when List.compare_lengths items sorts <> 0 ->
      Rule_text.fail place ("a tuple needs one item for each coordinate: " ^ in_words sorts)
  | _ when is_sorted -> need_in_any_order place sorts items
  | _ -> List.iter2 (fun sort -> Trees.need [ sort ]) sorts items

(* In a game whose one coordinate is a list, `sorted(p)` is the function. *)
let read_items r scope sorts =
  let start = here r in
  let is_sorted = take r "sorted" in
  expect r "(";
  let items = arguments r scope start in
  let is_sorted, items =
    if is_sorted && sorts = Signatures.list then (false, [ Trees.builtin r.nodes start "sorted" items ])
    else (is_sorted, items)
  in
  need start sorts ~is_sorted items;
  (is_sorted, items)

let read r scope sorts =
  let is_sorted, items = read_items r scope sorts in
  { V.is_sorted; tuple_items = Trees.trees items }

let read_option r scope sorts : V.option_rule =
  if take r "each" then Each_rule (Trees.tree_of Signatures.collection (expression r scope))
  else if next r = "(" && Rule_tokens.after_next r.tokens = ")" then (expect r "("; expect r ")"; Sum_rule [])
  else Sum_rule (Rule_tokens.separated r.tokens "+" (fun () -> read r scope sorts))

(* The tuple of a `start`, as the items of a family. A slice is a fault unless it is taken of a list. *)
let read_start r scope sorts : V.expr list =
  let is_sorted, items = read_items r scope sorts in
  List.iter Trees.need_constant items;
  match Trees.trees items with
  | items when (not is_sorted) || List.length sorts = 1 -> items
  | [ whole ] -> [ Apply (Sorted_of, [ Apply (Slice, [ whole; Literal Z0 ]) ]) ]
  | items -> [ Apply (Sorted_of, [ Apply (Make_list, items) ]) ]
