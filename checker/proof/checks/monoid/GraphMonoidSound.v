(* The kind `monoid` for a game file: each position is its own row. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Certificates Statement Ints Loops MonoidRows MonoidRowsSound GraphMonoid.
Import ListNotations.

Theorem check_graph_monoid_sound lent g m tokens a :
  check_graph_monoid lent g m tokens = Verified a -> true_of_graph g (Graph_table (Monoid m)) tokens a.
Proof.
  unfold check_graph_monoid. destruct (period_line m); [discriminate|].
  destruct (check_monoid_rows _ _ _ _) eqn:checked; [discriminate|].
  destruct (forallb _ tokens) eqn:known; intros [= <-].
  set (parts := has_row (positions g) (fun u => [u])).
  assert (has_rows : forall u, parts u <-> below (positions g) u).
  { split; [intros (i & I & [<-|[]]); exact I | exists u; cbn [In]; auto]. }
  destruct (rows_quotient _ _ _ _ checked (graph_rules g) parts (fun u => u) has_rows) as [_ Q]; [eauto | |].
  - intros u U%has_rows js. unfold graph_options. rewrite map_onto_in.
    split.
    + intros (v & <- & V). exists [v]. split; [exists v; repeat split; assumption | reflexivity].
    + intros (o & (v & [_ V] & ->) & ->). exists v. split; [reflexivity | exact V].
  - split; [exists (element m); split; [reflexivity | exact Q]|].
    apply (monoid_answer_sound _ _ _ _ _ _ Q); [|reflexivity]. apply Forall_forall. intros u U.
    apply has_rows, below_ltb. exact (proj1 (forallb_forall _ _) known u U).
Qed.
