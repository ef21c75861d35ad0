(* The graph of the rows shows the game of sums, and play stays in a set of rows that its arcs keep. *)
From Coq Require Import Bool List Permutation Relation_Operators Uint63.
From Nimcert Require Import Meaning Compounds Syntax Certificates Statement Engine Window Ints Loops Arrays
  Packed ReachSound RowOptions RowOptionsSound WrittenOutSound RowGraph.
Import ListNotations.

Section Graph.
  Context {f e t rows_of} (R : ruleset tuple) (F : faithful f e) (good : good_rows f e t rows_of).
  Context (follow : follows f R (rests_on (Rule_table t))).

  Definition is_about (i : int) (l : sums R) := Permutation (table_row t i) l.

  Lemma moves_of_row_sound i names mark : below (table_rows t) i ->
    moves_of_row e t (written_out e t) i = inl (names, mark) -> lists_moves R (table_row t i) names mark.
  Proof.
    intros L. unfold moves_of_row. destruct (written_out e t) eqn:W.
    - apply (moves_of_sum_sound R _ _ _ F follow). intros u I. left. now exists i.
    - destruct (engine_moves _ _) eqn:M; intros [= ->]. rewrite (row_is_single _ _ _ _ good) by easy.
      apply (moves_of_single R _ _ _ F follow); [left; now apply (position_has_row good) | easy].
  Qed.

  Theorem graph_of_rows_shows lent p wanted : let arcs := all_arcs lent e t rows_of in
    moves_are_made t arcs = None -> (forall i, claims t i = true -> wanted i = true) ->
    shows (graph_of_rows t arcs p wanted) (G := sums R) (marking R p) is_about (fun i => claims t i = true).
  Proof.
    intros arcs made all i l L P. cbn [graph_of_rows positions options marked_N] in *.
    rewrite (proj2 (below_ltb _ _) L). apply scan_sound with (i := i) in made; [|exact L]. revert made.
    unfold arcs_at, arcs, all_arcs. rewrite cached_spec. unfold arcs_of_row, may_be.
    cbn [positions graph_of_rows andb].
    destruct (moves_of_row _ _ _ _) as [[names mark]|] eqn:M; intros made;
      [|split; [destruct (wanted i); intros ? [] | intros C; now rewrite C in made]].
    apply (moves_of_row_sound _ _ _ L), (lists_moves_permutation _ _ _ _ _ P) in M as (forth & back & marks).
    rewrite unpack_pack, map_onto_spec, app_nil_r. split; [|intros ->%all; split].
    - destruct (wanted i); [|intros ? []]. intros j (n & <- & (v & M & Q)%forth)%in_rev%in_map_iff.
      exists v. split; [exact M|]. unfold is_about. now intros ->%(row_of_sum_named good).
    - intros v (n & I & Q)%back. exists (row_of_sum t rows_of n). split; [now apply -> in_rev; apply in_map|].
      unfold is_about. now intros ->%(row_of_sum_named good).
    - intros End. destruct p; cbn [marking andb]; [now split.. |].
      destruct names as [|n names]; [exact marks|]. destruct (forth n) as (v & []%End & _). now left.
  Qed.

  Lemma settled_claims i : settled_row t i = true -> claims t i = true.
  Proof.
    unfold settled_row, claims.
    destruct (table_claimed t) as [rows|? rows| |]; try easy; now destruct (rows i).
  Qed.

  Lemma settled_settles i l : below (table_rows t) i -> settled_row t i = true -> is_about i l -> settles t l.
  Proof.
    unfold settled_row, settles, is_about. intros L. pose proof (row_is_single _ _ _ _ good i) as single.
    unfold written_out in single. destruct (table_claimed t); intros S P; eauto;
      pose proof P as E; rewrite single in E by easy; apply Permutation_length_1_inv in E as ->; eauto 8.
  Qed.

  Section Start.
    Context (g : graph) (marked : sums R -> Prop) (size : positions g = table_rows t).
    Context (showing : shows g (G := sums R) marked is_about (fun i => claims t i = true)).

    Lemma stays_in_rows_covers condition these start u : stays_in_rows t condition g these = None ->
      (forall i j, these i = true -> In j (options g i) -> below (table_rows t) j -> these j = true) ->
      below (table_rows t) start -> these start = true -> table_row t start = [u] ->
      covers f R (settles t) (From u).
    Proof.
      intros stays kept L I E.
      assert (X : forall i, below (table_rows t) i -> these i = true ->
                            settled_row t i = true /\ forall j, In j (options g i) -> below (table_rows t) j).
      { intros i Y%(scan_sound _ _ stays) T. rewrite T in Y. cbn [negb orb] in Y.
        destruct (_ && _) eqn:B in Y; [|discriminate]. apply andb_prop in B as [? B].
        rewrite forallb_forall in B. split; [easy | now intros j ?%B%below_ltb]. }
      intros l W.
      enough (exists i, below (table_rows t) i /\ these i = true /\ is_about i l) as (i & B & T & P)
        by (apply (settled_settles i); [|apply X|]; assumption).
      induction W as [|l m M _ (i & B & T & P)]; [exists start; unfold is_about; now rewrite E|].
      destruct (X i B T) as [C%settled_claims inside]. unfold shows, may_be in showing.
      rewrite size in showing.
      destruct (proj1 (proj2 (showing i l B P) C) m M) as (j & J & ?). exists j.
      specialize (inside j J). split; [exact inside|]. split; [exact (kept i j T J inside) | auto].
    Qed.

    Lemma condition_start_covers start u : condition_start t g start = None ->
      below (table_rows t) start -> table_row t start = [u] -> covers f R (settles t) (From u).
    Proof.
      unfold condition_start. destruct (stays_in_rows _ _ _ _) eqn:all; intros stays L.
      - apply (stays_in_rows_covers _ _ _ _ stays);
          [apply reach_closed | easy | apply reach_starts; [now left | easy]].
      - now apply (stays_in_rows_covers _ _ _ _ all).
    Qed.
  End Start.
End Graph.
