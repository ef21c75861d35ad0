(* Not verified. The scope and the rows of `gamma`, `outcome-*`, `quotient` and `monoid` for a game given by
   rules. *)

open Text
module V = Verified

(* What follows a keyword, up to the end of its line. *)
let read_flag t keyword =
  let label = place t.file t.line ^ keyword in
  let text = name t in
  if not (at_line_end t) then fail t "expected the end of the line, or quotes round the whole text";
  end_line t;
  { Rule_file.label; text }

let read_family (frame : Frame.t) rules (kind : Frame.table) =
  let t = frame.text in
  if not frame.version_2 then fail t "the scope \"for\" needs version 2";
  if kind = Quotient || kind = Monoid then fail t "this kind cannot have the scope \"for\"";
  let clauses = read_flag t "for" in
  let at = if next_line t && is t 'a' then (keyword t "at"; Some (read_flag t "at")) else None in
  let quoted keyword (flag : Rule_file.flag) = keyword ^ " \"" ^ flag.text ^ "\"" in
  let texts = quoted "for" clauses ^ Option.fold at ~none:"" ~some:(quoted " at") in
  (Rule_file.family rules ~open_end:false clauses at, texts)

(* With the texts of a family, for the report. *)
let read_scope (words : Position_words.t) kind =
  let t = words.frame.text in
  let tuple () =
    let tuple = Position_words.tuple words (Position_words.read_word words.frame) in
    end_line t;
    tuple
  in
  match choice t [ ("start", `Start); ("upto", `Upto); ("for", `For) ] with
  | `Start -> (V.From (tuple ()), "")
  | `Upto when Position_words.all_numbers words.rules -> (V.Upto (tuple ()), "")
  | `Upto -> fail t "\"upto\" needs a game whose coordinates are all numbers"
  | `For -> read_family words.frame words.rules kind

let is_written_out (frame : Frame.t) (rules : Rule_file.t) (kind : Frame.table) =
  rules.has_sums && frame.version_2 && match kind with Outcomes _ | Quotient -> true | Gamma | Monoid -> false

let read (frame : Frame.t) rules kind ~partial =
  let words = Position_words.create frame rules and written_out = is_written_out frame rules kind in
  let scope, family = read_scope words kind and names = Growing.create () in
  let read_name _ = Growing.push names (Position_words.read_row words ~written_out) in
  let table_claimed = Table_lines.read frame kind ~by_rules:true read_name in
  ( { V.version_2 = frame.version_2; partial; scope; table_rows = Convert.uint names.length; table_claimed;
      table_row = (fun i -> Growing.get_or names (Convert.int i) ~outside:[]) },
    family )
