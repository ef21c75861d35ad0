(* The compiled statements compute those of Language.v. *)
From Coq Require Import Bool Lia List ZArith Uint63.
From Nimcert Require Import Syntax Native Language Engine Depth Fuel Merging Choices Closures RuleLines
  Eventually MergingSound OperationsSound ChoicesSound ClosuresSound.
Import ListNotations.

Lemma are_natural_spec sorts : forall u,
  are_natural sorts u = true -> of_sorts sorts u = true /\ existsb is_negative u = false.
Proof. induction sorts as [|[] sorts IH]; intros [|[|[]| |] u]; try easy; exact (IH u). Qed.

Lemma keep_option_keeps : keeps keep_option (fun o => match o with Some parts => [parts] | None => [] end).
Proof. intros [parts|] n l; [apply (pile_on_keeps _ (fun _ => _)) | right; now exists n]. Qed.

Section Statements.
  Context (defs : list expr) (params : list datum) (b : body) (known : nat).
  Context (compile : expr -> closure datum) (C : compiles defs params known compile).

  Notation value d := (meaning of_64_bits defs d params).
  Notation good := (inside defs params known).

  Let outside := frame_at_inside defs params known.

  Definition suits (last : last_test) :=
    match b with
    | Positions _ (Some c) _ _ => last = Satisfies (compile c)
    | Board board _ => exists cells, cells_of params board = Ok cells /\ last = Among_cells (distinct cells)
    | _ => last = No_test
    end.

  Lemma lines_sound {A S} (absorb : A -> S -> _) item F clauses : computes good item F ->
    sweeps good absorb (nested compile true never_idle clauses (at_end item absorb))
           (fun d u vars => at_choices (value d u) clauses vars (F d u)).
  Proof. intros. apply (nested_sound _ _ (fun d => value d)); [apply C | easy | easy]. Qed.

  Lemma compile_takes_sound takes fuel :
    eventually (fun d => refines (plain (execute (compile_takes compile takes) (frame_at []) [] fuel))
                                 (takes_of (value d) takes)).
  Proof.
    pose (sets t d u vars :=
      do x <- value d u vars (take_need t); do y <- value d u vars (take_more t);
      do need <- as_set x; do more <- as_set y; match need with [] => fault | _ => Ok (need, more) end).
    refine (all_collected good most_takes (fun _ => 1%uint63) _ _
             (in_turn_sound _ _ _ _ takes (fun t => lines_sound _ _ (sets t) _ _)) _ _ _ (outside [])).
    clear fuel. intros fr vars fuel ok. cbn [take_from execute]. unfold sets.
    follow (C (take_need t) fr vars fuel ok) as x fuel1; [|conclude].
    follow (C (take_more t) fr vars fuel1 ok) as y fuel2; [enough_fuel|]; conclude.
  Qed.

  Context (last : last_test) (suited : suits last).

  Lemma test_tuple_sound u fuel :
    eventually (fun d => refines (plain (test_tuple (sorts_of b) last u fuel)) (tested b params (value d) u)).
  Proof.
    assert (X : forall fuel, of_sorts (sorts_of b) u = true -> existsb is_negative u = false ->
                eventually (fun d => refines (plain (pass_last last u fuel)) (tested b params (value d) u))).
    { clear fuel. intros fuel S N. unfold tested, suits in *. rewrite S, N. cbn [negb].
      destruct b as [sorts [c|] ? ?| |]; try (subst last; cbn [pass_last]); [| conclude | | conclude].
      - enough_fuel. unfold holds.
        follow (C c (frame_at u) [] (spend (fee (compile c)) fuel) (outside u)) as x fuel1;
          cbn [frame_at frame_tuple]; conclude.
      - destruct suited as (l & -> & ->). apply always. intros _. cbn [pass_last].
        destruct u as [|[| | |live] [|]]; try apply short_same.
        destruct (ascends live) eqn:A; [|apply refines_limit].
        apply ascends_strict in A. destruct (distinct_spec l).
        rewrite included_spec, (subset_same live _ live l) by easy.
        apply short_same. }
    unfold test_tuple. destruct (are_natural _ u) eqn:E; [apply X; now apply are_natural_spec in E|].
    enough_fuel.
    destruct (of_sorts _ u) eqn:S; [destruct (existsb is_negative u) eqn:N|]; cbn [negb].
    2: destruct (is_too_long _ _); [conclude | now apply X].
    all: apply always; intros; unfold tested; rewrite S, ?N; apply short_same.
  Qed.

  Lemma offered_sound parts fuel : eventually (fun d =>
    refines (plain (offered (sorts_of b) last parts fuel))
            (do ok <- all_tested b params (value d) parts; Ok (if ok then Some parts else None))).
  Proof.
    assert (X : eventually (fun d => refines (plain (test_parts (sorts_of b) last parts fuel))
                                             (all_tested b params (value d) parts))).
    { revert fuel. induction parts as [|v parts IH]; intros; [conclude|]. cbn [test_parts all_tested].
      follow (test_tuple_sound v fuel) as [] fuel1; [apply (eventually_with _ _ (IH fuel1)) | |]; conclude. }
    unfold offered. follow X as ok fuel1; conclude.
  Qed.

  Lemma compile_tuple_sound t :
    computes good (compile_tuple b compile t) (fun d u vars => tuple_of b (value d) u vars t).
  Proof.
    intros fr vars fuel ok. unfold compile_tuple, tuple_of, values. cbn [tuple_from execute].
    follow (execute_all_sound _ _ _ (tuple_items t) C fr vars fuel ok) as l fuel1; conclude.
    destruct l as [|x [|]]; [|destruct (stands_for b x); cbn [with_fuel]|];
      destruct (is_sorted t); try enough_fuel; apply short_same.
  Qed.

  Lemma compile_option_sound o :
    computes good (compile_option b (sorts_of b) last compile o)
      (fun d u => option_at b params (value d) u o).
  Proof.
    intros fr vars fuel ok. unfold option_at.
    destruct o as [tuples|e]; cbn [compile_option sum_from each_from execute].
    - follow (execute_all_sound _ _ _ tuples compile_tuple_sound fr vars fuel ok) as parts fuel1;
        [apply (eventually_with _ _ (offered_sound parts fuel1))|]; conclude.
    - follow (C e fr vars fuel ok) as x fuel1; [|conclude].
      destruct (as_collection x) as [l|] eqn:L; [|conclude]. cbn [with_fuel]. enough_fuel.
      destruct (all_ok _) as [parts|] eqn:P; [|conclude]. cbn [with_fuel].
      apply (eventually_with _ _ (offered_sound parts (spend (items_in l * a_step) fuel1))). conclude.
  Qed.

  Lemma compile_member_sound items :
    computes good (compile_member b (sorts_of b) last compile items) (fun d u vars =>
      do v <- tuple_of b (value d) u vars {| is_sorted := false; tuple_items := items |};
      do ok <- tested b params (value d) v; Ok (if ok then Some v else None)).
  Proof.
    intros fr vars fuel ok. unfold compile_member. cbn [member_from execute].
    follow (compile_tuple_sound {| is_sorted := false; tuple_items := items |} fr vars fuel ok) as v fuel1;
      [|conclude].
    follow (test_tuple_sound v fuel1) as passes fuel2; conclude.
  Qed.

  Lemma compile_family_sound c fuel : eventually (fun d =>
    refines (plain (execute (compile_family b (sorts_of b) last compile c) (frame_at []) [] fuel))
            (members_of b params (value d) c)).
  Proof.
    exact (all_collected good _ (fun o : option tuple => if o then 4 else 1)%uint63 _ _
             (lines_sound _ _ _ _ (compile_member_sound (family_items c))) _ _ _ (outside [])).
  Qed.

  Lemma moves_and_mark_sound idle sorts where_ moves terminals u :
    b = Positions sorts where_ moves terminals ->
    (forall o rest, true_test keep_option (idle o rest)
                      (fun d u vars =>
                        at_choices (value d u) rest vars (option_at b params (value d) u o))) ->
    eventually (fun d =>
      refines (plain (moves_and_mark (compile_moves b (sorts_of b) last compile idle moves)
                                     (map (compile_mark compile) terminals) u))
              (ask_moves u b params (value d))).
  Proof.
    intros B T. unfold moves_and_mark, ask_moves, ask_options, ask_mark, mark_at.
    assert (O : eventually (fun d =>
      refines (plain
        (execute (compile_moves b (sorts_of b) last compile idle moves) (frame_at u) [] position_fuel))
              (options_at b params (value d) u))).
    { refine (eventually_with _ _
        (collected_sound good _ _ _ _ keep_option_keeps (in_turn_sound _ _ _ _ moves (fun m =>
        nested_sound _ _ (fun d => value d) _ true _ _ _ C (compile_option_sound (move_option m)) (T _)
          (move_clauses m)))
        (frame_at u) [] position_fuel (outside u)) _).
      apply always. intros d X. eapply refines_trans; [exact X|]. rewrite B. apply short_same. }
    assert (M : forall t, computes good (compile_mark compile t) (fun d u vars =>
                  do c <- holds (value d u) vars (terminal_condition t); Ok (only_if c [marks_N t]))).
    { intros t fr vars fuel ok. unfold compile_mark, holds. cbn [mark_from execute].
      follow (C (terminal_condition t) fr vars fuel ok) as x fuel1; conclude. }
    replace (match b with Positions _ _ _ l => l | _ => [] end) with terminals by now rewrite B.
    follow O as options fuel; [|conclude].
    follow (execute_all_sound _ _ _ terminals M (frame_at u) [] fuel (outside u)) as marks fuel1;
      cbn [frame_at frame_tuple]; conclude.
    destruct (concat marks), options; try destruct (forallb _ _); apply short_same.
  Qed.
End Statements.

(** * Boards and native games *)

Lemma board_moves_sound takes live :
  refines (board_moves (map in_order takes) live) (Ok (board_options takes live, false)).
Proof.
  unfold board_moves, board_options. destruct (ascends live) eqn:A; [|apply refines_limit].
  destruct (_ && _); [|apply refines_limit]. apply ascends_strict in A. apply refines_eq. do 2 f_equal.
  rewrite !flat_map_concat_map, map_map. f_equal. apply map_ext. intros [need more]. cbn [in_order].
  destruct (distinct_spec need) as [N same], (distinct_spec (need ++ more)) as [R removed].
  rewrite included_spec, filtered_spec, (subset_same _ live need live) by easy.
  destruct (subset need live); [|easy]. cbn [only_if]. do 4 f_equal.
  apply filter_ext. intros x. f_equal. now apply among_same.
Qed.

Definition as_heaps := map (map (fun heap => [Num heap])).

Lemma splits_spec n last : splits n last = as_heaps (map (fun a => [a; n - a]%Z) (range 1 last)).
Proof. unfold splits, as_heaps. now rewrite from_to_spec, !map_map. Qed.

Lemma digit_moves_spec n k d : digit_moves n k d = as_heaps (digit_options n k d).
Proof.
  unfold digit_moves, digit_options. rewrite splits_spec. unfold as_heaps. rewrite !map_app.
  f_equal; [|f_equal]; [destruct (_ && _) .. | destruct (Z.testbit d 2)]; reflexivity.
Qed.

Lemma octal_moves_spec n digits : forall before,
  octal_moves n (Z.of_nat (length before)) digits =
  as_heaps (flat_map (fun k => digit_options n (Z.of_nat k) (nth k (before ++ digits) 0%Z))
                     (seq (length before) (length digits))).
Proof.
  induction digits as [|d digits IH]; intros before; [easy|]. cbn [octal_moves length seq flat_map].
  specialize (IH (before ++ [d])). rewrite <- app_assoc, app_length, Nat2Z.inj_add, Nat.add_1_r in IH.
  unfold as_heaps in *. rewrite map_app, nth_middle. f_equal; [apply digit_moves_spec | exact IH].
Qed.

Lemma native_moves_sound game n :
  refines (native_moves game n) (Ok (as_heaps (native_options game n), false)).
Proof.
  destruct game as [members| |digits]; cbn [native_moves native_options].
  2, 3: destruct (_ <? _)%uint63; [apply refines_limit|].
  all: apply refines_eq; do 2 f_equal.
  - induction members as [|k members IH]; [easy|]. cbn [flat_map]. rewrite IH. now destruct (k <=? n)%Z.
  - apply splits_spec.
  - apply (octal_moves_spec n digits []).
Qed.
