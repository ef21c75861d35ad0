(* Follows play from a heap beyond the rows down to them, in a native game whose moves take fewer
   tokens than there are rows. Each heap costs a step for each digit: the parts of its splits are
   all the heaps from 1 up to some bound, so they are not listed. *)
From Coq Require Import Bool String List ZArith Uint63.
From Nimcert Require Import Syntax Certificates Places Ints Loops IntMap.
Import ListNotations.
Local Open Scope uint63_scope.

(* The heaps met are those from 1 to `all_up_to`, and the `single_heaps`. These are kept by their
   remainder modulo the number of rows, so one that is overwritten has been left behind. *)
Record way_down := { single_heaps : int_map int; all_up_to : int; way_work : int }.

Definition most_work_down := 1 << 28.

Section WayDown.
  Context (count : int).

  Definition is_met (w : way_down) (n : int) :=
    (0 <? n) && (n <=? all_up_to w) ||
    match look_up (single_heaps w) (n mod count) with Some h => h =? n | None => false end.

  Definition leave_one (n : int) (w : way_down) (k : int) :=
    Build_way_down (store (single_heaps w) ((n - k) mod count) (n - k)) (all_up_to w) (way_work w + 1).

  Definition leave_two (n : int) (w : way_down) (k : int) :=
    let greatest := n - k - 1 in
    Build_way_down (single_heaps w) (if all_up_to w <? greatest then greatest else all_up_to w)
                   (way_work w + (n - k) / 2 * 2).

  Definition move_down (to_one to_two : list int) (n : int) (w : way_down) :=
    if (way_work w <=? most_work_down) && is_met w n
    then fold_left (leave_two n) to_two (fold_left (leave_one n) to_one w) else w.

  Definition follow_down (game : native) (start : int) :=
    let to_one := map int_of (leaving game) in
    let to_two := map int_of (splitting game) in
    fold_below (fun i => move_down to_one to_two (start - i)) (start - count + 1)
               (Build_way_down (store No_keys (start mod count) start) 0 start).

  (* The rows at which play enters them. *)
  Definition rows_entered (game : native) (start : Z) : list int + refusal :=
    let too_far := inr (Gives_up "the search from the start passes the limit on work") in
    if (2 ^ 28 <? start)%Z then too_far else
    let w := follow_down game (int_of start) in
    if most_work_down <? way_work w then too_far else inl (filter (is_met w) (downwards count)).
End WayDown.
