(* Not verified. Gives each name in a game file an int of its own, its key. That of a name of up to 7
   bytes is those bytes after a bit 1, so it needs no table. Longer names are numbered from 1 in the
   order in which they are first met, and their keys are those numbers, negated. *)

type t = {
  text : Buffer.t;  (* the long names, end to end *)
  ends : Numbers.t;
  hashes : Numbers.t;  (* by number; no two are equal *)
  mutable by_hash : Key_table.t;
  mutable room : int;
}

let create () =
  let zero () = let a = Numbers.create () in Numbers.push a 0; a in
  { text = Buffer.create 64; ends = zero (); hashes = zero (); by_hash = Key_table.create 64; room = 64 }

let rec name t key =
  if key < 0 then
    let start = Numbers.get t.ends (-key - 1) in
    Buffer.sub t.text start (Numbers.get t.ends (-key) - start)
  else if key <= 1 then ""
  else name t (key lsr 8) ^ String.make 1 (Char.chr (key land 255))

let add t hash text =
  let number = t.hashes.length in
  if number > t.room then (
    t.room <- 4 * t.room;
    t.by_hash <- Key_table.create t.room;
    for earlier = 1 to number - 1 do Key_table.set t.by_hash (Numbers.get t.hashes earlier) earlier done);
  Key_table.set t.by_hash hash number;
  Numbers.push t.hashes hash;
  Buffer.add_string t.text text;
  Numbers.push t.ends (Buffer.length t.text);
  -number

(* A name whose hash is taken by another gets the next that is free. *)
let rec long_key t text hash =
  match Key_table.find t.by_hash hash with
  | 0 -> add t hash text
  | number -> if String.equal (name t (-number)) text then -number else long_key t text (hash + 1)

let key t text =
  if String.length text <= 7 then String.fold_left (fun key c -> (key lsl 8) lor Char.code c) 1 text
  else long_key t text (Hashtbl.hash text lsl 32)

(* The key of [Text.name text]. A short name that [Text.plain_word] would take is never made a string. *)
let read t (text : Text.t) =
  Text.skip_space text;
  let last = ref text.at and short = ref 1 in
  while Text.is_plain (Bytes.get text.block !last) do
    short := (!short lsl 8) lor Bytes.get_uint8 text.block !last;
    incr last
  done;
  let size = !last - text.at in
  if size > 0 && size <= 7 && Text.is_separator (Bytes.get text.block !last) then (
    Text.skip text size;
    !short)
  else key t (Text.name text)
