(* No position starts with coordinates that refute `where`. *)
From Coq Require Import List.
From Nimcert Require Import Syntax Language Statement Engine Depth Prefixes.
Import ListNotations.

Section Changed.
  Context (change : expr -> expr) (value value' : variables -> expr -> result datum).
  Context (same : forall vars x, value vars (change x) = value' vars x).

  Lemma values_changed vars l : values value vars (map change l) = values value' vars l.
  Proof. unfold values. rewrite map_map. f_equal. now apply map_ext. Qed.

  Lemma chain_changed vars links : forall x,
    chain value vars x (map (fun '(r, b) => (r, change b)) links) = chain value' vars x links.
  Proof.
    induction links as [|[r b] links IH]; intros x; cbn [map chain]; [easy|].
    rewrite same. destruct (value' vars b); [now rewrite IH | easy].
  Qed.

  Lemma choices_changed item clauses : forall vars,
    at_choices value (map (in_clause change) clauses) vars (fun v => value v (change item)) =
    at_choices value' clauses vars (fun v => value' v item).
  Proof.
    induction clauses as [|c rest IH]; intros vars; cbn [map at_choices]; [now rewrite same|].
    replace (choices_of value (in_clause change c) vars) with (choices_of value' c vars)
      by (destruct c; unfold choices_of, holds; cbn [in_clause]; now rewrite !same).
    apply flat_map_ext. intros [v|]; auto.
  Qed.
End Changed.

Lemma meaning_with_prefix fits defs params prefix depth : forall vars x,
  meaning fits defs depth params [] vars (with_prefix prefix x) =
  meaning fits defs depth params (map Num prefix) vars x.
Proof.
  induction depth as [|depth IH]; intros vars x; [reflexivity|].
  destruct x as [| |i| | |a| | |c|l i| | |]; cbn [with_prefix meaning]; unfold holds;
    rewrite ?(values_changed _ _ _ IH), ?(choices_changed _ _ _ IH), ?IH; try reflexivity.
  - rewrite nth_error_map. destruct (nth_error prefix i); [reflexivity | now destruct i].
  - destruct (meaning _ _ _ _ _ _ a); [now apply chain_changed | easy].
  - destruct (meaning _ _ _ _ _ _ c) as [[[]| | |]|]; cbn [as_condition]; auto.
  - destruct (meaning _ _ _ _ _ _ i) as [[|k| |]|]; try reflexivity. cbn [as_number]. unfold item_at.
    destruct (BinInt.Z.ltb _ _); [easy|]. rewrite nth_error_map. destruct (nth_error l _); cbn; auto.
Qed.

Lemma prefix_decides fits defs params prefix rest depth x a :
  meaning fits defs depth params [] [] (with_prefix prefix x) = Ok a ->
  meaning fits defs depth params (map Num prefix ++ rest) [] x = Ok a.
Proof.
  rewrite meaning_with_prefix. intros V.
  enough (S : short (fun _ => True) (Ok a) (meaning fits defs depth params (map Num prefix ++ rest) [] x))
    by now inversion S.
  rewrite <- V. apply meaning_short with (more := fun v => v); auto; [|constructor].
  generalize (map Num prefix). intros u. induction u; intros [|]; cbn; auto; now constructor.
Qed.

Theorem refutes_sound f e prefix rest :
  faithful f e -> refutes prefix e = true -> ~ is_position f (map Num prefix ++ rest).
Proof.
  intros F. unfold refutes. rewrite (file_is _ _ F).
  destruct (rules_body f) as [sorts [w|] ? ?| |] eqn:B; try easy.
  destruct (engine_value _ _ _) as [[[]| | |]|] eqn:V; try easy. intros _ [_ [d1 P]].
  apply (value_said _ _ F), only_says in V as [_ [d2 V]].
  rewrite <- (answer_deeper _ _ (steady_test _) _ d1 (d1 + d2)) in P by (rewrite ?P; auto with arith; easy).
  rewrite <- (answer_deeper _ _ (steady_value _ _) _ d2 (d1 + d2)) in V
    by (rewrite ?V; auto with arith; easy).
  revert P V. unfold answer_within, ask_test, ask_value, tested. rewrite B.
  destruct (settle _ _ _ _ _) as [params|]; [|easy]. destruct (negb _); [easy|].
  destruct (existsb _ _); [easy|].
  unfold holds. intros P V. now rewrite (prefix_decides _ _ _ _ _ _ _ _ V) in P.
Qed.
