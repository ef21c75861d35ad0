(* The condition `acyclic`: the rows get ranks that fall along every arc. Nothing is proved of the
   depth-first search that finds them. An arc along which they do not fall is on a cycle. *)
From Coq Require Import String List Uint63.
From Nimcert Require Import Certificates Statement Ints Loops IntMap.
Import ListNotations.
Local Open Scope uint63_scope.

Section Cycles.
  Context (count : int) (arcs : int -> list int).

  (* The path has each row on it with its untried arcs. A row's rank is the time at which it is left. *)
  Fixpoint enter_or_leave (time u : int) (untried : list int) (path : list (int * list int)) ranks :=
    match untried with
    | [] => (path, store ranks u time)
    | v :: rest =>
        if has_key ranks v then enter_or_leave time u rest path ranks
        else ((v, arcs v) :: (u, rest) :: path, store ranks v 0)
    end.

  Definition search_on (time : int) (state : list (int * list int) * int_map int) :=
    match state with
    | ((u, untried) :: path, ranks) => enter_or_leave time u untried path ranks
    | _ => state
    end.

  Definition leaving_times := snd (fold_below search_on (2 * count) ([(count, downwards count)], No_keys)).

  Definition ranks_fall (rank : int -> int) : option refusal :=
    scan count (fun u =>
      let r := rank u in each (arcs u) (fun v => require rank v <? r or Fails "acyclic" (Some v) ;; None)).

  (* In most games the rows' own numbers will do. *)
  Definition condition_acyclic : option refusal :=
    match ranks_fall (fun u => u) with
    | None => None
    | Some _ => let times := leaving_times in
                ranks_fall (fun u => match look_up times u with Some time => time | None => 0 end)
    end.
End Cycles.

Lemma acyclic_sound count arcs : condition_acyclic count arcs = None ->
  exists rank : int -> nat, forall u v, below count u -> In v (arcs u) -> (rank v < rank u)%nat.
Proof.
  assert (X : forall rank, ranks_fall count arcs rank = None ->
              exists rank : int -> nat, forall u v, below count u -> In v (arcs u) -> (rank v < rank u)%nat).
  { intros rank fall. exists (fun u => number (rank u)). intros u v U%(scan_sound _ _ fall) V.
    apply (proj1 (each_spec _ _) U), required in V as [V _]. now apply below_ltb in V. }
  unfold condition_acyclic. destruct (ranks_fall _ _ _) eqn:E; [apply X | intros _; exact (X _ E)].
Qed.
