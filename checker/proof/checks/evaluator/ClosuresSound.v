(* The closure of an expression computes its meaning. *)
From Coq Require Import Bool Lia List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Depth Arrays Fuel Operations Choices Closures
  Eventually OperationsSound ChoicesSound.
Import ListNotations.

(* Coq's kernel is to unfold these last. *)
Global Strategy opaque [most_depth most_calls compile_within height_of is_closed].

Lemma nth_datum_spec l fuel : forall i, plain (nth_datum l i fuel) = found (nth_error l i).
Proof. induction l; intros [|]; cbn; auto. Qed.

Lemma execute_all_sound {K A} good (compile : K -> closure A) F keys :
  (forall k, computes good (compile k) (F k)) -> forall fr vars fuel, good fr ->
  eventually (fun d => refines (plain (execute_all (map compile keys) fr vars fuel))
                               (all_ok (map (fun k => F k d (frame_tuple fr) vars) keys))).
Proof.
  intros C fr vars fuel ok. revert fuel. induction keys as [|k keys IH]; intros; [conclude|].
  cbn [map execute_all all_ok]. follow (C k fr vars fuel ok) as x fuel1; [|conclude].
  follow (IH fuel1) as xs fuel2; conclude.
Qed.

Lemma until_decides decider l :
  decide decider l = do s <- drain (until decider) l tt; Ok (Truth (if s then negb decider else decider)).
Proof. induction l as [|[[[]| | |]|] l IH]; try easy; now destruct decider. Qed.

Section Closures.
  Context (lent : aids) (defs : list expr) (params : list datum).

  Notation value d := (meaning of_64_bits defs d params).

  Definition calls (call : int -> variables -> int -> progress datum) (f : nat) := forall level vars fuel,
    eventually (fun d =>
      refines (plain (call level vars fuel)) (do e <- found (nth_error defs f); value d [] vars e)).

  (* The frame is one for the expression of the function f, or for a statement. *)
  Definition inside (f : nat) (fr : frame) := calls (call_again fr) f.

  Lemma frame_at_inside f u : inside f (frame_at u).
  Proof. intros level vars fuel. apply always. intros. apply refines_limit. Qed.

  Definition compiles (f : nat) (compile : expr -> closure datum) :=
    forall e, computes (inside f) (compile e) (fun d u vars => value d u vars e).

  Definition are_linked (routines : list routine) :=
    forall f r n, nth_error routines f = Some r -> calls (enter n r) f.

  Section Construct.
    Context (routines : list routine) (linked : are_linked routines) (known : nat).
    Context (part looped : expr -> closure datum) (P : compiles known part) (L : compiles known looped).

    Lemma along_chain_sound fr vars links : inside known fr -> forall x fuel, eventually (fun d =>
      refines (plain (along_chain (map (fun '(r, e) => (r, part e)) links) fr vars x fuel))
              (chain (value d (frame_tuple fr)) vars x links)).
    Proof.
      intros ok. induction links as [|[r e] links IH]; intros; [conclude|]. cbn [map along_chain chain].
      follow (P e fr vars fuel ok) as y fuel1; [|conclude].
      pose proof (relate_sound r x y fuel1). destruct (relate r x y fuel1) as [[] fuel2|]; [|conclude ..].
      apply (eventually_with _ _ (IH y fuel2)). conclude.
    Qed.

    Lemma applied_sound op operands fr vars fuel : inside known fr -> eventually (fun d =>
      refines (plain (execute (applied op (map part operands)) fr vars fuel))
              (do l <- values (value d (frame_tuple fr)) vars operands; operate of_64_bits op l)).
    Proof.
      intros ok. assert (general : eventually (fun d =>
        refines (plain (doing l, fuel <- execute_all (map part operands) fr vars fuel; apply_to op l fuel))
                (do l <- values (value d (frame_tuple fr)) vars operands; operate of_64_bits op l))).
      { unfold values. follow (execute_all_sound _ _ _ operands P fr vars fuel ok) as l fuel1; conclude.
        apply apply_to_sound. }
      destruct operands as [|a [|b [|]]]; try exact general. cbn [map applied execute values all_ok].
      follow (P a fr vars fuel ok) as x fuel1; [|conclude].
      follow (P b fr vars fuel1 ok) as y fuel2; conclude. apply apply_to_two_sound.
    Qed.

    Lemma pick_spec items k :
      (if (k <? Z.of_nat (length items))%Z then item_at (map part items) k else fault) =
      do e <- item_at items k; Ok (part e).
    Proof.
      unfold item_at. rewrite nth_error_map.
      destruct (Z.ltb_spec k (Z.of_nat (length items))), (Z.ltb_spec k 0); try easy.
      - now destruct (nth_error _ _).
      - now rewrite (proj2 (nth_error_None _ _)) by lia.
    Qed.

    Lemma generator_sound {S} (absorb : datum -> S -> _) clauses item :
      sweeps (inside known) absorb (nested looped false never_idle clauses (at_end (looped item) absorb))
             (fun d u vars => at_choices (value d u) clauses vars (fun v => value d u v item)).
    Proof.
      apply (nested_sound _ _ (fun d => value d)) with (F := fun d u v => value d u v item);
        [apply L .. | intros; apply never_idle_true].
    Qed.

    Lemma construct_sound : compiles known (construct params routines known part looped).
    Proof.
      intros e fr vars fuel ok. apply eventually_next.
      destruct e as [z|i|i|i|op operands|a links|a b|a b|c x y|items i|clauses item|decider clauses item|f l];
        cbn [meaning construct]; unfold holds.
      - apply always. intros. apply short_same.
      - apply always. intros. apply refines_eq, nth_datum_spec.
      - apply always. intros. apply refines_eq, nth_datum_spec.
      - apply always. intros. apply refines_eq, plain_with_fuel.
      - now apply applied_sound.
      - cbn [chained execute]. follow (P a fr vars fuel ok) as x fuel1; [|conclude].
        apply (eventually_with _ _ (along_chain_sound fr vars links ok x fuel1)). conclude.
      - cbn [branching as_truth fixed execute].
        follow (P a fr vars fuel ok) as [[]| | |] fuel1; [|conclude ..].
        follow (P b fr vars fuel1 ok) as [| | |] fuel2; conclude.
      - cbn [branching as_truth fixed execute].
        follow (P a fr vars fuel ok) as [[]| | |] fuel1; [conclude | | conclude ..].
        follow (P b fr vars fuel1 ok) as [| | |] fuel2; conclude.
      - cbn [branching execute]. follow (P c fr vars fuel ok) as [[]| | |] fuel1; [| | conclude ..].
        + apply (eventually_with _ _ (P x fr vars fuel1 ok)). conclude.
        + apply (eventually_with _ _ (P y fr vars fuel1 ok)). conclude.
      - cbn [picked execute]. follow (P i fr vars fuel ok) as x fuel1; [|conclude].
        destruct (as_number x) as [k|] eqn:K; [|conclude]. rewrite pick_spec.
        destruct (item_at items k) as [e|] eqn:E; [|conclude].
        apply (eventually_with _ _ (P e fr vars fuel1 ok)). conclude.
      - cbv zeta. cbn [generated execute].
        follow (all_collected _ most_items (fun _ => 1%uint63) _ _
          (generator_sound _ clauses item) fr vars fuel ok)
          as l fuel1; [enough_fuel|]; conclude.
      - cbn [quantified execute].
        pose proof (generator_sound (until decider) clauses item fr vars tt fuel ok) as G.
        unfold drains in G. follow G as s fuel1; apply always; intros; rewrite until_decides; use_results.
      - unfold values. pose proof (execute_all_sound _ _ _ l P fr vars fuel ok) as E.
        destruct (nth_error routines f) as [r|] eqn:R; [|destruct (Nat.eqb_spec f known) as [->|]].
        1, 2: cbn [calling execute]; follow E as arguments fuel1; [rewrite <- rev_alt | conclude].
        + apply (eventually_with _ _ (linked f r most_calls R (frame_level fr) (rev arguments) fuel1)).
          generalize most_calls. intros n. conclude.
        + apply (eventually_with _ _ (ok (frame_level fr) (rev arguments) fuel1)). conclude.
        + apply always. intros. apply refines_limit.
    Qed.
  End Construct.

  Lemma remembered_sound f c e : computes (inside f) c (fun d u vars => value d u vars e) ->
    computes (inside f) (remembered lent c) (fun d u vars => value d u vars e).
  Proof.
    intros C fr vars fuel ok. unfold remembered. cbn [recalled execute]. rewrite cached_spec.
    follow (C (frame_at []) [] position_fuel (frame_at_inside _ _)) as x fuel1.
    - apply always. intros d X%refines_ok. rewrite (meaning_constant _ _ _ _ _ _ _ _ X). apply short_same.
    - apply (eventually_with _ _ (C fr vars fuel ok)), always. intros. destruct m; cbn [plain]; auto.
  Qed.

  Lemma compile_within_sound routines known depth : are_linked routines ->
    forall often, compiles known (compile_within lent params routines known depth often).
  Proof.
    intros linked. induction depth as [|depth IH]; intros often e; cbn [compile_within].
    - intros fr vars fuel _. apply always. intros. apply refines_limit.
    - destruct (_ && _); [apply remembered_sound|]; now apply construct_sound.
  Qed.

  Lemma enter_sound r f e : nth_error defs f = Some e ->
    computes (inside f) (routine_body r) (fun d u vars => value d u vars e) -> forall n, calls (enter n r) f.
  Proof.
    intros E C. induction n as [|n IH]; intros level vars fuel; cbn [enter]; [conclude|]. rewrite E.
    enough_fuel. now apply (C {| frame_tuple := [] |}).
  Qed.

  Lemma none_linked : are_linked [].
  Proof. now intros [|]. Qed.

  Lemma link_sound : are_linked (link lent params [] defs).
  Proof.
    enough (X : forall later done, are_linked done ->
                (forall i, nth_error defs (length done + i) = nth_error later i) ->
                are_linked (link lent params done later))
      by (apply X; [apply none_linked | easy]).
    induction later as [|e later IH]; intros done linked D; [easy|]. cbn [link]. apply IH.
    - intros f r n.
      destruct (Nat.lt_ge_cases f (length done)); [rewrite nth_error_app1 by easy; apply linked|].
      rewrite nth_error_app2 by easy. destruct (f - length done) as [|[|]] eqn:F; [|discriminate ..].
      intros R. replace f with (length done) by lia.
      apply enter_sound with e; [now rewrite <- (Nat.add_0_r (length done)), D|].
      unfold compile in R. revert R. generalize most_depth. intros depth [= <-].
      now apply compile_within_sound.
    - intros i. rewrite app_length, <- Nat.add_assoc. apply (D (S i)).
  Qed.
End Closures.
