(* Machine integers as natural numbers. *)
From Coq Require Import Lia List NArith ZArith Uint63 ZifyUint63.
From Nimcert Require Import Xor Statement.
Local Open Scope nat_scope.

(* Linear arithmetic on ints, on their numbers, and on their comparisons. *)
Ltac ints := unfold below, number in *; lia.

Lemma below_ltb n i : (i <? n)%uint63 = true <-> below n i.
Proof. ints. Qed.

Lemma number_injective a b : number a = number b -> a = b.
Proof. ints. Qed.

Lemma number_0 : number 0 = 0.
Proof. reflexivity. Qed.

Lemma number_next a b : below b a -> number (a + 1) = S (number a).
Proof. ints. Qed.

Lemma number_Z a : Z.of_nat (number a) = to_Z a.
Proof. ints. Qed.

Lemma number_onto k n : k <= number n -> exists i, number i = k.
Proof. intros L. exists (of_Z (Z.of_nat k)). ints. Qed.

Lemma in_numbers k K : In (number k) (map number K) <-> In k K.
Proof. split; [now intros (j & ->%number_injective & ?)%in_map_iff | apply in_map]. Qed.

Lemma number_xor a b : number (a lxor b) = number a ⊕ number b.
Proof.
  unfold number. rewrite lxor_spec', <- !Z_N_nat, <- binary_xor. f_equal.
  generalize (proj1 (to_Z_bounded a)) (proj1 (to_Z_bounded b)).
  destruct (to_Z a), (to_Z b); try lia; intros; simpl; now rewrite ?N2Z.id.
Qed.

(* The library's conversions take 63 steps whatever the number. These stop at its highest bit. *)
Fixpoint int_of_positive (p : positive) : int :=
  match p with
  | xH => 1
  | xO q => int_of_positive q * 2
  | xI q => int_of_positive q * 2 + 1
  end%uint63.

Definition int_of (z : Z) : int := match z with Zpos p => int_of_positive p | _ => 0%uint63 end.

Lemma int_of_spec z : (0 <= z < 2 ^ 63)%Z -> to_Z (int_of z) = z.
Proof.
  destruct z as [|p|]; [easy | | lia]. cbn [int_of].
  induction p as [p IH|p IH|]; cbn [int_of_positive]; lia.
Qed.

Lemma int_of_to_Z i : int_of (to_Z i) = i.
Proof. apply to_Z_inj, int_of_spec, to_Z_bounded. Qed.

Definition append_bit (odd : bool) (z : Z) := if odd then Z.succ_double z else Z.double z.

Fixpoint binary_within (bits : nat) (i : int) : Z :=
  match bits with
  | O => 0
  | S fewer =>
      if (i =? 0)%uint63 then 0
      else append_bit (negb (is_even i)) (binary_within fewer (i >> 1))
  end%Z.

Definition binary := binary_within 63.

Lemma binary_spec i : binary i = to_Z i.
Proof.
  enough (X : forall bits i, (to_Z i < 2 ^ Z.of_nat bits)%Z -> binary_within bits i = to_Z i)
    by apply X, to_Z_bounded.
  clear i. induction bits as [|bits IH]; intros i; cbn [binary_within]; [lia|].
  rewrite Nat2Z.inj_succ, Z.pow_succ_r by lia. intros L.
  destruct (i =? 0)%uint63 eqn:E; [lia|].
  assert (half : to_Z (i >> 1) = (to_Z i / 2)%Z) by apply lsr_spec.
  unfold append_bit. rewrite IH, half, Z.double_spec, Z.succ_double_spec by lia.
  generalize (is_even_spec i). destruct (is_even i); cbn [negb]; lia.
Qed.
