(* What the condition `rows` gives, and what the row numbers of the options say of the game. *)
From Coq Require Import List Uint63 ZifyUint63 Lia.
From Nimcert Require Import Compounds Syntax Language Certificates Statement Engine Order Ints Loops Arrays Names
  Regions RegionsSound RowOptions.
Import ListNotations.

Record good_rows (f : rule_file) (e : engine) (t : rule_table) (rows_of : finder) : Prop := {
  found_row l i : get rows_of l = Some i <-> below (table_rows t) i /\ table_row t i = l;
  rows_are_positions u : has_row (table_rows t) (table_row t) u -> is_position f u;
  row_is_single i : written_out e t = false -> below (table_rows t) i -> table_row t i = [position_of t i]
}.

Theorem condition_rows_good lent f e t : faithful f e ->
  condition_rows e t (row_finder lent e t) = None -> good_rows f e t (row_finder lent e t).
Proof.
  intros F. unfold condition_rows. destruct (misuse_of_names e t) eqn:names; [easy|].
  destruct (scan _ _); [easy|]. destruct (scan _ _) eqn:tests; [easy|]. intros distinct.
  assert (single : forall i, written_out e t = false -> below (table_rows t) i ->
                             table_row t i = [position_of t i]).
  { unfold misuse_of_names, position_of in *. intros i W. rewrite W in names. intros X%(scan_sound _ _ names).
    now destruct (table_row t i) as [|? [|]]. }
  split; [split| |exact single].
  - unfold row_finder. destruct (written_out e t); [now intros [? ?%same_sum_eq]%rows_by_name_sound|].
    cbn [get]. destruct l as [|u [|]]; try discriminate. intros [? <-]%rows_by_position_sound. auto.
  - intros [X%(scan_sound _ _ distinct) <-]. destruct (get _ _) as [j|]; [|easy].
    destruct (j =? i)%uint63 eqn:E; [now apply eqb_correct in E as -> | easy].
  - intros u (i & X%(scan_sound _ _ tests) & I). destruct (_ || _)%bool; [|easy].
    exact (condition_position_sound f e F _ _ _ (proj1 (each_spec _ _) X u I)).
Qed.

Section Options.
  Context {f e t rows_of} (good : good_rows f e t rows_of).

  Lemma row_of_sum_named l :
    below (table_rows t) (row_of_sum t rows_of l) -> table_row t (row_of_sum t rows_of l) = l.
  Proof.
    unfold row_of_sum. destruct (get rows_of l) eqn:E; [now apply good in E | unfold below; lia].
  Qed.

  Lemma row_of_named u : below (table_rows t) (row_of t rows_of u) -> table_row t (row_of t rows_of u) = [u].
  Proof. apply row_of_sum_named. Qed.

  Lemma row_of_position u :
    below (table_rows t) (row_of t rows_of u) -> position_of t (row_of t rows_of u) = u.
  Proof. unfold position_of. now intros ->%row_of_named. Qed.

  Lemma row_of_sum_row i : below (table_rows t) i -> row_of_sum t rows_of (table_row t i) = i.
  Proof. intros L. unfold row_of_sum. now rewrite (proj2 (found_row _ _ _ _ good _ i)). Qed.

  Lemma row_of_row i :
    written_out e t = false -> below (table_rows t) i -> row_of t rows_of (position_of t i) = i.
  Proof.
    intros W L. unfold row_of. rewrite <- (row_is_single _ _ _ _ good) by easy. now apply row_of_sum_row.
  Qed.

  Lemma position_has_row i : written_out e t = false -> below (table_rows t) i ->
    has_row (table_rows t) (table_row t) (position_of t i).
  Proof. intros W L. exists i. rewrite (row_is_single _ _ _ _ good) by easy. cbn [In]. auto. Qed.

  (* The lists of row numbers are exactly the images of the options. *)
  Theorem row_options_sound R i options mark :
    faithful f e -> follows f R (rests_on (Rule_table t)) -> written_out e t = false ->
    below (table_rows t) i -> row_options e t rows_of i = Ok (options, mark) ->
    (forall js, In js options <->
                exists o, option_of R (position_of t i) o /\ js = map (row_of t rows_of) o) /\
    (is_N R (position_of t i) <-> mark = true).
  Proof.
    intros F follow W L. unfold row_options. destruct (engine_moves _ _) as [[l m]|] eqn:M; intros [= <- <-].
    apply (moves_followed _ _ _ _ _ _ _ F follow) in M as [O N]; [|left; now apply position_has_row].
    split; [|easy]. intros js. rewrite map_onto_in.
    split; [intros (o & <- & ?%O) | intros (o & ?%O & ->)]; eauto.
  Qed.
End Options.

Lemma scope_rows {f e t rows_of} R (F : faithful f e) (good : good_rows f e t rows_of) failure :
  condition_scope e (table_rows t) (scope t)
                  (fun u => require (row_of t rows_of u <? table_rows t)%uint63 or failure ;; None) = None ->
  forall u, match scope t with From start => u = start | r => within f R r [u] end ->
  exists i, below (table_rows t) i /\ table_row t i = [u].
Proof.
  intros scoped u U. assert (S : seed f R (scope t) u) by now destruct (scope t).
  destruct (required _ _ _ (condition_scope_sound f e R F _ _ _ scoped u S)) as [L%below_ltb _].
  exact (ex_intro _ _ (conj L (row_of_named good u L))).
Qed.
