(* The paragraph "Options" of certs/PERIODS.md: at two points of which the notes hold, a choice
   gives an option at both or at neither, and their parts differ only in ways that no row shows. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Syntax Language Shapes ShapesSound Notes NotesSound Mirrors Shaper OperationShapes
  ShaperSound Form.
Import ListNotations.
Local Open Scope Z_scope.

Lemma put_cons {A} i (a b : A) l : put (S i) a (b :: l) = b :: put i a l.
Proof. reflexivity. Qed.

Lemma put_length {A} (a : A) i : forall l, (i < length l)%nat -> length (put i a l) = length l.
Proof. induction i; intros [|b l]; rewrite ?put_cons; cbn [length]; try easy. intros. rewrite IHi; lia. Qed.

Lemma put_nth {A} (a : A) i : forall l, (i < length l)%nat -> nth_error (put i a l) i = Some a.
Proof. induction i; intros [|b l]; try easy. cbn [length]. intros. apply IHi. lia. Qed.

Lemma put_put {A} (a b : A) i : forall l, (i < length l)%nat -> put i a (put i b l) = put i a l.
Proof. induction i; intros [|c l]; try easy. cbn [length]. intros. rewrite !put_cons, IHi; [easy | lia]. Qed.

Lemma put_same {A} (a : A) i : forall l, nth_error l i = Some a -> put i a l = l.
Proof. induction i; intros [|b l]; try easy; [now intros [= <-]|]. intros. now rewrite put_cons, IHi. Qed.

(* Each coordinate is a natural number, up to the greatest. *)
Definition inside (greatest : list Z) (u : tuple) :=
  Forall2 (fun g a => exists z, a = Num z /\ 0 <= z <= g) greatest u.

(* Each coordinate is the same in both tuples, or far from 0 in both. *)
Inductive apart : list Z -> tuple -> tuple -> Prop :=
| apart_nil : apart [] [] []
| apart_same c a cs v w : apart cs v w -> apart (c :: cs) (a :: v) (a :: w)
| apart_far c i j cs v w : beyond c i j -> apart cs v w -> apart (c :: cs) (Num i :: v) (Num j :: w).

Lemma apart_tests cs v w : apart cs v w ->
  existsb is_negative w = existsb is_negative v /\ forall sorts, of_sorts sorts w = of_sorts sorts v.
Proof.
  induction 1 as [|? ? ? ? ? _ [N S]|? ? ? ? ? ? far _ [N S]]; [easy|..]; cbn [existsb is_negative];
    (split; [rewrite N; f_equal; unfold beyond in *; lia | intros []; cbn [of_sorts]; now rewrite ?S]).
Qed.

Lemma apart_inside greatest u : inside greatest u -> forall w, apart greatest u w -> w = u.
Proof.
  induction 1 as [|g a ? ? (z & -> & ?) _ IH]; inversion 1; subst; f_equal; auto. f_equal. unfold beyond in *.
  lia.
Qed.

Lemma apart_line greatest u c h : inside greatest u -> forall i w, (i < length greatest)%nat ->
  apart (put i c greatest) (put i (Num h) u) w -> exists h', w = put i (Num h') u /\ beyond c h h'.
Proof.
  induction 1 as [|g a gs u (z & -> & ?) rest IH]; [easy|].
  intros [|i] w L; rewrite ?put_cons; cbn [length] in L.
  - inversion 1 as [|? ? ? ? ? A|? ? j ? ? ? ? A]; subst; apply (apart_inside _ _ rest) in A as ->;
      [exists h; split; [easy | now left] | now exists j].
  - inversion 1 as [|? ? ? ? ? A|? ? j ? ? ? ? A]; subst; apply IH in A as (h' & -> & ?); try lia;
      exists h'; (split; [|easy]); rewrite put_cons; [easy|]. do 2 f_equal. unfold beyond in *. lia.
Qed.

Section Outline.
  Context (o : outline).
  Local Notation heap := (which_heap o).
  Local Notation greatest := (greatest_coordinates o).

  (* No row tells apart the heap h of a part of the heap m, and the heap h' of a part of the heap n. *)
  Definition alike_heaps (m n h h' : Z) :=
    beyond (greatest_preperiod o) h h' /\ (common_period o <> 0 -> (common_period o | h' - h)) /\
    beyond (greatest_offset o) (h - m) (h' - n).

  Definition alike_parts (m n : Z) (v w : tuple) := forall u h, inside greatest u -> v = put heap (Num h) u ->
    exists h', w = put heap (Num h') u /\ alike_heaps m n h h'.

  Definition alike_options (m n : Z) (a b : option (list tuple)) :=
    match a, b with
    | Some parts, Some parts' => Forall2 (alike_parts m n) parts parts'
    | None, None => True
    | _, _ => False
    end.

  Context (x y : list Z) (shape_of : list shape -> list shape -> expr -> reader shape).
  Context (value value' : tuple -> variables -> expr -> result datum) (params : list datum).
  Context (sorts : list sort) (where_ : option expr) (moves : list move_rule).
  Context (terminals : list terminal_rule).
  Local Notation shaped := (shaped x y).
  Local Notation all_shaped := (all_shaped x y).
  Local Notation gives := (gives x y).
  Local Notation b := (Positions sorts where_ moves terminals).
  Local Notation m := (nth 0 x 0).
  Local Notation n := (nth 0 y 0).

  Hypothesis right : forall coordinates u u', all_shaped coordinates u u' ->
    tracks x y (shape_of coordinates) (value u) (value' u').
  Hypothesis heap_exists : (heap < length greatest)%nat.
  Hypothesis width : length sorts = length greatest.

  Lemma put_shaped s p q items v w : shaped s p q -> all_shaped items v w ->
    forall i, all_shaped (put i s items) (put i p v) (put i q w).
  Proof. intros S. induction 1; intros [|i]; rewrite ?put_cons; constructor; auto; constructor. Qed.

  Lemma position_shaped u : inside greatest u ->
    all_shaped (position_shapes o) (put heap (Num m) u) (put heap (Num n) u).
  Proof.
    intros I. apply put_shaped; [apply entry_shaped|]. clear - I.
    induction I as [|g a ? ? (z & -> & ?)]; constructor; [|easy]. apply steady_shaped, under_capped. cbn. lia.
  Qed.

  Lemma coordinate_walls items v w : all_shaped items v w -> forall cs z, length cs = length items ->
    gives (read_all (fun '(s, c) => wall_at s (Some c)) (combine items cs)) z -> apart cs v w.
  Proof.
    induction 1 as [|s a c items v w S _ IH]; intros [|k cs] z L; try discriminate L; [constructor|].
    injection L as L.
    intros (? & W & (? & rest%(IH _ _ L) & _)%gives_then)%gives_then.
    destruct S as [i j M|]; [apply apart_far; [|easy] | now apply apart_same].
    exact (wall_sound _ _ _ _ _ _ _ _ W (Z.le_refl _) M).
  Qed.

  Theorem tuple_notes_sound items z v w : length items = length greatest ->
    gives (tuple_notes shape_of o where_ items) z -> all_shaped items v w ->
    mirrors eq (tested b params value v) (tested b params value' w) /\ alike_parts m n v w.
  Proof.
    intros L (B & W & (s & H%gives_given & G)%gives_then)%gives_then all.
    apply gives_then in G as (? & A & (? & counted & descent)%gives_then).
    apply (coordinate_walls _ _ _ all) in A; [|unfold widenings; now rewrite put_length]. split.
    - unfold tested. destruct (apart_tests _ _ _ A) as [-> ->].
      destruct (negb _); [easy|]. destruct (existsb _ v); [apply mirrors_same|].
      destruct where_; [|apply mirrors_same].
      exact (holds_sound _ _ (right _ _ _ all) _ _ _ _ _ (shaped_nil _ _) W).
    - intros u h I ->. destruct (apart_line _ _ _ _ I _ _ heap_exists A) as (h' & -> & far). exists h'.
      assert (length u = length greatest) by (clear - I; induction I; cbn; auto).
      destruct (all_shaped_nth _ _ _ _ _ all _ _ H) as (? & ? & E & E' & S). rewrite put_nth in E, E' by lia.
      injection E as <-. injection E' as <-. assert (M : moved x y s h h') by now inversion S.
      repeat split; [easy | |].
      + intros P. destruct (count_sound _ _ _ _ _ _ _ counted P M) as [k ->]. exists k. lia.
      + apply (wall_between_sound _ _ _ _ _ _ _ _ _ _ descent M). pose proof (entry_shaped x y 0) as K.
        now inversion K.
  Qed.

  Section Position.
    Context (u u' : tuple) (U : all_shaped (position_shapes o) u u').
    Context (vars : list shape) (v w : variables) (V : all_shaped vars v w).

    Lemma tuple_shapes_sound t items : gives (tuple_shapes shape_of o vars t) items ->
      mirrors (fun p q => length items = length greatest /\ all_shaped items p q)
              (tuple_of b value u v t) (tuple_of b value' u' w t).
    Proof.
      unfold tuple_shapes, tuple_of.
      destruct (Nat.eqb_spec (length (tuple_items t)) (length greatest)) as [L|];
        intros G; [|unread]. apply gives_then in G as (l & each & G).
      assert (length l = length greatest)
        by (rewrite <- L; apply gives_all in each; clear - each; induction each; cbn; auto).
      apply (mirrors_do _ _ _ _ _ _ (values_sound _ _ (right _ _ _ U) _ _ _ _ V _ each)). intros p q all.
      assert (as_is : forall p, length p = length sorts ->
                                match p with [a] => stands_for b a | _ => Ok p end = Ok p).
      { intros [|a []]; try easy. now destruct sorts as [|? []]. }
      destruct (all_shaped_length _ _ _ _ _ all) as [P Q]. rewrite !as_is by congruence. apply mirrors_ok.
      destruct (is_sorted t); [|now unread]. apply gives_then in G as (s & G & ->%gives_yield).
      destruct (union_in_order_sound _ _ _ _ _ _ G all) as (pairs & -> & -> & same & S).
      destruct (ascending_pairs _ same pairs (incl_refl _)) as (sorted & -> & -> & I & E).
      rewrite repeat_length. split; [easy|]. rewrite <- P, map_length, <- E. clear - I S.
      induction sorted; constructor; apply incl_cons_inv in I as []; auto.
    Qed.

    Theorem option_sound parts z :
      gives (read_all (fun t => read items <- tuple_shapes shape_of o vars t;
                        tuple_notes shape_of o where_ items) parts) z ->
      mirrors (alike_options m n) (option_at b params value u (Sum_rule parts) v)
                                  (option_at b params value' u' (Sum_rule parts) w).
    Proof.
      intros G. unfold option_at.
      apply mirrors_do with
        (P := Forall2 (fun p q => mirrors eq (tested b params value p) (tested b params value' q) /\
                                                      alike_parts m n p q)).
      - apply in_step_all, in_step_map. intros t [? (items & T & N)%gives_then]%(gives_each _ _ _ _ _ _ G).
        apply (mirrors_weaken _ _ _ _ (tuple_shapes_sound _ _ T)). intros p q [L all].
        exact (tuple_notes_sound _ _ _ _ L N all).
      - intros l l' all. apply mirrors_do with (P := eq).
        + induction all as [|p q ? ? [T _] _ IH]; [apply mirrors_same|]. cbn [all_tested].
          apply (mirrors_do _ _ _ _ _ _ T). intros [] ? <-; [exact IH | apply mirrors_same].
        + intros [] ? <-; apply mirrors_ok; [|easy]. induction all; constructor; tauto.
    Qed.
  End Position.
End Outline.
