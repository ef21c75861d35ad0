(* The ints below n that can be reached from some starts. An int is marked when it is first met, and
   then waits on a stack, so `next` is called once for each. Ints from n on are passed over. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Loops IntMap.
Import ListNotations.

Section Reach.
  Context (n : int) (next : int -> list int).

  Fixpoint meet (l : list int) (met : int_map unit) (waiting : list int) :=
    match l with
    | [] => (met, waiting)
    | j :: rest =>
        if (n <=? j)%uint63 then meet rest met waiting
        else if has_key met j then meet rest met waiting
        else meet rest (store met j tt) (j :: waiting)
    end.

  Definition follow_one (state : int_map unit * list int) :=
    match state with (met, i :: waiting) => meet (next i) met waiting | _ => state end.

  (* Its members are tested by has_key. *)
  Definition reach (starts : list int) : int_map unit :=
    fst (fold_below (fun _ => follow_one) n (meet starts No_keys [])).
End Reach.
