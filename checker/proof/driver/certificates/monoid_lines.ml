(* Not verified. The lines of a `monoid` that follow its rows: certs/MONOIDS.md. Nothing is allocated on
   the word of the order. *)

open Text
module V = Verified

let sums = [ ("disjunctive", V.Disjunctive); ("selective", V.Selective); ("conjunctive", V.Conjunctive) ]

let go_to_next_line t =
  end_line t;
  if not (next_line t) then fail t "the certificate ends before its table does"

let need_element t line order x =
  if x < 0 || x >= order then
    raise (Malformed (place t.file line ^ "the element " ^ Convert.(uint_text (uint x))
                      ^ " is not less than the order"))

let read_order t =
  keyword t "order";
  let order = number t "the order" in
  if order = 0 then fail t "the order must be at least 1";
  if order < 0 || order > 16384 then give_up t "the order passes the limit of 16384";
  order

(* After the word "sum". The elements are those of the rows. *)
let read_table (frame : Frame.t) (elements : Numbers.t) =
  let t = frame.text in
  let monoid_sum = choice t sums in
  go_to_next_line t;
  keyword t "play";
  let monoid_misere = choice t [ ("normal", false); ("misere", true) ] in
  go_to_next_line t;
  let order = read_order t in
  for i = 0 to elements.length - 1 do
    need_element t (Numbers.get frame.row_lines i) order (Numbers.get elements i)
  done;
  let is_P = Array.make order false and products = Array.make order Bytes.empty in
  for x = 0 to order - 1 do
    go_to_next_line t;
    is_P.(x) <- choice t [ ("N", false); ("P", true) ];
    products.(x) <- Bytes.create (2 * order);
    for y = 0 to order - 1 do
      let xy = number t "an element" in
      need_element t t.line order xy;
      Bytes.set_uint16_ne products.(x) (2 * y) xy
    done
  done;
  let[@inline] is_element x = Convert.int x >= 0 && Convert.int x < order in
  let product x y =
    let open Convert in
    uint (if is_element x && is_element y then Bytes.get_uint16_ne products.(int x) (2 * int y) else 0)
  in
  { V.monoid_sum; monoid_misere; order = Convert.uint order; product; element = Numbers.table elements;
    is_P = (fun x -> is_element x && is_P.(Convert.int x)); period_line = None }

let read_period t =
  let length = number t "a period" in
  if length = 0 then fail t "the period must be at least 1";
  keyword t "from";
  (Convert.uint length, Convert.uint (number t "a heap"))

(* Up to the end of the file. *)
let read (frame : Frame.t) elements =
  let t = frame.text in
  if not (next_line t) then fail t "the line \"sum\" is missing";
  keyword t "sum";
  let monoid = read_table frame elements and period = ref None in
  end_line t;
  Frame.read_end frame (function
    | "P" | "N" -> fail t "more elements than the order says"
    | "period" when !period = None -> period := Some (read_period t); true
    | _ -> false);
  { monoid with period_line = !period }
