(* What the examples share: the plainest aids, and tables from lists. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Certificates Statement Loops.

Definition plain_aids : aids := {|
  lend_numbers _ f := f;
  lend_cache _ _ f := f;
  lend_index _ key n things :=
    let all := flat_map things (rev (downwards n)) in fun k => filter (fun x => (key x =? k)%uint63) all
|}.

Fixpoint listing {A} (default : A) (l : list A) (i : int) :=
  match l with nil => default | x :: rest => if (i =? 0)%uint63 then x else listing default rest (i - 1) end.
