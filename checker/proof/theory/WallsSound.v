(* Beyond the bound, each point has a like one whose heap is P more, and one whose heap is P less. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Walls Vectors Cones ListFacts.
Import ListNotations.
Local Open Scope Z_scope.

(* x + s, with as many entries as x. *)
Fixpoint shifted (x s : list Z) := match x with [] => [] | a :: rest => a + hd 0 s :: shifted rest (tl s) end.

Lemma dot_shifted x : forall u s, dot u (shifted x s) = dot u x + dot (firstn (length x) u) s.
Proof.
  induction x as [|a x IH]; intros [|c u] [|b s]; cbn [dot shifted firstn length hd tl]; rewrite ?IH; try ring.
  rewrite (dot_comm _ []). cbn [dot]. ring.
Qed.

Lemma dot_firstn x : forall u, dot (firstn (length x) u) x = dot u x.
Proof. induction x as [|a x IH]; intros [|c u]; cbn [dot firstn length]; now rewrite ?IH. Qed.

Lemma dot_opposite u : forall x, dot (map Z.opp u) x = - dot u x.
Proof. induction u as [|c u IH]; intros [|a x]; cbn [dot map]; rewrite ?IH; ring. Qed.

Lemma shifted_divides M x : forall s, Forall (Z.divide M) s -> Forall2 (fun a b => (M | b - a)) x (shifted x s).
Proof.
  induction x as [|a x IH]; intros s S; constructor; [rewrite Z.add_simpl_l | apply IH]; destruct S;
    cbn; auto using Z.divide_0_r.
Qed.

Section Shift.
  Context (d : nat) (walls : list wall) (M P : Z) (x : list Z).
  Hypotheses (positive : 0 < P) (multiple : (M * common_step d walls | P)) (size : length x = S d).

  Let forms := forms_of d walls.
  Let sign (a : list Z) := if dot a (1 :: x) <? 0 then -1 else 1.
  Let is_step (s : list Z) := weight s = 0 /\ heap_of s = P /\ Forall (Z.divide M) s.

  Lemma forms_short a : In a forms -> (length a <= 2 + d)%nat.
  Proof.
    intros [|(w & _ & [<-|[<-|[]]])%in_flat_map]%in_app_or; [now apply unit_vectors_length | |];
      cbn [length]; rewrite ?map_length; generalize (firstn_le_length (S d) (fst w)); lia.
  Qed.

  Lemma weight_is_form : In [1] forms.
  Proof. now left. Qed.

  Lemma heap_is_form : In [0; 1] forms.
  Proof. right. now left. Qed.

  Lemma ray_is_listed r : is_ray forms sign r -> exists b, In b (corners_and_edges d walls) /\
    parallel forms b r /\ forall a, In a forms -> dot a r <> 0 -> dot a b <> 0.
  Proof.
    intros (_ & N & only).
    destruct (meetings_complete (2 + d) forms forms_short (unit_vectors (2 + d)) r) with
      (rest := forms) (span := unit_vectors (2 + d)) as (b & I & (f & F & B) & along);
      auto using incl_refl, unit_vectors_span; [apply incl_appl, incl_refl|].
    exists b. do 2 (split; [easy|]). intros a A. generalize (along a f A F). clear - B. nia.
  Qed.

  Lemma corners_are_low r : is_ray forms sign r -> 0 < weight r -> heap_of r <= corner_heap d walls * weight r.
  Proof.
    intros (b & I & along & moves)%ray_is_listed W.
    assert (B : weight b <> 0) by (apply (moves _ weight_is_form); fold (weight r); lia).
    assert (L : - (- heap_of b / weight b) <= corner_heap d walls).
    { apply (proj2 (fold_max_bounds _ 0)), in_map_iff. eauto. }
    assert (same : - heap_of b / weight b = - heap_of r / weight r).
    { rewrite <- (Z.div_mul_cancel_r _ _ (weight r)), <- (Z.div_mul_cancel_l (- heap_of r) _ (weight b)) by lia.
      f_equal. generalize (along _ _ heap_is_form weight_is_form). unfold weight, heap_of. lia. }
    rewrite same in L. generalize (Z.mul_div_le (- heap_of r) _ W). revert L.
    generalize (- heap_of r / weight r). clear - W. nia.
  Qed.

  Lemma edges_have_steps r : is_ray forms sign r -> weight r = 0 -> 0 < heap_of r ->
    exists s, is_step s /\ forall a, In a forms -> heap_of r * dot a s = P * dot a r.
  Proof.
    intros (b & I & along & moves)%ray_is_listed W H.
    assert (B : heap_of b <> 0) by (apply (moves _ heap_is_form); fold (heap_of r); lia).
    assert (flat : weight b = 0).
    { generalize (along _ _ heap_is_form weight_is_form). fold (weight r) (weight b) (heap_of r). nia. }
    assert (whole : Forall (fun e => exists q, P * e = q * M * heap_of b) b).
    { apply Forall_forall. intros e E. set (g := Z.gcd (heap_of b) e).
      assert (G : g <> 0) by now intros ?%Z.gcd_eq_0_l.
      assert (D : (heap_of b / g | common_step d walls)).
      { apply fold_lcm_divides. right. apply in_flat_map. exists b. split; [easy|]. unfold denominators.
        rewrite flat, (proj2 (Z.eqb_neq _ _) B). apply in_map_iff. now exists e. }
      destruct (Z.gcd_divide_l (heap_of b) e) as [h Eh], (Z.gcd_divide_r (heap_of b) e) as [k Ek].
      fold g in Eh, Ek. rewrite Eh, Z.div_mul in D by easy. destruct D as [q D], multiple as [t T].
      exists (t * q * k). rewrite Eh, T, D. clearbody g. rewrite Ek. ring. }
    assert (exists s, Forall (Z.divide M) s /\ forall a, heap_of b * dot a s = P * dot a b) as (s & S & scaled).
    { revert whole. generalize (heap_of b). clear. intros h.
      induction 1 as [|e b [q Q] _ (s & S & scaled)].
      - exists []. split; [easy|]. intros [|]; cbn [dot]; ring.
      - exists (q * M :: s). split; [constructor; [now exists q | easy]|].
        intros [|c a]; cbn [dot]; [ring|]. rewrite !Z.mul_add_distr_l, scaled. f_equal.
        transitivity (c * (q * M * h)); [|rewrite <- Q]; ring. }
    exists s. repeat apply conj; [| | easy |].
    - generalize (scaled [1]). fold (weight s) (weight b). clear - B flat. nia.
    - apply (Z.mul_reg_l _ _ _ B). unfold heap_of at 2. rewrite scaled. apply Z.mul_comm.
    - intros a A. apply (Z.mul_reg_l _ _ _ B).
      transitivity (heap_of r * (heap_of b * dot a s)); [ring|]. rewrite scaled.
      transitivity (P * (dot a b * dot [0; 1] r)); [unfold heap_of; ring|].
      rewrite (along a _ A heap_is_form). unfold heap_of. ring.
  Qed.

  (* Forwards if k is 0, and backwards if it is 1. *)
  Lemma shift_along k : k = 0 \/ k = 1 -> corner_heap d walls + Z.of_nat (S d) * (k * P) < hd 0 x ->
    exists y, alike_points walls M x y /\ hd 0 y = hd 0 x + (1 - 2 * k) * P.
  Proof.
    intros K large.
    assert (start : weight (1 :: x) = 1 /\ heap_of (1 :: x) = hd 0 x)
      by (unfold weight, heap_of; destruct x; cbn [dot hd]; lia).
    destruct (long_edge (2 + d) forms sign forms_short) with
      (V := corner_heap d walls) (P := P) (step := is_step) (n := (2 + d)%nat)
      (span := unit_vectors (2 + d)) (x := 1 :: x) (k := k) as (s & (W & H & S) & inside & back);
      auto using weight_is_form, heap_is_form, corners_are_low, edges_have_steps, unit_vectors_span.
    - intros a. unfold sign. now destruct (_ <? 0).
    - apply unit_vectors_length.
    - clear - K. lia.
    - intros a _. unfold slack, sign. destruct (Z.ltb_spec (dot a (1 :: x)) 0); lia.
    - destruct start as [-> ->]. cbn [Z.sgn]. clear - large. lia.
    - unfold weight, heap_of in W, H. destruct s as [|w s]; cbn [dot] in W, H; [lia|].
      replace w with 0 in * by lia. apply Forall_inv_tail in S.
      exists (shifted x (map (Z.mul (1 - 2 * k)) s)). repeat apply conj.
      + apply shifted_divides, Forall_map. revert S. apply Forall_impl. intros e. apply Z.divide_mul_r.
      + apply Forall_forall. intros [u width] I. unfold same_side. rewrite dot_shifted, dot_scaled.
        assert (F : incl (sides d (u, width)) forms)
          by (intros a A; apply in_or_app; right; apply in_flat_map; eauto).
        generalize (F _ (in_eq _ _)) (F _ (in_cons _ _ _ (in_eq _ _))). intros up down.
        generalize (inside _ up) (inside _ down) (back _ up) (back _ down). unfold slack, sign.
        cbn [dot fst snd]. rewrite <- size, !dot_opposite, dot_firstn.
        generalize (dot u x) (dot (firstn (length x) u) s). clear - K. intros a b.
        destruct (Z.ltb_spec (- width * 1 + a) 0), (Z.ltb_spec (- width * 1 + - a) 0), K; subst k; lia.
      + destruct x as [|a rest], s as [|b s]; try discriminate; cbn [shifted map hd] in *; clear - H K; lia.
  Qed.
End Shift.

Theorem shift_points d walls M P x :
  Forall (fun w : wall => 0 < snd w) walls -> 0 < M -> 0 < P -> (M * common_step d walls | P) ->
  length x = S d ->
  (corner_heap d walls < hd 0 x -> exists y, alike_points walls M x y /\ hd 0 y = hd 0 x + P) /\
  (corner_heap d walls + Z.of_nat (S d) * P < hd 0 x ->
   exists y, alike_points walls M x y /\ hd 0 y = hd 0 x - P).
Proof.
  intros _ _ positive multiple size. pose proof (shift_along d walls M P x positive multiple size) as shift.
  split; intros L; [destruct (shift 0) as (y & ? & ?) | destruct (shift 1) as (y & ? & ?)]; try lia;
    exists y; (split; [easy | lia]).
Qed.
