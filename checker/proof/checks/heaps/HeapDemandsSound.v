(* If the known heaps have their values and play stays among them, the demands are met. *)
From Coq Require Import List Relation_Operators ZArith Uint63.
From Nimcert Require Import Compounds Syntax Language Certificates Statement Parts Engine Loops Totals Regions
  RegionsSound HeapDemands.
Import ListNotations.

Section Demands.
  Context f e (R : ruleset tuple) (F : faithful f e) (rows : int) (endless : bool).
  Context (value_of : tuple -> option int) (known : tuple -> Prop).
  Hypothesis values : forall u n, value_of u = Some n -> known u /\ worth R [u] (number n).
  Hypothesis closed : forall u o, known u -> option_of R u o -> Forall known o.
  Hypothesis all_known : endless = true -> forall u, is_position f u -> known u.

  Lemma condition_demand_sound r : condition_demand e rows endless value_of r = None -> covers f R (Forall known) r.
  Proof.
    assert (visited : each_position e rows empty_demand r
                        (fun u => if value_of u then None else Some (Fails (demand_name r) None)) = None ->
                      covers f R (Forall known) r).
    { intros E. apply (covered_from_seeds f R _ _ closed). intros u S%(each_position_sound f e R F _ _ _ _ E).
      destruct (value_of u) eqn:V; [now apply values in V | easy]. }
    assert (others : endless = true -> (forall u, r <> From u) -> covers f R (Forall known) r).
    { intros E N l W. exact (Forall_impl _ (all_known E) (within_is_position f R r l N W)). }
    unfold condition_demand. destruct r, endless; try exact visited; intros _; now apply others.
  Qed.

  Theorem heap_verdict_sound d a : heap_verdict e rows endless value_of d = Verified a ->
    Forall (covers f R (Forall known)) (regions d) /\ true_answer R Disjunctive Normal (tokens d) a.
  Proof.
    unfold heap_verdict. destruct (each _ _) eqn:E; [easy|]. rewrite each_spec in E.
    destruct (all_some _ _) as [l|] eqn:T; intros [= <-].
    split; [apply Forall_forall; auto using condition_demand_sound | apply finite_answer_sound].
    revert T. apply all_some_sound, values.
  Qed.
End Demands.
