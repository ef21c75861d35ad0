(* Not verified. The names in the table "Native games" of certs/RULES.md. *)

module V = Verified

let is_one name =
  name = "grundy" || List.exists (fun prefix -> String.starts_with ~prefix name) [ "octal:"; "subtraction:" ]

let expected name what = raise (Text.Malformed (Text.cite name ^ ": expected " ^ what))

let subtraction name set =
  let member word =
    match Plain_numbers.natural word with
    | Some k when k >= 1L && k <= 0x100_0000L -> Int64.to_int k
    | _ -> expected name "members from 1 to 2^24, with commas between"
  in
  let members = List.sort_uniq compare (List.map member (String.split_on_char ',' set)) in
  V.Subtraction (List.map Convert.z members)

let octal name code =
  let is_octal c = c >= '0' && c <= '7' in
  match String.split_on_char '.' code with
  | [ (("" | "0" | "4") as whole); places ]
    when places <> "" && String.length places <= 64 && String.for_all is_octal places ->
      let digits = (if whole = "4" then "4" else "0") ^ places in
      V.Octal (List.init (String.length digits) (fun k -> Convert.z (Char.code digits.[k] - Char.code '0')))
  | _ -> expected name "0, 4 or nothing, a point, and 1 to 64 digits from 0 to 7"

let read name =
  match String.split_on_char ':' name with
  | [ "grundy" ] -> V.Grundy
  | "subtraction" :: rest -> subtraction name (String.concat ":" rest)
  | "octal" :: rest -> octal name (String.concat ":" rest)
  | _ -> expected name "a native game"

let has_sums : V.native -> bool = function
  | Subtraction _ -> false
  | Grundy -> true
  | Octal digits -> List.exists (fun digit -> Convert.int_of_z digit >= Some 4) digits
