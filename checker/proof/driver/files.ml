(* Not verified. Reads a game file and a certificate into the records of Statement.v. *)

open Text
module V = Verified

(* A growing array of ints, which the garbage collector does not scan. *)
module Ints = struct
  type t = { mutable bytes : bytes; mutable length : int }

  let zeros length = { bytes = Bytes.make (8 * length) '\000'; length }
  let[@inline] get a i = Int64.to_int (Bytes.get_int64_ne a.bytes (8 * i))
  let[@inline] set a i x = Bytes.set_int64_ne a.bytes (8 * i) (Int64.of_int x)

  let push a x =
    if 8 * a.length = Bytes.length a.bytes then a.bytes <- Bytes.extend a.bytes 0 (8 * (a.length + 8));
    set a a.length x;
    a.length <- a.length + 1

  (* The list of [f x] for the entries x from [starts.(i)] up to [starts.(i + 1)]. *)
  let slice f a starts i =
    let first = get starts i in
    let rec from j list = if j < first then list else from (j - 1) (f (get a j) :: list) in
    from (get starts (i + 1) - 1) []
end

(* Numbers names in the order in which they are first met. Open addressing: a slot is 0, or a
   30-bit hash above the number plus 1. *)
module Names = struct
  type t = { mutable slots : Ints.t; text : Buffer.t; starts : Ints.t }

  let create () = { slots = Ints.zeros 64; text = Buffer.create 64; starts = Ints.zeros 1 }
  let count t = t.starts.length - 1
  let number_in slot = (slot land 0xFFFFFFFF) - 1

  let name t id =
    let start = Ints.get t.starts id in
    Buffer.sub t.text start (Ints.get t.starts (id + 1) - start)

  let rec probe (slots : Ints.t) i matches =
    let i = i land (slots.length - 1) in
    let slot = Ints.get slots i in
    if slot = 0 || matches slot then i else probe slots (i + 1) matches

  let locate t hash s = probe t.slots hash (fun x -> x lsr 32 = hash && name t (number_in x) = s)

  (* -1 for a name that was never met. *)
  let find t s = number_in (Ints.get t.slots (locate t (Hashtbl.hash s) s))

  let grow t =
    let slots = Ints.zeros (2 * t.slots.length) in
    for i = 0 to t.slots.length - 1 do
      let slot = Ints.get t.slots i in
      if slot <> 0 then Ints.set slots (probe slots (slot lsr 32) (fun _ -> false)) slot
    done;
    t.slots <- slots

  let meet t s =
    if 2 * count t >= t.slots.length then grow t;
    let hash = Hashtbl.hash s in
    let i = locate t hash s in
    if Ints.get t.slots i = 0 then (
      Buffer.add_string t.text s;
      Ints.push t.starts (Buffer.length t.text);
      Ints.set t.slots i ((hash lsl 32) lor count t));
    number_in (Ints.get t.slots i)
end

let index u = Int64.to_int (Uint63.to_int64 u)

(* To and from Coq's binary numbers. *)
let rec positive n =
  if n = 1 then V.XH else if n land 1 = 1 then V.XI (positive (n lsr 1)) else V.XO (positive (n lsr 1))

let binary =
  let convert n = if n = 0 then V.N0 else V.Npos (positive n) in
  let shared = Array.init 4096 convert in
  fun n -> if n >= 0 && n < Array.length shared then shared.(n) else convert n

let rec of_positive = function V.XH -> 1 | XO p -> 2 * of_positive p | XI p -> (2 * of_positive p) + 1
let of_binary = function V.N0 -> 0 | Npos p -> of_positive p

type game = {
  graph : V.graph;
  size : int;
  has_marks : bool;
  name_of : int -> string;
  position_of : string -> int;  (* [size] for a name that is no position *)
}

let most_positions = 2147483647
let most_arcs = 4294967295

let has_rules_header t =
  foresee t (fun t -> word t "" = "nimcert" && number t "" >= 0 && word t "" = "rules")

let read_game_header t =
  let version = number t "a version" in
  if version = 0 then fail t "the version must be at least 1";
  if word t "\"game\"" <> "game" then fail t "not the header of a game; GAME comes first";
  if version <> 1 then give_up t "the file is of a newer version than 1"

let read_mark t =
  match word t "N or P" with "N" -> true | "P" -> false | _ -> fail t "expected N or P"

let read_game t =
  let names = Names.create () and marks = Buffer.create 64 and has_marks = ref false in
  let position = Ints.zeros 0 (* by the number of the name; -1 until it has a line *)
  and ids = Ints.zeros 0 and lines = Ints.zeros 0 (* by position *)
  and arcs = Ints.zeros 0 and starts = Ints.zeros 1 in
  let meet s =
    let id = Names.meet names s in
    if id = position.length then Ints.push position (-1);
    if id >= most_positions || arcs.length > most_arcs then
      give_up t "the game passes the limit on positions or arcs";
    id
  in
  let define s marked_n =
    let id = meet s in
    if Ints.get position id >= 0 then fail t ("a second line for " ^ cite s);
    Ints.set position id ids.length;
    Ints.push ids id;
    Ints.push lines t.line;
    Buffer.add_char marks (if marked_n then 'N' else ' ')
  in
  while next_line t do
    let may_be_header = t.line = 1 && not (is t '"') in
    let s = name t in
    skip_space t;
    if take t '=' then (has_marks := true; define s (read_mark t); Ints.push starts arcs.length)
    else if take t ':' then (
      define s false;
      while not (at_line_end t) do Ints.push arcs (meet (name t)) done;
      Ints.push starts arcs.length)
    else if may_be_header && s = "nimcert" then read_game_header t
    else fail t ("expected \":\" or \"=\" after " ^ cite s);
    end_line t
  done;
  let size = ids.length in
  if size = 0 then fail t "the game has no positions";
  for u = 0 to size - 1 do
    for arc = Ints.get starts u to Ints.get starts (u + 1) - 1 do
      let id = Ints.get arcs arc in
      if Ints.get position id < 0 then
        raise (Malformed (place t.file (Ints.get lines u) ^ "the option " ^ cite (Names.name names id)
                          ^ " has no line of its own"));
      Ints.set arcs arc (Ints.get position id)
    done
  done;
  { graph = { positions = Uint63.of_int size;
              options = (fun u -> Ints.slice Uint63.of_int arcs starts (index u));
              marked_N = (fun u -> index u < size && Buffer.nth marks (index u) = 'N') };
    size;
    has_marks = !has_marks;
    name_of = (fun u -> Names.name names (Ints.get ids u));
    position_of = (fun s -> match Names.find names s with -1 -> size | id -> Ints.get position id) }

let kind_named = function
  | "gamma" -> V.Kind_gamma
  | "outcome-normal" -> Kind_outcome Normal
  | "outcome-misere" -> Kind_outcome Misere
  | "outcome-mixed" -> Kind_outcome Mixed
  | _ -> Kind_other

let read_set t =
  if not (take t 'i' && take t 'n' && take t 'f' && take t '(') then
    fail t "expected a value: a number or inf(K)";
  let rec after set last =
    if take t ')' then List.rev set
    else (
      if last <> None && not (take t ',') then fail t "expected \",\" or \")\" in inf(K)";
      let k = digits t "a number in inf(K)" in
      (match last with
       | Some j when Uint63.(le (of_int k) (of_int j)) -> fail t "K is not in strictly ascending order"
       | _ -> ());
      after (binary k :: set) (Some k))
  in
  after [] None

let read_gamma_row t =
  if next_is t 'i' then
    (* The two commonest rows are constants, which are shared and stay in the processor's cache. *)
    match read_set t with [] -> V.Inf [] | [ N0 ] -> Inf [ N0 ] | set -> Inf set
  else
    let value = number t "a value" in
    V.Number (binary value, Uint63.of_int (number t "a counter"))

let read_outcome_row t =
  match word t "P, N or D" with
  | "P" -> V.Row_P (Uint63.of_int (number t "a remoteness"))
  | "N" -> V.Row_N (Uint63.of_int (number t "a remoteness"))
  | "D" -> V.Row_D
  | _ -> fail t "expected P, N or D"

type certificate = {
  certificate : V.certificate;
  kind : string;
  place_of : int option -> string;  (* the line of a position's row, or else of the header *)
}

let read_certificate t game =
  if not (next_line t) then fail t "the certificate is empty";
  let header = t.line in
  if word t "\"nimcert\"" <> "nimcert" then fail t "expected \"nimcert VERSION KIND COUNT\"";
  let version = number t "a version" in
  if version = 0 then fail t "the version must be at least 1";
  let decline kind =
    raise (Undecided (place t.file header ^ "there is no verified check for the kind " ^ cite kind))
  in
  (* The kind `search` has version 2 whatever the game, so that version is not a newer one. *)
  if version = 2 && next_is t 's' && word t "a kind" = "search" then decline "search";
  if version <> 1 then give_up t "the file is of a newer version than 1";
  let kind = word t "a kind" in
  let count = number t "the number of rows" in
  if count = 0 then fail t "the number of rows must be at least 1";
  end_line t;
  let named = Ints.zeros 0 and lines = Ints.zeros 0 in
  (* Rows past the game's size are only parsed: their number alone fails the condition `rows`. *)
  let read_rows read_row blank =
    let rows = Array.make game.size blank in
    while named.length <> count do
      if not (next_line t) then fail t "fewer rows than the header says";
      let i = named.length and s = name t in
      if s = "end" && at_line_end t then fail t "fewer rows than the header says";
      Ints.push named (if i < game.size && game.name_of i = s then i else game.position_of s);
      Ints.push lines t.line;
      let row = read_row t in
      if i < game.size then rows.(i) <- row;
      end_line t
    done;
    fun u -> rows.(index u)
  in
  let claimed =
    match kind_named kind with
    | Kind_gamma -> V.Gamma (read_rows read_gamma_row (V.Inf []))
    | Kind_outcome play -> V.Outcomes (play, read_rows read_outcome_row V.Row_D)
    | Kind_other -> decline kind
  in
  if not (next_line t) then fail t "the line \"end\" is missing";
  if word t "\"end\"" <> "end" then fail t "expected \"end\"; are there more rows than the header says?";
  if next_line t then fail t "data after \"end\"";
  { certificate = { count = Uint63.of_int count; claimed;
                    named = (fun i -> Uint63.of_int (Ints.get named (index i))) };
    kind;
    place_of = (function
      | Some u when u < lines.length -> place t.file (Ints.get lines u)
      | _ -> place t.file header) }
