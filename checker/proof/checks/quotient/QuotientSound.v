(* The classes of a quotient that passes are those of the greatest congruence. *)
From Coq Require Import Bool Lia List Wf_nat Uint63 ZifyUint63.
From Nimcert Require Import Meaning Certificates Statement Bisimilar Window Ints Loops Arrays IntSets Cycles
  SplitsSound Quotient.
Import ListNotations.

Lemma simple_unmergeable lent k member sort arcs :
  (forall c, exists l, arcs c = int_set l) -> condition_acyclic k arcs = None ->
  condition_simple lent k member sort arcs = None -> unmergeable k sort arcs.
Proof.
  intros sets [rank falls]%acyclic_sound simple S merges c.
  induction c as [c IH] using (induction_ltof1 _ rank). intros d (C & D & sorts & forth & back)%merges.
  assert (same : arcs c = arcs d).
  { assert (all : forall x, In x (arcs c) <-> In x (arcs d)).
    { split; [intros X; destruct (forth x X) as (y & ? & s) | intros (y & X & s)%back];
        apply (IH _ (falls _ _ C X)) in s; congruence. }
    revert all. destruct (sets c) as [l ->], (sets d) as [m ->]. intros all. apply int_set_eq. intros x.
    now rewrite <- (proj2 (int_set_spec l)), <- (proj2 (int_set_spec m)). }
  generalize (scan_sound _ _ simple c C) (scan_sound _ _ simple d D). cbv beta. rewrite sorts, same.
  destruct (get _ _) as [x|]; [|discriminate].
  destruct (x =? c)%uint63 eqn:X, (x =? d)%uint63 eqn:Y; try discriminate. intros _ _. clear - X Y. lia.
Qed.

Section Game.
  Context (g : graph) {G : game} (marked : G -> Prop) (named : int -> G -> Prop).
  Context (class : int -> int) (k : int) (sort : int -> int) (arcs : int -> list int).
  Hypothesis shown : shows g marked named (fun _ => True).
  Hypothesis closed : forall i j, below (positions g) i -> In j (options g i) -> below (positions g) j.
  Hypothesis classes : forall i, below (positions g) i ->
    below k (class i) /\ sort (class i) = sort_of_row g i /\ arcs (class i) = option_classes g class i.

  Definition in_class (c : int) (u : G) := exists i, below (positions g) i /\ named i u /\ class i = c.

  Lemma class_of_position c u : in_class c u -> below k c /\
    (forall v, move u v -> exists d, In d (arcs c) /\ in_class d v) /\
    (forall d, In d (arcs c) -> exists v, move u v /\ in_class d v) /\
    (won marked u /\ sort c = 0 \/ ~ won marked u /\ (terminal u /\ sort c = 1 \/ ~ terminal u /\ sort c = 2))%uint63.
  Proof.
    intros (i & L & N & <-). destruct (classes i L) as (K & -> & ->), (shown i u L N) as [back [forth marks]]; [easy|].
    unfold option_classes, in_class, may_be in *. setoid_rewrite (proj2 (int_set_spec _)). rewrite long_map_spec.
    repeat apply conj; [easy | | |].
    - intros v (j & J & ?)%forth. exists (class j). split; [now apply in_map|].
      exists j. pose proof (closed i j L J). auto.
    - intros d (j & <- & J)%in_map_iff. destruct (back j J) as (v & ? & ?).
      exists v. split; [easy|]. exists j. pose proof (closed i j L J). auto.
    - unfold sort_of_row, won. destruct (options g i) as [|j rest].
      + assert (T : terminal u) by now intros v (? & [] & _)%forth. specialize (marks T).
        destruct (marked_N g i); [left | right]; intuition discriminate.
      + destruct (back j (in_eq _ _)) as (v & M & _). assert (~ terminal u) by (intros T; exact (T v M)). tauto.
  Qed.

  Lemma one_class_bisimilar c u v : in_class c u -> in_class c v -> bisimilar marked u v.
  Proof.
    intros U V. exists (fun u v => exists c, in_class c u /\ in_class c v). split; [clear c u v U V | eauto].
    intros u v (c & (_ & forth & back & s)%class_of_position & (_ & forth' & back' & t)%class_of_position).
    split; [|split].
    - intros u' (d & (v' & ? & ?)%back' & ?)%forth. eauto.
    - intros v' (d & (u' & ? & ?)%back & ?)%forth'. eauto.
    - destruct s as [[? s]|[? [[_ s]|[_ s]]]], t as [[? t]|[? [[_ t]|[_ t]]]]; try tauto; exfalso; clear - s t; lia.
  Qed.

  Lemma congruence_merges E : congruence marked E ->
    merging k sort arcs (fun c d => exists u v, in_class c u /\ in_class d v /\ E u v).
  Proof.
    intros [_ C] c d (u & v & (K & forth & back & s)%class_of_position &
                      (K' & forth' & back' & t)%class_of_position & [[across back_across] W]%C).
    repeat apply conj; [easy | easy | | |].
    - assert (terminal u <-> terminal v).
      { split; [intros T v' (u' & M & _)%back_across | intros T u' (v' & M & _)%across]; exact (T _ M). }
      destruct s as [[? ->]|[? [[? ->]|[? ->]]]], t as [[? ->]|[? [[? ->]|[? ->]]]]; tauto.
    - intros x (u' & (v' & (y & ? & ?)%forth' & ?)%across & ?)%back. eauto 7.
    - intros y (v' & (u' & (x & ? & ?)%forth & ?)%back_across & ?)%back'. eauto 7.
  Qed.
End Game.

Theorem check_quotient_sound lent g class splits (G : game) marked (named : int -> G -> Prop) :
  check_quotient lent g class splits = None -> shows g marked named (fun _ => True) ->
  forall i j u v, below (positions g) i -> below (positions g) j -> named i u -> named j v ->
  (class i = class j <-> exists E, congruence marked E /\ E u v).
Proof.
  unfold check_quotient. generalize (count_classes g class). intros k. generalize (first_members lent g class k).
  intros member. unfold check_classes, condition_numbering.
  destruct (condition_closed_graph g) eqn:C; [discriminate|].
  destruct (scan (positions g) _) eqn:numbered; [discriminate|]. destruct (scan k _) eqn:members; [discriminate|].
  generalize (cached_spec lent k (fun c => option_classes g class (member c))).
  generalize (get (cached lent k (fun c => option_classes g class (member c)))).
  generalize (numbers lent k (fun c => sort_of_row g (member c))). intros sort arcs of_member. cbv zeta.
  destruct (conditions_in_classes _ _ _ _) eqn:alike; [discriminate|]. intros minimal shown.
  assert (closed : forall i j, below (positions g) i -> In j (options g i) -> below (positions g) j).
  { intros i j L%(scan_sound _ _ C) J. destruct (forallb _ _) eqn:all in L; [|discriminate].
    rewrite forallb_forall in all. now apply below_ltb, all. }
  assert (classes : forall i, below (positions g) i ->
            below k (class i) /\ sort (class i) = sort_of_row g i /\ arcs (class i) = option_classes g class i).
  { intros i L. generalize (scan_sound _ _ numbered i L) (scan_sound _ _ alike i L). cbv beta.
    destruct (class i <? k)%uint63 eqn:K; [apply below_ltb in K | discriminate].
    destruct (same_ints _ _) eqn:A; [apply same_ints_eq in A | discriminate].
    destruct (sort_of_row g i =? _)%uint63 eqn:S; [apply eqb_correct in S; auto | discriminate]. }
  assert (apart : unmergeable k sort arcs).
  { destruct splits; [destruct (k <=? 1)%uint63 eqn:one|].
    - intros S merges c d (A & B & _)%merges. clear - one A B. ints.
    - destruct (condition_acyclic k arcs) eqn:acyclic; [discriminate|].
      refine (simple_unmergeable _ _ _ _ _ _ acyclic minimal). intros c. rewrite of_member. eexists. reflexivity.
    - refine (check_splits_sound _ _ _ _ _ _ minimal). intros c x K%(scan_sound _ _ members).
      destruct (member c <? _)%uint63 eqn:M in K; [apply below_ltb in M | discriminate].
      rewrite of_member. unfold option_classes. rewrite (proj2 (int_set_spec _)), long_map_spec.
      intros (j & <- & J)%in_map_iff. exact (proj1 (classes j (closed _ _ M J))). }
  intros i j u v I J U V. split.
  - intros E. exists (bisimilar marked). split; [apply bisimilar_greatest|].
    apply (one_class_bisimilar g marked named class k sort arcs shown closed classes (class j));
      [exists i | exists j]; auto.
  - intros (E & congruent & joined).
    apply (apart _ (congruence_merges g marked named class k sort arcs shown closed classes E congruent)).
    exists u, v. split; [now exists i | split; [now exists j | easy]].
Qed.
