(* Not verified. What every certificate has: "The certificate" in certs/SPECIFICATION.md. Nothing is
   allocated on the word of COUNT. *)

open Text
module V = Verified

exception Rejected of string

type table = Gamma | Outcomes of V.play | Quotient | Monoid
type kind = Table of table | Partial of table | Map | Sequence | Period | Search

let plays = [ ("normal", V.Normal); ("misere", V.Misere); ("mixed", V.Mixed) ]

let kinds =
  let labels = ("gamma", Gamma) :: List.map (fun (name, play) -> ("outcome-" ^ name, Outcomes play)) plays in
  List.concat_map (fun (name, table) -> [ (name, Table table); ("partial-" ^ name, Partial table) ]) labels
  @ [ ("quotient", Table Quotient); ("monoid", Table Monoid); ("map", Map); ("sequence", Sequence);
      ("period", Period); ("search", Search) ]

type t = {
  text : Text.t;
  header : int;  (* its line *)
  version_2 : bool;
  kind : kind;
  count : int;
  row_lines : Numbers.t;
  (* The first thing that Certificates.v cannot express. It is raised only once the whole file is read,
     since a malformed line after it outranks it. *)
  mutable defect : (unit -> exn) option;
}

let read_header t ~newest =
  if not (next_line t) then fail t "the certificate is empty";
  let header = t.line in
  if word t "\"nimcert\"" <> "nimcert" then fail t "expected \"nimcert VERSION KIND COUNT\"";
  let version = number t "a version" in
  if version = 0 then fail t "the version must be at least 1";
  let is_known = version = 1 || version = newest in
  (* The kind `search` has version 2 whatever the game, so its name is read before that is judged. *)
  let name = if is_known || (version = 2 && next_is t 's') then word t "a kind" else "" in
  if not (is_known || name = "search") then
    give_up t ("the file is of a newer version than " ^ string_of_int newest);
  if name = "search" && version <> 2 then fail t "the kind \"search\" needs version 2";
  let count = number t "the number of rows" in
  if count = 0 && name <> "search" then fail t "the number of rows must be at least 1";
  end_line t;
  match List.assoc_opt name kinds with
  | None -> raise (Undecided (place t.file header ^ "unknown kind " ^ cite name))
  | Some kind ->
      { text = t; header; version_2 = version = 2; kind; count; row_lines = Numbers.create (); defect = None }

let rejection frame ?(line = frame.header) ?position condition detail =
  let at = match position with Some name -> " at position " ^ cite name | None -> "" in
  Rejected (place frame.text.file line ^ "condition " ^ condition ^ " fails" ^ at ^ ": " ^ detail)

let is_faultless frame = match frame.defect with None -> true | Some _ -> false
let defer frame defect = if is_faultless frame then frame.defect <- Some defect

let note_defect frame ?(line = frame.text.line) condition detail =
  defer frame (fun () -> rejection frame ~line condition detail)

let too_few t = fail t "fewer rows than the header says"

(* For a row whose name has turned out to be "end". *)
let refuse_end frame = if at_line_end frame.text then too_few frame.text

(* Calls [read_row] with the number of each row, at the start of its line. *)
let read_rows frame read_row =
  let t = frame.text in
  while frame.row_lines.length <> frame.count do
    if not (next_line t) then too_few t;
    Numbers.push frame.row_lines t.line;
    read_row (frame.row_lines.length - 1);
    end_line t
  done

(* [read_witness] is given the first word of each line, and says whether it has read that line. *)
let rec read_end frame read_witness =
  let t = frame.text and too_many = "expected \"end\"; are there more rows than the header says?" in
  if not (next_line t) then fail t "the line \"end\" is missing";
  if is t '"' then fail t too_many;
  let keyword = word t "\"end\"" in
  if read_witness keyword then (end_line t; read_end frame read_witness)
  else if keyword <> "end" then fail t too_many
  else if next_line t then fail t "data after \"end\""

let no_witness (_ : string) = false
