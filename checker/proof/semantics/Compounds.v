(* Games in which an option is a sum of positions, and the three ways to move in a sum. This file
   has no proofs. *)
From Coq Require Import List.
From Nimcert Require Import Meaning.
Import ListNotations.

(* An option is the list of its parts. In a game without sums, it has one part. *)
Record ruleset (T : Type) := { option_of : T -> list T -> Prop; is_N : T -> Prop }.
Arguments option_of {_}. Arguments is_N {_}.

Inductive compound := Disjunctive | Selective | Conjunctive.
Inductive play := Normal | Misere | Mixed.

Section Compounds.
  Context {T : Type} (R : ruleset T).

  (* A move in exactly one part. *)
  Inductive one_part : list T -> list T -> Prop :=
  | move_here u o rest : option_of R u o -> one_part (u :: rest) (o ++ rest)
  | move_later u rest rest' : one_part rest rest' -> one_part (u :: rest) (u :: rest').

  (* A move in one or more parts. *)
  Inductive some_parts : list T -> list T -> Prop :=
  | some_last u o rest : option_of R u o -> some_parts (u :: rest) (o ++ rest)
  | some_here u o rest rest' :
      option_of R u o -> some_parts rest rest' -> some_parts (u :: rest) (o ++ rest')
  | some_later u rest rest' : some_parts rest rest' -> some_parts (u :: rest) (u :: rest').

  (* A move in every part. *)
  Definition all_parts (l l' : list T) := exists options, Forall2 (option_of R) l options /\ l' = concat options.

  (* The game whose positions are the sums. The position u on its own is the list [u]. *)
  Definition sums := Game (list T) one_part.

  Definition compounds (c : compound) :=
    Game (list T) match c with Disjunctive => one_part | Selective => some_parts | Conjunctive => all_parts end.

  (* The terminal sums that the player to move has won. *)
  Definition marking (p : play) (l : list T) : Prop :=
    match p with Normal => False | Misere => True | Mixed => Exists (is_N R) l end.

  (* v is u, or a part of a sum that play from u can reach. *)
  Inductive leads_to (u : T) : T -> Prop :=
  | leads_here : leads_to u u
  | leads_on v o w : leads_to u v -> option_of R v o -> In w o -> leads_to u w.
End Compounds.
