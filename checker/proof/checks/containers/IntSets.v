(* A set of ints as an ascending list, made by a merge sort that drops repeats, or by insertion. *)
From Coq Require Import Bool Lia List Uint63 ZifyUint63.
Import ListNotations.
Local Open Scope uint63_scope.

Fixpoint unite (l : list int) : list int -> list int :=
  fix with_l (m : list int) :=
    match l, m with
    | [], _ => m
    | _, [] => l
    | x :: l', y :: m' => if x <? y then x :: unite l' m else if x =? y then x :: unite l' m' else y :: with_l m'
    end.

(* The runs are the digits of a binary counter, and [] is the digit 0. *)
Fixpoint carry_run (run : list int) (runs : list (list int)) :=
  match runs with
  | [] => [run]
  | [] :: higher => run :: higher
  | same_size :: higher => [] :: carry_run (unite same_size run) higher
  end.

Definition int_set (l : list int) := fold_left unite (fold_left (fun runs x => carry_run [x] runs) l []) [].

Fixpoint same_ints (l m : list int) :=
  match l, m with [], [] => true | x :: l', y :: m' => (x =? y) && same_ints l' m' | _, _ => false end.

Definition same_set (l m : list int) := same_ints l m || same_ints (int_set l) (int_set m).

(* Small sets may grow a member at a time. *)
Fixpoint with_element (x : int) (s : list int) :=
  match s with
  | [] => [x]
  | y :: rest => if y <? x then y :: with_element x rest else if x =? y then s else x :: s
  end.

Fixpoint with_images {A} (f : A -> int) (l : list A) (s : list int) :=
  match l with [] => s | x :: rest => with_images f rest (with_element (f x) s) end.

Fixpoint includes (large small : list int) :=
  match small, large with
  | [], _ => true
  | _, [] => false
  | x :: small', y :: large' => if x =? y then includes large' small' else (y <? x) && includes large' small
  end.

(** * What they compute *)

Lemma unite_step x l y m : unite (x :: l) (y :: m) =
  if x <? y then x :: unite l (y :: m) else if x =? y then x :: unite l m else y :: unite (x :: l) m.
Proof. reflexivity. Qed.

Lemma unite_in z l : forall m, In z (unite l m) <-> In z l \/ In z m.
Proof.
  induction l as [|x l IHl]; [intros []; cbn; tauto|]. induction m as [|y m IHm]; [cbn; tauto|].
  rewrite unite_step. destruct (x <? y); [|destruct (x =? y) eqn:E; [apply eqb_correct in E as ->|]];
    cbn [In] in *; rewrite ?IHm, ?IHl; cbn [In]; tauto.
Qed.

Fixpoint rises (l : list int) :=
  match l with [] => True | x :: rest => (forall y, In y rest -> (x <? y) = true) /\ rises rest end.

Lemma unite_rises l : forall m, rises l -> rises m -> rises (unite l m).
Proof.
  induction l as [|x l IHl]; [now intros []|]. induction m as [|y m IHm]; [easy|]. intros L M.
  pose proof L as [X ?]. pose proof M as [Y ?]. rewrite unite_step.
  destruct (x <? y) eqn:A; [|destruct (x =? y) eqn:B]; (split; [intros z; rewrite unite_in; cbn [In] | auto]);
    generalize (X z) (Y z); clear IHl IHm X Y; intuition lia.
Qed.

Lemma carry_run_spec runs : forall run, Forall rises (run :: runs) ->
  Forall rises (carry_run run runs) /\ forall z, In z (concat (carry_run run runs)) <-> In z (run ++ concat runs).
Proof.
  induction runs as [|[|x l] higher IH]; intros run; [easy | rewrite !Forall_cons_iff; cbn; now intuition|].
  intros (R & [L H]%Forall_cons_iff)%Forall_cons_iff. cbn [carry_run].
  destruct (IH (unite (x :: l) run)) as [all same]; [auto using unite_rises|]. split; [now constructor|].
  intros z. cbn [concat]. rewrite app_nil_l, same, !in_app_iff, unite_in. tauto.
Qed.

Lemma int_set_spec l : rises (int_set l) /\ forall z, In z (int_set l) <-> In z l.
Proof.
  assert (A : forall l runs, Forall rises runs -> let all := fold_left (fun runs x => carry_run [x] runs) l runs in
              Forall rises all /\ forall z, In z (concat all) <-> In z l \/ In z (concat runs)).
  { clear. induction l as [|x l IH]; intros runs R; cbn [fold_left]; [cbn; now intuition|].
    destruct (carry_run_spec runs [x]) as [[all same]%IH first]; [now constructor|].
    split; [easy|]. intros z. rewrite same, first. cbn. tauto. }
  assert (B : forall runs, Forall rises runs -> forall s, rises s -> rises (fold_left unite runs s) /\
              forall z, In z (fold_left unite runs s) <-> In z s \/ In z (concat runs)).
  { clear. induction 1 as [|run runs R _ IH]; intros s S; cbn; [now intuition|].
    destruct (IH _ (unite_rises s run S R)) as [? same]. split; [easy|].
    intros z. rewrite same, unite_in, in_app_iff. tauto. }
  destruct (A l [] (Forall_nil _)) as [all same], (B _ all [] I) as [? same']. split; [easy|].
  intros z. unfold int_set. rewrite same', same. cbn. tauto.
Qed.

Lemma int_set_eq l m : int_set l = int_set m <-> forall z, In z l <-> In z m.
Proof.
  destruct (int_set_spec l) as [L inl], (int_set_spec m) as [M inm].
  setoid_rewrite <- inl. setoid_rewrite <- inm. split; [now intros ->|].
  revert L M. generalize (int_set l) (int_set m). clear.
  induction l as [|x l IH]; intros [|y m] L M same;
    [easy | destruct (proj2 (same y) (in_eq _ _)) | destruct (proj1 (same x) (in_eq _ _))|].
  destruct L as [X L], M as [Y M]. cbn [In] in same.
  assert (x = y) as <- by (generalize (same x) (same y) (X y) (Y x); clear; intuition lia).
  f_equal. apply IH; try easy. intros z. generalize (same z) (X z) (Y z). clear. intuition lia.
Qed.

Lemma same_ints_eq l : forall m, same_ints l m = true <-> l = m.
Proof.
  induction l as [|x l IH]; intros [|y m]; try easy. cbn [same_ints]. rewrite andb_true_iff, eqb_spec, IH.
  split; [intros [] | intros [=]]; subst; easy.
Qed.

Lemma same_set_sound l m : same_set l m = true -> forall z, In z l <-> In z m.
Proof. intros [->%same_ints_eq|?%same_ints_eq]%orb_prop; [easy | now apply int_set_eq]. Qed.

Lemma with_element_in x s y : In y (with_element x s) <-> x = y \/ In y s.
Proof.
  induction s as [|z s IH]; cbn [with_element]; [reflexivity|].
  destruct (z <? x)%uint63; [|destruct (x =? z)%uint63 eqn:E; [apply eqb_correct in E as ->|]];
    cbn [In]; tauto.
Qed.

Lemma with_images_in {A} (f : A -> int) l y : forall s, In y (with_images f l s) <-> In y (map f l) \/ In y s.
Proof.
  induction l as [|x l IH]; intros s; cbn [with_images map In]; rewrite ?IH, ?with_element_in; tauto.
Qed.

Lemma images_in {A} (f : A -> int) l y : In y (with_images f l []) <-> exists x, f x = y /\ In x l.
Proof. rewrite with_images_in, in_map_iff. cbn [In]. tauto. Qed.

Lemma includes_incl large : forall small, includes large small = true -> incl small large.
Proof.
  induction large as [|y large IH]; intros [|x small]; try easy. cbn [includes].
  destruct (x =? y)%uint63 eqn:E; [apply eqb_correct in E as ->; intros ?%IH | intros [_ ?%IH]%andb_prop];
    auto with datatypes.
Qed.
