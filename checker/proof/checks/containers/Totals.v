(* The nim-sum of finite values, and the line about tokens that have such values. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Gamma Parts Ints.
Import ListNotations.

Fixpoint xor_of (values : list int) : int :=
  match values with [] => 0 | x :: rest => x lxor xor_of rest end%uint63.

Definition number_answer (n : int) := Tokens (Total_number n) (if (n =? 0)%uint63 then Is_P else Is_N).

Definition finite_answer (values : list int) :=
  match values with [] => No_tokens | _ => number_answer (xor_of values) end.

Lemma number_answer_sound {T} (R : ruleset T) parts n :
  worth R parts (number n) -> true_answer R Disjunctive Normal parts (number_answer n).
Proof.
  intros W. split; [reflexivity|]. split; [exact W|].
  destruct (n =? 0)%uint63 eqn:E; apply (value_decides (G := sums R) _ (Finite _) W); ints.
Qed.

Section Totals.
  Context {T : Type} (R : ruleset T) (parts : list T) (values : list int).
  Hypothesis V : Forall2 (fun u n => worth R [u] (number n)) parts values.

  Lemma xor_of_sound : worth R parts (number (xor_of values)).
  Proof.
    induction V as [|u n l m ? rest IH]; [apply worth_nil|].
    cbn [xor_of]. rewrite number_xor. apply worth_cons; auto.
  Qed.

  Lemma finite_answer_sound : true_answer R Disjunctive Normal parts (finite_answer values).
  Proof. pose proof xor_of_sound. destruct V; [easy | now apply number_answer_sound]. Qed.
End Totals.
