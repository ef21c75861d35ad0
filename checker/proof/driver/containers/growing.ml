(* Not verified. An array that grows at its end. *)

type 'a t = { mutable items : 'a array; mutable length : int }

let create () = { items = [||]; length = 0 }
let get a i = if i < a.length then a.items.(i) else invalid_arg "Growing.get"
let[@inline] get_or a i ~outside = if i >= 0 && i < a.length then a.items.(i) else outside

let push a x =
  if a.length = Array.length a.items then
    a.items <- (if a.length = 0 then Array.make 16 x else Array.append a.items a.items);
  a.items.(a.length) <- x;
  a.length <- a.length + 1
