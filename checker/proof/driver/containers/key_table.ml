(* Not verified. A hash table from ints to numbers of 32 bits other than 0. It has open addressing, and
   a slot is 12 bytes: the key, and then its number, or 0 if the slot is free. *)

type t = { slots : bytes; size : int }

(* With room for so many keys. *)
let create keys =
  if keys >= 1 lsl 30 then raise Out_of_memory;
  let size = keys + (keys / 2) + 1 in
  { slots = Bytes.make (12 * size) '\000'; size }

let[@inline] number_at slots at = Int32.to_int (Bytes.get_int32_ne slots (at + 8))

let rec probe slots key at =
  if at = Bytes.length slots then probe slots key 0
  else if number_at slots at = 0 || Int64.to_int (Bytes.get_int64_ne slots at) = key then at
  else probe slots key (at + 12)

let[@inline] slot_of t key =
  let mixed = (key lxor (key lsr 32)) * 0x2545F4914F6CDD1D in
  let mixed = (mixed lxor (mixed lsr 29)) * 0x1CE4E5B9BF58476D in
  probe t.slots key (12 * (((mixed lsr 32) * t.size) lsr 31))

(* 0 for a key that is not there. *)
let[@inline] find t key = number_at t.slots (slot_of t key)

let[@inline] set t key number =
  let at = slot_of t key in
  Bytes.set_int64_ne t.slots at (Int64.of_int key);
  Bytes.set_int32_ne t.slots (at + 8) (Int32.of_int number)
