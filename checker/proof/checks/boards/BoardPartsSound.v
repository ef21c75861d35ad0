(* The value of a set of cells is the total of its parts, and a move in a part changes the total. *)
From Coq Require Import Arith Bool List.
From Nimcert Require Import Xor Spoiling ListFacts CellSets CellSetsSound MoveTable LegalMoves BoardParts.
Import ListNotations.

(* The true total of a sum, with this table of moves. *)
Fixpoint total_of (table : list board_move) (sum : list cell_set) :=
  match sum with [] => 0 | Q :: rest => nimber (legal_in Q table) ⊕ total_of table rest end.

Definition all_within (P : cell_set) := Forall (fun Q => Q ⊆ P).

Lemma total_app table a b : total_of table (a ++ b) = total_of table a ⊕ total_of table b.
Proof. induction a as [|Q a IH]; cbn [app total_of]; rewrite ?IH; xor_identity. Qed.

Lemma leave_alone_sound l A m k : leave_alone l A = true -> In m l -> need k ⊆ A -> spoils m k = false.
Proof.
  induction l as [|x l IH]; [easy|]. intros [E later]%andb_prop [->|]; [|auto].
  intros sub. apply leaves_iff. eauto using misses_sound.
Qed.

(* The list has just the moves of the table that are legal in the cells which it needs. *)
Definition is_whole (table l : list board_move) :=
  forall m, In m l <-> In m (legal_in (needed_by l []) table).

Lemma legal_is_whole P table : is_whole table (legal_in P table).
Proof. intros m. symmetry. apply legal_where_needed. Qed.

Lemma half_is_whole table l a b : is_whole table l -> (forall m, In m l <-> In m a \/ In m b) ->
  leave_alone b (needed_by a []) = true -> is_whole table a.
Proof.
  intros whole E alone m. rewrite legal_in_iff. split.
  - intros I. split; [|now apply need_is_needed]. eapply legal_in_iff, whole, E. auto.
  - intros [I sub]. destruct (proj1 (E m)) as [|J]; [|easy|].
    + apply whole, legal_in_iff. split; [easy|]. apply (within_trans _ _ _ sub), needed_within.
      intros k K. apply need_is_needed, E. auto.
    + generalize (leave_alone_sound _ _ m m alone J sub). now rewrite spoils_itself.
Qed.

Lemma add_classes_total table fuel : forall l sum, is_whole table l ->
  total_of table (add_classes fuel l (needed_by l []) sum) = nimber l ⊕ total_of table sum.
Proof.
  assert (one : forall l sum, is_whole table l ->
            total_of table (needed_by l [] :: sum) = nimber l ⊕ total_of table sum).
  { intros l sum whole. now rewrite (same_nimber _ _ (same_moves _ _ whole)). }
  induction fuel as [|x fuel IH]; intros [|m rest] sum whole; try (symmetry; apply Nat.lxor_0_l);
    [now apply one|].
  cbn [add_classes]. generalize dependent (m :: rest). intros l whole.
  destruct (inside _ _); [now apply one|]. rewrite partition_filters.
  set (a := filter _ l). set (b := filter _ l).
  assert (E : forall k, In k l <-> In k a \/ In k b).
  { intros k. unfold a, b. rewrite !filter_In. destruct (inside _ _); cbn [negb]; intuition easy. }
  destruct (_ && _) eqn:alone; [apply andb_prop in alone as [ab ba] | now apply one].
  rewrite IH, one, (nimber_apart l a b E).
  - generalize (nimber a) (nimber b). intros. xor_identity.
  - intros k k' ? ?. eauto using leave_alone_sound, need_is_needed.
  - intros k k' ? ?. eauto using leave_alone_sound, need_is_needed.
  - now apply (half_is_whole _ l a b).
  - apply (half_is_whole _ l b a); try easy. intros k. rewrite E. tauto.
Qed.

Lemma add_classes_within P fuel : forall l sum, (forall m, In m l -> need m ⊆ P) -> all_within P sum ->
  all_within P (add_classes fuel l (needed_by l []) sum).
Proof.
  unfold all_within. induction fuel as [|x fuel IH]; intros [|m rest] sum legal all; try exact all;
    cbn [add_classes]; [auto using needed_within|].
  destruct (inside _ _); [auto using needed_within|]. rewrite partition_filters.
  destruct (_ && _); [|auto using needed_within].
  apply IH; [|constructor; [apply needed_within | easy]]; intros k []%filter_In; auto.
Qed.

Theorem add_parts_total table P sum :
  total_of table (add_parts (legal_in P table) sum) = nimber (legal_in P table) ⊕ total_of table sum.
Proof. apply add_classes_total, legal_is_whole. Qed.

Lemma parts_total l : total_of l (add_parts l []) = nimber l.
Proof.
  unfold add_parts. rewrite add_classes_total; [apply Nat.lxor_0_r|].
  intros m. rewrite legal_in_iff. intuition auto using need_is_needed.
Qed.

Lemma add_parts_within P l sum :
  (forall m, In m l -> need m ⊆ P) -> all_within P sum -> all_within P (add_parts l sum).
Proof. apply add_classes_within. Qed.

Theorem play_in_sound P table m : In m table -> forall sum played, play_in table m sum = Some played ->
  all_within P sum -> all_within P played /\ total_of table played <> total_of table sum.
Proof.
  intros I. induction sum as [|Q sum IH]; [easy|]. cbn [play_in total_of].
  intros played E [sub all]%Forall_cons_iff. destruct (inside _ _) eqn:legal.
  - injection E as <-. split.
    + apply add_parts_within; [|easy]. intros k []%legal_in_iff. eauto using within_trans, except_within.
    + rewrite add_parts_total, legal_after. intros same. apply -> xor_move in same.
      apply (nimber_other m (legal_in Q table)); [now rewrite legal_in_iff, <- is_legal|].
      rewrite same. xor_identity.
  - destruct (play_in table m sum) as [later|]; [injection E as <- | easy].
    destruct (IH _ eq_refl all) as [? differs]. split; [now constructor|].
    cbn [total_of]. rewrite Nat.lxor_comm. intros same. apply -> xor_move in same. apply differs.
    rewrite same. xor_identity.
Qed.
