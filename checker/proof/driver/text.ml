(* Not verified. The section "Text" of certs/SPECIFICATION.md: lines, words, names and numbers. *)

exception Malformed of string
exception Undecided of string

type t = {
  file : string;
  channel : in_channel;
  block : bytes;  (* a NUL follows the bytes from [at] up to [stop], and ends every loop over them *)
  mutable at : int;
  mutable stop : int;
  mutable exhausted : bool;
  mutable line : int;
  held : Buffer.t;
  hash : Sha256.ctx;  (* of all the bytes that have entered the block *)
  mutable first_glued : string;  (* the warning about the first `#` that touches a name *)
  mutable glued : int;
}

let longest_name = 65535
let block_size = 32768
let place file line = Printf.sprintf "%s:%d: " file line
let fail t cause = raise (Malformed (place t.file t.line ^ cause))
let give_up t cause = raise (Undecided (place t.file t.line ^ cause))

let cite name =
  let text = Buffer.create 16 and shown = min 200 (String.length name) in
  String.sub name 0 shown
  |> String.iter (fun c ->
         if c = '"' || c = '\\' then Buffer.add_char text '\\';
         Buffer.add_char text c);
  "\"" ^ Buffer.contents text ^ if shown < String.length name then "\"..." else "\""

(* The size of the UTF-8 character whose bytes are [byte 0], [byte 1], ...; 0 if there is none. *)
let character_size byte =
  let within i low high = byte i >= low && byte i <= high in
  let tail i = within i 0x80 0xBF and lead = byte 0 in
  if lead < 0x80 then 1
  else if within 0 0xC2 0xDF && tail 1 then 2
  else if within 0 0xE0 0xEF && tail 2
          && within 1 (if lead = 0xE0 then 0xA0 else 0x80) (if lead = 0xED then 0x9F else 0xBF)
  then 3
  else if within 0 0xF0 0xF4 && tail 2 && tail 3
          && within 1 (if lead = 0xF0 then 0x90 else 0x80) (if lead = 0xF4 then 0x8F else 0xBF)
  then 4
  else 0

let is_control byte = byte 0 < 0x20 || byte 0 = 0x7F || (byte 0 = 0xC2 && byte 1 < 0xA0)

let refill t =
  Bytes.blit t.block t.at t.block 0 (t.stop - t.at);
  t.stop <- t.stop - t.at;
  t.at <- 0;
  while (not t.exhausted) && t.stop < block_size do
    match input t.channel t.block t.stop (block_size - t.stop) with
    | 0 -> t.exhausted <- true
    | got ->
        Sha256.update_substring t.hash (Bytes.unsafe_to_string t.block) t.stop got;
        t.stop <- t.stop + got
    | exception Sys_error cause -> fail t ("cannot read the file: " ^ cause)
  done;
  Bytes.set t.block t.stop '\000'

let end_of_file = -1

let[@inline never] past_the_block t i =
  if not t.exhausted then refill t;
  if t.at + i < t.stop then Bytes.get_uint8 t.block (t.at + i) else end_of_file

(* The byte i places ahead, for i < 4. *)
let[@inline] ahead t i = if t.at + i < t.stop then Bytes.get_uint8 t.block (t.at + i) else past_the_block t i

let[@inline] peek t = ahead t 0
let[@inline] is t c = peek t = Char.code c
let[@inline] skip t bytes = t.at <- t.at + bytes
let[@inline] take t c = is t c && (skip t 1; true)

let of_path path =
  let file = if path = "-" then "<stdin>" else path in
  let channel =
    try if path = "-" then stdin else open_in_bin path
    with Sys_error cause -> raise (Malformed (place file 1 ^ "cannot read the file: " ^ cause))
  in
  let t = { file; channel; block = Bytes.create (block_size + 1); at = 0; stop = 0; exhausted = false;
            line = 1; held = Buffer.create 64; hash = Sha256.init (); first_glued = ""; glued = 0 } in
  if peek t >= 0xFE && peek t + ahead t 1 = 0xFE + 0xFF then
    fail t "the file seems to be UTF-16; save it as UTF-8";
  if peek t = 0xEF && ahead t 1 = 0xBB && ahead t 2 = 0xBF then skip t 3;
  t

(* Once the whole file is read. *)
let sha256 t = Sha256.to_hex (Sha256.finalize (Sha256.copy t.hash))

let warnings t =
  let in_all = if t.glued = 1 then "" else Printf.sprintf " (%d such lines)" t.glued in
  if t.glued = 0 then [] else [ t.first_glued ^ in_all ^ "; quote the name, or put a space before the #" ]

(* What is left of the block that is in memory. *)
let preview t = Bytes.sub_string t.block t.at (t.stop - t.at)

let character t =
  if peek t = 0 then fail t "a NUL byte";
  match character_size (ahead t) with 0 -> fail t "invalid UTF-8" | size -> size

let hold t bytes =
  Buffer.add_subbytes t.held t.block t.at bytes;
  skip t bytes

(* Skips white space, and gives the byte after it. *)
let rec after_space t =
  let c = peek t in
  if c = Char.code ' ' || c = Char.code '\t' then (skip t 1; after_space t) else c

let skip_space t = ignore (after_space t)
let[@inline] next_is t c = after_space t = Char.code c

let[@inline] stops_line t c =
  if c = Char.code '\r' then ahead t 1 = Char.code '\n' || fail t "a CR without an LF after it"
  else c = Char.code '\n' || c = end_of_file

let line_stops t = stops_line t (peek t)

let at_line_end t =
  let c = after_space t in
  c = Char.code '#' || stops_line t c

let end_line t =
  if not (is t '\n') then (
    if next_is t '#' then while not (line_stops t) do skip t (character t) done;
    if not (line_stops t) then fail t "expected the end of the line";
    ignore (take t '\r'));
  if take t '\n' then t.line <- t.line + 1

(* Skips blank lines and comments; false at the end of the file. *)
let next_line t =
  while at_line_end t && peek t <> end_of_file do end_line t done;
  peek t <> end_of_file

let[@inline] is_plain c = c > ' ' && c < '\127' && c <> ':' && c <> '#' && c <> '=' && c <> '"'
let[@inline] is_separator c = c = ' ' || c = '\n' || c = ':'

(* A short cut. Most words are ASCII and end inside the block; this takes such a one, or gives "". *)
let plain_word t =
  let last = ref t.at in
  while is_plain (Bytes.get t.block !last) do incr last done;
  let size = if is_separator (Bytes.get t.block !last) then !last - t.at else 0 in
  skip t size;
  Bytes.sub_string t.block (t.at - size) size

(* This and [quoted] stop once they hold more than the longest size. *)
let rec unquoted t longest =
  let c = peek t in
  if Buffer.length t.held <= longest && c <> end_of_file then
    match Char.chr c with
    | ':' | '#' | '=' | '"' | '\001' .. ' ' | '\127' -> ()
    | '!' .. '~' as c -> Buffer.add_char t.held c; skip t 1; unquoted t longest
    | _ ->
        let size = character t in
        if not (is_control (ahead t)) then (hold t size; unquoted t longest)

let quoted t =
  while Buffer.length t.held <= longest_name && not (take t '"') do
    if line_stops t then fail t "the closing quote is missing";
    if take t '\\' && not (is t '"' || is t '\\') then fail t "only \" or \\ may follow a backslash";
    hold t (character t)
  done;
  if Buffer.length t.held <= longest_name && peek t > 32 && not (is t ':' || is t '=' || is t '#')
  then fail t "no white space after a closing quote"

let word_characters t what longest =
  unquoted t longest;
  if Buffer.length t.held = 0 then fail t ("expected " ^ what);
  if is t '"' then fail t "no white space between a word and a quote"

(* The longest size is no less than that of a block. *)
let long_word t what longest =
  skip_space t;
  let word = plain_word t in
  if String.length word > 0 then word
  else (
    Buffer.clear t.held;
    word_characters t what longest;
    if Buffer.length t.held > longest then fail t ("expected " ^ what);
    Buffer.contents t.held)

let word t what = long_word t what longest_name

let any_name t =
  Buffer.clear t.held;
  if take t '"' then quoted t else word_characters t "a name" longest_name;
  if Buffer.length t.held > longest_name then give_up t "a name passes the limit of 65535 bytes";
  let name = Buffer.contents t.held in
  if is t '#' then (
    if t.glued = 0 then
      t.first_glued <- place t.file t.line ^ "the # glued to " ^ cite name ^ " starts a comment";
    t.glued <- t.glued + 1);
  name

let name t =
  skip_space t;
  let word = plain_word t in
  if String.length word > 0 then word else any_name t

(* Reads one of the words, and gives what goes with it. *)
let choice t words =
  let what = String.concat " or " (List.map (fun (word, _) -> cite word) words) in
  let found = word t what in
  match List.assoc_opt found words with
  | Some meaning -> meaning
  | None -> fail t ("expected " ^ what ^ ", found " ^ cite found)

let keyword t word = choice t [ (word, ()) ]
let[@inline] is_digit c = c >= Char.code '0' && c <= Char.code '9'

let rec further_digits t number =
  let c = peek t and tenth_of_greatest = 922337203685477580 in
  if not (is_digit c) then number
  else if number < 0 || number > tenth_of_greatest || (number = tenth_of_greatest && c > Char.code '7') then
    fail t "a number is greater than 2^63 - 1"
  else (skip t 1; further_digits t ((number * 10) + c - Char.code '0'))

(* A number inside a word. OCaml's int has 63 bits, and here they are read without a sign: numbers
   from 2^62 on look negative. *)
let digits t what =
  if not (is_digit (peek t)) then fail t ("expected " ^ what);
  if take t '0' && is_digit (peek t) then fail t "a number has a leading zero";
  further_digits t 0

let[@inline] end_word t =
  if not (is t ' ' || is t '\n' || is t '\t' || at_line_end t) then
    fail t "expected white space after a number"

let number t what =
  skip_space t;
  let number = digits t what in
  end_word t;
  number
