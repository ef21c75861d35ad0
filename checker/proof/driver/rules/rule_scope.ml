(* Not verified. "Names" in certs/RULES.md: what each name means at some point of a file or a flag. *)

module V = Verified
module By_name = Map.Make (String)

type definition = { number : int; arguments : int; gives : Signatures.known }

type meaning =
  | Variable of int * Signatures.known  (* with the number of the variables that were declared before it *)
  | Let of Trees.t * int  (* with the nodes of its expression; a coordinate is one without any *)
  | Parameter of Trees.t Lazy.t  (* whose sort may need its value *)
  | Function of definition

type t = {
  own : meaning By_name.t;
  library : meaning By_name.t;
  variables : int;  (* in all, the hidden ones too *)
  in_definition : bool;
}

let empty = { own = By_name.empty; library = By_name.empty; variables = 0; in_definition = false }

(* The file's own names hide the functions of the library. *)
let find scope name =
  match By_name.find_opt name scope.own with None -> By_name.find_opt name scope.library | own -> own

let need_new scope place name =
  if By_name.mem name scope.own then Rule_text.fail place (Text.cite name ^ " is already declared")

let declare scope name meaning = { scope with own = By_name.add name meaning scope.own }

let declare_variable scope name sort =
  { (declare scope name (Variable (scope.variables, sort))) with variables = scope.variables + 1 }

(* The variable that was declared last is Var 0. *)
let variable scope place earlier sort =
  Trees.leaf place sort (Var (Trees.numeral (scope.variables - 1 - earlier)))

(* What a rule file sees of the library, once that is read. *)
let as_library scope = { empty with library = By_name.filter (fun name _ -> name.[0] <> '_') scope.own }

(* What a flag sees of a rule file. *)
let without_coordinates scope =
  let stays _ = function Let (e, _) -> not e.reads_coordinates | _ -> true in
  { scope with own = By_name.filter stays scope.own }
