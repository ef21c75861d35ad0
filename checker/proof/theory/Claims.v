(* The obligations of `nimcert prove`, and that they imply the claims. Nothing here need be trusted:
   the statement is in the words of Rules.v. props/src/obligations.cpp writes the same formulas. *)
From Coq Require Import ZArith Bool List Lia Classical_Prop.
From Nimcert Require Import Meaning Play Gamma Rules.
Local Open Scope Z_scope.

Local Notation "a ==> b" := (~ a \/ b) (at level 90, right associativity).

Lemma ends_offers {T} (m : moves T) Q : ends m Q False <-> exists v, offers m v /\ Q v.
Proof.
  unfold offers.
  induction m as [v| | |a IHa b IHb|c m IH|first last m IH|first m IH]; simpl;
    try setoid_rewrite IH; try rewrite IHa, IHb; try solve [firstorder].
  split; [eauto | now intros (w & <- & H)].
Qed.

(** * Counters: natural numbers in dictionary order *)

Section Counters.
  Context {T : Type}.

  Definition is_natural (digits : list (T -> Z)) u :=
    fold_right (fun c rest => (0 <=? c u) && rest) true digits.
  Definition is_earlier (digits : list (T -> Z)) w u :=
    fold_right (fun c rest => (c w <? c u) || (c w <=? c u) && rest) false digits.
  Definition below digits w u := is_natural digits w = true /\ is_earlier digits w u = true.

  Lemma earlier_transitive digits u v w :
    is_earlier digits w v = true -> is_earlier digits v u = true -> is_earlier digits w u = true.
  Proof.
    induction digits as [|c digits IH]; simpl; [easy|].
    rewrite !orb_true_iff, !andb_true_iff, !Z.ltb_lt, !Z.leb_le. intuition lia.
  Qed.

  Lemma below_founded digits : well_founded (below digits).
  Proof.
    induction digits as [|c digits rest_founded]; intros u; [constructor; now intros w []|].
    assert (bounded : forall n u, c u < Z.of_nat n -> Acc (below (c :: digits)) u);
      [|apply (bounded (Z.to_nat (c u + 1))); lia].
    clear u. induction n as [|n IHn]; intros u; induction (rest_founded u) as [u _ IH];
      intros L; constructor; intros w; unfold below at 1; simpl;
      rewrite orb_true_iff, !andb_true_iff, Z.ltb_lt, !Z.leb_le; [lia|].
    intros [[Hc Hrest] [Less | [Same Later]]]; [apply IHn; lia | apply IH; [now split | lia]].
  Qed.
End Counters.

(** * The obligations *)

(* Which claim the others rest on. *)
Inductive basis := Values | Outcomes | Draws.

(* What a file does not claim is filled in with anything. *)
Record setting (T : Type) := Setting {
  its_rules : rules T; its_play : play; its_basis : basis;
  its_infinite : T -> bool; its_value : T -> Z; its_P : T -> bool; its_D : T -> bool;
  its_counter : list (T -> Z)
}.
Arguments Setting {_}. Arguments its_rules {_}. Arguments its_play {_}. Arguments its_basis {_}.
Arguments its_infinite {_}. Arguments its_value {_}. Arguments its_P {_}. Arguments its_D {_}.
Arguments its_counter {_}.

Section Obligations.
  Context {T : Type} (S : setting T).
  Local Notation R := (its_rules S).
  Local Notation G := (game_of R).
  Local Notation marked := (marks R (its_play S)).
  Local Notation value := (its_value S).
  Local Notation inside u := (is_position R u = true).
  Local Notation infinite u := (its_infinite S u = true).
  Local Notation d u := (its_D S u = true).
  Local Notation earlier w u := (is_earlier (its_counter S) w u = true).

  Definition some_option u (Q : T -> Prop) := ends (moves_at R u) (fun v => inside v /\ Q v) False.
  Definition is_terminal u := ~ some_option u (fun _ => True).
  Definition is_won u :=
    match its_play S with Normal => False | Misere => is_terminal u | Mixed => marked_N R u = true end.
  Definition wins_at_once u := is_won u \/ some_option u (fun v => is_terminal v /\ ~ is_won v).

  Definition has u k := ~ infinite u /\ (value u =? k) = true.
  Definition reaches u k := some_option u (fun v => has v k).
  Definition exceeds v k := infinite v \/ (k <? value v) = true.
  Definition p u := match its_basis S with Values => has u 0 | _ => its_P S u = true end.
  Definition n u := is_won u \/ some_option u p.
  Definition is_counted u :=
    match its_basis S with Values => ~ infinite u | Outcomes => p u | Draws => ~ d u end.

  Definition gap_below u m := exists j, (0 <=? j) = true /\ (j <? m) = true /\ ~ reaches u j.
  Definition is_missed u m := (0 <=? m) = true /\ ~ reaches u m.
  Definition B_with (E : T -> Prop) u := infinite u \/
    ~ some_option u (fun v => exceeds v (value u) /\ ~ some_option v (fun w => has w (value u) /\ E w)).
  Definition P_with (E : T -> Prop) u :=
    p u ==> ~ some_option u (fun v => ~ (is_won v \/ some_option v (fun w => p w /\ E w))).
  Definition not_D_with (E : T -> Prop) u :=
    d u \/ wins_at_once u \/ ~ some_option u (fun v => ~ (wins_at_once v \/ ~ d v /\ E v)).

  Definition always (Q : T -> Prop) := forall u, inside u ==> Q u.

  Definition obligation_where_defined := forall u, where_defined R u = true.
  Definition obligation_defined := always (fun u =>
    ~ faulty (moves_at R u) /\ lines_defined R u = true /\
    ~ (marked_N R u = true /\ marked_P R u = true) /\
    ((marked_N R u = true \/ marked_P R u = true) ==> is_terminal u)).
  Definition obligation_descent := always (fun u => ~ some_option u (fun v => ~ earlier v u)).
  Definition obligation_counter_natural := always (fun u =>
    is_counted u ==> is_natural (its_counter S) u = true).

  Definition obligation_A_excluded := always (fun u =>
    infinite u \/ (0 <=? value u) = true /\ ~ reaches u (value u)).
  Definition obligation_A_least := always (fun u => infinite u \/ ~ gap_below u (value u)).
  Definition obligation_finite := always (fun u => ~ infinite u).
  Definition obligation_B_reply := always (B_with (fun _ => True)).
  Definition obligation_B_counter := always (fun u => B_with (fun w => earlier w u) u).
  Definition obligation_C_mex_exists := always (fun u => infinite u ==> exists m, is_missed u m).
  Definition obligation_C := always (fun u => infinite u ==> ~ exists m,
    is_missed u m /\ ~ gap_below u m /\ ~ some_option u (fun v => infinite v /\ ~ reaches v m)).

  Definition obligation_P_stable := always (fun u => p u ==> ~ n u).
  Definition obligation_absorbing := always (fun u => p u \/ is_won u \/ some_option u p).
  Definition obligation_P_reply := always (P_with (fun _ => True)).
  Definition obligation_P_counter := always (fun u => P_with (fun w => earlier w u) u).
  Definition obligation_not_P := always (fun u => p u \/ n u \/ some_option u (fun v => ~ n v)).
  Definition obligation_P_value := always (fun u =>
    (its_P S u = true ==> p u) /\ (p u ==> its_P S u = true)).

  Definition obligation_D := always (fun u => (d u ==> ~ (p u \/ n u)) /\ (~ (p u \/ n u) ==> d u)).
  Definition obligation_D_holds := always (fun u => d u ==>
    some_option u (fun v => d v) /\ ~ some_option u (fun v => ~ (d v \/ wins_at_once v))).
  Definition obligation_not_D := always (not_D_with (fun _ => True)).
  Definition obligation_not_D_counter := always (fun u => not_D_with (fun v => earlier v u) u).

  (** * From these words to those of Meaning.v *)

  Local Notation step u v := (@move G u v).

  Lemma at_position {Q} : always Q -> forall u, inside u -> Q u.
  Proof. intros H u U. now destruct (H u). Qed.

  Lemma for_positions (Q : T -> Prop) : (forall u, inside u -> Q u) -> always Q.
  Proof. intros H u. apply imply_to_or, H. Qed.

  Lemma step_inside {u v} : step u v -> inside v.
  Proof. now intros (_ & V & _). Qed.

  Lemma some_option_iff u Q : inside u -> some_option u Q <-> exists v, step u v /\ Q v.
  Proof. unfold some_option. rewrite ends_offers. simpl. firstorder. Qed.

  Lemma some_option_by {u v} {Q : T -> Prop} : step u v -> Q v -> some_option u Q.
  Proof. intros M H. apply some_option_iff; [apply M | eauto]. Qed.

  Lemma every_option {u v} {Q : T -> Prop} : ~ some_option u (fun v => ~ Q v) -> step u v -> Q v.
  Proof. intros H M. apply NNPP. intros N. exact (H (some_option_by M N)). Qed.

  Lemma is_terminal_iff u : inside u -> is_terminal u <-> @terminal G u.
  Proof. intros U. unfold is_terminal, terminal. rewrite some_option_iff by easy. firstorder. Qed.

  Theorem rules_are_defined u : inside u -> obligation_where_defined -> obligation_defined ->
    well_defined R.
  Proof.
    intros U W D. split; [now exists u | split; [exact W|]]. intros v V.
    destruct (at_position D v V) as (? & ? & ? & Marks). rewrite is_terminal_iff in Marks; tauto.
  Qed.

  (** * Shortcuts *)

  Lemma shortcut_B_reply : obligation_finite -> obligation_A_excluded -> obligation_A_least ->
    obligation_B_reply.
  Proof.
    intros F X L. apply for_positions. intros u U. right.
    intros (v & M & E & N)%some_option_iff; [|easy]. pose proof (step_inside M) as V.
    destruct (at_position X u U) as [|[Natural _]]; [now apply (at_position F u)|].
    destruct E as [|Greater]; [now apply (at_position F v)|].
    destruct (at_position L v V) as [|Gap]; [now apply (at_position F v)|].
    apply Gap. exists (value u). repeat split; trivial.
    intros (w & M' & W)%some_option_iff; [|easy]. now apply N, (some_option_by M').
  Qed.

  Lemma with_descent {u v} {Q : T -> Prop} : obligation_descent -> step u v ->
    some_option v (fun w => Q w /\ True) -> some_option v (fun w => Q w /\ earlier w u).
  Proof.
    intros D M (w & M' & W & _)%some_option_iff; [|apply M]. apply (some_option_by M').
    split; trivial. apply earlier_transitive with v.
    - exact (every_option (at_position D v (proj1 M')) M').
    - exact (every_option (at_position D u (proj1 M)) M).
  Qed.

  Lemma shortcut_B_counter : obligation_descent -> obligation_B_reply -> obligation_B_counter.
  Proof.
    intros D B. apply for_positions. intros u U. destruct (at_position B u U) as [|H]; [now left|right].
    intros (v & M & E & N)%some_option_iff; [|easy]. apply H, (some_option_by M). split; trivial.
    intros W. exact (N (with_descent D M W)).
  Qed.

  Lemma shortcut_P_reply : obligation_P_stable -> obligation_absorbing -> obligation_P_reply.
  Proof.
    intros Stable Absorbing. apply for_positions. intros u U.
    destruct (at_position Stable u U) as [|H]; [now left | right].
    intros (v & M & N)%some_option_iff; [|easy].
    destruct (at_position Absorbing v (step_inside M)) as [P | [Won | W]]; [| tauto |].
    - apply H. right. exact (some_option_by M P).
    - apply some_option_iff in W as (w & M' & P); [|apply M]. apply N. right. now apply (some_option_by M').
  Qed.

  Lemma shortcut_not_P : obligation_absorbing -> obligation_not_P.
  Proof. intros A u. specialize (A u). unfold n. simpl in *. tauto. Qed.

  Lemma shortcut_P_counter : obligation_descent -> obligation_P_reply -> obligation_P_counter.
  Proof.
    intros D P. apply for_positions. intros u U. destruct (at_position P u U) as [|H]; [now left|right].
    intros (v & M & N)%some_option_iff; [|easy]. apply N.
    destruct (every_option H M) as [|W]; [now left | right; exact (with_descent D M W)].
  Qed.

  Lemma shortcut_not_D_counter : obligation_descent -> obligation_not_D -> obligation_not_D_counter.
  Proof.
    intros D P. apply for_positions. intros u U. unfold not_D_with.
    destruct (at_position P u U) as [|[|H]]; auto. right. right.
    intros (v & M & N)%some_option_iff; [|easy].
    generalize (every_option H M) (every_option (at_position D u U) M). tauto.
  Qed.
End Obligations.
