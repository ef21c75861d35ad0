type vocabulary = unit
type t = {
  file : Verified.rule_file;
  engine : Verified.engine;
  vocabulary : vocabulary;
  parameters : (string * int * Verified.datum) list;
  sorts : Verified.sort list;
  is_native : bool;
  has_board : bool;
  has_sums : bool;
  has_marks : bool;
  warnings : string list;
  unchecked : string list;
  settings : string list;
  hashes : string list;
}
type start = No_start | Start of Verified.tuple | Bad_start of string
type flag = { label : string; text : string }
let later () = raise (Text.Undecided "rule files are not read yet")
let read _ _ = later ()
let is_native_name name = name = "grundy" || List.exists (fun prefix -> String.starts_with ~prefix name) [ "octal:"; "subtraction:" ]
let native _ _ = later ()
let own_start _ = No_start
let position _ _ = later ()
let family _ ~open_end:_ _ _ = later ()
