(* Loops over ints and lists. Each is a tail call, or recurses only as deep as a number has bits. *)
From Coq Require Import Lia List Nnat ZArith Uint63 ZifyUint63.
From Nimcert Require Import Statement Ints.
Import ListNotations.
Local Open Scope nat_scope.

(* A test gives None if all is well. *)
Notation "'require' test 'or' failure ;; rest" := (if test then rest else Some failure)
  (at level 200, test at level 99, failure at level 10, right associativity, only parsing).
Notation "'first' test ;; rest" := (match test with None => rest | Some failure => Some failure end)
  (at level 200, test at level 99, right associativity, only parsing).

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

Lemma scan_complete {F} n (test : int -> option F) x :
  scan n test = Some x -> exists i, below n i /\ test i = Some x.
Proof.
  apply (fold_below_invariant _ (fun _ found => found = Some x -> exists i, below n i /\ test i = Some x));
    [easy|].
  intros j [|]; eauto.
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

Definition long_map {A B} (f : A -> B) (l : list A) := rev_append (map_onto f l []) [].

Lemma long_map_spec {A B} (f : A -> B) l : long_map f l = map f l.
Proof. unfold long_map. now rewrite rev_append_rev, map_onto_spec, !app_nil_r, rev_involutive. Qed.

(* Coq's kernel is to unfold these last. *)
Global Strategy opaque [binary fold_below scan all_below].
