(* "By induction on the expressions, the rules do the same" at two points of which the notes hold.
   The evaluation at the first has 64 bits and succeeds, so it meets no constant without a value. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Syntax Language Depth LanguageFacts Shapes ShapesSound Notes NotesSound Magnitudes
  Mirrors Constants ConstantsSound Shaper OperationShapes.
Import ListNotations.
Local Open Scope Z_scope.

Section Points.
  Context (x y : list Z).
  Local Notation shaped := (shaped x y).
  Local Notation all_shaped := (all_shaped x y).
  Local Notation gives := (gives x y).

  Lemma gives_given {A} (o : option A) a : gives (given o) a -> o = Some a.
  Proof. destruct o; cbn [given]; intros; now unread. Qed.

  Lemma steady_names B l : under B (largest l) -> all_shaped (repeat (steady_shape B) (length l)) l l.
  Proof.
    induction l as [|a l IH]; intros U; constructor; [apply steady_shaped | apply IH];
      apply (under_less _ _ _ U); rewrite largest_cons; lia.
  Qed.

  (* The shaper is right about the two evaluations. *)
  Definition tracks (shape_of : list shape -> expr -> reader shape)
      (value value' : variables -> expr -> result datum) :=
    forall vars e s v w, gives (shape_of vars e) s -> all_shaped vars v w ->
      mirrors (shaped s) (value v e) (value' w e).

  Section Parts.
    Context {shape_of value value'} (right : tracks shape_of value value').

    Lemma values_sound vars v w l :
      all_shaped vars v w -> forall items, gives (read_all (shape_of vars) l) items ->
      mirrors (all_shaped items) (values value v l) (values value' w l).
    Proof.
      intros V items G%gives_all. unfold values.
      induction G; cbn [map all_ok]; [apply mirrors_ok, shaped_nil|].
      eapply mirrors_do; [eapply right; eassumption | intros].
      eapply mirrors_do; [eassumption | intros]. now apply mirrors_ok, shaped_cons.
    Qed.

    Lemma steady_sound vars v w e B : all_shaped vars v w -> gives (bound_of_steady shape_of vars e) B ->
      mirrors (fun a b => b = a /\ under B (magnitude a)) (value v e) (value' w e).
    Proof.
      intros V (s & S & G)%gives_then. destruct (is_steady s) eqn:E; unread.
      apply (mirrors_weaken _ _ _ _ (right _ _ _ _ _ S V)). intros a b. now apply shaped_steady.
    Qed.

    Lemma holds_sound vars v w e B : all_shaped vars v w -> gives (bound_of_steady shape_of vars e) B ->
      mirrors eq (holds value v e) (holds value' w e).
    Proof.
      intros V G. apply (mirrors_do _ _ _ _ _ _ (steady_sound _ _ _ _ _ V G)). intros a b [-> _].
      apply mirrors_same.
    Qed.

    Lemma truth_shaped b : mirrors (shaped (steady_shape (Some 0))) (Ok (Truth b)) (Ok (Truth b)).
    Proof. now apply mirrors_ok, steady_shaped. Qed.

    Lemma chain_sound vars v w links : all_shaped vars v w -> forall s z a b,
      gives (chain_walls shape_of vars s links) z -> shaped s a b ->
      mirrors (shaped (steady_shape (Some 0))) (chain value v a links) (chain value' w b links).
    Proof.
      intros V. induction links as [|[r e] links IH]; intros s z a b G S; [apply truth_shaped|].
      cbn [chain_walls chain] in *. unread. eapply mirrors_do; [eapply right; eassumption | intros c d T].
      erewrite (link_sound x y r _ _ _ a b c d) by eassumption.
      destruct (related r a c) as [[]|]; [eauto | apply truth_shaped | easy].
    Qed.

    Lemma steady_clause_sound vars v w c inner :
      all_shaped vars v w -> gives (steady_clause shape_of vars c) inner ->
      in_step (all_shaped inner) (choices_of value c v) (choices_of value' c w).
    Proof.
      intros V G. destruct c as [e|low high|p e]; unfold choices_of; cbn [steady_clause] in *.
      - apply gives_then in G as (B & G%(holds_sound _ _ _ _ _ V) & ->%gives_yield).
        destruct (holds value v e) as [b|]; [|constructor]. destruct (G _ eq_refl) as (? & -> & <-).
        destruct b; now repeat constructor.
      - apply gives_then in G as (A & L%(steady_sound _ _ _ _ _ V) & G).
        apply gives_then in G as (B & H%(steady_sound _ _ _ _ _ V) & ->%gives_yield).
        destruct (value v low) as [a|]; [|constructor]. destruct (value v high) as [b|]; [|constructor].
        destruct (L _ eq_refl) as (? & -> & -> & U), (H _ eq_refl) as (? & -> & -> & U').
        destruct a as [|a| |]; try constructor. destruct b as [|b| |]; try constructor.
        apply in_step_map. intros k K%range_in. apply mirrors_ok, shaped_cons; [apply steady_shaped | easy].
        apply (under_less _ _ _ (under_max_both _ _ _ _ U U')). cbn. lia.
      - apply gives_then in G as (B & G%(steady_sound _ _ _ _ _ V) & ->%gives_yield).
        destruct (value v e) as [a|]; [|constructor]. destruct (G _ eq_refl) as (? & -> & -> & U).
        destruct (as_collection a) as [l|] eqn:C; [apply collection_magnitude in C | constructor].
        apply in_step_map. intros b I%largest_in. rewrite (bind_onto p b v), (bind_onto p b w).
        destruct (bind p b []) as [new|] eqn:N; [apply bind_parts in N as [<- ?] | easy].
        apply mirrors_ok, all_shaped_app; [|easy]. apply steady_names, (under_less _ _ _ U). lia.
    Qed.

    Lemma generator_sound clauses item B inner : gives (bound_of_steady shape_of inner item) B ->
      forall vars v w, all_shaped vars v w -> gives (steady_clauses shape_of vars clauses) inner ->
      in_step (fun a b => b = a /\ under B (magnitude a))
              (at_choices value clauses v (fun v => value v item))
                (at_choices value' clauses w (fun w => value' w item)).
    Proof.
      intros I. induction clauses as [|c rest IH]; intros vars v w V G; cbn [steady_clauses at_choices] in *;
        unread.
      - apply in_step_cons; [eapply steady_sound; eassumption | constructor].
      - eapply in_step_onward; [eapply steady_clause_sound; eassumption | eauto].
    Qed.
  End Parts.

  Lemma decide_in_step (P : datum -> Prop) decider l m : in_step (fun a b => b = a /\ P a) l m ->
    mirrors (shaped (steady_shape (Some 0))) (decide decider l) (decide decider m).
  Proof.
    induction 1 as [| |a b l m [-> _] _ IH]; [apply truth_shaped | easy|].
    destruct a as [b| | |]; try easy. cbn. destruct (eqb b decider); [apply truth_shaped | exact IH].
  Qed.

  Lemma steady_items B l m : Forall2 (fun a b => b = a /\ under B (magnitude a)) l m ->
    m = l /\ under (bound_max (Some 0) B) (largest l).
  Proof.
    induction 1 as [|a b l m [-> ?] _ [-> ?]]; (split; [easy|]); [apply under_max; now left|].
    rewrite largest_cons. apply Z.max_case; auto using under_max.
  Qed.

  Lemma found_sound ss l m i s : all_shaped ss l m -> gives (given (nth_error ss i)) s ->
    mirrors (shaped s) (found (nth_error l i)) (found (nth_error m i)).
  Proof.
    intros all (a & b & -> & -> & ?)%gives_given%(all_shaped_nth _ _ _ _ _ all). now apply mirrors_ok.
  Qed.

  Section Expressions.
    Context (defs : list expr) (levels : list Z) (constant : expr -> result datum) (params : list datum).

    Let small depth := meaning of_64_bits defs depth params.
    Let large depth := meaning of_any_size defs depth params.

    Hypothesis constant_right : forall depth e a,
      small depth [] [] e = Ok a -> constant e = Ok a \/ constant e = Wrong Limit.

    Lemma large_too depth u vars e a : small depth u vars e = Ok a -> large depth u vars e = Ok a.
    Proof. apply (short_ok (fun _ => True)), meaning_deeper_short; auto using any_size_too. Qed.

    Lemma constant_sound depth u u' v w e s : is_constant e = true -> gives (constant_shape constant e) s ->
      mirrors (shaped s) (small depth u v e) (large depth u' w e).
    Proof.
      unfold small, large, constant_shape. intros C G a. rewrite constant_meaning by easy.
      intros E. exists a. rewrite constant_meaning by easy. split; [now apply large_too|].
      destruct (constant_right _ _ _ E) as [K|K]; rewrite K in G; unread.
      now apply steady_shaped, under_capped.
    Qed.

    Lemma known_sound depth u v operands l : values (small depth u) v operands = Ok l ->
      forall i a, known_operand constant operands i = Some a -> nth i l a = a.
    Proof.
      intros E%all_ok_map i a. unfold known_operand. apply (f_equal (fun l => nth_error l i)) in E.
      rewrite !nth_error_map in E. destruct (nth_error operands i) as [e|]; [|easy].
      destruct (is_constant e) eqn:C; [|easy]. destruct (nth_error l i) as [b|] eqn:N; [|easy].
      injection E as E. unfold small in E. rewrite constant_meaning in E by easy.
      destruct (constant_right _ _ _ E) as [-> | ->]; intros [= <-]. now apply nth_error_nth.
    Qed.

    Theorem shape_within_sound fuel : forall calls deep depth coordinates u u', all_shaped coordinates u u' ->
      tracks (shape_within defs levels constant fuel calls deep coordinates) (small depth u) (large depth u').
    Proof.
      induction fuel as [|fuel IH]; intros calls deep depth coordinates u u' U vars e s v w G V;
        cbn [shape_within] in G; [unread|].
      apply gives_then in G as (_ & _ & G). destruct (is_constant e) eqn:C; [now apply constant_sound|].
      destruct depth as [|depth]; [easy|]. pose proof (IH calls deep depth _ _ _ U) as right.
      pose proof (fun e B => holds_sound right _ _ _ e B V) as condition.
      destruct e; try discriminate C; clear C; unfold small, large; cbn [meaning];
        fold (small depth) (large depth).
      - now apply found_sound with vars.
      - now apply found_sound with coordinates.
      - apply gives_then in G as (items & all%(values_sound right _ _ _ _ V) & G).
        destruct (values (small depth u) v operands) as [l|] eqn:E; [|easy].
        destruct (all _ eq_refl) as (m & -> & S).
        exact (operation_sound _ _ _ _ _ _ _ _ G S (known_sound _ _ _ _ _ E)).
      - unread. eapply mirrors_do; [eapply right; eassumption | intros].
        eapply (chain_sound right); eassumption.
      - unread. eapply mirrors_do; [eauto | intros [] ? <-; [|apply truth_shaped]].
        eapply mirrors_do; [eauto | intros ? ? <-; apply truth_shaped].
      - unread. eapply mirrors_do; [eauto | intros [] ? <-; [apply truth_shaped|]].
        eapply mirrors_do; [eauto | intros ? ? <-; apply truth_shaped].
      - unread. eapply mirrors_do; [eauto | intros [] ? <-];
          (eapply mirrors_weaken; [eapply right; eassumption | auto using shaped_union]).
      - apply gives_then in G as (l & each%gives_all & (t & T & (? & W & G)%gives_then)%gives_then).
        apply (mirrors_do _ _ _ _ _ _ (right _ _ _ _ _ T V)). intros ? ? [i j M|[] ? _]; try easy.
        cbn [as_number].
        destruct (item_at items i) as [item|] eqn:E; [|easy]. destruct (item_in _ _ _ E) as [I ?].
        pose proof (wall_sound _ _ _ _ _ _ _ _ W (Z.le_refl _) M) as side.
        replace j with i by (unfold beyond in side; lia). rewrite E.
        destruct (proj1 (Forall2_paired _ _ _ each) _ I) as (one & ? & O).
        apply (mirrors_weaken _ _ _ _ (right _ _ _ _ _ O V)). eauto using union_of_all_sound.
      - apply gives_then in G as (inner & G & (B & I & ->%gives_yield)%gives_then).
        pose proof (in_step_all _ _ _ (generator_sound right _ _ _ _ I _ _ _ V G)) as all.
        apply (mirrors_do _ _ _ _ _ _ all). intros l m [-> ?]%steady_items.
        now apply mirrors_ok, steady_shaped.
      - apply gives_then in G as (inner & G & (B & I & ->%gives_yield)%gives_then).
        exact (decide_in_step _ _ _ _ (generator_sound right _ _ _ _ I _ _ _ V G)).
      - apply gives_then in G as (items & all%(values_sound right _ _ _ _ V) & G).
        apply (mirrors_do _ _ _ _ _ _ all). intros l m S. destruct (existsb _ calls).
        + destruct (forallb is_steady items) eqn:E; unread.
          destruct (all_shaped_steady _ _ _ _ _ S E) as [-> _].
          destruct (nth_error defs f); [|easy]. intros a A%large_too. exists a.
          now split; [|apply steady_shaped].
        + apply gives_then in G as (body & ->%gives_given & G). cbv zeta in G. destruct (_ <=? _); unread.
          apply (IH _ _ depth _ _ _ (shaped_nil _ _) _ _ _ _ _ G), all_shaped_rev, S.
    Qed.

    Corollary shape_of_sound depth coordinates u u' : all_shaped coordinates u u' ->
      tracks (shape_of defs levels constant coordinates) (small depth u) (large depth u').
    Proof. apply shape_within_sound. Qed.
  End Expressions.
End Points.
