(* `reach` gives the least set that holds the starts and is closed under `next`, below n. *)
From Coq Require Import FinFun Lia List Permutation Uint63 ZifyUint63.
From Nimcert Require Import Statement Ints Loops IntMap Reach.
Import ListNotations.
Local Open Scope nat_scope.

Lemma distinct_below n l : NoDup l -> (forall i, In i l -> below n i) -> length l <= number n.
Proof.
  intros distinct all. rewrite <- (map_length number l), <- (seq_length (number n) 0).
  apply NoDup_incl_length; [exact (Injective_map_NoDup number_injective distinct)|].
  intros k (i & <- & L%all)%in_map_iff. apply in_seq. unfold below in L. lia.
Qed.

Section Reach.
  Context (n : int) (next : int -> list int) (starts : list int).

  Inductive reachable : int -> Prop :=
  | reachable_start i : In i starts -> below n i -> reachable i
  | reachable_next i j : reachable i -> In j (next i) -> below n j -> reachable j.

  Lemma reachable_below i : reachable i -> below n i.
  Proof. now destruct 1. Qed.

  Let lists (met : int_map unit) l := NoDup l /\ forall i, has_key met i = true <-> In i l.

  Lemma meet_spec followed l : forall met waiting, lists met (waiting ++ followed) ->
    let (met', waiting') := meet n l met waiting in
    lists met' (waiting' ++ followed) /\
    forall i, has_key met' i = true <-> has_key met i = true \/ In i l /\ below n i.
  Proof.
    induction l as [|j l IH]; intros met waiting L; cbn [meet In]; [split; [easy | tauto]|].
    destruct (n <=? j)%uint63 eqn:range; [|destruct (has_key met j) eqn:seen].
    1, 2: specialize (IH _ _ L); destruct (meet n l met waiting), IH as [? IH]; split; [easy|];
      intros h; rewrite IH; split; [tauto|]; intros [|[[<-|] B]]; auto.
    - exfalso. clear - range B. ints.
    - assert (B : below n j) by (clear - range; ints).
      specialize (IH (store met j tt) (j :: waiting)). destruct (meet n l _ _), L as [D K], IH as [? IH].
      + split; [constructor; [rewrite <- K; congruence | easy]|].
        intros h. rewrite has_key_store, K. cbn. intuition.
      + split; [easy|]. intros h. rewrite IH, has_key_store. intuition (subst; auto).
  Qed.

  Let progress k (state : int_map unit * list int) := let (met, waiting) := state in exists followed,
    lists met (waiting ++ followed) /\ (waiting = [] \/ length followed = k) /\
    (forall i, has_key met i = true -> reachable i) /\
    forall j, below n j -> In j starts \/ (exists i, In i followed /\ In j (next i)) -> has_key met j = true.

  Lemma reach_progress :
    progress (number n) (fold_below (fun _ => follow_one n next) n (meet n starts No_keys [])).
  Proof.
    apply fold_below_invariant.
    - generalize (meet_spec [] starts No_keys []). destruct (meet _ _ _ _) as [met waiting].
      intros [L K]; [split; [constructor | now split]|]. exists []. split; [easy|]. split; [auto|]. split.
      + intros i [[=]|[]]%K. now constructor.
      + intros j B [|(? & [] & _)]. apply K. auto.
    - intros k [met [|i waiting]] _ (followed & [D L] & count & sound & closed); cbn [follow_one].
      { exists followed. split; [now split | auto]. }
      generalize (meet_spec (i :: followed) (next i) met waiting). destruct (meet _ _ _ _) as [met' waiting'].
      pose proof (Permutation_middle waiting followed i) as P.
      intros [L' K]; [split; [now rewrite <- P | intros j; now rewrite <- P]|].
      exists (i :: followed). split; [easy|]. split; [right; destruct count as [[=]| <-]; reflexivity|].
      split.
      + intros j [|[]]%K; [auto|]. apply reachable_next with i; auto. apply sound, L. now left.
      + intros j B [|(h & [<-|] & ?)]; apply K; eauto 7.
  Qed.

  Theorem reach_spec i : has_key (reach n next starts) i = true <-> reachable i.
  Proof.
    unfold reach. generalize reach_progress. destruct (fold_below _ _ _) as [met waiting].
    intros (followed & [D L] & count & sound & closed). split; [apply sound|].
    assert (waiting = []) as ->.
    { destruct count as [|count]; [easy|]. apply length_zero_iff_nil. apply (distinct_below n) in D.
      - rewrite app_length in D. clear - D count. lia.
      - now intros j ?%L%sound%reachable_below. }
    induction 1 as [|i j _ IH%L]; apply closed; eauto.
  Qed.

  Lemma reach_starts i : In i starts -> below n i -> has_key (reach n next starts) i = true.
  Proof. rewrite reach_spec. apply reachable_start. Qed.

  Lemma reach_closed i j : has_key (reach n next starts) i = true -> In j (next i) -> below n j ->
    has_key (reach n next starts) j = true.
  Proof. rewrite !reach_spec. apply reachable_next. Qed.
End Reach.

Global Strategy opaque [reach].
