(* Not verified. One graph, as B. McKay's "Description of graph6, sparse6 and digraph6 encodings" defines
   it. Each byte from 63 to 126 holds six bits, the highest first. *)

type bits = { text : Text.t; mutable byte : int; mutable left : int }

exception No_more_bits

let bit bits =
  if bits.left = 0 then (
    bits.byte <- Text.peek bits.text - 63;
    if bits.byte < 0 || bits.byte > 63 then raise No_more_bits;
    Text.skip bits.text 1;
    bits.left <- 6);
  bits.left <- bits.left - 1;
  (bits.byte lsr bits.left) land 1

let number bits size =
  let n = ref 0 in
  for _ = 1 to size do n := (2 * !n) + bit bits done;
  !n

(* N(n), which is as short as n allows. The longest form starts like a number that is past the limit. *)
let vertices bits =
  let small = number bits 6 in
  if small < 63 then small
  else
    let n = number bits 18 in
    if n < 63 then Text.fail bits.text "the number of vertices is written too long" else n

(* The upper triangle of the matrix, column by column, and then zeros. *)
let graph6 bits graph =
  for w = 1 to Neighbours.size graph - 1 do
    for v = 0 to w - 1 do if bit bits = 1 then Neighbours.add_edge graph v w done
  done;
  if number bits bits.left <> 0 then Text.fail bits.text "the graph is not padded with zeros"

(* Pairs of a bit b and a number x. What goes past the last vertex is padding. *)
let sparse6 bits graph =
  let n = Neighbours.size graph and size = ref 0 and v = ref 0 in
  while 1 lsl !size < n do incr size done;
  try
    while !v < n do
      let b = bit bits in
      let x = number bits !size in
      v := !v + b;
      if x > !v then v := x else if !v < n then Neighbours.add_edge graph x !v
    done
  with No_more_bits -> ()

(* At the start of the file, all of a header is in the block. *)
let take_header text header =
  String.starts_with ~prefix:header (Text.preview text) && (Text.skip text (String.length header); true)

let read text =
  let says_dense = take_header text ">>graph6<<" in
  let says_sparse = (not says_dense) && take_header text ">>sparse6<<" in
  let is_sparse = Text.take text ':' in
  if (says_dense && is_sparse) || (says_sparse && not is_sparse) then
    Text.fail text "the header is that of the other format";
  let bits = { text; byte = 0; left = 0 } and graph = Neighbours.create text in
  (try
     for _ = 1 to vertices bits do Neighbours.add_vertex graph done;
     (if is_sparse then sparse6 else graph6) bits graph
   with No_more_bits -> Text.fail text "expected a further character of the graph, from ? to ~");
  Text.end_line text;
  if Text.next_line text then Text.fail text "the file holds more than one graph";
  Neighbours.expression graph (Neighbours.own_order graph)
