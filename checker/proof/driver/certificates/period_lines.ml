(* Not verified. The kind `period` for a rule file: "The certificate" in certs/PERIODS.md. What breaks the
   order of its lines fails the condition `heaps`. *)

open Text
module V = Verified

(* The heap is counted from 0 here. *)
let read_heap (frame : Frame.t) (rules : Rule_file.t) =
  keyword frame.text "heap";
  let heap = number frame.text "the number of a coordinate" in
  if not (Position_words.all_numbers rules) then
    Frame.note_defect frame "heaps" "the game has a coordinate that is no number";
  if heap < 1 || heap > List.length rules.sorts then
    Frame.note_defect frame "heaps" "the game has no such coordinate; the first is 1";
  end_line frame.text;
  if Frame.is_faultless frame then heap - 1 else 0

let with_heap heap n tuple = List.mapi (fun i x -> if i = heap then Convert.num n else x) tuple

(* A line is its origin, and the number of its first row. *)
let read_rows (frame : Frame.t) rules heap values gaps =
  let t = frame.text and words = Position_words.create frame rules in
  let lines = ref [] and seen = Hashtbl.create 16 in
  let follow i word tuple =
    match !lines with
    | (origin, first) :: _ when tuple = with_heap heap (i - first) origin -> ()
    | _ when List.nth tuple heap <> Convert.num 0 ->
        Frame.note_defect frame "heaps" ("the row " ^ cite word ^ " is out of order")
    | _ when Hashtbl.mem seen word ->
        Frame.note_defect frame "heaps" ("the line of " ^ cite word ^ " comes twice")
    | _ -> Hashtbl.add seen word (); lines := (tuple, i) :: !lines
  in
  Frame.read_rows frame (fun i ->
      let word = Position_words.read_row_word frame in
      let tuple = Position_words.position words "heaps" word and is_gap = next_is t '-' in
      if is_gap then keyword t "-";
      Numbers.push values (if is_gap then 0 else number t "a value or \"-\"");
      Numbers.push gaps (Bool.to_int is_gap);
      if Frame.is_faultless frame then follow i word tuple);
  Array.of_list (List.rev !lines)

let read (frame : Frame.t) rules =
  let heap = read_heap frame rules and values = Numbers.create () and gaps = Numbers.create () in
  let starts = read_rows frame rules heap values gaps and lines = Growing.create () in
  let add_line preperiod offset =
    let origin, first = starts.(lines.length) in
    let is_last = lines.length + 1 = Array.length starts in
    let next = if is_last then frame.count else snd starts.(lines.length + 1) in
    if preperiod < 0 || preperiod >= next - first then
      Frame.note_defect frame "heaps" "the preperiod is not less than the number of rows of its line";
    Growing.push lines
      { V.origin; entries = Convert.uint (next - first); preperiod = Convert.uint preperiod;
        offset = Convert.uint offset;
        entry = (fun n -> Convert.uint (Numbers.get values (first + Convert.int n)));
        absent = (fun n -> Numbers.get gaps (first + Convert.int n) = 1) }
  in
  Frame.read_end frame (function
    | "preperiod" ->
        let preperiod = number frame.text "a preperiod" in
        let offset = number frame.text "an offset" in
        if lines.length < Array.length starts then add_line preperiod offset
        else Frame.note_defect frame "heaps" "there are more preperiods than lines";
        true
    | _ -> false);
  if lines.length < Array.length starts then
    Frame.note_defect frame ~line:frame.header "heaps" "a line has no preperiod";
  V.Period (Convert.nat heap, List.init lines.length (Array.get lines.items), Convert.uint 0)
