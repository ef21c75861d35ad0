(* Not verified. The production `pattern` in certs/RULES.md, and the variables that it declares. *)

module V = Verified
module Tokens = Rule_tokens
open Rule_text

(* A NAME that is about to be declared, and its place. *)
let name tokens =
  if not (Tokens.next_is_name tokens) then Tokens.expected tokens "a name that is not reserved";
  let name = Tokens.next tokens in
  (name, Tokens.skip tokens)

(* One pattern, or several with commas between, which count as one in brackets. It gives the names too,
   from left to right. *)
let read tokens =
  let names = ref [] in
  let within_limit place depth = limit place depth ~most:Trees.most_depth "the levels of a pattern" in
  let rec several level =
    let start = Tokens.here tokens in
    within_limit start level;
    match Tokens.separated tokens "," (fun () -> part level) with
    | [ only ] -> if level = 1 then only else Tokens.expected tokens "\",\""
    | parts ->
        let depth = 1 + List.fold_left (fun deepest (_, depth) -> max deepest depth) 0 parts in
        within_limit start depth;
        (V.Brackets (List.map fst parts), depth)
  and part level =
    if Tokens.take tokens "(" then (
      let inner = several (level + 1) in
      Tokens.expect tokens ")";
      inner)
    else (names := name tokens :: !names; (V.Name, 1))
  in
  let pattern, _ = several 1 in
  (pattern, List.rev !names)

(* Only the variables of a generator may hide other names, and be as many as they like. *)
let declare ~may_hide sort (scope : Rule_scope.t) (name, place) =
  if not may_hide then (
    Rule_scope.need_new scope place name;
    limit place (scope.variables + 1) ~most:16 "the variables of a line");
  Rule_scope.declare_variable scope name sort
