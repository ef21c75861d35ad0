(* "Why that is enough", in certs/PERIODS.md. Each heap n from W on has a heap m below W such that
   each point at either heap is alike to one at the other. So the rules do at n what they do at m. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Syntax Language Statement Engine Depth Walls WallsSound LanguageFacts Shapes
  ShapesSound Notes NotesSound Mirrors Constants Shaper OperationShapes ShaperSound Form PointsSound
  TuplesSound.
Import ListNotations.
Local Open Scope Z_scope.

(** * From one heap to another *)

Section Linked.
  Context (d : nat) (walls : list wall) (M : Z) (wide : Forall (fun w : wall => 0 < snd w) walls).
  Local Notation alike := (alike_points walls M).

  Lemma points_refl x : alike x x.
  Proof.
    split; [induction x; constructor; [exists 0; lia | easy] | apply Forall_forall; intros []; now left].
  Qed.

  Lemma points_sym x y : alike x y -> alike y x.
  Proof.
    intros [C S]. split; [clear S; induction C as [|a b ? ? [k ?]]; constructor; [exists (- k); lia | easy]|].
    revert S. apply Forall_impl. intros []. cbn. lia.
  Qed.

  Lemma points_trans x y z : alike x y -> alike y z -> alike x z.
  Proof.
    intros [C S] [C' S']. split.
    - clear S S'. revert z C'.
      induction C as [|a b ? ? [k ?]]; inversion 1 as [|? ? ? ? [j ?]]; constructor; auto.
      exists (k + j). lia.
    - rewrite Forall_forall in *. intros [u w] I. generalize (wide _ I) (S _ I) (S' _ I). cbn. lia.
  Qed.

  (* Each point at the heap m is alike to one at the heap n. *)
  Definition carries (m n : Z) :=
    forall ks, length ks = d -> exists ks', length ks' = d /\ alike (m :: ks) (n :: ks').

  Lemma carries_trans a b c : carries a b -> carries b c -> carries a c.
  Proof. intros F G ks (ks' & (? & ? & ?)%G & ?)%F. eauto using points_trans. Qed.

  Lemma carries_by m n :
    (forall x, length x = S d -> hd 0 x = m -> exists y, alike x y /\ hd 0 y = n) -> carries m n.
  Proof.
    intros all ks L. destruct (all (m :: ks)) as (y & A & <-); cbn; auto. pose proof A as [C _].
    inversion C as [|? ? ? ks' _ rest]; subst y. exists ks'. split; [|exact A].
    rewrite <- L. clear - rest. induction rest; cbn; auto.
  Qed.

  Lemma carries_far P m : 0 < M -> 0 < P -> (M * common_step d walls | P) ->
    corner_heap d walls + Z.of_nat (S d) * P < m + P ->
    forall k, 0 <= k -> carries m (m + k * P) /\ carries (m + k * P) m.
  Proof.
    intros M0 P0 multiple far. apply natlike_ind.
    - replace (m + 0 * P) with m by lia. split; intros ks L; eauto using points_refl.
    - intros k K [up down]. pose proof (fun x => shift_points d walls M P x wide M0 P0 multiple) as shift.
      split; [apply (carries_trans _ _ _ up) | apply carries_trans with (2 := down)]; apply carries_by;
        intros x L H;
        destruct (shift x L) as [forth back]; [destruct forth as (y & ? & ?) | destruct back as (y & ? & ?)];
        try (exists y; split; [easy|]); nia.
  Qed.
End Linked.

Definition links (M m n : Z) (l : layout) :=
  (its_modulus l | M) /\ carries (freedom l) (its_walls l) M m n /\ carries (freedom l) (its_walls l) M n m.

Lemma bound_of_layouts_sound l W n : Forall (fun x => Forall (fun w : wall => 0 < snd w) (its_walls x)) l ->
  bound_of_layouts l = inl W -> W <= n -> exists M m, 0 <= m < W /\ Forall (links M m n) l.
Proof.
  unfold bound_of_layouts. set (M := common_multiple (map its_modulus l)). set (P := M * _).
  set (top := fold_right _ _ _).
  destruct (Z.ltb_spec 0 P) as [positive|]; [|easy]. destruct (_ <=? _); [|easy]. intros wide [= <-] far.
  assert (P <= top /\
          forall x, In x l -> corner_heap (freedom x) (its_walls x) + Z.of_nat (S (freedom x)) * P <= top)
    as [? reach].
  { subst top. clearbody P. clear. induction l as [|x l [? IH]]; cbn [map fold_right In]; [easy|].
    split; [lia | intros ? [<-|?%IH]; lia]. }
  clearbody top. pose (k := (n - (top + 1 - P)) / P).
  assert (0 <= k /\ top + 1 - P <= n - k * P < top + 1) as [K ?].
  { generalize (Z.div_mod (n - (top + 1 - P)) P) (Z.mod_pos_bound (n - (top + 1 - P)) P). fold k. nia. }
  exists M, (n - k * P). split; [lia|]. rewrite Forall_forall in *. intros x I.
  split; [now apply divides_common_multiple, in_map|].
  enough (C : carries (freedom x) (its_walls x) M (n - k * P) (n - k * P + k * P) /\
              carries (freedom x) (its_walls x) M (n - k * P + k * P) (n - k * P))
                by now rewrite Z.sub_add in C.
  apply carries_far; auto.
  - apply Z.le_neq. split; [apply common_multiple_natural|]. intros E. unfold P in positive.
    now rewrite <- E in positive.
  - now apply Z.mul_divide_mono_l, divides_common_multiple,
      (in_map (fun x => common_step (freedom x) (its_walls x))).
  - specialize (reach x I). lia.
Qed.

(** * The moves *)

Section Moves.
  Context (shaper : list shape -> list shape -> expr -> reader shape) (o : outline) (where_ : option expr).

  Definition laid_out (r : move_rule) (l : layout) :=
    Forall (fun w : wall => 0 < snd w) (its_walls l) /\ exists marks, freedom l = free_count marks /\
    forall M x y, (its_modulus l | M) -> length x = S (freedom l) -> alike_points (its_walls l) M x y ->
                  gives x y (move_notes shaper o where_ r) marks.

  Lemma layouts_sound moves :
    forall left l, layouts shaper o where_ moves left = inl l -> Forall2 laid_out moves l.
  Proof.
    induction moves as [|r moves IH]; cbn [layouts]; intros left l; [now intros [= <-]|].
    destruct (move_notes _ _ _ r left) as [[noted left'] outcome] eqn:N.
    destruct (sum_up noted _) as [s|] eqn:S; [|easy]. destruct outcome as [marks|]; [|easy].
    destruct (layouts _ _ _ moves left') eqn:L; intros [= <-].
    constructor; [split | eauto]; cbn [its_walls freedom its_modulus].
    - apply Forall_map, Forall_forall. intros [] _. cbn [whole_wall snd]. lia.
    - exists marks. split; [easy|]. intros M x y D X A. exists left, noted, left'. eauto using summary_sound.
  Qed.

  (* Each point at either heap has one at the other, such that the notes of the move hold of the two. *)
  Definition bridged (m n : Z) (r : move_rule) := exists marks,
    let noted ks ks' := gives (m :: ks) (n :: ks') (move_notes shaper o where_ r) marks in
    forall ks, length ks = free_count marks -> (exists ks', noted ks ks') /\ (exists ks', noted ks' ks).

  Lemma bridges moves l W n : Forall2 laid_out moves l -> bound_of_layouts l = inl W -> W <= n ->
    exists m, 0 <= m < W /\ Forall (bridged m n) moves.
  Proof.
    intros all B far. apply bound_of_layouts_sound with (n := n) in B as (M & m & ? & linked); [| |easy].
    2: clear - all; induction all as [|? ? ? ? []]; auto.
    exists m. split; [easy|]. induction all as [|r x ? ? (_ & marks & F & noted) _ IH]; [easy|].
    apply Forall_cons_iff in linked as [(D & forth & back) ?]. constructor; [|auto]. exists marks.
    rewrite <- F. intros ? ks L.
    split; [destruct (forth ks L) as (ks' & ? & A) | destruct (back ks L) as (ks' & ? & A%points_sym)];
      exists ks'; apply (noted M); cbn [length]; auto.
  Qed.
End Moves.

Section Rules.
  Context (f : rule_file) (e : engine) (F : faithful f e) (o : outline).
  Context (sorts : list sort) (where_ : option expr) (moves : list move_rule).
  Context (terminals : list terminal_rule).
  Local Notation b := (Positions sorts where_ moves terminals).
  Local Notation defs := (functions f).
  Local Notation shaper := (shape_of defs (map levels_of defs) (engine_value e [])).
  Local Notation at_heap h u := (put (which_heap o) (Num h) u).

  Hypothesis body : rules_body f = b.
  Hypothesis heap_exists : (which_heap o < length (greatest_coordinates o))%nat.
  Hypothesis width : length sorts = length (greatest_coordinates o).

  Section Depth.
    Context (settled : nat) (params : list datum).
    Hypothesis S : settle of_64_bits defs settled [] (parameters f) = Ok params.

    Let small depth := meaning of_64_bits defs depth params.
    Let large depth := meaning of_any_size defs depth params.

    Lemma constants_right depth c a : small depth [] [] c = Ok a ->
      engine_value e [] c = Ok a \/ engine_value e [] c = Wrong Limit.
    Proof.
      intros E. destruct (value_agrees _ _ (engine_agrees _ _ F) [] c) as [|A]; [now right | left].
      apply (answers_unique _ _ (steady_value [] c) _ _ _ A). split; [easy|]. exists (settled + depth)%nat.
      unfold answer_within, ask_value. rewrite (settle_deeper _ _ settled), S by (lia || now rewrite S).
      unfold small in E. rewrite (meaning_deeper _ _ depth), E; [easy | lia | now rewrite E].
    Qed.

    Let right x y depth := shape_of_sound x y defs (map levels_of defs) _ params constants_right depth.

    Lemma position_sound depth m n r u : bridged shaper o where_ m n r -> inside (greatest_coordinates o) u ->
      mirrors eq (tested b params (small depth) (at_heap m u))
                 (tested b params (large depth) (at_heap n u)) /\
      alike_parts o m n (at_heap m u) (at_heap n u).
    Proof.
      intros [marks all] I. destruct (all (repeat 0 _) (repeat_length _ _)) as [[ks G] _].
      unfold move_notes in G. destruct (move_option r); [|unread]. apply gives_then in G as (? & G & _).
      refine (tuple_notes_sound o _ _ _ _ _ _ _ _ _ _ (right _ _ depth) heap_exists width _ _ _ _ _ G
                                (position_shaped _ _ _ _ I)).
      unfold position_shapes. now rewrite put_length; rewrite map_length.
    Qed.

    Lemma move_sound depth m n r u : bridged shaper o where_ m n r -> inside (greatest_coordinates o) u ->
      let line value u :=
        at_choices (value u) (move_clauses r) [] (option_at b params value u (move_option r)) in
      matched (alike_options o m n) (line (small depth) (at_heap m u)) (line (large depth) (at_heap n u)).
    Proof.
      intros [marks all] I line.
      pose (at_point value u ks := along (value u) (option_at b params value u (move_option r))
             (move_clauses r) marks ks []).
      assert (both : forall ks ks', gives (m :: ks) (n :: ks') (move_notes shaper o where_ r) marks ->
                matched (alike_options o m n) (at_point (small depth) (at_heap m u) ks)
                  (at_point (large depth) (at_heap n u) ks')).
      { intros ks ks' G. unfold move_notes in G. subst at_point. cbv beta.
        destruct (move_option r) as [parts|]; [|unread].
        apply gives_then in G as (_ & _ & (outcome & C & (? & G & ->%gives_yield)%gives_then)%gives_then).
        pose proof (position_shaped o (m :: ks) (n :: ks') u I) as U. cbn [nth] in U.
        refine (along_sound _ _ _ _ _ _ (right _ _ depth _ _ _ U) _ _ _ _ _ _ _ _ _ _ (shaped_nil _ _) C _).
        - intros op operands vars v w items O each V. destruct depth as [|less]; [easy|].
          apply (mirrors_do _ _ _ _ _ _ (values_sound _ _ (right _ _ less _ _ _ U) _ _ _ _ V _ each)).
          intros l l' ?. destruct O as [-> | ->]; apply mirrors_ok; now exists l, l'.
        - intros v w V.
          exact (option_sound o _ _ _ _ _ _ _ _ _ _ (right _ _ depth) heap_exists width
                              _ _ U _ _ _ V _ _ G). }
      intros fine. assert (fine_at : forall ks, flawless (at_point (small depth) (at_heap m u) ks))
        by (intros ks w W%along_incl; exact (fine w W)).
      split; [|split]; intros a (ks & [[up Up] [down Down]]%all & J)%(along_onto _ _ _ _ marks).
      - now apply (both _ _ Down (fine_at _)) in J.
      - apply (both _ _ Up (fine_at _)) in J as (a' & ?%along_incl & ?). eauto.
      - apply (both _ _ Down (fine_at _)) in J as (a' & ?%along_incl & ?). eauto.
    Qed.

    Lemma options_sound depth m n u :
      Forall (bridged shaper o where_ m n) moves -> inside (greatest_coordinates o) u ->
      mirrors (paired (Forall2 (alike_parts o m n)))
              (options_at b params (small depth) (at_heap m u))
              (options_at b params (large depth) (at_heap n u)).
    Proof.
      intros all I. cbn [options_at]. apply mirrors_do with (P := paired (alike_options o m n)).
      - apply matched_all. revert all. generalize moves at 1 3 5.
        induction 1; [now apply (matched_oks _ [] [])|]. apply matched_app; [now apply move_sound | easy].
      - intros l l' [forth back]. apply mirrors_ok.
        split; [intros a ([a'|] & ? & ?)%present_in%forth | intros a ([a'|] & ? & ?)%present_in%back];
          try easy; exists a'; now rewrite present_in.
    Qed.
  End Depth.

  Lemma says_at {A} (q : query A) depth params a :
    settle of_64_bits defs depth [] (parameters f) = Ok params ->
    q b params (meaning of_any_size defs depth params) = Ok a -> says f q a.
  Proof.
    intros S E. split; [easy|]. exists depth. unfold answer_within.
    rewrite (short_ok (fun _ => True) _ _ _
              (settle_short _ of_64_bits of_any_size defs I any_size_too _ _ _ (le_n depth) []) S).
    now rewrite body.
  Qed.

  Lemma engine_at {A} (q : query A) a : agrees f q (Ok a) -> exists depth params,
    settle of_64_bits defs depth [] (parameters f) = Ok params /\
      q b params (meaning of_64_bits defs depth params) = Ok a.
  Proof.
    intros [[=]|[_ [depth E]]]. exists depth. unfold answer_within in E. rewrite body in E.
    destruct (settle _ _ _ _ _) as [params|]; [eauto | easy].
  Qed.

  (* With no moves, this is about `where` alone. *)
  Theorem bound_sound some W n : bound_for e o where_ some = inl W -> W <= n -> exists m, 0 <= m < W /\
    forall u, inside (greatest_coordinates o) u ->
      (forall t, agrees f (ask_test (at_heap m u)) (Ok t) ->
                 says f (ask_test (at_heap n u)) t /\ alike_parts o m n (at_heap m u) (at_heap n u)) /\
      (forall options mark, some = moves -> agrees f (ask_moves (at_heap m u)) (Ok (options, mark)) ->
         exists options', says f (ask_options (at_heap n u)) options' /\
                          paired (Forall2 (alike_parts o m n)) options options').
  Proof.
    unfold bound_for. rewrite (file_is _ _ F). destruct (layouts _ _ _ _ _) as [l|] eqn:L; [|easy].
    intros B far.
    destruct (bridges _ _ _ _ _ _ _ (layouts_sound _ _ _ _ _ _ L) B far)
      as (m & ? & [idle all]%Forall_cons_iff).
    exists m. split; [easy|]. intros u I. split.
    - intros t (depth & params & S & E)%engine_at.
      destruct (position_sound _ _ S depth _ _ _ _ idle I) as [same ?]. split; [|easy].
      destruct (same _ E) as (? & E' & <-). now apply (says_at _ _ _ _ S).
    - intros options mark -> (depth & params & S & E)%engine_at. unfold ask_moves in E.
      destruct (ask_options _ _ _ _) eqn:O; [|easy].
      destruct (ask_mark _ _ _ _); [injection E as -> _ | easy].
      destruct (options_sound _ _ S depth _ _ _ all I _ O) as (options' & E' & ?).
      exists options'. split; [now apply (says_at _ _ _ _ S) | easy].
  Qed.
End Rules.
