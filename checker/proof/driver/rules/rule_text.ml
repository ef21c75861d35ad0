(* Not verified. The lines of a rule file, or the one line of a flag, and places in them. *)

type t = { name : string; lines : string array; is_flag : bool }

(* The line and the column are counted from 1. *)
type place = { source : t; line : int; column : int }

let most_bytes = 1 lsl 20

(* Takes all of a text. The lines keep their comments, and lose their line ends. *)
let of_file (text : Text.t) =
  let bytes = ref text.at (* those of a byte order mark *) and lines = ref [] in
  let count size =
    bytes := !bytes + size;
    if !bytes > most_bytes then Text.give_up text "the file passes the limit on bytes"
  in
  let line = Buffer.create 128 in
  let take_character () =
    let size = Text.character text in
    count size;
    for i = 0 to size - 1 do Buffer.add_uint8 line (Text.ahead text i) done;
    Text.skip text size
  in
  while Text.peek text <> Text.end_of_file do
    Buffer.clear line;
    while not (Text.line_stops text) do take_character () done;
    lines := Buffer.contents line :: !lines;
    count (if Text.is text '\r' then 2 else if Text.is text '\n' then 1 else 0);
    Text.end_line text
  done;
  { name = text.file; lines = Array.of_list (List.rev !lines); is_flag = false }

let of_flag label text = { name = label; lines = [| text |]; is_flag = true }

let message { source; line; column } cause =
  if source.is_flag then source.name ^ ": " ^ cause
  else Printf.sprintf "%s:%d:%d: %s" source.name line column cause

let fail place cause = raise (Text.Malformed (message place cause))
let give_up place cause = raise (Text.Undecided (message place cause))

let limit place count ~most what =
  if count > most then give_up place (Printf.sprintf "%s pass the limit of %d" what most)

let warning file line cause = "warning: " ^ Text.place file line ^ cause

(* An evaluation has gone wrong, in something like "the parameter S". *)
let mishap_in what : Verified.mishap -> string = function
  | Overflow -> "overflow in " ^ what
  | Fault -> "a fault in " ^ what
  | Limit -> "a limit is passed in " ^ what

let goes_wrong place what mishap =
  (if mishap = Verified.Limit then give_up else fail) place (mishap_in what mishap)
