(* A position of the rules plays as the list of the moves of the table that are legal in it. *)
From Coq Require Import Bool Lia List Wf_nat ZArith Uint63 ZifyUint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Order Parts
  Spoiling Ints LanguageFacts Arrays Names Loops CellSets CellSetsSound MoveTable LegalMoves.
Import ListNotations.

Lemma cell_numbers_injective lent cells x y i :
  get (cell_numbers lent cells) x = Some i -> get (cell_numbers lent cells) y = Some i -> x = y.
Proof. intros [_ <-%equal_eq]%rows_by_name_sound [_ <-%equal_eq]%rows_by_name_sound. reflexivity. Qed.

Lemma seek_in_list lent {A} (key : A -> int) l k wanted x :
  seek (index_list lent key l) k wanted = Some x -> wanted x = true /\ In x l.
Proof. now intros (? & ? & _ & ?)%seek_sound. Qed.

(** * The table has each move once, under some number *)

Definition like (m k : board_move) := need m ≡ need k /\ take m ≡ take k.
Definition all_like (l l' : list board_move) := forall m, In m l -> exists k, In k l' /\ like m k.

Lemma like_trans m k x : like m k -> like k x -> like m x.
Proof. intros [] []. split; intros i; congruence. Qed.

Lemma all_like_trans a b c : all_like a b -> all_like b c -> all_like a c.
Proof. intros ab bc m (k & (x & ? & ?)%bc & ?)%ab. eauto using like_trans. Qed.

Lemma numbered_like l : forall n, all_like (numbered n l) l /\ all_like l (numbered n l).
Proof.
  induction l as [|m l IH]; intros n; [easy|]. destruct (IH (n + 1)%uint63) as [forth back].
  unfold all_like. cbn [numbered In]. split.
  - intros k [<-|(x & ? & ?)%forth]; [exists m; now split; [left|] | eauto].
  - intros k [<-|(x & ? & ?)%back]; [exists (renumber n m); now split; [left|] | eauto].
Qed.

Lemma without_repeats_like lent l :
  all_like (without_repeats lent l) l /\ all_like l (without_repeats lent l).
Proof.
  unfold without_repeats. split; [intros m []%filter_In; now exists m|]. intros m.
  induction m as [m IH] using (induction_ltof1 _ (fun m => number (move_number m))). intros I.
  match goal with |- context [filter ?p l] => destruct (p m) eqn:E end; [exists m; now rewrite filter_In|].
  destruct (seek _ _ _) as [k|] eqn:found in E; [|discriminate].
  apply seek_in_list in found as [[N T]%andb_prop J].
  destruct (IH k) as (x & ? & ?); [unfold ltof; clear - E; ints | exact J|].
  exists x. split; [easy|]. apply like_trans with k; [split; now apply same_cells_sound | easy].
Qed.

Section Table.
  Context (lent : aids) (cell_of : datum -> option int) (takes : list (list datum * list datum)).
  Hypothesis injective : forall x y i, cell_of x = Some i -> cell_of y = Some i -> x = y.

  Let table := move_table lent cell_of takes.

  Lemma table_like : all_like table (flat_map (moves_of_take cell_of) takes) /\
                     all_like (flat_map (moves_of_take cell_of) takes) table.
  Proof.
    unfold table, move_table. generalize (flat_map (moves_of_take cell_of) takes). intros l.
    destruct (numbered_like l 0), (without_repeats_like lent (numbered 0 l)),
      (numbered_like (without_repeats lent (numbered 0 l)) 0). split; eauto using all_like_trans.
  Qed.

  (** * Sets of data, and sets of cells *)

  Definition are_cells (l : list datum) := forall x, In x l -> exists i, cell_of x = Some i.

  Definition codes (l : list datum) (A : cell_set) :=
    forall i, has_cell A i = true <-> exists x, In x l /\ cell_of x = Some i.

  Lemma codes_present l : codes l (cells_in (present (map cell_of l))).
  Proof. intros i. rewrite has_cells_in, present_in, in_map_iff. split; intros (x & ? & ?); eauto. Qed.

  Lemma all_cells_spec l : match all_some cell_of l with
                           | Some cells => are_cells l /\ cells = present (map cell_of l)
                           | None => ~ are_cells l
                           end.
  Proof.
    unfold are_cells. induction l as [|x l IH]; [easy|]. cbn [all_some map In].
    destruct (cell_of x) as [i|] eqn:E; [|intros all; destruct (all x); [auto | congruence]].
    destruct (all_some cell_of l); [|auto]. destruct IH as [? ->]. split; [|easy]. intros y [<-|]; eauto.
  Qed.

  Lemma codes_within l l' A B : codes l A -> codes l' B -> are_cells l -> A ⊆ B <-> incl l l'.
  Proof.
    intros CA CB cells. split.
    - intros sub x I. destruct (cells x I) as [i E].
      destruct (proj1 (CB i)) as (y & ? & ?); [apply sub, CA; eauto | now rewrite (injective x y i)].
    - intros sub i (x & ? & ?)%CA. apply CB. eauto.
  Qed.

  Lemma codes_except l l' A B : codes l A -> codes l' B -> codes (without l l') (except A B).
  Proof.
    intros CA CB i. rewrite has_except, andb_true_iff, negb_true_iff, <- not_true_iff_false, (CA i), (CB i).
    setoid_rewrite without_in. split.
    - intros [(x & ? & ?) none]. exists x. repeat apply conj; eauto.
    - intros (x & [? none] & ?). split; [eauto|]. intros (y & ? & ?). now rewrite (injective x y i) in none.
  Qed.

  Definition comes_from (t : list datum * list datum) (m : board_move) :=
    are_cells (fst t) /\ codes (fst t) (need m) /\ codes (fst t ++ snd t) (take m).

  Lemma moves_of_take_sound t m k : In m (moves_of_take cell_of t) -> like m k -> comes_from t k.
  Proof.
    unfold moves_of_take. generalize (all_cells_spec (fst t)).
    destruct (all_some _ _) as [[|i l]|]; try easy. intros [cells E] [<-|[]] [N T].
    split; [exact cells|]. split; intros j; rewrite <- ?N, <- ?T; cbn [move_of need take]; rewrite E.
    - apply codes_present.
    - unfold present. rewrite <- flat_map_app, <- map_app. apply codes_present.
  Qed.

  Lemma move_has_take m : In m table -> exists t, In t takes /\ comes_from t m.
  Proof.
    intros (k & (t & ? & I)%in_flat_map & [])%(proj1 table_like). exists t. split; [easy|].
    apply (moves_of_take_sound t k m I). split; auto.
  Qed.

  Lemma take_has_move t :
    In t takes -> fst t <> [] -> are_cells (fst t) -> exists m, In m table /\ comes_from t m.
  Proof.
    intros I some cells. assert (exists k, In k (moves_of_take cell_of t)) as [k K].
    { unfold moves_of_take. generalize (all_cells_spec (fst t)).
      destruct (all_some _ _) as [[|i l]|] eqn:E; [|eexists; now left | easy].
      destruct (fst t) as [|x l]; [easy|]. cbn in E. now destruct (cell_of x), (all_some cell_of l). }
    destruct (proj2 table_like k) as (m & ? & ?); [apply in_flat_map|]; eauto using moves_of_take_sound.
  Qed.

  (** * The game *)

  Context (R : ruleset tuple).
  Hypothesis needs_cells : forall t, In t takes -> fst t <> [].
  Hypothesis options : forall live o, option_of R [Members live] o <-> In o (board_options takes live).
  Hypothesis unmarked : forall live, ~ is_N R [Members live].

  Inductive plays_as : list tuple -> list board_move -> Prop :=
  | plays_as_set live P : are_cells live -> codes live P -> plays_as [[Members live]] (legal_in P table).

  Lemma cells_of_sum_sound l cells :
    cells_of_sum cell_of l = Some cells -> plays_as l (legal_in (cells_in cells) table).
  Proof.
    destruct l as [|[|[| | |live] [|]] [|]]; try discriminate. cbn [cells_of_sum]. intros E.
    generalize (all_cells_spec live). rewrite E. intros [? ->]. constructor; [easy | apply codes_present].
  Qed.

  Lemma plays_after live P t m : are_cells live -> codes live P -> comes_from t m ->
    plays_as [[Members (without live (fst t ++ snd t))]] (after m (legal_in P table)).
  Proof.
    intros cells C (_ & _ & T). rewrite <- legal_after. constructor; [|now apply codes_except].
    intros x []%without_in. auto.
  Qed.

  Lemma plays_forth l moves l' : plays_as l moves -> one_part R l l' ->
    exists m, In m moves /\ plays_as l' (after m moves).
  Proof.
    intros [live P cells C] ([needs more] & I & O)%one_part_single%options%in_flat_map.
    destruct (subset needs live) eqn:sub; [|easy]. destruct O as [<-|[]]. apply subset_incl in sub.
    destruct (take_has_move _ I (needs_cells _ I)) as (m & ? & from); [intros x ?; auto|].
    exists m. split; [|now apply (plays_after _ _ (needs, more))]. apply legal_in_iff. split; [easy|].
    destruct from as (? & ? & _). now apply (codes_within needs live).
  Qed.

  Lemma plays_back l moves m : plays_as l moves -> In m moves ->
    exists l', one_part R l l' /\ plays_as l' (after m moves).
  Proof.
    intros [live P cells C] [([needs more] & I & from)%move_has_take legal]%legal_in_iff.
    eexists. split; [|now apply (plays_after live P _ _ cells C from)].
    apply one_part_single, options, in_flat_map. exists (needs, more). split; [easy|].
    destruct from as (? & ? & _). apply (codes_within needs live), subset_incl in legal; try easy.
    rewrite legal. now left.
  Qed.

  Theorem plays_worth moves : forall l, plays_as l moves -> worth R l (nimber moves).
  Proof.
    induction moves as [moves IH] using after_induction. intros l plays. apply worth_by_replies.
    - intros k (m & <- & I)%nimber_lower. destruct (plays_back _ _ _ plays I) as (l' & ? & ?). eauto.
    - intros l' (m & I & ?)%(plays_forth _ _ _ plays). eapply beats_by_worth; eauto using nimber_other.
  Qed.

  Lemma plays_won p l moves :
    plays_as l moves -> won (G := sums R) (marking R p) l <-> moves = [] /\ p = Misere.
  Proof.
    intros plays. split.
    - intros [over marked]. split.
      + destruct moves as [|m rest]; [easy|].
        destruct (plays_back _ _ m plays) as (l' & M & _); [now left | destruct (over _ M)].
      + destruct p; try easy. destruct plays. apply Exists_exists in marked as (u & [<-|[]] & []%unmarked).
    - intros [-> ->]. split; [|easy]. now intros l' (m & [] & _)%(plays_forth _ _ _ plays).
  Qed.

  Theorem plays_outcome p terminal_wins moves : (terminal_wins = true <-> p = Misere) ->
    forall l, plays_as l moves ->
    has_outcome (G := sums R) (marking R p) l (if is_lost terminal_wins moves then Is_P else Is_N).
  Proof.
    intros rule. induction moves as [moves IH] using after_induction. intros l plays.
    destruct (is_lost _ moves) eqn:E.
    - apply is_lost_iff in E as [ends all]. apply loses_all.
      + intros [?%ends ?%rule]%(plays_won _ _ _ plays). congruence.
      + intros l' (m & I & later%(IH m I))%(plays_forth _ _ _ plays). now rewrite (all m I) in later.
    - destruct (find (fun m => is_lost terminal_wins (after m moves)) moves) as [m|] eqn:F.
      + apply find_some in F as [I lost]. destruct (plays_back _ _ _ plays I) as (l' & M & later%(IH m I)).
        rewrite lost in later. exact (wins_by (G := sums R) _ _ _ M later).
      + apply wins_now, (plays_won _ _ _ plays). rewrite <- rule.
        rewrite <- not_true_iff_false, is_lost_iff in E. pose proof (find_none _ _ F) as none.
        destruct moves, terminal_wins; try easy; now destruct E.
  Qed.
End Table.
