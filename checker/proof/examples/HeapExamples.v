(* Sequences, periods and searches of heap games: one of each that is accepted, and some forgeries. *)
From Coq Require Import String List ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Certificates Statement Check Soundness Samples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope uint63_scope.

Definition file_of (b : body) := {| functions := []; parameters := []; rules_body := b |}.

Definition ask (b : body) (claim : rule_claim) (heaps : list Z) :=
  Of_rules (file_of b) {| stated := []; rule_claimed := claim |}
           {| regions := []; tokens := map (fun n => [Num n]) heaps |}.

(* position n;  move (n - k) for k in 1..2 *)
Definition take_two := Positions [A_number] None
  [{| move_clauses := [For_range (Literal 1) (Literal 2)];
      move_option := Sum_rule [{| is_sorted := false; tuple_items := [Apply Minus [Coordinate 0; Var 0]] |}] |}] [].

(** * sequence *)

Example sequence_of_rules :
  check plain_aids (ask take_two (Sequence 5 (listing 0 [0; 1; 2; 0; 1]) 0) [2; 4]%Z) (Some "sequence") =
  Verified (Tokens (Total_number 3) Is_N).
Proof. vm_compute. reflexivity. Qed.

(* OEIS A002188. *)
Example sequence_of_grundy :
  check plain_aids (ask (Heaps Grundy) (Sequence 9 (listing 0 [0; 0; 0; 1; 0; 2; 1; 0; 2]) 1) []) None =
  Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

(** * period *)

Definition repeating (values : list int) (n0 : int) := Period 0
  [{| origin := [Num 0]; entries := of_Z (Z.of_nat (length values)); entry := listing 0 values;
      absent _ := false; preperiod := n0; offset := 0 |}] 0.

(* 0.7: take one token, and split the rest if you like. *)
Definition octal_07 := Heaps (Octal [0; 7]%Z).

Example period_accepted :
  check plain_aids (ask octal_07 (repeating [0; 1] 0) [1000000001]%Z) (Some "period") =
  Verified (Tokens (Total_number 1) Is_N).
Proof. vm_compute. reflexivity. Qed.

Corollary a_large_heap_wins R :
  follows (file_of octal_07) R (fun _ => True) -> wins (G := sums R) normal [[Num 1000000001]].
Proof.
  intros follow. destruct (check_sound _ _ _ _ period_accepted) as (_ & _ & true).
  destruct (true R follow) as (_ & _ & _ & outcome). exact outcome.
Qed.

(* The heaps 0 to 2 of 0.4 have the value 0, and the heap 3 has not. *)
Example period_too_early :
  check plain_aids (ask (Heaps (Octal [0; 4]%Z)) (repeating [0] 0) []) None = Refused (Fails "periodic" None).
Proof. vm_compute. reflexivity. Qed.

Example period_not_least :
  check plain_aids (ask octal_07 (repeating [0; 1; 0; 1] 0) []) None = Refused (Fails "least-period" None).
Proof. vm_compute. reflexivity. Qed.

(** * search, without a board *)

Definition searching (p : play) (start : Z) (claim : search_claim) (rows : list (Z * int)) := Search {|
  search_start := [Num start]; search_play := p; search_claimed := claim;
  opening := {| cuts := []; reply := None |}; maps := [];
  search_rows := of_Z (Z.of_nat (length rows));
  search_row_at i := let (n, v) := listing (0%Z, 0) rows i in {| row_parts := [[Num n]]; row_value := v; paths := [] |}
|}.

(* The heaps 1 and 2 need no row: each is answered by a move to 0. *)
Example search_accepted :
  check plain_aids (ask take_two (searching Normal 3 (Its_value 0) [(0%Z, 0); (3%Z, 0)]) [3]%Z) (Some "search") =
  Verified (Tokens (Total_number 0) Is_P).
Proof. vm_compute. reflexivity. Qed.

Example misere_search_accepted :
  check plain_aids (ask take_two (searching Misere 3 (Its_outcome Is_N) [(1%Z, 0)]) [3]%Z) None = Verified (Token Is_N).
Proof. vm_compute. reflexivity. Qed.

Example search_out_of_order :
  check plain_aids (ask take_two (searching Normal 3 (Its_value 0) [(3%Z, 0); (0%Z, 0)]) []) None =
  Refused (Fails "other" (Some 0)).
Proof. vm_compute. reflexivity. Qed.
