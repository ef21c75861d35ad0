(* Not verified. Tells the three sorts of game apart, and reads one. *)

type t = Graph of Text.t * Game_file.t | Rules of Text.t option * Rule_file.t * Verified.demands

(* Only the three words count here. The reader of rule files then checks the line. *)
let has_rules_header text =
  let up_to stop line = List.hd (String.split_on_char stop line) in
  let blank = function '\t' | '\r' | '\011' | '\012' -> ' ' | c -> c in
  let line = String.map blank (Text.preview text |> up_to '\n' |> up_to '#' |> up_to '\000') in
  match List.filter (( <> ) "") (String.split_on_char ' ' line) with
  | "nimcert" :: version :: "rules" :: _ -> Convert.is_digit version.[0]
  | _ -> false

let warnings_on_name path =
  if Rule_file.is_native_name path && Sys.file_exists path then
    [ "warning: the file " ^ Text.cite path
      ^ " hides a native name: it is read in place of the checker's own game" ]
  else []

let read (arguments : Arguments.t) =
  let path = arguments.game and settings = Arguments.settings arguments in
  let is_given flag = Arguments.value arguments flag <> None in
  let by_rules text rules = Rules (text, rules, Arguments.demands arguments rules) in
  if Rule_file.is_native_name path && not (Sys.file_exists path) then
    by_rules None (Rule_file.native path settings)
  else
    let text = Text.of_path path in
    if Filename.check_suffix path ".rules" || has_rules_header text then
      by_rules (Some text) (Rule_file.read text settings)
    else if List.exists is_given ("--set" :: Arguments.demand_flags) then
      raise (Text.Malformed "--set, --start, --upto, --for and --at are only for rules")
    else Graph (text, Game_file.read text)

(* Those for every verdict. *)
let warnings = function Graph (text, _) -> Account.warnings_of text | Rules (_, rules, _) -> rules.warnings
