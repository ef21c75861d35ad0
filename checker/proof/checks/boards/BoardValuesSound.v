(* If the rows that an option uses have their values, then what `examine` finds of it is true. *)
From Coq Require Import String Bool Lia List Uint63.
From Nimcert Require Import Certificates Statement Xor Spoiling Ints Mex CellSets CellSetsSound MoveTable
  LegalMoves BoardParts BoardPartsSound BoardCuts BoardCutsSound BoardValues.
Import ListNotations.

Lemma move_with_in n moves m : move_with n moves = Some m -> In m moves.
Proof. now intros []%find_some. Qed.

Section Values.
  Context (table : list board_move) (value_of : cell_set -> option int).
  Context (paired : cell_set -> cell_set -> bool).
  Hypothesis pairs : forall A B, paired A B = true -> nimber (legal_in A table) = nimber (legal_in B table).

  (* The values that are looked up for subsets of P are true. *)
  Definition is_known (P : cell_set) :=
    forall Q v, Q ⊆ P -> value_of Q = Some v -> nimber (legal_in Q table) = number v.

  Lemma in_order_total Q l : total_of table (in_order Q l) = total_of table (Q :: l).
  Proof.
    induction l as [|Q' l IH]; [easy|]. cbn [in_order]. destruct (starts_before _ _); [|easy].
    cbn [total_of] in *. rewrite IH. xor_identity.
  Qed.

  Lemma without_partner_total Q l : forall others,
    without_partner paired Q l = Some others -> total_of table others = total_of table (Q :: l).
  Proof.
    induction l as [|Q' l IH]; [easy|]. intros others. cbn [without_partner total_of] in *.
    destruct (paired Q Q') eqn:E; [intros [= <-]; rewrite (pairs _ _ E); xor_identity|].
    destruct (without_partner _ _ _); intros [= <-]. cbn [total_of]. rewrite (IH _ eq_refl). xor_identity.
  Qed.

  Lemma unpaired_total fuel : forall l, total_of table (unpaired paired fuel l) = total_of table l.
  Proof.
    induction fuel as [|x fuel IH]; intros [|Q l]; try reflexivity. cbn [unpaired].
    destruct (without_partner _ _ _) eqn:E; [rewrite IH; now apply without_partner_total|].
    cbn [total_of]. now rewrite IH.
  Qed.

  Section Option.
    Context (P : cell_set).
    Hypothesis known : is_known P.

    Let moves := legal_in P table.

    Lemma add_up_rows_total sum : all_within P sum -> forall total missing,
      let (total', missing') := add_up_rows value_of sum total missing in
      number total' ⊕ total_of table missing' = total_of moves sum ⊕ number total ⊕ total_of table missing.
    Proof.
      induction 1 as [|Q sum sub _ IH]; intros total missing; cbn [add_up_rows total_of];
        [now rewrite PeanoNat.Nat.lxor_0_l|].
      unfold moves at 1. rewrite (legal_in_subset _ _ _ sub). destruct (value_of Q) as [v|] eqn:E.
      - specialize (IH (total lxor v)%uint63 missing). destruct (add_up_rows _ _ _ _).
        rewrite IH, number_xor, (known Q v sub E). generalize (number total) (number v). intros. xor_identity.
      - specialize (IH total (in_order Q missing)). destruct (add_up_rows _ _ _ _).
        rewrite IH, in_order_total. cbn [total_of]. generalize (number total). intros. xor_identity.
    Qed.

    Lemma tally_sound sum total : all_within P sum -> tally value_of paired sum = (total, []) ->
      total_of moves sum = number total.
    Proof.
      intros all. unfold tally. generalize (add_up_rows_total sum all 0%uint63 []).
      destruct (add_up_rows _ _ _ _) as [t l].
      intros E [= <- none]. rewrite <- (unpaired_total l l), none, number_0 in E. cbn [total_of] in E.
      now rewrite !PeanoNat.Nat.lxor_0_r in E.
    Qed.

    Lemma has_total_sound sum v : all_within P sum -> has_total value_of paired sum v = true ->
      total_of moves sum = number v.
    Proof.
      intros all. unfold has_total. destruct (tally _ _ _) as [t [|]] eqn:E; [|discriminate].
      intros <-%eqb_correct. now apply tally_sound.
    Qed.

    Theorem examine_sound h v :
      match examine value_of paired moves h v with
      | Has_total total => nimber moves = number total
      | Is_answered => nimber moves <> number v
      | _ => True
      end.
    Proof.
      unfold examine. destruct (apply_cuts _ _ _) as [sum|] eqn:E; [|exact I].
      destruct (apply_cuts_sound P _ _ _ _ E) as [all same].
      { apply add_parts_within; [now intros m []%legal_in_iff | constructor]. }
      rewrite parts_total in same. rewrite <- same. clear E same. destruct (reply h) as [[n later]|].
      - destruct (move_with _ _) as [m|] eqn:M; [apply move_with_in in M | exact I].
        destruct (play_in _ _ _) as [played|] eqn:E; [|exact I].
        destruct (play_in_sound P _ _ M _ _ E all) as [all' differs].
        destruct (apply_cuts _ _ _) as [result|] eqn:C; [|exact I].
        destruct (apply_cuts_sound P _ _ _ _ C all') as [all'' same].
        destruct (has_total _ _ _ _) eqn:T; [|exact I]. apply (has_total_sound _ _ all'') in T. congruence.
      - destruct (tally _ _ sum) as [total [|Q [|]]] eqn:T; [now apply tally_sound | | exact I].
        destruct (existsb _ _) eqn:A; [|exact I]. apply existsb_exists in A as (m & [M _]%legal_in_iff & A).
        destruct (play_in _ _ _) as [played|] eqn:E; [|discriminate].
        destruct (play_in_sound P _ _ M _ _ E all) as [all' differs].
        apply (has_total_sound _ _ all') in A. congruence.
    Qed.

    Theorem value_claim_sound h claim : condition_value_claim value_of paired moves h claim = None ->
      match claim with
      | Its_value v => nimber moves = number v
      | Its_outcome Is_P => nimber moves = 0
      | Its_outcome Is_N => nimber moves <> 0
      | Its_outcome Is_D => False
      end.
    Proof.
      unfold condition_value_claim. generalize (examine_sound h 0%uint63). rewrite <- number_0.
      destruct (examine _ _ _ _ _), claim as [v|[]]; try discriminate; [| | |auto]; intros ->;
        destruct (_ =? _)%uint63 eqn:E; try discriminate; intros _;
        [now apply eqb_correct in E as -> .. | now intros ->%number_injective].
    Qed.
  End Option.

  Section Row.
    Context (P : cell_set) (v : int).

    Let moves := legal_in P table.
    Hypothesis known : forall m, In m moves -> is_known (except P (take m)).

    Let is_total (t : int) := exists m, nimber (after m moves) = number t /\ In m moves.

    Lemma options_sound options : forall totals,
      condition_options value_of paired P moves v options totals = None ->
      incl (map fst options) moves -> Forall is_total totals ->
      Forall (fun m => nimber (after m moves) <> number v) (map fst options) /\
      forall k, k < number v -> exists m, nimber (after m moves) = k /\ In m moves.
    Proof.
      induction options as [|[m h] options IH]; intros totals; cbn [condition_options map fst].
      - destruct (has_all_below _ _) eqn:E; [|discriminate]. intros _ _ all. split; [constructor|].
        intros k (t & I & <-)%(has_all_below_sound _ _ E). now apply (proj1 (Forall_forall _ _) all).
      - intros E [I sub]%incl_cons_inv all. generalize (examine_sound _ (known m I) h v).
        unfold moves at 1 in E. rewrite legal_in_subset in E by apply except_within.
        rewrite legal_after in *. fold moves in E |- *. rewrite Forall_cons_iff.
        destruct (examine _ _ _ _ _) as [t| | |]; try discriminate; intros found.
        + destruct (t =? v)%uint63 eqn:D; [discriminate|]. apply eqb_false_correct in D.
          destruct (IH _ E sub); [constructor; [now exists m | easy]|].
          repeat apply conj; try assumption. rewrite found. now intros ?%number_injective.
        + destruct (IH _ E sub all). auto.
    Qed.

    Theorem row_value_sound options : map fst options = moves ->
      condition_options value_of paired P moves v options [] = None -> nimber moves = number v.
    Proof.
      intros all E. destruct (options_sound _ _ E) as [other lower]; [now rewrite all | constructor|].
      rewrite all, Forall_forall in other. now apply nimber_is.
    Qed.
  End Row.
End Values.
