(* A row of cells with cuts that are made at various times. It finds the start of a cell's segment at
   any time, in logarithmic time, from a tree that has the earliest cut of each range. *)
From Coq Require Import Bool Lia ZArith Uint63 ZifyUint63.
Local Open Scope uint63_scope.

Inductive cut_tree := One_cut (b earliest : int) | Two_ranges (low earliest : int) (left right : cut_tree).

Definition earliest_in (t : cut_tree) := match t with One_cut _ x | Two_ranges _ x _ _ => x end.

(* The last cut that lies at c or before, and is made before the time r. *)
Fixpoint last_cut (t : cut_tree) (r c : int) : option int :=
  match t with
  | One_cut b earliest => if (b <=? c) && (earliest <? r) then Some b else None
  | Two_ranges low earliest before after =>
      if (low <=? c) && (earliest <? r)
      then match last_cut after r c with None => last_cut before r c | found => found end
      else None
  end.

Section Segments.
  (* The cut b lies between the cells b - 1 and b. *)
  Context (time : int -> int).

  (* The cuts from low to high, both included. *)
  Fixpoint tree_within (levels : nat) (low high : int) :=
    match levels with
    | O => One_cut low (time low)
    | S fewer =>
        if high <=? low then One_cut low (time low)
        else let middle := low + (high - low) / 2 in
             let before := tree_within fewer low middle in
             let after := tree_within fewer (middle + 1) high in
             let (x, y) := (earliest_in before, earliest_in after) in
             Two_ranges low (if x <? y then x else y) before after
    end.

  Definition tree_of_cuts (last : int) := tree_within Uint63.size 0 last.
  Definition segment_start (t : cut_tree) (r c : int) := match last_cut t r c with Some b => b | None => 0 end.

  Local Open Scope Z_scope.

  (* None of the cuts from low to high is made before the time r. *)
  Definition uncut (r : int) (low high : Z) := forall b, low <= to_Z b <= high -> to_Z r <= to_Z (time b).

  Lemma tree_within_sound levels : forall low high, 0 <= to_Z high - to_Z low < 2 ^ Z.of_nat levels ->
    let t := tree_within levels low high in
    uncut (earliest_in t) (to_Z low) (to_Z high) /\ forall r c,
    match last_cut t r c with
    | Some b => to_Z b <= to_Z c /\ to_Z (time b) < to_Z r /\ uncut r (to_Z b + 1) (Z.min (to_Z c) (to_Z high))
    | None => uncut r (to_Z low) (Z.min (to_Z c) (to_Z high))
    end.
  Proof.
    induction levels as [|levels IH]; intros low high size; cbn [tree_within];
      [|destruct (high <=? low)%uint63 eqn:E].
    1, 2: replace high with low by lia; clear; cbn [earliest_in last_cut];
      (split; [intros b B; replace b with low by lia; lia | intros r c]);
      (destruct (_ && _) eqn:E; [repeat split; try intros b B; lia | intros b B; replace b with low in * by lia; lia]).
    rewrite Nat2Z.inj_succ, Z.pow_succ_r in size by lia. set (middle := (low + (high - low) / 2)%uint63).
    assert (M : 0 <= to_Z high - to_Z middle - 1 < 2 ^ Z.of_nat levels /\
                0 <= to_Z middle - to_Z low < 2 ^ Z.of_nat levels).
    { revert size. generalize (2 ^ Z.of_nat levels). clear - E. unfold middle. lia. }
    clearbody middle. assert (N : to_Z (middle + 1) = to_Z middle + 1) by (destruct M as [[M _] _]; clear - M; lia).
    destruct (IH low middle) as [A a]; [easy|]. destruct (IH (middle + 1)%uint63 high) as [B b]; [clear - M N; lia|].
    assert (order : to_Z low <= to_Z middle < to_Z high) by (clear - M; lia). rewrite N in *. clear IH size E M N.
    revert A a B b. generalize (tree_within levels low middle) (tree_within levels (middle + 1) high).
    intros t u A a B b. cbn [earliest_in last_cut].
    set (least := if (_ <? _)%uint63 then earliest_in t else earliest_in u).
    assert (L : uncut least (to_Z low) (to_Z high)).
    { intros x. generalize (A x) (B x). unfold least. destruct (_ <? _)%uint63 eqn:?; lia. }
    clearbody least. split; [exact L|]. intros r c. specialize (a r c). specialize (b r c).
    destruct (_ && _) eqn:E; [clear E | intros x; generalize (L x); lia].
    destruct (last_cut u r c); [exact b|]. destruct (last_cut t r c).
    - destruct a as (? & ? & a). do 2 (split; [easy|]). intros x. generalize (a x) (b x). lia.
    - intros x. generalize (a x) (b x). lia.
  Qed.

  (* The cells c and d lie in one segment just before the time r. *)
  Definition together (r c d : int) := uncut r (Z.min (to_Z c) (to_Z d) + 1) (Z.max (to_Z c) (to_Z d)).

  Theorem segment_start_spec last r c d : to_Z c <= to_Z last -> to_Z d <= to_Z last ->
    segment_start (tree_of_cuts last) r c = segment_start (tree_of_cuts last) r d <-> together r c d.
  Proof.
    intros C D. unfold tree_of_cuts. destruct (tree_within_sound Uint63.size 0 last) as [_ found];
      [generalize (to_Z_bounded last); unfold wB; rewrite to_Z_0; lia|].
    revert found. generalize (tree_within Uint63.size 0 last). intros t found.
    assert (start : forall c, to_Z c <= to_Z last -> let b := segment_start t r c in
              to_Z b <= to_Z c /\ (to_Z b = 0 \/ to_Z (time b) < to_Z r) /\ uncut r (to_Z b + 1) (to_Z c)).
    { intros x X. specialize (found r x). rewrite Z.min_l in found by easy. unfold segment_start.
      destruct (last_cut t r x); [tauto|]. repeat split; [lia | now left|]. intros y Y. apply found. lia. }
    generalize (start c C) (start d D). generalize (segment_start t r c) (segment_start t r d). clear.
    intros a b (? & ? & A) (? & ? & B). split.
    - intros <- x. generalize (A x) (B x). lia.
    - intros T. generalize (A b) (B a) (T a) (T b). lia.
  Qed.
End Segments.

Global Strategy opaque [tree_of_cuts].
