(* Finds the row of a position, in expected time linear in the position's size. *)
From Coq Require Import List ZArith Uint63.
From Nimcert Require Import Syntax Certificates Statement Order Ints Arrays ShortKeys.
Import ListNotations.
Local Open Scope uint63_scope.

Definition stir (h x : int) := let y := (h + x) * 0x2545F4914F6CDD1D in y lxor (y >> 29).

Fixpoint hash_datum (h : int) (x : datum) : int :=
  match x with
  | Num (Zpos p) => stir h (int_of_positive p)
  | Num (Zneg p) => stir h (0 - int_of_positive p)
  | Num Z0 | Truth _ => stir h 0
  | Items l | Members l => stir (fold_left hash_datum l (h + 1)) 2
  end.

Definition hash_tuple (u : tuple) := fold_left hash_datum u 1.

Definition hash_sum (l : list tuple) := fold_left (fun h u => stir h (hash_tuple u)) l 1.

Section Names.
  Context (lent : aids) {A : Type} (hash : A -> int) (same : A -> A -> bool).
  Context (count : int) (name : int -> A).

  (* Of several rows with one name, it gives the first. None proves nothing. *)
  Definition rows_by_name : boxed A (option int) :=
    let table := index_of lent (fun i => hash (name i)) count (fun i => [i]) in
    {| get x := seek table (hash x) (fun i => same (name i) x); box_size := count |}.

  Lemma rows_by_name_sound x i : get rows_by_name x = Some i -> below count i /\ same (name i) x = true.
  Proof. cbn. now intros [? (j & ? & [<-|[]])]%seek_sound. Qed.
End Names.

(* A tuple that has a short key is found by that alone, without a look at the row's name. *)
Definition rows_by_position (lent : aids) (count : int) (name : int -> tuple) : boxed tuple (option int) :=
  let keys := numbers lent count (fun i => short_key (name i)) in
  let hash i := if keys i =? max_int then hash_tuple (name i) else keys i in
  let table := index_of lent hash count (fun i => [i]) in
  {| get u := let key := short_key u in
              if key =? max_int then seek table (hash_tuple u) (fun i => same_tuple (name i) u)
              else seek table key (fun i => keys i =? key);
     box_size := count |}.

Lemma rows_by_position_sound lent count name u i :
  get (rows_by_position lent count name) u = Some i -> below count i /\ name i = u.
Proof.
  cbn [rows_by_position get].
  destruct (short_key u =? max_int) eqn:K; intros [E (j & L & [<-|[]])]%seek_sound; (split; [exact L|]).
  - now apply same_tuple_eq.
  - rewrite numbers_spec in E by exact L. apply eqb_false_correct in K. apply eqb_correct in E.
    symmetry. apply short_key_injective; congruence.
Qed.
