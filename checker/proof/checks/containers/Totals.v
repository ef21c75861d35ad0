(* The nim-sum of finite values, and the line about tokens that have such values. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement Gamma Parts Ints.
Import ListNotations.

Fixpoint xor_of (values : list int) : int :=
  match values with [] => 0 | x :: rest => x lxor xor_of rest end%uint63.

Definition finite_answer (values : list int) :=
  match values with
  | [] => No_tokens
  | _ => let n := xor_of values in Tokens (Total_number n) (if (n =? 0)%uint63 then Is_P else Is_N)
  end.

Section Totals.
  Context {T : Type} (R : ruleset T) (parts : list T) (values : list int).
  Hypothesis V : Forall2 (fun u n => worth R [u] (number n)) parts values.

  Lemma xor_of_sound : worth R parts (number (xor_of values)).
  Proof.
    induction V as [|u n l m ? rest IH]; [apply worth_nil|].
    cbn [xor_of]. rewrite number_xor. apply worth_cons; auto.
  Qed.

  Lemma finite_answer_sound c p : true_answer R c p parts (finite_answer values).
  Proof.
    pose proof xor_of_sound as W. unfold finite_answer.
    destruct V; [easy|]. split; [exact W|].
    destruct (_ =? 0)%uint63 eqn:E; apply (value_decides (G := sums R) _ (Finite _) W); ints.
  Qed.
End Totals.
