(* Not verified. The kind `sequence`, and `period` in the layout of certs/RULES.md. *)

open Text
module V = Verified

let or_refuse position = function V.Ok x -> x | V.Wrong mishap -> raise (Refusals.of_mishap mishap position)

(* Certificates.v has no place for heaps out of order, nor for such a `period` with a rule file. Both are
   rejected, unless the rules go wrong at something that the order of the conditions puts first. *)
let test_heaps (frame : Frame.t) (rules : Rule_file.t) count =
  for n = 0 to count - 1 do
    let heap = [ Convert.num n ] and line = Numbers.get frame.row_lines n in
    if not (or_refuse (Some heap) (rules.engine.engine_test heap)) then
      raise (Frame.rejection frame ~line ~position:(string_of_int n) "heaps" "\"where\" does not hold")
  done

let survey (engine : V.engine) = function
  | V.From _ | V.Upto _ -> ()
  | V.Family family ->
      if List.for_all Option.is_none (or_refuse None (engine.engine_members family)) then
        raise (Malformed "--for: the family has no positions")
  | V.Onwards (first, items) -> (
      match or_refuse None (engine.engine_value [] first) with
      | V.Num _ as n -> ignore (or_refuse None (engine.engine_member items [ n ]))
      | _ -> raise (Refusals.of_mishap V.Fault None))

let refuse_period_of_version_1 (frame : Frame.t) (rules : Rule_file.t) (demands : V.demands) =
  test_heaps frame rules frame.count;
  List.iter (survey rules.engine) demands.regions;
  for n = 0 to frame.count - 1 do
    let heap = [ Convert.num n ] in
    ignore (or_refuse (Some heap) (rules.engine.engine_moves heap))
  done;
  Frame.rejection frame "heaps" "the period of a rule file needs version 2"

let read_heap (frame : Frame.t) n =
  let word = Position_words.read_row_word frame in
  match if String.for_all Convert.is_digit word then Spelling.to_values word else None with
  | Some [ V.Num heap ] -> (match Convert.int_of_z heap with Some heap -> heap = n | None -> false)
  | _ -> fail frame.text ("expected a heap, found " ^ cite word)

let read_values (frame : Frame.t) (rules : Rule_file.t) =
  let values = Numbers.create () in
  if rules.sorts <> [ V.A_number ] then
    Frame.note_defect frame ~line:frame.header "heaps" "the game is not one of a single heap";
  Frame.read_rows frame (fun n ->
      if not (read_heap frame n) then
        Frame.defer frame (fun () ->
            test_heaps frame rules n;
            Frame.rejection frame ~line:(Numbers.get frame.row_lines n) "heaps" "its row is out of order");
      Numbers.push values (number frame.text "a value"));
  Numbers.table values

(* Up to the end of the file. *)
let read_mask (frame : Frame.t) =
  let mask = ref None in
  Frame.read_end frame (function
    | "mask" when !mask = None -> mask := Some (number frame.text "a mask"); true
    | _ -> false);
  Convert.uint (Option.value !mask ~default:0)

let read_sequence (frame : Frame.t) rules =
  let values = read_values frame rules in
  V.Sequence (Convert.uint frame.count, values, read_mask frame)

let read_period (frame : Frame.t) (rules : Rule_file.t) demands =
  let t = frame.text and entry = read_values frame rules in
  if not (next_line t) then fail t "the line \"preperiod\" is missing";
  keyword t "preperiod";
  let preperiod = Convert.uint (number t "a preperiod") in
  end_line t;
  if not rules.is_native then Frame.defer frame (fun () -> refuse_period_of_version_1 frame rules demands);
  let line =
    { V.origin = [ Convert.num 0 ]; entries = Convert.uint frame.count; entry; absent = (fun _ -> false);
      preperiod; offset = Convert.uint 0 }
  in
  V.Period (V.O, [ line ], read_mask frame)
