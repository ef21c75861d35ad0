(* Games in which a move never becomes legal again. A position is the list of its legal moves, and
   each move spoils some of them, itself included. Every board is such a game. Its value, its
   outcome and its height are functions here, so the facts about them are equations. *)
From Coq Require Import Arith Bool Lia List.
From Nimcert Require Import Xor.
Import ListNotations.

(** * The least number that a list lacks *)

Fixpoint least_from (tries k : nat) (l : list nat) :=
  match tries with
  | S fewer => if in_dec Nat.eq_dec k l then least_from fewer (S k) l else k
  | O => k
  end.

Definition least_lacking (l : list nat) := least_from (S (list_max l)) 0 l.

Lemma at_most_max k l : In k l -> k <= list_max l.
Proof. revert k. now apply Forall_forall, list_max_le. Qed.

Lemma least_lacking_spec l : ~ In (least_lacking l) l /\ forall j, j < least_lacking l -> In j l.
Proof.
  enough (X : forall tries k, list_max l < tries + k ->
            ~ In (least_from tries k l) l /\ forall j, k <= j < least_from tries k l -> In j l).
  { destruct (X (S (list_max l)) 0) as [? all]; [lia|]. split; [easy|]. intros j L. apply all.
    split; [lia | easy]. }
  induction tries as [|tries IH]; intros k L; cbn [least_from].
  - split; [intros ?%at_most_max|]; lia.
  - destruct (in_dec _ k l); [|split; [easy | lia]]. destruct (IH (S k)) as [? all]; [lia|].
    split; [easy|]. intros j ?. destruct (Nat.eq_dec j k) as [->|]; [easy | apply all; lia].
Qed.

Lemma least_lacking_is l n : ~ In n l -> (forall j, j < n -> In j l) -> least_lacking l = n.
Proof.
  intros none all. destruct (least_lacking_spec l) as [none' all'].
  destruct (Nat.lt_trichotomy (least_lacking l) n) as [?%all|[|?%all']]; easy.
Qed.

(** * Positions *)

Class spoiling (T : Type) := { spoils : T -> T -> bool; spoils_itself m : spoils m m = true }.

Section Spoiling.
  Context {T : Type} {G : spoiling T}.
  Implicit Types (m k : T) (l : list T).

  Definition after m l := filter (fun k => negb (spoils m k)) l.

  Lemma after_in m l k : In k (after m l) <-> In k l /\ spoils m k = false.
  Proof. unfold after. now rewrite filter_In, negb_true_iff. Qed.

  Lemma after_shorter m l : In m l -> length (after m l) < length l.
  Proof.
    enough (length (after m l) <= length l /\ (In m l -> length (after m l) < length l)) by tauto.
    induction l as [|k l [? IH]]; [easy|]. cbn. fold (after m l). split.
    - destruct (spoils m k); cbn; lia.
    - intros [->|?%IH]; [rewrite spoils_itself | destruct (spoils m k)]; cbn; lia.
  Qed.

  Lemma after_induction (P : list T -> Prop) :
    (forall l, (forall m, In m l -> P (after m l)) -> P l) -> forall l, P l.
  Proof.
    intros step l. induction l as [l IH] using (induction_ltof1 _ (@length _)).
    apply step. intros m I. now apply IH, after_shorter.
  Qed.

  (* A function of a position that depends on its results at the options. *)
  Section Evaluate.
    Context {A : Type} (combine : list A -> A).

    Fixpoint evaluate_within (fuel : nat) l :=
      combine match fuel with O => [] | S less => map (fun m => evaluate_within less (after m l)) l end.

    Definition evaluate l := evaluate_within (length l) l.

    Lemma evaluate_step l : evaluate l = combine (map (fun m => evaluate (after m l)) l).
    Proof.
      enough (X : forall fuel, length l <= fuel ->
                evaluate_within fuel l = combine (map (fun m => evaluate (after m l)) l)) by now apply X.
      induction l as [l IH] using after_induction. intros [|fuel] L; [now destruct l|].
      cbn [evaluate_within]. f_equal. apply map_ext_in. intros m I. pose proof (after_shorter m l I).
      unfold evaluate at 1. now rewrite !(IH m I) by lia.
    Qed.
  End Evaluate.

  Definition nimber := evaluate least_lacking.
  Definition height := evaluate (fun heights => S (list_max heights)).

  Definition is_lost (terminal_wins : bool) :=
    evaluate (fun options => match options with [] => negb terminal_wins | _ => forallb negb options end).

  Lemma nimber_other m l : In m l -> nimber (after m l) <> nimber l.
  Proof.
    intros I E. unfold nimber in E. rewrite (evaluate_step _ l) in E.
    eapply (proj1 (least_lacking_spec _)). rewrite <- E. now apply (in_map (fun m => nimber (after m l))).
  Qed.

  Lemma nimber_lower n l : n < nimber l -> exists m, nimber (after m l) = n /\ In m l.
  Proof. unfold nimber. rewrite evaluate_step. now intros I%least_lacking_spec%in_map_iff. Qed.

  Lemma nimber_is l n : (forall m, In m l -> nimber (after m l) <> n) ->
    (forall j, j < n -> exists m, nimber (after m l) = j /\ In m l) -> nimber l = n.
  Proof.
    intros other lower. unfold nimber. rewrite evaluate_step. apply least_lacking_is.
    - intros (m & E & I)%in_map_iff. exact (other m I E).
    - intros j L. now apply in_map_iff, lower.
  Qed.

  Lemma is_lost_iff w l : is_lost w l = true <->
    (l = [] -> w = false) /\ forall m, In m l -> is_lost w (after m l) = false.
  Proof.
    unfold is_lost at 1. rewrite evaluate_step. fold (is_lost w).
    assert (X : forall f : T -> bool, forallb negb (map f l) = true <-> forall m, In m l -> f m = false).
    { intros f. rewrite forallb_forall, <- Forall_forall, Forall_map, Forall_forall.
      now setoid_rewrite negb_true_iff. }
    rewrite <- X. destruct l; [destruct w|]; cbn [map negb]; intuition easy.
  Qed.

  Lemma height_after m l : In m l -> height (after m l) < height l.
  Proof.
    intros I. unfold height. rewrite (evaluate_step _ l).
    now apply le_n_S, at_most_max, (in_map (fun m => height (after m l))).
  Qed.

  Lemma height_incl l : forall l', incl l l' -> height l <= height l'.
  Proof.
    induction l as [l IH] using after_induction. intros l' sub. unfold height.
    rewrite (evaluate_step _ l), (evaluate_step _ l'). apply le_n_S, list_max_le, Forall_map, Forall_forall.
    intros m I. transitivity (height (after m l')).
    - apply (IH m I). intros k [?%sub ?]%after_in. now apply after_in.
    - now apply at_most_max, (in_map (fun m => height (after m l'))), sub.
  Qed.

  (** * Positions that are the same game *)

  Record matching (r : T -> T -> Prop) l l' : Prop := {
    matches_forth m : In m l -> exists m', In m' l' /\ r m m';
    matches_back m' : In m' l' -> exists m, In m l /\ r m m';
    matches_spoiling m m' k k' : r m m' -> r k k' -> spoils m k = spoils m' k'
  }.

  Definition same_game l l' := exists r, matching r l l'.

  Lemma matching_after r l l' m m' : matching r l l' ->
    (forall k k', r k k' -> spoils m k = spoils m' k') -> matching r (after m l) (after m' l').
  Proof.
    intros [forth back keeps] same. split; [| |exact keeps].
    - intros k [(k' & ? & ?)%forth E]%after_in. exists k'. now rewrite after_in, <- (same k k').
    - intros k' [(k & ? & ?)%back E]%after_in. exists k. now rewrite after_in, (same k k').
  Qed.

  Lemma same_moves l l' : (forall m, In m l <-> In m l') -> same_game l l'.
  Proof. intros E. exists eq. split; [intros m ?%E; eauto | intros m ?%E; eauto | congruence]. Qed.

  Lemma same_game_evaluate {A} (combine : list A -> A) :
    (forall x y, incl x y -> incl y x -> combine x = combine y) ->
    forall l l', same_game l l' -> evaluate combine l = evaluate combine l'.
  Proof.
    intros as_set l. induction l as [l IH] using after_induction. intros l' [r M].
    assert (E : forall m m',
              In m l -> r m m' -> evaluate combine (after m l) = evaluate combine (after m' l')).
    { intros m m' I related. apply (IH m I). exists r. eauto using matching_after, matches_spoiling. }
    rewrite (evaluate_step _ l), (evaluate_step _ l'). apply as_set; intros x (m & <- & I)%in_map_iff.
    - destruct (matches_forth _ _ _ M m I) as (k & ? & ?). apply in_map_iff. exists k. now rewrite (E m k).
    - destruct (matches_back _ _ _ M m I) as (k & ? & ?). apply in_map_iff. exists k. now rewrite (E k m).
  Qed.

  Lemma same_nimber l l' : same_game l l' -> nimber l = nimber l'.
  Proof.
    apply same_game_evaluate. intros x y ? ?. destruct (least_lacking_spec y). apply least_lacking_is; auto.
  Qed.

  Lemma same_height l l' : same_game l l' -> height l = height l'.
  Proof.
    apply same_game_evaluate. intros x y ? ?. f_equal.
    apply Nat.le_antisymm; apply list_max_le, Forall_forall; auto using at_most_max.
  Qed.

  Lemma same_outcome w l l' : same_game l l' -> is_lost w l = is_lost w l'.
  Proof.
    apply same_game_evaluate. intros [|a x] [|b y] forth back;
      [easy | now apply incl_l_nil in back | now apply incl_l_nil in forth |].
    apply eq_true_iff_eq. rewrite !forallb_forall. split; auto.
  Qed.

  (** * Independent parts *)

  Definition leave_all l l' := forall m k, In m l -> In k l' -> spoils m k = false.

  Theorem nimber_apart l : forall a b, (forall m, In m l <-> In m a \/ In m b) ->
    leave_all a b -> leave_all b a -> nimber l = nimber a ⊕ nimber b.
  Proof.
    induction l as [l IH] using after_induction.
    assert (in_first : forall a b m, (forall m, In m l <-> In m a \/ In m b) -> leave_all a b ->
              leave_all b a -> In m a -> nimber (after m l) = nimber (after m a) ⊕ nimber b).
    { intros a b m E ab ba I. apply IH; [apply E; auto | | |].
      - intros k. rewrite !after_in, E. specialize (ab m k I). tauto.
      - intros x y []%after_in. auto.
      - intros x y ? []%after_in. auto. }
    intros a b E ab ba. assert (E' : forall m, In m l <-> In m b \/ In m a) by (intros m; rewrite E; tauto).
    apply nimber_is.
    - intros m [I|I]%E; [rewrite (in_first a b) by easy | rewrite (in_first b a) by easy];
        intros X; apply (nimber_other _ _ I); apply -> xor_move in X; rewrite X; xor_identity.
    - intros j [(m & V & I)%nimber_lower|(m & V & I)%nimber_lower]%xor_lower; exists m;
        (split; [|apply E; auto]); [rewrite (in_first a b) by easy | rewrite (in_first b a) by easy];
        rewrite V; xor_identity.
  Qed.

  (** * Spare moves *)

  Section Spare.
    Context (keep : T -> bool).

    (* A symmetry takes m to a move that is kept, and lasts for as long as m does. *)
    Definition replaceable l m := exists r m', matching r l l /\ r m m' /\ In m' l /\ keep m' = true /\
      forall x, In x l -> keep x = true -> spoils x m = false ->
        forall k k', r k k' -> spoils x k = spoils x k'.

    Theorem nimber_without_spare l :
      (forall m, In m l -> keep m = false -> replaceable l m) -> nimber (filter keep l) = nimber l.
    Proof.
      induction l as [l IH] using after_induction. intros spare.
      assert (kept : forall x, In x (filter keep l) -> nimber (after x (filter keep l)) = nimber (after x l)).
      { intros x [I K]%filter_In. rewrite <- (IH x I).
        - apply same_nimber, same_moves. intros k. rewrite after_in, !filter_In, after_in. tauto.
        - intros m [J alive]%after_in (r & m' & M & related & ? & ? & lasts)%(spare m J).
          specialize (lasts x I K alive) as same. exists r, m'. split; [now apply matching_after|].
          rewrite after_in, <- (same m m') by easy. repeat apply conj; try easy. intros y []%after_in. auto. }
      apply nimber_is.
      - intros x I. rewrite (kept x I). apply nimber_other. now apply filter_In in I.
      - intros j (m & <- & I)%nimber_lower. destruct (keep m) eqn:K.
        + exists m. assert (In m (filter keep l)) by now apply filter_In. auto.
        + destruct (spare m I K) as (r & m' & M & ? & ? & ? & _). exists m'.
          assert (J : In m' (filter keep l)) by now apply filter_In. split; [rewrite (kept m' J) | easy].
          symmetry. apply same_nimber. exists r. eauto using matching_after, matches_spoiling.
    Qed.
  End Spare.
End Spoiling.
