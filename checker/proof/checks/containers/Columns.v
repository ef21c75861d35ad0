(* Two numbers for each row, side by side in one array, so that one miss of the cache fetches both. *)
From Coq Require Import Lia ZArith Uint63 ZifyUint63.
From Nimcert Require Import Certificates Ints Arrays.
Local Open Scope uint63_scope.

Section Columns.
  Context (lent : aids) {A : Type} (count : int) (rows : int -> A) (left right : A -> int).

  Definition two_columns : (int -> int) * (int -> int) :=
    let n := if count <? 0x4000000000000000 then count else 0 in
    let table :=
      numbers lent (2 * n) (fun i => let v := i >> 1 in if v * 2 =? i then left (rows v) else right (rows v))
    in
    (fun v => if v <? n then table (2 * v) else left (rows v),
     fun v => if v <? n then table (2 * v + 1) else right (rows v)).

  Lemma two_columns_spec v : fst two_columns v = left (rows v) /\ snd two_columns v = right (rows v).
  Proof.
    unfold two_columns. cbn [fst snd]. set (n := if count <? _ then count else 0).
    assert (N : (n <? 0x4000000000000000) = true) by (unfold n; now destruct (count <? _) eqn:E).
    clearbody n. destruct (v <? n) eqn:V; [|easy]. rewrite !numbers_spec by ints.
    assert (half : forall i, to_Z (i >> 1) = (to_Z i / 2)%Z) by (intros; apply lsr_spec).
    replace ((2 * v) >> 1) with v by (apply to_Z_inj; rewrite half; clear half; lia).
    replace ((2 * v + 1) >> 1) with v by (apply to_Z_inj; rewrite half; clear half; lia).
    clear half. replace (v * 2 =? 2 * v) with true by lia. now replace (v * 2 =? 2 * v + 1) with false by lia.
  Qed.
End Columns.
