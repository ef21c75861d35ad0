(* A map that passes preserves options, and is what the verdict says it is. *)
From Coq Require Import Bool Lia List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Play Parts Bisimilar Ints Loops IntMap
  IntSets Maps Quotient.
Import ListNotations.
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

Lemma map_bisimulation g h image p :
  (forall u v, arc g u v -> below (positions g) v) ->
  (forall u, below (positions g) u -> forall w, arc h (image u) w <-> exists v, arc g u v /\ image v = w) ->
  p <> Mixed \/ (forall u, below (positions g) u -> marked_N g u = marked_N h (image u)) ->
  @bisimulation (sums (graph_rules g)) (sums (graph_rules h)) (marking (graph_rules g) p) (marking (graph_rules h) p)
    (fun l m => exists u, below (positions g) u /\ l = [u] /\ m = [image u]).
Proof.
  intros closed preserves marks ? ? (u & U & -> & ->).
  assert (forth : forall l, one_part (graph_rules g) [u] l -> exists m, one_part (graph_rules h) [image u] m /\
                            exists v, below (positions g) v /\ l = [v] /\ m = [image v]).
  { intros l (v & A & ->)%one_part_single. exists [image v]. split; [|eauto].
    apply one_part_single. exists (image v). split; [apply preserves|]; eauto. }
  assert (back : forall m, one_part (graph_rules h) [image u] m -> exists l, one_part (graph_rules g) [u] l /\
                           exists v, below (positions g) v /\ l = [v] /\ m = [image v]).
  { intros m (w & (v & A & <-)%(preserves u U) & ->)%one_part_single. exists [v]. split; [|eauto].
    apply one_part_single. now exists v. }
  do 2 (split; [assumption|]).
  assert (M : marking (graph_rules g) p [u] <-> marking (graph_rules h) p [image u]).
  { destruct p; [easy..|]. destruct marks as [|marks]; [easy|]. cbn [marking].
    rewrite !Exists_cons, !Exists_nil. cbn [is_N graph_rules]. now rewrite (marks u U). }
  split; intros [T ?%M]; (split; [|easy]); [intros m (l & X & _)%back | intros l (m & X & _)%forth]; exact (T _ X).
Qed.

Theorem check_map_sound lent g h image a : check_map lent g h image = Verified a -> true_map g h image a.
Proof.
  unfold check_map. destruct (condition_closed_graph g) eqn:closed; [discriminate|].
  destruct (condition_image _ _ _) eqn:I; [discriminate|]. destruct (condition_options _ _ _) eqn:O; intros [= <-].
  assert (preserves : forall u, below (positions g) u -> below (positions h) (image u) /\
                      forall w, arc h (image u) w <-> exists v, arc g u v /\ image v = w); [|split; [exact preserves|]].
  - intros u U. generalize (scan_sound _ _ I u U) (scan_sound _ _ O u U). cbv beta zeta.
    destruct (image u <? _)%uint63 eqn:inside; [apply below_ltb in inside | discriminate].
    destruct (same_set _ (options h _)) eqn:same; [intros _ _ | discriminate]. split; [easy|].
    intros w. unfold arc. rewrite <- (same_set_sound _ _ same), long_map_spec, in_map_iff.
    split; [intros (_ & v & ? & ?) | intros (v & [_ ?] & ?)]; eauto.
  - do 3 eexists. split; [reflexivity|]. destruct (sources_spec g image) as [only all].
    revert only all. generalize (sources g image). intros m only all. rewrite !all_below_spec. unfold has_key in *.
    split; [split | split; [split | split; [split|]]].
    + intros own u v U%own V%own E. rewrite E in U. destruct (look_up m _); [|easy].
      apply eqb_correct in U, V. congruence.
    + intros injective u U. specialize (all u U). destruct (look_up m _) as [v|] eqn:E; [|easy].
      apply only in E as []. apply eqb_spec. auto.
    + intros onto w W%onto. destruct (look_up m w) eqn:E; [eauto | easy].
    + intros onto w (u & U & <-)%onto. auto.
    + intros marks u U. now apply eqb_prop, marks.
    + intros marks u U. now apply eqb_true_iff, marks.
    + intros u p r U marks. eapply bisimulation_keeps_rows; [apply (map_bisimulation g h image p) | cbv beta; eauto].
      * intros v w [[all' _]%(scan_sound _ _ closed)%required W].
        rewrite forallb_forall in all'. now apply below_ltb, all'.
      * apply preserves.
      * rewrite all_below_spec in marks. destruct marks; auto using eqb_prop.
Qed.
