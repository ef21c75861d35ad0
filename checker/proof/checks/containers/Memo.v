(* Remembers the questions that have passed a test, so that each is tested once. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Certificates IntMap.
Import ListNotations.

Section Memo.
  Context {A : Type} (hash : A -> int) (same : A -> A -> bool).

  Definition memo := int_map (list A).

  Definition test_once (test : A -> option refusal) (x : A) (m : memo) : memo + refusal :=
    let h := hash x in
    let passed := group m h in
    if existsb (same x) passed then inl m
    else match test x with None => inl (store m h (x :: passed)) | Some r => inr r end.

  Context (P : A -> Prop) (same_sound : forall x y, same x y = true -> x = y).

  Definition remembers (m : memo) := forall h x, In x (group m h) -> P x.

  Lemma test_once_sound test x m m' :
    (test x = None -> P x) -> remembers m -> test_once test x m = inl m' -> P x /\ remembers m'.
  Proof.
    intros sound M. unfold test_once. destruct (existsb _ _) eqn:E.
    - intros [= <-]. apply existsb_exists in E as (y & ?%M & ->%same_sound). auto.
    - destruct (test x); intros [= <-]. split; [auto|]. intros h y. unfold group at 1.
      rewrite look_up_store. destruct (h =? hash x)%uint63; [intros [<-|]; eauto | apply M].
  Qed.
End Memo.
