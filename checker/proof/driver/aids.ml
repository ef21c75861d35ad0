(* Not verified, and not trusted: the arrays that Certificates.v asks for. Numbers are kept in bytes,
   which the garbage collector does not scan. *)

open Convert

let[@inline] load bytes at = Int64.to_int (Bytes.get_int64_ne bytes at)
let[@inline] store bytes at n = Bytes.set_int64_ne bytes at (Int64.of_int n)
let[@inline] load_half bytes at = Int32.to_int (Bytes.get_int32_ne bytes at)
let[@inline] store_half bytes at n = Bytes.set_int32_ne bytes at (Int32.of_int n)

let length_of n = if int n < 0 || int n >= 1 lsl 40 then raise Out_of_memory else int n

let lend_numbers n f =
  let n = length_of n in
  let table = Bytes.create (8 * n) in
  for i = 0 to n - 1 do store table (8 * i) (int (f (uint i))) done;
  fun u -> if int u >= 0 && int u < n then uint (load table (8 * int u)) else f u

(* No result of the checks is this very block. *)
let unknown = Obj.repr (ref ())

let lend_cache _ n f =
  let table = Array.make (length_of n) unknown in
  fun u ->
    let i = int u in
    if i < 0 || i >= Array.length table then f u
    else (
      if table.(i) == unknown then table.(i) <- f u;
      table.(i))

(* Open addressing. A slot has 12 bytes: a key, and the number of the last thing that has it, counted
   from 1, or 0 if the slot is free. That number is negated if earlier things have the key too. They
   are linked in the same way. *)
let lend_index _ key n things =
  let all = Growing.create () in
  let add = Growing.push all in
  for i = 0 to length_of n - 1 do List.iter add (things (uint i)) done;
  if all.length >= 1 lsl 30 then raise Out_of_memory;
  let size = all.length + (all.length / 2) + 1 in
  let slots = Bytes.make (12 * size) '\000' and earlier = Bytes.create (4 * (all.length + 1)) in
  let rec probe k at =
    if at = Bytes.length slots then probe k 0
    else if load_half slots (at + 8) = 0 || load slots at = k then at
    else probe k (at + 12)
  in
  let slot_of k =
    let mixed = (k lxor (k lsr 32)) * 0x2545F4914F6CDD1D in
    let mixed = (mixed lxor (mixed lsr 29)) * 0x1CE4E5B9BF58476D in
    probe k (12 * (((mixed lsr 32) * size) lsr 31))
  in
  for number = 1 to all.length do
    let k = int (key all.items.(number - 1)) in
    let at = slot_of k in
    let last = load_half slots (at + 8) in
    store slots at k;
    store_half slots (at + 8) (if last = 0 then number else -number);
    store_half earlier (4 * number) last
  done;
  let rec collect link later =
    if link = 0 then later
    else if link > 0 then all.items.(link - 1) :: later
    else collect (load_half earlier (-4 * link)) (all.items.(-link - 1) :: later)
  in
  fun k -> collect (load_half slots (slot_of (int k) + 8)) []

let lent = { Verified.lend_numbers; lend_cache; lend_index }
