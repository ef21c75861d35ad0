(* That the scope, the demands and the tokens are about something. Each kind refuses what is not, in its
   own order and under its own names. Testing it once more here spares each kind the proof. *)
From Coq Require Import Bool List ZArith.
From Nimcert Require Import Syntax Language Certificates Statement Engine.
Import ListNotations.

Section Posed.
  (* A period of a rule file goes beyond the heaps at which `where` can be evaluated. Its lines say
     which tuples are positions. *)
  Context (e : engine) (by_lines : bool).

  Definition holds_position (u : tuple) :=
    if by_lines then true else match engine_test e u with Ok ok => ok | Wrong _ => false end.

  Definition is_natural_number (x : datum) := match x with Num z => (0 <=? z)%Z | _ => false end.

  Definition holds_posed (r : region) :=
    match r with
    | From u => holds_position u
    | Upto corner => of_sorts (sorts_of (rules_body (engine_file e))) corner && forallb is_natural_number corner
    | Family c =>
        match engine_members e c with
        | Ok members => existsb (fun u => if u : option tuple then true else false) members
        | Wrong _ => false
        end
    | Onwards low _ => match engine_value e [] low with Ok (Num _) => true | _ => false end
    end.

  Definition all_posed (asked : list region) (placed : list tuple) :=
    forallb holds_posed asked && forallb holds_position placed.

  Lemma all_posed_sound f asked placed : faithful f e ->
    (by_lines = true -> forall u, In (From u) asked \/ In u placed -> is_position f u) ->
    all_posed asked placed = true -> Forall (is_posed f) asked /\ Forall (is_position f) placed.
  Proof.
    intros F lines [A P]%andb_prop. rewrite forallb_forall in A, P.
    assert (position : forall u, In (From u) asked \/ In u placed -> holds_position u = true -> is_position f u).
    { intros u I. unfold holds_position. destruct by_lines; [auto|].
      destruct (engine_test e u) eqn:T; [intros -> | easy]. exact (only_says _ _ _ (test_said _ _ F _ _ T)). }
    split; apply Forall_forall; [|auto]. intros r I. generalize (A r I). destruct r as [u|corner|c|low items]; cbn.
    - auto.
    - rewrite (file_is _ _ F). intros [S natural]%andb_prop. split; [exact S|]. clear - natural.
      induction corner as [|[|z| |] rest IH]; try easy; [constructor|]. apply andb_prop in natural as [N%Z.leb_le ?].
      constructor; [exists z, z; auto using Z.le_refl | now apply IH].
    - destruct (engine_members e c) as [members|] eqn:M; [|easy]. intros ([u|] & ? & ?)%existsb_exists; [|easy].
      exists members, u. split; [exact (only_says _ _ _ (members_said _ _ F _ _ M)) | easy].
    - destruct (engine_value e [] low) as [[|a| |]|] eqn:V; try easy. exists a.
      exact (only_says _ _ _ (value_said _ _ F _ _ _ V)).
  Qed.
End Posed.
