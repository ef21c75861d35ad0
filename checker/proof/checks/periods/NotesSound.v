(* If no wall and no remainder tells two points apart, then all that was noted holds of them. *)
From Coq Require Import Bool Lia List QArith Qabs Lqa ZArith.
From Nimcert Require Import Shapes ShapesSound Notes Walls.
Import ListNotations.

Lemma divides_common_multiple l z : In z l -> (z | common_multiple l)%Z.
Proof.
  induction l as [|a l IH]; [easy|]. intros [->|I]; [apply Z.divide_lcm_l|].
  apply (Z.divide_trans _ _ _ (IH I)), Z.divide_lcm_r.
Qed.

Lemma common_multiple_natural l : (0 <= common_multiple l)%Z.
Proof. destruct l; [easy | apply Z.lcm_nonneg]. Qed.

Lemma denominator_divides u q : In q u -> (QDen q | denominator_of u)%Z.
Proof. intros I. now apply divides_common_multiple, (in_map (fun q => QDen q)). Qed.

Lemma denominator_positive u : (0 < denominator_of u)%Z.
Proof.
  enough (denominator_of u <> 0%Z) by (generalize (common_multiple_natural (map (fun q => QDen q) u));
                                       unfold denominator_of in *; lia).
  induction u; [easy|]. now intros [|]%Z.lcm_eq_0.
Qed.

Lemma times_whole_spec D q : (QDen q | D)%Z -> inject_Z (times_whole D q) == inject_Z D * q.
Proof. intros [k ->]. unfold times_whole, Qeq. rewrite Z.div_mul by easy. cbn. ring. Qed.

Lemma dot_whole D u : (forall q, In q u -> (QDen q | D)%Z) ->
  forall x, inject_Z (dot (firstn (length x) (map (times_whole D) u)) x) == inject_Z D * height u x.
Proof.
  induction u as [|q u IH]; intros all [|z x]; cbn [dot firstn length map height]; try (rational; ring).
  rational. rewrite IH, times_whole_spec by auto with datatypes. ring.
Qed.

Lemma height_congruent M x y : Forall2 (fun a b => (M | b - a)%Z) x y ->
  forall u, (forall q, In q u -> (QDen q | M)%Z) -> exists k, height u y - height u x == inject_Z k.
Proof.
  induction 1 as [|a b x y [t T] _ IH]; intros [|q u] all; try now exists 0%Z.
  destruct (IH u) as [k K]; [auto with datatypes|]. exists (t * times_whole M q + k)%Z.
  replace b with (a + t * M)%Z by lia. cbn [height]. rational.
  rewrite times_whole_spec, <- K by auto with datatypes. ring.
Qed.

(* They are equal, or both are beyond c on the same side. *)
Definition beyond (c i j : Z) :=
  (i = j \/ Z.max 0 c < i /\ Z.max 0 c < j \/ i < - Z.max 0 c /\ j < - Z.max 0 c)%Z.

Section Points.
  Context (x y : list Z).

  Definition one_side (u : slope) (width : Q) :=
    height u x == height u y \/ width <= height u x /\ width <= height u y \/
    height u x <= - width /\ height u y <= - width.

  Fixpoint respected (n : notes) : Prop :=
    match n with
    | No_notes => True
    | Both_notes earlier later => respected earlier /\ respected later
    | Walls_at us width => forall u, In u us -> one_side u (inject_Z width)
    | Counted us c => forall u, In u us -> c <> 0%Z -> exists k, height u y - height u x == inject_Z (k * c)
    end.

  (** * Summing up *)

  Let clear_of (l : list (slope * Q)) := Forall (fun w => one_side (fst w) (snd w)) l.

  Lemma widen_sound u width l : clear_of (widen u width l) -> one_side u width /\ clear_of l.
  Proof.
    unfold clear_of. induction l as [|[v other] l IH]; cbn [widen]; [now inversion 1|].
    destruct (same_slope u v) as [<-|]; rewrite !Forall_cons_iff; [cbn [fst snd] | tauto].
    generalize (Qle_bool_iff width other). unfold one_side.
    destruct (Qle_bool width other); intros [A B] [? ?];
      [specialize (A eq_refl) | assert (~ width <= other) by now intros ?%B]; clear IH B; repeat split; auto;
        lra.
  Qed.

  Lemma add_wall_sound width u l : clear_of (add_wall width u l) -> one_side u (inject_Z width) /\ clear_of l.
  Proof.
    unfold add_wall. destruct (find _ u) as [q|] eqn:F.
    - intros [side ?]%widen_sound. split; [|easy].
      apply find_some in F as [_ F]. rewrite negb_true_iff, <- not_true_iff_false, is_nought_spec in F.
      assert (C : ~ / q == 0) by (intros E; apply F; now rewrite <- (Qinv_involutive q), E).
      revert side C. generalize (/ q). intros c. unfold one_side. rewrite !height_times, Qred_correct.
      destruct (Qlt_le_dec c 0); [rewrite Qabs_neg by lra | rewrite Qabs_pos by lra]; intros side C;
        [|assert (0 < c) by lra]; destruct side as [E%Qmult_inj_l|[[]|[]]]; auto; right;
        [right | left | left | right]; split; nra.
    - split; [left | easy]. rewrite !height_level; try easy; apply forallb_forall; intros q I;
        now apply negb_false_iff, (find_none _ _ F).
  Qed.

  Section Modulus.
    Context (M : Z) (congruent : Forall2 (fun a b => (M | b - a)%Z) x y).

    Definition kept (s : summary) := clear_of (widest_walls s) /\ (modulus_so_far s | M)%Z.

    Lemma sum_up_sound n : forall s t, sum_up n s = inl t -> kept t -> respected n /\ kept s.
    Proof.
      induction n as [|a A b B|us width|us c]; intros s t; cbn [sum_up respected].
      - now intros [= <-].
      - destruct (sum_up a s) as [middle|] eqn:E; [|easy]. intros F K.
        destruct (B _ _ F K) as [? K']. now destruct (A _ _ E K').
      - destruct (32 <? _)%nat; intros [= <-] [C D]. cbn [widest_walls modulus_so_far] in *.
        induction us as [|u us IH]; [easy|]. apply add_wall_sound in C as [? [? ?]%IH].
        split; [intros ? [<-|]; auto | easy].
      - set (l := _ :: _). destruct (_ <=? _)%Z; [|easy]. intros E [C D].
        assert (all : forall z, In z l -> (z | M)%Z).
        { intros z I%divides_common_multiple. clearbody l. injection E as <-.
          now apply (Z.divide_trans _ _ _ I). }
        split; [|split; [now injection E as <- | apply all; now left]]. intros u I nonzero.
        destruct (height_congruent _ _ _ congruent (slope_times (/ inject_Z c) u)) as [k K].
        + intros q Q%denominator_divides. apply (Z.divide_trans _ _ _ Q), all. right. apply in_map_iff. eauto.
        + exists k. rational. rewrite <- K, !height_times. field. now rewrite (inject_injective c 0).
    Qed.
  End Modulus.

  Lemma whole_wall_sound d u width : length x = S d -> length y = S d ->
    same_side x y (whole_wall d (u, width)) -> one_side u width.
  Proof.
    intros X Y. unfold whole_wall, same_side, one_side. set (D := denominator_of _).
    assert (all : forall q, In q u -> (QDen q | D)%Z) by (intros; apply denominator_divides; now right).
    generalize (dot_whole D u all x) (dot_whole D u all y). rewrite X, Y.
    generalize (dot (firstn (S d) (map (times_whole D) u)) x) (dot (firstn (S d) (map (times_whole D) u)) y).
    intros i j I J side.
    pose proof (times_whole_spec D width (denominator_divides (width :: u) _ (or_introl eq_refl))) as W.
    pose proof (denominator_positive (width :: u)) as positive. fold D in positive.
    revert W side. generalize (times_whole D width). intros w W side. clearbody D.
    assert (cases : (i = j \/ w <= i /\ w <= j \/ i <= - w /\ j <= - w)%Z) by lia. clear side. rational.
    destruct cases as [<-|[[]|[]]];
      [left; apply (Qmult_inj_l _ _ (inject_Z D)); lra | right; left | right; right];
      split; nra.
  Qed.

  Theorem summary_sound n s t d M : sum_up n s = inl t -> (modulus_so_far t | M)%Z -> length x = S d ->
    alike_points (map (whole_wall d) (widest_walls t)) M x y -> respected n.
  Proof.
    intros E D X [congruent sides]. apply (sum_up_sound M congruent _ _ _ E). split; [|exact D].
    rewrite Forall_map in sides. revert sides. apply Forall_impl. intros [u width].
    apply whole_wall_sound; [exact X|]. rewrite <- X. clear - congruent. induction congruent; cbn; auto.
  Qed.

  (** * Readers *)

  (* The reader can give a, with notes that hold of the two points. *)
  Definition gives {A} (r : reader A) (a : A) :=
    exists left n left', r left = (n, left', inl a) /\ respected n.

  Lemma gives_yield {A} (a b : A) : gives (yield a) b -> b = a.
  Proof. now intros (? & ? & ? & [=] & _). Qed.

  Lemma gives_refuse {A} r (a : A) : gives (refuse r) a -> False.
  Proof. now intros (? & ? & ? & [=] & _). Qed.

  Lemma gives_note n t : gives (note n) t -> respected n.
  Proof. now intros (? & ? & ? & [= <-] & ?). Qed.

  Lemma gives_then {A B} (r : reader A) (f : A -> reader B) b :
    gives (and_then r f) b -> exists a, gives r a /\ gives (f a) b.
  Proof.
    intros (left & n & left' & E & R). unfold and_then in E.
    destruct (r left) as [[earlier middle] [a|]] eqn:first; [|easy].
    destruct (f a middle) as [[later ?] ?] eqn:second. injection E as <- -> ->.
    assert (respected earlier /\ respected later) as [? ?] by (destruct earlier, later; cbn in *; tauto).
    exists a. split; do 3 eexists; eauto.
  Qed.

  Lemma gives_limited s t : gives (limited s) t -> t = s.
  Proof.
    unfold limited.
    destruct (64 <? _)%nat; [|destruct (forallb (forallb is_modest) _)];
      first [apply gives_yield | intros []%gives_refuse].
  Qed.

  Lemma gives_all {A B} (f : A -> reader B) l :
    forall m, gives (read_all f l) m -> Forall2 (fun a => gives (f a)) l m.
  Proof.
    induction l as [|a l IH]; intros m; [now intros ->%gives_yield|].
    intros (b & ? & (? & ?%IH & ->%gives_yield)%gives_then)%gives_then. auto.
  Qed.

  Lemma gives_each {A B} (f : A -> reader B) l m a : gives (read_all f l) m -> In a l ->
    exists b, gives (f a) b.
  Proof. intros all%gives_all. induction all; intros []; subst; eauto. Qed.

  (** * Walls and counting *)

  Lemma wall_sound s widened t c i j :
    gives (wall_at s widened) t -> under widened c -> moved x y s i j -> beyond c i j.
  Proof.
    unfold wall_at. destruct (is_steady s) eqn:S; [intros _ _ [-> _]%(moved_steady _ _ _ _ _ S); now left|].
    intros G C (u & r & U & R & near & grows).
    assert (B : under (bound_plus (leeway s) (bound_max (Some 0%Z) widened)) (r + Z.max 0 c))
      by now apply under_plus, under_max_both.
    destruct (bound_plus _ _) as [b|]; [|now apply gives_refuse in G].
    apply gives_note in G. specialize (G u U). unfold beyond. revert B. generalize (Z.max 0 c). intros w B.
    unfold one_side in G. cbn [under] in B. rewrite <- inject_injective. rational. lra.
  Qed.

  Lemma wall_between_sound s t c z i j k l : gives (wall_between s t (Some c)) z ->
    moved x y s i j -> moved x y t k l -> beyond c (i - k) (j - l).
  Proof.
    intros (? & ->%gives_limited & G)%gives_then S T.
    apply (wall_sound _ _ _ _ _ _ G (Z.le_refl c)). now apply moved_difference.
  Qed.

  Lemma count_sound s c t i j : gives (count_modulo s c) t -> c <> 0%Z -> moved x y s i j ->
    exists k, j = (i + k * c)%Z.
  Proof.
    intros G%gives_note C (u & r & U & _ & _ & grows). destruct (G u U C) as [k K]. exists k.
    apply inject_injective. rewrite inject_Z_plus. lra.
  Qed.
End Points.

(* Takes apart each hypothesis that a compound reader gives something. *)
Ltac unread :=
  repeat match goal with
         | H : gives _ _ (and_then _ _) _ |- _ => apply gives_then in H as (? & ? & H)
         | H : gives _ _ (yield _) _ |- _ => apply gives_yield in H; subst
         | H : gives _ _ (limited _) _ |- _ => apply gives_limited in H; subst
         | H : gives _ _ (refuse _) _ |- _ => destruct (gives_refuse _ _ _ _ H)
         | H : gives _ _ outside _ |- _ => destruct (gives_refuse _ _ _ _ H)
         end.
