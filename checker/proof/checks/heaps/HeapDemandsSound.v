(* If the known heaps have their values and play stays among them, the demands are met. *)
From Coq Require Import List Relation_Operators ZArith Uint63.
From Nimcert Require Import Compounds Syntax Language Certificates Statement Parts Engine Loops Totals Regions
  RegionsSound HeapDemands.
Import ListNotations.

Lemma member_is_position f items vars u : says f (ask_member items vars) (Some u) -> is_position f u.
Proof.
  intros [_ [depth E]]. split; [easy|]. exists depth. unfold answer_within, ask_member, member_at, ask_test in *.
  destruct (settle _ _ _ _ _); [|easy]. destruct (tuple_of _ _ _ _ _) as [v|]; [|easy].
  destruct (tested _ _ _ v) as [[|]|] eqn:T; try easy. now injection E as <-.
Qed.

Lemma all_ok_in {A} (l : list (result A)) x : forall values, all_ok l = Ok values -> In x values -> In (Ok x) l.
Proof.
  induction l as [|[y|] l IH]; cbn; intros values; [now intros [= <-] | | easy].
  destruct (all_ok l); intros [= <-] [->|]; eauto.
Qed.

Lemma at_choices_in {A} value clauses (item : variables -> result A) x :
  forall vars, In (Ok x) (at_choices value clauses vars item) -> exists vars, item vars = Ok x.
Proof.
  induction clauses as [|c rest IH]; intros vars; cbn; [intros [|[]]; eauto|].
  intros ([v|m] & _ & I)%in_flat_map; [eauto | now destruct I].
Qed.

Lemma within_is_position f R r l : (forall u, r <> From u) -> within f R r l -> Forall (is_position f) l.
Proof.
  destruct r as [u|corner|c|from items]; [now intros []%(fun N => N u) | | |]; intros _.
  - intros (u & -> & _ & ?). auto.
  - intros (u & members & -> & [_ [depth E]] & I). repeat constructor; [easy|].
    unfold answer_within, ask_members, members_of in E. destruct (settle _ _ _ _ _) eqn:S; [|easy].
    apply (all_ok_in _ _ _ E), at_choices_in in I as [vars M].
    apply (member_is_position f (family_items c) vars). split; [easy|]. exists depth. unfold answer_within. now rewrite S.
  - intros (u & a & n & -> & _ & _ & ?%member_is_position). auto.
Qed.

Section Demands.
  Context f e (R : ruleset tuple) (F : faithful f e) (rows : int) (endless : bool) (value_of : tuple -> option int) (known : tuple -> Prop).
  Hypothesis values : forall u n, value_of u = Some n -> known u /\ worth R [u] (number n).
  Hypothesis closed : forall u o, known u -> option_of R u o -> Forall known o.
  Hypothesis all_known : endless = true -> forall u, is_position f u -> known u.

  Lemma condition_demand_sound r : condition_demand e rows endless value_of r = None -> covers f R (Forall known) r.
  Proof.
    assert (visited : each_position e rows empty_demand r
                        (fun u => if value_of u then None else Some (Fails (demand_name r) None)) = None ->
                      forall u, seed f R r u -> known u).
    { intros E u S%(each_position_sound f e R F _ _ _ _ E). destruct (value_of u) eqn:V; [|easy]. now apply values in V. }
    assert (others : (forall u, r <> From u) -> condition_demand e rows endless value_of r = None ->
                     covers f R (Forall known) r).
    { intros N E l W. unfold condition_demand in E. destruct endless.
      - exact (Forall_impl _ (all_known eq_refl) (within_is_position f R r l N W)).
      - destruct (within_seed f R r l N W) as (u & -> & S). repeat constructor. apply visited; [now destruct r | easy]. }
    destruct r as [u| | |]; [clear others | now apply others..].
    intros E l W. induction W as [|l m (b & v & a & o & -> & O & ->)%one_part_split _ IH].
    - repeat constructor. now apply visited.
    - rewrite !Forall_app, ?Forall_cons_iff in *. intuition eauto.
  Qed.

  Theorem heap_verdict_sound d a : heap_verdict e rows endless value_of d = Verified a ->
    Forall (covers f R (Forall known)) (regions d) /\ true_answer R Disjunctive Normal (tokens d) a.
  Proof.
    unfold heap_verdict. destruct (each _ _) eqn:E; [easy|]. rewrite each_spec in E.
    destruct (values_of_tokens _ _) as [l|] eqn:T; intros [= <-].
    split; [apply Forall_forall; auto using condition_demand_sound | apply finite_answer_sound].
    revert l T. induction (tokens d) as [|u rest IH]; cbn; intros l; [now intros [= <-]|].
    destruct (value_of u) eqn:V, (values_of_tokens _ rest); intros [= <-]. constructor; [now apply values | auto].
  Qed.
End Demands.
