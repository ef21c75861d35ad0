(* Not verified. The production `statement` in certs/RULES.md. *)

module V = Verified
open Rule_text
open Expressions

(* A file, as far as it is read. The lists after `sorts` have the last one first. *)
type t = {
  r : reader;
  constants : Constants.t;
  settings : Settings.t;
  mutable scope : Rule_scope.t;
  mutable coordinates : string list;
  mutable sorts : V.sort list;
  mutable stated : string list;  (* the keywords that at most one statement may have *)
  mutable where : V.expr option;
  mutable moves : V.move_rule list;
  mutable terminals : V.terminal_rule list;
  mutable takes : V.take_rule list;
  mutable board : (int * place) option;  (* the number of its parameter *)
  mutable start : (V.expr list * place) option;  (* as the items of a family *)
  mutable open_end : place option;  (* of the first range of a move that has one *)
  mutable claims : int list;  (* their lines *)
  mutable redefined : string list;  (* each `def` that hides a function of the language *)
}

let declare t name meaning = t.scope <- Rule_scope.declare t.scope name meaning
let condition t = Trees.tree_of Signatures.condition (expression t.r t.scope)

let new_name t =
  let name, place = Patterns.name t.r.tokens in
  Rule_scope.need_new t.scope place name;
  name

let take_once t keyword =
  let place = here t.r and is_stated keyword = List.mem keyword t.stated in
  take t.r keyword
  && (if is_stated keyword then fail place ("a second statement with " ^ Text.cite keyword);
      t.stated <- keyword :: t.stated;
      if is_stated "position" && is_stated "board" then
        fail place {|a file has "position" or "board", but not both|};
      true)

let header t =
  let place = here t.r in
  match Plain_numbers.natural (next t.r) with
  | None | Some 0L -> expected t.r "a version of at least 1"
  | Some version ->
      ignore (skip t.r);
      expect t.r "rules";
      if version > 2L then give_up place "the file is of a newer version than 2"

(** Names *)

let constant t =
  let e = item t.r t.scope in
  Trees.need_constant e;
  expect_end t.r;
  e

let parameter t =
  let name = new_name t in
  expect t.r "=";
  let e = Settings.expression t.settings t.constants t.scope name (constant t) in
  declare t name (Constants.add_parameter t.constants name e)

(* No variable is visible here, so the tree means the same wherever it is used. *)
let let_ t =
  let name = new_name t in
  expect t.r "=";
  let before = !(t.r.nodes) in
  let e = item t.r t.scope in
  Trees.need_value e;
  declare t name (Let ({ e with look = Other }, !(t.r.nodes) - before))

let definition t =
  let name = next t.r and functions = t.constants.functions in
  if Signatures.is_builtin name || Rule_scope.By_name.mem name t.scope.library then
    t.redefined <- name :: t.redefined;
  let scope, body = Definitions.read t.r t.scope ~number:functions.length in
  t.scope <- scope;
  Growing.push functions body

(** Positions *)

let coordinate t =
  let place = here t.r and number = List.length t.sorts in
  let name = new_name t in
  limit place (number + 1) ~most:64 "the coordinates";
  let sort : V.sort =
    if not (take t.r ":") then A_number
    else if take t.r "list" then A_list
    else if take t.r "set" then A_set
    else expected t.r {|"list" or "set"|}
  in
  t.coordinates <- t.coordinates @ [ name ];
  t.sorts <- t.sorts @ [ sort ];
  let e = Trees.leaf place (Some sort) (Coordinate (Trees.numeral number)) in
  declare t name (Let ({ e with reads_coordinates = true }, 0))

let position t =
  coordinate t;
  while take t.r "," do coordinate t done;
  if take t.r "where" then t.where <- Some (condition t)

let board t place =
  Rule_scope.need_new t.scope place "board";
  let e = constant t and number = t.constants.parameters.length in
  Trees.need Signatures.set e;
  declare t "board" (Constants.add_parameter t.constants "board" e);
  (match Constants.value t.constants number with
  | Members cells ->
      limit e.start (List.length cells) ~most:4096 "the cells";
      Position_values.need_no_condition e.start "the board" cells
  | x -> fail e.start ("expected a set, found " ^ Spelling.shown [ x ]));
  t.board <- Some (number, place);
  t.sorts <- [ A_set ]

(** Moves *)

let with_clauses t owner head =
  Rule_tokens.clauses_first t.r.tokens [ "for"; "if" ]
    ~clauses:(fun () -> let c = clauses t.r t.scope owner in expect_end t.r; c)
    ~head:(fun c -> head c.scope)

let move t =
  let c, move_option = with_clauses t Of_move (fun scope -> Tuples.read_option t.r scope t.sorts) in
  if Option.is_none t.open_end then t.open_end <- c.open_end;
  t.moves <- { move_clauses = List.rev c.clauses; move_option } :: t.moves

let take_ t =
  let sets scope =
    let set () = Trees.tree_of Signatures.set (expression t.r scope) in
    let need = set () in
    (need, if take t.r "clearing" then set () else Apply (Make_set, []))
  in
  let c, (take_need, take_more) = with_clauses t Of_take sets in
  t.takes <- { take_clauses = List.rev c.clauses; take_need; take_more } :: t.takes

let terminal t =
  let marks_N = take t.r "N" in
  if not (marks_N || take t.r "P") then expected t.r "N or P";
  expect t.r "if";
  t.terminals <- { marks_N; terminal_condition = condition t } :: t.terminals

(** The lines that change no game, of which only the syntax and the sorts are checked *)

let claim t place =
  t.claims <- place.line :: t.claims;
  if take_once t "value" then (
    expect t.r "=";
    Trees.need Signatures.number { (item t.r t.scope) with has_inf = false })
  else if take_once t "P" || take_once t "D" then (expect t.r "iff"; ignore (condition t))
  else expected t.r {|"value", P or D|}

let counter t =
  let component () = Trees.need Signatures.number (expression t.r t.scope) in
  ignore (Rule_tokens.separated t.r.tokens "," component)

let reply t = ignore (with_clauses t Of_move (fun scope -> Tuples.read t.r scope t.sorts))

(** The file *)

let statement t =
  let place = here t.r and take = take t.r in
  if place.line = 1 && take "nimcert" then header t
  else if take "param" then parameter t
  else if take "let" then let_ t
  else if take "def" then definition t
  else if take_once t "position" then position t
  else if take_once t "board" then board t place
  else if t.sorts = [] then expected t.r {|"param", "let", "def", "position" or "board"|}
  else if Option.is_some t.board then
    if take "take" then take_ t else expected t.r {|"take", "param", "let" or "def" after "board"|}
  else if take "move" then move t
  else if take_once t "start" then t.start <- Some (Tuples.read_start t.r t.scope t.sorts, place)
  else if take "terminal" then terminal t
  else if take "claim" then claim t place
  else if take_once t "counter" then counter t
  else if take "reply" then reply t
  else expected t.r {|a statement, such as "move"|}

let read text scope constants settings =
  let t =
    { r = reader text; constants; settings; scope; coordinates = []; sorts = []; stated = []; where = None;
      moves = []; terminals = []; takes = []; board = None; start = None; open_end = None; claims = [];
      redefined = [] }
  in
  while Rule_tokens.next_statement t.r.tokens do statement t; expect_end t.r done;
  if t.sorts = [] then fail (here t.r) {|the file has no "position" or "board"|};
  Settings.need_all_used settings;
  t

let body t : V.body =
  match t.board with
  | Some (number, _) -> Board (Trees.numeral number, List.rev t.takes)
  | None -> Positions (t.sorts, t.where, List.rev t.moves, List.rev t.terminals)
