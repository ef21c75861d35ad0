(* A persistent map on ints: a digital search tree. Each node holds one key, and the bits of a key,
   lowest first, say where to look for it. Keys below n lie at a depth of at most log n + 1. *)
From Coq Require Import List Uint63.
Import ListNotations.
Local Open Scope uint63_scope.

Inductive int_map (A : Type) := No_keys | Keyed (key : int) (x : A) (even odd : int_map A).
Arguments No_keys {_}. Arguments Keyed {_}.

Section IntMap.
  Context {A : Type}.

  Fixpoint look_along (m : int_map A) (bits k : int) : option A :=
    match m with
    | No_keys => None
    | Keyed key x even odd =>
        if k =? key then Some x
        else if is_even bits then look_along even (bits >> 1) k else look_along odd (bits >> 1) k
    end.

  Fixpoint store_along (m : int_map A) (bits k : int) (y : A) :=
    match m with
    | No_keys => Keyed k y No_keys No_keys
    | Keyed key x even odd =>
        if k =? key then Keyed key y even odd
        else if is_even bits then Keyed key x (store_along even (bits >> 1) k y) odd
        else Keyed key x even (store_along odd (bits >> 1) k y)
    end.

  Definition look_up (m : int_map A) (k : int) := look_along m k k.
  Definition store (m : int_map A) (k : int) (y : A) := store_along m k k y.
  Definition has_key (m : int_map A) (k : int) := if look_up m k then true else false.

  Lemma look_up_same m k y : look_up (store m k y) k = Some y.
  Proof.
    unfold look_up, store. generalize k at 1 3. induction m as [|key x]; intros bits; cbn [store_along].
    - cbn [look_along]. now rewrite eqb_refl.
    - destruct (k =? key) eqn:K, (is_even bits) eqn:B; cbn [look_along]; rewrite K, ?B; auto.
  Qed.

  Lemma look_up_other m k y j : j <> k -> look_up (store m k y) j = look_up m j.
  Proof.
    intros D%eqb_false_complete. unfold look_up, store. generalize k at 1. generalize j at 1 3.
    induction m as [|key x ? even ? odd]; intros path bits; cbn [store_along].
    - cbn [look_along]. rewrite D. now destruct (is_even path).
    - destruct (k =? key) eqn:K; [apply eqb_correct in K as <- | destruct (is_even bits)];
        cbn [look_along]; now rewrite ?D, ?even, ?odd.
  Qed.

  Lemma look_up_store m k y j : look_up (store m k y) j = if j =? k then Some y else look_up m j.
  Proof.
    destruct (j =? k) eqn:E;
      [apply eqb_correct in E as ->; apply look_up_same | now apply look_up_other, eqb_false_correct].
  Qed.

  Lemma has_key_store m k y j : has_key (store m k y) j = true <-> j = k \/ has_key m j = true.
  Proof.
    unfold has_key. rewrite look_up_store, <- eqb_spec. destruct (j =? k); intuition easy.
  Qed.
End IntMap.

(** * Things grouped by a key *)

Definition group {A} (groups : int_map (list A)) (key : int) :=
  match look_up groups key with Some l => l | None => [] end.

Definition grouped {A} (key : A -> int) (l : list A) :=
  fold_left (fun groups x => store groups (key x) (x :: group groups (key x))) l No_keys.

Lemma grouped_in {A} (key : A -> int) l x : In x l -> In x (group (grouped key l) (key x)).
Proof.
  unfold grouped. rewrite <- fold_left_rev_right, in_rev. induction (rev l) as [|y rest IH]; [intros []|].
  cbn [fold_right]. unfold group at 1. rewrite look_up_store. destruct (key x =? key y) eqn:E.
  - apply eqb_correct in E as <-. intros [->|]; [left | right]; auto.
  - intros [->|]; [now rewrite eqb_refl in E | now apply IH].
Qed.
