(* The moves of the disjunctive, selective and conjunctive sums: those of a sum from those of its
   halves, the terminal sums, and the end of play. *)
From Coq Require Import Classical_Prop List.
From Nimcert Require Import Meaning Compounds Parts.
Import ListNotations.

(* A list grows from any one of its members, at either end. *)
Lemma grown_from {T} (Q : list T -> Prop) (allowed : T -> Prop) u l : In u l -> Forall allowed l -> Q [u] ->
  (forall s v, Forall allowed s -> s <> [] -> allowed v -> Q s -> Q ([v] ++ s) /\ Q (s ++ [v])) -> Q l.
Proof.
  intros (a & b & ->)%in_split all base grow. induction a as [|v a IH].
  - induction b as [|v b IH] using rev_ind; [easy|]. change (Forall allowed ((u :: b) ++ [v])) in all.
    apply Forall_app in all as [? ?%Forall_inv]. apply (grow (u :: b) v); auto. discriminate.
  - apply Forall_cons_iff in all as []. apply grow; auto. now destruct a.
Qed.

Section Moves.
  Context {T : Type} (R : ruleset T).

  Definition can_move (u : T) := exists o, option_of R u o.
  Definition step (c : compound) (l l' : list T) := @move (compounds R c) l l'.

  Lemma some_parts_app l m s : some_parts R (l ++ m) s <->
    (exists l', some_parts R l l' /\ s = l' ++ m) \/ (exists m', some_parts R m m' /\ s = l ++ m') \/
    (exists l' m', some_parts R l l' /\ some_parts R m m' /\ s = l' ++ m').
  Proof.
    split.
    - revert s. induction l as [|u l IH]; simpl; intros s M; [eauto|].
      inversion M as [? o ? O|? o ? ? O later|? ? ? later]; subst.
      + left. exists (o ++ l). rewrite app_assoc. auto using some_last.
      + destruct (IH _ later) as [(l' & ? & ->)|[(m' & ? & ->)|(l' & m' & ? & ? & ->)]];
          rewrite app_assoc; eauto 10 using some_last, some_here.
      + destruct (IH _ later) as [(l' & ? & ->)|[(m' & ? & ->)|(l' & m' & ? & ? & ->)]];
          rewrite app_comm_cons; eauto 10 using some_later.
    - assert (right : forall k m', some_parts R m m' -> some_parts R (k ++ m) (k ++ m'))
        by (induction k; simpl; auto using some_later).
      intros [(l' & M & ->)|[(m' & M & ->)|(l' & m' & M & N & ->)]]; [|auto|];
        induction M; simpl; rewrite <- ?app_assoc; auto using some_last, some_here, some_later.
  Qed.

  Lemma step_single c u o : option_of R u o -> step c [u] o.
  Proof.
    intros O. rewrite <- (app_nil_r o). destruct c; [now constructor.. | exists [o]; auto].
  Qed.

  Lemma step_left c l l' m : c <> Conjunctive -> step c l l' -> step c (l ++ m) (l' ++ m).
  Proof. destruct c; intros; [apply one_part_app | apply some_parts_app | easy]; eauto. Qed.

  Lemma step_right c l m m' : c <> Conjunctive -> step c m m' -> step c (l ++ m) (l ++ m').
  Proof. destruct c; intros; [apply one_part_app | apply some_parts_app | easy]; eauto. Qed.

  Lemma step_both c l l' m m' : c <> Disjunctive -> step c l l' -> step c m m' -> step c (l ++ m) (l' ++ m').
  Proof.
    destruct c; intros ? L M; [easy | apply some_parts_app; eauto 8|].
    destruct L as (a & ? & ->), M as (b & ? & ->). exists (a ++ b). rewrite concat_app.
    auto using Forall2_app.
  Qed.

  (* The empty conjunctive sum has a move to itself, which is why it does not count. *)
  Lemma step_selective c l l' : (c = Conjunctive -> l <> []) -> step c l l' -> some_parts R l l'.
  Proof.
    destruct c; intros full M; [clear full; induction M; now constructor | easy|].
    specialize (full eq_refl). destruct M as (options & all & ->).
    induction all as [|u o l options O all IH]; [easy|].
    destruct all; [now apply some_last | apply some_here; [easy | now apply IH]].
  Qed.

  (** * Terminal sums *)

  Lemma moving_part l l' : some_parts R l l' -> Exists can_move l.
  Proof. unfold can_move. induction 1; eauto. Qed.

  Lemma all_parts_move l l' : all_parts R l l' -> Forall can_move l.
  Proof. unfold can_move. intros (options & all & _). induction all; eauto. Qed.

  Lemma terminal_parts c l :
    c <> Conjunctive -> @terminal (compounds R c) l -> forall u, In u l -> ~ can_move u.
  Proof.
    intros C End u (a & b & ->)%in_split [o O]. apply (End (a ++ o ++ b)).
    apply (step_right c a), (step_left c [u]), step_single; easy.
  Qed.

  Lemma terminal_part l : @terminal (compounds R Conjunctive) l -> exists u, In u l /\ ~ can_move u.
  Proof.
    induction l as [|u l IH]; intros End; [destruct (End []); now exists []|].
    destruct (classic (can_move u)) as [[o O]|]; [|exists u; simpl; auto].
    destruct IH as (v & ? & ?); [|exists v; simpl; auto].
    intros l' M. apply (End (o ++ l')), (step_both Conjunctive [u]); [easy | now apply step_single | easy].
  Qed.

  (** * The end of play *)

  Definition part_of_option (v u : T) := exists o, option_of R u o /\ In v o.

  Let ends := Acc (fun l' l => some_parts R l l').

  Lemma halves_end l : ends l -> forall m, ends m -> ends (l ++ m).
  Proof.
    induction 1 as [l _ IHl]. induction 1 as [m later IHm]. constructor.
    intros s [(l' & M & ->)|[(m' & M & ->)|(l' & m' & M & N & ->)]]%some_parts_app.
    - apply (IHl _ M). now constructor.
    - now apply IHm.
    - now apply (IHl _ M), later.
  Qed.

  Lemma parts_end l : (forall u, In u l -> ends [u]) -> ends l.
  Proof.
    induction l as [|u l IH]; simpl; intros all; [constructor; inversion 1 | apply (halves_end [u]); auto].
  Qed.

  Theorem sums_end l : Forall (Acc part_of_option) l -> ends l.
  Proof.
    rewrite Forall_forall. intros all. apply parts_end. intros u A%all. clear all.
    induction A as [u _ IH]. constructor.
    inversion 1 as [? o ? O|? ? ? ? ? M|? ? ? M]; [|inversion M..].
    rewrite app_nil_r. apply parts_end. intros v I. apply IH. now exists o.
  Qed.
End Moves.
