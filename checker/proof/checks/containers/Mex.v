(* Tests that a number is the least one that is not in a list. Small numbers are marked in the bits
   of one word; otherwise the even and the odd ones are tested apart. *)
From Coq Require Import Bool Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Statement Ints.
Import ListNotations.
Local Open Scope uint63_scope.

(** * A word as a set of numbers below 63 *)

Definition single (k : int) := 1 << k.
Definition first_bits (m : int) := (1 << m) - 1.

Lemma bit_single k i : bit (single k) i = true -> i = k.
Proof.
  unfold single. rewrite bit_lsl. destruct ((i <? k) || (digits <=? i)) eqn:E; [easy|].
  rewrite bit_1. lia.
Qed.

Lemma bit_first_bits m i : (m <? 63) = true -> below m i -> bit (first_bits m) i = true.
Proof.
  intros M L. assert (range : (0 <= to_Z i < to_Z m /\ to_Z m < 63)%Z) by ints.
  assert (0 < 2 ^ to_Z m < 2 ^ 63)%Z by (split; [apply Z.pow_pos_nonneg | apply Z.pow_lt_mono_r]; lia).
  rewrite bitE. replace (to_Z (first_bits m)) with (Z.ones (to_Z m)); [apply Z.ones_spec_low; lia|].
  unfold first_bits. rewrite Z.ones_equiv, sub_spec, lsl_spec, to_Z_1, Z.mul_1_l.
  change wB with (2 ^ 63)%Z. rewrite (Z.mod_small (2 ^ to_Z m)), Z.mod_small; lia.
Qed.

Definition has_first_bits (word m : int) := (word land first_bits m) =? first_bits m.

Lemma has_first_bits_sound word m i :
  has_first_bits word m = true -> (m <? 63) = true -> below m i -> bit word i = true.
Proof.
  intros E%eqb_correct M L. generalize (bit_first_bits m i M L). rewrite <- E, land_spec.
  now intros []%andb_prop.
Qed.

Fixpoint word_of (l : list int) (word : int) :=
  match l with [] => word | k :: rest => word_of rest (word lor single k) end.

Lemma word_of_sound l i : forall word, bit (word_of l word) i = true -> bit word i = true \/ In i l.
Proof.
  induction l as [|k l IH]; cbn [word_of In]; [auto|]. intros word [B|]%IH; [|auto].
  rewrite lor_spec in B. apply orb_prop in B as [| ->%bit_single]; auto.
Qed.

(** * Lists *)

(* The halves of the even numbers below m, and of the odd ones. *)
Fixpoint halves (m : int) (l even odd : list int) :=
  match l with
  | [] => (even, odd)
  | k :: rest =>
      if m <=? k then halves m rest even odd
      else if is_even k then halves m rest (k >> 1 :: even) odd
      else halves m rest even (k >> 1 :: odd)
  end.

Lemma halves_sound m l h : forall even odd,
  (In h (fst (halves m l even odd)) -> In h even \/ exists k, In k l /\ to_Z k = 2 * to_Z h)%Z /\
  (In h (snd (halves m l even odd)) -> In h odd \/ exists k, In k l /\ to_Z k = 2 * to_Z h + 1)%Z.
Proof.
  induction l as [|k l IH]; intros even odd; cbn [halves]; [auto|].
  assert (half : to_Z (k >> 1) = (to_Z k / 2)%Z) by apply lsr_spec.
  generalize (is_even_spec k). destruct (m <=? k), (is_even k); intros parity;
    (split; intros [I|(j & ? & ?)]%IH; cbn [In] in *; eauto 6);
    (destruct I as [<-|]; [right; exists k; split; [auto | lia] | auto]).
Qed.

Fixpoint has_all (levels : nat) (l : list int) (m : int) :=
  if m <? 63 then has_first_bits (word_of l 0) m
  else match levels with
       | O => false
       | S fewer => let (even, odd) := halves m l [] [] in
                    has_all fewer even (m - m >> 1) && has_all fewer odd (m >> 1)
       end.

Lemma has_all_sound levels : forall l m, has_all levels l m = true -> forall k, below m k -> In k l.
Proof.
  induction levels as [|levels IH]; intros l m; cbn [has_all]; destruct (m <? 63) eqn:M; try easy.
  1, 2: intros H k [B|]%(has_first_bits_sound _ _ _ H M)%word_of_sound; now rewrite ?bit_0 in *.
  generalize (fun h => halves_sound m l h [] []). destruct (halves m l [] []) as [even odd].
  intros H [E O]%andb_prop k L. destruct (H (k >> 1)) as [HE HO]. cbn [fst snd] in *.
  assert (to_Z (k >> 1) = to_Z k / 2 /\ to_Z (m >> 1) = to_Z m / 2)%Z as [? ?] by (split; apply lsr_spec).
  revert HE HO E O H0 H1. generalize (k >> 1) (m >> 1). intros h half HE HO E O ? ?.
  destruct (Z.eq_dec (to_Z k) (2 * to_Z h));
    [destruct HE as [[]|(j & I & J)]; [apply (IH _ _ E); ints|]
    |destruct HO as [[]|(j & I & J)]; [apply (IH _ _ O); ints|]]; now replace k with j by lia.
Qed.

(* Each number below m is in the list. *)
Definition has_all_below := has_all Uint63.size.

Lemma has_all_below_sound l m :
  has_all_below l m = true -> forall k, (k < number m)%nat -> exists x, In x l /\ number x = k.
Proof.
  unfold has_all_below. generalize Uint63.size. intros levels H k L. destruct (number_onto k m) as [x <-]; [lia|].
  exists x. split; [now apply (has_all_sound _ _ _ H) | easy].
Qed.

Fixpoint lacks (l : list int) (m : int) :=
  match l with [] => true | k :: rest => if k =? m then false else lacks rest m end.

Lemma lacks_spec l m : lacks l m = true <-> ~ In m l.
Proof.
  induction l as [|k l IH]; cbn [lacks In]; [tauto|]. destruct (k =? m) eqn:E.
  - apply eqb_correct in E. intuition easy.
  - apply eqb_false_correct in E. tauto.
Qed.

Definition is_mex (l : list int) (m : int) := lacks l m && has_all_below l m.

Lemma is_mex_sound l m : is_mex l m = true ->
  (forall x, In x l -> number x <> number m) /\
  (forall k, (k < number m)%nat -> exists x, In x l /\ number x = k).
Proof.
  intros [none%lacks_spec all]%andb_prop. split; [|now apply has_all_below_sound].
  now intros x I ->%number_injective.
Qed.

Global Strategy opaque [has_all has_all_below].
