(* Not verified. The @FILE of a setting. The end of its name tells the format. *)

(* The last two are lines of the report. *)
type t = { graph : Verified.expr; warnings : string list; hash : string }

let ends_in path = List.exists (fun suffix -> String.ends_with ~suffix path)
let is_nauty path = ends_in path [ ".g6"; ".s6"; ".graph6"; ".sparse6" ]
let is_named path = is_nauty path || ends_in path [ ".edges"; ".edgelist"; ".txt" ]

let read path =
  if not (is_named path) then
    raise
      (Text.Malformed
         (Text.cite path ^ ": expected a graph in a file that ends in .g6, .s6, .graph6, .sparse6, .edges, "
        ^ ".edgelist or .txt; nimcert verify converts others"));
  let text = Text.of_path path in
  let graph, warnings = if is_nauty path then (Nauty.read text, []) else Edge_list.read text in
  { graph;
    warnings = warnings @ List.map (( ^ ) "warning: ") (Text.warnings text);
    hash = "SHA-256 " ^ Text.sha256 text ^ "  " ^ text.file }
