(* The conditions `P` and `N` for the disjunctive sum. A sum with no winning move gives a stuck pair:
   start from a part that is not terminal, and add the other parts one at a time. *)
From Coq Require Import Bool Classical_Prop List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Parts CompoundMoves Monoids Loops Arrays
  IntMap IntSets Pairs PairsSound MonoidLaws MonoidLawsSound MonoidPlay Described.
Import ListNotations.

Section Disjunctive.
  Context (lent : aids) {T : Type} (R : ruleset T) (m : monoid) (parts : T -> Prop) (phi : T -> int).
  Context (pairs : list monoid_pair) (D : described R m parts phi pairs) (L : lawful m).
  Context (small : (order m <=? 16384)%uint63 = true) (disjunctive : monoid_sum m = Disjunctive).
  Local Infix "·" := (product m) (at level 40, left associativity).
  Local Notation Phi := (Phi m phi).
  Local Notation generators := (with_images own pairs []).
  Let G := described_playable _ _ _ _ _ D.

  Let not_conjunctive : monoid_sum m <> Conjunctive.
  Proof. now rewrite disjunctive. Qed.

  Let any_sum l : Forall parts l -> is_sum m parts l.
  Proof. now split. Qed.

  Let in_range l : Forall parts l -> is_element m (Phi l).
  Proof. eauto with elements. Qed.

  Let joined l l' : Forall parts l -> Forall parts l' -> Phi (l ++ l') = Phi l · Phi l'.
  Proof. intros. apply (Phi_app R m parts); auto. Qed.

  Let step_parts l l' : Forall parts l -> one_part R l l' -> Forall parts l'.
  Proof. intros S%any_sum M. apply (is_sum_step R m parts phi G l l' S). now rewrite disjunctive. Qed.

  Let rotated x y z : is_element m x -> is_element m y -> is_element m z -> x · y · z = y · (x · z).
  Proof. intros. rewrite (commutes m L x y) by easy. now apply (associates m L). Qed.

  Lemma wins_beside_spec u g z : is_pair_of R m phi u g ->
    wins_beside m z g = true <-> exists o, option_of R u o /\ is_P m (Phi o · z) = true.
  Proof.
    intros [_ E]. unfold wins_beside. rewrite existsb_exists.
    split; [intros (e & (o & ? & <-)%E & ?); eauto | intros (o & ? & ?); exists (Phi o); rewrite E; eauto].
  Qed.

  Theorem P_disjunctive_sound : condition_P_disjunctive m pairs = None -> meets_P R m parts phi.
  Proof.
    intros tested l l' [all _]. rewrite disjunctive. intros (a & u & b & o & -> & O & ->)%one_part_split.
    apply Forall_app in all as [A [U B]%Forall_cons_iff].
    assert (apart : forall s, Forall parts s -> Phi (a ++ s ++ b) = Phi s · (Phi a · Phi b)).
    { intros s S. rewrite !joined, <- (rotated (Phi a) (Phi s)), (associates m L)
        by (try apply Forall_app; auto).
      reflexivity. }
    change (u :: b) with ([u] ++ b). rewrite !apart by (auto; now apply (is_sum_option R m parts phi G u)).
    destruct (pair_of_part _ _ _ _ _ D u U) as (g & I & P).
    apply (proj1 (each_spec _ _) tested), required in I as [I _].
    apply all_elements_are_sound with (x := Phi a · Phi b) in I; [|auto with elements].
    rewrite (proj1 P) in I. change (Phi [u]) with (phi u). intros E. rewrite E in I.
    apply not_true_iff_false. intros E'. now rewrite (proj2 (wins_beside_spec u g _ P)) in I by eauto.
  Qed.

  (** * Stuck pairs *)

  (* No move of l is to P, if the rest of the sum has the element c. *)
  Let fails l c := forall l', one_part R l l' -> is_P m (Phi l' · c) = false.

  Let is_stuck y c := has_key (stuck lent m pairs generators) (couple (order m) y c) = true.

  Lemma halves_fail a b c : Forall parts a -> Forall parts b -> is_element m c -> fails (a ++ b) c ->
    fails a (Phi b · c) /\ fails b (Phi a · c).
  Proof.
    intros A B C none. split; intros s M; assert (Forall parts s) by eauto.
    - rewrite <- (associates m L), <- joined by auto. apply none, one_part_app. eauto.
    - rewrite <- rotated, <- joined by auto. apply none, one_part_app. eauto.
  Qed.

  Lemma failing_pair u c : parts u -> fails [u] c ->
    exists g, In g (pairs_with pairs (phi u)) /\ is_pair_of R m phi u g /\ wins_beside m c g = false.
  Proof.
    intros (g & I & P)%(pair_of_part _ _ _ _ _ D) none. exists g. rewrite pairs_with_in.
    split; [split; [easy | apply P]|]. split; [easy|].
    rewrite <- not_true_iff_false, (wins_beside_spec u) by easy. intros (o & O%one_part_single%none & ?).
    congruence.
  Qed.

  Let not_all {A} (test : A -> bool) l x : In x l -> test x = false -> forallb test l = false.
  Proof. intros I E. rewrite <- not_true_iff_false, forallb_forall. intros all. now rewrite all in E. Qed.

  Lemma stuck_start u c : parts u -> can_move R u -> is_element m c -> is_P m (phi u · c) = false ->
    fails [u] c -> is_stuck (phi u) c.
  Proof.
    intros U moves C N (g & I & P & W)%failing_pair; [|easy].
    apply couple_starts; [exact small | exact (in_range [u] ltac:(auto)) | exact C|].
    apply in_flat_map. exists (phi u). split; [now apply (part_generator R m parts)|].
    apply in_map, filter_In. rewrite elements_in, N, (not_all _ _ g); [easy | | easy].
    now rewrite filter_In, (has_moves_can_move R m phi u).
  Qed.

  Lemma stuck_next y u c : is_element m y -> parts u -> is_element m c -> is_stuck y (phi u · c) ->
    fails [u] (y · c) -> is_stuck (y · phi u) c.
  Proof.
    intros Y U C S (g & I & _ & W)%failing_pair; [|easy]. assert (E := part_element _ _ _ _ G u U).
    apply couple_next with (6 := S); trivial; try now apply (product_element m L).
    apply in_flat_map. exists (phi u, c). unfold helpless.
    rewrite !cached_spec, (not_all _ _ g I W).
    split; [|now left]. apply (grouped_in (fun '(g, c) => g · c) _ (phi u, c)), in_prod.
    - now apply (part_generator R m parts).
    - now apply elements_in.
  Qed.

  Lemma failing_sums_stuck u l : In u l -> can_move R u -> Forall parts l ->
    forall c, is_element m c -> is_P m (Phi l · c) = false -> fails l c -> is_stuck (Phi l) c.
  Proof.
    intros I moves all. pattern l. apply (grown_from _ parts u l I all).
    - intros c. apply stuck_start; [|easy]. now apply (proj1 (Forall_forall _ _) all).
    - intros s v S _ V IH. assert (E := part_element _ _ _ _ G v V).
      destruct (Phi_beside R m parts phi pairs D L s v) as [-> ->]; auto.
      split; intros c C N [? ?]%halves_fail; auto; rewrite (associates m L) in N by auto;
        (apply stuck_next; [auto.. | apply IH; auto with elements | assumption]).
  Qed.

  Theorem N_disjunctive_sound :
    condition_N_disjunctive lent m pairs generators = None -> meets_N R m parts phi.
  Proof.
    intros [tested _]%required l l' [all full] M N. apply NNPP. intros none.
    apply (step_selective _ _ _ _ full), moving_part, Exists_exists in M as (u & I & moves).
    assert (times_zero : forall s, Forall parts s -> Phi s · 0 = Phi s).
    { intros s S. rewrite <- (app_nil_r s) at 2. now rewrite joined by auto. }
    apply all_elements_are_sound with (x := Phi l) in tested; [|auto].
    rewrite (failing_sums_stuck u l I moves all 0%uint63) in tested;
      [discriminate | apply L | now rewrite times_zero|].
    intros s M. rewrite times_zero by eauto. apply not_true_iff_false. intros P. apply none.
    exists (Phi s). split; [exists s; now rewrite disjunctive | easy].
  Qed.
End Disjunctive.
