(* The kind `period` for a native game. *)
From Coq Require Import Bool String List ZArith Uint63.
From Nimcert Require Import Syntax Certificates Engine Order Ints Loops Places HeapOptions Lines HeapDemands
  Sequences.
Import ListNotations.

Section Period.
  Context (lent : aids) (e : engine) (game : native) (l : line) (mask : int).

  Definition continued_value (n : int) := entry l (row_of_heap l n).

  (* W of certs/RULES.md. *)
  Definition native_bound : Z :=
    let p := binary (period_of l) in (shifting_heap game (binary (preperiod l)) p + p)%Z.

  Definition condition_native_heaps : option refusal :=
    require negb (is_grundy game) && same_tuple (origin l) [Num 0] && all_below (entries l) (fun i => negb (absent l i))
    or Fails "heaps" None ;;
    first condition_preperiod l ;; condition_proper game.

  Definition condition_A_and_periodic : option refusal :=
    option_map (fun n => if (n <? entries l)%uint63 then Fails "A" (Some n) else Fails "periodic" None)
               (first_wrong_heap lent game (int_of native_bound) continued_value mask).

  Definition conditions_of_period (d : demands) : option refusal :=
    first misuse_of_demands e true d ;;
    first misuse_of_families e (entries l) d ;;
    first condition_native_heaps ;;
    first condition_A_and_periodic ;;
    condition_least l.
End Period.

Definition check_native_period (lent : aids) (e : engine) (game : native) (heap : nat) (lines : list line)
    (mask : int) (d : demands) : verdict :=
  match heap, lines with
  | O, [l] =>
      match conditions_of_period lent e game l mask d with
      | Some r => Refused r
      | None => heap_verdict e (entries l) true (fun u => option_map (continued_value l) (as_heap u)) d
      end
  | _, _ => Refused (Fails "heaps" None)
  end.
