(* What a shape says of the two values that an expression has at two points x and y. *)
From Coq Require Import Bool Lia List ListSet QArith Lqa ZArith.
From Nimcert Require Import Syntax Shapes.
Import ListNotations.
Local Open Scope Z_scope.

(** * Bounds *)

Definition under (B : bound) (r : Z) := match B with Some b => r <= b | None => True end.

Lemma under_less B r s : under B s -> r <= s -> under B r.
Proof. destruct B; cbn; lia. Qed.

Lemma under_capped b r : r <= b -> under (capped b) r.
Proof. unfold capped. now destruct (b <=? _). Qed.

Lemma under_plus A B r s : under A r -> under B s -> under (bound_plus A B) (r + s).
Proof. destruct A, B; try easy. intros ? ?. apply under_capped. cbn in *. lia. Qed.

Lemma under_max A B r : under A r \/ under B r -> under (bound_max A B) r.
Proof. destruct A, B; try easy. intros ?. apply under_capped. cbn in *. lia. Qed.

Lemma under_max_both A B r s : under A r -> under B s -> under (bound_max A B) (Z.max r s).
Proof. intros. apply under_max. destruct (Z.max_dec r s) as [-> | ->]; auto. Qed.

Lemma under_times A B r s : 0 <= r -> 0 <= s -> under A r -> under B s -> under (bound_times A B) (r * s).
Proof.
  intros ? ?. destruct A as [[]|], B as [[]|]; cbn [under bound_times bound_by]; intros ? ?;
    try apply under_capped; try exact I; nia.
Qed.

Lemma under_power A B r s : 1 <= r -> 0 <= s -> under A r -> under B s -> under (bound_power A B) (r ^ s).
Proof.
  intros R S a b.
  assert (general : under (match B with Some y => if y <=? 40 then bound_by Z.pow A B else None | _ => None end)
                          (r ^ s)).
  { destruct B as [y|]; [|easy]. destruct (y <=? 40), A; try easy.
    apply under_capped, Z.pow_le_mono; cbn in *; lia. }
  destruct A as [[|[]|]|]; try exact general. cbn in *. replace r with 1 by lia. now rewrite Z.pow_1_l.
Qed.

Lemma magnitude_natural a : 0 <= magnitude a.
Proof. destruct a as [| |l|l]; cbn; try induction l; cbn; lia. Qed.

(** * Slopes *)

Local Open Scope Q_scope.

Fixpoint height (u : slope) (x : list Z) : Q :=
  match u, x with q :: u', z :: x' => q * inject_Z z + height u' x' | _, _ => 0 end.

Lemma height_times c u : forall x, height (slope_times c u) x == c * height u x.
Proof.
  induction u as [|q u IH]; intros [|z x]; cbn [height slope_times map]; try ring.
  fold (slope_times c u). rewrite IH, Qred_correct. ring.
Qed.

Lemma height_plus u : forall v x, height (slope_plus u v) x == height u x + height v x.
Proof.
  induction u as [|p u IH]; intros [|q v] [|z x]; cbn [height slope_plus]; try ring.
  rewrite IH, Qred_correct. ring.
Qed.

Lemma is_nought_spec q : is_nought q = true <-> q == 0.
Proof. unfold is_nought, Qeq. cbn. lia. Qed.

Lemma height_level u : forallb is_nought u = true -> forall x, height u x == 0.
Proof.
  induction u as [|q u IH]; [easy|]. intros [Q%is_nought_spec U]%andb_prop [|z x]; [easy|].
  cbn [height]. rewrite Q, (IH U). ring.
Qed.

Lemma height_unit i x : height (unit_slope i) x == inject_Z (nth i x 0%Z).
Proof.
  unfold unit_slope. generalize (most_free_variables - i)%nat. intros k. revert x.
  induction i as [|i IH]; intros [|z x]; try easy; cbn [repeat app height nth]; [|rewrite IH; ring].
  rewrite height_level; [ring | now induction k].
Qed.

Lemma inject_minus a b : inject_Z (a - b) == inject_Z a - inject_Z b.
Proof. unfold Z.sub. now rewrite inject_Z_plus, inject_Z_opp. Qed.

Lemma inject_injective a b : inject_Z a == inject_Z b <-> a = b.
Proof. apply inject_Z_injective. Qed.

(* Takes the arithmetic of whole numbers over to the rationals. *)
Ltac rational :=
  rewrite ?Zle_Qle, ?Zlt_Qlt in *;
  repeat (rewrite inject_minus in * || rewrite inject_Z_plus in * || rewrite inject_Z_mult in * ||
          rewrite inject_Z_opp in * );
  change (inject_Z 0) with 0 in *; change (inject_Z 1) with 1 in *.

Lemma in_shape_with u us B : In u us -> In u (slopes (shape_with us B)).
Proof. apply set_union_intro2. Qed.

(** * Shapes *)

Definition is_numeric (a : datum) := match a with Num _ => true | _ => false end.

Section Points.
  Context (x y : list Z).

  (* i is within r of u . x, and from i to j the number grows as u does from x to y. *)
  Definition follows_slope (u : slope) (r i j : Z) :=
    - inject_Z r <= inject_Z i - height u x <= inject_Z r /\
    inject_Z j - inject_Z i == height u y - height u x.

  Definition moved (s : shape) (i j : Z) :=
    exists u r, In u (slopes s) /\ under (leeway s) r /\ follows_slope u r i j.

  Inductive shaped (s : shape) : datum -> datum -> Prop :=
  | shaped_numbers i j : moved s i j -> shaped s (Num i) (Num j)
  | shaped_others a : is_numeric a = false -> under (leeway s) (magnitude a) -> shaped s a a.

  Inductive all_shaped : list shape -> list datum -> list datum -> Prop :=
  | shaped_nil : all_shaped [] [] []
  | shaped_cons s a b ss l m : shaped s a b -> all_shaped ss l m -> all_shaped (s :: ss) (a :: l) (b :: m).

  Lemma slack_natural u r i j : follows_slope u r i j -> (0 <= r)%Z.
  Proof. intros [? _]. rational. lra. Qed.

  Lemma moved_steady s i j : is_steady s = true -> moved s i j -> j = i /\ under (leeway s) (Z.abs i).
  Proof.
    intros S (u & r & I & U & near & grows). apply forallb_forall with (x := u) in S; [|easy].
    rewrite !(height_level u S) in *. split; [apply inject_injective; lra|].
    apply (under_less _ _ _ U), Z.abs_le. rational. lra.
  Qed.

  Lemma shaped_steady s a b : is_steady s = true -> shaped s a b -> b = a /\ under (leeway s) (magnitude a).
  Proof. now intros S [i j [-> ?]%(moved_steady _ _ _ S)|]. Qed.

  Lemma steady_shaped B a : under B (magnitude a) -> shaped (steady_shape B) a a.
  Proof.
    intros U. destruct a as [|i| |]; try now constructor.
    constructor. exists level_slope, (Z.abs i). split; [now left | split; [exact U|]].
    unfold follows_slope. rewrite !height_level by easy.
    assert (- Z.abs i <= i <= Z.abs i)%Z by lia. rational. lra.
  Qed.

  Lemma entry_shaped i : shaped (entry_shape i) (Num (nth i x 0%Z)) (Num (nth i y 0%Z)).
  Proof.
    constructor. exists (unit_slope i), 0%Z. split; [now left | split; [easy|]].
    unfold follows_slope. rewrite !height_unit. rational. lra.
  Qed.

  Lemma moved_sum s t i j k l : moved s i j -> moved t k l -> moved (sum_shape s t) (i + k) (j + l).
  Proof.
    intros (u & r & U & R & F) (v & r' & V & R' & G). exists (slope_plus u v), (r + r')%Z.
    split; [apply in_shape_with, in_flat_map; eauto using in_map | split; [now apply under_plus|]].
    unfold follows_slope in *. rewrite !height_plus. rational. lra.
  Qed.

  Lemma moved_negative s i j : moved s i j -> moved (negative_shape s) (- i) (- j).
  Proof.
    intros (u & r & U & R & F). exists (slope_times (-1) u), r.
    split; [now apply in_shape_with, in_map | split; [exact R|]].
    unfold follows_slope in *. rewrite !height_times. rational. lra.
  Qed.

  Lemma moved_difference s t i j k l :
    moved s i j -> moved t k l -> moved (difference_shape s t) (i - k) (j - l).
  Proof. intros. now apply moved_sum, moved_negative. Qed.

  Lemma moved_product s c i j : moved s i j ->
    moved (scaled (inject_Z c) s (bound_times (leeway s) (capped (Z.abs c)))) (i * c) (j * c).
  Proof.
    intros (u & r & U & R & F). exists (slope_times (inject_Z c) u), (r * Z.abs c)%Z.
    split; [now apply in_shape_with, in_map | split].
    - apply under_times; [exact (slack_natural _ _ _ _ F) | lia | easy | now apply under_capped].
    - unfold follows_slope in *. rewrite !height_times. destruct F as [near grows].
      destruct (Z.abs_spec c) as [[? ->]|[? ->]]; rational; nra.
  Qed.

  (* The two numbers have the same remainder. *)
  Lemma follows_quotient u r i k c : c <> 0%Z -> follows_slope u r i (i + k * c) ->
    follows_slope (slope_times (/ inject_Z c) u) (r + 1) (i / c) (i / c + k).
  Proof.
    intros C F. pose proof (slack_natural _ _ _ _ F) as R. destruct F as [near grows].
    unfold follows_slope. rewrite !height_times.
    assert (D : ~ inject_Z c == 0) by now rewrite (inject_injective c 0).
    split; [|apply (Qmult_inj_r _ _ _ D); rational; field_simplify; [lra | easy]].
    assert (E : height u x == / inject_Z c * height u x * inject_Z c) by now field.
    revert E. generalize (/ inject_Z c * height u x). intros t E. rewrite E in near. clear grows D E.
    rewrite (Z.div_mod i c C) in near at 1 2.
    assert (cases : (1 <= c /\ 0 <= i mod c <= c \/ c <= - (1) /\ c <= i mod c <= 0)%Z)
      by (generalize (Z.mod_pos_bound i c) (Z.mod_neg_bound i c); lia).
    revert near cases. generalize (i / c)%Z (i mod c)%Z. intros q m near cases. rational.
    destruct cases; split; nra.
  Qed.

  Lemma shaped_union s t a b : shaped s a b \/ shaped t a b -> shaped (union_shape s t) a b.
  Proof.
    intros [S|S]; destruct S as [i j (u & r & ? & ? & ?)|]; constructor; try easy;
      try (exists u, r; split; [apply in_shape_with, in_or_app; auto | split; [|easy]]); apply under_max;
        auto.
  Qed.

  (** ** Lists of shapes *)

  Lemma all_shaped_app ss tt l l' m m' :
    all_shaped ss l l' -> all_shaped tt m m' -> all_shaped (ss ++ tt) (l ++ m) (l' ++ m').
  Proof. induction 1; cbn; auto using shaped_cons. Qed.

  Lemma all_shaped_rev ss l m : all_shaped ss l m -> all_shaped (rev ss) (rev l) (rev m).
  Proof. induction 1; cbn; auto using all_shaped_app, shaped_cons, shaped_nil. Qed.

  Lemma all_shaped_length ss l m : all_shaped ss l m -> length l = length ss /\ length m = length ss.
  Proof. induction 1; cbn; lia. Qed.

  Lemma all_shaped_nth ss l m : all_shaped ss l m -> forall i s, nth_error ss i = Some s ->
    exists a b, nth_error l i = Some a /\ nth_error m i = Some b /\ shaped s a b.
  Proof. induction 1; intros [|i] t; cbn; try easy; [intros [= <-]|]; eauto. Qed.

  Lemma all_shaped_steady ss l m : all_shaped ss l m -> forallb is_steady ss = true ->
    m = l /\ Forall2 (fun B a => under B (magnitude a)) (map leeway ss) l.
  Proof.
    induction 1 as [|s a b ss l m S _ IH]; [now cbn|]. intros [one [-> ?]%IH]%andb_prop.
    destruct (shaped_steady _ _ _ one S) as [-> ?]. cbn. auto.
  Qed.
End Points.
