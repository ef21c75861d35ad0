(* Linear forms in integer unknowns. As an inequality, a form says that it is at least 0. *)
From Coq Require Import ZArith Bool List Lia.
Import ListNotations.
Local Open Scope Z_scope.

(* The constant, and the coefficients; those that are left out are 0. *)
Definition form : Set := Z * list Z.

Fixpoint dot (a : list Z) (q : nat -> Z) :=
  match a with [] => 0 | c :: a => c * q O + dot a (fun i => q (S i)) end.
Definition at_ q (l : form) := fst l + dot (snd l) q.

Fixpoint added (a b : list Z) :=
  match a, b with [], _ => b | _, [] => a | c :: a, d :: b => c + d :: added a b end.

Definition constant c : form := (c, []).
Definition unknown x : form := (0, repeat 0 x ++ [1]).
Definition plus (a b : form) : form := (fst a + fst b, added (snd a) (snd b)).
Definition times k (l : form) : form := (k * fst l, map (Z.mul k) (snd l)).
Definition minus a b := plus a (times (-1) b).
Definition shifted k (l : form) : form := (fst l + k, snd l).
Definition opposite l := shifted (-1) (times (-1) l).
Definition over m (l : form) : form := (fst l / m, map (fun c => c / m) (snd l)).
Definition coefficient x (l : form) := nth x (snd l) 0.
Definition replaced x by_ l := plus l (times (coefficient x l) (minus by_ (unknown x))).

Definition is_constant (l : form) := forallb (Z.eqb 0) (snd l).
Definition divides m (l : form) := forallb (fun c => c mod m =? 0) (snd l).

(* It has the same integer solutions. *)
Definition tightened (l : form) :=
  let g := fold_right Z.gcd 0 (snd l) in if 1 <? g then over g l else l.

Fixpoint are_same (a b : list Z) :=
  match a, b with
  | [], rest | rest, [] => forallb (Z.eqb 0) rest
  | c :: a, d :: b => if c =? d then are_same a b else false
  end.

Lemma dot_added a : forall b q, dot (added a b) q = dot a q + dot b q.
Proof. induction a as [|c a IH]; intros [|d b] q; simpl; rewrite ?IH; ring. Qed.

Lemma dot_times k a : forall q, dot (map (Z.mul k) a) q = k * dot a q.
Proof. induction a as [|c a IH]; intros q; simpl; rewrite ?IH; ring. Qed.

Lemma dot_zero a : forall q, forallb (Z.eqb 0) a = true -> dot a q = 0.
Proof. induction a as [|[| |] a IH]; intros q H; try easy. now apply IH. Qed.

Lemma dot_same a : forall b q, are_same a b = true -> dot a q = dot b q.
Proof.
  induction a as [|c a IH]; intros [|d b] q H; trivial; [now rewrite (dot_zero (d :: b)) | now apply dot_zero|].
  simpl in *. destruct (Z.eqb_spec c d) as [->|]; [now rewrite (IH b) | easy].
Qed.

Lemma dot_over m a : m <> 0 -> Forall (Z.divide m) a ->
  forall q, dot a q = dot (map (fun c => c / m) a) q * m.
Proof. intros M. induction 1 as [|c a [k ->] _ IH]; intros q; simpl; rewrite ?IH, ?Z.div_mul; lia. Qed.

Lemma at_constant q c : at_ q (constant c) = c.
Proof. apply Z.add_0_r. Qed.

Lemma at_unknown x : forall q, at_ q (unknown x) = q x.
Proof. induction x as [|x IH]; intros q; [cbn -[Z.mul]; lia | exact (IH (fun i => q (S i)))]. Qed.

Lemma at_plus q a b : at_ q (plus a b) = at_ q a + at_ q b.
Proof. unfold at_. simpl. rewrite dot_added. ring. Qed.

Lemma at_times q k l : at_ q (times k l) = k * at_ q l.
Proof. unfold at_. simpl. rewrite dot_times. ring. Qed.

Lemma at_minus q a b : at_ q (minus a b) = at_ q a - at_ q b.
Proof. unfold minus. rewrite at_plus, at_times. ring. Qed.

Lemma at_shifted q k l : at_ q (shifted k l) = at_ q l + k.
Proof. unfold at_. simpl. ring. Qed.

Lemma at_opposite q l : at_ q (opposite l) = - at_ q l - 1.
Proof. unfold opposite. rewrite at_shifted, at_times. ring. Qed.

Lemma at_replaced q x by_ l : at_ q (replaced x by_ l) = at_ q l + coefficient x l * (at_ q by_ - q x).
Proof. unfold replaced. now rewrite at_plus, at_times, at_minus, at_unknown. Qed.

Lemma at_is_constant q l : is_constant l = true -> at_ q l = fst l.
Proof. intros H. unfold at_. rewrite dot_zero by exact H. ring. Qed.

Lemma at_over q m l : m <> 0 -> Forall (Z.divide m) (snd l) ->
  at_ q (over m l) = at_ q l / m /\ fst l mod m = at_ q l mod m.
Proof. intros M H. unfold at_. now rewrite (dot_over m _ M H), Z.div_add, Z.mod_add. Qed.

Lemma divides_all m l : m <> 0 -> divides m l = true -> Forall (Z.divide m) (snd l).
Proof.
  unfold divides. rewrite forallb_forall, Forall_forall. intros M H c C.
  now apply Z.mod_divide, Z.eqb_eq, H.
Qed.

Lemma gcd_divides_all a : Forall (Z.divide (fold_right Z.gcd 0 a)) a.
Proof.
  induction a as [|c a IH]; constructor; [apply Z.gcd_divide_l|].
  refine (Forall_impl _ _ IH). intros d. apply Z.divide_trans, Z.gcd_divide_r.
Qed.

Lemma at_tightened q l : 0 <= at_ q (tightened l) <-> 0 <= at_ q l.
Proof.
  unfold tightened. generalize (gcd_divides_all (snd l)). generalize (fold_right Z.gcd 0 (snd l)).
  intros g H. destruct (Z.ltb_spec 1 g); [|easy]. destruct (at_over q g l) as [-> _]; [lia | exact H|].
  generalize (at_ q l). intros z. generalize (Z.div_mod z g) (Z.mod_pos_bound z g). nia.
Qed.

Definition moved (q : nat -> Z) x k i := if Nat.eqb i x then q i + k else q i.

Lemma at_moved q x k l : at_ (moved q x k) l = at_ q l + coefficient x l * k.
Proof.
  unfold at_, coefficient. rewrite <- Z.add_assoc. f_equal. generalize (snd l). intros a. revert x q.
  induction a as [|c a IH]; intros [|x] q; simpl; trivial.
  - change (c * (q O + k) + dot a (fun i => q (S i)) = c * q O + dot a (fun i => q (S i)) + c * k). ring.
  - change (fun i => moved q (S x) k (S i)) with (moved (fun i => q (S i)) x k). rewrite IH.
    unfold moved. simpl. ring.
Qed.
