(* For each key, the least number that was noted under it. This is a digital search tree: the bits of
   a key, lowest first, are the way to its node. So it has one node a key, and is never 65 deep. *)
From Coq Require Import Bool Lia List Uint63 ZifyUint63.
From Nimcert Require Import Statement Ints.
Local Open Scope uint63_scope.

Inductive minima := No_minima | Minimum (key least : int) (even odd : minima).

Fixpoint least_along (t : minima) (way key : int) : option int :=
  match t with
  | No_minima => None
  | Minimum k x even odd =>
      if k =? key then Some x else least_along (if way land 1 =? 0 then even else odd) (way >> 1) key
  end.

Fixpoint note_along (t : minima) (way key y : int) : minima :=
  match t with
  | No_minima => Minimum key y No_minima No_minima
  | Minimum k x even odd =>
      if k =? key then if y <? x then Minimum k y even odd else t
      else if way land 1 =? 0 then Minimum k x (note_along even (way >> 1) key y) odd
      else Minimum k x even (note_along odd (way >> 1) key y)
  end.

Definition least_under (t : minima) (key : int) := least_along t key key.

Definition has_key (t : minima) (key : int) := if least_under t key then true else false.

Definition minima_of (key weight : int -> int) (l : list int) :=
  fold_left (fun t w => let k := key w in note_along t k k (weight w)) l No_minima.

(* Each member of m is in l. *)
Definition includes (l m : list int) :=
  let t := minima_of (fun k => k) (fun k => k) l in forallb (has_key t) m.

Lemma least_same k y t : forall way, least_along (note_along t way k y) way k =
  Some match least_along t way k with Some x => if y <? x then y else x | None => y end.
Proof.
  induction t as [|j x even IHe odd IHo]; intros way; cbn [note_along least_along]; [now rewrite eqb_refl|].
  destruct (j =? k) eqn:E; [destruct (y <? x) | destruct (way land 1 =? 0) eqn:W];
    cbn [least_along]; now rewrite E, ?W.
Qed.

Lemma least_other k y key t : k <> key ->
  forall way way', least_along (note_along t way k y) way' key = least_along t way' key.
Proof.
  intros D%eqb_false_complete.
  induction t as [|j x even IHe odd IHo]; intros way way'; cbn [note_along least_along].
  - rewrite D. now destruct (_ =? 0).
  - destruct (j =? k) eqn:E.
    + apply eqb_correct in E as ->. destruct (y <? x); cbn [least_along]; now rewrite D.
    + destruct (way land 1 =? 0); cbn [least_along]; destruct (j =? key), (way' land 1 =? 0); auto.
Qed.

Lemma least_under_spec key weight l k :
  match least_under (minima_of key weight l) k with
  | Some x => exists w, In w l /\ key w = k /\ weight w = x
  | None => forall w, In w l -> key w <> k
  end.
Proof.
  unfold least_under, minima_of. induction l as [|v l IH] using rev_ind; [easy|].
  rewrite fold_left_app. cbn [fold_left]. set (t := fold_left _ l _) in *. clearbody t.
  destruct (eqs (key v) k) as [E|D]; [rewrite E, least_same | rewrite least_other by easy];
    destruct (least_along t k k) as [x|].
  - destruct IH as (w & ? & ?), (weight v <? x); [exists v | exists w]; auto with datatypes.
  - exists v. auto with datatypes.
  - destruct IH as (w & ? & ?). exists w. auto with datatypes.
  - intros w [?|[<-|[]]]%in_app_or; auto.
Qed.

Lemma has_key_spec key weight l k :
  has_key (minima_of key weight l) k = true <-> exists w, In w l /\ key w = k.
Proof.
  unfold has_key. generalize (least_under_spec key weight l k). destruct (least_under _ k).
  - intros (w & ? & ? & _). split; eauto.
  - intros none. split; [easy | intros (w & ?%none & ?); easy].
Qed.

Lemma includes_sound l m : includes l m = true -> incl m l.
Proof. unfold includes. rewrite forallb_forall. now intros all k (w & ? & <-)%all%has_key_spec. Qed.
