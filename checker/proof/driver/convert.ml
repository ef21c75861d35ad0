(* Not verified. OCaml's numbers and strings as Coq's, and back. *)

module V = Verified

(* Where an int has 63 bits, which Main tests, a Uint63.t is one. It has no sign, so from 2^62 on the int
   looks negative. The kernel's own conversions are calls, and one of them allocates. *)
external uint : int -> Uint63.t = "%identity"
external int : Uint63.t -> int = "%identity"

let uint_text = Uint63.to_string

let nat n =
  let rec count n so_far = if n <= 0 then so_far else count (n - 1) (V.S so_far) in
  count n V.O

let int_of_nat n =
  let rec count so_far = function V.O -> so_far | V.S less -> count (so_far + 1) less in
  count 0 n

(* Small numbers are made once, and the high bits of a greater number are one of them. *)
let small = 8192
let with_bit high n = if n land 1 = 1 then V.XI high else V.XO high
let positives = Array.make small V.XH
let () = for n = 2 to small - 1 do positives.(n) <- with_bit positives.(n lsr 1) n done

(* n is not 0, and is read without a sign. *)
let rec positive n = if n > 0 && n < small then positives.(n) else with_bit (positive (n lsr 1)) n

let z n = if n = 0 then V.Z0 else if n > 0 then V.Zpos (positive n) else V.Zneg (positive (-n))
let z_of_unsigned n = if n = 0 then V.Z0 else V.Zpos (positive n)
let numbers = Array.init small (fun n -> V.Num (z n))
let num n = if n >= 0 && n < small then numbers.(n) else V.Num (z n)

let z_of_int64 n =
  if n >= 0L then z_of_unsigned (Int64.to_int n)
  else if n = Int64.min_int then V.Zneg (V.XO (positive min_int))
  else V.Zneg (positive (Int64.to_int (Int64.neg n)))

(* None from 2^62 on, and from -2^62 down. *)
let int_of_z z =
  let rec size bit so_far = function
    | _ when bit < 0 -> None
    | V.XH -> Some (so_far + bit)
    | V.XO high -> size (bit lsl 1) so_far high
    | V.XI high -> size (bit lsl 1) (so_far + bit) high
  in
  match z with V.Z0 -> Some 0 | V.Zpos p -> size 1 0 p | V.Zneg p -> Option.map ( ~- ) (size 1 0 p)

(* A number of any size, in decimal. *)
let z_text z =
  let rec doubled carry = function
    | [] -> if carry = 0 then [] else [ carry ]
    | digit :: higher -> (((2 * digit) + carry) mod 10) :: doubled (digit / 5) higher
  in
  let rec digits = function V.XH -> [ 1 ] | V.XO p -> doubled 0 (digits p) | V.XI p -> doubled 1 (digits p) in
  let text p = String.concat "" (List.rev_map string_of_int (digits p)) in
  match (int_of_z z, z) with
  | Some n, _ -> string_of_int n
  | None, V.Zneg p -> "-" ^ text p
  | None, V.Zpos p -> text p
  | None, V.Z0 -> "0"

let is_digit c = c >= '0' && c <= '9'

(* Decimal digits, perhaps after a minus sign. None for any other text, and outside 64 bits. *)
let z_of_text text =
  let digits = if text <> "" && text.[0] = '-' then String.sub text 1 (String.length text - 1) else text in
  if digits <> "" && String.for_all is_digit digits then
    Option.map z_of_int64 (Int64.of_string_opt text)
  else None

let coq_string text =
  let ascii c =
    let bit i = (Char.code c lsr i) land 1 = 1 in
    V.Ascii (bit 0, bit 1, bit 2, bit 3, bit 4, bit 5, bit 6, bit 7)
  in
  String.fold_right (fun c rest -> V.String (ascii c, rest)) text V.EmptyString

let of_coq_string text =
  let bytes = Buffer.create 16 in
  let rec copy = function
    | V.EmptyString -> Buffer.contents bytes
    | V.String (V.Ascii (a, b, c, d, e, f, g, h), rest) ->
        let append code bit = (2 * code) + Bool.to_int bit in
        Buffer.add_uint8 bytes (List.fold_left append 0 [ h; g; f; e; d; c; b; a ]);
        copy rest
  in
  copy text
