(* Not verified. A POSITION in a certificate for a game given by rules, and a sum that is written out. *)

open Text
module V = Verified

type t = { frame : Frame.t; rules : Rule_file.t; cells : (string * V.datum) array }

let create frame (rules : Rule_file.t) =
  let named cell = (Spelling.of_value cell, cell) in
  { frame; rules; cells = Array.of_list (List.map named rules.engine.engine_cells) }

let all_numbers (rules : Rule_file.t) = List.for_all (fun sort -> sort = V.A_number) rules.sorts

(* In version 2 it may be as long as a name, and past that it meets the same limit. *)
let read_word (frame : Frame.t) =
  if frame.version_2 && not (next_is frame.text '"') then name frame.text else word frame.text "a position"

(* The first word of a row. *)
let read_row_word frame =
  let word = read_word frame in
  if String.equal word "end" then Frame.refuse_end frame;
  word

let rec stands_at word at name i =
  i = String.length name || (word.[at + i] = name.[i] && stands_at word at name (i + 1))

(* A short cut that saves memory: a subset of the board is spelled as some of its cells, in order, and
   shares them. It gives [] for any other word. *)
let live_cells cells word =
  let last = String.length word - 1 in
  let rec from cell at live =
    if at > last then List.rev live
    else if cell = Array.length cells then []
    else
      let name, value = cells.(cell) in
      let after = at + String.length name in
      if after <= last && word.[after] = (if after = last then '}' else ',') && stands_at word at name 0
      then from (cell + 1) (after + 1) (value :: live)
      else from (cell + 1) at live
  in
  if last > 0 && word.[0] = '{' then from 0 1 [] else []

let is_negative = function V.Num (V.Zneg _) -> true | _ -> false
let is_number = function V.Num _ -> true | _ -> false

let spelled words word =
  match live_cells words.cells word with
  | _ :: _ as live -> Some [ V.Members live ]
  | [] -> (
      match Parameter_lines.values_of words.frame.text word with
      | Some tuple when not (List.exists is_negative tuple) -> Some tuple
      | _ -> None)

let misspelled words word =
  fail words.frame.text
    ("expected a position, found " ^ cite word
     ^ "; its spelling is like 3,5 or [2,1],{1,4}, where a set ascends")

(* It may have any sorts. *)
let tuple words word =
  match spelled words word with
  | None -> misspelled words word
  | Some tuple when words.frame.version_2 || List.for_all is_number tuple -> tuple
  | Some _ -> fail words.frame.text ("the position " ^ cite word ^ " needs version 2")

(* A tuple of the wrong sorts is no fault of the rules, so it must not reach the evaluator. *)
let need_sorts words condition word tuple =
  if not (V.of_sorts words.rules.sorts tuple) then
    Frame.note_defect words.frame condition (cite word ^ " has the wrong number or sorts of coordinates")

let position words condition word =
  let tuple = tuple words word in
  need_sorts words condition word tuple;
  tuple

let rec ascend = function u :: (v :: _ as rest) -> V.tuple_order u v <> V.Gt && ascend rest | _ -> true

let sum words word =
  let texts = if word = "()" then [] else String.split_on_char '+' word in
  let need = function Some part -> part | None -> misspelled words word in
  let parts = List.map need (List.map (spelled words) texts) in
  List.iter (need_sorts words "rows" word) parts;
  if not (ascend parts) then Frame.note_defect words.frame "rows" (cite word ^ " has its parts out of order");
  parts

(* The parts of the sum that a row is about. *)
let read_row words ~written_out =
  let word = read_row_word words.frame in
  if written_out then sum words word else [ position words "rows" word ]

let name = function
  | [] -> "()"
  | parts -> String.concat "+" (List.map (fun part -> Spelling.of_values ~longest:longest_name part) parts)
