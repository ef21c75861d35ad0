(* Not verified. Puts a game together from its statements or from its name. See rule_file.mli. *)

module V = Verified

type vocabulary = {
  scope : Rule_scope.t;
  coordinates : string list;
  start : (V.expr list * Rule_text.place) option;
}

type t = {
  file : V.rule_file;
  engine : V.engine;
  vocabulary : vocabulary;
  parameters : (string * int * V.datum) list;
  sorts : V.sort list;
  is_native : bool;
  has_board : bool;
  has_sums : bool;
  has_marks : bool;
  warnings : string list;
  unchecked : string list;
  settings : string list;
  hashes : string list;
}

(* The rules are checked in this order: the parameters, an open end, the cells, the `take` lines. *)
let start_engine (s : Statements.t) =
  s.open_end |> Option.iter (fun dots ->
      Rule_text.give_up dots "a range with an open end is for nimcert prove alone");
  s.board |> Option.iter (fun (number, place) ->
      match Constants.value s.constants number with
      | Members cells -> List.iter (fun cell -> Position_values.need_short place "a cell" [ cell ]) cells
      | _ -> ());
  match (Constants.start_engine s.constants s.constants.parameters.length (Statements.body s), s.board) with
  | Ok engine, _ -> engine
  | Wrong mishap, Some (_, place) -> Rule_text.goes_wrong place {|the "take" lines of this board|} mishap
  | Wrong mishap, None when s.constants.parameters.length > 0 -> raise (Constants.Went_wrong mishap)
  | Wrong mishap, None -> Rule_text.goes_wrong (Expressions.here s.r) "the rules" mishap

let parameters (s : Statements.t) (engine : V.engine) =
  let is_board number = match s.board with Some (board, _) -> number = board | None -> false in
  engine.engine_params
  |> List.mapi (fun number x -> ((Growing.get s.constants.parameters number).name, number, x))
  |> List.filter (fun (_, number, _) -> not (is_board number))

let is_sum (move : V.move_rule) = match move.move_option with Sum_rule [ _ ] -> false | _ -> true

let read text flags =
  let text = Rule_text.of_file text in
  let settings = Settings.of_flags flags and scope, library = Definitions.library () in
  let constants = Constants.create library in
  let s, engine =
    Constants.reading constants (fun () ->
        let s = Statements.read text scope constants settings in
        (s, start_engine s))
  in
  let warning cause line = Rule_text.warning text.name line cause in
  let doubts = List.map (warning Expressions.advice_on_xor) (List.sort_uniq compare s.r.doubts) in
  let hides name = Text.cite name ^ " is the rule file's own function, and not that of the language" in
  let scope = Rule_scope.without_coordinates s.scope in
  { file = engine.engine_file;
    engine;
    vocabulary = { scope; coordinates = s.coordinates; start = s.start };
    parameters = parameters s engine;
    sorts = s.sorts;
    is_native = false;
    has_board = Option.is_some s.board;
    has_sums = List.exists is_sum s.moves;
    has_marks = s.terminals <> [];
    warnings = List.rev_append settings.warnings (doubts @ List.rev_map hides s.redefined);
    unchecked = List.rev_map (warning "the claim line was not checked; nimcert prove is for that") s.claims;
    settings = List.rev settings.replaced;
    hashes = List.rev settings.hashes }

let is_native_name = Native_names.is_one

let native name flags =
  if flags <> [] then raise (Text.Malformed "--set: a native game has no parameters");
  let game = Native_names.read name and scope, functions = Definitions.library () in
  let file = { V.functions; parameters = []; rules_body = Heaps game } in
  match V.start_engine Aids.lent file with
  | Wrong mishap -> raise (Text.Undecided (Rule_text.mishap_in (Text.cite name) mishap))
  | Ok engine ->
      { file; engine; vocabulary = { scope; coordinates = []; start = None }; parameters = [];
        sorts = [ A_number ]; is_native = true; has_board = false; has_sums = Native_names.has_sums game;
        has_marks = false; warnings = []; unchecked = []; settings = []; hashes = [] }

let coordinates t = t.vocabulary.coordinates

type start = No_start | Start of V.tuple | No_position | Bad_start of string

let own_start t =
  match t.vocabulary.start with
  | None -> if t.has_board then Start [ Members t.engine.engine_cells ] else No_start
  | Some (items, place) -> (
      match t.engine.engine_member items [] with
      | Ok (Some tuple) -> Start tuple
      | Ok None -> No_position
      | Wrong mishap -> Bad_start (Rule_text.message place (Rule_text.mishap_in "the start" mishap)))

type flag = { label : string; text : string }

let reader flag = Expressions.flag_reader flag.label flag.text

let position t flag =
  Rule_flags.position t.engine t.vocabulary.scope t.sorts ~has_sums:t.has_sums (reader flag)

let family t ~open_end clauses at =
  Rule_flags.family t.vocabulary.scope t.vocabulary.coordinates t.sorts ~open_end (reader clauses)
    ~at:(fun () -> Option.map reader at)
