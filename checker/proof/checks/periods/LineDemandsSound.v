(* Each position that a demand is about lies on one of the lines. *)
From Coq Require Import Bool Lia List Relation_Operators ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Order Depth
  LanguageFacts Loops Regions RegionsSound Constants ConstantsSound Shaper Form TuplesSound FormSound Spots
  SpotsSound FirstHeapsSound BoxTests LineDemands.
Import ListNotations.
Local Open Scope Z_scope.

Lemma same_but_at {A} (a : A) heap : forall u v, length u = length v -> nth_error u heap = Some a ->
  (forall i, i <> heap -> (i < length u)%nat -> nth_error u i = nth_error v i) -> u = put heap a v.
Proof.
  assert (same : forall u v : list A, length u = length v ->
                   (forall i, (i < length u)%nat -> nth_error u i = nth_error v i) -> u = v).
  { intros u v L all. apply (nth_ext _ _ a a L). intros i I%all. rewrite <- !nth_default_eq.
    unfold nth_default. now rewrite I. }
  induction heap as [|heap IH]; intros [|b u] [|c v] L H all; try easy; injection L as L.
  - injection H as ->. cbn. f_equal. apply (same _ _ L). intros i ?. apply (all (S i)); cbn; lia.
  - rewrite put_cons. f_equal; [enough (Some b = Some c) by congruence; apply (all 0%nat); cbn; lia|].
    apply (IH _ _ L H). intros i ? ?. apply (all (S i)); cbn; lia.
Qed.

Lemma natural_tuple sorts : forallb (fun s => match s with A_number => true | _ => false end) sorts = true ->
  forall u, of_sorts sorts u = true -> existsb is_negative u = false ->
  length u = length sorts /\
  forall i, (i < length sorts)%nat -> exists h, 0 <= h /\ nth_error u i = Some (Num h).
Proof.
  induction sorts as [|[] sorts IH]; try discriminate; intros all [|[|h| |] u]; try easy.
  cbn. intros S [H N]%orb_false_elim. destruct (IH all u S N) as [-> later]. split; [easy|].
  intros [|i] L; [exists h; split; [lia | easy] | apply later; lia].
Qed.

Section Demands.
  Context (f : rule_file) (e : engine) (F : faithful f e) (R : ruleset tuple) (heap : nat).
  Context (lines : list line).
  Context (sorts : list sort) (where_ : option expr) (moves : list move_rule).
  Context (terminals : list terminal_rule).
  Context (spot_of : tuple -> option spot) (found : finds heap lines spot_of).
  Local Notation b := (Positions sorts where_ moves terminals).
  Local Notation width := (length sorts).

  Hypothesis body : rules_body f = b.
  Hypothesis numbers : all_numbers b = true.
  Hypothesis heap_exists : (heap < width)%nat.
  Hypothesis well : forall l, In l lines -> well_lined width heap l.

  Lemma tuple_on_lines l h : In l lines -> 0 <= h -> on_lines heap lines (tuple_at heap l h).
  Proof. intros L H. exists l, (Z.to_nat h). unfold with_heap. now rewrite Z2Nat.id. Qed.

  Lemma value_on_lines_sound u k : value_on_lines spot_of u = Some k -> has_entry heap lines u k.
  Proof.
    unfold value_on_lines.
    destruct (spot_of u) as [s|] eqn:S; [apply found in S as (L & H & ->) | discriminate].
    rewrite value_at_said by (exact H || now apply well). intros G.
    eexists (Z.succ _), (spot_line s), (spot_heap s). repeat split; try tauto. apply Z.lt_succ_diag_r.
  Qed.

  Lemma condition_on_lines_sound r u :
    condition_on_lines e lines spot_of r = None -> seed f R r u -> on_lines heap lines u.
  Proof.
    intros C U. apply (each_position_sound f e R F) with (2 := U) in C.
    destruct (spot_of u) as [s|] eqn:S; [|discriminate]. apply found in S as (L & H & ->).
    now apply tuple_on_lines.
  Qed.

  Lemma condition_upto_sound corner u : condition_upto e where_ heap lines spot_of corner = None ->
    in_box corner u -> is_position f u -> on_lines heap lines u.
  Proof.
    assert (whole : forall corner u, condition_on_lines e lines spot_of (Upto corner) = None ->
                      in_box corner u -> is_position f u -> on_lines heap lines u)
      by (intros ? v C ? ?; apply (condition_on_lines_sound _ _ C); now exists v).
    unfold condition_upto. rewrite (file_is _ _ F), body. cbn [sorts_of].
    destruct (Nat.eqb_spec (length corner) width) as [L|]; [|discriminate].
    destruct (bound_for _ _ _ _) as [W|[]] eqn:B; try discriminate; [|apply whole].
    destruct (Z.ltb_spec (number_in (nth heap corner (Num 0))) W); [apply whole|]. intros C box P.
    destruct (box_at _ _ box heap) as (n & N & ? & lower); [lia|]. rewrite <- (put_same _ _ _ N) in P |- *.
    destruct (Z.lt_ge_cases n W) as [|far]; [apply (whole _ _ C); [apply lower; lia | exact P]|].
    destruct (bound_sound f e F (box_outline heap corner) _ _ _ _ body) with (3 := B) (4 := far)
      as (m & M & same);
      try (cbn; rewrite map_length; lia).
    specialize (lower (W - 1) m ltac:(lia)). destruct (box_tested f e F _ _ _ _ _ C lower) as [t T].
    { rewrite body. apply (box_sorts _ _ lower); [rewrite put_length; [exact L | lia] | exact numbers]. }
    destruct (proj1 (same u (box_inside _ _ box)) t T) as [P' _].
    rewrite (says_unique _ _ (steady_test _) _ _ P' P) in T.
    destruct T as [[=]|T]. apply (answers_any_size _ _ (steady_test _)) in T; [|easy].
    destruct (whole _ _ C lower T) as (l & k & I & E).
    rewrite <- (put_put (Num n) (Num m)), E by (apply nth_error_Some; congruence).
    change (with_heap heap (origin l) k) with (put heap (Num (Z.of_nat k)) (origin l)).
    rewrite put_put by now rewrite (origin_width _ _ _ (well l I)). now apply tuple_on_lines.
  Qed.

  (** * A family with an open end *)

  Section Depth.
    Context (settled : nat) (params : list datum).
    Hypothesis S : settle of_any_size (functions f) settled [] (parameters f) = Ok params.
    Local Notation value depth := (meaning of_any_size (functions f) depth params).

    Lemma known_item depth vars items l i a :
      (depth <= settled)%nat -> values (value depth []) vars items = Ok l ->
      known_operand (engine_value e []) items i = Some a -> nth_error l i = Some a.
    Proof.
      intros D E%all_ok_map. unfold known_operand. apply (f_equal (fun l => nth_error l i)) in E.
      rewrite !nth_error_map in E. destruct (nth_error items i) as [c|]; [|easy].
      destruct (is_constant c) eqn:C; [|easy]. destruct (nth_error l i) as [a'|]; [|easy].
      injection E as E. rewrite constant_meaning in E by easy.
      destruct (engine_value e [] c) eqn:V; intros [= ->].
      f_equal. apply (value_said _ _ F _ _ _ V). split; [easy|]. exists settled.
      unfold answer_within, ask_value.
      rewrite S, (meaning_deeper _ _ depth), E; [easy | easy | now rewrite E].
    Qed.

    Lemma constant_item_sound vars items u i a : (2 <= width)%nat ->
      tuple_of b (value settled) [] vars {| is_sorted := false; tuple_items := items |} = Ok u ->
      constant_item e items i = Some a -> nth_error u i = Some a.
    Proof.
      intros two. unfold tuple_of. cbn [tuple_items is_sorted].
      destruct (values _ vars items) as [l|] eqn:V; [|easy].
      pose proof (fun i a => known_item _ _ _ _ i a (le_n _) V) as known. apply all_ok_map in V.
      destruct items as [|c [|c' more]], l as [|x [|x' others]]; try discriminate V.
      1: intros [= <-]; apply known.
      2: intros [= <-]; destruct c as [| | | |[]| | | | | | | |]; apply known.
      injection V as V. unfold stands_for. cbn [sorts_of].
      destruct sorts as [|s [|s' later]]; try (cbn in two; lia).
      destruct x as [| |l|]; try easy. destruct (_ =? _)%nat; intros [= <-].
      assert (whole : match known_operand (engine_value e []) [c] 0 with
                      | Some (Items l) => nth_error l i
                      | _ => None
                      end = Some a -> nth_error l i = Some a).
      { specialize (known 0%nat). destruct (known_operand _ _ _) as [x|]; [|easy].
        now injection (known _ eq_refl) as <-. }
      destruct c as [| | | |[]| | | | | | | |]; try exact whole.
      pose proof (known_item (Nat.pred settled) vars operands l i a) as inner.
      destruct settled as [|less]; [easy|]. cbn [meaning Nat.pred] in V, inner.
      destruct (values _ vars operands); [injection V as -> | easy]. apply inner; auto.
    Qed.
  End Depth.

  Lemma constant_line_sound items vars u : has_constant_line e heap lines items = true ->
    says f (ask_member items vars) (Some u) -> on_lines heap lines u.
  Proof.
    unfold has_constant_line. rewrite (file_is _ _ F), body.
    intros (l & L & all)%existsb_exists [_ [depth A]].
    unfold answer_within, ask_member, member_at in A. rewrite body in A.
    destruct (settle _ _ _ _ _) as [params|] eqn:S; [|easy].
    destruct (tuple_of _ _ _ _ _) as [v|] eqn:V; [|easy].
    destruct (tested _ _ _ v) as [[]|] eqn:T; try easy. injection A as ->. unfold tested in T.
    destruct (of_sorts _ u) eqn:O; [|easy]. destruct (existsb is_negative u) eqn:N; [easy|].
    destruct (natural_tuple _ numbers u O N) as [U natural], (natural heap heap_exists) as (h & H & E).
    cbn [sorts_of] in *.
    rewrite (same_but_at (Num h) heap u (origin l));
      [now apply tuple_on_lines | now rewrite (origin_width _ _ _ (well l L)) | easy|].
    intros i other I. rewrite forallb_forall in all.
    specialize (all _ (in_map _ _ i (proj2 (in_seq width 0 i) ltac:(lia)))). cbv beta iota in all.
    apply orb_prop in all as [?%Nat.eqb_eq|same]; [easy|].
    destruct (constant_item e items i) eqn:C, (nth_error (origin l) i); try easy.
    apply equal_eq in same as <-. apply (constant_item_sound _ _ S _ _ _ _ _ ltac:(lia) V C).
  Qed.

  Theorem condition_demand_sound r :
    (forall u k parts, has_entry heap lines u k -> option_of R u parts ->
      Forall (fun v => exists j, has_entry heap lines v j) parts) ->
    condition_demand e where_ heap lines spot_of r = None -> covers f R (Forall (on_lines heap lines)) r.
  Proof.
    intros closed C l W. destruct r as [u|corner|c|low items]; cbn [condition_demand] in C.
    - destruct (value_on_lines _ u) as [k|] eqn:V; [apply value_on_lines_sound in V | discriminate].
      apply Forall_impl with (P := fun v => exists j, has_entry heap lines v j).
      { intros v (? & ? & ? & ? & ? & ? & -> & _). now apply tuple_on_lines. }
      revert l W. apply covered_from_seeds; [intros v o [j J]; eauto | intros v ->; eauto].
    - destruct W as (u & -> & ? & ?). eauto using condition_upto_sound.
    - pose proof W as (u & ? & -> & _). constructor; [exact (condition_on_lines_sound _ _ C W) | easy].
    - destruct W as (u & ? & n & -> & _ & _ & M). apply passed in C as [_ [? _]%required].
      eauto using constant_line_sound.
  Qed.
End Demands.
