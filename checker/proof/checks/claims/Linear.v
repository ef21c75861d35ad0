(* Formulas of integer arithmetic as data, and how to be rid of their quantifiers, given witnesses.
   Nothing here need be trusted. *)
From Coq Require Import ZArith Bool List Lia Classical_Prop Classical_Pred_Type.
From Nimcert Require Import Rules.
Import ListNotations.

Inductive operation := Plus | Minus | Times | Over | Modulo | Least | Most.
Inductive relation := Equal | Less | AtMost.

Inductive term :=
| Num (z : Z) | Var (x : N) | Op (o : operation) (a b : term)
| If (c : condition) (a b : term) | Pick (i : term) (items : table)
with condition :=
| Truth (b : bool) | Test (r : relation) (a b : term)
| And (c d : condition) | Or (c d : condition) | Not (c : condition)
with table := NoItem | Item (t : term) (rest : table).

Scheme term_mutual := Induction for term Sort Prop
  with condition_mutual := Induction for condition Sort Prop
  with table_mutual := Induction for table Sort Prop.
Combined Scheme syntax_ind from term_mutual, condition_mutual, table_mutual.

Inductive formula :=
| Holds (c : condition) | Const (b : bool)
| Conj (f g : formula) | Disj (f g : formula) | Neg (f : formula) | Exists (x : N) (f : formula).

(** * Meaning *)

Definition operate o :=
  match o with
  | Plus => Z.add | Minus => Z.sub | Times => Z.mul | Over => Z.div | Modulo => Z.modulo
  | Least => Z.min | Most => Z.max
  end.
Definition relate r := match r with Equal => Z.eqb | Less => Z.ltb | AtMost => Z.leb end.

Fixpoint number (env : N -> Z) t : Z :=
  match t with
  | Num z => z
  | Var x => env x
  | Op o a b => operate o (number env a) (number env b)
  | If c a b => if truth env c then number env a else number env b
  | Pick i items => pick (number env i) (numbers env items)
  end
with truth (env : N -> Z) c : bool :=
  match c with
  | Truth b => b
  | Test r a b => relate r (number env a) (number env b)
  | And c d => truth env c && truth env d
  | Or c d => truth env c || truth env d
  | Not c => negb (truth env c)
  end
with numbers (env : N -> Z) items : list Z :=
  match items with NoItem => [] | Item t rest => number env t :: numbers env rest end.

Definition set {A} (x : N) (a : A) (env : N -> A) y := if (y =? x)%N then a else env y.
Definition in_order {A} (default : A) (items : list A) x := nth (N.to_nat x) items default.

Fixpoint holds env f : Prop :=
  match f with
  | Holds c => truth env c = true
  | Const b => if b then True else False
  | Conj f g => holds env f /\ holds env g
  | Disj f g => holds env f \/ holds env g
  | Neg f => ~ holds env f
  | Exists x f => exists k, holds (set x k env) f
  end.

Definition as_wanted (wanted : bool) (P : Prop) := if wanted then P else ~ P.

(** * Substitution *)

Fixpoint in_term (s : N -> term) t : term :=
  match t with
  | Num z => t
  | Var x => s x
  | Op o a b => Op o (in_term s a) (in_term s b)
  | If c a b => If (in_condition s c) (in_term s a) (in_term s b)
  | Pick i items => Pick (in_term s i) (in_table s items)
  end
with in_condition (s : N -> term) c : condition :=
  match c with
  | Truth b => c
  | Test r a b => Test r (in_term s a) (in_term s b)
  | And c d => And (in_condition s c) (in_condition s d)
  | Or c d => Or (in_condition s c) (in_condition s d)
  | Not c => Not (in_condition s c)
  end
with in_table (s : N -> term) items : table :=
  match items with NoItem => NoItem | Item t rest => Item (in_term s t) (in_table s rest) end.

Lemma substituted s outer env : (forall x, number outer (s x) = env x) ->
  (forall t, number outer (in_term s t) = number env t) /\
  (forall c, truth outer (in_condition s c) = truth env c) /\
  (forall items, numbers outer (in_table s items) = numbers env items).
Proof.
  intros H. apply syntax_ind; intros; simpl; auto;
    repeat match goal with E : _ = _ |- _ => rewrite E; clear E end; reflexivity.
Qed.

(* For writing formulas down. *)
Definition table_of := fold_right Item NoItem.
Definition term_at t arguments := in_term (in_order (Num 0) arguments) t.
Definition condition_at c arguments := in_condition (in_order (Num 0) arguments) c.

(** * Two formulas that together imply one *)

Definition map_both (f : formula -> formula) := option_map (fun '(a, b) => (f a, f b)).

Fixpoint last_halves (wanted : bool) f :=
  match f with
  | Conj f g => if wanted then Some (f, g) else map_both (Conj f) (last_halves wanted g)
  | Disj f g => if wanted then map_both (Disj f) (last_halves wanted g) else Some (f, g)
  | Neg f => map_both Neg (last_halves (negb wanted) f)
  | Exists x f => if wanted then None else map_both (Exists x) (last_halves wanted f)
  | _ => None
  end.

Lemma last_halves_suffice f : forall wanted a b env, last_halves wanted f = Some (a, b) ->
  as_wanted wanted (holds env a) -> as_wanted wanted (holds env b) -> as_wanted wanted (holds env f).
Proof.
  induction f as [test|known|f _ g IH|f _ g IH|g IH|x g IH]; intros [|] a b env; simpl; try easy;
    try (intros [= <- <-]; tauto);
    destruct (last_halves _ g) as [[c d]|] eqn:E; try easy; intros [= <- <-]; simpl;
    try (generalize (IH _ _ _ env E); simpl; tauto).
  intros C D [k H]. apply (IH _ _ _ (set x k env) E); simpl; eauto.
Qed.

(** * Expansion

   A witness takes the place of "some", and the next free variable that of "every". *)

Inductive witness := Try (x : N) (t : term) (inner : list witness).

(* From the next free variable: a condition, and the next free variable after it. *)
Definition expansion := N -> condition * N.

(* If both are needed, a failure is that of one. So they may use the same variables. *)
Definition both_of (a b : expansion) : expansion := fun next =>
  let (c, m) := a next in let (d, n) := b next in (And c d, N.max m n).
Definition one_of (a b : expansion) : expansion := fun next =>
  let (c, m) := a next in let (d, n) := b m in (Or c d, n).

Fixpoint expand (wanted : bool) (s : N -> term) (witnesses : list witness) f : expansion :=
  match f with
  | Holds c => pair (if wanted then in_condition s c else Not (in_condition s c))
  | Const b => pair (Truth (eqb b wanted))
  | Conj f g => (if wanted then both_of else one_of) (expand wanted s witnesses f) (expand wanted s witnesses g)
  | Disj f g => (if wanted then one_of else both_of) (expand wanted s witnesses f) (expand wanted s witnesses g)
  | Neg f => expand (negb wanted) s witnesses f
  | Exists x f =>
      if wanted then
        fold_right (fun '(Try y t inner) rest =>
          if (y =? x)%N then one_of (expand true (set x (in_term s t) s) inner f) rest else rest)
          (pair (Truth false)) witnesses
      else fun next => expand false (set x (Var next) s) witnesses f (N.succ next)
  end.

Definition agree (next : N) (a b : N -> Z) := forall x, (x < next)%N -> a x = b x.

(* Whatever the variables from `next` on are, the terms s have the values env. *)
Definition describes (s : N -> term) env next outer := forall other, agree next outer other ->
  forall x, number other (s x) = env x.

(* The new variables can be chosen so that the condition is false. *)
Definition can_fail next outer (result : condition * N) := (next <= snd result)%N /\
  exists chosen, agree next outer chosen /\
    forall other, agree (snd result) chosen other -> truth other (fst result) = false.

Definition fails s env (e : expansion) := forall next outer,
  describes s env next outer -> can_fail next outer (e next).

Lemma agree_on {m n a b c} : agree m a b -> agree n b c -> (m <= n)%N -> agree m a c.
Proof. intros H K L x X. rewrite H, K; trivial; lia. Qed.

Lemma fails_at_once s env c :
  (forall other, (forall x, number other (s x) = env x) -> truth other c = false) -> fails s env (pair c).
Proof. intros H next outer D. split; [simpl; lia|]. exists outer. split; [easy|]. simpl. auto. Qed.

Lemma both_fail s env a b : fails s env a \/ fails s env b -> fails s env (both_of a b).
Proof.
  intros [H|H] next outer D; destruct (H next outer D) as (L & chosen & A & F);
    unfold both_of; destruct (a next), (b next); simpl in *; (split; [simpl; lia|]);
    exists chosen; (split; [easy|]); simpl; intros other O; apply andb_false_iff; [left | right];
    apply F; intros x X; apply O; lia.
Qed.

Lemma one_fails s env a b : fails s env a -> fails s env b -> fails s env (one_of a b).
Proof.
  intros Ha Hb next outer D. unfold one_of. destruct (Ha next outer D) as (L & first & A & F).
  destruct (a next) as [c m]. simpl in *.
  destruct (Hb m first) as (L' & second & A' & F'); [intros other O; exact (D _ (agree_on A O L))|].
  destruct (b m) as [d n]. simpl in *. split; [simpl; lia|]. exists second.
  split; [exact (agree_on A A' L)|]. simpl. intros other O. now rewrite (F _ (agree_on A' O L')), F'.
Qed.

Lemma expand_fails f : forall wanted s witnesses env,
  ~ as_wanted wanted (holds env f) -> fails s env (expand wanted s witnesses f).
Proof.
  induction f as [c|b|f IHf g IHg|f IHf g IHg|f IH|x f IH]; intros wanted s witnesses env N; simpl in *.
  - apply fails_at_once. intros other (_ & E & _)%substituted.
    destruct wanted; simpl in *; rewrite E; destruct (truth env c); intuition.
  - apply fails_at_once. destruct wanted, b; simpl in *; tauto.
  - destruct wanted; simpl in N.
    + apply both_fail. apply not_and_or in N as [|]; auto.
    + apply one_fails; [apply IHf | apply IHg]; simpl; tauto.
  - destruct wanted; simpl in N.
    + apply one_fails; [apply IHf | apply IHg]; simpl; tauto.
    + apply both_fail. apply NNPP in N as [|]; [left; apply IHf | right; apply IHg]; simpl; tauto.
  - apply IH. destruct wanted; simpl in *; tauto.
  - destruct wanted; simpl in N.
    + induction witnesses as [|[y t inner] rest Rest]; simpl; [now apply fails_at_once|].
      destruct (y =? x)%N; trivial. apply one_fails; trivial. intros next outer D.
      apply (IH true _ inner (set x (number env t) env)); [simpl; eauto|].
      intros other O z. unfold set. destruct (z =? x)%N; [apply substituted|]; now apply D.
    + apply NNPP in N as [k H]. intros next outer D.
      assert (A : agree next outer (set next k outer)).
      { intros z Z. unfold set. destruct (N.eqb_spec z next); [lia | easy]. }
      destruct (IH false (set x (Var next) s) witnesses (set x k env)) with (N.succ next) (set next k outer)
        as (L & chosen & A' & F); [simpl; tauto | |].
      * intros other O z. unfold set. destruct (z =? x)%N; [|apply D, (agree_on A O); lia].
        simpl. rewrite <- O by lia. unfold set. now rewrite N.eqb_refl.
      * split; [lia|]. exists chosen. split; [apply (agree_on A A'); lia | exact F].
Qed.

(* Of a formula in the variables 0 to width - 1. *)
Definition expanded (width : nat) witnesses f :=
  expand true (fun x => if (x <? N.of_nat width)%N then Var x else Num 0) witnesses f (N.of_nat width).

Theorem expanded_suffices u witnesses f :
  (forall env, truth env (fst (expanded (length u) witnesses f)) = true) -> holds (in_order 0%Z u) f.
Proof.
  intros H. apply NNPP. intros N.
  assert (F : can_fail (N.of_nat (length u)) (in_order 0%Z u) (expanded (length u) witnesses f)).
  { apply (expand_fails f true _ _ _ N). intros other O x.
    destruct (N.ltb_spec x (N.of_nat (length u))); [symmetry; now apply O|].
    unfold in_order. now rewrite nth_overflow by lia. }
  destruct F as (_ & chosen & _ & F). specialize (H chosen). now rewrite F in H.
Qed.
