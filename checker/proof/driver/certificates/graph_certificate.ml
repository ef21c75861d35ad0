(* Not verified. A certificate for a game file, after its header. *)

module V = Verified

let name_reader keys (frame : Frame.t) =
  let key_of_end = Name_keys.key keys "end" in
  fun () ->
    let key = Name_keys.read keys frame.text in
    if key = key_of_end then Frame.refuse_end frame;
    key

(* A map that has no two game files to go with it is only parsed. *)
let refuse_map (frame : Frame.t) detail =
  let read_name = name_reader (Name_keys.create ()) frame in
  Frame.read_rows frame (fun _ -> ignore (read_name ()); ignore (Text.name frame.text));
  Frame.read_end frame Frame.no_witness;
  raise (Frame.rejection frame "target" detail)

let read_map (frame : Frame.t) (target : Game_file.t) read_name =
  let images = Numbers.create () in
  Frame.read_rows frame (fun i ->
      read_name i;
      Numbers.push images (Game_file.position_of_key target (Name_keys.read target.keys frame.text)));
  Frame.read_end frame Frame.no_witness;
  V.Map_into (target.graph, Numbers.table images)

let read (frame : Frame.t) (game : Game_file.t) (target : Game_file.t option) =
  let named = Numbers.create () and read_key = name_reader game.keys frame in
  let read_name i =
    let key = read_key () in
    let is_in_place = i < game.size && Numbers.get game.names i = key in
    Numbers.push named (if is_in_place then i else Game_file.position_of_key game key)
  in
  let graph_claimed =
    match (frame.kind, target) with
    | Table kind, _ -> V.Graph_table (Table_lines.read frame kind ~by_rules:false read_name)
    | Map, Some target -> read_map frame target read_name
    | Map, None -> refuse_map frame "a map needs --target, with a game file"
    | (Partial _ | Sequence | Period | Search), _ ->
        raise (Frame.rejection frame "rows" "this kind is not for a game file")
  in
  { V.graph_rows = Convert.uint named.length; graph_row = Numbers.table named; graph_claimed }
