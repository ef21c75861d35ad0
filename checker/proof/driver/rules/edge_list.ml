(* Not verified. A list of edges, and whether its first line may be something else: "Graphs from files" in
   certs/RULES.md. *)

type vertex = {
  name : string;
  index : int;  (* in the order in which the names first appear *)
  number : int64 option;  (* that the name spells *)
  mutable is_named_later : bool;  (* after the first line *)
}

let is_among titles v =
  let without c text = String.concat "" (String.split_on_char c text) in
  List.mem (String.lowercase_ascii (without ' ' (without '_' v.name))) titles

let is_tail =
  is_among [ "from"; "source"; "src"; "tail"; "parent"; "position"; "node1"; "fromnodeid"; "origin" ]

let is_head =
  is_among [ "to"; "target"; "dst"; "dest"; "head"; "child"; "option"; "node2"; "tonodeid"; "destination" ]

let may_be_title first =
  List.exists (fun v -> v.number = None) first && not (List.exists (fun v -> v.is_named_later) first)

let may_be_count first ~later_lines vertices =
  let named_later = Int64.of_int (List.length (List.filter (fun v -> v.is_named_later) vertices)) in
  match List.map (fun v -> v.number) first with
  | [ Some n ] -> n >= named_later
  | [ Some n; Some m ] -> n >= named_later && m = Int64.of_int later_lines
  | _ -> false

(* The graph, and the warning about its first line. *)
let read (text : Text.t) =
  let graph = Neighbours.create text and by_name = Hashtbl.create ~random:true 64 in
  let vertex () =
    let name = Text.name text in
    if not (Hashtbl.mem by_name name) then (
      if String.exists (String.contains ",;>") name then
        Text.fail text "the ends of an edge need a space between them, and hold none of , ; >";
      let index = Neighbours.size graph in
      Neighbours.add_vertex graph;
      Hashtbl.add by_name name { name; index; number = Plain_numbers.natural name; is_named_later = false });
    Hashtbl.find by_name name
  in
  let line () =
    let v = vertex () in
    if Text.at_line_end text then (Text.end_line text; [ v ])
    else
      let w = vertex () in
      if graph.edges = 0 && ((is_tail v && is_head w) || (is_tail w && is_head v)) then
        Text.fail text "this line is a header, and a list of edges has none; put a # before it";
      Neighbours.add_edge graph v.index w.index;
      Text.end_line text;
      [ v; w ]
  in
  let has_lines = Text.next_line text in
  let first_line = text.line and later_lines = ref 0 in
  let first = if has_lines then line () else [] in
  while Text.next_line text do
    List.iter (fun v -> v.is_named_later <- true) (line ());
    incr later_lines
  done;
  let vertices = List.of_seq (Hashtbl.to_seq_values by_name) and later_lines = !later_lines in
  let order =
    if List.exists (fun v -> v.number = None) vertices then Neighbours.own_order graph
    else List.map (fun v -> v.index) (List.sort (fun v w -> compare v.number w.number) vertices)
  in
  let warning =
    Rule_text.warning text.file first_line "this line may be a header or a count, but is read as "
    ^ if List.length first = 1 then "a vertex" else "an edge"
  in
  let is_doubtful = later_lines > 0 && (may_be_title first || may_be_count first ~later_lines vertices) in
  (Neighbours.expression graph order, if is_doubtful then [ warning ] else [])
