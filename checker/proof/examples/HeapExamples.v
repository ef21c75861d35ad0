(* Sequences, periods and searches of heap games: one of each that is accepted, and some forgeries. *)
From Coq Require Import String List ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Certificates Statement Check Soundness Samples.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope uint63_scope.

Definition ask (f : rule_file) (claim : rule_claim) (asked : list Z) := about_rules f claim (with_tokens asked).

(** * sequence *)

Example sequence_of_rules :
  check plain_aids (ask one_or_two (Sequence 5 (listing 0 [0; 1; 2; 0; 1]) 0) [2; 4]%Z) (Some "sequence") =
  Verified (Tokens (Total_number 3) Is_N).
Proof. vm_compute. reflexivity. Qed.

(* OEIS A002188. *)
Example sequence_of_grundy :
  check plain_aids (ask grundy (Sequence 9 (listing 0 [0; 0; 0; 1; 0; 2; 1; 0; 2]) 1) []) None =
  Verified No_tokens.
Proof. vm_compute. reflexivity. Qed.

Example wrong_sequence_of_rules :
  check plain_aids (ask one_or_two (Sequence 5 (listing 0 [0; 1; 2; 3; 1]) 0) []) None =
  Refused (Fails "A" (Some 3)).
Proof. vm_compute. reflexivity. Qed.

Example wrong_sequence_of_grundy :
  check plain_aids (ask grundy (Sequence 5 (listing 0 [0; 0; 0; 1; 2]) 1) []) None =
  Refused (Fails "A" (Some 4)).
Proof. vm_compute. reflexivity. Qed.

(** * period *)

Definition repeating (rows : list int) (n0 : int) := Period 0 [line_of [0%Z] rows n0 0] 0.

(* 0.7: take one token, and split the rest if you like. *)
Definition octal_07 := file_of (Heaps (Octal [0; 7]%Z)).

Example period_accepted :
  check plain_aids (ask octal_07 (repeating [0; 1] 0) [1000000001]%Z) (Some "period") =
  Verified (Tokens (Total_number 1) Is_N).
Proof. vm_compute. reflexivity. Qed.

Corollary a_large_heap_wins R :
  follows octal_07 R (fun _ => True) -> wins (G := sums R) normal [[Num 1000000001]].
Proof.
  intros follow. destruct (check_sound _ _ _ _ period_accepted) as (_ & _ & _ & true).
  destruct (true R follow) as (_ & _ & _ & _ & outcome). exact outcome.
Qed.

(* The heaps 0 to 2 of 0.4 have the value 0, and the heap 3 has not. *)
Example period_too_early :
  check plain_aids (ask (file_of (Heaps (Octal [0; 4]%Z))) (repeating [0] 0) []) None =
  Refused (Fails "periodic" None).
Proof. vm_compute. reflexivity. Qed.

Example period_not_least :
  check plain_aids (ask octal_07 (repeating [0; 1; 0; 1] 0) []) None = Refused (Fails "least-period" None).
Proof. vm_compute. reflexivity. Qed.

(** * search, without a board *)

Definition searching (p : play) (start : Z) (claim : search_claim) (rows : list (Z * int)) :=
  search_of p [Num start] claim (map (fun '(n, value) => row_on [Num n] value []) rows) [].

(* The heaps 1 and 2 need no row: each is answered by a move to 0. *)
Example search_accepted :
  check plain_aids (ask one_or_two (searching Normal 3 (Its_value 0) [(0%Z, 0); (3%Z, 0)]) [3]%Z)
        (Some "search") =
  Verified (Tokens (Total_number 0) Is_P).
Proof. vm_compute. reflexivity. Qed.

Example misere_search_accepted :
  check plain_aids (ask one_or_two (searching Misere 3 (Its_outcome Is_N) [(1%Z, 0)]) [3]%Z) None =
  Verified (Token Is_N).
Proof. vm_compute. reflexivity. Qed.

Example search_out_of_order :
  check plain_aids (ask one_or_two (searching Normal 3 (Its_value 0) [(3%Z, 0); (0%Z, 0)]) []) None =
  Refused (Fails "other" (Some 0)).
Proof. vm_compute. reflexivity. Qed.

Example misere_search_refused :
  check plain_aids (ask one_or_two (searching Misere 0 (Its_outcome Is_P) [(0%Z, 0)]) []) None =
  Refused (Fails "terminal" (Some 0)).
Proof. vm_compute. reflexivity. Qed.
