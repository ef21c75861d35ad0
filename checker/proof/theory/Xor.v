(* Exclusive or on natural numbers, as far as the nim-sum needs it. *)
From Coq Require Import Arith Bool Lia NArith.

Infix "⊕" := Nat.lxor (at level 50, left associativity).

(* Proves an identity between sums of variables, bit by bit. *)
Ltac xor_identity :=
  apply Nat.bits_inj; intro; rewrite ?Nat.lxor_spec, ?Nat.bits_0;
  repeat match goal with |- context [Nat.testbit ?a ?i] => destruct (Nat.testbit a i) end;
  reflexivity.

Lemma xor_move a b c : a ⊕ b = c <-> a = c ⊕ b.
Proof. split; [intros <- | intros ->]; xor_identity. Qed.

Lemma xor_halves a b :
  (a ⊕ b) / 2 = a / 2 ⊕ b / 2 /\ Nat.odd (a ⊕ b) = xorb (Nat.odd a) (Nat.odd b).
Proof.
  split; [exact (eq_trans (eq_sym (Nat.div2_div _))
                   (eq_trans (Nat.shiftr_lxor a b 1)
                      (f_equal2 Nat.lxor (Nat.div2_div a) (Nat.div2_div b))))|].
  rewrite <- !Nat.bit0_odd. apply Nat.lxor_spec.
Qed.

Lemma halve a : a = 2 * (a / 2) + Nat.b2n (Nat.odd a).
Proof. rewrite <- Nat.div2_div. apply Nat.div2_odd. Qed.

(* Bouton's lemma: a smaller nim-sum is reached by lowering one of the two parts. *)
Lemma xor_lower m : forall a b, m < a ⊕ b -> m ⊕ b < a \/ m ⊕ a < b.
Proof.
  induction m as [m IH] using lt_wf_ind. intros a b L.
  destruct (Nat.eq_dec m 0) as [->|Hm].
  { rewrite !Nat.lxor_0_l. destruct (Nat.eq_dec a b) as [->|]; [|lia].
    rewrite Nat.lxor_nilpotent in L. lia. }
  generalize (halve (a ⊕ b)) (halve (m ⊕ b)) (halve (m ⊕ a)) (halve m) (halve a) (halve b).
  destruct (xor_halves a b) as [-> ->], (xor_halves m b) as [-> ->], (xor_halves m a) as [-> ->].
  specialize (IH (m / 2) (Nat.div_lt m 2 ltac:(lia) ltac:(lia)) (a / 2) (b / 2)).
  revert IH. generalize (m / 2) (a / 2) (b / 2). intros m' a' b'.
  assert (m' = a' ⊕ b' -> m' ⊕ b' = a' /\ m' ⊕ a' = b') by (intros ->; split; xor_identity).
  destruct (Nat.odd m), (Nat.odd a), (Nat.odd b); cbn [xorb Nat.b2n]; lia.
Qed.

Lemma binary_testbit a i : Nat.testbit (N.to_nat a) i = N.testbit a (N.of_nat i).
Proof.
  revert a. induction i as [|i IH]; intros a.
  - rewrite Nat.bit0_odd. change (N.of_nat 0) with 0%N. rewrite N.bit0_odd.
    pose proof (N.div2_odd a) as E. pose proof (halve (N.to_nat a)) as F.
    revert F. generalize (N.to_nat a / 2).
    destruct (N.odd a), (Nat.odd (N.to_nat a)); cbn [N.b2n Nat.b2n] in *; lia.
  - rewrite Nat2N.inj_succ, N.testbit_succ_r_div2, <- IH, N2Nat.inj_div2 by lia. reflexivity.
Qed.

Lemma binary_xor a b : N.to_nat (N.lxor a b) = N.to_nat a ⊕ N.to_nat b.
Proof. apply Nat.bits_inj. intros i. now rewrite Nat.lxor_spec, !binary_testbit, N.lxor_spec. Qed.
