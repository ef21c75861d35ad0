(* A game file shows its own game, so the theorems about the kinds apply to it. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Parts Ints ListFacts Window LabelsSound
  QuotientSound Maps MapsSound GraphMonoidSound GraphFile.
Import ListNotations.

Definition on_its_own (g : graph) (i : int) (l : sums (graph_rules g)) := l = [i].

Lemma graph_shows g p known : shows (in_play g p) (G := sums (graph_rules g)) (marking (graph_rules g) p)
                                    (on_its_own g) known.
Proof.
  unfold on_its_own. intros i u I ->. cbn [move sums]. split; [|split].
  - intros j J. exists [j]. split; [apply one_part_single; now exists j | easy].
  - intros ? (j & [_ J] & ->)%one_part_single. now exists j.
  - intros _. destruct p; cbn; [easy.. |]. now rewrite Exists_cons, Exists_nil; cbn; intuition.
Qed.

Lemma conclude_verified failure settle tokens a :
  conclude failure settle tokens = Verified a -> failure = None /\ settle tokens = Some a.
Proof. unfold conclude. destruct failure, (settle tokens); now intros [= ->]. Qed.

Lemma check_graph_claim_sound lent g claim tokens a : (forall u, In u tokens -> below (positions g) u) ->
  check_graph_claim lent g claim tokens = Verified a -> true_of_graph g claim tokens a.
Proof.
  intros inside. destruct claim as [[rows|p rows|class splits|m]|h image]; cbn [check_graph_claim].
  - intros [passes answer]%conclude_verified.
    pose proof (graph_shows g Normal (fun i => rows i <> Open)) as S.
    split; [intros i I; exact (check_gamma_sound _ _ _ _ _ passes S i _ I eq_refl)|].
    refine (gamma_answer_sound _ _ _ _ _ _ _ _ _ passes S _ answer). apply each_with_itself.
    now intros u ?%inside.
  - intros [passes answer]%conclude_verified.
    pose proof (fun i I => check_outcomes_sound _ _ _ _ _ _ passes (graph_shows g p _) i _ I eq_refl) as true.
    split; [exact true|]. refine (outcome_answer_sound _ _ _ _ _ _ _ _ answer). apply each_with_itself. auto.
  - intros [passes answer]%conclude_verified. split; [|destruct tokens; [now injection answer as <- | easy]].
    intros i j I J.
    exact (check_quotient_sound _ _ _ _ _ _ _ passes (graph_shows g Mixed _) i j _ _ I J eq_refl eq_refl).
  - apply check_graph_monoid_sound.
  - destruct tokens; [now intros ?%check_map_sound | now destruct (check_map _ _ _ _)].
Qed.

Lemma graph_tokens_inside lent g claim tokens a :
  check_graph lent g claim tokens = Verified a -> Forall (below (positions g)) tokens.
Proof.
  unfold check_graph. destruct (forallb _ tokens) eqn:E; [intros _ | now destruct (check_graph_claim _ _ _ _)].
  rewrite forallb_forall in E. apply Forall_forall. intros u I. now apply below_ltb, E.
Qed.

Theorem check_graph_sound lent g claim tokens a :
  check_graph lent g claim tokens = Verified a -> true_of_graph g claim tokens a.
Proof.
  intros V. pose proof (graph_tokens_inside _ _ _ _ _ V) as inside. rewrite Forall_forall in inside. revert V.
  unfold check_graph. destruct (forallb _ tokens); [now apply check_graph_claim_sound|].
  now destruct (check_graph_claim _ _ _ _).
Qed.
