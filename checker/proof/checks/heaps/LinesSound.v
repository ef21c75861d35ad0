(* A line that passes its conditions has the least period and the least preperiod. *)
From Coq Require Import Arith Bool Lia ZArith Uint63 ZifyUint63.
From Nimcert Require Import Certificates Statement Periodic Ints Loops Lines.
Local Open Scope nat_scope.

(* What the line says of the heap n, however great. *)
Definition continued (l : line) (n : nat) : option int :=
  let n0 := number (preperiod l) in
  row_says l (of_Z (Z.of_nat (if n <? n0 then n else n0 + (n - n0) mod (number (entries l) - n0)))).

Lemma same_rows_spec l i j : same_rows l i j = true <-> row_says l i = row_says l j.
Proof.
  unfold same_rows, row_says. destruct (absent l i), (absent l j); try easy.
  cbn [negb andb]. rewrite eqb_spec. split; congruence.
Qed.

Section Line.
  Context (l : line) (H : condition_preperiod l = None).
  Let n0 := number (preperiod l).
  Let p := number (entries l) - n0.

  Lemma preperiod_below : below (entries l) (preperiod l) /\ (to_Z (entries l) < 2 ^ 32)%Z.
  Proof.
    revert H. unfold condition_preperiod. change (1 << 32)%uint63 with 4294967296%uint63.
    destruct (preperiod l <? _)%uint63 eqn:A; [|discriminate].
    destruct (entries l <? _)%uint63 eqn:B; [ints | discriminate].
  Qed.

  Lemma period_number : number (period_of l) = p /\ 0 < p.
  Proof. generalize preperiod_below. unfold period_of, p, n0. ints. Qed.

  Lemma continued_row i : below (entries l) i -> continued l (number i) = row_says l i.
  Proof.
    intros L. unfold continued. f_equal. fold n0.
    replace (if _ <? _ then _ else _) with (number i); [now rewrite number_Z, of_to_Z|].
    unfold below in L. destruct (Nat.ltb_spec (number i) n0); [easy|]. rewrite Nat.mod_small; lia.
  Qed.

  Lemma continued_repeats : repeats (continued l) n0 p.
  Proof.
    destruct period_number as [_ P]. split; [exact P|]. intros n L. unfold continued. fold n0 p.
    destruct (Nat.ltb_spec (n + p) n0), (Nat.ltb_spec n n0); try lia.
    replace (n + p - n0) with (n - n0 + 1 * p) by lia. now rewrite Nat.mod_add by lia.
  Qed.

  Lemma continued_heap n :
    below (entries l) (row_of_heap l n) /\ continued l (number n) = row_says l (row_of_heap l n).
  Proof.
    unfold row_of_heap. destruct (n <? entries l)%uint63 eqn:E.
    { apply below_ltb in E. auto using continued_row. }
    destruct preperiod_below as [B _], period_number as [P positive].
    set (rest := ((n - preperiod l) mod period_of l)%uint63).
    assert (M : number rest = (number n - n0) mod p).
    { apply Nat2Z.inj. unfold rest. rewrite Nat2Z.inj_mod, <- P, !number_Z, mod_spec.
      f_equal. unfold n0. clear rest. ints. }
    assert (small : number rest < p) by (rewrite M; apply Nat.mod_upper_bound; lia).
    clearbody rest.
    assert (S : number (preperiod l + rest) = n0 + number rest) by (clear M; unfold p, n0 in *; ints).
    assert (inside : below (entries l) (preperiod l + rest)) by (unfold below; clear M; lia).
    split; [exact inside|]. rewrite <- (continued_row _ inside), S, M.
    rewrite <- (repeats_often _ n0 p ((number n - n0) / p) (n0 + _) continued_repeats) by apply Nat.le_add_r.
    f_equal. assert (n0 <= number n) by (clear - E B; unfold n0; ints).
    pose proof (Nat.div_mod (number n - n0) p) as D. revert D.
    generalize ((number n - n0) / p) ((number n - n0) mod p). clear M S small. intros. lia.
  Qed.

  Lemma is_period_complete q :
    below (period_of l) q -> repeats (continued l) n0 (number q) -> is_period l q = true.
  Proof.
    intros Q [_ rep]. destruct preperiod_below as [B _]. unfold is_period, period_of in *.
    apply all_below_spec. intros i I. apply same_rows_spec. rewrite <- !continued_row by ints.
    rewrite <- (rep (number (preperiod l + i))) by (unfold n0; ints). f_equal. ints.
  Qed.

  Theorem condition_least_sound : condition_least l = None -> least_period (continued l) n0 p.
  Proof.
    unfold condition_least. destruct (scan _ _) eqn:S; [discriminate|].
    destruct (_ || _) eqn:E; [intros _ | discriminate].
    destruct preperiod_below as [B _], period_number as [P positive].
    apply least_period_by_divisors; [exact continued_repeats | |].
    - intros k L divides rep. destruct (number_onto k (period_of l)) as [q <-]; [lia|].
      assert (Q : below (period_of l) q) by (unfold below; lia).
      generalize (scan_sound _ _ S q Q). rewrite (is_period_complete q Q rep).
      replace (0 <? q)%uint63 with true by (destruct rep as [Z _]; clear - Z; ints).
      replace (period_of l mod q)%uint63 with 0%uint63; [discriminate|].
      apply to_Z_inj. now rewrite mod_spec, <- !number_Z, <- Nat2Z.inj_mod, P, divides.
    - destruct (preperiod l =? 0)%uint63 eqn:Z; [left; unfold n0; ints | right].
      cbn [orb] in E. rewrite negb_true_iff, <- not_true_iff_false, same_rows_spec in E.
      rewrite <- !continued_row in E by ints. contradict E.
      replace (number (preperiod l - 1)) with (n0 - 1) by (unfold n0; ints).
      rewrite E. f_equal. unfold p, n0. ints.
  Qed.
End Line.
