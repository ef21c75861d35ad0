(* Not verified. The productions from `clause` to `atom` in certs/RULES.md, by precedence climbing. *)

module V = Verified
module Level = Signatures.Level
module Tokens = Rule_tokens
open Rule_text

type reader = {
  tokens : Tokens.t;
  nodes : Trees.nodes;
  mutable nesting : int;  (* of the recursion; never more than the depth *)
  mutable doubts : int list;  (* the line of each doubtful `^` *)
}

let reader text = { tokens = Tokens.of_text text; nodes = ref 0; nesting = 0; doubts = [] }

let flag_reader label text =
  let r = reader (of_flag label text) in
  ignore (Tokens.next_statement r.tokens);
  r

let next r = Tokens.next r.tokens
let here r = Tokens.here r.tokens
let skip r = Tokens.skip r.tokens
let take r = Tokens.take r.tokens
let expect r = Tokens.expect r.tokens
let expected r what = Tokens.expected r.tokens what
let expect_end r = Tokens.expect_end r.tokens

let nested r read =
  r.nesting <- r.nesting + 1;
  limit (here r) r.nesting ~most:Trees.most_depth "the levels of an expression";
  let e = read () in
  r.nesting <- r.nesting - 1;
  e

let advice_on_xor = "^ is exclusive or, and a power is **; write xor(a, b) if exclusive or is meant"

(* "The warning about ^" *)
let note_doubt r place operands =
  let is_set (e : Trees.t) = e.sort = Some A_set in
  let is_doubtful (e : Trees.t) = e.look = Number || e.look = Arithmetic in
  if List.exists is_doubtful operands && not (List.exists is_set operands) then
    if place.source.is_flag then fail place advice_on_xor else r.doubts <- place.line :: r.doubts

(* Takes a relation, if one is next. *)
let take_relation r =
  let spelling = if next r = "not" && Tokens.after_next r.tokens = "in" then "not in" else next r in
  if List.mem_assoc spelling Signatures.relations then (ignore (take r "not"); Some (skip r, spelling))
  else None

(* After an opening bracket: has the first item a `for` behind it? *)
let at_generator r = (Tokens.first_of r.tokens [ "for"; "," ]).spelling = "for"

type owner = Of_generator | Of_move | Of_take | Of_family

(* Clauses, as far as they are read. The lists have the last one first. *)
type choices = {
  scope : Rule_scope.t;  (* with their variables *)
  clauses : V.clause list;
  parts : Trees.t list;  (* their conditions and ranges *)
  open_end : place option;  (* of the first range that has one *)
}

(* What a generator makes. *)
type gathering = Into_list | Into_set | Deciding of bool

(** Operators *)

let rec expression r scope = operators_from Level.Or r scope

and item r scope : Trees.t =
  let x = expression r scope in
  if not (take r "if") then x
  else
    let c = expression r scope in
    expect r "else";
    Trees.conditional r.nodes x c (nested r (fun () -> item r scope))

and operators_from least r scope : Trees.t =
  let start = here r in
  let is_next (level, _, { Signatures.spelling; _ }) = level >= least && spelling = next r in
  let rec extend (left : Trees.t) =
    let left = { left with start } in
    if next r = "=" then expected r "an operator";
    match List.find_opt is_next Signatures.infixes with
    | Some infix -> extend (binary r scope left infix)
    | None -> (
        match if least <= Level.Relation then links r scope else [] with
        | [] -> left
        | links -> extend (Trees.chain r.nodes left links))
  in
  nested r (fun () -> extend (prefixed least r scope))

and binary r scope left (level, least_of_right, operation) =
  let place = skip r in
  let operands = [ left; operators_from least_of_right r scope ] in
  let e = Trees.apply r.nodes place operation operands in
  if level = Level.Bit_xor then note_doubt r place operands;
  if level >= Level.Sum then { e with look = Arithmetic } else e

and links r scope =
  match take_relation r with
  | None -> []
  | Some (place, spelling) ->
      let right = operators_from Level.Bit_or r scope in
      (place, spelling, right) :: links r scope

and prefixed least r scope =
  let start = here r in
  if least <= Level.Not && take r "not" then
    Trees.apply r.nodes start Signatures.logical_not [ operators_from Level.Not r scope ]
  else if take r "-" then
    let e = Trees.apply r.nodes start Signatures.negate [ operators_from Level.Minus r scope ] in
    { e with look = Arithmetic }
  else
    let rec postfixed (p : Trees.t) =
      if next r <> "[" then p
      else
        let p = { p with start } and place = here r in
        let indexed i = Trees.apply r.nodes place Signatures.index [ p; i ] in
        postfixed (subscript r scope ~indexed ~whole:(fun () -> p))
    in
    postfixed (atom r scope)

(* `[i]` or `[i:j]`. Only a slice needs the whole list. *)
and subscript r scope ~indexed ~whole =
  let place = skip r in
  let i = if next r = ":" then Trees.literal place Z0 else item r scope in
  if take r ":" then (
    let p = whole () in
    let bounds = if next r = "]" then [ i ] else [ i; item r scope ] in
    expect r "]";
    Trees.slice r.nodes place p bounds)
  else (expect r "]"; indexed i)

(** Atoms *)

and atom r scope : Trees.t =
  let start = here r in
  let counted e = Trees.count r.nodes 1 start; e in
  if take r "(" then in_round_brackets r scope start
  else if take r "[" then in_square_brackets r scope start
  else if take r "{" then in_braces r scope start
  else if Tokens.next_is_name r.tokens || Signatures.is_builtin (next r) then named r scope
  else if Tokens.next_is_number r.tokens then counted (Trees.literal start (Tokens.take_number r.tokens))
  else if take r "inf" then counted { (Trees.literal start Z0) with has_inf = true } (* claims are dropped *)
  else expected r "an expression"

and items_after r scope first closing =
  let rec more earlier =
    if take r "," && next r <> closing then more (item r scope :: earlier) else List.rev earlier
  in
  let items = more [ first ] in
  if take r closing then items else expected r ("\",\" or " ^ Text.cite closing)

and in_round_brackets r scope start =
  if take r ")" then Trees.list r.nodes start []
  else if at_generator r then generator r scope start Into_list ")"
  else
    let e = item r scope in
    if take r ")" then { (Trees.deepen 1 e) with look = (if e.look = Number then Number else Other) }
    else Trees.list r.nodes start (items_after r scope e ")")

and in_square_brackets r scope start =
  if take r "]" then Trees.list r.nodes start []
  else if at_generator r then generator r scope start Into_list "]"
  else
    let first = item r scope in
    if next r = ".." then range r scope Signatures.list_range first "]"
    else
      let items = items_after r scope first "]" in
      let whole () = Trees.list r.nodes start items in
      if next r = "[" then subscript r scope ~indexed:(Trees.pick r.nodes start items) ~whole else whole ()

and in_braces r scope start =
  if take r "}" then Trees.set r.nodes start []
  else if at_generator r then generator r scope start Into_set "}"
  else
    let first = item r scope in
    if next r = ".." then range r scope Signatures.set_range first "}"
    else Trees.set r.nodes start (items_after r scope first "}")

and range r scope operation low closing =
  let dots = skip r in
  let high = item r scope in
  expect r closing;
  Trees.apply r.nodes dots operation [ low; high ]

and named r (scope : Rule_scope.t) =
  let name = next r in
  let start = skip r in
  let refuse why = fail start (Text.cite name ^ why) in
  let open_call () = if not (take r "(") then refuse " is a function, and needs its arguments in brackets" in
  let use (e : Trees.t) let_nodes =
    if next r = "(" then refuse " is no function; an index is p[i], and a product is a * b";
    if scope.in_definition && e.reads_coordinates then
      refuse " depends on the coordinates, and a function may not; pass it as an argument";
    Trees.count r.nodes (1 + let_nodes) start;
    { e with start }
  in
  match Rule_scope.find scope name with
  | Some (Variable (earlier, sort)) -> use (Rule_scope.variable scope start earlier sort) 0
  | Some (Let (e, nodes)) -> use e nodes
  | Some (Parameter e) -> use (Lazy.force e) 0
  | Some (Function f) ->
      open_call ();
      let given = arguments r scope start in
      if List.length given <> f.arguments then refuse " gets the wrong number of arguments";
      List.iter Trees.need_value given;
      Trees.combine r.nodes start f.gives given (Call (Trees.numeral f.number, Trees.trees given))
  | None when Signatures.is_builtin name ->
      open_call ();
      if (name = "any" || name = "all") && at_generator r then
        generator r scope start (Deciding (name = "any")) ")"
      else Trees.builtin r.nodes start name (arguments r scope start)
  | None -> refuse " is not declared"

(* After "(": the items, or a generator as the one item, and then ")". *)
and arguments r scope start =
  if take r ")" then []
  else if at_generator r then [ generator r scope start Into_list ")" ]
  else items_after r scope (item r scope) ")"

(** Generators and clauses *)

and generator r scope start gathering closing =
  let c, each =
    Tokens.clauses_first r.tokens [ "for" ]
      ~clauses:(fun () -> let c = clauses r scope Of_generator in expect r closing; c)
      ~head:(fun c -> item r c.scope)
  in
  let clauses = List.rev c.clauses in
  let generated () = V.Generate (clauses, Trees.tree_of Signatures.anything each) in
  let (sort, tree) : V.sort * V.expr =
    match gathering with
    | Into_list -> (A_list, generated ())
    | Into_set -> (A_set, Apply (Set_of, [ generated () ]))
    | Deciding decider -> (A_condition, Quantify (decider, clauses, Trees.tree_of Signatures.condition each))
  in
  Trees.deepen (List.length clauses) (Trees.combine r.nodes start (Some sort) (each :: c.parts) tree)

(* Those of a family start without their `for`. *)
and clauses r scope owner =
  let rec after count c =
    let place = here r in
    let go_on c = limit place (count + 1) ~most:200 "the clauses"; after (count + 1) c in
    let lacks_for = count = 0 && owner = Of_family in
    if lacks_for || take r "for" || (count > 0 && take r ",") then go_on (loop r owner c)
    else if take r "if" then
      let e = expression r c.scope in
      go_on { c with clauses = If (Trees.tree_of Signatures.condition e) :: c.clauses; parts = e :: c.parts }
    else c
  in
  after 0 { scope; clauses = []; parts = []; open_end = None }

and loop r owner c =
  let start = here r in
  let pattern, names = Patterns.read r.tokens in
  expect r "in";
  let first = expression r c.scope in
  let dots = here r in
  let add clause parts sort open_end =
    let scope = List.fold_left (Patterns.declare ~may_hide:(owner = Of_generator) sort) c.scope names in
    { scope; clauses = clause :: c.clauses; parts = parts @ c.parts; open_end }
  in
  if take r ".." then (
    let is_open = Tokens.among [ ""; ","; "for"; "if" ] (next r) in
    if is_open && (owner = Of_generator || owner = Of_take) then expected r "the end of the range";
    let last = if is_open then first else expression r c.scope in
    List.iter (Trees.need Signatures.number) [ first; last ];
    if pattern <> V.Name then fail start "a pattern in brackets takes lists or sets, but a..b gives numbers";
    let open_end = match c.open_end with None when is_open -> Some dots | earlier -> earlier in
    add (For_range (first.tree, last.tree)) [ first; last ] (Some A_number) open_end)
  else
    let sort = if pattern = V.Name && first.look = Set_of_numbers then Some V.A_number else None in
    add (For_each (pattern, Trees.tree_of Signatures.collection first)) [ first ] sort c.open_end

let items r scope = Tokens.separated r.tokens "," (fun () -> item r scope)
