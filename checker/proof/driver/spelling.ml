(* Not verified. The spelling of values and positions, such as [2,1],{1,4}: "Values" in certs/RULES.md.
   Each value has one spelling. *)

module V = Verified

(* Values with commas between. It stops soon after the text has passed the longest size. *)
let of_values ?(longest = max_int) values =
  let text = Buffer.create 32 in
  let rec add_all = function
    | [] -> ()
    | _ when Buffer.length text > longest -> ()
    | [ x ] -> add x
    | x :: rest -> add x; Buffer.add_char text ','; add_all rest
  and add = function
    | V.Truth b -> Buffer.add_string text (string_of_bool b)
    | V.Num z -> Buffer.add_string text (Convert.z_text z)
    | V.Items l -> Buffer.add_char text '['; add_all l; Buffer.add_char text ']'
    | V.Members l -> Buffer.add_char text '{'; add_all l; Buffer.add_char text '}'
  in
  add_all values;
  Buffer.contents text

let of_value ?longest x = of_values ?longest [ x ]

(* For a message: shortened if it is long. *)
let shown values =
  let text = of_values ~longest:100 values in
  if String.length text > 100 then String.sub text 0 100 ^ "..." else text

exception Past_limit of string
exception Misspelled

type reader = { word : string; mutable at : int }

let[@inline] peek r = if r.at < String.length r.word then r.word.[r.at] else ' '
let[@inline] take r c = peek r = c && (r.at <- r.at + 1; true)
let need r c = if not (take r c) then raise Misspelled

let number r =
  let start = r.at in
  let negative = take r '-' and n = ref 0 in
  let first = peek r in
  while Convert.is_digit (peek r) do
    n := (10 * !n) + Char.code (peek r) - Char.code '0';
    r.at <- r.at + 1
  done;
  let size = r.at - start in
  if (not (Convert.is_digit first)) || (first = '0' && size > 1) then raise Misspelled;
  if size <= 18 then Convert.num (if negative then - !n else !n)
  else
    match Convert.z_of_text (String.sub r.word start size) with Some z -> V.Num z | None -> raise Misspelled

let rec value r depth =
  match peek r with
  | ('[' | '{') when depth > 64 ->
      raise (Past_limit "the collections within collections pass the limit of 64")
  | '[' -> V.Items (collection r depth '[' ']')
  | '{' -> V.Members (collection r depth '{' '}')
  | 't' -> String.iter (need r) "true"; V.Truth true
  | 'f' -> String.iter (need r) "false"; V.Truth false
  | _ -> number r

and collection r depth opening closing =
  need r opening;
  let l = if peek r = closing then [] else values r (depth + 1) ~ascend:(opening = '{') [] 1 in
  need r closing;
  l

and values r depth ~ascend earlier count =
  let x = value r depth in
  if count > 1 lsl 24 then raise (Past_limit "a collection passes the limit of 2^24 items");
  (match earlier with last :: _ when ascend && V.ascent last x <> V.Lt -> raise Misspelled | _ -> ());
  if take r ',' then values r depth ~ascend (x :: earlier) (count + 1) else List.rev_append earlier [ x ]

(* The one or more values that the word spells, with commas between. It may raise Past_limit. *)
let to_values word =
  let r = { word; at = 0 } in
  match values r 1 ~ascend:false [] 1 with
  | l -> if r.at = String.length word then Some l else None
  | exception Misspelled -> None
