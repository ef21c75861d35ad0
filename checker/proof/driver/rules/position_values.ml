(* Not verified. What "Positions" and "Limits" in certs/RULES.md ask of the values that make up a position
   in a flag, or a cell of a board. *)

module V = Verified

let longest = 65535

(* A value may share its parts, and be far greater than its memory. So this looks at a limited number. *)
let need_no_condition place what values =
  let seen = ref 0 in
  let rec look : V.datum -> unit = function
    | Truth _ -> Rule_text.fail place (what ^ " holds no condition, found " ^ Spelling.shown values)
    | Num _ -> ()
    | Items l | Members l ->
        seen := !seen + List.length l;
        Rule_text.limit place !seen ~most:(1 lsl 26) ("the items of " ^ what);
        List.iter look l
  in
  List.iter look values

let need_short place what values =
  let size = String.length (Spelling.of_values ~longest values) in
  Rule_text.limit place size ~most:longest ("the bytes of " ^ what)

(* The tuple that a value stands for. *)
let tuple place sorts (x : V.datum) =
  let tuple = match (sorts, x) with _ :: _ :: _, Items l -> l | _ -> [ x ] in
  let refuse cause = Rule_text.fail place (cause ^ ", found " ^ Spelling.shown [ x ]) in
  if List.map Constants.sort_of tuple <> sorts then refuse ("a position is " ^ Tuples.in_words sorts);
  need_no_condition place "a position" tuple;
  if List.exists (function V.Num (Zneg _) -> true | _ -> false) tuple then
    refuse "a coordinate is a natural number";
  need_short place "a position" tuple;
  tuple
