(* A tuple of natural numbers with at most 30 bits in all, as one int that no other tuple has. Each bit
   is a digit in base 4, which also shows where a number ends. Any other tuple has the key max_int. *)
From Coq Require Import Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Syntax.
Import ListNotations.
Local Open Scope uint63_scope.

Definition push_digit (key digit : int) := if key <? 0x1000000000000000 then key * 4 + digit else max_int.

Fixpoint push_bits (p : positive) (key : int) :=
  match p with
  | xO q => push_bits q (push_digit key 1)
  | xI q => push_bits q (push_digit key 2)
  | xH => push_digit key 3
  end.

Fixpoint push_numbers (u : tuple) (key : int) :=
  match u with
  | [] => key
  | Num Z0 :: rest => push_numbers rest (push_digit key 0)
  | Num (Zpos p) :: rest => push_numbers rest (push_bits p key)
  | _ => max_int
  end.

Definition short_key (u : tuple) := push_numbers u 1.

(** * No two tuples have one key *)

Inductive digit := Zero | Even | Odd | Last.

Definition digit_value (d : digit) := match d with Zero => 0 | Even => 1 | Odd => 2 | Last => 3 end.

Fixpoint digits_of_bits (p : positive) (later : list digit) :=
  match p with
  | xO q => Even :: digits_of_bits q later
  | xI q => Odd :: digits_of_bits q later
  | xH => Last :: later
  end.

Fixpoint tuple_of_digits (l : list digit) : list Z :=
  match l with
  | [] => []
  | d :: rest =>
      match d, tuple_of_digits rest with
      | Zero, u => 0 :: u
      | Last, u => 1 :: u
      | Even, Zpos p :: u => Zpos p~0 :: u
      | Odd, Zpos p :: u => Zpos p~1 :: u
      | _, _ => []
      end
  end%Z.

Definition push_digits := fold_left (fun key d => push_digit key (digit_value d)).

Lemma push_numbers_digits u : forall key, push_numbers u key <> max_int ->
  exists l, map Num (tuple_of_digits l) = u /\ push_digits l key = push_numbers u key.
Proof.
  induction u as [|x u IH]; intros key; [now exists []|].
  destruct x as [|[|p|]| |]; cbn [push_numbers]; try congruence; intros (l & <- & <-)%IH.
  - now exists (Zero :: l).
  - exists (digits_of_bits p l). split.
    + enough (tuple_of_digits (digits_of_bits p l) = Zpos p :: tuple_of_digits l) as -> by reflexivity.
      induction p as [p P|p P|]; cbn; now rewrite ?P.
    + revert key. induction p as [p P|p P|]; intros key; [exact (P _) | exact (P _) | reflexivity].
Qed.

Lemma push_digit_inverse key d : push_digit key (digit_value d) <> max_int ->
  key <> max_int /\ (to_Z (push_digit key (digit_value d)) = 4 * to_Z key + to_Z (digit_value d))%Z /\
  (to_Z (digit_value d) < 4)%Z.
Proof.
  assert (small : (to_Z (digit_value d) < 4)%Z) by now destruct d. revert small.
  generalize (digit_value d). unfold push_digit, max_int. destruct (key <? _) eqn:E; lia.
Qed.

Lemma push_digits_last l d key : push_digits (l ++ [d]) key = push_digit (push_digits l key) (digit_value d).
Proof. exact (fold_left_app _ l [d] key). Qed.

Lemma push_digits_positive l : push_digits l 1 <> max_int -> (0 < to_Z (push_digits l 1))%Z.
Proof.
  induction l as [|d l IH] using rev_ind; [reflexivity|].
  rewrite push_digits_last. intros (?%IH & -> & _)%push_digit_inverse. lia.
Qed.

Lemma push_digits_injective l :
  forall m, push_digits l 1 <> max_int -> push_digits l 1 = push_digits m 1 -> l = m.
Proof.
  assert (longer : forall m d, push_digits [] 1 <> push_digits (m ++ [d]) 1).
  { intros m d. rewrite push_digits_last. change (push_digits [] 1) with 1. intros E.
    destruct (push_digit_inverse (push_digits m 1) d) as (?%push_digits_positive & X & _); rewrite <- E in *;
      [unfold max_int|]; clear E; lia. }
  induction l as [|d l IH] using rev_ind; intros m; destruct m as [|c m _] using rev_ind; intros short E;
    [reflexivity | now apply longer in E | now apply eq_sym, longer in E|].
  rewrite !push_digits_last in *. pose proof short as (S & X & ?)%push_digit_inverse.
  rewrite E in short, X. apply push_digit_inverse in short as (_ & Y & ?). rewrite Y in X. clear E Y.
  assert (push_digits l 1 = push_digits m 1 /\ digit_value d = digit_value c) as [->%(IH _ S) D]
    by (clear IH S longer; lia).
  do 2 f_equal. apply (f_equal to_Z) in D. destruct d, c; (reflexivity || discriminate D).
Qed.

Theorem short_key_injective u v : short_key u <> max_int -> short_key u = short_key v -> u = v.
Proof.
  unfold short_key. intros U E. pose proof U as V. rewrite E in V.
  destruct (push_numbers_digits _ _ U) as (l & <- & L), (push_numbers_digits _ _ V) as (m & <- & M).
  rewrite (push_digits_injective l m); congruence.
Qed.
