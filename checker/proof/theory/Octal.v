(* The moves of the native games, and the argument of Guy and Smith, "The G-values of various
   games": the larger part of a split can gain or lose a period. It holds for any labels of heaps. *)
From Coq Require Import Bool Lia List Permutation ZArith ZifyBool.
From Nimcert Require Import Syntax Native Places ListFacts LanguageFacts.
Import ListNotations.
Local Open Scope Z_scope.
Local Ltac Zify.zify_post_hook ::= Z.div_mod_to_equations.

Lemma places_with_in bit digits k : In k (places_with bit digits) <->
  exists i, k = Z.of_nat i /\ In i (seq 0 (length digits)) /\ Z.testbit (nth i digits 0) bit = true.
Proof. unfold places_with. rewrite in_map_iff. setoid_rewrite filter_In. firstorder. Qed.

Inductive heap_move (game : native) (n : Z) : list Z -> Prop :=
| empties : In n (emptying game) -> heap_move game n [0]
| leaves k : In k (leaving game) -> k < n -> heap_move game n [n - k]
| splits k a b : In k (splitting game) -> 1 <= a <= b -> n = a + b + k ->
                 (is_grundy game = true -> a <> b) -> heap_move game n [a; b].

Theorem native_options_in game n o : In o (native_options game n) <-> heap_move game n o.
Proof.
  destruct game as [members| |digits]; cbn [native_options]; split.
  - intros (k & I & [L [<-|[]]]%only_if_in)%in_flat_map.
    destruct (Z.eq_dec k n) as [->|]; [rewrite Z.sub_diag; now constructor | constructor; [easy | lia]].
  - intros [I|k I L|? ? ? []]; apply in_flat_map; [exists n | exists k]; rewrite only_if_in, ?Z.sub_diag;
      simpl; intuition lia.
  - intros (a & <- & ?%range_in)%in_map_iff. apply splits with 0; simpl; lia.
  - intros [[]|? []|? a b [<-|[]] ? ? D]. specialize (D eq_refl). apply in_map_iff. exists a.
    rewrite range_in. split; [do 2 f_equal|]; lia.
  - intros (i & I & O)%in_flat_map. unfold digit_options in O.
    rewrite !in_app_iff, !only_if_in, !andb_true_iff in O.
    destruct O as [[[B E] [<-|[]]]|[[[B E] [<-|[]]]|[B (a & <- & ?%range_in)%in_map_iff]]].
    + apply empties, places_with_in. exists i. now rewrite <- Z.eqb_eq.
    + apply leaves; [apply places_with_in; eauto | now apply Z.ltb_lt].
    + apply splits with (Z.of_nat i); [apply places_with_in; eauto | | | easy]; clear B; lia.
  - intros M. apply in_flat_map. unfold digit_options.
    destruct M as [P|k P L|k a b P L E _]; apply places_with_in in P as (i & -> & I & B); exists i;
      (split; [exact I|]); rewrite !in_app_iff, !only_if_in, B; clear B.
    + left. rewrite Z.eqb_refl. simpl. auto.
    + right. left. simpl. intuition lia.
    + do 2 right. split; [easy|]. apply in_map_iff. exists a. rewrite range_in. split; [do 2 f_equal|]; lia.
Qed.

Lemma last_place_bounds game :
  0 <= last_place game /\
  forall k, In k (emptying game) \/ In k (leaving game) \/ In k (splitting game) -> k <= last_place game.
Proof.
  destruct (fold_max_bounds (emptying game ++ leaving game ++ splitting game) 0) as [natural all].
  split; [exact natural|]. intros k I. apply all. now rewrite !in_app_iff.
Qed.

Lemma splitting_natural game k : In k (splitting game) -> 0 <= k.
Proof. destruct game; [easy | now intros [<-|[]] | intros (i & -> & _)%places_with_in; lia]. Qed.

Lemma proper_places game k : is_proper game = true -> In k (emptying game) \/ In k (leaving game) -> 0 < k.
Proof. intros [all _]%andb_prop I%in_or_app. rewrite forallb_forall in all. now apply Z.ltb_lt, all. Qed.

Lemma heap_move_descends game n o h : is_proper game = true -> heap_move game n o -> In h o -> 0 <= h < n.
Proof.
  intros P [I|k I L|k a b I%splitting_natural L E _]; simpl;
    [pose proof (proper_places game n P (or_introl I)) | pose proof (proper_places game k P (or_intror I))|];
    lia.
Qed.

Section Shift.
  Context {A : Type} (game : native) (label : Z -> A) (n0 p : Z).
  Hypotheses (not_grundy : is_grundy game = false) (P : 0 < p) (N0 : 0 <= n0).
  Hypothesis periodic : forall n, n0 <= n -> label (n + p) = label n.

  (* Each option of the heap n has the labels of some option of the heap m. *)
  Definition same_labels (n m : Z) := forall o, In o (native_options game n) ->
    exists o', In o' (native_options game m) /\ Permutation (map label o) (map label o').

  Lemma any_split n k a b : In k (splitting game) -> 1 <= a -> 1 <= b -> n = a + b + k ->
    exists o, In o (native_options game n) /\ Permutation [label a; label b] (map label o).
  Proof.
    intros. destruct (Z_le_dec a b); [exists [a; b] | exists [b; a]];
      (split; [apply native_options_in, splits with k; rewrite ?not_grundy; easy || lia | now constructor]).
  Qed.

  Lemma any_heap n k h : In k (leaving game) -> h = n - k -> 0 < h \/ h = 0 /\ In k (emptying game) ->
    exists o, In o (native_options game n) /\ Permutation [label h] (map label o).
  Proof.
    intros I E C. exists [h]. split; [|easy]. apply native_options_in. destruct C as [|[-> ?]].
    - subst h. apply leaves; [easy | lia].
    - apply empties. now replace n with k by lia.
  Qed.

  Theorem shifted_options n : shifting_heap game n0 p <= n -> same_labels (n + p) n /\ same_labels n (n + p).
  Proof.
    intros L. destruct (last_place_bounds game) as [T places].
    assert (C : n0 + last_place game <= n /\
                (splitting game = [] /\ emptying game = leaving game \/
                 2 * Z.max n0 1 + p + last_place game <= n)).
    { destruct game; cbn [shifting_heap] in L; split; auto; lia. }
    clear L. destruct C as [L C].
    split; intros o [I|k I K|k a b I K E _]%native_options_in; cbn [map];
      try (pose proof (places k ltac:(tauto))).
    - pose proof (places (n + p) (or_introl I)). lia.
    - replace (n + p - k) with (n - k + p) by lia. rewrite periodic by lia. apply any_heap with k; try easy.
      destruct C as [[_ ->]|]; [destruct (Z.eq_dec n k); [right; split; [lia | easy]|]|]; left; lia.
    - destruct C as [[none _]|C]; [now rewrite none in I|].
      replace b with (b - p + p) by lia. rewrite periodic by lia. apply any_split with k; easy || lia.
    - pose proof (places n (or_introl I)). destruct C as [[_ same]|]; [rewrite same in I | lia].
      rewrite <- periodic by lia. apply any_heap with n; easy || lia.
    - rewrite <- periodic by lia. apply any_heap with k; easy || lia.
    - destruct C as [[none _]|C]; [now rewrite none in I|].
      rewrite <- (periodic b) by lia. apply any_split with k; easy || lia.
  Qed.
End Shift.
