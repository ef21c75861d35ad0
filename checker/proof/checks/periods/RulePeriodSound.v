(* An accepted `period` of a rule file gives the value of every position on its lines. *)
From Coq Require Import Lia List ZArith Uint63.
From Nimcert Require Import Meaning Syntax Language Certificates Statement Engine Loops Arrays Totals
  LinesSound Form Spots SpotsSound FirstHeaps FirstHeapsSound LineDemands LineDemandsSound RulePeriod.
Import ListNotations.

Theorem check_rule_period_sound lent f e R heap lines d a : faithful f e -> follows f R (fun _ => True) ->
  check_rule_period lent e heap lines d = Verified a ->
  true_of_rules f R (Period heap lines 0) d a /\
  forall u, In (From u) (regions d) \/ In u (tokens d) -> is_position f u.
Proof.
  intros F follow. unfold check_rule_period. generalize (spots_sound lent heap lines).
  generalize (get (spots lent heap lines)). intros spot_of found. unfold rule_period_refusal, condition_form.
  rewrite (file_is _ _ F). destruct (each (regions d) _); [discriminate|].
  destruct (condition_heaps _ _ _ _) eqn:H; [discriminate|].
  apply condition_heaps_sound in H as (numbers & H & well).
  destruct (rules_body f) as [sorts where_ moves terminals| |] eqn:body; try discriminate.
  cbn [sorts_of] in H, well.
  destruct (_ <=? _)%Z; [|discriminate]. destruct (bound_for _ _ _ _) as [W|] eqn:form; [|discriminate].
  destruct (conditions_below _ _ _ _ _ _) eqn:early; [discriminate|].
  destruct (each lines _) eqn:least; [discriminate|].
  destruct (each (regions d) _) eqn:demanded; [discriminate|].
  destruct (all_some _ _) as [values|] eqn:T; intros [= <-].
  rewrite each_spec in least. rewrite each_spec in demanded.
  assert (everywhere : forall l n, In l lines -> (0 <= n)%Z -> conditions_hold f heap lines l n)
    by eauto using conditions_everywhere, conditions_below_sound.
  assert (valued : forall u k, has_entry heap lines u k -> Parts.worth R [u] (number k))
    by eauto using entry_worth.
  split; [split; [|split]|].
  - apply Forall_forall. intros l L. pose proof (preperiod_fits _ _ _ (well l L)) as P. exists (continued l).
    split; [exact (continued_row l) | split; [exact (condition_least_sound l P (least l L))|]].
    intros n. generalize (everywhere l _ L (Nat2Z.is_nonneg n)).
    unfold conditions_hold, conditions_by, said_at.
    rewrite Nat2Z.id. destruct (continued l n) as [g|] eqn:G; [intros [position _] | exact (fun no => no)].
    split; [exact position | apply valued]. eexists (Z.succ _), l, (Z.of_nat n). unfold said_at.
    rewrite Nat2Z.id. repeat split; auto using Nat2Z.is_nonneg, Z.lt_succ_diag_r.
  - apply Forall_forall. intros r C%demanded. eapply condition_demand_sound; try eassumption.
    intros u k parts. now apply (entry_closed f).
  - apply finite_answer_sound. revert T. apply all_some_sound. intros u k V.
    apply valued. now apply value_on_lines_sound with (1 := found) (2 := well).
  - assert (position : forall u k, value_on_lines spot_of u = Some k -> is_position f u).
    { intros u k V. apply value_on_lines_sound with (1 := found) (2 := well) in V
        as (? & l & h & L & N & -> & _ & G).
      generalize (everywhere l h L N). unfold conditions_hold, conditions_by. rewrite G. now intros []. }
    intros u [C%demanded|I].
    + cbn [condition_demand] in C. destruct (value_on_lines spot_of u) eqn:V; [eauto | discriminate].
    + assert (all : Forall2 (fun u (_ : int) => is_position f u) (tokens d) values)
        by (revert T; now apply all_some_sound).
      clear - all I. induction all; [easy | destruct I as [<-|]; auto].
Qed.
