(* What the condition `heaps` says of the lines, and why their outline is enough for the form. *)
From Coq Require Import Bool Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Syntax Language Certificates Statement Periodic Order Ints Loops Arrays Lines
  LinesSound Regions Notes NotesSound Form TuplesSound Spots.
Import ListNotations.
Local Open Scope Z_scope.

(* What the line says of the heap h. *)
Definition said_at (l : line) (h : Z) := continued l (Z.to_nat h).

Definition tuple_at (heap : nat) (l : line) (h : Z) := put heap (Num h) (origin l).

Lemma first_rows_lines lines : forall row, map snd (with_first_rows row lines) = lines.
Proof. induction lines; intros; cbn [with_first_rows map snd]; congruence. Qed.

Lemma has_first_row lines l : In l lines -> exists row, In (row, l) (with_first_rows 0 lines).
Proof. rewrite <- (first_rows_lines lines 0%uint63) at 1. intros ([] & <- & ?)%in_map_iff. eauto. Qed.

Lemma value_at_said s : condition_preperiod (spot_line s) = None -> 0 <= spot_heap s < 2 ^ 63 ->
  value_at s = said_at (spot_line s) (spot_heap s).
Proof.
  intros P H. unfold value_at, said_at. rewrite <- (proj2 (continued_heap _ P _)). unfold number.
  now rewrite int_of_spec.
Qed.

Definition finds (heap : nat) (lines : list line) (spot_of : tuple -> option spot) :=
  forall u s, spot_of u = Some s ->
  In (spot_line s) lines /\ 0 <= spot_heap s < 2 ^ 63 /\ u = tuple_at heap (spot_line s) (spot_heap s).

Lemma spots_sound lent heap lines : finds heap lines (get (spots lent heap lines)).
Proof.
  intros u s. unfold spots. cbn [get]. destruct (nth_error u heap) as [[|h| |]|] eqn:H; try discriminate.
  destruct (_ && _) eqn:range; [|discriminate]. destruct (seek _ _ _) as [p|] eqn:S; intros [= <-].
  apply seek_sound in S as [E%same_tuple_eq (i & _ & I)]. cbn [spot_line spot_heap]. split; [|split].
  - destruct (i =? 0)%uint63; [|destruct I]. rewrite <- (first_rows_lines lines 0%uint63). now apply in_map.
  - unfold greatest_number in range. lia.
  - unfold tuple_at. rewrite E, put_put, put_same; auto. apply nth_error_Some. congruence.
Qed.

Record well_lined (width heap : nat) (l : line) : Prop := {
  origin_width : length (origin l) = width;
  origin_natural : forallb is_natural (origin l) = true;
  has_heap : (heap < width)%nat;
  preperiod_fits : condition_preperiod l = None
}.

Lemma condition_heaps_sound b heap lines spot_of : condition_heaps b heap lines spot_of = None ->
  all_numbers b = true /\ (heap < length (sorts_of b))%nat /\
  forall l, In l lines -> well_lined (length (sorts_of b)) heap l.
Proof.
  unfold condition_heaps. destruct (all_numbers b); [|discriminate].
  destruct lines as [|one rest] eqn:E; [discriminate|]. rewrite <- E. cbn [andb]. rewrite each_spec.
  intros all. assert (well : forall l, In l lines -> well_lined (length (sorts_of b)) heap l).
  { intros l [row H%all]%has_first_row. destruct (is_origin _ _ _) eqn:O; [|discriminate].
    destruct (match spot_of _ with Some _ => _ | None => _ end); [|discriminate].
    apply andb_prop in O as [[L%Nat.eqb_eq N]%andb_prop Z]. split; auto.
    rewrite <- L. apply nth_error_Some. now destruct (nth_error _ _). }
  split; [reflexivity | split; [|exact well]]. apply (well one). subst. now left.
Qed.

Lemma raised_length g : forall u, length (raised u g) = length g.
Proof. induction g; cbn; auto. Qed.

Lemma raised_inside u : forall g, length g = length u -> forallb is_natural u = true -> inside (raised u g) u.
Proof.
  induction u as [|[|z| |] u IH]; intros [|c g] L; try discriminate; [constructor|].
  injection L as L.
  intros [Z N]%andb_prop. constructor; [|now apply IH]. exists z. cbn in *. split; [easy | lia].
Qed.

Lemma raised_still g u : inside g u -> forall v, inside (raised v g) u.
Proof.
  induction 1 as [|c a ? ? (z & -> & ?) _ IH]; constructor; [exists z; split; [easy | lia] | apply IH].
Qed.

Lemma most_of_lines (size : line -> Z) lines l :
  In l lines -> size l <= fold_right (fun l => Z.max (size l)) 0 lines.
Proof. induction lines as [|k lines IH]; [easy|]. cbn [fold_right]. intros [->|?%IH]; lia. Qed.

Section Outline.
  Context (width heap : nat) (lines : list line) (well : forall l, In l lines -> well_lined width heap l).
  Local Notation o := (outline_of width heap lines).

  Lemma outline_width : length (greatest_coordinates o) = width.
  Proof. clear well. cbn. induction lines; cbn; now rewrite ?raised_length, ?repeat_length. Qed.

  Lemma offset_within l : In l lines -> 0 <= binary (offset l) <= greatest_offset o.
  Proof.
    clear well. split; [rewrite binary_spec; lia | now apply (most_of_lines (fun l => binary (offset l)))].
  Qed.

  Lemma period_size l : In l lines ->
    binary (period_of l) = Z.of_nat (number (entries l) - number (preperiod l)) /\ binary (period_of l) <> 0.
  Proof.
    intros [_ _ _ [E P]%period_number]%well. rewrite binary_spec, <- number_Z, E. split; [reflexivity | lia].
  Qed.

  Lemma alike_said m n h h' l :
    In l lines -> 0 <= h -> alike_heaps o m n h h' -> 0 <= h' /\ said_at l h' = said_at l h.
  Proof.
    intros I H (far & multiple & _). unfold beyond in far. split; [lia|].
    destruct (Z.eq_dec h h') as [<-|]; [reflexivity|].
    assert (Z.of_nat (number (preperiod l)) <= greatest_preperiod o)
      by (rewrite number_Z, <- binary_spec; now apply (most_of_lines (fun l => binary (preperiod l)))).
    assert (binary (period_of l) | h' - h) as [k K].
    { apply Z.divide_trans with (common_period o);
        [now apply divides_common_multiple, (in_map (fun l => binary (period_of l))) | apply multiple].
      generalize (fun l I => proj2 (period_size l I)). clear. cbn [common_period outline_of].
      induction lines as [|l rest IH]; [discriminate|].
      intros all [Z|Z]%Z.lcm_eq_0; revert Z; [apply all | apply IH];
        auto with datatypes. }
    rewrite (proj1 (period_size l I)) in K.
    pose proof (continued_repeats l (preperiod_fits _ _ _ (well l I))) as again.
    revert K again. generalize (number (entries l) - number (preperiod l))%nat. intros p K again.
    unfold said_at. destruct (Z.le_gt_cases 0 k); [|symmetry];
      (etransitivity; [|apply (repeats_often _ _ _ (Z.abs_nat k) _ again); lia]); f_equal; nia.
  Qed.
End Outline.

Lemma origin_inside width heap lines l : (forall l, In l lines -> well_lined width heap l) -> In l lines ->
  inside (greatest_coordinates (outline_of width heap lines)) (origin l).
Proof.
  intros well I. destruct (well l I) as [L N _ _]. clear well. induction lines as [|k lines IH]; [easy|].
  destruct I as [->|I]; [apply raised_inside; [|exact N] | now apply raised_still, IH].
  rewrite L. apply (outline_width width heap).
Qed.
