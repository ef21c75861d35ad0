(* Not verified. What follows the name in a row of `gamma`, `outcome-*` and their partial forms. *)

open Text
module V = Verified

let uint = Convert.uint

(* Two numbers for each row: a value below 2^62 and its counter, or one of these codes and a number. *)
type t = { pairs : Numbers.t; others : V.row Growing.t }

let code_P = -1
let code_N = -2
let code_other = -3

(* These come first among the others, and are shared. *)
let common = V.[ Inf []; Inf [ uint 0 ]; Drawn; Open; Open_PD; Open_ND; Open_D; Open_N ]

let create () =
  let others = Growing.create () in
  List.iter (Growing.push others) common;
  { pairs = Numbers.create (); others }

let add rows (row : V.row) =
  let pair first second = Numbers.push rows.pairs first; Numbers.push rows.pairs second in
  let rec among i = function
    | [] -> Growing.push rows.others row; rows.others.length - 1
    | other :: rest -> if other == row then i else among (i + 1) rest
  in
  match row with
  | Value (n, counter) when Convert.int n >= 0 -> pair (Convert.int n) (Convert.int counter)
  | P_in r -> pair code_P (Convert.int r)
  | N_in r -> pair code_N (Convert.int r)
  | Inf [] -> pair code_other 0
  | Inf [ k ] when Convert.int k = 0 -> pair code_other 1
  | _ -> pair code_other (among 0 common)

let table { pairs; others } =
  let row u =
    let first = Numbers.get pairs (2 * Convert.int u)
    and second = Numbers.get pairs ((2 * Convert.int u) + 1) in
    if first >= 0 then V.Value (uint first, uint second)
    else if first = code_P then V.P_in (uint second)
    else if first = code_N then V.N_in (uint second)
    else others.items.(second)
  in
  row

let read_set t =
  if not (take t 'i' && take t 'n' && take t 'f' && take t '(') then
    fail t "expected a value: a number or inf(K)";
  let rec after earlier =
    if take t ')' then List.rev earlier
    else (
      if earlier != [] && not (take t ',') then fail t "expected \",\" or \")\" in inf(K)";
      let k = uint (digits t "a number in inf(K)") in
      match earlier with
      | last :: _ when Uint63.le k last -> fail t "K is not in strictly ascending order"
      | _ -> after (k :: earlier))
  in
  after []

let read_open t ~may_give_outcome =
  if word t "\"?\"" <> "?" then fail t "expected white space after \"?\"";
  if at_line_end t then V.Open
  else
    match word t "PD or ND" with
    | "PD" -> V.Open_PD
    | "ND" -> V.Open_ND
    | "D" when may_give_outcome -> V.Open_D
    | "N" when may_give_outcome -> V.Open_N
    | other -> fail t ("this kind has no open row with " ^ cite other)

(* Only a game given by rules has rows that are open or have a bound. *)
let read_gamma t ~by_rules =
  if by_rules && next_is t '?' then read_open t ~may_give_outcome:true
  else if next_is t 'i' then V.Inf (read_set t)
  else
    let value = number t "a value" in
    V.Value (uint value, uint (number t "a counter"))

let read_outcome t ~by_rules =
  let has_bound () = by_rules && next_is t '<' in
  let remoteness () = uint (number t "a remoteness") in
  let bound () = if take t '<' && take t '=' then uint (digits t "a bound") else fail t "expected \"<=\"" in
  if by_rules && next_is t '?' then read_open t ~may_give_outcome:false
  else
    match word t "P, N or D" with
    | "P" -> if has_bound () then V.P_within (bound ()) else V.P_in (remoteness ())
    | "N" -> if has_bound () then V.N_within (bound ()) else V.N_in (remoteness ())
    | "D" -> V.Drawn
    | other -> fail t ("expected P, N or D, found " ^ cite other)
