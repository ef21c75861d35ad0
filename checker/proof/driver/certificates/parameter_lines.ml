(* Not verified. The `param` lines of a certificate: "Certificates for rule games" in certs/RULES.md. *)

open Text
module V = Verified

type line = { name : string; spelled : string; value : V.datum; at : int }

let values_of t word = try Spelling.to_values word with Spelling.Past_limit limit -> give_up t limit

(* A set has no braces here, so the game's own parameter tells whether 3 is {3}. *)
let read_version_1 t ~is_set =
  let spelled = long_word t "its numbers" (1 lsl 25) in
  let is_of_numbers = String.for_all (fun c -> Convert.is_digit c || c = ',' || c = '-') spelled in
  match if is_of_numbers then values_of t spelled else None with
  | Some [ number ] when not is_set -> (spelled, number)
  | Some members -> (spelled, V.Members members)
  | None -> fail t "expected numbers with commas between; any other value needs version 2"

(* It may be cut into several words. *)
let read_version_2 t =
  let joined = Buffer.create 16 and longest = 1 lsl 28 in
  while Buffer.length joined = 0 || not (at_line_end t) do
    Buffer.add_string joined (long_word t "its value" longest);
    if Buffer.length joined > longest then give_up t "the value passes the limit of 2^28 bytes"
  done;
  let spelled = Buffer.contents joined in
  match values_of t spelled with
  | Some [ value ] -> (spelled, value)
  | _ -> fail t ("expected the spelling of one value, such as {1,3,4}, found " ^ cite spelled)

let own (rules : Rule_file.t) name = List.find_opt (fun (own, _, _) -> own = name) rules.parameters

let read (frame : Frame.t) rules =
  let t = frame.text and lines = ref [] in
  while next_line t && is t 'p' do
    keyword t "param";
    let name = word t "the name of a parameter" in
    let is_set = match own rules name with Some (_, _, V.Members _) -> true | _ -> false in
    let spelled, value = if frame.version_2 then read_version_2 t else read_version_1 t ~is_set in
    if own rules name = None then
      Frame.note_defect frame "parameters" ("the game has no parameter " ^ cite name);
    lines := { name; spelled; value; at = t.line } :: !lines;
    end_line t
  done;
  List.rev !lines

let stated rules lines =
  let numbered line =
    Option.map (fun (_, i, _) -> (Convert.nat i, line.value)) (own rules line.name)
  in
  List.filter_map numbered lines

(* The rejection, if the lines are not the game's own parameters. *)
let difference frame (rules : Rule_file.t) lines =
  let fails ?line detail = Some (Frame.rejection frame ?line "parameters" detail) in
  let game_has (name, _, value) = "the game has " ^ cite (name ^ "=" ^ Spelling.shown [ value ]) in
  let rec compare own lines =
    match (own, lines) with
    | [], [] -> None
    | [], line :: _ -> fails ~line:line.at "the game has no further parameter"
    | parameter :: _, [] -> fails (game_has parameter)
    | (name, _, value) :: own, line :: lines when name = line.name && value = line.value -> compare own lines
    | parameter :: _, line :: _ -> fails ~line:line.at (game_has parameter ^ "; --set gives it another value")
  in
  compare rules.parameters lines

let in_words (frame : Frame.t) lines =
  let shown line =
    if (not frame.version_2) || String.length line.spelled <= 1000 then line.spelled
    else String.sub line.spelled 0 1000 ^ Printf.sprintf "... (in full in line %d of the certificate)" line.at
  in
  if lines = [] then "no parameters" else String.concat " " (List.map (fun l -> l.name ^ "=" ^ shown l) lines)
