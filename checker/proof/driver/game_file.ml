(* Not verified. Reads a game file of certs/SPECIFICATION.md into a graph of Certificates.v. *)

open Text
module V = Verified

type t = {
  graph : V.graph;
  size : int;
  arcs : int;  (* without repeats *)
  has_marks : bool;
  keys : Name_keys.t;
  names : Numbers.t;  (* the key of each position *)
  by_name : Key_table.t;  (* 1 more than the position *)
}

let name game u = Name_keys.name game.keys (Numbers.get game.names u)

(* The game's size for a name that is no position. *)
let position_of_key game key = match Key_table.find game.by_name key with 0 -> game.size | n -> n - 1
let position game name = position_of_key game (Name_keys.key game.keys name)

(* The lines as they are read. The options of line u are the arcs from starts[u] up to starts[u + 1]. *)
type lines = {
  heads : Numbers.t;
  places : Numbers.t;
  starts : Numbers.t;
  targets : Numbers.t;  (* keys at first, and positions in the end *)
  marks : Buffer.t;  (* N, P or a colon *)
}

let read_header t =
  let version = number t "a version" in
  if version = 0 then fail t "the version must be at least 1";
  if word t "\"game\"" <> "game" then fail t "not the header of a game; GAME comes first";
  if version <> 1 then give_up t "the file is of a newer version than 1"

let read_mark t = match word t "N or P" with "N" -> 'N' | "P" -> 'P' | _ -> fail t "expected N or P"

let read_line t keys lines =
  let may_be_header = t.line = 1 && not (is t '"') in
  let head = Name_keys.read keys t in
  let marked = next_is t '=' in
  if take t (if marked then '=' else ':') then (
    Buffer.add_char lines.marks (if marked then read_mark t else ':');
    Numbers.push lines.heads head;
    Numbers.push lines.places t.line;
    while not (marked || at_line_end t) do Numbers.push lines.targets (Name_keys.read keys t) done;
    Numbers.push lines.starts lines.targets.length)
  else if may_be_header && head = Name_keys.key keys "nimcert" then read_header t
  else fail t ("expected \":\" or \"=\" after " ^ cite (Name_keys.name keys head));
  end_line t

let fail_at t lines u cause = raise (Malformed (place t.file (Numbers.get lines.places u) ^ cause))

let index_of t keys lines =
  let by_name = Key_table.create lines.heads.length in
  for u = 0 to lines.heads.length - 1 do
    let key = Numbers.get lines.heads u in
    if Key_table.find by_name key <> 0 then
      fail_at t lines u ("a second line for " ^ cite (Name_keys.name keys key));
    Key_table.set by_name key (u + 1)
  done;
  by_name

let resolve t keys lines by_name =
  for arc = 0 to lines.targets.length - 1 do
    let key = Numbers.get lines.targets arc in
    let found = Key_table.find by_name key in
    if found = 0 then (
      let rec owner u = if Numbers.get lines.starts (u + 1) > arc then u else owner (u + 1) in
      fail_at t lines (owner 0) ("the option " ^ cite (Name_keys.name keys key) ^ " has no line of its own"));
    Numbers.set lines.targets arc (found - 1)
  done

let count_arcs { heads; starts; targets; _ } =
  let last_parent = Bytes.make (4 * heads.length) '\255' and count = ref 0 in
  for u = 0 to heads.length - 1 do
    for arc = Numbers.get starts u to Numbers.get starts (u + 1) - 1 do
      let at = 4 * Numbers.get targets arc in
      if Int32.to_int (Bytes.get_int32_ne last_parent at) <> u then incr count;
      Bytes.set_int32_ne last_parent at (Int32.of_int u)
    done
  done;
  !count

let graph_of { heads; starts; targets; marks; _ } =
  let marks = Buffer.contents marks and size = heads.length in
  let rec list first arc later =
    if arc < first then later else list first (arc - 1) (Convert.uint (Numbers.get targets arc) :: later)
  in
  let options u =
    let u = Convert.int u in
    if u < 0 || u >= size then [] else list (Numbers.get starts u) (Numbers.get starts (u + 1) - 1) []
  and marked_N u = Convert.int u >= 0 && Convert.int u < size && marks.[Convert.int u] = 'N' in
  { V.positions = Convert.uint size; options; marked_N }

let read t =
  let keys = Name_keys.create () and numbers = Numbers.create in
  let lines =
    { heads = numbers (); places = numbers (); starts = numbers (); targets = numbers ();
      marks = Buffer.create 64 }
  in
  Numbers.push lines.starts 0;
  (try while next_line t do read_line t keys lines done
   with (Malformed _ | Undecided _) as defect ->
     (* Of two defects, the earlier counts. *)
     ignore (index_of t keys lines);
     raise defect);
  if lines.heads.length = 0 then fail t "the game has no positions";
  let by_name = index_of t keys lines in
  resolve t keys lines by_name;
  { graph = graph_of lines; size = lines.heads.length; arcs = count_arcs lines; keys; by_name;
    has_marks = String.exists (fun mark -> mark <> ':') (Buffer.contents lines.marks); names = lines.heads }
