(* Not verified. "Text" in certs/RULES.md: where a statement ends, and its names, numbers and signs. *)

open Rule_text

type token = {
  spelling : string;
  place : place;
  mutable span : int;  (* for an opening bracket, the tokens up to and with its partner *)
}

type t = {
  text : Rule_text.t;
  mutable lines_read : int;
  mutable tokens : token array;  (* of one statement, and then an empty one *)
  mutable at : int;
}

let reserved =
  [ "and"; "or"; "not"; "if"; "else"; "for"; "in"; "where"; "iff"; "inf";
    "sorted"; "min"; "max"; "gcd"; "abs"; "isqrt"; "popcount" ]

let long_signs = [ "=="; "!="; "<="; ">="; "<<"; ">>"; ".."; "**"; "//" ]
let short_signs = "+-*/%&|^<>=()[]{},:"
let among spellings spelling = List.exists (String.equal spelling) spellings
let is_opening = among [ "("; "["; "{" ]
let is_closing = among [ ")"; "]"; "}" ]
let partner_of = function "(" -> ")" | "[" -> "]" | _ -> "}"
let is_in_word = function 'a' .. 'z' | 'A' .. 'Z' | '0' .. '9' | '_' -> true | _ -> false

(** Splitting *)

let rec past test line i = if i < String.length line && test line.[i] then past test line (i + 1) else i
let past_space = past (fun c -> c = ' ' || c = '\t')
let word_at line i = String.sub line i (past is_in_word line i - i)
let ends_at t line i = i = String.length line || (line.[i] = '#' && not t.text.is_flag)

(* The longest sign wins. *)
let spelling_at place line i =
  let pair = String.sub line i (min 2 (String.length line - i)) in
  if is_in_word line.[i] then word_at line i
  else if among long_signs pair then pair
  else if String.contains short_signs line.[i] then String.sub line i 1
  else fail place "this character is not part of the language"

(* The first word of the next line that is not blank, if there is such a line. *)
let rec upcoming t =
  if t.lines_read = Array.length t.text.lines then None
  else
    let line = t.text.lines.(t.lines_read) in
    let i = past_space line 0 in
    if t.text.is_flag || not (ends_at t line i) then Some (word_at line i)
    else (t.lines_read <- t.lines_read + 1; upcoming t)

(* A statement ends with its line, unless a bracket is open or the next token continues it. *)
let split_statement t ~is_header =
  let tokens = Queue.create () and unclosed = Stack.create () in
  let add token =
    Queue.add token tokens;
    if is_opening token.spelling then Stack.push (token, Queue.length tokens) unclosed
    else if is_closing token.spelling then
      match Stack.pop_opt unclosed with
      | None -> fail token.place "this bracket was never opened"
      | Some (opening, number) ->
          let due = partner_of opening.spelling in
          if token.spelling <> due then
            fail token.place ("expected " ^ Text.cite due ^ ", found " ^ Text.cite token.spelling);
          opening.span <- Queue.length tokens - number + 1
  in
  let goes_on () =
    match upcoming t with
    | None -> false
    | Some word -> (not (Stack.is_empty unclosed)) || among [ "for"; "if"; "else"; "and"; "or" ] word
  in
  let rec add_from i =
    let line = t.text.lines.(t.lines_read) in
    let i = past_space line i in
    let place = { source = t.text; line = t.lines_read + 1; column = i + 1 } in
    if ends_at t line i then (
      t.lines_read <- t.lines_read + 1;
      if (not is_header) && goes_on () then add_from 0 else add { spelling = ""; place; span = 1 })
    else
      let spelling = spelling_at place line i in
      add { spelling; place; span = 1 };
      add_from (i + String.length spelling)
  in
  add_from 0;
  unclosed |> Stack.iter (fun (opening, _) ->
      fail opening.place ("this bracket is never closed by " ^ Text.cite (partner_of opening.spelling)));
  Array.of_seq (Queue.to_seq tokens)

(* They stand at an empty statement before the first. *)
let of_text text =
  let place = { source = text; line = 1; column = 1 } in
  { text; lines_read = 0; tokens = [| { spelling = ""; place; span = 1 } |]; at = 0 }

(* Goes to the next statement, if there is one. *)
let next_statement t =
  match upcoming t with
  | None -> false
  | Some word ->
      t.tokens <- split_statement t ~is_header:(t.lines_read = 0 && word = "nimcert");
      t.at <- 0;
      true

(** Taking *)

let next t = t.tokens.(t.at).spelling
let here t = t.tokens.(t.at).place
let at_end t = next t = ""
let after_next t = if at_end t then "" else t.tokens.(t.at + 1).spelling
let next_is_number t = (not (at_end t)) && Convert.is_digit (next t).[0]

let next_is_name t =
  (not (at_end t)) && is_in_word (next t).[0] && not (next_is_number t || among reserved (next t))

(* Gives the place of the token that it takes. *)
let skip t =
  t.at <- t.at + 1;
  t.tokens.(t.at - 1).place

let take t spelling = next t = spelling && (t.at <- t.at + 1; true)

let expected t what =
  let found = if at_end t then "the end of the line" else Text.cite (next t) in
  fail (here t) ("expected " ^ what ^ ", found " ^ found)

let expect t spelling = if not (take t spelling) then expected t (Text.cite spelling)
let expect_end t = if not (at_end t) then expected t "the end of the line"

(* One or more things, with a sign between. *)
let separated t sign read =
  let rec more earlier = if take t sign then more (read () :: earlier) else List.rev earlier in
  more [ read () ]

(* The number of the first token outside brackets that is one of these, or else of the closing bracket
   or the end. It takes nothing. *)
let find t spellings =
  let rec from i =
    let { spelling; span; _ } = t.tokens.(i) in
    if spelling = "" || is_closing spelling || among spellings spelling then i else from (i + span)
  in
  from t.at

let first_of t spellings = t.tokens.(find t spellings)

(* Reads `HEAD CLAUSES`, where the clauses start at one of the keywords. They are read first, since the
   head uses their variables. *)
let clauses_first t keywords ~clauses ~head =
  let start = t.at and middle = find t keywords in
  t.at <- middle;
  let of_clauses = clauses () in
  let stop = t.at in
  t.at <- start;
  let of_head = head of_clauses in
  if t.at <> middle then (
    let due = t.tokens.(middle).spelling in
    expected t (if due = "" then "the end of the line" else Text.cite due));
  t.at <- stop;
  (of_clauses, of_head)

(* Like 1_000, or in a flag like 1e6. *)
let take_number t =
  let is_digits word = word <> "" && String.for_all Convert.is_digit word in
  let groups = String.split_on_char '_' (next t) in
  let number =
    match String.split_on_char 'e' (next t) with
    | [ digits; exponent ] when t.text.is_flag && is_digits exponent -> (
        (* With 19 zeros, any number but 0 is too great. *)
        match Int64.of_string_opt exponent with
        | Some zeros -> Convert.z_of_text (digits ^ String.make (Int64.to_int (min zeros 19L)) '0')
        | None -> None)
    | _ -> if List.for_all is_digits groups then Convert.z_of_text (String.concat "" groups) else None
  in
  match number with Some z -> ignore (skip t); z | None -> expected t "a number of at most 2^63 - 1"
