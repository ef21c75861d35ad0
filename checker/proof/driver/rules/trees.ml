(* Not verified. Makes the trees of expressions. It checks "Sorts that are known when the file is read"
   in certs/RULES.md, and the limits on depth and on nodes. *)

module V = Verified
open Rule_text

(* How an expression is written, as far as that matters for `^` and for the sort of a variable. *)
type look = Other | Number | Arithmetic | Set_of_numbers

type t = {
  tree : V.expr;
  sort : Signatures.known;
  start : place;
  depth : int;
  look : look;
  has_inf : bool;
  reads_coordinates : bool;
}

(* The nodes so far in one file or flag. *)
type nodes = int ref

let most_depth = 200
let count (nodes : nodes) more place = nodes := !nodes + more; limit place !nodes ~most:1_000_000 "the nodes"

let deepen levels e =
  limit e.start (e.depth + levels) ~most:most_depth "the levels of an expression";
  { e with depth = e.depth + levels }

(* Coq's numerals are unary, so each is made once, from the one before it. *)
let numeral =
  let made = Growing.create () in
  Growing.push made V.O;
  fun n ->
    while made.length <= n do Growing.push made (V.S (Growing.get made (made.length - 1))) done;
    Growing.get made n

let trees = List.map (fun e -> e.tree)
let sorts = List.map (fun e -> e.sort)

(* It counts as no node. *)
let leaf start sort tree =
  { tree; sort; start; depth = 1; look = Other; has_inf = false; reads_coordinates = false }

let literal start z = { (leaf start (Some A_number) (Literal z)) with look = Number }

(* Fails unless the expression may have one of these sorts, and is free of `inf`. *)
let need wanted e =
  if e.has_inf then fail e.start "inf can only be the result of \"claim value\"";
  if not (Signatures.may_be wanted e.sort) then
    let wanted = String.concat " or " (List.map Signatures.sort_in_words wanted) in
    fail e.start ("expected " ^ wanted ^ ", found " ^ Signatures.in_words e.sort)

let need_value = need Signatures.anything
let tree_of wanted e = need wanted e; e.tree

let need_constant e =
  need_value e;
  if e.reads_coordinates then fail e.start "this may not depend on the coordinates"

(* One more node, above these parts. *)
let combine nodes start sort parts tree =
  count nodes 1 start;
  let depth = List.fold_left (fun deepest e -> max deepest e.depth) 0 parts in
  let reads_coordinates = List.exists (fun e -> e.reads_coordinates) parts in
  deepen 1 { (leaf start sort tree) with depth; reads_coordinates }

let apply nodes place (operation : Signatures.operation) operands =
  List.iter need_value operands;
  let sort = Signatures.result place operation.spelling operation.ways (sorts operands) in
  combine nodes place sort operands (operation.tree (trees operands))

let builtin nodes place name arguments =
  let given = List.length arguments in
  let fits (least, most, (operation : Signatures.operation)) =
    operation.spelling = name && least <= given && given <= most
  in
  match List.find_opt fits Signatures.builtins with
  | Some (_, _, operation) -> apply nodes place operation arguments
  | None -> fail place (Text.cite name ^ " gets the wrong number of arguments")

(* Each link is the place and the spelling of a relation, and its right operand. A chain counts as
   `a < b and b <= c` would, but has b only once. *)
let chain nodes first links =
  let link left (place, spelling, right) =
    let comparator, ways = List.assoc spelling Signatures.relations in
    List.iter need_value [ left; right ];
    ignore (Signatures.result place spelling ways [ left.sort; right.sort ]);
    (right, (comparator, right.tree))
  in
  let tree = V.Chain (first.tree, snd (List.fold_left_map link first links)) in
  let operands = first :: List.map (fun (_, _, right) -> right) links and ands = List.length links - 1 in
  count nodes ands first.start;
  deepen ands (combine nodes first.start (Some A_condition) operands tree)

(* The chooser picks one of the branches, which may hold `inf`. *)
let choice nodes start chooser branches tree =
  let e = combine nodes start (Signatures.common (sorts branches)) (chooser :: branches) tree in
  { e with has_inf = List.exists (fun e -> e.has_inf) branches }

let conditional nodes x c y =
  need Signatures.condition c;
  if x.sort <> None && y.sort <> None && x.sort <> y.sort then
    fail y.start
      (Printf.sprintf "the branch before \"if\" is %s, but this one is %s" (Signatures.in_words x.sort)
         (Signatures.in_words y.sort));
  choice nodes x.start c [ x; y ] (Conditional (c.tree, x.tree, y.tree))

let pick nodes start items i = choice nodes start i items (Pick (trees items, tree_of Signatures.number i))

let slice nodes place p bounds =
  need Signatures.list p;
  List.iter (need Signatures.number) bounds;
  combine nodes place (Some A_list) (p :: bounds) (Apply (Slice, trees (p :: bounds)))

let list nodes start items =
  List.iter need_value items;
  combine nodes start (Some A_list) items (Apply (Make_list, trees items))

let set nodes start items =
  List.iter need_value items;
  let e = combine nodes start (Some A_set) items (Apply (Make_set, trees items)) in
  if Signatures.common (sorts items) = Some A_number then { e with look = Set_of_numbers } else e
