(* When a period and a preperiod are the least. *)
From Coq Require Import Arith Lia.
From Nimcert Require Import Statement.

Section Periodic.
  Context {A : Type} (f : nat -> A).

  Lemma repeats_often n0 p k n : repeats f n0 p -> n0 <= n -> f (n + k * p) = f n.
  Proof.
    intros [_ P] L. induction k as [|k IH]; [f_equal; lia|].
    rewrite <- IH, <- (P (n + k * p)) by lia. f_equal. lia.
  Qed.

  (* Every period starts where any other does. *)
  Lemma repeats_from n0 p m q : repeats f n0 p -> repeats f m q -> repeats f n0 q.
  Proof.
    intros P Q. split; [apply Q|]. intros n L. pose proof (proj1 P).
    rewrite <- (repeats_often n0 p m n), <- (repeats_often n0 p m (n + q)) by (easy || lia).
    rewrite <- (proj2 Q (n + m * p)) by nia. f_equal. lia.
  Qed.

  Theorem least_period_by_divisors n0 p : repeats f n0 p ->
    (forall q, q < p -> p mod q = 0 -> ~ repeats f n0 q) ->
    (n0 = 0 \/ f (n0 - 1) <> f (n0 - 1 + p)) -> least_period f n0 p.
  Proof.
    intros P divisors before. split; [exact P|]. intros m q Q. split.
    - destruct (le_lt_dec n0 m); [easy|]. destruct before as [|[]]; [lia|].
      symmetry. apply (repeats_from m q n0 p Q P). lia.
    - apply (repeats_from n0 p m q P) in Q. clear m. induction q as [q IH] using lt_wf_ind.
      destruct (le_lt_dec p q) as [|L]; [easy|]. pose proof (proj1 Q).
      destruct (Nat.eq_dec (p mod q) 0) as [Z|rest]; [now destruct (divisors q L Z)|].
      assert (p mod q < q) by (apply Nat.mod_upper_bound; lia).
      enough (p <= p mod q) by lia. apply IH; [easy|]. split; [lia|]. intros n N.
      rewrite <- (repeats_often n0 q (p / q) (n + p mod q)), <- (proj2 P n) by (easy || lia).
      f_equal. pose proof (Nat.div_mod p q). lia.
  Qed.
End Periodic.
