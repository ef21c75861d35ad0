(* Not verified. The operators and the built-in functions of the table "Values" in certs/RULES.md: how
   each is spelled, the sorts that it takes, and the sort that it gives. *)

module V = Verified

(* What is known of a sort when the file is read. *)
type known = V.sort option

let condition = [ V.A_condition ]
let number = [ V.A_number ]
let list = [ V.A_list ]
let set = [ V.A_set ]
let collection = list @ set
let anything = condition @ number @ collection
let may_be sorts (known : known) = match known with Some sort -> List.mem sort sorts | None -> true

(* The sort of something that is one of these. *)
let common : known list -> known = function
  | first :: others when List.for_all (( = ) first) others -> first
  | _ -> None

let sort_in_words : V.sort -> string = function
  | A_condition -> "a condition"
  | A_number -> "a number"
  | A_list -> "a list"
  | A_set -> "a set"

let in_words = function Some sort -> sort_in_words sort | None -> "a value"

(* One way to use an operation. With three or more operands, the first is the result so far. *)
type way = { first : V.sort list; second : V.sort list; gives : known }

let way first second gives = { first; second; gives = Some gives }
let closed sort = way [ sort ] [ sort ] sort
let logical = [ closed A_condition ]
let of_numbers = [ closed A_number ]
let of_numbers_or_sets = [ closed A_number; closed A_set ]
let of_one_sort = [ closed A_number; closed A_list; closed A_set ]
let of_items gives = [ { first = collection; second = anything; gives } ]
let relating sorts = List.map (fun sort -> way [ sort ] [ sort ] A_condition) sorts

type operation = { spelling : string; ways : way list; tree : V.expr list -> V.expr }

let applying spelling op ways = { spelling; ways; tree = (fun operands -> V.Apply (op, operands)) }

(* In the grammar's order. *)
module Level = struct
  type t = Or | And | Not | Relation | Bit_or | Bit_xor | Bit_and | Shift | Sum | Product | Minus | Power
end

(* With the level of each, and the least level of its right operand. *)
let infixes : (Level.t * Level.t * operation) list =
  let joining spelling join =
    { spelling; ways = logical; tree = (fun l -> List.fold_left join (List.hd l) (List.tl l)) }
  in
  [ (Or, And, joining "or" (fun a b -> V.Or (a, b)));
    (And, Not, joining "and" (fun a b -> V.And (a, b)));
    (Bit_or, Bit_xor, applying "|" Bit_or of_numbers_or_sets);
    (Bit_xor, Bit_and, applying "^" Bit_xor of_numbers_or_sets);
    (Bit_and, Shift, applying "&" Bit_and of_numbers_or_sets);
    (Shift, Sum, applying "<<" Shift_left of_numbers);
    (Shift, Sum, applying ">>" Shift_right of_numbers);
    (Sum, Product, applying "+" Plus [ closed A_number; closed A_list ]);
    (Sum, Product, applying "-" Minus of_numbers_or_sets);
    (Product, Minus, applying "*" Times [ closed A_number; way list number A_list; way number list A_list ]);
    (Product, Minus, applying "/" Divide of_numbers);
    (Product, Minus, applying "//" Divide of_numbers);
    (Product, Minus, applying "%" Remainder of_numbers);
    (Power, Minus, applying "**" Power of_numbers) ]

let relations : (string * (V.comparator * way list)) list =
  let alike = relating anything and ordered = relating (number @ collection) in
  let member = [ way anything collection A_condition ] in
  [ ("==", (Equal, alike)); ("!=", (Unequal, alike));
    ("<", (Less, ordered)); ("<=", (At_most, ordered));
    (">", (Greater, ordered)); (">=", (At_least, ordered));
    ("in", (Is_in, member)); ("not in", (Not_in, member)) ]

let logical_not = applying "not" Not logical
let negate = applying "-" Negate of_numbers
let index = applying "p[i]" Index [ { first = list; second = number; gives = None } ]
let list_range = applying ".." List_range [ way number number A_list ]
let set_range = applying ".." Set_range [ way number number A_set ]

(* With the least and the greatest number of arguments. A function may have two entries. *)
let builtins : (int * int * operation) list =
  [ (1, 1, applying "abs" Abs_of of_numbers);
    (1, 1, applying "isqrt" Isqrt_of of_numbers);
    (1, 1, applying "popcount" Popcount_of of_numbers);
    (2, 2, applying "gcd" Gcd_of of_numbers);
    (1, 1, applying "len" Len_of (of_items (Some A_number)));
    (1, 1, applying "sum" Sum_of (of_items (Some A_number)));
    (1, 1, applying "xor" Xor_of (of_items (Some A_number)));
    (2, max_int, applying "xor" Xor_of of_numbers);
    (1, 1, applying "min" Min_of (of_items None));
    (2, max_int, applying "min" Min_of of_one_sort);
    (1, 1, applying "max" Max_of (of_items None));
    (2, max_int, applying "max" Max_of of_one_sort);
    (1, 1, applying "any" Any_of (of_items (Some A_condition)));
    (1, 1, applying "all" All_of (of_items (Some A_condition)));
    (0, 0, applying "list" Make_list (of_items (Some A_list)));
    (1, 1, applying "list" List_of (of_items (Some A_list)));
    (1, 1, applying "sorted" Sorted_of (of_items (Some A_list)));
    (1, 1, applying "reversed" Reversed_of (of_items (Some A_list)));
    (0, 0, applying "set" Make_set (of_items (Some A_set)));
    (1, 1, applying "set" Set_of (of_items (Some A_set))) ]

let is_builtin name = List.exists (fun (_, _, operation) -> operation.spelling = name) builtins

(* The sort of the result. It fails if no way takes these operands. *)
let result place spelling ways (operands : known list) =
  let step a b ~found =
    match List.filter (fun way -> may_be way.first a && may_be way.second b) ways with
    | [] ->
        let found = String.concat " and " (List.map in_words found) in
        Rule_text.fail place (Text.cite spelling ^ " does not take " ^ found)
    | fitting -> common (List.map (fun way -> way.gives) fitting)
  in
  match operands with
  | [] -> step None None ~found:[]
  | [ a ] -> step a None ~found:[ a ]
  | first :: others -> List.fold_left (fun a b -> step a b ~found:[ a; b ]) first others
