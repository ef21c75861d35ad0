(* Finite values in a game whose options are sums. The game may have cycles and infinitely many
   options: a sum is worth n if it loses beside the heap n, and that is all that is used. *)
From Coq Require Import Arith Lia List Permutation.
From Nimcert Require Import Meaning Compounds Play Sums Xor Gamma.
Import ListNotations.

(** * In any game *)

Lemma finite_value {G : game} (u : G) n : has_value u (Finite n) <-> loses normal (u ⊞ heap n).
Proof.
  split; [intros V; now apply V|]. intros L k.
  assert (W : n <> k -> wins normal (u ⊞ heap k)).
  { intros D. destruct (lt_dec n k) as [less|].
    - apply wins_by with (u ⊞ heap n); [now apply right_move | exact L].
    - apply (loses_option _ _ _ L), right_move. unfold heap. simpl. lia. }
  split; split; [| now intros <- | | exact W].
  - intros K. destruct (Nat.eq_dec n k) as [|D]; [easy|]. destruct (wins_loses_exclusive _ _ (W D) K).
  - intros K <-. exact (wins_loses_exclusive _ _ K L).
Qed.

Lemma bisimulation_flip {G H : game} (g : G -> Prop) (h : H -> Prop) R :
  bisimulation g h R -> bisimulation h g (fun v u => R u v).
Proof. intros B v u r. destruct (B u v r) as (? & ? & ?). now repeat apply conj; try tauto. Qed.

Lemma bisimulation_sum {A B C D : game} (R : A -> C -> Prop) (S : B -> D -> Prop) g h g' h' :
  bisimulation g h R -> bisimulation g' h' S ->
  @bisimulation (sum A B) (sum C D) normal normal (fun s t => R (fst s) (fst t) /\ S (snd s) (snd t)).
Proof.
  intros BR BS [a b] [c d] [r s]. simpl in r, s.
  destruct (BR a c r) as (forth & back & _), (BS b d s) as (forth' & back' & _).
  split; [|split; [|now split; intros []]]; [apply (sum_options a b) | apply (sum_options c d)].
  - intros x (y & ? & ?)%forth. exists (y ⊞ d). split; [now apply left_move | easy].
  - intros x (y & ? & ?)%forth'. exists (c ⊞ y). split; [now apply right_move | easy].
  - intros y (x & ? & ?)%back. exists (x ⊞ b). split; [now apply left_move | easy].
  - intros y (x & ? & ?)%back'. exists (a ⊞ x). split; [now apply right_move | easy].
Qed.

Lemma bisimulation_equal {G : game} (g : G -> Prop) : bisimulation g g eq.
Proof. intros u ? <-. repeat apply conj; eauto. Qed.

Theorem bisimulation_value {G H : game} {g h} {R : G -> H -> Prop} u v x :
  bisimulation g h R -> R u v -> has_value u x -> has_value v x.
Proof.
  intros B r V k. pose proof (bisimulation_sum _ _ _ _ _ _ B (@bisimulation_equal nim normal)) as S.
  destruct (bisimulation_outcome _ _ _ S) as [W L].
  destruct (bisimulation_outcome _ _ _ (bisimulation_flip _ _ _ S)) as [W' L'].
  destruct (V k) as [<- <-].
  split; split; intros X; [apply (L' _ X) | apply (L _ X) | apply (W' _ X) | apply (W _ X)]; easy.
Qed.

Lemma three_heaps a b : loses normal (heap a ⊞ heap b ⊞ heap (a ⊕ b)).
Proof.
  assert (labelled nim) by (do 4 eexists; exact nim_conditions).
  apply finite_value, (nim_sum_sound (heap a) (heap b) (Finite a) (Finite b)); auto;
    apply (gamma_sound nim_conditions).
Qed.

Theorem finite_values_add {A B : game} (u : A) (v : B) a b :
  has_value u (Finite a) -> has_value v (Finite b) -> has_value (u ⊞ v) (Finite (a ⊕ b)).
Proof.
  rewrite !finite_value. intros U V.
  apply (equivalent_trans (u ⊞ v) (heap a ⊞ heap b)); [| now apply equivalent_sum | apply three_heaps].
  apply sum_founded; exact lt_wf.
Qed.

(** * Lists of parts *)

Section Parts.
  Context {T : Type} (R : ruleset T).

  Lemma one_part_app l m s : one_part R (l ++ m) s <->
    (exists l', one_part R l l' /\ s = l' ++ m) \/ (exists m', one_part R m m' /\ s = l ++ m').
  Proof.
    split.
    - revert s. induction l as [|u l IH]; simpl; intros s M; [eauto|].
      inversion M as [? o ? O|? ? ? later]; subst.
      + left. exists (o ++ l). rewrite app_assoc. auto using move_here.
      + destruct (IH _ later) as [(l' & ? & ->)|(m' & ? & ->)]; [|eauto].
        left. exists (u :: l'). auto using move_later.
    - intros [(l' & M & ->)|(m' & M & ->)].
      + induction M; simpl; rewrite <- ?app_assoc; now constructor.
      + induction l; simpl; auto using move_later.
  Qed.

  Lemma one_part_single u s : one_part R [u] s <-> option_of R u s.
  Proof.
    split.
    - inversion 1 as [|? ? ? M]; [now rewrite app_nil_r | inversion M].
    - intros O. rewrite <- (app_nil_r s). now constructor.
  Qed.

  Lemma one_part_split l s : one_part R l s <->
    exists before u after o, l = before ++ u :: after /\ option_of R u o /\ s = before ++ o ++ after.
  Proof.
    split.
    - induction 1 as [u o rest|w ? ? _ (b & u & a & o & -> & ? & ->)];
        [now exists [], u, rest, o | now exists (w :: b), u, a, o].
    - intros (b & u & a & o & -> & O & ->). apply one_part_app. eauto using move_here.
  Qed.

  Lemma one_part_permutation l m l' :
    Permutation l m -> one_part R l l' -> exists m', one_part R m m' /\ Permutation l' m'.
  Proof.
    intros P (b & u & a & o & -> & O & ->)%one_part_split.
    destruct (in_split u m) as (b' & a' & ->); [apply (Permutation_in _ P), in_elt|].
    exists (b' ++ o ++ a'). split; [apply one_part_split; eauto 7|].
    apply Permutation_app_inv in P. now apply Permutation_app_middle.
  Qed.

  Lemma permutation_bisimulation p :
    @bisimulation (sums R) (sums R) (marking R p) (marking R p) (@Permutation T).
  Proof.
    assert (W : forall l m, Permutation l m -> @won (sums R) (marking R p) l -> @won (sums R) (marking R p) m).
    { intros l m P [End M]. split.
      - intros m' (l' & X & _)%(one_part_permutation m l); [exact (End _ X) | easy].
      - destruct p; try easy. simpl in *. now rewrite <- P. }
    intros l m P. split; [|split; [|split; now apply W]].
    - intros l'. now apply one_part_permutation.
    - intros m' (l' & ? & ?)%(one_part_permutation m l); [now exists l' | easy].
  Qed.

  Lemma joined_bisimulation :
    @bisimulation (sum (sums R) (sums R)) (sums R) normal normal (fun s l => l = fst s ++ snd s).
  Proof.
    intros [l m] ? ->. split; [|split; [|now split; intros []]]; cbn [fst snd].
    - apply (@sum_options (sums R) (sums R)); intros x M; eexists; (split; [|reflexivity]);
        apply one_part_app; eauto.
    - intros s [(l' & M & ->)|(m' & M & ->)]%one_part_app; [exists (l', m) | exists (l, m')];
        (split; [now constructor | easy]).
  Qed.

  Definition worth (l : list T) (n : nat) := has_value (G := sums R) l (Finite n).

  (* The player to move wins l beside the heap n. *)
  Definition beats (l : list T) (n : nat) := wins normal (@both (sums R) _ l (heap n)).

  Lemma beats_by_worth l a b : worth l a -> a <> b -> beats l b.
  Proof. intros V. apply V. Qed.

  Lemma beats_by_reply l l' n : one_part R l l' -> worth l' n -> beats l n.
  Proof. intros M V%finite_value. refine (wins_by _ _ _ _ V). now apply left_move. Qed.

  Theorem worth_by_replies l n :
    (forall k, k < n -> exists l', one_part R l l' /\ worth l' k) ->
    (forall l', one_part R l l' -> beats l' n) -> worth l n.
  Proof.
    intros lower other. apply finite_value, sum_loses; [exact other|].
    intros k (l' & M & V)%lower. exact (beats_by_reply _ _ _ M V).
  Qed.

  (* The conditions `lower` and `other` of a search. *)
  Theorem worth_by_options u n :
    (forall k, k < n -> exists o, option_of R u o /\ worth o k) ->
    (forall o, option_of R u o -> beats o n) -> worth [u] n.
  Proof.
    intros lower other. apply worth_by_replies; [|now intros o O%one_part_single; auto].
    intros k (o & O%one_part_single & V)%lower. eauto.
  Qed.

  (* The condition A. *)
  Theorem worth_by_mex u n :
    (forall k, k < n -> exists o, option_of R u o /\ worth o k) ->
    (forall o, option_of R u o -> exists k, worth o k /\ k <> n) -> worth [u] n.
  Proof.
    intros lower other. apply (worth_by_options _ _ lower).
    intros o (k & ? & ?)%other. now apply beats_by_worth with k.
  Qed.

  Lemma worth_nil : worth [] 0.
  Proof. apply worth_by_replies; [lia | inversion 1]. Qed.

  Theorem worth_app l m a b : worth l a -> worth m b -> worth (l ++ m) (a ⊕ b).
  Proof.
    intros L M.
    exact (bisimulation_value _ _ _ joined_bisimulation eq_refl (finite_values_add _ _ _ _ L M)).
  Qed.

  Lemma worth_cons u l a b : worth [u] a -> worth l b -> worth (u :: l) (a ⊕ b).
  Proof. exact (worth_app [u] l a b). Qed.

  Lemma worth_permutation l m n : Permutation l m -> worth l n -> worth m n.
  Proof. exact (bisimulation_value (G := sums R) (H := sums R) l m _ (permutation_bisimulation Normal)). Qed.

  Lemma worth_loses l : worth l 0 -> loses (G := sums R) normal l.
  Proof. intros V. now apply (value_decides (G := sums R) l (Finite 0) V). Qed.

  Lemma beats_wins l : beats l 0 -> wins (G := sums R) normal l.
  Proof. apply (beside_empty_heap (G := sums R)). Qed.
End Parts.
