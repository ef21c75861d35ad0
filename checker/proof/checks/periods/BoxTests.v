(* The form carries an answer from a small heap to a great one only if it was found with 64 bits.
   Going through a box finds such an answer for each of its cells, even for those that it skips. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Syntax Language Certificates Statement Engine Depth Loops Prefixes PrefixesSound
  Regions Form TuplesSound Spots.
Import ListNotations.
Local Open Scope Z_scope.

Lemma box_inside corner u : in_box corner u -> inside (map number_in corner) u.
Proof. induction 1 as [|? ? ? ? (a & b & -> & -> & ?)]; constructor; eauto. Qed.

Lemma box_at corner u : in_box corner u -> forall i, (i < length corner)%nat -> exists n,
  nth_error u i = Some (Num n) /\ 0 <= n <= number_in (nth i corner (Num 0)) /\
  forall top m, 0 <= m <= top -> in_box (put i (Num top) corner) (put i (Num m) u).
Proof.
  induction 1 as [|c a corner u A box IH]; [easy|]. intros [|i] L.
  - destruct A as (top & n & -> & -> & ?). exists n. repeat split; try easy. constructor; eauto.
  - destruct (IH i) as (n & ? & ? & lower); [cbn in L; lia|]. exists n. repeat split; try easy.
    intros. rewrite !put_cons. constructor; [easy | now apply lower].
Qed.

Lemma box_sorts corner u : in_box corner u -> forall sorts, length corner = length sorts ->
  forallb (fun s => match s with A_number => true | _ => false end) sorts = true -> of_sorts sorts u = true.
Proof.
  induction 1 as [|? ? ? ? (a & b & -> & -> & _) _ IH]; intros [|[] sorts] L; try easy.
  apply (IH sorts). now injection L.
Qed.

Section Box.
  Context (f : rule_file) (e : engine) (F : faithful f e).

  Definition is_tested (u : tuple) :=
    of_sorts (sorts_of (rules_body f)) u = true -> exists t, agrees f (ask_test u) (Ok t).

  Lemma refuted_tested prefix rest : refutes prefix e = true -> is_tested (map Num prefix ++ rest).
  Proof.
    unfold refutes, is_tested. rewrite (file_is _ _ F).
    destruct (rules_body f) as [sorts [w|] ? ?| |] eqn:B; try easy.
    pose proof (value_agrees _ _ (engine_agrees _ _ F) [] (with_prefix prefix w)) as A.
    destruct (engine_value _ _ _) as [[[]| | |]|]; try easy. destruct A as [[=]|[_ [depth V]]].
    intros _ sorted. exists false. right. split; [easy|]. exists depth. revert V.
    unfold answer_within, ask_test, ask_value, tested, holds. rewrite B, sorted.
    destruct (settle _ _ _ _ _) as [params|]; [|easy]. destruct (existsb _ _); [easy|].
    intros V. now rewrite (prefix_decides _ _ _ _ _ _ _ _ V).
  Qed.

  Lemma cells_tested {S} (step : tuple -> S -> S + refusal) corner u :
    in_box corner u -> forall sides chosen s s',
    sides_of corner = Some sides -> fold_cells e step sides chosen s = inl s' ->
      is_tested (map Num (rev chosen) ++ u).
  Proof.
    induction 1 as [|? ? corner u (a & b & -> & -> & B) _ IH]; intros sides chosen s s' E.
    - injection E as <-. cbn [fold_cells]. unfold visit_cell. rewrite map_onto_spec, <- map_rev.
      generalize (test_agrees _ _ (engine_agrees _ _ F) (map Num (rev chosen) ++ [])).
      destruct (engine_test e _); [red; eauto | discriminate].
    - assert (exists rest, sides_of corner = Some rest /\ sides = Z.to_pos (a + 1) :: rest) as (rest & R & ->)
        by (cbn [sides_of] in E; destruct a, (sides_of corner); try discriminate; injection E as <-; eauto).
      cbn [fold_cells]. rewrite <- rev_alt. destruct (_ && _) eqn:no; intros C.
      + apply andb_prop in no as [_ no]. now apply refuted_tested.
      + destruct (fold_from_all _ _ _ _ _ C b) as (? & ? & inner); [lia|]. apply (IH _ _ _ _ R) in inner.
        cbn [rev] in inner. now rewrite map_app, <- app_assoc in inner.
  Qed.

  Theorem box_tested rows if_empty corner test u :
    each_position e rows if_empty (Upto corner) test = None -> in_box corner u -> is_tested u.
  Proof.
    unfold each_position, fold_region, fold_box. destruct (sides_of corner) eqn:S; [|discriminate].
    destruct (_ <? _)%positive; [discriminate|]. destruct (fold_cells _ _ _ _ _) eqn:C; [|discriminate].
    intros _ B. exact (cells_tested _ _ _ B _ _ _ _ S C).
  Qed.
End Box.
