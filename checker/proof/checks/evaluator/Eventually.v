(* How the evaluator is compared with the semantics: unless it stops at a limit, it gives what the
   semantics gives at every depth that is great enough. *)
From Coq Require Import Lia List Uint63.
From Nimcert Require Import Language Depth Fuel.

Notation refines := (short (eq Limit)).

Lemma refines_limit {A} (r : result A) : refines (Wrong Limit) r.
Proof. now constructor. Qed.

Global Hint Resolve short_same refines_limit : core.

Lemma refines_ok {A} (x : A) r : refines (Ok x) r -> r = Ok x.
Proof. now inversion 1. Qed.

Lemma refines_wrong {A} m (r : result A) : refines (Wrong m) r -> m = Limit \/ r = Wrong m.
Proof. inversion 1; auto. Qed.

Lemma refines_trans {A} (a b c : result A) : refines a b -> refines b c -> refines a c.
Proof. intros [|? ? <-]; auto. Qed.

Lemma refines_eq {A} (a b : result A) : a = b -> refines a b.
Proof. now intros ->. Qed.

Lemma plain_with_fuel {A} (r : result A) fuel : plain (with_fuel r fuel) = r.
Proof. now destruct r. Qed.

Definition eventually (P : nat -> Prop) := exists least, forall depth, least <= depth -> P depth.

Lemma always (P : nat -> Prop) : (forall depth, P depth) -> eventually P.
Proof. now exists 0. Qed.

Lemma eventually_with (P Q : nat -> Prop) : eventually P -> eventually (fun d => P d -> Q d) -> eventually Q.
Proof. intros [a A] [b B]. exists (a + b). intros d L. apply B, A; lia. Qed.

Lemma eventually_next (P : nat -> Prop) : eventually (fun d => P (S d)) -> eventually P.
Proof. intros [a A]. exists (S a). intros [|d] L; [lia | apply A; lia]. Qed.

(* Goes on from a fact about the next thing that is run, with one goal if that succeeds and one if
   it fails. *)
Tactic Notation "follow" constr(fact) "as" simple_intropattern(x) simple_intropattern(fuel) :=
  apply (eventually_with _ _ fact);
  lazymatch type of fact with context [plain ?p] => destruct p as [x fuel|?] end.

Ltac use_results :=
  cbn [plain with_fuel] in *;
  repeat match goal with
  | H : refines (Ok _) _ |- _ => apply refines_ok in H
  | H : refines (Wrong _) _ |- _ => apply refines_wrong in H as [->|H]; [apply refines_limit|]
  end;
  repeat match goal with
  | H : _ = Ok _ |- _ => rewrite H; clear H
  | H : _ = Wrong _ |- _ => rewrite H; clear H
  | H : all_ok ?l = _ |- context [all_ok ?m] => change m with l; rewrite H; clear H
  end;
  rewrite ?plain_with_fuel; auto.

(* Ends such a proof, by putting the results that were found into the semantics. *)
Ltac conclude := apply always; intros; use_results.

(* Running out of fuel proves nothing, and claims nothing. *)
Ltac enough_fuel :=
  cbv zeta;
  match goal with
  | |- context [if (?fuel =? 0)%uint63 then Failed Limit else _] =>
      destruct (fuel =? 0)%uint63; [try apply always; intros; apply refines_limit|]
  end.
