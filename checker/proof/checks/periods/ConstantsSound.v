(* A constant has one result, whatever the coordinates and the variables are. *)
From Coq Require Import Bool Lia List PeanoNat ZArith.
From Nimcert Require Import Syntax Language Depth LanguageFacts Constants ShapesSound Shapes Magnitudes.
Import ListNotations.
Local Open Scope nat_scope.

(* A pattern gives its names parts of the value, and looks at no other variable. *)
Lemma bind_parts p : forall a new, bind p a [] = Ok new ->
  length new = names_in p /\ (largest new <= magnitude a)%Z.
Proof.
  enough (general : forall a vars new, bind p a vars = Ok new ->
            length new = names_in p + length vars /\ (largest new <= Z.max (magnitude a) (largest vars))%Z).
  { intros a new B%general. generalize (magnitude_natural a). change (largest []) with 0%Z in B.
    cbn in B |- *. lia. }
  induction p as [|parts IH] using pattern_induction; intros a vars new; cbn [bind names_in];
    [now intros [= <-]|].
  destruct (as_collection a) as [l|] eqn:E; [|easy]. rewrite <- (collection_magnitude _ _ E). clear E.
  revert l vars.
  induction IH as [|q parts Q _ IH]; intros [|b l] vars; try easy; [intros [= <-]; split; [easy | lia]|].
  destruct (bind q b vars) eqn:B; [|easy]. apply Q in B. intros ?%IH. rewrite largest_cons.
  cbn [map list_sum fold_right]. unfold list_sum in *. lia.
Qed.

Lemma bind_onto p a vars : bind p a vars = do new <- bind p a []; Ok (new ++ vars).
Proof. now apply (bind_more (fun new => new ++ vars)) with (vars := []). Qed.

Definition share (own : nat) (v w : variables) := forall i, i < own -> nth_error v i = nth_error w i.

Lemma share_app own new v w : share own v w -> share (length new + own) (new ++ v) (new ++ w).
Proof. intros S. induction new; [easy|]. intros [|i] L; [easy|]. apply IHnew. cbn in L. lia. Qed.

Section Parts.
  Context (value value' : variables -> expr -> result datum).
  Hypothesis same : forall own v w e, share own v w -> needs_only own e = true -> value v e = value' w e.

  Lemma same_values own v w l : share own v w -> forallb (needs_only own) l = true ->
    values value v l = values value' w l.
  Proof. rewrite forallb_forall. intros. unfold values. f_equal. apply map_ext_in. eauto. Qed.

  Lemma same_chain own v w links :
    share own v w -> forallb (fun link => needs_only own (snd link)) links = true ->
    forall a, chain value v a links = chain value' w a links.
  Proof.
    intros S. induction links as [|[r e] links IH]; [easy|]. intros [E L]%andb_prop a. cbn [chain snd] in *.
    rewrite (same _ _ _ _ S E). destruct (value' w e); [now rewrite IH | easy].
  Qed.

  Lemma same_choices item clauses : forall own v w, share own v w ->
    clauses_need_only needs_only (fun k => needs_only k item) clauses own = true ->
    at_choices value clauses v (fun v => value v item) = at_choices value' clauses w (fun w => value' w item).
  Proof.
    induction clauses as [|c rest IH]; intros own v w S; cbn [at_choices]; [intros; f_equal; eauto|].
    intros [C R]%andb_prop. specialize (fun v w S => IH _ v w S R).
    destruct c as [e|low high|p e]; unfold choices_of; cbn [clause_needs_only declared_by] in *.
    - unfold holds. rewrite (same _ _ _ _ S C). destruct (value' w e) as [[[]| | |]|]; try easy.
      cbn. now rewrite (IH _ _ S).
    - apply andb_prop in C as [-> %(same _ _ _ _ S) -> %(same _ _ _ _ S)].
      destruct (value' w low) as [a|], (value' w high) as [b|]; try easy.
      destruct (as_number a), (as_number b); try easy. rewrite !flat_map_concat_map, !map_map. f_equal.
      apply map_ext. intros k. apply IH, (share_app _ [Num k] _ _ S).
    - rewrite (same _ _ _ _ S C). destruct (value' w e) as [a|]; [|easy]. destruct (as_collection a); [|easy].
      rewrite !flat_map_concat_map, !map_map. f_equal. apply map_ext. intros b.
      rewrite (bind_onto p b v), (bind_onto p b w). destruct (bind p b []) eqn:B; [|easy].
      apply IH. destruct (bind_parts _ _ _ B) as [<- _]. now apply share_app.
  Qed.
End Parts.

Lemma needs_only_sound fits defs params u u' depth :
  forall own v w e, share own v w -> needs_only own e = true ->
  meaning fits defs depth params u v e = meaning fits defs depth params u' w e.
Proof.
  induction depth as [|depth IH]; [easy|]. intros own v w e S. specialize (fun e => IH own v w e S) as same.
  destruct e; cbn [needs_only meaning]; unfold holds; rewrite ?andb_true_iff; try easy.
  - now intros ->%Nat.ltb_lt%S.
  - now intros ->%(same_values _ _ IH _ _ _ _ S).
  - intros [->%same L]. destruct (meaning _ _ _ _ _ _ _); [now apply (same_chain _ _ IH own) | easy].
  - now intros [->%same ->%same].
  - now intros [->%same ->%same].
  - intros [->%same [? ?]]. destruct (meaning _ _ _ _ _ _ _) as [[[]| | |]|]; cbn [as_condition]; auto.
  - intros [->%same L]. destruct (meaning _ _ _ _ _ _ _) as [[|k| |]|]; try easy. cbn [as_number].
    destruct (item_at items k) eqn:E; [|easy]. rewrite forallb_forall in L. apply same, L, (item_in _ _ _ E).
  - now intros ->%(same_choices _ _ IH _ _ _ _ _ S).
  - now intros ->%(same_choices _ _ IH _ _ _ _ _ S).
  - now intros ->%(same_values _ _ IH _ _ _ _ S).
Qed.

Theorem constant_meaning fits defs params depth u vars e : is_constant e = true ->
  meaning fits defs depth params u vars e = meaning fits defs depth params [] [] e.
Proof. now apply needs_only_sound. Qed.
