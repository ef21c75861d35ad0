(* Not verified. Numbers of 64 bits with commas between, each in its one spelling: without a leading zero,
   and never -0. *)

let number word =
  let starts prefix = String.starts_with ~prefix word in
  if word <> "0" && (starts "0" || starts "-0") then None else Convert.z_of_text word

let signed text =
  let words = String.split_on_char ',' text in
  let numbers = List.filter_map number words in
  if List.compare_lengths numbers words = 0 then Some numbers else None

(* One number, which is not negative. *)
let natural word =
  match number word with Some (Z0 | Zpos _) -> Some (Int64.of_string word) | _ -> None
