(* "Demands and the verdict" of certs/SEARCH.md, with a board or without. *)
From Coq Require Import String List Uint63.
From Nimcert Require Import Compounds Certificates Statement Order Loops Totals.
Import ListNotations.

Definition condition_region (s : search) (r : region) :=
  match r with
  | From u => require same_tuple (search_start s) u or Fails "start" None ;; None
  | Upto _ => Some (Fails "upto" None)
  | Family _ | Onwards _ _ => Some (Fails "for" None)
  end.

Definition misuse_of_value (s : search) :=
  match search_claimed s, search_play s with
  | Its_value _, (Misere | Mixed) => Some (Misused "a value is only for normal play")
  | _, _ => None
  end.

Definition search_answer (s : search) :=
  match search_claimed s with
  | Its_value n => number_answer n
  | Its_outcome o => Token o
  end.

(* For a search whose rows and claim have passed. *)
Definition search_verdict (s : search) (d : demands) : verdict :=
  match (first misuse_of_value s ;; each (regions d) (condition_region s)), tokens d with
  | Some r, _ => Refused r
  | None, [] => Verified No_tokens
  | None, [u] => if same_tuple (search_start s) u then Verified (search_answer s)
                 else Refused (Fails "tokens" None)
  | None, _ => Refused (Fails "tokens" None)
  end.

Lemma search_verdict_sound f R s d a :
  true_search f R s -> search_verdict s d = Verified a -> true_of_rules f R (Search s) d a.
Proof.
  intros T. unfold search_verdict. destruct (misuse_of_value s) eqn:M; [easy|].
  assert (normal : forall n, search_claimed s = Its_value n -> search_play s = Normal)
    by (intros n C; unfold misuse_of_value in M; rewrite C in M; now destruct (search_play s)).
  destruct (each _ _) eqn:E; [easy|]. rewrite each_spec in E.
  intros V. split; [exact T|]. split; [exact normal|]. split.
  - apply Forall_forall. intros [u| | |] C%E; try easy. cbn [condition_region] in C.
    destruct (same_tuple _ u) eqn:S; [now apply same_tuple_eq in S as -> | easy].
  - destruct (tokens d) as [|u [|]]; [now injection V as <- | | easy].
    destruct (same_tuple _ u) eqn:S; [apply same_tuple_eq in S as <-; injection V as <- | easy].
    destruct T as (_ & claim & _). unfold search_answer. destruct (search_claimed s) as [n|]; [|exact claim].
    rewrite (normal n eq_refl). now apply number_answer_sound.
Qed.
