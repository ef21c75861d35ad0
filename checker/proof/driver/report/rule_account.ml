(* Not verified. What an acceptance says of a game given by rules: "What a verdict says" in certs/RULES.md.
   It runs once the certificate is accepted. *)

module V = Verified

let sprintf = Printf.sprintf
let text = Convert.uint_text
let name u = Position_words.name [ u ]

(* [uncovered] gives the reason why a position is not covered, if there is one. *)
type coverage = { scope : string; not_covered : string list; uncovered : V.tuple -> string option }

let is_settled (table : V.rule_table) i =
  match table.table_claimed with
  | Gamma rows | Outcomes (_, rows) -> (
      match rows i with Value _ | Inf _ | P_in _ | N_in _ | Drawn -> true | _ -> false)
  | Quotient _ | Monoid _ -> true

(* How many of the rows that have one part pass the test, and how many of those are not settled? *)
let count_members (table : V.rule_table) is_member =
  let is_in i = match table.table_row i with [ u ] -> is_member u | _ -> false in
  let count = Results.count table.table_rows in
  (count is_in, count (fun i -> (not (is_settled table i)) && is_in i))

let scope_of_table (rules : Rule_file.t) (table : V.rule_table) family_texts =
  let counts (members, unsettled) = sprintf "%d, of which open or with a bound %d" members unsettled in
  match table.scope with
  | From start ->
      let unsettled = Results.count table.table_rows (fun i -> not (is_settled table i)) in
      (if table.partial then "the rows alone, with the start "
       else "every position that can be reached from ")
      ^ name start ^ "; rows " ^ counts (Convert.int table.table_rows, unsettled)
  | Upto corner ->
      let is_in_box = List.for_all2 (fun last x -> V.ascent last x <> V.Lt) corner in
      "every position up to " ^ name corner ^ "; rows " ^ counts (count_members table is_in_box)
  | Family family ->
      let members = Hashtbl.create 64 and misses = ref 0 in
      Heap_lines.or_refuse None (rules.engine.engine_members family)
      |> List.iter (function Some u -> Hashtbl.replace members (name u) () | None -> incr misses);
      sprintf "the family %s; positions %s; choices that are no positions %d" family_texts
        (counts (count_members table (fun u -> Hashtbl.mem members (name u)))) !misses
  | Onwards _ -> invalid_arg "a scope has no open end"

let of_table rules (table : V.rule_table) family_texts =
  let rec uncovered u i =
    if i = Convert.int table.table_rows then Some "has no row"
    else if table.table_row (Convert.uint i) <> [ u ] then uncovered u (i + 1)
    else if is_settled table (Convert.uint i) then None
    else Some "has a row that is open or has a bound"
  in
  { scope = scope_of_table rules table family_texts;
    uncovered = (fun u -> uncovered u 0);
    not_covered =
      (match table.table_claimed with
       | Monoid m -> if m.period_line = None then [ "sums with a part that has no row" ] else []
       | _ when table.partial -> [ "positions without a row"; "what a row leaves open" ]
       | _ -> [ "positions without a settled row" ]) }

let unless holds reason = if holds then None else Some reason

let of_sequence heaps =
  let heaps = Convert.int heaps in
  { scope = sprintf "the heaps 0 to %d" (heaps - 1);
    not_covered = [ "greater heaps, and so any period" ];
    uncovered = (fun u -> unless (V.tuple_order u [ Convert.num heaps ] = V.Lt) "has no row") }

let of_native_period line =
  { scope = "every heap, with " ^ Results.period_of line; not_covered = []; uncovered = (fun _ -> None) }

let of_lines (rules : Rule_file.t) heap lines =
  let is_one_heap = List.length rules.sorts = 1 and count = List.length lines in
  let is_on u (line : V.line) = Period_lines.with_heap heap 0 u = line.origin in
  { scope =
      sprintf "every position%s, however great its heap n, which is the coordinate %s"
        (if is_one_heap then "" else if count = 1 then " on 1 line" else sprintf " on %d lines" count)
        (Text.cite (List.nth (Rule_file.coordinates rules) heap));
    not_covered =
      (if is_one_heap then [] else [ "positions on any other line" ])
      @ if rules.has_marks then [ "faults of the terminal lines from the heap W on" ] else [];
    uncovered = (fun u -> unless (List.exists (is_on u) lines) "is on none of the lines") }

let of_search (rules : Rule_file.t) (search : V.search) =
  let which =
    if not rules.has_board then "and no other"
    else if search.search_start = [ V.Members rules.engine.engine_cells ] then "the whole board"
    else "which is not the whole board"
  in
  { scope =
      sprintf "one position in %s play, %s: %s; rows %s, maps %d" (Results.play_name search.search_play) which
        (name search.search_start) (text search.search_rows) (List.length search.maps);
    not_covered =
      (match search.search_claimed with Its_value _ -> [] | Its_outcome _ -> [ "the value" ])
      @ [ "every other position" ];
    uncovered = (fun u -> unless (u = search.search_start) "is not the certificate's start") }

let coverage (rules : Rule_file.t) (read : Rule_certificate.t) =
  match read.certificate.rule_claimed with
  | Rule_table table -> of_table rules table read.family
  | Sequence (heaps, _, _) -> of_sequence heaps
  | Period (_, [ line ], _) when rules.is_native -> of_native_period line
  | Period (heap, lines, _) -> of_lines rules (Convert.int_of_nat heap) lines
  | Search search -> of_search rules search

let warning_on_start rules coverage =
  let warning why = [ "warning: the game's own start is not covered: " ^ why ] in
  match Rule_file.own_start rules with
  | No_start -> []
  | No_position -> warning "it is no position"
  | Bad_start cause -> warning "it cannot be evaluated" @ [ "the start goes wrong: " ^ cause ]
  | Start u -> (
      match coverage.uncovered u with None -> [] | Some why -> warning (Text.cite (name u) ^ " " ^ why))

let warning_on_family (frame : Frame.t) arguments =
  if frame.kind <> Period || Arguments.value arguments "--for" = None then []
  else
    [ "warning: each period and preperiod here is counted by the heap, and not by the variable of --for; of \
       that family, all that is checked is that any positions that it has are covered" ]

let line_of_demands arguments =
  let shown flag = Option.map (fun x -> flag ^ " " ^ Text.cite x) (Arguments.value arguments flag) in
  match List.filter_map shown Arguments.demand_flags with
  | [] -> []
  | flags -> [ "it meets the demands " ^ String.concat " " flags ]

let line_of_bound (rules : Rule_file.t) : V.rule_claim -> string list = function
  | Period (heap, lines, _) when not rules.is_native ->
      let bound = Option.get (V.period_bound rules.engine heap lines) in
      [ "bound W = " ^ Convert.z_text bound ^ ": the heaps below it were checked, and the rest follow from \
         the form of the rules, with integers of any size" ]
  | _ -> []

(* A native game has no text. *)
let of_rules text (rules : Rule_file.t) frame (read : Rule_certificate.t) arguments (demands : V.demands) =
  let coverage = coverage rules read in
  { Account.sort =
      (if rules.is_native then "a native game, whose rules are the checker's own" else "a rule file");
    game =
      "the moves were generated from the rules, with " ^ Parameter_lines.in_words frame read.parameters
      ^ if read.written_out then "; sums are written out, so a row is a sum of positions" else "";
    scope = "scope: " ^ coverage.scope;
    has_marks = rules.has_marks;
    not_covered = coverage.not_covered;
    tokens = List.map Spelling.shown demands.tokens;
    warnings = rules.unchecked @ warning_on_start rules coverage @ warning_on_family frame arguments;
    flags = rules.settings @ line_of_demands arguments;
    hashes = List.map Account.hash_of (Option.to_list text) @ rules.hashes;
    remarks = line_of_bound rules read.certificate.rule_claimed }
