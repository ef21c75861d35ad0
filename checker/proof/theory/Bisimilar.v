(* The positions that some bisimulation joins are the classes of the greatest congruence. *)
From Coq Require Import RelationClasses.
From Nimcert Require Import Meaning Certificates Statement Play Parts Congruence.

Section Bisimilar.
  Context {G : game} (marked : G -> Prop).

  Definition bisimilar (u v : G) := exists B, bisimulation marked marked B /\ B u v.

  Lemma bisimilar_alike u v : bisimilar u v -> alike marked bisimilar u v.
  Proof.
    intros (B & sim & (forth & back & ?)%sim). unfold bisimilar. split; [split | easy].
    - intros u' (v' & ? & ?)%forth. eauto.
    - intros v' (u' & ? & ?)%back. eauto.
  Qed.

  Theorem bisimilar_greatest : greatest marked bisimilar.
  Proof.
    split; [split; [split | exact bisimilar_alike]|].
    - intros u. exists eq. auto using bisimulation_equal.
    - intros u v (B & sim%bisimulation_flip & ?). eexists. now split; [exact sim|].
    - intros u v w ? ?. exists (fun u w => exists v, bisimilar u v /\ bisimilar v w). split; [clear | eauto].
      intros u w (v & [[forth back] ?]%bisimilar_alike & [[forth' back'] ?]%bisimilar_alike). split; [|split; [|tauto]].
      + intros u' (v' & (w' & ? & ?)%forth' & ?)%forth. eauto.
      + intros w' (v' & (u' & ? & ?)%back & ?)%back'. eauto.
    - intros S C%congruence_bisimulation u v ?. now exists S.
  Qed.
End Bisimilar.

Theorem bisimulation_keeps_rows {G H : game} (g : G -> Prop) (h : H -> Prop) B u v r :
  bisimulation g h B -> B u v -> (true_row g u r <-> true_row h v r).
Proof.
  intros sim related. pose proof (bisimulation_flip _ _ _ sim) as back.
  destruct (bisimulation_outcome _ _ _ sim), (bisimulation_outcome _ _ _ back).
  destruct (bisimulation_within _ _ _ sim), (bisimulation_within _ _ _ back).
  assert (values : forall x, has_value u x <-> has_value v x)
    by (split; [now apply (bisimulation_value _ _ _ sim) | now apply (bisimulation_value _ _ _ back)]).
  destruct r; cbn [true_row]; try apply values; unfold loses_in, wins_in, draws; intuition eauto.
Qed.
