(* Not verified. The section "Text" of certs/SPECIFICATION.md: lines, words, names and numbers. *)

exception Malformed of string
exception Undecided of string

type t = {
  file : string;
  channel : in_channel;
  block : bytes;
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
  while (not t.exhausted) && t.stop < Bytes.length t.block do
    match input t.channel t.block t.stop (Bytes.length t.block - t.stop) with
    | 0 -> t.exhausted <- true
    | got ->
        Sha256.update_string t.hash (Bytes.sub_string t.block t.stop got);
        t.stop <- t.stop + got
    | exception Sys_error cause -> fail t ("cannot read the file: " ^ cause)
  done

let end_of_file = -1

(* The byte i places ahead, for i < 4. *)
let[@inline] ahead t i =
  if t.at + i >= t.stop && not t.exhausted then refill t;
  if t.at + i < t.stop then Bytes.get_uint8 t.block (t.at + i) else end_of_file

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
  let t = { file; channel; block = Bytes.create 32768; at = 0; stop = 0; exhausted = false;
            line = 1; held = Buffer.create 64; hash = Sha256.init (); first_glued = ""; glued = 0 } in
  if peek t = 0xEF && ahead t 1 = 0xBB && ahead t 2 = 0xBF then skip t 3;
  t

(* Once the whole file is read. *)
let sha256 t = Sha256.to_hex (Sha256.finalize (Sha256.copy t.hash))

let warnings t =
  let in_all = if t.glued = 1 then "" else Printf.sprintf " (%d such lines)" t.glued in
  if t.glued = 0 then [] else [ t.first_glued ^ in_all ^ "; quote the name, or put a space before the #" ]

(* Runs [read] on the block that is already in memory, and takes nothing. *)
let foresee t read = try read { t with exhausted = true } with Malformed _ | Undecided _ -> false

let character t =
  if peek t = 0 then fail t "a NUL byte";
  match character_size (ahead t) with 0 -> fail t "invalid UTF-8" | size -> size

let hold t bytes =
  Buffer.add_subbytes t.held t.block t.at bytes;
  skip t bytes

let skip_space t = while is t ' ' || is t '\t' do skip t 1 done
let next_is t c = skip_space t; is t c

let line_stops t =
  if is t '\r' && ahead t 1 <> Char.code '\n' then fail t "a CR without an LF after it";
  is t '\n' || is t '\r' || peek t = end_of_file

let at_line_end t = next_is t '#' || line_stops t

let end_line t =
  if next_is t '#' then while not (line_stops t) do skip t (character t) done;
  if not (line_stops t) then fail t "expected the end of the line";
  ignore (take t '\r');
  if take t '\n' then t.line <- t.line + 1

(* Skips blank lines and comments; false at the end of the file. *)
let next_line t =
  while at_line_end t && peek t <> end_of_file do end_line t done;
  peek t <> end_of_file

(* This and [quoted] stop once they hold more than the longest name. *)
let rec unquoted t =
  let c = peek t in
  if Buffer.length t.held <= longest_name && c <> end_of_file then
    match Char.chr c with
    | ':' | '#' | '=' | '"' | '\001' .. ' ' | '\127' -> ()
    | '!' .. '~' as c -> Buffer.add_char t.held c; skip t 1; unquoted t
    | _ ->
        let size = character t in
        if not (is_control (ahead t)) then (hold t size; unquoted t)

let quoted t =
  while Buffer.length t.held <= longest_name && not (take t '"') do
    if line_stops t then fail t "the closing quote is missing";
    if take t '\\' && not (is t '"' || is t '\\') then fail t "only \" or \\ may follow a backslash";
    hold t (character t)
  done;
  if Buffer.length t.held <= longest_name && peek t > 32 && not (is t ':' || is t '=' || is t '#')
  then fail t "no white space after a closing quote"

let word_characters t what =
  unquoted t;
  if Buffer.length t.held = 0 then fail t ("expected " ^ what);
  if is t '"' then fail t "no white space between a word and a quote"

let word t what =
  skip_space t;
  Buffer.clear t.held;
  word_characters t what;
  if Buffer.length t.held > longest_name then fail t ("expected " ^ what);
  Buffer.contents t.held

let name t =
  skip_space t;
  Buffer.clear t.held;
  if take t '"' then quoted t else word_characters t "a name";
  if Buffer.length t.held > longest_name then give_up t "a name passes the limit of 65535 bytes";
  let name = Buffer.contents t.held in
  if is t '#' then (
    if t.glued = 0 then
      t.first_glued <- place t.file t.line ^ "the # glued to " ^ cite name ^ " starts a comment";
    t.glued <- t.glued + 1);
  name

(* A number inside a word. OCaml's int has 63 bits, and here they are read without a sign: numbers
   from 2^62 on look negative. *)
let digits t what =
  let is_digit () = peek t >= Char.code '0' && peek t <= Char.code '9' in
  if not (is_digit ()) then fail t ("expected " ^ what);
  if take t '0' && is_digit () then fail t "a number has a leading zero";
  let number = ref 0 and tenth_of_greatest = 922337203685477580 in
  while is_digit () do
    let digit = peek t - Char.code '0' in
    if !number < 0 || !number > tenth_of_greatest || (!number = tenth_of_greatest && digit > 7) then
      fail t "a number is greater than 2^63 - 1";
    number := (!number * 10) + digit;
    skip t 1
  done;
  !number

let number t what =
  skip_space t;
  let number = digits t what in
  if not (is t ' ' || is t '\t' || at_line_end t) then fail t "expected white space after a number";
  number
