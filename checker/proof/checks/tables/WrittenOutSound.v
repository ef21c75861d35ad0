(* The options of a sum that is written out are its moves, up to the order of the parts. *)
From Coq Require Import Bool List Permutation.
From Nimcert Require Import Compounds Syntax Language Certificates Statement Engine Order Parts Loops
  WrittenOut.
Import ListNotations.

Lemma add_part_permutation others o : Permutation (fold_right add_part others o) (o ++ others).
Proof.
  induction o as [|u o IH]; [easy|]. cbn. rewrite <- IH. clear IH.
  induction (fold_right add_part others o) as [|v l IH]; cbn; [easy|].
  destruct (tuple_order u v); [easy.. | rewrite IH; constructor].
Qed.

Lemma without_part_permutation u l : In u l -> Permutation l (u :: without_part u l).
Proof.
  induction l as [|v l IH]; [easy|]. cbn.
  destruct (same_tuple u v) eqn:E; [now apply same_tuple_eq in E as ->|].
  intros [->|I%IH]; [now rewrite (proj2 (same_tuple_eq u u)) in E | rewrite perm_swap; now constructor].
Qed.

Lemma distinct_parts_in u l : In u (distinct_parts l) <-> In u l.
Proof.
  induction l as [|v [|w l] IH]; [easy..|]. change (distinct_parts (v :: w :: l))
    with (if same_tuple v w then distinct_parts (w :: l) else v :: distinct_parts (w :: l)).
  destruct (same_tuple v w) eqn:E; [apply same_tuple_eq in E as ->|]; cbn [In] in *; tauto.
Qed.

Section Moves.
  Context (R : ruleset tuple).

  Definition lists_moves (l : list tuple) (names : list (list tuple)) (mark : bool) :=
    (forall n, In n names -> exists v, one_part R l v /\ Permutation n v) /\
    (forall v, one_part R l v -> exists n, In n names /\ Permutation n v) /\
    (Exists (is_N R) l <-> mark = true).

  Lemma lists_moves_permutation l m names mark :
    Permutation l m -> lists_moves l names mark -> lists_moves m names mark.
  Proof.
    intros P (forth & back & marks).
    split; [|split; [|rewrite <- marks; split; now apply Permutation_Exists]].
    - intros n (v & (w & ? & Q)%(one_part_permutation R l m) & ?)%forth; [|easy].
      eauto using perm_trans.
    - intros w (v & (n & ? & ?)%back & Q)%(one_part_permutation R m l); [|easy].
      eauto using perm_trans, Permutation_sym.
  Qed.

  Context f e at_ (F : faithful f e) (follow : follows f R at_).

  Lemma moves_of_single u options mark :
    at_ u -> engine_moves e u = Ok (options, mark) -> lists_moves [u] options mark.
  Proof.
    intros I [O N]%(moves_followed _ _ _ _ _ _ _ F follow I). split; [|split].
    - intros n ?%O%one_part_single. now exists n.
    - intros v ?%one_part_single%O. now exists v.
    - rewrite Exists_cons, Exists_nil. tauto.
  Qed.

  Lemma move_in_parts l parts : (forall u, In u parts -> at_ u) ->
    forall names marked made names' marked' made',
    fold_until (move_in_part e l) parts (names, marked, made) = inl (names', marked', made') ->
    (forall n, In n names' <-> In n names \/
       exists u o, In u parts /\ option_of R u o /\ n = fold_right add_part (without_part u l) o) /\
    (marked' = true <-> marked = true \/ Exists (is_N R) parts).
  Proof.
    induction parts as [|u parts IH]; intros all names marked made names' marked' made'; cbn [fold_until].
    - intros [= <- <- <-]. rewrite Exists_nil. split; [|tauto].
      split; [auto | now intros [|(? & ? & [] & _)]].
    - unfold move_in_part at 1. destruct (engine_moves e u) as [[options mark]|] eqn:M; [|discriminate].
      apply (moves_followed _ _ _ _ _ _ _ F follow) in M as [O N]; [|auto with datatypes].
      destruct (within_limits _ _ _); [|discriminate]. intros [X Y]%IH; [|auto with datatypes].
      split; [|rewrite Y, orb_true_iff, Exists_cons; tauto].
      intros n. rewrite X, map_onto_spec, in_app_iff, <- in_rev, in_map_iff. cbn [In]. split.
      + intros [[(o & <- & ?%O)|]|(v & o & ? & ?)]; eauto 8.
      + intros [|(v & o & [<-|] & P & ->)]; [|apply O in P|]; eauto 8.
  Qed.

  Theorem moves_of_sum_sound l names mark :
    (forall u, In u l -> at_ u) -> moves_of_sum e l = inl (names, mark) -> lists_moves l names mark.
  Proof.
    intros all. unfold moves_of_sum.
    destruct (fold_until _ _ _) as [[[names' mark'] made]|] eqn:E; intros [= <- <-].
    apply move_in_parts in E as [X Y]; [|intros u; rewrite distinct_parts_in; apply all]. split; [|split].
    - intros n [[]|(u & o & I & O & ->)]%X. rewrite distinct_parts_in in I.
      apply without_part_permutation in I.
      destruct (one_part_permutation R _ l _ (Permutation_sym I) (move_here R u o _ O)) as (v & ? & ?).
      exists v. now rewrite add_part_permutation.
    - intros v (b & u & a & o & E & O & ->)%one_part_split. assert (I : In u l) by (subst; apply in_elt).
      exists (fold_right add_part (without_part u l) o). split.
      + apply X. right. exists u, o. now rewrite distinct_parts_in.
      + rewrite add_part_permutation, Permutation_app_swap_app. apply Permutation_app_head.
        apply Permutation_cons_app_inv with u. rewrite <- E. symmetry. now apply without_part_permutation.
    - rewrite Y, !Exists_exists. setoid_rewrite distinct_parts_in. intuition discriminate.
  Qed.
End Moves.
