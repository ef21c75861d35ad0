(* The linear algebra of Walls.v. A span is described by the forms that vanish on it, so no
   coefficients are needed. *)
From Coq Require Import Bool Classical_Prop Lia List ZArith.
From Nimcert Require Import Walls.
Import ListNotations.
Local Open Scope Z_scope.

Lemma dot_comm x : forall y, dot x y = dot y x.
Proof. induction x as [|a x IH]; intros [|b y]; cbn [dot]; try easy. rewrite IH. ring. Qed.

Lemma dot_scaled c a : forall x, dot a (map (Z.mul c) x) = c * dot a x.
Proof. induction a as [|p a IH]; intros [|b x]; cbn [dot map]; rewrite ?IH; ring. Qed.

Lemma dot_mix a c x e y : dot a (mix c x e y) = c * dot a x + e * dot a y.
Proof.
  rewrite <- !dot_scaled. unfold mix. generalize (map (Z.mul c) x) (map (Z.mul e) y). clear.
  induction a as [|p a IH]; intros [|b x] [|c y]; cbn [dot add_vectors]; rewrite ?IH; ring.
Qed.

Lemma mix_length c e x : forall y, length (mix c x e y) = Nat.max (length x) (length y).
Proof.
  unfold mix. induction x as [|a x IH]; intros [|b y]; cbn; rewrite ?map_length, ?IH; easy.
Qed.

Section Spans.
  (* Forms have at most m entries. *)
  Context (m : nat).

  Definition spans (span : list (list Z)) (y : list Z) :=
    forall f, (length f <= m)%nat -> (forall b, In b span -> dot f b = 0) -> dot f y = 0.

  Lemma spans_member span b : In b span -> spans span b.
  Proof. intros I f _ all. auto. Qed.

  Lemma spans_witness span y f : spans span y -> (length f <= m)%nat -> dot f y <> 0 ->
    exists b, In b span /\ dot f b <> 0.
  Proof. intros S L D. apply NNPP. contradict D. apply S; [easy|]. intros b I. apply NNPP. eauto. Qed.

  Lemma spans_one b y f g : spans [b] y -> (length f <= m)%nat -> (length g <= m)%nat ->
    dot f b * dot g y = dot g b * dot f y.
  Proof.
    intros S F G. specialize (S (mix (dot f b) g (- dot g b) f)).
    rewrite mix_length, (dot_comm _ y), dot_mix, !(dot_comm y) in S.
    enough (dot f b * dot g y + - dot g b * dot f y = 0) by lia. apply S; [lia|].
    intros ? [<-|[]]. rewrite dot_comm, dot_mix, !(dot_comm b). ring.
  Qed.

  Lemma vanishing_none a span : vanishing a span = None -> forall b, In b span -> dot a b = 0.
  Proof.
    unfold vanishing. destruct (filter _ span) eqn:E; [intros _ b I | easy].
    destruct (Z.eqb_spec (dot a b) 0) as [|D%Z.eqb_neq]; [easy|].
    enough (In b []) by easy. rewrite <- E. apply filter_In. now rewrite D.
  Qed.

  Lemma vanishing_some a span less : (length a <= m)%nat -> vanishing a span = Some less ->
    length span = S (length less) /\ forall y, spans less y <-> spans span y /\ dot a y = 0.
  Proof.
    unfold vanishing. intros A. destruct (filter (fun b => negb _) span) as [|p others] eqn:E; [easy|].
    intros [= <-].
    assert (moving : forall b, In b (p :: others) <-> In b span /\ dot a b <> 0)
      by (intros b; now rewrite <- E, filter_In, negb_true_iff, Z.eqb_neq).
    destruct (proj1 (moving p) (in_eq _ _)) as [P pivot]. split; [|intros y; split].
    - rewrite app_length, map_length, plus_n_Sm. change (S (length others)) with (length (p :: others)).
      rewrite <- E. clear. induction span as [|b span IH]; [easy|]. cbn. destruct (_ =? 0); cbn; lia.
    - intros S. split; [intros f F all; apply (S f F) | apply (S a A)];
        intros b [[I Z%Z.eqb_eq]%filter_In|(c & <- & I)%in_map_iff]%in_app_or; auto; rewrite dot_mix; [|ring].
      rewrite (all p P), (all c) by (apply moving; now right). ring.
    - intros [S Y] f F all.
      assert (G : forall z, dot (mix (dot a p) f (- dot f p) a) z = dot a p * dot f z - dot f p * dot a z)
        by (intros z; rewrite dot_comm, dot_mix, !(dot_comm z); ring).
      enough (X : dot (mix (dot a p) f (- dot f p) a) y = 0) by (rewrite G, Y in X; nia).
      apply S; [rewrite mix_length; lia|]. intros b I. rewrite G.
      destruct (Z.eq_dec (dot a b) 0) as [Z|D].
      + rewrite Z, (all b); [ring|]. apply in_or_app. left. apply filter_In. now rewrite Z.
      + destruct (proj2 (moving b) (conj I D)) as [->|O]; [ring|].
        specialize (all _ (in_or_app _ _ _ (or_intror (in_map _ _ _ O)))). cbn beta in all.
        rewrite dot_mix in all. lia.
  Qed.
End Spans.

Lemma unit_vectors_span m : forall y, spans m (unit_vectors m) y.
Proof.
  induction m as [|m IH]; intros [|b y] [|a f] L all; cbn [dot length] in *; try lia.
  rewrite (IH y f); [|lia | intros c I; specialize (all _ (or_intror (in_map _ _ _ I))); cbn in all; lia].
  specialize (all _ (or_introl eq_refl)). cbn [dot] in all. rewrite dot_comm in all. cbn in all. nia.
Qed.

Lemma unit_vectors_length m :
  length (unit_vectors m) = m /\ forall b, In b (unit_vectors m) -> (length b <= m)%nat.
Proof.
  induction m as [|m [L all]]; [easy|]. cbn [unit_vectors length]. rewrite map_length, L. split; [easy|].
  intros b [<-|(c & <- & ?%all)%in_map_iff]; cbn; lia.
Qed.

Section Lines.
  (* Vectors count as far as these forms tell them apart. *)
  Context (m : nat) (forms : list (list Z)).
  Hypothesis short : forall a, In a forms -> (length a <= m)%nat.

  Definition nonzero (y : list Z) := exists a, In a forms /\ dot a y <> 0.
  Definition parallel (x y : list Z) :=
    forall f g, In f forms -> In g forms -> dot f x * dot g y = dot g x * dot f y.

  (* Each of these forms that vanishes at x vanishes at y. *)
  Definition on_face (these : list (list Z)) (x y : list Z) := forall a, In a these -> dot a x = 0 -> dot a y = 0.

  Theorem meetings_complete coordinates r : incl coordinates forms -> nonzero r ->
    forall rest span, incl rest forms -> spans m span r ->
    (forall y, spans m span y -> on_face rest r y -> parallel y r) ->
    exists b, In b (meetings coordinates rest span) /\ nonzero b /\ parallel b r.
  Proof.
    intros C (f & F & R).
    assert (few : forall span, spans m span r -> (length span <= 1)%nat ->
                               exists b, In b span /\ nonzero b /\ parallel b r).
    { intros span S L. destruct (spans_witness m span r f S) as (b & I & B); auto.
      exists b. split; [easy|]. split; [now exists f|].
      destruct span as [|c [|]]; [easy | destruct I as [->|[]] | cbn in L; lia].
      intros g h ? ?. apply (spans_one m); auto. }
    induction rest as [|a rest IH]; intros [|b [|c more]] sub S only; cbn [meetings];
      try (now apply few; cbn; auto); set (span := b :: c :: more) in *.
    - assert (all : forall y, In y span -> parallel y r) by (intros; apply only; now try apply spans_member).
      destruct (independent coordinates b c) eqn:E.
      + apply existsb_exists in E as (g & G%C & (h & H%C & E%negb_true_iff%Z.eqb_neq)%existsb_exists).
        destruct E. pose proof (all b (in_eq _ _)) as Pb. pose proof (all c (in_cons _ _ _ (in_eq _ _))) as Pc.
        apply (Z.mul_reg_r _ _ (dot f r * dot f r)); [nia|].
        transitivity ((dot g b * dot f r) * (dot h c * dot f r)); [ring|].
        transitivity ((dot h b * dot f r) * (dot g c * dot f r)); [|ring].
        rewrite (Pb g f), (Pb h f), (Pc g f), (Pc h f) by easy. ring.
      + destruct (spans_witness m span r f S) as (y & I & Y); auto. exists y. unfold nonzero. eauto 6.
    - apply incl_cons_inv in sub as [A%short sub]. setoid_rewrite in_app_iff.
      assert (skip : (dot a r = 0 -> forall y, spans m span y -> dot a y = 0) ->
                     exists b, In b (meetings coordinates rest span) /\ nonzero b /\ parallel b r).
      { intros idle. apply IH; auto. intros y Y face. apply (only y Y). intros ? [<-|]; auto. }
      destruct (vanishing a span) as [less|] eqn:E; [destruct (Z.eq_dec (dot a r) 0) as [Z|D]|].
      + destruct (vanishing_some m a span less A E) as [_ same].
        destruct (IH less sub) as (y & ? & ?); [now apply same | | eauto].
        intros y [Y ?]%same face. apply (only y Y). intros ? [<-|]; auto.
      + destruct skip as (y & ? & ?); [easy | eauto].
      + destruct skip as (y & ? & ?); [|eauto]. intros _ y Y. exact (Y a A (vanishing_none a span E)).
  Qed.
End Lines.
