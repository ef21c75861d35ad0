(* Not verified. A game that is given by rules, and the flags that are read in its terms. Whatever
   cannot be read raises Text.Malformed or Text.Undecided. *)

(* The names that flags see. *)
type vocabulary

(* The last four are `c` lines without their "c ", and with nothing escaped. A warning starts with
   "warning: ". *)
type t = {
  file : Verified.rule_file;
  engine : Verified.engine;
  vocabulary : vocabulary;
  parameters : (string * int * Verified.datum) list;  (* name, number and value of all but the board *)
  sorts : Verified.sort list;  (* of the coordinates *)
  is_native : bool;
  has_board : bool;
  has_sums : bool;
  has_marks : bool;
  warnings : string list;  (* for every verdict *)
  unchecked : string list;  (* the warnings that only an acceptance needs *)
  settings : string list;  (* which parameters were replaced *)
  hashes : string list;  (* of the files that replaced them *)
}

(* Takes a text of which nothing has been taken, and settings like "S=2,5,7". A move with an open end
   makes it Undecided. *)
val read : Text.t -> string list -> t

val is_native_name : string -> bool
val native : string -> string list -> t

(* Their names. *)
val coordinates : t -> string list

type start = No_start | Start of Verified.tuple | No_position | Bad_start of string  (* the cause *)

(* Evaluates and tests the file's `start`, or gives the whole board. *)
val own_start : t -> start

(* The text of a flag or of a certificate's family, and what messages call it: "--for", "FILE:2: for". *)
type flag = { label : string; text : string }

(* A tuple of the right sorts, with no negative coordinate. It need not be a position. *)
val position : t -> flag -> Verified.tuple

(* The clauses, and the item if there is one. It gives a Family; with [open_end], perhaps Onwards. *)
val family : t -> open_end:bool -> flag -> flag option -> Verified.region
