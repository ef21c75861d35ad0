(* Not verified. What --set puts in the place of a parameter: "Parameters" in certs/RULES.md. A setting is
   read when its parameter is, so that it sees the same names. *)

module V = Verified
module By_name = Rule_scope.By_name

(* The lists are lines of the report, the last one first. *)
type t = {
  mutable unused : string By_name.t;
  mutable replaced : string list;
  mutable warnings : string list;
  mutable hashes : string list;
}

let refuse name cause = raise (Text.Malformed ("--set " ^ Text.cite name ^ ": " ^ cause))
let after i text = String.sub text (i + 1) (String.length text - i - 1)

let of_flags flags =
  let add unused flag =
    match String.index_opt flag '=' with
    | None -> refuse flag "expected NAME=SETTING, such as S=2,5,7"
    | Some i ->
        let name = String.sub flag 0 i in
        if By_name.mem name unused then refuse name "the parameter is set twice";
        By_name.add name (after i flag) unused
  in
  { unused = List.fold_left add By_name.empty flags; replaced = []; warnings = []; hashes = [] }

let need_all_used t = By_name.iter (fun name _ -> refuse name "there is no such parameter") t.unused

(* A list if the parameter is known to be one, and else a set. *)
let gathered place (own : Signatures.known) items =
  if own = Some A_list then Trees.leaf place own (Apply (Make_list, items))
  else Trees.leaf place (Some A_set) (Apply (Make_set, items))

let read t scope name own setting : Trees.t =
  let label = "--set " ^ name in
  let place = { Rule_text.source = Rule_text.of_flag label setting; line = 1; column = 1 } in
  if String.starts_with ~prefix:"@" setting then (
    let file = Graph_files.read (after 0 setting) in
    t.warnings <- List.rev_append file.warnings t.warnings;
    t.hashes <- file.hash :: t.hashes;
    Trees.leaf place (Some A_list) file.graph)
  else if Graph_files.is_named setting then refuse name "a graph in a file is given as @FILE"
  else
    (* This also reads -2^63, which no expression spells so. *)
    match Plain_numbers.signed setting with
    | Some [ z ] -> Trees.literal place z
    | Some numbers -> gathered place own (List.map (fun z -> V.Literal z) numbers)
    | None ->
        let r = Expressions.flag_reader label setting in
        let items = Expressions.items r scope in
        Expressions.expect_end r;
        let gather = if own = Some A_list then Trees.list else Trees.set in
        let e = match items with [ e ] -> e | _ -> gather r.nodes place items in
        Trees.need_constant e;
        e

(* The parameter's own expression, unless a setting replaces it. *)
let expression t constants scope name (own : Trees.t) =
  match By_name.find_opt name t.unused with
  | None -> own
  | Some setting -> (
      t.unused <- By_name.remove name t.unused;
      let line = "the file's own value of " ^ name ^ " is replaced by " ^ Text.cite setting in
      t.replaced <- line :: t.replaced;
      let e = read t scope name own.sort setting in
      match own.sort with
      | Some wanted when e.sort <> own.sort -> (
          match (wanted, Constants.sort_of (Constants.evaluate constants "its value" e)) with
          | (A_list | A_set), A_number -> gathered e.start own.sort [ e.tree ]
          | _, found when found = wanted -> { e with sort = own.sort }
          | _, found ->
              let words = Signatures.sort_in_words in
              refuse name ("the parameter is " ^ words wanted ^ ", found " ^ words found))
      | _ -> e)
