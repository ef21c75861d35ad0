(* If the extracted check returns Verified, the certificate is true: the theorem check_sound. *)
From Coq Require Import Bool FMapPositive Lia List Nnat Setoid ZArith Uint63.
From Nimcert Require Import Meaning Outcome Xor Gamma Statement Check.
Import ListNotations.
Local Open Scope nat_scope.

(** * Machine integers and the loop *)

Lemma number_less a b : (a <? b)%uint63 = true <-> number a < number b.
Proof. rewrite ltb_spec. unfold number. generalize (to_Z_bounded a) (to_Z_bounded b). lia. Qed.

Lemma number_injective a b : number a = number b -> a = b.
Proof.
  unfold number. intros E. apply to_Z_inj. generalize (to_Z_bounded a) (to_Z_bounded b). lia.
Qed.

Lemma number_next a b : number a < number b -> number (a + 1) = S (number a).
Proof.
  unfold number. generalize (to_Z_bounded a) (to_Z_bounded b). intros.
  rewrite add_spec, to_Z_1, Z.mod_small; lia.
Qed.

Lemma follows_sound r s : follows r s = true -> number r = S (number s).
Proof. intros [L%number_less ->%eqb_correct]%andb_prop. exact (number_next _ _ L). Qed.

Lemma scan_sound n test : scan n test = None -> forall u, number u < number n -> test u = None.
Proof.
  unfold scan. rewrite N2Nat.inj_iter, Z_N_nat. fold (number n).
  enough (X : forall i, i <= number n ->
            let state := Nat.iter i (scan_step test) (0%uint63, None) in snd state = None ->
            number (fst state) = i /\ forall u, number u < i -> test u = None)
    by (intros E; now apply (X (number n))).
  induction i as [|i IH]; intros L; [split; [reflexivity | lia]|].
  cbn [Nat.iter nat_rect]. unfold Nat.iter in IH. destruct (nat_rect _ _ _ i) as [v [found|]]; [easy|].
  cbn [scan_step fst snd] in *. destruct IH as [<- IH]; [lia | easy |].
  destruct (test v) eqn:E; [easy|]. split; [now apply number_next with n|].
  intros u Hu. destruct (Nat.eq_dec (number u) (number v)) as [->%number_injective|]; [easy|].
  apply IH. lia.
Qed.

(** * Tables *)

Lemma lookup_empty k : lookup k (PositiveMap.empty int) = None.
Proof. apply PositiveMap.gempty. Qed.

Lemma lookup_store j k c t : lookup j (store k c t) = if (j =? k)%N then Some c else lookup j t.
Proof.
  destruct (N.eqb_spec j k) as [->|D]; [apply PositiveMap.gss | apply PositiveMap.gso].
  intros E. apply D. now rewrite <- (N.pos_pred_succ j), E, N.pos_pred_succ.
Qed.

Lemma set_of_sound K k : has (set_of K) k = true -> In k K.
Proof.
  unfold has, set_of.
  induction K as [|j K IH] using rev_ind; [cbn [fold_left]; now rewrite lookup_empty|].
  rewrite fold_left_app, in_app_iff. cbn [fold_left In]. rewrite lookup_store.
  destruct (N.eqb_spec k j); auto.
Qed.

Lemma first_gap_sound t fuel : forall from m, first_gap t fuel from = Some m ->
  has t m = false /\ forall k, (from <= k < m)%N -> has t k = true.
Proof.
  induction fuel as [|x fuel IH]; intros from m; simpl; destruct (has t from) eqn:E;
    try (intros [= <-]; split; [easy | lia]); [easy|].
  intros [gap all]%IH. split; [easy|]. intros k L.
  destruct (N.eq_dec k from) as [->|]; [easy | apply all; lia].
Qed.

Section Cache.
  Context (f : int -> table).

  Fixpoint faithful (c : cache) :=
    match c with Leaf => True | Node v t l r => t = f v /\ faithful l /\ faithful r end.

  Lemma recall_faithful c v t : forall path, faithful c -> recall c path v = Some t -> t = f v.
  Proof.
    induction c as [|w s l IHl r IHr]; [easy|]. intros path (-> & L & R). cbn [recall].
    destruct (w =? v)%uint63 eqn:E; [apply eqb_correct in E; congruence|].
    destruct (is_even path); eauto.
  Qed.

  Lemma remember_faithful c v : forall path, faithful c -> faithful (remember c path v (f v)).
  Proof.
    induction c as [|w s l IHl r IHr]; [easy|]. intros path (-> & L & R). cbn [remember].
    destruct (is_even path); cbn [faithful]; auto.
  Qed.
End Cache.

(** * The checks at one position give the conditions *)

Section Gamma.
  Context (moves : int -> int -> Prop) (options : int -> list int) (row : int -> gamma_row) (n : int).
  Hypothesis moves_options : forall u v, moves u v <-> In v (options u).
  Let G := Game int moves.
  Let kept := cache_of options row n.

  Definition gamma_of (u : G) := match row u with Number k _ => Some (N.to_nat k) | _ => None end.
  Definition counter_of (u : G) := match row u with Number _ c => number c | _ => 0 end.

  Lemma table_of_sound l k :
    match lookup k (table_of row l) with
    | Some c => exists w, In w l /\ row w = Number k c
    | None => forall w c, In w l -> row w <> Number k c
    end.
  Proof.
    unfold table_of.
    induction l as [|v l IH] using rev_ind; [cbn [fold_left]; now rewrite lookup_empty|].
    rewrite fold_left_app. cbn [fold_left]. set (t := fold_left _ l _) in *.
    assert (step : (exists c, row v = Number k c /\ lookup k (enter row t v) = Some c) \/
                   lookup k (enter row t v) = lookup k t /\
                   (lookup k t = None -> forall c, row v <> Number k c)).
    { unfold enter. destruct (row v) as [j c|]; [|now right].
      destruct (lookup j t) eqn:E; [destruct (c <? _)%uint63|]; rewrite ?lookup_store;
        destruct (N.eqb_spec k j); subst; eauto; right; split; congruence. }
    destruct step as [(c & E & ->)|[-> other]]; [exists v; auto with datatypes|].
    destruct (lookup k t).
    - destruct IH as (w & ? & ?). exists w. auto with datatypes.
    - intros w c [?|[<-|[]]]%in_app_or; auto.
  Qed.

  Lemma table_at_sound v : table_at options row kept v = table_of row (options v).
  Proof.
    unfold table_at. destruct (recall kept v v) eqn:E; [|easy].
    refine (recall_faithful (fun v => table_of row (options v)) _ _ _ _ _ E).
    apply (N.iter_invariant _ _ (cache_step options row) (fun s => faithful _ (snd s))); [|easy].
    intros [w c] F. unfold cache_step. destruct (short _); [easy|].
    now apply (remember_faithful (fun v => table_of row (options v))).
  Qed.

  Lemma has_reaches u k :
    has (table_at options row kept u) k = true <-> reaches gamma_of u (N.to_nat k).
  Proof.
    rewrite table_at_sound. unfold has, reaches, gamma_of. generalize (table_of_sound (options u) k).
    destruct (lookup k _).
    - intros (w & M%moves_options & E). split; [exists w; now rewrite E | easy].
    - intros none. split; [easy|]. intros (w & M%moves_options & E).
      destruct (row w) as [j c|] eqn:F; [|easy]. injection E as ->%N2Nat.inj. now destruct (none w c).
  Qed.

  Lemma gap_is_mex u l m :
    first_gap (table_at options row kept u) l 0 = Some m -> mex gamma_of u (N.to_nat m).
  Proof.
    intros [gap all]%first_gap_sound. split; [rewrite <- has_reaches; congruence|].
    intros k L. rewrite <- (Nat2N.id k). apply has_reaches, all. lia.
  Qed.

  Hypothesis passes : forall u, check_gamma_at options row kept u = None.

  Lemma passes_at u :
    match row u with
    | Number k c =>
        mex gamma_of u (N.to_nat k) /\ forallb (holds_B options row kept k c) (options u) = true
    | Inf K => holds_K row K (table_at options row kept u) (options u) = true /\
        exists m, mex gamma_of u (N.to_nat m) /\ existsb (holds_C options row kept m) (options u) = true
    end.
  Proof.
    generalize (passes u). unfold check_gamma_at.
    destruct (first_gap _ _ _) as [m|] eqn:E; [apply gap_is_mex in E|]; destruct (row u) as [k c|K];
      try discriminate.
    - destruct (N.eqb_spec k m) as [->|]; [|easy]. destruct (forallb _ _); [auto | discriminate].
    - destruct (holds_K _ _ _ _); [|discriminate]. destruct (existsb _ _) eqn:C; [eauto | easy].
  Qed.

  Lemma set_is_exact u K k : row u = Inf K -> reaches gamma_of u k <-> In (N.of_nat k) K.
  Proof.
    intros E. generalize (passes_at u). rewrite E. intros [[sub sup]%andb_prop _].
    rewrite forallb_forall in sub, sup. split.
    - intros (v & M%moves_options%sup & F). unfold gamma_of in F. destruct (row v); [|easy].
      injection F as <-. rewrite N2Nat.id. now apply set_of_sound.
    - intros X%sub%has_reaches. now rewrite Nat2N.id in X.
  Qed.

  Lemma holds_C_sound m v : holds_C options row kept m v = true ->
    gamma_of v = None /\ ~ reaches gamma_of v (N.to_nat m).
  Proof.
    unfold holds_C. unfold gamma_of at 1. destruct (row v) as [|K] eqn:E; [easy|].
    rewrite negb_true_iff, <- not_true_iff_false. intros C. split; [easy|]. contradict C.
    destruct (short K); [|now apply has_reaches].
    rewrite (set_is_exact v K _ E), N2Nat.id in C. apply existsb_exists. eauto using N.eqb_refl.
  Qed.

  Lemma gamma_checks_sound : gamma_conditions gamma_of lt counter_of.
  Proof.
    split; [exact Wf_nat.lt_wf | | |]; intros u; generalize (passes_at u); unfold gamma_of at 3;
      try unfold counter_of at 2; destruct (row u) as [k c|K]; try discriminate.
    - now intros [A _] ? [= <-].
    - intros [_ B] ? v [= <-] M%moves_options X. rewrite forallb_forall in B.
      destruct (orb_prop _ _ (B v M)) as [L|L].
      { unfold exceeds, gamma_of in X. destruct (row v); [apply N.leb_le in L; lia | easy]. }
      rewrite table_at_sound in L. generalize (table_of_sound (options v) k).
      destruct (lookup k _); [|easy]. intros (w & W%moves_options & E). apply number_less in L.
      exists w. unfold gamma_of, counter_of. now rewrite E.
    - intros (_ & m & X & (v & M%moves_options & C%holds_C_sound)%existsb_exists) _.
      now exists (N.to_nat m), v.
  Qed.

  Lemma gamma_rows_true (u : G) : has_value u (denote (total_of (row u))).
  Proof.
    refine (has_same_value _ _ _ _ (gamma_sound gamma_checks_sound u)).
    unfold value_of. unfold gamma_of at 1.
    destruct (row u) as [|K] eqn:E; [easy|]. intros k. now apply set_is_exact.
  Qed.
End Gamma.

Section Outcomes.
  Context (moves : int -> int -> Prop) (options : int -> list int) (row : int -> outcome_row).
  Context (marked : int -> Prop) (marked_b : int -> bool).
  Hypothesis moves_options : forall u v, moves u v <-> In v (options u).
  Hypothesis marks_agree : forall u, marked u <-> marked_b u = true.
  Let G := Game int moves.

  Definition label_of (u : G) :=
    match row u with Row_P r => LP (number r) | Row_N r => LN (number r) | Row_D => LD end.

  Lemma outcome_checks_sound :
    (forall u, check_outcome_at options marked_b row u = None) -> @outcome_conditions G marked label_of.
  Proof.
    intros passes u. generalize (passes u) (moves_options u). clear passes.
    unfold check_outcome_at. destruct (options u) as [|x l].
    { intros E O. left. split; [now intros v M%O|].
      unfold condition_terminal, label_of. rewrite marks_agree.
      destruct (row u) as [r|r|], (marked_b u); try discriminate;
        (destruct (r =? 0)%uint63 eqn:Z; [apply eqb_correct in Z; subst; auto | discriminate]). }
    generalize (x :: l). clear x l. intros l E O. right. unfold label_of at 1.
    destruct (row u) as [r|r|]; [destruct (forallb (is_N row) l) | destruct (existsb (is_P row) l)|];
      try discriminate; (destruct (_ && _) eqn:X in E; [clear E | discriminate]);
      apply andb_prop in X as [all (w & W%O & some)%existsb_exists]; rewrite forallb_forall in all;
      unfold is_P, is_D in *; split; unfold label_of.
    - intros v M%O%all. destruct (row v); try discriminate. apply number_less in M. eauto.
    - exists w. destruct (row w); try discriminate. eauto using follows_sound.
    - intros v s M%O%all. destruct (row v) as [t| |]; intros [= <-].
      apply orb_prop in M as [M| ->%follows_sound]; [|easy].
      rewrite negb_true_iff, <- not_true_iff_false, number_less in M. lia.
    - exists w. destruct (row w); try discriminate. eauto using follows_sound.
    - intros v s M%O%all. now destruct (row v).
    - exists w. now destruct (row w).
  Qed.
End Outcomes.

(** * Tokens *)

Lemma add_totals_sound x y : same_value (nim_sum (denote x) (denote y)) (denote (add_totals x y)).
Proof.
  assert (shift : forall K n k, In (N.of_nat (k ⊕ N.to_nat n)) K <->
                                In (N.of_nat k) (map (fun j => N.lxor j n) K)).
  { intros K n k. rewrite <- (Nat2N.id k), <- binary_xor, !N2Nat.id, in_map_iff.
    assert (undo : forall j, N.lxor (N.lxor j n) n = j)
      by (intros; now rewrite N.lxor_assoc, N.lxor_nilpotent, N.lxor_0_r).
    split; [eauto | intros (j & <- & ?); now rewrite undo]. }
  destruct x, y; simpl; auto using binary_xor. tauto.
Qed.

Lemma total_outcome_sound {G : game} (u : G) x :
  has_value u (denote x) -> has_outcome normal u (total_outcome x).
Proof.
  intros [L W]%value_decides. destruct x as [n|K]; cbn [denote total_outcome] in *.
  - destruct (N.eqb_spec n 0); [apply L | apply W]; lia.
  - destruct (existsb _ K) eqn:E.
    + apply existsb_exists in E as (k & I & <-%N.eqb_eq). now apply W.
    + split; [rewrite W | tauto]. intros I. rewrite <- not_true_iff_false, existsb_exists in E. eauto.
Qed.

Lemma total_at_sound moves row (l : list (Game int moves)) : labelled (Game int moves) ->
  (forall u, In u l -> has_value u (denote (total_of (row u)))) ->
  labelled (board l) /\ has_value (placed l) (denote (total_at row l)).
Proof.
  intros L. induction l as [|u l IH]; intros V.
  - split; [do 4 eexists; exact nim_conditions | exact (gamma_sound nim_conditions 0)].
  - destruct IH as [L' V']; [auto with datatypes|]. split; [now apply sum_labelled|].
    apply (has_same_value _ _ _ (add_totals_sound _ _)), nim_sum_sound; auto with datatypes.
Qed.

(** * The whole check *)

Section Check.
  Context (g : graph).

  Lemma inside_position u : inside g u = true <-> is_position g u.
  Proof. apply number_less. Qed.

  Lemma moves_options u v : @move (game_of g) u v <-> In v (options_at g u).
  Proof. simpl. unfold options_at. rewrite <- inside_position. destruct (inside g u); now split. Qed.

  Lemma gamma_passes row : check_claim g (Gamma row) = None -> forall u,
    check_gamma_at (options_at g) (gamma_at g row)
      (cache_of (options_at g) (gamma_at g row) (positions g)) u = None.
  Proof.
    intros E u. destruct (inside g u) eqn:I; [now apply (scan_sound _ _ E), inside_position|].
    unfold check_gamma_at. rewrite table_at_sound.
    replace (options_at g u) with (@nil int) by (unfold options_at; now rewrite I).
    unfold gamma_at at 1. now rewrite I.
  Qed.

  Lemma outcome_passes p row : check_claim g (Outcomes p row) = None ->
    forall u, check_outcome_at (options_at g) (marked_at g p) (outcome_at g p row) u = None.
  Proof.
    intros E u. destruct (inside g u) eqn:I; [now apply (scan_sound _ _ E), inside_position|].
    unfold check_outcome_at. unfold options_at at 1. rewrite I.
    replace (outcome_at g p row u) with (if marked_at g p u then Row_N 0 else Row_P 0)
      by (unfold outcome_at; now rewrite I).
    now destruct (marked_at g p u).
  Qed.

  Lemma claim_sound c : check_claim g c = None -> forall u, is_position g u -> true_row g c u.
  Proof.
    intros E u I%inside_position. destruct c as [row|p row]; unfold true_row.
    - generalize (gamma_rows_true _ _ _ _ moves_options (gamma_passes row E) u).
      unfold gamma_at. now rewrite I.
    - assert (marks : forall u, marking g p u <-> marked_at g p u = true) by now destruct p.
      generalize (outcome_sound _ _
                    (outcome_checks_sound _ _ _ _ _ moves_options marks (outcome_passes p row E)) u).
      unfold label_of, outcome_at. rewrite I. now destruct (row u).
  Qed.

  Lemma rows_sound c :
    check_rows g c = None -> count c = positions g /\ forall u, is_position g u -> named c u = u.
  Proof.
    unfold check_rows. destruct (scan _ _) eqn:E; [easy|].
    destruct (count c =? positions g)%uint63 eqn:C; [|easy]. split; [now apply eqb_correct|].
    intros u I%(scan_sound _ _ E). destruct (_ && _) eqn:X in I; [|easy].
    now apply andb_prop in X as [_ ?%eqb_correct].
  Qed.

  Lemma answer_sound c l a : check_claim g c = None -> (forall u, In u l -> is_position g u) ->
    answer_for c l = Some a -> true_answer g c l a.
  Proof.
    intros E I. pose proof (fun u U => claim_sound c E u (I u U)) as R.
    destruct c as [row|p row], l as [|u l]; try now intros [= <-].
    - intros [= <-]. destruct (total_at_sound (@move (game_of g)) row (u :: l)) as [_ V].
      + do 4 eexists. exact (gamma_checks_sound _ _ _ _ moves_options (gamma_passes row E)).
      + exact R.
      + split; [exact V | exact (total_outcome_sound _ _ V)].
    - destruct l; intros [= <-]. specialize (R u (in_eq _ _)). unfold true_row in R.
      destruct (row u); apply R.
  Qed.

  Theorem check_sound c d a : check g c d = Verified a -> correct g c d a.
  Proof.
    unfold check, first_failure.
    destruct (expected _ _) eqn:X, (target d) eqn:T; try discriminate. cbn [negb].
    destruct (check_rows g c) as [[]|] eqn:R; [discriminate|].
    destruct (check_claim g _) as [[]|] eqn:C; [discriminate|].
    destruct (forallb _ _) eqn:I; [|discriminate]. destruct (answer_for _ _) eqn:A; intros [= ->].
    assert (forall u, In u (tokens d) -> is_position g u)
      by (rewrite forallb_forall in I; intros; now apply inside_position, I).
    split; auto using rows_sound, claim_sound, answer_sound. split; [|easy].
    intros k E. rewrite E in X. destruct k as [|[]|], (claimed c) as [|[]]; easy.
  Qed.
End Check.
