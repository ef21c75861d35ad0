(* Winning and losing exclude each other, and in a well-founded game one of them holds.
   A bisimulation keeps both, and the remoteness. *)
From Coq Require Import Classical_Prop.
From Nimcert Require Import Meaning.

Scheme wins_min := Minimality for wins Sort Prop
  with loses_min := Minimality for loses Sort Prop.
Combined Scheme play_ind from wins_min, loses_min.

Scheme wins_within_min := Minimality for wins_within Sort Prop
  with loses_within_min := Minimality for loses_within Sort Prop.
Combined Scheme within_ind from wins_within_min, loses_within_min.

Section Play.
  Context {G : game} (marked : G -> Prop).

  Lemma loses_option u v : loses marked u -> move u v -> wins marked v.
  Proof. destruct 1; auto. Qed.

  Theorem wins_loses_exclusive u : wins marked u -> loses marked u -> False.
  Proof.
    revert u.
    apply (play_ind G marked (fun u => ~ loses marked u) (fun u => ~ wins marked u)).
    - intros u Hwon L. destruct L; auto.
    - intros u v M _ IH L. eauto using loses_option.
    - intros u Hwon _ IH W. destruct W as [|u v M L]; [auto | exact (IH v M L)].
  Qed.

  Theorem founded_wins_or_loses : founded G -> forall u, wins marked u \/ loses marked u.
  Proof.
    intros F u. induction u as [u IH] using (well_founded_ind F).
    destruct (classic (wins marked u)) as [|W]; [now left | right].
    apply loses_all; [eauto using wins_now|].
    intros v M. destruct (IH v M); [assumption|]. destruct W. eauto using wins_by.
  Qed.

  Lemma within_outcome :
    (forall n u, wins_within marked n u -> wins marked u) /\
    (forall n u, loses_within marked n u -> loses marked u).
  Proof.
    apply within_ind; eauto using wins_now, wins_by, loses_all.
    intros _ u T Hm. apply loses_all; [now intros [] | intros v M; destruct (T v M)].
  Qed.
End Play.

Lemma normal_loses {G : game} (u : G) : (forall v, move u v -> wins normal v) -> loses normal u.
Proof. apply loses_all. now intros []. Qed.

Lemma normal_wins {G : game} (u : G) : wins normal u -> exists v, move u v /\ loses normal v.
Proof. destruct 1 as [u [_ []]|]; eauto. Qed.

Section Bisimulation.
  Context {G H : game} (g : G -> Prop) (h : H -> Prop) (R : G -> H -> Prop).

  Definition bisimulation := forall u v, R u v ->
    (forall u', move u u' -> exists v', move v v' /\ R u' v') /\
    (forall v', move v v' -> exists u', move u u' /\ R u' v') /\
    (won g u <-> won h v).

  Hypothesis B : bisimulation.

  Lemma bisimulation_outcome :
    (forall u, wins g u -> forall v, R u v -> wins h v) /\
    (forall u, loses g u -> forall v, R u v -> loses h v).
  Proof.
    apply play_ind.
    - intros u W v r. now apply wins_now, (B u v r).
    - intros u u' M _ IH v r. destruct (proj1 (B u v r) u' M) as (v' & ? & ?). eauto using wins_by.
    - intros u W _ IH v r. destruct (B u v r) as (_ & back & E). apply loses_all; [tauto|].
      intros v' M. destruct (back v' M) as (u' & ? & ?). eauto.
  Qed.

  Lemma bisimulation_within :
    (forall n u, wins_within g n u -> forall v, R u v -> wins_within h n v) /\
    (forall n u, loses_within g n u -> forall v, R u v -> loses_within h n v).
  Proof.
    apply within_ind.
    - intros n u W v r. now apply wins_within_now, (B u v r).
    - intros n u u' M _ IH v r. destruct (proj1 (B u v r) u' M) as (v' & ? & ?).
      eauto using wins_within_by.
    - intros n u T Hg v r. destruct (B u v r) as (_ & back & E).
      assert (terminal v) by (intros v' M; destruct (back v' M) as (u' & M' & _); exact (T u' M')).
      apply loses_within_now; unfold won in E; tauto.
    - intros n u W _ IH v r. destruct (B u v r) as (_ & back & E). apply loses_within_all; [tauto|].
      intros v' M. destruct (back v' M) as (u' & ? & ?). eauto.
  Qed.
End Bisimulation.
