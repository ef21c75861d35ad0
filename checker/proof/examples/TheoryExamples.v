(* The theorems' hypotheses can hold, and those that ask for a well-founded game are needed. *)
From Coq Require Import Arith Lia RelationClasses.
From Nimcert Require Import Meaning Congruence Outcome Gamma.

Example nim_founded : founded nim.
Proof. exact lt_wf. Qed.

Example heap_value n : has_value (heap n) (Finite n).
Proof. exact (gamma_sound nim_conditions n). Qed.

Example one_two_three_loses : loses normal (heap 1 ⊞ heap 2 ⊞ heap 3).
Proof.
  assert (labelled nim) by (do 4 eexists; exact nim_conditions).
  now apply (nim_sum_decides _ _ (nim_sum (Finite 1) (Finite 2)) (Finite 3));
    auto using sum_labelled, nim_sum_sound, heap_value.
Qed.

Example nim_is_its_own_minimum_quotient : greatest normal (@eq nim).
Proof.
  apply simple_is_greatest; [split; [exact eq_equivalence|] | exact nim_founded |].
  - intros u ? <-. split; [split; eauto | easy].
  - intros u v [[forth back] _]. simpl in *. destruct (lt_eq_lt_dec u v) as [[L|E]|L]; [|easy|].
    + destruct (back u L) as (? & ? & ?). lia.
    + destruct (forth v L) as (? & ? & ?). lia.
Qed.

(** * Cycles *)

(* Two positions that move to each other. *)
Definition seesaw := Game bool (fun u v => v = negb u).

Example double_draws (u : seesaw) : draws normal (u ⊞ u).
Proof.
  refine (outcome_sound normal (fun _ => LD) _ _). intros [a b]. right. split; [easy|].
  exists (negb a, b). split; [now constructor | easy].
Qed.

Example simple_but_not_greatest :
  congruence normal (@eq seesaw) /\ simple normal (@eq seesaw) /\ ~ greatest normal (@eq seesaw).
Proof.
  assert (never : forall u v : seesaw, won normal u <-> won normal v) by now split; intros [].
  split; [split; [exact eq_equivalence|] | split].
  - intros u ? <-. split; [split; eauto | easy].
  - intros u v [[forth _] _]. destruct (forth _ eq_refl) as (? & -> & E). now destruct u, v.
  - intros [_ all]. enough (true = false) by easy. apply (all (fun _ _ => True)); [|easy].
    split; [easy|]. intros u v _. split; [split; intros; simpl; eauto | apply never].
Qed.

(** * Infinitely many options, and a counter that goes up to ω² *)

(* examples/transfinite.rules *)
Definition transfinite := Game (nat * nat)
  (fun u v => fst u = S (fst v) \/ fst u = fst v /\ snd u = S (snd v)).

Definition transfinite_gamma (u : transfinite) := Some (2 * (fst u mod 2) + snd u mod 2).
Definition dictionary (v u : nat * nat) := fst v < fst u \/ fst v = fst u /\ snd v < snd u.

Example transfinite_conditions : gamma_conditions transfinite_gamma dictionary (fun u => u).
Proof.
  assert (parity : forall n, exists q r, n = 2 * q + r /\ r < 2 /\ n mod 2 = r)
    by (intros n; exists (n / 2), (n mod 2); auto using Nat.div_mod, Nat.mod_upper_bound).
  assert (value : forall a b, exists q r s t, a = 2 * q + r /\ b = 2 * s + t /\ r < 2 /\ t < 2 /\
                                              transfinite_gamma (a, b) = Some (2 * r + t)).
  { intros a b. destruct (parity a) as (q & r & ? & ? & <-), (parity b) as (s & t & ? & ? & <-).
    now exists q, (a mod 2), s, (b mod 2). }
  assert (A : forall u k, transfinite_gamma u = Some k -> mex transfinite_gamma u k).
  { intros [a b] k. destruct (value a b) as (q & r & s & t & ? & ? & ? & ? & ->). intros [= <-]. split.
    - intros ([a' b'] & M & E). destruct (value a' b') as (? & ? & ? & ? & ? & ? & ? & ? & F).
      rewrite F in E. injection E. simpl in M. lia.
    - intros j L. set (a' := if j <? 2 * r then a - 1 else a).
      set (b' := if j <? 2 * r then j else b - 1). exists (a', b').
      destruct (value a' b') as (? & ? & ? & ? & ? & ? & ? & ? & ->). simpl.
      destruct (Nat.ltb_spec j (2 * r)); (split; [|f_equal]); lia. }
  split; [|exact A| |easy].
  - intros [a b]. revert b. induction a as [a IHa] using lt_wf_ind.
    induction b as [b IHb] using lt_wf_ind.
    constructor. intros [a' b'] [L|[E L]]; simpl in *; subst; auto.
  - intros u k v E M X. destruct (proj2 (A v _ eq_refl) k X) as (w & M' & F).
    exists w. do 2 (split; [easy|]). unfold dictionary. simpl in M, M'. lia.
Qed.

Example transfinite_value (u : transfinite) : has_value u (Finite (2 * (fst u mod 2) + snd u mod 2)).
Proof. exact (gamma_sound transfinite_conditions u). Qed.
