(* What the conditions of MonoidLaws.v give. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Compounds Certificates Statement Monoids Ints ListFacts Loops IntMap ReachSound
  MonoidLaws.
Import ListNotations.

Section Laws.
  Context (m : monoid).
  Local Infix "·" := (product m) (at level 40, left associativity).

  Lemma is_conjunctive_spec : reflect (monoid_sum m = Conjunctive) (is_conjunctive m).
  Proof. unfold is_conjunctive. destruct (monoid_sum m); now constructor. Qed.

  Lemma all_elements_are_sound test :
    all_elements_are m test = true -> forall x, is_element m x -> test x = true.
  Proof. intros all x X%below_ltb. exact (proj1 (all_below_spec _ _) all x X). Qed.

  Lemma elements_in x : In x (downwards (order m)) <-> is_element m x.
  Proof. now rewrite downwards_in, <- below_ltb. Qed.

  Record well_formed : Prop := {
    small_order : (order m <=? 16384)%uint63 = true;
    has_zero : is_element m 0;
    has_products x y : is_element m x -> is_element m y -> is_element m (x · y)
  }.

  Lemma misuse_of_monoid_sound count : misuse_of_monoid m count = None ->
    well_formed /\ forall i, below count i -> is_element m (element m i).
  Proof.
    intros [zero [small [[rows products]%andb_prop _]%required]%required]%required.
    split; [split; trivial | exact (proj1 (all_below_spec _ _) rows)].
    intros x y X. exact (all_elements_are_sound _ (all_elements_are_sound _ products x X) y).
  Qed.

  Lemma commutative_sound : well_formed -> holds_commutative m = true -> holds_identity m = true ->
    commutative_table m.
  Proof.
    intros [] commute identity. split; trivial.
    - intros x y X Y. apply eqb_correct.
      exact (all_elements_are_sound _ (all_elements_are_sound _ commute x X) y Y).
    - intros x C X. apply orb_prop in identity as [|identity]; [now destruct is_conjunctive_spec|].
      apply eqb_correct. exact (all_elements_are_sound _ identity x X).
  Qed.

  (** * Multiples *)

  Section Multiples.
    Context (seeds factors : list int).

    Definition is_multiple x := is_element m x /\ has_key (multiples m seeds factors) x = true.

    Lemma seed_multiple x : In x seeds -> is_element m x -> is_multiple x.
    Proof. split; [|apply reach_starts, below_ltb]; assumption. Qed.

    Lemma next_multiple x g : is_multiple x -> In g factors -> is_element m (x · g) -> is_multiple (x · g).
    Proof.
      intros [_ X] G E. split; [exact E|].
      apply (reach_closed _ _ _ _ _ X); [now apply in_map | now apply below_ltb].
    Qed.
  End Multiples.

  Lemma generated_induction generators (Q : int -> Prop) : holds_generated m generators = true ->
    (monoid_sum m <> Conjunctive -> Q 0%uint63) -> (forall g, In g generators -> Q g) ->
    (forall x g, is_element m x -> Q x -> In g generators -> Q (x · g)) -> forall x, is_element m x -> Q x.
  Proof.
    intros all zero single next x X%(all_elements_are_sound _ all)%reach_spec. clear all.
    induction X as [x I _|x ? X%reachable_below%below_ltb IH (g & <- & ?)%in_map_iff _]; [|auto].
    destruct is_conjunctive_spec; [auto | destruct I as [<-|[]]; auto].
  Qed.

  Lemma associative_sound generators : commutative_table m -> (forall g, In g generators -> is_element m g) ->
    holds_generated m generators = true -> holds_associative m generators = true -> lawful m.
  Proof.
    intros C range generated tested. split; [exact C|].
    assert (A : forall g, In g generators -> associates_at m g).
    { intros g G x y X%elements_in Y%elements_in. apply eqb_correct.
      apply (proj1 (forallb_forall _ _) tested) in G. apply (proj1 (forallb_forall _ _) G) in X.
      exact (proj1 (forallb_forall _ _) X _ (in_map _ _ _ Y)). }
    apply (generated_induction _ _ generated); auto using associates_at_zero, associates_at_product.
  Qed.

  (** * Minimality *)

  Lemma same_half {A} (test : A -> bool) l x y : In x l -> In y l -> test x = test y ->
    let (yes, no) := partition test l in In x yes /\ In y yes \/ In x no /\ In y no.
  Proof. rewrite partition_filters. intros X Y E. rewrite !filter_In, E. destruct (test y); auto. Qed.

  Lemma told_apart_sound x y zs : (forall z, In z zs -> is_P m (x · z) = is_P m (y · z)) ->
    forall alike, told_apart m zs alike = true -> In x alike -> In y alike -> x = y.
  Proof.
    induction zs as [|z zs IH]; intros same [|a [|b alike]]; cbn [told_apart]; try easy;
      try (intros _ [<-|[]] [<-|[]]; reflexivity).
    intros told X Y. generalize (same_half (fun x => is_P m (x · z)) _ x y X Y (same z (in_eq _ _))).
    destruct (partition _ _) as [P N]. apply andb_prop in told as [].
    intros [[]|[]]; [apply IH with P | apply IH with N]; auto with datatypes.
  Qed.

  Lemma minimal_sound : holds_minimal m = true -> is_minimal m.
  Proof.
    unfold holds_minimal. intros told x y X%elements_in Y%elements_in E same.
    generalize (same_half _ _ x y X Y E). destruct (partition _ _) as [P N].
    apply andb_prop in told as [toldP toldN]. setoid_rewrite <- elements_in in same.
    intros [[]|[]]; [apply (told_apart_sound _ _ _ same P) | apply (told_apart_sound _ _ _ same N)];
      assumption.
  Qed.
End Laws.
