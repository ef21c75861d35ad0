(* A cell of an arrangement of hyperplanes through the origin. Each of its points is a sum of at most
   as many extreme rays as its face has dimensions (Minkowski, Carathéodory). Only the consequence
   is stated that certs/PERIODS.md needs: a point whose heap is large has a long way along one edge. *)
From Coq Require Import Bool Classical_Prop Lia List Wf_nat ZArith.
From Nimcert Require Import Walls Vectors.
Import ListNotations.
Local Open Scope Z_scope.

(* Among the items with a positive denominator, one has the least quotient. *)
Lemma least_quotient {A} (above under : A -> Z) (l : list A) : (exists a, In a l /\ 0 < under a) ->
  exists a, In a l /\ 0 < under a /\ forall b, In b l -> 0 < under b -> above a * under b <= above b * under a.
Proof.
  induction l as [|x l IH]; intros (a & I & P); [easy|].
  destruct (classic (exists a, In a l /\ 0 < under a)) as [(c & C & Pc & least)%IH|none].
  - destruct (classic (0 < under x /\ above x * under c < above c * under x)) as [[Px L]|keep].
    + exists x. split; [now left|]. split; [easy|]. intros b [<-|B] Pb; [easy|]. specialize (least b B Pb).
      apply (Z.mul_le_mono_pos_r _ _ (under c) Pc). nia.
    + exists c. split; [now right|]. split; [easy|]. intros b [<-|B] Pb; [lia | auto].
  - destruct I as [->|]; [|destruct none; eauto]. exists a. split; [now left|]. split; [easy|].
    intros b [<-|B] Pb; [easy | destruct none; eauto].
Qed.

Section Cone.
  (* The cell lies on the side (sign a) of each form a. The slack is how far inside a point is. *)
  Context (m : nat) (forms : list (list Z)) (sign : list Z -> Z).
  Hypothesis short : forall a, In a forms -> (length a <= m)%nat.
  Hypothesis signed : forall a, sign a <> 0.

  Definition slack (a y : list Z) := sign a * dot a y.
  Definition in_cone (y : list Z) := forall a, In a forms -> 0 <= slack a y.
  Definition is_ray (r : list Z) :=
    in_cone r /\ nonzero forms r /\ forall y, on_face forms r y -> parallel forms y r.

  Lemma slack_mix a c x e y : slack a (mix c x e y) = c * slack a x + e * slack a y.
  Proof. unfold slack. rewrite dot_mix. ring. Qed.

  (* From x, go against y until the edge of the cell. *)
  Lemma slide x y : in_cone x -> on_face forms x y -> (exists a, In a forms /\ 0 < slack a y) ->
    exists a c e, let z := mix c x (- e) y in
      In a forms /\ 0 < c /\ 0 <= e /\ in_cone z /\ on_face forms x z /\ dot a y <> 0 /\ dot a z = 0.
  Proof.
    intros X face (a & A & P & least)%(least_quotient (fun a => slack a x) (fun a => slack a y)).
    exists a, (slack a y), (slack a x). repeat apply conj; auto.
    - intros b B. rewrite slack_mix. generalize (least b B) (X a A) (X b B). nia.
    - intros b B Z. rewrite dot_mix, Z, (face b B Z). ring.
    - unfold slack in P. nia.
    - rewrite dot_mix. unfold slack. ring.
  Qed.

  Definition freedom (x : list Z) := length (filter (fun a => negb (dot a x =? 0)) forms).

  Lemma freedom_less x z a :
    on_face forms x z -> In a forms -> dot a x <> 0 -> dot a z = 0 -> (freedom z < freedom x)%nat.
  Proof.
    unfold freedom, on_face. generalize forms. intros l face A X Z.
    enough (forall l, (forall a, In a l -> dot a x = 0 -> dot a z = 0) ->
              let count y := length (filter (fun a => negb (dot a y =? 0)) l) in
              (count z <= count x /\ (In a l -> count z < count x))%nat) as all by now apply all.
    clear l face A. induction l as [|b l IH]; intros face; [easy|].
    destruct IH as [le lt]; [auto using in_cons|]. specialize (face b (in_eq _ _)). cbn.
    destruct (Z.eqb_spec (dot b x) 0), (Z.eqb_spec (dot b z) 0); cbn; (split; [|intros [->|?%lt]]); lia.
  Qed.

  Lemma face_has_ray x : in_cone x -> nonzero forms x -> exists r, is_ray r /\ on_face forms x r.
  Proof.
    induction x as [x IH] using (induction_ltof1 _ freedom). intros X N.
    destruct (classic (exists y, on_face forms x y /\ ~ parallel forms y x)) as [other|none].
    2: { exists x. repeat apply conj; try easy. intros y F. apply NNPP. eauto. }
    assert (exists y, on_face forms x y /\ ~ parallel forms y x /\ exists a, In a forms /\ 0 < slack a y)
      as (y & face & apart & rises).
    { destruct other as (y & face & apart).
      destruct (classic (nonzero forms y)) as [(a & A & D)|zero].
      2: { destruct apart. intros f g F G.
           replace (dot f y) with 0 by (apply NNPP; contradict zero; exists f; auto).
           replace (dot g y) with 0 by (apply NNPP; contradict zero; exists g; auto). ring. }
      assert (H : slack a y <> 0) by (generalize (signed a); unfold slack; nia).
      exists (map (Z.mul (slack a y)) y). repeat apply conj.
      - intros b B Z. rewrite dot_scaled, (face b B Z). ring.
      - contradict apart. intros f g F G. specialize (apart f g F G). rewrite !dot_scaled in apart.
        apply (Z.mul_reg_l _ _ _ H). lia.
      - exists a. split; [easy|]. unfold slack at 1. rewrite dot_scaled. unfold slack in *. nia. }
    destruct (slide x y X face rises) as (a & c & e & A & C & E & Z & face' & D & hit).
    destruct (IH (mix c x (- e) y)) as (r & R & face''); [| easy | |].
    - apply (freedom_less x _ a); auto.
    - apply NNPP. contradict apart. intros f g F G.
      assert (zero : forall f, In f forms -> c * dot f x = e * dot f y).
      { intros h H. enough (Y : dot h (mix c x (- e) y) = 0) by (rewrite dot_mix in Y; lia).
        apply NNPP. contradict apart. now exists h. }
      apply (Z.mul_reg_l _ _ c); [lia|].
      transitivity (dot f y * (c * dot g x)); [ring|]. transitivity (dot g y * (c * dot f x)); [|ring].
      rewrite !zero by easy. ring.
    - exists r. split; [easy|]. intros b B ?. auto.
  Qed.

  (* A corner has a heap of at most V, and an edge along which the heap grows has a `step`. *)
  Context (V P : Z) (step : list Z -> Prop).
  Hypotheses (positive : 0 < P) (has_weight : In [1] forms) (upright : sign [1] = 1) (has_heap : In [0; 1] forms).
  Hypothesis corners : forall r, is_ray r -> 0 < weight r -> heap_of r <= V * weight r.
  Hypothesis edges : forall r, is_ray r -> weight r = 0 -> 0 < heap_of r ->
    exists s, step s /\ forall a, In a forms -> heap_of r * dot a s = P * dot a r.

  Lemma weight_natural y : in_cone y -> 0 <= weight y.
  Proof. intros Y. generalize (Y _ has_weight). unfold slack, weight. rewrite upright. lia. Qed.

  (* The point x can go k steps back along some edge. *)
  Theorem long_edge n : forall span x k, length span = n -> 0 <= k -> in_cone x ->
    (forall y, on_face forms x y -> spans m span y) ->
    (Z.of_nat n - Z.sgn (weight x)) * (k * P) < heap_of x - V * weight x ->
    exists s, step s /\ in_cone s /\ forall a, In a forms -> k * slack a s <= slack a x.
  Proof.
    induction n as [n IH] using lt_wf_ind. intros span x k L K X spanned large.
    destruct (classic (nonzero forms x)) as [N|zero].
    2: { assert (Z : forall a, In a forms -> dot a x = 0) by (intros a A; apply NNPP; contradict zero; now exists a).
         unfold weight, heap_of in large. rewrite !Z in large by easy. cbn [Z.sgn] in large. nia. }
    destruct (face_has_ray x X N) as (r & R & face). pose proof R as (cone & (a & A & D) & _).
    destruct (slide x r X face) as (b & c & e & B & C & E & Z & face' & moves & hit).
    { exists a. split; [easy|]. generalize (cone a A) (signed a). unfold slack. nia. }
    clear a A D. set (z := mix c x (- e) r) in *.
    assert (slacks : forall a, slack a z = c * slack a x - e * slack a r)
      by (intros; unfold z; rewrite slack_mix; ring).
    assert (weights : weight z = c * weight x - e * weight r) by (unfold weight, z; rewrite dot_mix; ring).
    assert (heaps : heap_of z = c * heap_of x - e * heap_of r) by (unfold heap_of, z; rewrite dot_mix; ring).
    clearbody z.
    destruct (classic (weight r = 0 /\ 0 < heap_of r /\ c * k * P <= e * heap_of r)) as [(W & H & far)|near].
    { destruct (edges r R W H) as (s & S & along). exists s. split; [easy|].
      assert (same : forall a, In a forms -> heap_of r * slack a s = P * slack a r).
      { intros a A. unfold slack. transitivity (sign a * (heap_of r * dot a s)); [|rewrite along]; easy || ring. }
      split; intros a A; specialize (same a A); specialize (cone a A); [clear - same cone H positive; nia|].
      specialize (Z a A). rewrite slacks in Z.
      apply (Z.mul_le_mono_pos_l _ _ (c * heap_of r)); [now apply Z.mul_pos_pos|].
      transitivity (c * k * (heap_of r * slack a s)); [lia|]. rewrite same.
      transitivity (e * heap_of r * slack a r); [clear - far cone; nia | clear - Z H; nia]. }
    destruct (vanishing b span) as [less|] eqn:cut.
    2: { destruct moves. exact (spanned r face b (short b B) (vanishing_none b span cut)). }
    destruct (vanishing_some m b span less (short b B) cut) as [shorter same].
    destruct (IH (length less) ltac:(lia) less z (c * k)) as (s & S & inside & back);
      [easy | clear - C K; nia | easy | | |].
    - intros y F. apply same. split; [apply spanned; intros a A ?|]; auto.
    - assert (room : 0 <= c * k * P) by (clear - C K positive; nia).
      apply (Z.mul_lt_mono_pos_l c _ _ C) in large. rewrite <- L, shorter, Nat2Z.inj_succ in large.
      pose proof (weight_natural x X) as WX. pose proof (weight_natural r cone) as WR.
      pose proof (weight_natural z Z) as WZ. destruct (Z.eq_dec (weight r) 0) as [W|W].
      + rewrite heaps, weights, W, Z.mul_0_r, Z.sub_0_r, Z.sgn_mul, (Z.sgn_pos c C).
        assert (e * heap_of r <= c * k * P) by (clear - near W E room; nia). clear - large H. lia.
      + assert (weight x <> 0) by (contradict W; now apply face).
        rewrite (Z.sgn_pos (weight x)) in large by (clear - WX H; lia).
        assert (low : e * heap_of r <= e * (V * weight r))
          by (apply Z.mul_le_mono_nonneg_l, corners; auto; clear - W WR; lia).
        assert (some : 0 <= Z.sgn (weight z) * (c * k * P))
          by (apply Z.mul_nonneg_nonneg; [now apply Z.sgn_nonneg | easy]).
        revert some. generalize (Z.sgn (weight z)). rewrite heaps, weights. clear - large low. lia.
    - exists s. do 2 (split; [easy|]). intros a A. generalize (back a A) (cone a A). rewrite slacks.
      clear - C E. intros. apply (Z.mul_le_mono_pos_l _ _ c C). nia.
  Qed.
End Cone.
