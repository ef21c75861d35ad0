(* Not verified. An array of ints that grows at its end. It lies in pages of bytes, which the garbage
   collector does not scan, and which are never copied. *)

type t = { pages : bytes Growing.t; mutable length : int }

let page_bits = 12
let page = 1 lsl page_bits
let create () = { pages = Growing.create (); length = 0 }

let[@inline] set a i x =
  Bytes.set_int64_ne a.pages.items.(i lsr page_bits) (8 * (i land (page - 1))) (Int64.of_int x)

(* 0 out of range. *)
let[@inline] get a i =
  if i < 0 || i >= a.length then 0
  else Int64.to_int (Bytes.get_int64_ne a.pages.items.(i lsr page_bits) (8 * (i land (page - 1))))

let[@inline] push a x =
  if a.length land (page - 1) = 0 then Growing.push a.pages (Bytes.create (8 * page));
  set a a.length x;
  a.length <- a.length + 1

(* As Certificates.v takes a table. *)
let table a =
  let entry u = Convert.uint (get a (Convert.int u)) in
  entry
