(* The conditions hold below W, so by the form they hold at every heap. By `descent` every play
   ends, and then `A` has only one solution. *)
From Coq Require Import Bool Lia List ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Parts Ints Loops
  Mex Totals Lines Regions NotesSound Mirrors Form TuplesSound FormSound Spots SpotsSound FirstHeaps.
Import ListNotations.
Local Open Scope Z_scope.

Lemma sweep_all {S} (step : Z -> S -> S + refusal) count : forall low s s', sweep step count low s = inl s' ->
  forall z, low <= z < low + Zpos count -> exists s1 s2, step z s1 = inl s2.
Proof.
  induction count as [half IH|half IH|]; intros low s s'; cbn [sweep].
  - destruct (step low s) as [s1|] eqn:A; [|easy]. destruct (sweep _ _ _ s1) eqn:B; [|easy]. intros C z Z.
    destruct (Z.eq_dec z low) as [->|]; [eauto|].
    destruct (Z.lt_ge_cases z (low + 1 + Zpos half)); [apply (IH _ _ _ B) | apply (IH _ _ _ C)]; lia.
  - destruct (sweep _ _ _ s) eqn:B; [|easy]. intros C z Z.
    destruct (Z.lt_ge_cases z (low + Zpos half)); [apply (IH _ _ _ B) | apply (IH _ _ _ C)]; lia.
  - intros A z Z. replace z with low by lia. eauto.
Qed.

Section Lines.
  Context (f : rule_file) (e : engine) (F : faithful f e) (heap : nat) (lines : list line).
  Context (sorts : list sort) (where_ : option expr) (moves : list move_rule).
  Context (terminals : list terminal_rule).
  Local Notation width := (length sorts).
  Local Notation o := (outline_of width heap lines).
  Local Notation counter := (counter_at (Z.of_nat (length lines))).

  Hypothesis body : rules_body f = Positions sorts where_ moves terminals.
  Hypothesis heap_exists : (heap < width)%nat.
  Hypothesis well : forall l, In l lines -> well_lined width heap l.

  (* The part lies on a line, with a counter below c and the value k. *)
  Definition good_part (c : Z) (v : tuple) (k : int) :=
    exists l h, In l lines /\ 0 <= h /\ v = tuple_at heap l h /\ counter l h < c /\ said_at l h = Some k.

  Definition good_option (c : Z) (parts : list tuple) (k : int) :=
    exists ks, Forall2 (good_part c) parts ks /\ k = xor_of ks.

  Definition good_options (c : Z) (options : list (list tuple)) (g : int) :=
    (forall parts, In parts options -> exists k, good_option c parts k /\ number k <> number g) /\
    (forall j, (j < number g)%nat -> exists parts k, In parts options /\ good_option c parts k /\
      number k = j).

  (* The four conditions, where `test` and `lead` say what the rules answer. *)
  Definition conditions_by (test : tuple -> bool -> Prop) (lead : tuple -> list (list tuple) -> Prop) l h :=
    let u := tuple_at heap l h in
    match said_at l h with
    | None => test u false
    | Some g => test u true /\ exists options, lead u options /\ good_options (counter l h) options g
    end.

  Definition checked_at :=
    conditions_by (fun u t => engine_test e u = Ok t) (fun u options => exists mark,
                                                        engine_moves e u = Ok (options, mark)).
  Definition conditions_hold :=
    conditions_by (fun u => says f (ask_test u)) (fun u => says f (ask_options u)).

  (** * Below W *)

  Section Checks.
    Context (spot_of : tuple -> option spot) (found : finds heap lines spot_of).
    Local Notation line_count := (Z.of_nat (length lines)).

    Lemma value_of_parts_sound u c parts :
      forall k, value_of_parts spot_of line_count u c parts = inl k -> good_option c parts k.
    Proof.
      induction parts as [|v parts IH]; intros k; cbn [value_of_parts]; [intros [= <-]; now exists []|].
      destruct (spot_of v) as [s|] eqn:S; [apply found in S as (I & H & ->) | discriminate].
      destruct (Z.ltb_spec (counter_of line_count s) c); [|discriminate].
      rewrite value_at_said by (exact H || now apply well).
      destruct (said_at _ _) as [j|] eqn:J; [|discriminate].
      destruct (value_of_parts _ _ _ _ _) as [others|]; intros [= <-].
      destruct (IH _ eq_refl) as (ks & ? & ->).
      exists (j :: ks). split; [constructor; [|assumption] | reflexivity].
      exists (spot_line s), (spot_heap s). tauto.
    Qed.

    Lemma condition_options_sound u g options : condition_options spot_of line_count u g options = None ->
      good_options (counter_of line_count u) options g.
    Proof.
      unfold condition_options. generalize (counter_of line_count u). intros c.
      destruct (fold_until _ _ _) as [values|] eqn:E; [|discriminate].
      destruct (is_mex values g) eqn:M; [intros _; apply is_mex_sound in M as [none all] | discriminate].
      assert (exists ks, Forall2 (good_option c) options ks /\ values = rev ks ++ []) as (ks & good & ->).
      { revert E. generalize (@nil int). clear none all.
        induction options as [|parts options IH]; intros seen; cbn [fold_until].
        - intros [= <-]. now exists [].
        - destruct (value_of_parts _ _ _ _ _) as [k|] eqn:K; [apply value_of_parts_sound in K | discriminate].
          intros (ks & ? & ->)%IH. exists (k :: ks). cbn [rev]. rewrite <- app_assoc. auto. }
      rewrite app_nil_r in *. destruct (Forall2_paired _ _ _ good) as [forth back]. split.
      - intros parts (k & I%in_rev & ?)%forth. eauto.
      - intros j (k & I & ?)%all. rewrite <- in_rev in I. destruct (back k I) as (parts & ? & ?). eauto.
    Qed.

    Theorem conditions_below_sound W : conditions_below e heap spot_of line_count W lines = None ->
      forall l h, In l lines -> 0 <= h < W -> checked_at l h.
    Proof.
      unfold conditions_below. destruct (Z.leb_spec (W * line_count) (2 ^ 32)) as [small|]; [|discriminate].
      destruct (sweep _ _ _ _) eqn:S; [intros _ | discriminate]. intros l h I H.
      destruct (sweep_all _ _ _ _ _ S h) as (? & ? & E); [lia|]. clear S.
      destruct (each _ _) eqn:all; [discriminate|]. destruct (has_first_row _ _ I) as [row R].
      rewrite each_spec in all. apply all in R. clear all E. unfold conditions_at in R.
      assert (0 < line_count) by (destruct lines; [destruct I | cbn [length]; lia]).
      rewrite value_at_said in R by (cbn [spot_line spot_heap]; first [now apply well | nia]).
      cbn [spot_line spot_heap] in R. unfold checked_at, conditions_by, tuple_at.
      destruct (engine_test e _) as [[]|], (said_at l h) as [g|]; try discriminate; [split|]; try reflexivity.
      destruct (engine_moves e _) as [[options mark]|]; [|discriminate]. apply condition_options_sound in R.
      eauto.
    Qed.
  End Checks.

  (** * At every heap *)

  Lemma good_option_moves l m n parts parts' k : In l lines -> Forall2 (alike_parts o m n) parts parts' ->
    good_option (counter l m) parts k -> good_option (counter l n) parts' k.
  Proof.
    intros I alike (ks & good & ->). exists ks. split; [|reflexivity]. revert ks good.
    induction alike as [|v w vs ws A _ IH]; inversion_clear 1 as [|? j ? js part]; constructor; auto.
    destruct part as (l' & h & I' & natural & V & C & G).
    destruct (A _ _ (origin_inside _ _ _ _ well I') V) as (h' & -> & heaps).
    destruct (alike_said _ _ _ well _ _ _ _ _ I' natural heaps) as [? E]. exists l', h'. rewrite E.
    repeat split; auto.
    destruct heaps as (_ & _ & side).
    generalize (offset_within width heap _ _ I) (offset_within width heap _ _ I').
    assert (0 < Z.of_nat (length lines)) as L by (destruct lines; [destruct I | cbn [length]; lia]).
    revert side C L. unfold beyond, counter_at.
    generalize (binary (offset l)) (binary (offset l')) (greatest_offset o) (Z.of_nat (length lines)). clear.
    intros. nia.
  Qed.

  Theorem conditions_everywhere W : bound_for e o where_ moves = inl W ->
    (forall l h, In l lines -> 0 <= h < W -> checked_at l h) -> forall l n,
      In l lines -> 0 <= n -> conditions_hold l n.
  Proof.
    intros B checked l n I N. unfold conditions_hold, conditions_by.
    destruct (Z.lt_ge_cases n W) as [near|far].
    - generalize (checked l n I (conj N near)). unfold checked_at, conditions_by.
      destruct (said_at l n); [intros (T & options & [mark M] & good); split | intros T];
        try now apply only_says, (test_said _ _ F).
      exists options. split; [apply only_says, (moves_said _ _ F _ _ _ M) | exact good].
    - destruct (bound_sound f e F o _ _ _ _ body) with (3 := B) (4 := far) as (m & M & same);
        try now rewrite outline_width.
      destruct (same _ (origin_inside _ _ _ _ well I)) as [tests leads]. clear same.
      pose proof (fun t T => tests t (eq_ind _ _ (test_agrees _ _ (engine_agrees _ _ F) _) _ T)) as test.
      pose proof (fun a b T => leads a b eq_refl (eq_ind _ _ (moves_agree _ _ (engine_agrees _ _ F) _) _ T))
        as lead.
      generalize (checked l m I M). unfold checked_at, conditions_by. intros C.
      assert (said_at l n = said_at l m) as ->.
      { assert (exists t, engine_test e (tuple_at heap l m) = Ok t) as [t [_ A]%test]
          by (destruct (said_at l m); [destruct C|]; eauto).
        destruct (A _ _ (origin_inside _ _ _ _ well I) eq_refl) as (n' & E & heaps).
        apply (f_equal (fun u => nth_error u heap)) in E. cbn [which_heap outline_of] in E.
        rewrite !put_nth in E by now rewrite (origin_width _ _ _ (well l I)). injection E as <-.
        apply (alike_said _ _ _ well _ _ _ _ _ I (proj1 M) heaps). }
      destruct (said_at l m) as [g|]; [|now apply test].
      destruct C as (T & options & [mark O] & other & lower).
      split; [now apply test|]. destruct (lead _ _ O) as (options' & O' & forth & back).
      exists options'. split; [exact O' | split].
      + intros parts' (parts & J & A)%back. destruct (other _ J) as (k & ? & ?).
        eauto using good_option_moves.
      + intros j (parts & k & J & ? & ?)%lower. destruct (forth _ J) as (parts' & ? & A).
        eauto 6 using good_option_moves.
  Qed.

  (** * The values *)

  Context (R : ruleset tuple) (follow : follows f R (fun _ => True)).
  Hypothesis everywhere : forall l n, In l lines -> 0 <= n -> conditions_hold l n.

  Definition has_entry (u : tuple) (k : int) := exists c, good_part c u k.

  Lemma entry_options l h g : In l lines -> 0 <= h -> said_at l h = Some g -> exists options,
    (forall parts, option_of R (tuple_at heap l h) parts <-> In parts options) /\
      good_options (counter l h) options g.
  Proof.
    intros L H G. generalize (everywhere l h L H). unfold conditions_hold, conditions_by. rewrite G.
    intros (_ & options & O & good). exists options. split; [now apply follow | exact good].
  Qed.

  Theorem entry_worth u k : has_entry u k -> worth R [u] (number k).
  Proof.
    intros [c good]. revert u k good. induction c as [c IH] using (well_founded_induction (Z.lt_wf 0)).
    intros u g (l & h & L & H & -> & C & G).
    destruct (entry_options l h g L H G) as (options & O & other & lower).
    assert (valued : forall parts k, good_option (counter l h) parts k -> worth R parts (number k)).
    { intros parts k (ks & all & ->). apply xor_of_sound. induction all; constructor; [|assumption].
      apply (IH (counter l h)); [split; [|exact C] | assumption].
      generalize (offset_within width heap _ _ L). unfold counter_at. nia. }
    apply worth_by_mex.
    - intros j (parts & k & ?%O & ? & <-)%lower. eauto.
    - intros parts (k & ? & ?)%O%other. eauto.
  Qed.

  Lemma entry_closed u k parts :
    has_entry u k -> option_of R u parts -> Forall (fun v => exists j, has_entry v j) parts.
  Proof.
    intros (c & l & h & L & H & -> & _ & G).
    destruct (entry_options l h k L H G) as (options & O & other & _).
    intros (j & (ks & all & _) & _)%O%other. unfold has_entry. induction all; eauto.
  Qed.
End Lines.
