(* A graph as a view of some positions of a game. The checks of gamma, outcome-* and quotient read
   a graph, whether it comes from a game file or from the rows of a rule game. *)
From Coq Require Import List Uint63.
From Nimcert Require Import Meaning Certificates Statement.

Section Window.
  (* `named i u`: the row i is about u. An option that is out of range is unexplored. *)
  Context (g : graph) {G : game} (marked : G -> Prop) (named : int -> G -> Prop).

  Definition may_be (j : int) (v : G) := below (positions g) j -> named j v.

  (* Each arc is a move. At a row that is `known`, each move is an arc, and the mark is right. *)
  Definition shows (known : int -> Prop) := forall i u, below (positions g) i -> named i u ->
    (forall j, In j (options g i) -> exists v, move u v /\ may_be j v) /\
    (known i -> (forall v, move u v -> exists j, In j (options g i) /\ may_be j v) /\
                (terminal u -> (marked u <-> marked_N g i = true))).
End Window.
