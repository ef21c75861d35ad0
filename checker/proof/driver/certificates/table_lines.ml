(* Not verified. The rows and the last lines of the kinds that are for both sorts of game. *)

module V = Verified

let read_splits (frame : Frame.t) =
  let splits = ref [] and number what = Convert.uint (Text.number frame.text what) in
  Frame.read_end frame (function
    | "split" ->
        let boundary = number "a boundary" in
        splits := (boundary, number "a reason") :: !splits;
        true
    | _ -> false);
  List.rev !splits

(* Up to the end of the file. [read_name] is given the number of each row, and reads its first word. *)
let read (frame : Frame.t) (kind : Frame.table) ~by_rules read_name =
  let labels read_row =
    let rows = Label_rows.create () in
    Frame.read_rows frame (fun i -> read_name i; Label_rows.add rows (read_row frame.text ~by_rules));
    Frame.read_end frame Frame.no_witness;
    Label_rows.table rows
  and numbers what =
    let rows = Numbers.create () in
    Frame.read_rows frame (fun i -> read_name i; Numbers.push rows (Text.number frame.text what));
    rows
  in
  match kind with
  | Gamma -> V.Gamma (labels Label_rows.read_gamma)
  | Outcomes play -> V.Outcomes (play, labels Label_rows.read_outcome)
  | Quotient ->
      let classes = numbers "a class" in
      V.Quotient (Numbers.table classes, read_splits frame)
  | Monoid -> V.Monoid (Monoid_lines.read frame (numbers "an element"))
