(* Not verified. Parses the arguments, reads the files, calls the extracted check and prints. *)

open Text
module V = Verified
module Option = Stdlib.Option  (* Coq has a module of this name *)

let help = {|usage: nimcert-check-verified GAME CERT [--expect KIND] [--tokens NAME...]
       nimcert-check-verified --help | --version

Checks a certificate against a game file, with checks that are extracted from a Coq proof. It takes
the arguments of nimcert-check. One of the files may be -, for standard input. The kinds are gamma,
outcome-normal, outcome-misere and outcome-mixed; other kinds and games given by rules are UNDECIDED.

  --expect KIND     demand this kind
  --tokens NAME...  also state the outcome of the sum of one token on each position
  --                no later argument is a flag: they are GAME and CERT, then further tokens

examples:
  nimcert-check-verified x.game x.cert --expect gamma
  nimcert-check-verified x.game x.cert --tokens left left home

exit status: 0 VERIFIED, 1 REJECTED, 2 MALFORMED, 3 UNDECIDED, 4 the verdict was not written
|}

(* A `c` line. Control characters and stray bytes are escaped, so that a name cannot forge a line. *)
let comment message =
  let line = Buffer.create 80 in
  let rec from at =
    let byte i = if at + i < String.length message then Char.code message.[at + i] else -1 in
    if byte 0 >= 0 then (
      let size = character_size byte in
      let c = String.sub message at size in
      if size = 0 || is_control byte || c = "\u{2028}" || c = "\u{2029}" then (
        Printf.bprintf line "\\x%02X" (byte 0);
        from (at + 1))
      else (Buffer.add_string line c; from (at + size)))
  in
  from 0;
  "c " ^ Buffer.contents line ^ "\n"

type arguments = { files : string list; tokens : string list; values : (string * string) list }

let usage cause = raise (Malformed (cause ^ "; see nimcert-check-verified --help"))

let parse arguments =
  let files = ref [] and tokens = ref [] and values = ref [] and wants_tokens = ref false in
  let add list x = list := x :: !list and is_flag = String.starts_with ~prefix:"--" in
  let rec next into = function
    | [] -> ()
    | "--" :: rest ->
        let is_token () = !wants_tokens && List.compare_length_with !files 2 = 0 in
        List.iter (fun x -> add (if is_token () then tokens else files) x) rest
    | "--tokens" :: rest -> wants_tokens := true; next tokens rest
    | ("--expect" | "--target" | "--start" | "--upto" | "--set" as flag) :: rest -> (
        let repeated = flag <> "--set" && List.mem_assoc flag !values in
        match rest with
        | x :: rest when not (is_flag x || repeated) -> add values (flag, x); next files rest
        | _ -> usage (flag ^ " needs one value"))
    | flag :: _ when is_flag flag -> usage ("unknown or misplaced flag " ^ cite flag)
    | x :: rest -> add into x; next into rest
  in
  next files arguments;
  if !wants_tokens && !tokens = [] then usage "--tokens needs a NAME";
  { files = List.rev !files; tokens = List.rev !tokens; values = !values }

(* The `c` lines that come first, whatever the verdict is. *)
let preface = Buffer.create 80
let warn message = Buffer.add_string preface (comment ("warning: " ^ message))

let has_native_name path =
  let starts prefix = String.starts_with ~prefix path in
  path = "grundy" || starts "octal:" || starts "subtraction:"

let warn_of_name path =
  if has_native_name path && Sys.file_exists path then
    warn ("the file " ^ cite path ^ " hides a native name: it is read in place of the checker's own game")

let read_game ?(has_rule_flags = false) role path =
  let by_rules sort =
    Buffer.add_string preface (comment ("the " ^ role ^ " is " ^ sort));
    raise (Undecided (path ^ ": there is no verified check for a game given by rules"))
  in
  if has_native_name path && not (Sys.file_exists path) then by_rules "a native game";
  let text = of_path path in
  if Filename.check_suffix path ".rules" || Files.has_rules_header text then by_rules "a rule file";
  if has_rule_flags then raise (Malformed "--set, --start and --upto are not for a game file");
  let game = Files.read_game text in
  List.iter warn (warnings text);
  (text, game)

let explain : V.condition -> string * string = function
  | Fails_expect -> ("expect", "the certificate is of another kind")
  | Fails_target -> ("target", "--target is only for a map")
  | Fails_rows -> ("rows", "the rows must name the game's positions, in the order of its lines")
  | Fails_tokens -> ("tokens", "a name is not a position, or this kind does not settle the sum")
  | Fails_K -> ("K", "the set is not that of the finite values of its options")
  | Fails_A -> ("A", "the value is not the mex of its options")
  | Fails_B -> ("B", "a greater option has no option of this value with a smaller counter")
  | Fails_C -> ("C", "no infinite option lacks an option whose value is the mex")
  | Fails_terminal -> ("terminal", "it must have the outcome that the play gives it, and remoteness 0")
  | Fails_P -> ("P", "it has an option that is not N")
  | Fails_N -> ("N", "it has no option that is P")
  | Fails_D -> ("D", "it has an option that is P, or none that is D")
  | Fails_remoteness -> ("remoteness", "its options give another remoteness")

let meaning : V.claim -> string = function
  | Gamma _ -> "the gamma values in normal play, each set K included"
  | Outcomes (play, _) ->
      "the outcomes and the exact remoteness in "
      ^ (match play with Normal -> "normal" | Misere -> "misere" | Mixed -> "mixed") ^ " play"

let not_covered : V.claim -> string = function
  | Gamma _ -> "misere and mixed play"
  | Outcomes _ -> "the values, and any other play"

let hash_of text = comment ("SHA-256 " ^ sha256 text ^ "  " ^ text.file)

let state tokens (answer : V.answer) =
  let value = function
    | V.Total_number n -> string_of_int (Files.of_binary n)
    | Total_inf set ->
        let set = List.sort compare (List.map Files.of_binary set) in
        "inf(" ^ String.concat "," (List.map string_of_int set) ^ ")"
  and outcome = function V.Is_P -> "outcome P" | Is_N -> "outcome N" | Is_D -> "outcome D" in
  let sum words =
    comment ("the tokens are on " ^ String.concat ", " (List.map cite tokens))
    ^ comment ("the sum of the tokens has " ^ words)
  in
  match answer with
  | No_tokens -> ""
  | Token o -> sum (outcome o)
  | Tokens (x, o) -> sum ("value " ^ value x ^ " and " ^ outcome o)

let run { files; tokens; values } =
  let game_path, path =
    match files with [ a; b ] -> (a, b) | _ -> usage "expected two files, GAME and CERT"
  in
  let value flag = List.assoc_opt flag values in
  let target = value "--target" in
  if List.length (List.filter (( = ) "-") (Option.to_list target @ files)) > 1 then
    raise (Malformed "only one file may be standard input");
  let has_rule_flags = List.exists (fun flag -> value flag <> None) [ "--set"; "--start"; "--upto" ] in
  List.iter warn_of_name (game_path :: Option.to_list target);
  let game_text, game = read_game ~has_rule_flags "game" game_path in
  Option.iter (fun path -> ignore (read_game "target" path)) target;
  let text = of_path path in
  let { Files.certificate; kind; place_of } = Files.read_certificate text game in
  let demands = { V.expect = Option.map Files.kind_named (value "--expect"); target = target <> None;
                  tokens = List.map (fun s -> Uint63.of_int (game.position_of s)) tokens } in
  match V.check game.graph certificate demands with
  | Verified answer ->
      if game.has_marks && kind <> "outcome-mixed" then
        warn "the game's marks are ignored: this verdict is not about mixed play";
      ( comment (Printf.sprintf "game %s: positions %d" game_text.file game.size)
        ^ comment "the verdict rests on an explicit graph, whose moves are taken as given"
        ^ comment (kind ^ " gives " ^ meaning certificate.claimed)
        ^ comment "checked by code extracted from Coq; see the theorem check_sound"
        ^ comment "the game is a graph file, and every position of it is covered"
        ^ comment ("not covered: " ^ not_covered certificate.claimed)
        ^ hash_of game_text ^ hash_of text
        ^ state tokens answer ^ "s VERIFIED " ^ kind ^ "\n",
        0 )
  | Rejected (condition, position) ->
      let name, detail = explain condition and u = Option.map Files.index position in
      let at = match u with Some u -> " at position " ^ cite (game.name_of u) | None -> "" in
      (comment (place_of u ^ "condition " ^ name ^ " fails" ^ at ^ ": " ^ detail) ^ "s REJECTED\n", 1)

external guard_the_verdict : unit -> unit = "nimcert_guard_the_verdict"
external finish : string * int -> 'a = "nimcert_finish"

let () =
  guard_the_verdict ();
  let undecided cause = (comment cause ^ "s UNDECIDED\n", 3) in
  let report, status =
    match List.tl (Array.to_list Sys.argv) with
    | [ ("--help" | "-h") ] -> (help, 0)
    | [ "--version" ] -> ("nimcert-check-verified " ^ Version.text ^ "\n", 0)
    | _ when Sys.int_size <> 63 -> undecided "this program needs a 64-bit OCaml"
    | arguments -> (
        try run (parse arguments) with
        | Malformed cause -> (comment cause ^ "s MALFORMED\n", 2)
        | Undecided cause -> undecided cause
        | Out_of_memory | Stack_overflow ->
            undecided "out of memory; free some memory, raise the ulimit, or give nimcert verify a greater --memory"
        | other -> undecided ("internal error: " ^ Printexc.to_string other))
  in
  finish (Buffer.contents preface ^ report, status)
