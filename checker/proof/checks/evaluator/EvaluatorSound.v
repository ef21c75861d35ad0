(* The evaluator is faithful to the semantics. *)
From Coq Require Import List ZArith Uint63.
From Nimcert Require Import Syntax Language Depth Engine Fuel Choices Closures Evaluator Eventually
  ClosuresSound IntervalsSound RuleLinesSound.
Import ListNotations.

(* What start_engine evaluates besides the parameters: the cells and the takes of a board. *)
Definition ask_board : query (list datum * list (list datum * list datum)) := fun b params value =>
  match b with
  | Board board takes => do cells <- cells_of params board; do l <- takes_of value takes; Ok (cells, l)
  | _ => Ok ([], [])
  end.

Lemma compiler_sound lent defs params routines often : are_linked defs params routines ->
  compiles defs params (length routines) (compiler lent params routines often).
Proof. intros L. unfold compiler. apply compile_within_sound, L. Qed.

Lemma settle_all_sound lent defs later : forall earlier fuel, eventually (fun d =>
  refines (plain (settle_all lent defs earlier later fuel)) (settle of_64_bits defs d earlier later)).
Proof.
  induction later as [|e later IH]; intros; [conclude|]. cbn [settle_all settle].
  generalize (is_closed most_depth 0 0 e). intros calls_none. enough_fuel.
  generalize (if calls_none then fuel else spend (linking_fee defs) fuel). clear fuel. intros fuel.
  set (routines := if calls_none then _ else _).
  assert (L : are_linked defs earlier routines)
    by (subst routines; destruct calls_none; [apply none_linked | apply link_sound]).
  follow (compiler_sound lent _ _ _ false L e (frame_at []) [] fuel (frame_at_inside _ _ _ _)) as x fuel1;
    [apply (eventually_with _ _ (IH (earlier ++ [x]) fuel1))|]; cbn [frame_at frame_tuple]; conclude.
Qed.

Lemma eventually_agrees {A} f (q : query A) r :
  eventually (fun d => refines r (answer_within d of_64_bits f q)) -> agrees f q r.
Proof.
  intros [d D]. specialize (D d (le_n d)).
  destruct r as [|[]]; [right .. | now left]; (split; [easy | exists d; now apply short_limit]).
Qed.

Lemma agrees_only {A} f (q : query A) x : steady q -> agrees f q (Ok x) -> only f q x.
Proof.
  intros Q [|X%answers_any_size] y; try easy. split; [|now intros ->].
  intros Y. now apply (says_unique f q).
Qed.

Section Started.
  Context (f : rule_file) (params : list datum) (known : nat) (compile : expr -> closure datum).
  Context (C : compiles (functions f) params known compile).
  Context (settled : eventually
    (fun d => refines (Ok params) (settle of_64_bits (functions f) d [] (parameters f)))).

  Notation value d := (meaning of_64_bits (functions f) d params).
  Notation b := (rules_body f).

  Let outside := frame_at_inside (functions f) params known.

  Lemma settled_agrees {A} (q : query A) r :
    eventually (fun d => refines r (q b params (value d))) -> agrees f q r.
  Proof.
    intros Q. apply eventually_agrees, (eventually_with _ _ settled), (eventually_with _ _ Q).
    unfold answer_within. conclude.
  Qed.

  Lemma start_board_sound :
    eventually (fun d => refines (start_board params compile b) (ask_board b params (value d))).
  Proof.
    unfold start_board, ask_board, outside_play. destruct b as [|board takes|]; [conclude | | conclude].
    destruct (is_huge _); [conclude|]. destruct (cells_of params board); [|conclude].
    follow (compile_takes_sound _ _ _ _ C takes position_fuel) as l fuel; conclude.
  Qed.

  Context cells takes (started : start_board params compile b = Ok (cells, takes)).

  Let last := last_test_of compile b cells.
  Let e := engine_of params compile f cells takes last (mover_of (functions f) params compile b last takes).

  Lemma last_suits : suits params b compile last.
  Proof.
    unfold suits, last, start_board in *. destruct b as [? [|]|board ?|]; try reflexivity.
    destruct (is_huge _); [discriminate|]. destruct (cells_of params board) as [l|]; [|discriminate].
    destruct (outside_play _ _ _); [|discriminate]. injection started as <- _. now exists l.
  Qed.

  Lemma takes_found board lines :
    b = Board board lines -> eventually (fun d => takes_of (value d) lines = Ok takes).
  Proof.
    intros B. apply (eventually_with _ _ start_board_sound), always. rewrite started, B. cbn [ask_board].
    intros d E%refines_ok. destruct (cells_of _ _); [|easy]. destruct (takes_of _ _); congruence.
  Qed.

  Lemma moves_sound u : eventually (fun d => refines (engine_moves e u) (ask_moves u b params (value d))).
  Proof.
    pose proof (moves_and_mark_sound _ _ _ _ _ C _ last_suits) as lines. pose proof takes_found as found.
    cbn [e engine_of engine_moves]. clearbody last. clear started e.
    destruct b as [sorts where_ moves terminals|board l|game]; cbn [mover_of moves_by].
    - eapply lines; [reflexivity|]. generalize most_depth. intros depth o rest v vars low high k I K s.
      exists depth. intros d D.
      induction (is_idle_sound _ _ _ _ D _ _ moves terminals _ _ _ _ _ _ _ I K); now subst.
    - apply (eventually_with _ _ (found _ _ eq_refl)), always. intros d T.
      unfold ask_moves, ask_mark, ask_options, mark_at, options_at. rewrite T.
      destruct u as [|[| | |live] [|]]; try apply short_same. apply board_moves_sound.
    - apply always. intros d. destruct u as [|[|n| |] [|]]; try apply short_same. apply native_moves_sound.
  Qed.

  Lemma started_agreeing : agreeing f e.
  Proof.
    split; intros; apply settled_agrees.
    - apply always. intros. apply short_same.
    - cbn [e engine_of engine_value]. unfold outside_play, ask_value. cbn [weighed execute].
      follow (C x (frame_at []) vars position_fuel (outside [])) as y fuel; [enough_fuel|];
        cbn [frame_at frame_tuple]; conclude.
    - apply (test_tuple_sound _ _ _ _ _ C _ last_suits).
    - apply moves_sound.
    - apply (compile_member_sound _ _ _ _ _ C _ last_suits items (frame_at []) vars), outside.
    - apply (compile_family_sound _ _ _ _ _ C _ last_suits).
  Qed.

  Lemma settled_only {A} (q : query A) x :
    steady q -> eventually (fun d => q b params (value d) = Ok x) -> only f q x.
  Proof.
    intros Q X. apply agrees_only, settled_agrees, (eventually_with _ _ X), always; [easy|]. now intros d ->.
  Qed.

  Lemma started_faithful : faithful f e.
  Proof.
    pose proof started_agreeing as A. split; [reflexivity | exact A | ..].
    - apply agrees_only, A. apply steady_parameters.
    - intros vars x y E. apply agrees_only; [apply steady_value|]. rewrite <- E. apply A.
    - intros u ok E. apply agrees_only; [apply steady_test|]. rewrite <- E. apply A.
    - intros u o mark E. pose proof (moves_sound u) as M. rewrite E in M. unfold ask_moves in M.
      split; apply settled_only; auto using steady_options, steady_mark.
      all: apply (eventually_with _ _ M), always; intros d X%refines_ok.
      all: destruct (ask_options u b params (value d)), (ask_mark u b params (value d)); congruence.
    - intros items vars u E. apply agrees_only; [apply steady_member|]. rewrite <- E. apply A.
    - intros c l E. apply agrees_only; [apply steady_members|]. rewrite <- E. apply A.
    - intros board lines live B. split; apply settled_only; auto using steady_options, steady_mark.
      all: apply (eventually_with _ _ (takes_found _ _ B)), always; intros d T.
      all: unfold ask_mark, ask_options, mark_at, options_at; rewrite B, T; reflexivity.
    - intros game n B.
      split; [|split]; apply settled_only; auto using steady_test, steady_options, steady_mark.
      all: apply always; intros d; rewrite B; try reflexivity. now destruct n.
  Qed.
End Started.

Theorem start_engine_sound lent f e : start_engine lent f = Ok e -> faithful f e.
Proof.
  unfold start_engine, start_with. cbv zeta.
  pose proof (settle_all_sound lent (functions f) (parameters f) [] position_fuel) as S.
  destruct (plain _) as [params|]; [|discriminate].
  destruct (start_board _ _ _) as [[cells takes]|] eqn:B; [|discriminate]. intros [= <-].
  eapply started_faithful; [apply compiler_sound, link_sound | exact S | exact B].
Qed.

(* If the evaluator does not start, then, but for a limit, the semantics too has this overflow or
   fault in the parameters or in the board. *)
Theorem start_engine_agrees lent f m : start_engine lent f = Wrong m -> agrees f ask_board (Wrong m).
Proof.
  unfold start_engine, start_with. cbv zeta.
  pose proof (settle_all_sound lent (functions f) (parameters f) [] position_fuel) as S.
  destruct (plain _) as [params|].
  - destruct (start_board _ _ _) as [[cells takes]|] eqn:B; [discriminate|]. intros [= <-]. rewrite <- B.
    apply (settled_agrees _ _ S). eapply start_board_sound, compiler_sound, link_sound.
  - intros [= <-]. apply eventually_agrees, (eventually_with _ _ S). unfold answer_within. conclude.
Qed.
