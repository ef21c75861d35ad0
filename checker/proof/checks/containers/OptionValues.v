(* The condition A where options are sums. The value of an option is the nim-sum of those of its parts, and
   each kind says how it finds the value of a part, or why there is none. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Compounds Statement Parts Loops Mex Totals.
Import ListNotations.

Section Values.
  Context {T F : Type} (value : T -> int + F).

  Fixpoint value_of_parts (parts : list T) (so_far : int) : int + F :=
    match parts with
    | [] => inl so_far
    | u :: rest => then_with k <- value u ;; value_of_parts rest (so_far lxor k)
    end.

  Fixpoint values_of_options (options : list (list T)) (done : list int) : list int + F :=
    match options with
    | [] => inl done
    | o :: rest => then_with k <- value_of_parts o 0 ;; values_of_options rest (k :: done)
    end.
End Values.

Section Sound.
  (* `good u k`: the part u has been given the value k. *)
  Context {T : Type} (good : T -> int -> Prop).

  Definition adds_up (parts : list T) (n : int) := exists ks, Forall2 good parts ks /\ n = xor_of ks.

  Definition has_mex (options : list (list T)) (g : int) :=
    (forall o, In o options -> exists k, adds_up o k /\ number k <> number g) /\
    (forall j, j < number g -> exists o k, In o options /\ adds_up o k /\ number k = j)%nat.

  Lemma has_mex_parts options g o : has_mex options g -> In o options -> Forall (fun u => exists k, good u k) o.
  Proof. intros [other _] (k & (ks & all & _) & _)%other. induction all; eauto. Qed.

  Theorem has_mex_worth R u options g : has_mex options g -> (forall o, option_of R u o <-> In o options) ->
    (forall v k, good v k -> worth R [v] (number k)) -> worth R [u] (number g).
  Proof.
    intros [other lower] O parts. assert (valued : forall o k, adds_up o k -> worth R o (number k)).
    { intros o k (ks & all & ->). apply xor_of_sound. induction all; auto. }
    apply worth_by_mex.
    - intros j (o & k & ?%O & ? & <-)%lower. eauto.
    - intros o (k & ? & ?)%O%other. eauto.
  Qed.

  Context {F : Type} (value : T -> int + F) (sound : forall u k, value u = inl k -> good u k).

  Lemma value_of_parts_sound parts n : forall so_far, value_of_parts value parts so_far = inl n ->
    exists ks, Forall2 good parts ks /\ n = (so_far lxor xor_of ks)%uint63.
  Proof.
    induction parts as [|u parts IH]; intros so_far; cbn [value_of_parts].
    - intros [= <-]. exists []. split; [constructor | symmetry; apply lxor0_r].
    - destruct (value u) as [k|] eqn:K; [|discriminate]. intros (ks & ? & ->)%IH.
      exists (k :: ks). split; [auto | symmetry; apply lxorA].
  Qed.

  Lemma values_of_options_sound options values : forall done,
    values_of_options value options done = inl values ->
    incl done values /\ (forall o, In o options -> exists n, In n values /\ adds_up o n) /\
    forall n, In n values -> In n done \/ exists o, In o options /\ adds_up o n.
  Proof.
    induction options as [|o options IH]; intros done; cbn [values_of_options In].
    - intros [= <-]. split; [apply incl_refl|]. split; [intros ? [] | auto].
    - destruct (value_of_parts _ _ _) as [n|] eqn:V; [apply value_of_parts_sound in V | discriminate].
      assert (A : adds_up o n) by (destruct V as (ks & ? & ->); exists ks; auto using lxor0).
      clear V. intros ([? ?]%incl_cons_inv & forth & back)%IH. split; [assumption|]. split.
      + intros ? [<-|]; eauto.
      + intros k [[<-|]|(? & ? & ?)]%back; eauto.
  Qed.

  Theorem has_mex_sound options values g :
    values_of_options value options [] = inl values -> is_mex values g = true -> has_mex options g.
  Proof.
    intros (_ & forth & back)%values_of_options_sound [other lower]%is_mex_sound. split.
    - intros o (k & ? & ?)%forth. eauto.
    - intros j (k & [[]|(o & ? & ?)]%back & ?)%lower. eauto.
  Qed.
End Sound.
