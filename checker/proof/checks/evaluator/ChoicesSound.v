(* The nested loops meet the choices of Language.v, in their order, up to the first mishap. *)
From Coq Require Import Bool Lia List ZArith Uint63.
From Nimcert Require Import Syntax Native Language Depth LanguageFacts Fuel Choices Eventually
  OperationsSound.
Import ListNotations.

Section Drain.
  Context {A S : Type} (absorb : A -> S -> result (option S)).

  (* What loops that absorb these results end with. *)
  Fixpoint drain (l : list (result A)) (s : S) :=
    match l with
    | [] => Ok (Some s)
    | r :: rest => do x <- r; do o <- absorb x s; match o with Some s => drain rest s | None => Ok None end
    end.

  Lemma drain_app l m : forall s,
    drain (l ++ m) s = do o <- drain l s; match o with Some s => drain m s | None => Ok None end.
  Proof. induction l as [|[x|] l IH]; intros; cbn; try easy. now destruct (absorb x s) as [[]|]. Qed.

  Definition drains (p : progress (option S)) (L : nat -> list (result A)) (s : S) :=
    eventually (fun d => refines (plain p) (drain (L d) s)).

  Lemma drains_app p k L M N s : (forall d, N d = L d ++ M d) ->
    drains p L s -> (forall s fuel, drains (k s fuel) M s) -> drains (going s, fuel <- p; k s fuel) N s.
  Proof.
    intros E P K. unfold drains in *. follow P as [s'|] fuel; [apply (eventually_with _ _ (K s' fuel)) | |].
    all: apply always; intros d; rewrite E, drain_app; intros; use_results.
  Qed.

  Lemma drains_same p L M s : (forall d, M d = L d) -> drains p L s -> drains p M s.
  Proof. intros E P. apply (eventually_with _ _ P), always. intros d. now rewrite E. Qed.

  Definition passed_over (L : nat -> list (result A)) :=
    forall s, eventually (fun d => drain (L d) s = Ok (Some s)).

  Lemma all_passed_over {K} (L : K -> nat -> list (result A)) keys :
    (forall k, In k keys -> passed_over (L k)) -> passed_over (fun d => flat_map (fun k => L k d) keys).
  Proof.
    intros P s. induction keys as [|k keys IH]; [now apply always|]. cbn [In flat_map] in *.
    apply (eventually_with _ _ (P k (or_introl eq_refl) s)).
    refine (eventually_with _ _ (IH _) _); [auto|]. apply always. intros d ? E. now rewrite drain_app, E.
  Qed.
End Drain.

Section Sweeps.
  (* The closures are run in frames that are `good`. *)
  Context (good : frame -> Prop).

  Definition computes {A} (c : closure A) (F : nat -> tuple -> variables -> result A) :=
    forall fr vars fuel, good fr ->
      eventually (fun d => refines (plain (execute c fr vars fuel)) (F d (frame_tuple fr) vars)).

  Lemma computes_same {A} (c : closure A) F G :
    computes c F -> (forall d u vars, refines (F d u vars) (G d u vars)) -> computes c G.
  Proof.
    intros C same fr vars fuel ok. apply (eventually_with _ _ (C fr vars fuel ok)), always.
    eauto using @refines_trans.
  Qed.

  Context {A S : Type} (absorb : A -> S -> result (option S)).

  Definition sweeps (w : sweep S) (L : nat -> tuple -> variables -> list (result A)) :=
    forall fr vars s fuel, good fr ->
      drains absorb (sweep_from w fr vars s fuel) (fun d => L d (frame_tuple fr) vars) s.

  Definition true_test (idle : idle_test) (L : nat -> tuple -> variables -> list (result A)) :=
    forall u vars low high k, idle u vars low high = true -> (low <= k <= high)%Z ->
      passed_over absorb (fun d => L d u (Num k :: vars)).

  Lemma never_idle_true rest L : true_test (never_idle rest) L.
  Proof. easy. Qed.

  Section Rounds.
    Context (rest : sweep S) L (R : sweeps rest L) (cost : int) (fr : frame) (ok : good fr)
      (vars : variables).
    Local Open Scope Z_scope.

    Let from a b d := flat_map (fun k => L d (frame_tuple fr) (Num k :: vars)) (range a b).

    Lemma from_split a m b d : a <= m <= b + 1 -> from a b d = from a (m - 1) d ++ from m b d.
    Proof. intros. unfold from. now rewrite (range_split a m b), flat_map_app. Qed.

    Definition runs_through (loop : Z -> S -> int -> progress (option S)) (n : Z) :=
      forall k last s fuel, last = k + n - 1 -> drains absorb (loop k s fuel) (from k last) s.

    Lemma one_round_sound : runs_through (one_round rest cost fr vars) 1.
    Proof.
      intros k last s fuel E. replace last with k by lia. unfold one_round, drains. enough_fuel.
      eapply drains_same; [|now apply R]. intros. unfold from. rewrite range_one. apply app_nil_r.
    Qed.

    Lemma even_halves loop h : runs_through loop (Zpos h) ->
      runs_through (fun k s fuel => going s, fuel <- loop k s fuel; loop (k + Zpos h) s fuel) (Zpos h~0).
    Proof.
      intros H k last s fuel E.
      eapply drains_app; intros; [apply (from_split k (k + Zpos h)) | apply H ..]; lia.
    Qed.

    Lemma odd_halves loop h : runs_through loop (Zpos h) ->
      runs_through (fun k s fuel =>
        going s, fuel <- loop k s fuel; going s, fuel <- one_round rest cost fr vars (k + Zpos h) s fuel;
        loop (k + Zpos h + 1) s fuel) (Zpos h~1).
    Proof.
      intros H k last s fuel E.
      eapply drains_app; intros; [apply (from_split k (k + Zpos h)); lia | apply H; lia |].
      eapply drains_app; intros;
        [apply (from_split _ (k + Zpos h + 1)) | apply one_round_sound | apply H]; lia.
    Qed.

    Lemma rounds_sound n : runs_through (rounds rest cost fr vars n) (Zpos n).
    Proof.
      induction n; [exact (odd_halves _ _ IHn) | exact (even_halves _ _ IHn) | exact one_round_sound].
    Qed.

    Lemma busy_rounds_sound idle n : true_test idle L ->
      runs_through (busy_rounds rest cost fr vars idle n) (Zpos n).
    Proof.
      intros T. induction n; intros k last s fuel E; cbn [busy_rounds].
      all: destruct (within_bits _ _); [now apply rounds_sound|]; rewrite <- E.
      all: destruct (idle _ _ _ _) eqn:I.
      2: exact (odd_halves _ _ IHn _ _ _ _ E). 3: exact (even_halves _ _ IHn _ _ _ _ E).
      4: now apply one_round_sound.
      all: assert (P : passed_over absorb (from k last))
        by (apply (all_passed_over absorb (fun k d => L d (frame_tuple fr) (Num k :: vars)));
            intros j ?%range_in; eapply T; eauto).
      all: apply (eventually_with _ _ (P s)), always; intros d ->; apply short_same.
    Qed.

    Lemma through_sound p l : forall s fuel,
      drains absorb (through rest cost fr vars p l s fuel) (fun d =>
        flat_map (fun r => match r with Ok v => L d (frame_tuple fr) v | Wrong m => [Wrong m] end)
                 (map (fun y => bind p y vars) l)) s.
    Proof.
      induction l as [|x l IH]; intros; [apply always; intros; apply short_same|].
      cbn [through map flat_map]. unfold drains. enough_fuel. destruct (bind p x vars) as [v|].
      - eapply drains_app; [reflexivity | now apply R | apply IH].
      - apply always. intros. apply short_same.
    Qed.
  End Rounds.

  Lemma at_end_sound item F : computes item F -> sweeps (at_end item absorb) (fun d u vars => [F d u vars]).
  Proof.
    intros C fr vars s fuel ok. unfold drains. cbn [at_end sweep_from drain].
    follow (C fr vars fuel ok) as x fuel'; conclude. destruct (absorb x s) as [[]|]; auto.
  Qed.

  Lemma nested_sound (value : nat -> tuple -> variables -> expr -> result datum) compile ahead idle item F :
    (forall e, computes (compile e) (fun d u vars => value d u vars e)) -> computes item F ->
    (forall rest, true_test (idle rest) (fun d u vars => at_choices (value d u) rest vars (F d u))) ->
    forall clauses, sweeps (nested compile ahead idle clauses (at_end item absorb))
                           (fun d u vars => at_choices (value d u) clauses vars (F d u)).
  Proof.
    intros C I T. induction clauses as [|c rest IH]; [now apply at_end_sound|].
    intros fr vars s fuel ok. unfold drains. cbn [nested at_choices]. unfold choices_of, holds.
    set (inner := nested _ _ _ rest _) in *.
    destruct c as [e|low high|p e]; cbn [guarded over_range over_items sweep_from].
    - follow (C e fr vars fuel ok) as [[]| | |] fuel'; try solve [conclude].
      apply (eventually_with _ _ (IH fr vars s fuel' ok)). conclude. cbn. now rewrite app_nil_r.
    - follow (C low fr vars fuel ok) as x fuel1; [|conclude].
      follow (C high fr vars fuel1 ok) as y fuel2; [|conclude].
      destruct x as [|a| |]; try solve [conclude]. destruct y as [|b| |]; try solve [conclude].
      destruct (b + 1 - a)%Z as [|n|] eqn:N.
      1, 3: conclude; cbn [as_number]; rewrite range_empty by lia; apply short_same.
      enough_fuel.
      refine (eventually_with _ _ (busy_rounds_sound _ _ IH _ fr ok vars _ n (T rest) a b s _ _) _); [lia|].
      apply always. intros d B ? ?. use_results. cbn [as_number].
      rewrite flat_map_concat_map, map_map, <- flat_map_concat_map. exact B.
    - follow (C e fr vars fuel ok) as [| |l|l] fuel'; try solve [conclude].
      all: apply (eventually_with _ _ (through_sound _ _ IH (sweep_fee inner) fr ok vars p l s fuel'));
        conclude.
  Qed.

  Lemma in_turn_sound {K} (line : K -> sweep S) L lines : (forall k, sweeps (line k) (L k)) ->
    sweeps (in_turn (map line lines)) (fun d u vars => flat_map (fun k => L k d u vars) lines).
  Proof.
    intros W fr vars s fuel ok. cbn [in_turn sweep_from]. revert s fuel.
    induction lines as [|k lines IH]; intros; [apply always; intros; apply short_same|].
    eapply drains_app; [reflexivity | now apply W | apply IH].
  Qed.
End Sweeps.

(** * Collecting *)

(* It puts what `select` lists on the pile. *)
Definition keeps {A B} (absorb : A -> pile B -> result (option (pile B))) (select : A -> list B) :=
  forall x n l, absorb x (n, l) = Wrong Limit \/
    exists n', absorb x (n, l) = Ok (Some (n', rev (select x) ++ l)).

Lemma pile_on_keeps {B} most (size : B -> int) : keeps (fun x => pile_on most (size x) x) (fun x => [x]).
Proof. intros x n l. cbn. destruct (_ <? _)%uint63; eauto. Qed.

Lemma collected_sound {A B} good absorb (select : A -> list B) w L :
  keeps absorb select -> sweeps good absorb w L ->
  computes good (collected w) (fun d u vars => do l <- all_ok (L d u vars); Ok (flat_map select l)).
Proof.
  intros K W fr vars fuel ok. apply (eventually_with _ _ (W fr vars (0%uint63, []) fuel ok)), always.
  intros d D. cbn [collected execute].
  set (finish (o : option (pile B)) := match o with Some (_, l) => Ok (rev l) | None => Wrong Limit end).
  assert (X : forall results n done, refines (do o <- drain absorb results (n, done); finish o)
                                             (do l <- all_ok results; Ok (rev done ++ flat_map select l))).
  { induction results as [|[x|] rest IH]; intros; cbn [drain all_ok]; [cbn; now rewrite app_nil_r | | auto].
    destruct (K x n done) as [->|[n' ->]]; [auto|]. eapply refines_trans; [apply IH|].
    destruct (all_ok rest); [|auto]. now rewrite rev_app_distr, rev_involutive, <- app_assoc. }
  eapply refines_trans; [|apply (X _ 0%uint63 [])].
  destruct (sweep_from _ _ _ _ _) as [[[n l]|]|]; use_results. now rewrite <- rev_alt.
Qed.

Lemma all_collected {A} good most size (w : sweep (pile A)) L :
  sweeps good (fun x => pile_on most (size x) x) w L ->
  computes good (collected w) (fun d u vars => all_ok (L d u vars)).
Proof.
  intros W. eapply computes_same; [eapply collected_sound; [apply pile_on_keeps | exact W]|].
  intros. cbv beta. destruct (all_ok _) as [l|]; [|auto]. apply refines_eq. f_equal.
  induction l; cbn; congruence.
Qed.
