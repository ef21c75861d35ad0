(* A collection of ints that takes ten bytes for each, where a list takes twenty-four. *)
From Coq Require Import List Uint63.
Import ListNotations.

Inductive packed :=
| No_more
| One_int (a : int) (rest : packed)
| Eight_ints (a b c d e f g h : int) (rest : packed).

Fixpoint pack_onto (l : list int) (p : packed) :=
  match l with
  | [] => p
  | a :: b :: c :: d :: e :: f :: g :: h :: rest => pack_onto rest (Eight_ints a b c d e f g h p)
  | a :: rest => pack_onto rest (One_int a p)
  end.

Fixpoint unpack_onto (p : packed) (l : list int) :=
  match p with
  | No_more => l
  | One_int a rest => unpack_onto rest (a :: l)
  | Eight_ints a b c d e f g h rest => unpack_onto rest (a :: b :: c :: d :: e :: f :: g :: h :: l)
  end.

Definition pack (l : list int) := pack_onto l No_more.
Definition unpack (p : packed) := unpack_onto p [].

Lemma unpack_pack l : unpack (pack l) = l.
Proof.
  enough (X : forall p, unpack_onto (pack_onto l p) [] = unpack_onto p l) by apply X.
  induction l as [l IH] using (Wf_nat.induction_ltof1 _ (@length int)). unfold Wf_nat.ltof in IH. intros p.
  destruct l as [|a [|b [|c [|d [|e [|f [|g [|h rest]]]]]]]]; try reflexivity.
  cbn [pack_onto]. rewrite IH; [reflexivity | cbn; repeat constructor].
Qed.
