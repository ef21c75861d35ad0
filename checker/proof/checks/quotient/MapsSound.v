(* A map that passes preserves options, and is what the verdict says it is. *)
From Coq Require Import Bool Lia List Uint63.
From Nimcert Require Import Meaning Certificates Statement Ints Loops IntMap IntSets Maps.
Local Open Scope nat_scope.

Lemma sources_spec g image :
  (forall w u, look_up (sources g image) w = Some u -> below (positions g) u /\ image u = w) /\
  (forall u, below (positions g) u -> has_key (sources g image) (image u) = true).
Proof.
  unfold sources, below. apply fold_below_invariant with (P := fun k m =>
    (forall w u, look_up m w = Some u -> number u < k /\ image u = w) /\
    (forall u, number u < k -> has_key m (image u) = true)); [split; [easy | lia]|].
  intros i m _ [only all]. split.
  - intros w u. rewrite look_up_store.
    destruct (w =? image i)%uint63 eqn:E; [apply eqb_correct in E; intros [= <-] | intros []%only]; auto with arith.
  - intros u L. apply has_key_store.
    destruct (PeanoNat.Nat.eq_dec (number u) (number i)) as [->%number_injective|]; [auto | right; apply all; lia].
Qed.

Theorem check_map_sound lent g h image a : check_map lent g h image = Verified a -> true_map g h image a.
Proof.
  unfold check_map. destruct (condition_image _ _ _) eqn:I; [discriminate|].
  destruct (condition_options _ _ _) eqn:O; intros [= <-]. split.
  - intros u U. generalize (scan_sound _ _ I u U) (scan_sound _ _ O u U). cbv beta zeta.
    destruct (image u <? _)%uint63 eqn:inside; [apply below_ltb in inside | discriminate].
    destruct (same_set _ (options h _)) eqn:same; [intros _ _ | discriminate]. split; [easy|].
    intros w. unfold arc. rewrite <- (same_set_sound _ _ same), long_map_spec, in_map_iff.
    split; [intros (_ & v & ? & ?) | intros (v & [_ ?] & ?)]; eauto.
  - do 3 eexists. split; [reflexivity|]. destruct (sources_spec g image) as [only all].
    revert only all. generalize (sources g image). intros m only all. rewrite !all_below_spec. unfold has_key in *.
    split; [|split]; split.
    + intros own u v U%own V%own E. rewrite E in U. destruct (look_up m _); [|easy].
      apply eqb_correct in U, V. congruence.
    + intros injective u U. specialize (all u U). destruct (look_up m _) as [v|] eqn:E; [|easy].
      apply only in E as []. apply eqb_spec. auto.
    + intros onto w W%onto. destruct (look_up m w) eqn:E; [eauto | easy].
    + intros onto w (u & U & <-)%onto. auto.
    + intros marks u U. now apply eqb_prop, marks.
    + intros marks u U. now apply eqb_true_iff, marks.
Qed.
