(* Not verified. An undirected graph while its file is read, within the limits of certs/RULES.md. *)

module V = Verified

type t = { text : Text.t; of_vertex : int list Growing.t; mutable edges : int }

let create text = { text; of_vertex = Growing.create (); edges = 0 }
let size t = t.of_vertex.length

let add_vertex t =
  if size t = 65536 then Text.give_up t.text "the graph passes the limit of 65536 vertices";
  Growing.push t.of_vertex []

let add_edge t v w =
  t.edges <- t.edges + 1;
  if 2 * t.edges > 1 lsl 26 then Text.give_up t.text "the graph passes the limit on items";
  let lists = t.of_vertex.items in
  lists.(v) <- w :: lists.(v);
  lists.(w) <- v :: lists.(w)

let own_order t = List.init (size t) Fun.id

(* The list of the sets of the neighbours, once the vertices are put in this order. *)
let expression t order : V.expr =
  let place = Array.make (size t) 0 and literals = Array.init (size t) (fun v -> V.Literal (Convert.z v)) in
  List.iteri (fun i v -> place.(v) <- i) order;
  let set v : V.expr =
    let members = List.sort_uniq compare (List.rev_map (Array.get place) t.of_vertex.items.(v)) in
    Apply (Make_set, List.map (Array.get literals) members)
  in
  Apply (Make_list, List.map set order)
