(* Sums in normal play. A losing part changes no outcome, even with cycles. For well-founded games,
   the two notions of equivalence in "Formalizing Theory of Impartial Games" agree. *)
From Coq Require Import Setoid.
From Nimcert Require Import Meaning Play.

Lemma left_move {A B : game} (a a' : A) (b : B) : move a a' -> move (a ⊞ b) (a' ⊞ b).
Proof. apply move_left. Qed.

Lemma right_move {A B : game} (a : A) (b b' : B) : move b b' -> move (a ⊞ b) (a ⊞ b').
Proof. apply move_right. Qed.

Lemma sum_options {A B : game} (a : A) (b : B) (P : sum A B -> Prop) :
  (forall a', move a a' -> P (a' ⊞ b)) -> (forall b', move b b' -> P (a ⊞ b')) ->
  forall v, move (a ⊞ b) v -> P v.
Proof. intros L R v M. inversion M; subst; [now apply L | now apply R]. Qed.

Lemma sum_loses {A B : game} (a : A) (b : B) :
  (forall a', move a a' -> wins normal (a' ⊞ b)) -> (forall b', move b b' -> wins normal (a ⊞ b')) ->
  loses normal (a ⊞ b).
Proof. intros L R. now apply normal_loses, sum_options. Qed.

Lemma isomorphism_loses {G H : game} (f : G -> H) (g : H -> G) :
  (forall u, g (f u) = u) -> (forall v, f (g v) = v) ->
  (forall u u', move u u' -> move (f u) (f u')) -> (forall v v', move v v' -> move (g v) (g v')) ->
  forall u, loses normal u -> loses normal (f u).
Proof.
  intros gf fg F Gm u L.
  refine (proj2 (bisimulation_outcome normal normal (fun u v => f u = v) _) u L _ eq_refl).
  intros x ? <-. split; [eauto | split; [|now split; intros []]].
  intros v M. exists (g v). split; [rewrite <- (gf x)|]; auto.
Qed.

Lemma loses_swap {A B : game} (a : A) (b : B) : loses normal (a ⊞ b) -> loses normal (b ⊞ a).
Proof.
  apply (@isomorphism_loses (sum A B) (sum B A) (fun '(a, b) => (b, a)) (fun '(b, a) => (a, b)));
    try (now intros []); intros ? ? []; now constructor.
Qed.

Lemma loses_shuffle {A B C D : game} (a : A) (b : B) (c : C) (d : D) :
  loses normal ((a ⊞ b) ⊞ (c ⊞ d)) -> loses normal ((a ⊞ c) ⊞ (b ⊞ d)).
Proof.
  apply (@isomorphism_loses (sum (sum A B) (sum C D)) (sum (sum A C) (sum B D))
           (fun '((a, b), (c, d)) => ((a, c), (b, d))) (fun '((a, c), (b, d)) => ((a, b), (c, d))));
    try (now intros [[] []]); intros ? ? [? ? [] []|[] ? ? []]; now do 2 constructor.
Qed.

Theorem sum_of_losing_loses {A B : game} (a : A) (b : B) :
  loses normal a -> loses normal b -> loses normal (a ⊞ b).
Proof.
  intros La. revert a La b.
  apply (play_ind A normal (fun a => forall b : B, loses normal b -> wins normal (a ⊞ b))
                           (fun a => forall b : B, loses normal b -> loses normal (a ⊞ b))).
  - now intros a [].
  - eauto using wins_by, left_move.
  - intros a _ _ IH.
    apply (play_ind B normal (fun b => wins normal (a ⊞ b)) (fun b => loses normal (a ⊞ b))).
    + now intros b [].
    + eauto using wins_by, right_move.
    + intros b _ W IHb. apply sum_loses; auto using normal_loses.
Qed.

Lemma cancel_losing {A B : game} (a : A) (b : B) :
  loses normal (a ⊞ b) -> loses normal a -> loses normal b.
Proof.
  intros L.
  refine (proj1 (proj2 (play_ind (sum A B) normal
    (fun s => loses normal (fst s) -> wins normal (snd s))
    (fun s => (loses normal (fst s) -> loses normal (snd s)) /\
              (wins normal (fst s) -> wins normal (snd s))) _ _ _) _ L)); clear.
  - now intros s [].
  - intros s t [a a' b M|a b b' M] _ [IHl IHw] La; simpl in *; eauto using wins_by, loses_option.
  - intros [a b] _ _ IH; simpl; split.
    + intros La. apply normal_loses. intros b' M. now apply (IH (a, b')); [constructor|].
    + intros (a' & M & La)%normal_wins. now apply (IH (a', b)); [constructor|].
Qed.

Lemma beside_empty_heap {G : game} (u : G) :
  (wins normal (u ⊞ heap 0) <-> wins normal u) /\ (loses normal (u ⊞ heap 0) <-> loses normal u).
Proof.
  assert (options : forall (u : G) s, move (u ⊞ heap 0) s -> exists v, move u v /\ s = v ⊞ heap 0).
  { intros v. apply sum_options; [eauto | inversion 1]. }
  destruct (bisimulation_outcome normal normal (fun s (u : G) => s = u ⊞ heap 0)),
           (bisimulation_outcome normal normal (fun (u : G) s => s = u ⊞ heap 0));
    try (intros ? ? ->; repeat apply conj; eauto using left_move; now intros []).
  split; split; eauto.
Qed.

Theorem sum_founded {A B : game} : founded A -> founded B -> founded (sum A B).
Proof.
  intros FA FB [a b]. revert b. induction a as [a IHa] using (well_founded_ind FA).
  induction b as [b IHb] using (well_founded_ind FB).
  constructor. apply (sum_options a b); intros; [now apply IHa | now apply IHb].
Qed.

Theorem double_loses {A : game} (a : A) : founded A -> loses normal (a ⊞ a).
Proof.
  intros F. induction a as [a IH] using (well_founded_ind F).
  apply sum_loses; intros a' M; apply wins_by with (a' ⊞ a'); auto using left_move, right_move.
Qed.

Theorem equivalent_sum {A B C D : game} (a : A) (b : B) (c : C) (d : D) :
  equivalent a b -> equivalent c d -> equivalent (a ⊞ c) (b ⊞ d).
Proof. intros. now apply loses_shuffle, sum_of_losing_loses. Qed.

(* With double_loses and loses_swap, this makes it an equivalence relation. *)
Theorem equivalent_trans {A B C : game} (a : A) (b : B) (c : C) :
  founded B -> equivalent a b -> equivalent b c -> equivalent a c.
Proof.
  intros F ab%loses_swap bc.
  apply (cancel_losing (b ⊞ b)); [now apply equivalent_sum | now apply double_loses].
Qed.

Theorem equivalent_iff_interchangeable {A B : game} (a : A) (b : B) :
  founded A -> founded B -> (equivalent a b <-> interchangeable a b).
Proof.
  intros FA FB. split.
  - intros E C c _. split; apply equivalent_trans; auto. now apply loses_swap.
  - intros I. now apply (I B b FB), double_loses.
Qed.

Theorem interchangeable_sum {A B C D : game} (a : A) (b : B) (c : C) (d : D) :
  founded A -> founded B -> founded C -> founded D ->
  interchangeable a b -> interchangeable c d -> interchangeable (a ⊞ c) (b ⊞ d).
Proof.
  intros FA FB FC FD. rewrite <- !equivalent_iff_interchangeable by auto using sum_founded.
  apply equivalent_sum.
Qed.
