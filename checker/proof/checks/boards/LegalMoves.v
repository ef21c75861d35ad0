(* The moves that are legal in a set of cells, as a position in the sense of Spoiling.v. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Spoiling ListFacts CellSets CellSetsSound MoveTable.
Import ListNotations.

Lemma has_need m i : has_cell (need m) i = true <-> In i (needed m).
Proof. destruct (well_made m) as (-> & _). apply has_cells_in. Qed.

Lemma need_within_take m : need m ⊆ take m.
Proof. intros i I%has_need. destruct (well_made m) as (_ & -> & _ & sub). now apply has_cells_in, sub. Qed.

Lemma is_legal m P : inside (need m) P = true <-> need m ⊆ P.
Proof. destruct (well_made m) as (-> & _). apply inside_cells_in. Qed.

Lemma needs_a_cell m : exists i, has_cell (need m) i = true.
Proof.
  setoid_rewrite has_need. destruct (well_made m) as (_ & _ & some & _).
  destruct (needed m) as [|i]; [easy | exists i; now left].
Qed.

Lemma spoils_move_iff m k :
  spoils_move m k = true <-> exists i, has_cell (need k) i = true /\ has_cell (take m) i = true.
Proof. setoid_rewrite has_need. apply existsb_exists. Qed.

Lemma move_spoils_itself m : spoils_move m m = true.
Proof.
  apply spoils_move_iff. destruct (needs_a_cell m) as [i I]. exists i. now split; [|apply need_within_take].
Qed.

Global Instance moves_spoil : spoiling board_move :=
  { spoils := spoils_move; spoils_itself := move_spoils_itself }.

Lemma spoils_iff m k :
  spoils m k = true <-> exists i, has_cell (need k) i = true /\ has_cell (take m) i = true.
Proof. apply spoils_move_iff. Qed.

Lemma leaves_iff m k :
  spoils m k = false <-> forall i, has_cell (need k) i = true -> has_cell (take m) i = false.
Proof. setoid_rewrite <- not_true_iff_false. rewrite spoils_iff. firstorder. Qed.

Lemma legal_in_filter P l : legal_in P l = filter (fun m => inside (need m) P) l.
Proof. induction l as [|m l IH]; cbn [legal_in filter]; now rewrite ?IH. Qed.

Lemma legal_in_iff P l m : In m (legal_in P l) <-> In m l /\ need m ⊆ P.
Proof. now rewrite legal_in_filter, filter_In, is_legal. Qed.

Lemma legal_after P m l : legal_in (except P (take m)) l = after m (legal_in P l).
Proof.
  rewrite !legal_in_filter. apply filter_twice. intros k. rewrite !is_legal, negb_true_iff, leaves_iff.
  unfold within_cells. setoid_rewrite has_except. setoid_rewrite andb_true_iff.
  setoid_rewrite negb_true_iff. firstorder.
Qed.

Lemma legal_in_subset Q P l : Q ⊆ P -> legal_in Q (legal_in P l) = legal_in Q l.
Proof.
  intros sub. rewrite !legal_in_filter. symmetry. apply filter_twice. intros k. rewrite !is_legal.
  intuition eauto using within_trans.
Qed.

Lemma has_needed_by l i :
  has_cell (needed_by l []) i = true <-> exists m, In m l /\ has_cell (need m) i = true.
Proof.
  rewrite <- existsb_exists. change (existsb ?f l) with (has_cell [] i || existsb f l).
  apply eq_iff_eq_true. generalize (@nil int).
  induction l as [|m l IH]; intros A; cbn [needed_by existsb]; [now rewrite orb_false_r|].
  now rewrite IH, has_union, orb_assoc.
Qed.

Lemma need_is_needed m l : In m l -> need m ⊆ needed_by l [].
Proof. intros I i N. apply has_needed_by. eauto. Qed.

Lemma needed_within l P : (forall m, In m l -> need m ⊆ P) -> needed_by l [] ⊆ P.
Proof. intros all i (m & I & N)%has_needed_by. now apply (all m). Qed.

Lemma needed_in_set P l : needed_by (legal_in P l) [] ⊆ P.
Proof. apply needed_within. now intros m []%legal_in_iff. Qed.

(* The cells that no legal move needs make no difference. *)
Lemma legal_where_needed P l m : In m (legal_in (needed_by (legal_in P l) []) l) <-> In m (legal_in P l).
Proof.
  split.
  - rewrite !legal_in_iff. intuition eauto using within_trans, needed_in_set.
  - intros I. apply legal_in_iff. split; [now apply legal_in_iff in I | now apply need_is_needed].
Qed.

Lemma without_dead_cells P l : same_game (legal_in (needed_by (legal_in P l) []) l) (legal_in P l).
Proof. apply same_moves, legal_where_needed. Qed.
