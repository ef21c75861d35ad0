(* The positions that some bisimulation joins are the classes of the greatest congruence. *)
From Coq Require Import RelationClasses.
From Nimcert Require Import Meaning Play Parts Congruence.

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
