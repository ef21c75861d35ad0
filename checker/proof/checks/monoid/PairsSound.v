(* Which pairs the lists and the closures of Pairs.v have. *)
From Coq Require Import Bool Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Statement Ints Loops IntMap ReachSound IntSets Pairs.
Import ListNotations.

Lemma pairs_with_in pairs x g : In g (pairs_with pairs x) <-> In g pairs /\ own g = x.
Proof. unfold pairs_with. now rewrite filter_In, eqb_spec. Qed.

Lemma has_moves_in g : has_moves g = true <-> exists e, In e (onward g).
Proof. unfold has_moves. destruct (onward g); cbn; split; eauto; [discriminate | intros [? []]]. Qed.

(** * Distinct pairs *)

Definition like (g h : monoid_pair) := own g = own h /\ forall e, In e (onward g) <-> In e (onward h).

Lemma same_pair_like g h : same_pair g h = true -> like g h.
Proof. intros [[?%eqb_correct ?%includes_incl]%andb_prop ?%includes_incl]%andb_prop. repeat split; auto. Qed.

Theorem distinct_pairs_spec count pair_of :
  (forall g, In g (distinct_pairs count pair_of) -> exists i, below count i /\ g = pair_of i) /\
  (forall i, below count i -> exists g, In g (distinct_pairs count pair_of) /\ like (pair_of i) g).
Proof.
  unfold distinct_pairs. rewrite rev_append_rev, app_nil_r. setoid_rewrite <- in_rev.
  eapply proj2, (fold_below_invariant _ (fun k state =>
    (forall key bucket, look_up (fst state) key = Some bucket -> incl bucket (snd state)) /\
    (forall g, In g (snd state) -> exists i, below count i /\ g = pair_of i) /\
    (forall i, number i < k -> exists g, In g (snd state) /\ like (pair_of i) g))%nat).
  - repeat split; [discriminate | intros ? [] | lia].
  - intros i [seen found] L (noted & genuine & all). unfold note_pair, with_new_pair. cbn [fst snd] in *.
    generalize (fold_left Names.stir (onward (pair_of i)) (Names.stir 1 (own (pair_of i)))). intros key.
    set (bucket := group seen key).
    assert (B : incl bucket found)
      by (unfold bucket, group; destruct (look_up seen key) eqn:?; eauto using incl_nil_l).
    assert (cases : forall j, (number j < 1 + number i -> number j < number i \/ j = i)%nat) by (clear; ints).
    destruct (existsb _ _) eqn:E; cbn [fst snd]; repeat apply conj; trivial.
    + apply existsb_exists in E as (g & ? & ?%same_pair_like). intros j [| ->]%cases; eauto.
    + intros other l. rewrite look_up_store.
      destruct (other =? key)%uint63; [intros [= <-] | intros ?%noted]; auto with datatypes.
    + intros g [<-|]; eauto.
    + intros j [(g & ? & ?)%all| ->]%cases; [exists g | exists (pair_of i)]; cbn [In]; unfold like in *;
        intuition.
Qed.

(** * Pairs of elements *)

Section Couples.
  Local Open Scope uint63_scope.
  Context (k : int) (K : (k <=? 16384) = true).

  Lemma couple_spec x y : (x <? k) = true -> (y <? k) = true ->
    below (k * k) (couple k x y) /\ couple k x y / k = x /\ couple k x y mod k = y.
  Proof.
    intros X Y. assert (B : (0 <= to_Z x < to_Z k /\ 0 <= to_Z y < to_Z k /\ to_Z k <= 16384)%Z) by lia.
    assert (C : (to_Z (couple k x y) = to_Z x * to_Z k + to_Z y /\ to_Z (k * k) = to_Z k * to_Z k)%Z).
    { unfold couple. rewrite add_spec, !mul_spec, Zplus_mod_idemp_l. change wB with (2 ^ 63)%Z.
      revert B. clear. generalize (to_Z x) (to_Z y) (to_Z k). split; apply Z.mod_small; nia. }
    destruct C as [C square]. split; [apply below_ltb, ltb_spec | split; apply to_Z_inj];
      rewrite ?div_spec, ?mod_spec, C, ?square; revert B; clear; generalize (to_Z x) (to_Z y) (to_Z k);
      intros a b n B;
        [nia | symmetry; apply Z.div_unique with b; lia | symmetry; apply Z.mod_unique with a; lia].
  Qed.

  Context (next : int -> int -> list int) (starts : list int).

  Definition has_couple x y := has_key (reach_couples k next starts) (couple k x y) = true.

  Lemma couple_starts x y : (x <? k) = true -> (y <? k) = true -> In (couple k x y) starts -> has_couple x y.
  Proof. intros X Y I. apply reach_starts; [exact I | exact (proj1 (couple_spec x y X Y))]. Qed.

  Lemma couple_next x y x' y' : (x <? k) = true -> (y <? k) = true -> (x' <? k) = true -> (y' <? k) = true ->
    has_couple x y -> In (couple k x' y') (next x y) -> has_couple x' y'.
  Proof.
    intros X Y X' Y' H I. apply (reach_closed _ _ _ _ _ H); [|exact (proj1 (couple_spec _ _ X' Y'))].
    destruct (couple_spec x y X Y) as (_ & -> & ->). exact I.
  Qed.
End Couples.

Global Strategy opaque [reach_couples distinct_pairs].
