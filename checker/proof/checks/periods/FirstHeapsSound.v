(* The conditions hold below W, so by the form they hold at every heap. By `descent` every play
   ends, and then `A` has only one solution. *)
From Coq Require Import Bool Lia List ZArith Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Parts Ints Loops
  OptionValues NotesSound Form TuplesSound FormSound Spots SpotsSound FirstHeaps.
Import ListNotations.
Local Open Scope Z_scope.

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

  Local Notation good_option c := (adds_up (good_part c)).
  Local Notation good_options c := (has_mex (good_part c)).

  (* The four conditions, where `test` and `lead` say what the rules answer. *)
  Definition conditions_by (test : tuple -> bool -> Prop) (lead : tuple -> list (list tuple) -> Prop) l h :=
    let u := tuple_at heap l h in
    match said_at l h with
    | None => test u false
    | Some g => test u true /\ exists options, lead u options /\ good_options (counter l h) options g
    end.

  Definition checked_at :=
    conditions_by (fun u t => engine_test e u = Ok t)
                  (fun u options => exists mark, engine_moves e u = Ok (options, mark)).
  Definition conditions_hold :=
    conditions_by (fun u => says f (ask_test u)) (fun u => says f (ask_options u)).

  (** * Below W *)

  Section Checks.
    Context (spot_of : tuple -> option spot) (found : finds heap lines spot_of).
    Local Notation line_count := (Z.of_nat (length lines)).

    Lemma value_of_part_sound u c v k : value_of_part spot_of line_count u c v = inl k -> good_part c v k.
    Proof.
      unfold value_of_part.
      destruct (spot_of v) as [s|] eqn:S; [apply found in S as (I & H & ->) | discriminate].
      destruct (Z.ltb_spec (spot_counter line_count s) c); [|discriminate].
      rewrite value_at_said by (exact H || now apply well).
      destruct (said_at _ _) as [j|] eqn:J; intros [= <-]. exists (spot_line s), (spot_heap s). tauto.
    Qed.

    Lemma condition_options_sound u g options : condition_options spot_of line_count u g options = None ->
      good_options (spot_counter line_count u) options g.
    Proof.
      unfold condition_options. destruct (values_of_options _ _ _) as [values|] eqn:E; [|discriminate].
      intros [M _]%required. exact (has_mex_sound _ _ (value_of_part_sound u _) _ _ _ E M).
    Qed.

    Theorem conditions_below_sound W : conditions_below e heap spot_of line_count W lines = None ->
      forall l h, In l lines -> 0 <= h < W -> checked_at l h.
    Proof.
      unfold conditions_below. destruct (Z.leb_spec (W * line_count) (2 ^ 32)) as [small|]; [|discriminate].
      destruct (fold_from _ _ _ _) eqn:S; [intros _ | discriminate]. intros l h I H.
      destruct (fold_from_all _ _ _ _ _ S h) as (? & ? & E); [lia|]. clear S.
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
    (forall l h, In l lines -> 0 <= h < W -> checked_at l h) ->
    forall l n, In l lines -> 0 <= n -> conditions_hold l n.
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
    destruct (entry_options l h g L H G) as (options & O & A).
    apply (has_mex_worth _ _ _ _ _ A O), IH. split; [|exact C].
    generalize (offset_within width heap _ _ L). unfold counter_at. nia.
  Qed.

  Lemma entry_closed u k parts :
    has_entry u k -> option_of R u parts -> Forall (fun v => exists j, has_entry v j) parts.
  Proof.
    intros (c & l & h & L & H & -> & _ & G).
    destruct (entry_options l h k L H G) as (options & O & A).
    intros P%O%(has_mex_parts _ _ _ _ A). revert P. apply Forall_impl. unfold has_entry. intros v []. eauto.
  Qed.
End Lines.
