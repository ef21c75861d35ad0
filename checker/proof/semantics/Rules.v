(* What the `claim` lines of a rule file mean, for `prove --coq`; check_sound rests on Language.v instead.
   This file has no proofs, and depends on Meaning.v alone. certs/THEOREMS.md says how a rule file is
   written in these words. *)
From Coq Require Import ZArith List.
From Nimcert Require Import Meaning.
Local Open Scope Z_scope.

(* Item i of a table, counted from 0. *)
Definition pick (i : Z) (items : list Z) := nth (Z.to_nat i) items 0.

(** * Rules *)

(* The `move` lines at one position. T is the type of the tuples: Z, Z * Z, and so on. *)
Inductive moves (T : Type) :=
| To (v : T)
| Nothing
| Fault (* such as a division by zero *)
| Both (a b : moves T)
| When (c : bool) (m : moves T)
| For (first last : Z) (m : Z -> moves T)
| From (first : Z) (m : Z -> moves T).
Arguments To {_}. Arguments Nothing {_}. Arguments Fault {_}. Arguments Both {_}.
Arguments When {_}. Arguments For {_}. Arguments From {_}.

(* Some choice of the variables ends at a tuple that satisfies Q; or at a fault, and F holds. *)
Fixpoint ends {T} (m : moves T) (Q : T -> Prop) (F : Prop) : Prop :=
  match m with
  | To v => Q v
  | Nothing => False
  | Fault => F
  | Both a b => ends a Q F \/ ends b Q F
  | When c m => c = true /\ ends m Q F
  | For first last m => exists k, ((first <=? k) && (k <=? last))%bool = true /\ ends (m k) Q F
  | From first m => exists k, (first <=? k) = true /\ ends (m k) Q F
  end.

Definition offers {T} (m : moves T) (v : T) := ends m (eq v) False.
Definition faulty {T} (m : moves T) := ends m (fun _ => False) True.

Record rules (T : Type) := {
  is_position : T -> bool;   (* no coordinate is negative, and `where` holds *)
  where_defined : T -> bool; (* that test meets no fault *)
  moves_at : T -> moves T;
  marked_N : T -> bool;
  marked_P : T -> bool;
  lines_defined : T -> bool  (* the `terminal` and `claim` lines meet no fault *)
}.
Arguments is_position {_}. Arguments where_defined {_}. Arguments moves_at {_}.
Arguments marked_N {_}. Arguments marked_P {_}. Arguments lines_defined {_}.

Inductive play := Normal | Misere | Mixed.

(** * Claims *)

Section Claims.
  Context {T : Type} (R : rules T).

  (* A tuple that is no position has no move, and no move leads to it. *)
  Definition game_of := Game T (fun u v =>
    is_position R u = true /\ is_position R v = true /\ offers (moves_at R u) v).

  Definition marks (p : play) : game_of -> Prop :=
    match p with Normal => normal | Misere => misere | Mixed => fun u => marked_N R u = true end.

  Definition everywhere (Q : game_of -> Prop) := forall u, is_position R u = true -> Q u.

  (* There is a position, and the rules meet no fault. *)
  Definition well_defined :=
    (exists u, is_position R u = true) /\
    (forall u, where_defined R u = true) /\
    everywhere (fun u =>
      ~ faulty (moves_at R u) /\ lines_defined R u = true /\
      ~ (marked_N R u = true /\ marked_P R u = true) /\
      (marked_N R u = true \/ marked_P R u = true -> terminal u)).

  (* claim value = ... *)
  Definition values_are (infinite : T -> bool) (value : T -> Z) := everywhere (fun u =>
    if infinite u then exists K, has_value u (Infinite K)
    else 0 <= value u /\ has_value u (Finite (Z.to_nat (value u)))).

  (* claim P iff ... *)
  Definition P_iff p (c : T -> bool) := everywhere (fun u => loses (marks p) u <-> c u = true).

  (* claim D iff ... *)
  Definition D_iff p (c : T -> bool) := everywhere (fun u => draws (marks p) u <-> c u = true).
End Claims.
