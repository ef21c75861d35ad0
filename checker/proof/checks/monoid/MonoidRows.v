(* The kind `monoid` for a game of the rows 0 to count - 1, whose options are lists of rows. Game
   files and rule games both come to this. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Certificates Statement Loops IntSets Pairs MonoidLaws MonoidPlay Cycles.
Import ListNotations.
Local Open Scope uint63_scope.

Section Rows.
  Context (lent : aids) (m : monoid) (count : int) (options_of : int -> list (list int)).

  Definition parts_of (i : int) := fold_left (fun parts o => rev_append o parts) (options_of i) [].

  Definition pair_of_row (i : int) :=
    {| own := element m i; onward := with_images (Phi m (element m)) (options_of i) []; pair_row := i |}.

  (* The empty sum does not count as a conjunctive sum. Only a game with sums can move to it. *)
  Definition condition_closed : option refusal :=
    scan count (fun i => each (options_of i) (fun o =>
      require forallb (fun j => j <? count) o or Fails "closed" (Some i) ;;
      match o with [] => require negb (is_conjunctive m) or Fails "sums" None ;; None | _ => None end)).

  Definition check_monoid_rows : option refusal :=
    first misuse_of_monoid m count ;;
    first condition_closed ;;
    first condition_acyclic count parts_of ;;
    check_pairs lent m (distinct_pairs count pair_of_row).
End Rows.

(* The line about the tokens, of which each has the element of one of these rows. *)
Definition monoid_answer (m : monoid) (rows : list int) :=
  match rows with [] => No_tokens | _ => Token (if is_P m (Phi m (element m) rows) then Is_P else Is_N) end.
