(* Not verified. The statement `def`, and the library, which is a file of them. *)

open Expressions

(* What follows `def`. The function is visible in its own expression, where its sort is unknown. It gives
   the scope after the statement, and the expression. *)
let read r scope ~number =
  let name, place = Patterns.name r.tokens in
  Rule_scope.need_new scope place name;
  expect r "(";
  let argument () = Patterns.name r.tokens in
  let names = if next r = ")" then [] else Rule_tokens.separated r.tokens "," argument in
  expect r ")";
  let arguments = List.length names in
  let with_function gives = Rule_scope.declare scope name (Function { number; arguments; gives }) in
  let add_argument inner (argument, place) =
    match Rule_scope.find inner argument with
    | Some (Variable _) -> Rule_text.fail place ("a second argument " ^ Text.cite argument)
    | _ -> Rule_scope.declare_variable inner argument None
  in
  let inner = List.fold_left add_argument { (with_function None) with in_definition = true } names in
  expect r "=";
  let body = item r inner in
  (with_function body.sort, Trees.tree_of Signatures.anything body)

(* The scope in which a rule file starts, and the expressions of the library's functions. *)
let library () =
  let lines = Array.of_list (String.split_on_char '\n' Library_text.text) in
  let r = reader { name = "library.rules"; lines; is_flag = false } in
  let rec after scope earlier =
    if Rule_tokens.next_statement r.tokens then (
      expect r "def";
      let scope, body = read r scope ~number:(List.length earlier) in
      expect_end r;
      after scope (body :: earlier))
    else (Rule_scope.as_library scope, List.rev earlier)
  in
  after Rule_scope.empty []
