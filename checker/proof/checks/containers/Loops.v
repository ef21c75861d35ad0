(* Tests and steps that may fail, and loops over ints and lists. Each loop but all_some is a tail call, or
   recurses only as deep as a number has bits. *)
From Coq Require Import Lia List Nnat ZArith Uint63 ZifyUint63.
From Nimcert Require Import Statement Ints.
Import ListNotations.
Local Open Scope nat_scope.

(* A test gives None if all is well. *)
Notation "'require' test 'or' failure ;; rest" := (if test then rest else Some failure)
  (at level 200, test at level 99, failure at level 10, right associativity, only parsing).
Notation "'first' test ;; rest" := (match test with None => rest | Some failure => Some failure end)
  (at level 200, test at level 99, right associativity, only parsing).

Lemma required {F} (test : bool) (x : F) rest :
  (require test or x ;; rest) = None -> test = true /\ rest = None.
Proof. now destruct test. Qed.

Lemma passed {F} (test rest : option F) : (first test ;; rest) = None -> test = None /\ rest = None.
Proof. now destruct test. Qed.

(* A step gives inl and its result, or inr and its failure. *)
Notation "'then_with' s <- step ;; rest" := (match step with inl s => rest | inr r => inr r end)
  (at level 200, s pattern, step at level 99, right associativity, only parsing).

(** * Over 0 to n - 1 *)

Section Fold.
  Context {S : Type} (step : int -> S -> S).

  Definition fold_step (state : int * S) := let (i, s) := state in ((i + 1)%uint63, step i s).

  Definition fold_below (n : int) (start : S) :=
    snd (N.iter (Z.to_N (binary n)) fold_step (0%uint63, start)).

  Lemma fold_below_invariant (P : nat -> S -> Prop) n start :
    P 0 start -> (forall i s, below n i -> P (number i) s -> P (1 + number i) (step i s)) ->
    P (number n) (fold_below n start).
  Proof.
    intros base next. unfold fold_below. rewrite binary_spec, N2Nat.inj_iter, Z_N_nat. fold (number n).
    enough (X : forall k, k <= number n -> let state := Nat.iter k fold_step (0%uint63, start) in
                                           number (fst state) = k /\ P k (snd state)) by now apply X.
    induction k as [|k IH]; intros L; [easy|].
    cbn [Nat.iter nat_rect]. unfold Nat.iter in IH. destruct (nat_rect _ _ _ k) as [i s].
    cbn [fold_step fst snd] in *. destruct IH as [<- IH]; [lia|].
    split; [now apply number_next with n | now apply next].
  Qed.
End Fold.

(* What the first of 0 to n - 1 that fails the test gives. *)
Definition scan {F} (n : int) (test : int -> option F) : option F :=
  fold_below (fun i found => match found with None => test i | _ => found end) n None.

Lemma scan_sound {F} n (test : int -> option F) :
  scan n test = None -> forall i, below n i -> test i = None.
Proof.
  apply (fold_below_invariant _ (fun k found => found = None -> forall i, number i < k -> test i = None));
    [lia|].
  intros j [|] _ IH E i L; [easy|].
  destruct (Nat.eq_dec (number i) (number j)) as [->%number_injective|]; [easy | apply IH; [easy | lia]].
Qed.

Definition all_below (n : int) (test : int -> bool) :=
  fold_below (fun i (ok : bool) => if ok then test i else false) n true.

Lemma all_below_spec n test : all_below n test = true <-> forall i, below n i -> test i = true.
Proof.
  unfold all_below, below.
  apply fold_below_invariant with (P := fun k ok => ok = true <-> forall i, number i < k -> test i = true);
    [split; [lia | reflexivity]|].
  intros j ok _ IH. split.
  - destruct ok; [|easy]. intros E i L.
    destruct (Nat.eq_dec (number i) (number j)) as [->%number_injective|]; [easy | apply IH; [easy | lia]].
  - intros all. rewrite (proj2 IH); intros; apply all; lia.
Qed.

(* n - 1 down to 0. *)
Definition downwards (n : int) := fold_below cons n [].

Lemma downwards_in n i : In i (downwards n) <-> below n i.
Proof.
  unfold downwards, below.
  apply fold_below_invariant with (P := fun k l => In i l <-> number i < k); [cbn [In]; lia|].
  intros j l _ IH. cbn [In]. rewrite IH. ints.
Qed.

(** * Over a list *)

Fixpoint each {A F} (l : list A) (test : A -> option F) : option F :=
  match l with [] => None | x :: rest => first test x ;; each rest test end.

Lemma each_spec {A F} (l : list A) (test : A -> option F) :
  each l test = None <-> forall x, In x l -> test x = None.
Proof.
  rewrite <- Forall_forall. induction l as [|x l IH]; simpl; [easy|].
  rewrite Forall_cons_iff, <- IH. now destruct (test x).
Qed.

Fixpoint map_onto {A B} (f : A -> B) (l : list A) (done : list B) :=
  match l with [] => done | x :: rest => map_onto f rest (f x :: done) end.

Lemma map_onto_spec {A B} (f : A -> B) l : forall done, map_onto f l done = rev (map f l) ++ done.
Proof. induction l as [|x l IH]; intros; simpl; [easy | now rewrite IH, <- app_assoc]. Qed.

Lemma map_onto_in {A B} (f : A -> B) l y : In y (map_onto f l []) <-> exists x, f x = y /\ In x l.
Proof. now rewrite map_onto_spec, app_nil_r, <- in_rev, in_map_iff. Qed.

Definition long_map {A B} (f : A -> B) (l : list A) := rev_append (map_onto f l []) [].

Lemma long_map_spec {A B} (f : A -> B) l : long_map f l = map f l.
Proof. unfold long_map. now rewrite rev_append_rev, map_onto_spec, !app_nil_r, rev_involutive. Qed.

(* Puts those that are to be kept before `kept`, the last first. *)
Fixpoint sift {A} (keep : A -> bool) (l kept : list A) :=
  match l with [] => kept | x :: rest => sift keep rest (if keep x then x :: kept else kept) end.

Lemma sift_in {A} (keep : A -> bool) l x : forall kept,
  In x (sift keep l kept) <-> In x l /\ keep x = true \/ In x kept.
Proof.
  induction l as [|y l IH]; intros kept; cbn [sift In]; [tauto|]. rewrite IH.
  destruct (keep y) eqn:E; cbn [In]; intuition (subst; auto; congruence).
Qed.

(* n more than the length. *)
Fixpoint count_onto {A} (l : list A) (n : int) :=
  match l with [] => n | _ :: rest => count_onto rest (n + 1) end.

(* The results of f, if it has one for each of l. *)
Fixpoint all_some {A B} (f : A -> option B) (l : list A) : option (list B) :=
  match l with
  | [] => Some []
  | x :: rest =>
      match f x with
      | Some y => match all_some f rest with Some later => Some (y :: later) | None => None end
      | None => None
      end
  end.

Lemma all_some_sound {A B} (f : A -> option B) (P : A -> B -> Prop) l :
  (forall x y, f x = Some y -> P x y) -> forall m, all_some f l = Some m -> Forall2 P l m.
Proof.
  intros sound. induction l as [|x l IH]; cbn [all_some]; [now intros ? [= <-]|].
  destruct (f x) eqn:E, (all_some f l); intros ? [= <-]. auto.
Qed.

(** * Until a step fails *)

Fixpoint fold_until {A S F} (step : A -> S -> S + F) (l : list A) (s : S) : S + F :=
  match l with [] => inl s | x :: rest => then_with s' <- step x s ;; fold_until step rest s' end.

Lemma fold_until_app {A S F} (step : A -> S -> S + F) l m s :
  fold_until step (l ++ m) s = then_with s' <- fold_until step l s ;; fold_until step m s'.
Proof. revert s. induction l as [|x l IH]; intros s; cbn; [easy | now destruct (step x s)]. Qed.

Lemma fold_until_each {A M F} (step : A -> M -> M + F) (good : M -> Prop) (P : A -> Prop) l :
  (forall x m m', good m -> step x m = inl m' -> P x /\ good m') ->
  forall m m', good m -> fold_until step l m = inl m' -> (forall x, In x l -> P x) /\ good m'.
Proof.
  intros sound. induction l as [|x l IH]; cbn; intros m m' G; [now intros [= <-]|].
  destruct (step x m) as [next|] eqn:E; [|easy]. destruct (sound _ _ _ G E) as [X N].
  intros [all ?]%(IH _ _ N). split; [intros y [<-|]|]; auto.
Qed.

(* At most 2^doublings steps. *)
Fixpoint until_done {S A} (step : S -> S + A) (doublings : nat) (s : S) : S + A :=
  match doublings with
  | O => step s
  | S fewer => match until_done step fewer s with inl s' => until_done step fewer s' | ended => ended end
  end.

Local Open Scope Z_scope.

(* Over the `count` numbers that start at `low`. *)
Fixpoint fold_from {S F} (step : Z -> S -> S + F) (count : positive) (low : Z) (s : S) : S + F :=
  match count with
  | xH => step low s
  | xO half => then_with s1 <- fold_from step half low s ;; fold_from step half (low + Zpos half) s1
  | xI half =>
      then_with s1 <- step low s ;;
      then_with s2 <- fold_from step half (low + 1) s1 ;; fold_from step half (low + 1 + Zpos half) s2
  end.

Lemma fold_from_all {S F} (step : Z -> S -> S + F) count : forall low s s',
  fold_from step count low s = inl s' -> forall z, low <= z < low + Zpos count -> exists s1 s2, step z s1 = inl s2.
Proof.
  induction count as [half IH|half IH|]; intros low s s'; cbn [fold_from].
  - destruct (step low s) as [s1|] eqn:A; [|easy]. destruct (fold_from _ _ _ s1) eqn:B; [|easy]. intros C z Z.
    destruct (Z.eq_dec z low) as [->|]; [eauto|].
    destruct (Z.lt_ge_cases z (low + 1 + Zpos half)); [apply (IH _ _ _ B) | apply (IH _ _ _ C)]; lia.
  - destruct (fold_from _ _ _ s) eqn:B; [|easy]. intros C z Z.
    destruct (Z.lt_ge_cases z (low + Zpos half)); [apply (IH _ _ _ B) | apply (IH _ _ _ C)]; lia.
  - intros A z Z. replace z with low by lia. eauto.
Qed.

(* Coq's kernel is to unfold these last. *)
Global Strategy opaque [binary fold_below scan all_below].
