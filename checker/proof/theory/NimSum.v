(* The generalized nim-sum in any game. It needs only that each infinite value draws beside some heap,
   which holds if its set is finite. The heap of size ω shows that this much is needed. *)
From Coq Require Import Arith Classical_Prop Lia Setoid.
From Nimcert Require Import Meaning Play Sums Xor Gamma Parts.

(** * Positions with the same outcome *)

Definition same_outcome {A B : game} (a : A) (b : B) :=
  (wins normal a <-> wins normal b) /\ (loses normal a <-> loses normal b).

Lemma isomorphism_outcome {G H : game} (f : G -> H) (g : H -> G) :
  (forall u, g (f u) = u) -> (forall v, f (g v) = v) ->
  (forall u u', move u u' -> move (f u) (f u')) -> (forall v v', move v v' -> move (g v) (g v')) ->
  forall u, same_outcome u (f u).
Proof.
  intros gf fg F Gm u. assert (B : bisimulation normal normal (fun u v => f u = v)).
  { intros x ? <-. split; [eauto | split; [|now split; intros []]].
    intros v M. exists (g v). split; [rewrite <- (gf x)|]; auto. }
  destruct (bisimulation_outcome _ _ _ B), (bisimulation_outcome _ _ _ (bisimulation_flip _ _ _ B)).
  split; split; eauto.
Qed.

Section Rearranging.
  Context {A B C D : game} (a : A) (b : B) (c : C) (d : D).

  Lemma outcome_of_left : same_outcome (a ⊞ b ⊞ c) (a ⊞ (b ⊞ c)).
  Proof.
    apply (@isomorphism_outcome (sum (sum A B) C) (sum A (sum B C))
             (fun '((a, b), c) => (a, (b, c))) (fun '(a, (b, c)) => ((a, b), c)));
      [now intros [[]] | now intros [? []] | intros ? ? [? ? ? []|[] ? ? ?] | intros ? ? [? ? [] ?|? ? ? []]];
      now repeat constructor.
  Qed.

  Lemma outcome_of_right : same_outcome (a ⊞ b ⊞ c) (b ⊞ (a ⊞ c)).
  Proof.
    apply (@isomorphism_outcome (sum (sum A B) C) (sum B (sum A C))
             (fun '((a, b), c) => (b, (a, c))) (fun '(b, (a, c)) => ((a, b), c)));
      [now intros [[]] | now intros [? []] | intros ? ? [? ? ? []|[] ? ? ?] | intros ? ? [? ? [] ?|? ? ? []]];
      now repeat constructor.
  Qed.

  Lemma outcome_of_exchange : same_outcome ((a ⊞ b) ⊞ (c ⊞ d)) ((d ⊞ b) ⊞ (c ⊞ a)).
  Proof.
    apply (@isomorphism_outcome (sum (sum A B) (sum C D)) (sum (sum D B) (sum C A))
             (fun '((a, b), (c, d)) => ((d, b), (c, a))) (fun '((d, b), (c, a)) => ((a, b), (c, d))));
      try (now intros [[] []]); intros ? ? [? ? [] []|[] ? ? []]; now do 2 constructor.
  Qed.
End Rearranging.

Lemma cancel_losing_in_win {A B : game} (a : A) (b : B) :
  wins normal (a ⊞ b) -> loses normal a -> wins normal b.
Proof.
  intros W.
  refine (proj1 (play_ind (sum A B) normal (fun s => loses normal (fst s) -> wins normal (snd s))
                                           (fun s => wins normal (fst s) -> wins normal (snd s)) _ _ _) _ W);
    clear.
  - now intros s [].
  - intros s t [a a' b M|a b b' M] L IH La; simpl in *; [eauto using loses_option|].
    exact (wins_by _ _ _ M (cancel_losing a b' L La)).
  - intros [a b] _ _ IH (a' & M & La)%normal_wins. now apply (IH (a', b)); [constructor|].
Qed.

Lemma beside_losing {A B : game} (a : A) (b : B) : loses normal a -> same_outcome (a ⊞ b) b.
Proof.
  intros L. split; split; eauto using cancel_losing_in_win, cancel_losing, sum_of_losing_loses.
  intros (b' & M & L')%normal_wins. eauto using wins_by, right_move, sum_of_losing_loses.
Qed.

(* A part with a finite value may be replaced by a heap. *)
Theorem as_a_heap {A B : game} (a : A) (b : B) n :
  has_value b (Finite n) -> same_outcome (a ⊞ b) (a ⊞ heap n).
Proof.
  intros L%finite_value.
  generalize (beside_losing _ (a ⊞ b) (double_loses (heap n) lt_wf)) (beside_losing _ (a ⊞ heap n) L)
             (outcome_of_exchange (heap n) (heap n) a b).
  unfold same_outcome. tauto.
Qed.

(** * An infinite part beside a finite one *)

Lemma beside_finite {A B : game} (a : A) (b : B) K n k : has_value a (Infinite K) -> has_value b (Finite n) ->
  ~ loses normal (a ⊞ (b ⊞ heap k)) /\ (wins normal (a ⊞ (b ⊞ heap k)) <-> K (k ⊕ n)).
Proof.
  intros U V. rewrite Nat.lxor_comm.
  destruct (as_a_heap a _ _ (finite_values_add b (heap k) n k V (gamma_sound nim_conditions k))) as [-> ->].
  generalize (U (n ⊕ k)). tauto.
Qed.

(** * Two infinite parts *)

Definition matched {A B : game} (a : A) (b : B) := forall k,
  wins normal (a ⊞ heap k) /\ wins normal (b ⊞ heap k) \/
  loses normal (a ⊞ heap k) /\ loses normal (b ⊞ heap k).

Definition can_match {A B : game} (a : A) (b : B) :=
  (exists a', move a a' /\ matched a' b) \/ (exists b', move b b' /\ matched a b').

Lemma can_match_swap {A B : game} (a : A) (b : B) : can_match a b -> can_match b a.
Proof.
  intros [(x & M & X)|(x & M & X)]; [right | left]; exists x; (split; [easy|]);
    intros k; generalize (X k); tauto.
Qed.

Lemma match_one_side {A B : game} (a : A) (b : B) k :
  (forall a', move a a' -> can_match a' b) -> (forall j, j < k -> wins normal (a ⊞ heap j)) ->
  (wins normal (a ⊞ heap k) -> wins normal (b ⊞ heap k)) /\
  (~ wins normal (b ⊞ heap k) -> loses normal (a ⊞ heap k)).
Proof.
  intros reply lower.
  assert (one : forall a', move a a' ->
            wins normal (b ⊞ heap k) \/ wins normal (a' ⊞ heap k)).
  { intros a' [(x & M & X)|(x & M & X)]%reply; destruct (X k) as [[]|[]]; eauto using wins_by, left_move. }
  split.
  - intros (s & M & L)%normal_wins. revert s M L. refine (sum_options a (heap k) _ _ _).
    + intros a' [|W]%one L; [easy | destruct (wins_loses_exclusive _ _ W L)].
    + intros j W%lower L. destruct (wins_loses_exclusive _ _ W L).
  - intros W. apply sum_loses; [now intros a' [|]%one | exact lower].
Qed.

(* So a position that draws beside some heap is part of no sum that loses. *)
Theorem losing_sum_matches {A B : game} (a : A) (b : B) : loses normal (a ⊞ b) -> matched a b.
Proof.
  apply (play_ind (sum A B) normal (fun s => can_match (fst s) (snd s)) (fun s => matched (fst s) (snd s)));
    clear.
  - now intros s [].
  - intros s t [a a' b M|a b b' M] _ IH; [left | right]; eauto.
  - intros [a b] _ _ IH k. cbn [fst snd]. induction k as [k IHk] using lt_wf_ind.
    destruct (classic (exists j, j < k /\ loses normal (a ⊞ heap j) /\ loses normal (b ⊞ heap j)))
      as [(j & L & La & Lb)|none].
    { left. split; [refine (wins_by _ _ _ _ La) | refine (wins_by _ _ _ _ Lb)]; now apply right_move. }
    assert (lower : forall j, j < k -> wins normal (a ⊞ heap j) /\ wins normal (b ⊞ heap j)).
    { intros j L. destruct (IHk j L); [easy | destruct none; eauto]. }
    destruct (match_one_side a b k); [intros x M; exact (IH _ (left_move a x b M)) | apply lower|].
    destruct (match_one_side b a k);
      [intros x M; exact (can_match_swap _ _ (IH _ (right_move a b x M))) | apply lower|].
    destruct (classic (wins normal (a ⊞ heap k))); tauto.
Qed.

(** * The nim-sum *)

Definition has_gap (x : value) := match x with Finite _ => True | Infinite K => exists k, ~ K k end.

Lemma never_loses {A B : game} (a : A) (b : B) K :
  has_value a (Infinite K) -> has_gap (Infinite K) -> ~ loses normal (a ⊞ b).
Proof. intros V (k & gap) X%losing_sum_matches. generalize (V k) (X k). tauto. Qed.

Lemma infinite_values_add {A B : game} (a : A) (b : B) K L k :
  has_value a (Infinite K) -> has_value b (Infinite L) -> has_gap (Infinite K) -> has_gap (Infinite L) ->
  draws normal (a ⊞ b ⊞ heap k).
Proof.
  intros U V GK GL.
  assert (first : forall (y : B) j, ~ loses normal (a ⊞ y ⊞ heap j))
    by (intros y j X%outcome_of_left; exact (never_loses _ _ _ U GK X)).
  assert (second : forall x : A, ~ loses normal (x ⊞ b ⊞ heap k))
    by (intros x X%outcome_of_right; exact (never_loses _ _ _ V GL X)).
  split; [|easy]. intros (s & M & X)%normal_wins. revert s M X.
  refine (sum_options _ _ _ (sum_options _ _ _ _ _) _); intros x _; [apply second | apply first..].
Qed.

Theorem values_add {A B : game} (a : A) (b : B) x y :
  has_gap x -> has_gap y -> has_value a x -> has_value b y -> has_value (a ⊞ b) (nim_sum x y).
Proof.
  intros GX GY U V. destruct x as [m|K], y as [n|L];
    [now apply finite_values_add | intros k; cbn [nim_sum]..].
  - destruct (outcome_of_right a b (heap k)). generalize (beside_finite b a L m k V U). tauto.
  - destruct (outcome_of_left a b (heap k)). generalize (beside_finite a b K n k U V). tauto.
  - destruct (infinite_values_add a b K L k U V GX GY). tauto.
Qed.
