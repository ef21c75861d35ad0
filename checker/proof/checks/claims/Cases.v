(* Checks a proof by cases of a linear formula. props/src/cases/ finds such proofs. Nothing here need
   be trusted.

   In a case, each variable is a linear form in some unknowns, and these satisfy some inequalities,
   the facts. It is done when the facts contradict each other, or evidently settle one of the goals. *)
From Coq Require Import ZArith Bool List Lia ZifyBool.
From Nimcert Require Import Rules Linear Forms.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lazy_bool_scope.

(** * What is evident in a case *)

Section Evident.
  Context (facts : list form).

  Definition implied l :=
    if is_constant l then 0 <=? fst l
    else let l := tightened l in existsb (fun f => (fst f <=? fst l) &&& are_same (snd f) (snd l)) facts.

  (* The quotient and the remainder, where m divides the coefficients or the remainder is bounded. *)
  Definition divided (a b : form) :=
    let m := fst b in
    let nearest t : form := (fst a / m + t, map (fun c => (2 * c + m) / (2 * m)) (snd a)) in
    let rest q := minus a (times m q) in
    let fits q := implied (rest q) &&& implied (opposite (shifted (- m) (rest q))) in
    if negb (is_constant b) ||| (m =? 0) then None
    else if divides m a then Some (over m a, constant (fst a mod m))
    else option_map (fun q => (q, rest q)) (find fits (map nearest [0; -1; 1])).

  Definition combined o (a b : form) :=
    match o with
    | Plus => Some (plus a b)
    | Minus => Some (minus a b)
    | Times =>
        if is_constant a then Some (times (fst a) b)
        else if is_constant b then Some (times (fst b) a) else None
    | Over => option_map fst (divided a b)
    | Modulo => option_map snd (divided a b)
    | Least => if implied (minus b a) then Some a else if implied (minus a b) then Some b else None
    | Most => if implied (minus b a) then Some b else if implied (minus a b) then Some a else None
    end.

  (* The gap is the right side less the left. *)
  Definition compared (wanted : bool) r gap :=
    match r, wanted with
    | Equal, true => implied gap &&& implied (times (-1) gap)
    | Equal, false => implied (shifted (-1) gap) ||| implied (opposite gap)
    | Less, true => implied (shifted (-1) gap)
    | Less, false => implied (times (-1) gap)
    | AtMost, true => implied gap
    | AtMost, false => implied (opposite gap)
    end.
End Evident.

Local Notation "'given' x := a 'else' d 'in' b" := (match a with Some x => b | None => d end)
  (at level 200, x name).

(* The variables are forms, too. *)
Fixpoint linear (variables facts : list form) t : option form :=
  match t with
  | Num z => Some (constant z)
  | Var x => nth_error variables (N.to_nat x)
  | Op o a b =>
      given a := linear variables facts a else None in
      given b := linear variables facts b else None in combined facts o a b
  | If c a b =>
      if shows variables facts true c then linear variables facts a
      else if shows variables facts false c then linear variables facts b else None
  | Pick i items =>
      given i := linear variables facts i else None in
      if is_constant i &&& (0 <=? fst i) then item variables facts (fst i) items else None
  end
with shows (variables facts : list form) (wanted : bool) c : bool :=
  match c with
  | Truth b => eqb b wanted
  | Test r a b =>
      given a := linear variables facts a else false in
      given b := linear variables facts b else false in compared facts wanted r (minus b a)
  | And c d =>
      if wanted then shows variables facts true c &&& shows variables facts true d
      else shows variables facts false c ||| shows variables facts false d
  | Or c d =>
      if wanted then shows variables facts true c ||| shows variables facts true d
      else shows variables facts false c &&& shows variables facts false d
  | Not c => shows variables facts (negb wanted) c
  end
with item (variables facts : list form) (i : Z) items : option form :=
  match items with
  | NoItem => None
  | Item t rest => if i =? 0 then linear variables facts t else item variables facts (i - 1) rest
  end.

Section Soundness.
  Context (variables facts : list form).
  Local Notation implied := (implied facts).
  Local Notation combined := (combined facts).
  Local Notation compared := (compared facts).
  Local Notation linear := (linear variables facts).
  Local Notation shows := (shows variables facts).
  Local Notation item := (item variables facts).

  (* The values env of the variables lie in this case, with the values q of the unknowns. *)
  Definition lies_in (env : N -> Z) q := Forall (fun f => 0 <= at_ q f) facts /\
    forall x l, nth_error variables (N.to_nat x) = Some l -> at_ q l = env x.

  Context env q (Lies : lies_in env q).

  Lemma implied_sound l : implied l = true -> 0 <= at_ q l.
  Proof.
    unfold Cases.implied. destruct (is_constant l) eqn:C; [rewrite at_is_constant by easy; lia|].
    intros (f & F & [L E]%andb_prop)%existsb_exists. apply at_tightened.
    apply (proj1 (Forall_forall _ _) (proj1 Lies)) in F. unfold at_ in *. rewrite <- (dot_same _ _ q E). lia.
  Qed.

  Lemma divided_sound a b k r : divided facts a b = Some (k, r) ->
    at_ q k = at_ q a / at_ q b /\ at_ q r = at_ q a mod at_ q b.
  Proof.
    unfold divided. destruct (is_constant b) eqn:B, (Z.eqb_spec (fst b) 0) as [|M]; try easy.
    rewrite (at_is_constant q b B). cbv beta iota zeta delta [negb]. destruct (divides (fst b) a) eqn:D.
    - intros [= <- <-]. rewrite at_constant. now apply at_over, divides_all.
    - destruct (find _ _) as [l|] eqn:F; [|easy]. intros [= <- <-].
      apply find_some in F as [_ [Low%implied_sound High%implied_sound]%andb_prop].
      rewrite at_opposite, at_shifted in High. rewrite at_minus, at_times in *.
      split; [apply Z.div_unique with (at_ q a - fst b * at_ q l) | apply Z.mod_unique with (at_ q l)]; lia.
  Qed.

  Lemma combined_sound o a b l : combined o a b = Some l -> at_ q l = operate o (at_ q a) (at_ q b).
  Proof.
    generalize (implied_sound (minus b a)) (implied_sound (minus a b)). rewrite !at_minus.
    generalize (at_is_constant q a) (at_is_constant q b). intros A B Up Down.
    destruct o; simpl.
    1, 2: intros [= <-]; auto using at_plus, at_minus.
    2, 3: destruct (divided facts a b) as [[k r]|] eqn:D; [|easy]; intros [= <-]; apply (divided_sound _ _ _ _ D).
    2, 3: destruct (implied (minus b a)), (implied (minus a b)); try easy; intros [= <-]; lia.
    destruct (is_constant a), (is_constant b); try easy; intros [= <-]; rewrite at_times; rewrite ?A, ?B by easy; ring.
  Qed.

  Lemma compared_sound wanted r a b :
    compared wanted r (minus b a) = true -> relate r (at_ q a) (at_ q b) = wanted.
  Proof.
    destruct r, wanted; simpl;
      [intros [H%implied_sound K%implied_sound]%andb_prop | intros [H%implied_sound|H%implied_sound]%orb_prop
      | intros H%implied_sound ..];
      rewrite ?at_opposite, ?at_shifted, ?at_times, ?at_minus in *; lia.
  Qed.

  Lemma evident_sound :
    (forall t l, linear t = Some l -> at_ q l = number env t) /\
    (forall c wanted, shows wanted c = true -> truth env c = wanted) /\
    (forall items i l, 0 <= i -> item i items = Some l -> at_ q l = pick i (numbers env items)).
  Proof.
    apply syntax_ind; simpl.
    - intros z l [= <-]. apply at_constant.
    - apply Lies.
    - intros o a A b B l. destruct (linear a), (linear b); try easy.
      erewrite <- A, <- B by easy. apply combined_sound.
    - intros c C a A b B l. destruct (shows true c) eqn:T; [rewrite (C _ T); apply A|].
      destruct (shows false c) eqn:F; [rewrite (C _ F); apply B | easy].
    - intros i I items Items l. destruct (linear i) as [k|]; [|easy].
      destruct (is_constant k) eqn:K, (Z.leb_spec 0 (fst k)); try easy.
      rewrite <- (I k), (at_is_constant q k) by easy. now apply Items.
    - apply eqb_prop.
    - intros r a A b B wanted. destruct (linear a), (linear b); try easy.
      erewrite <- A, <- B by easy. apply compared_sound.
    - intros c C d D [|]; [intros [->%C ->%D]%andb_prop | intros [->%C | ->%D]%orb_prop]; auto using andb_false_r.
    - intros c C d D [|]; [intros [->%C | ->%D]%orb_prop | intros [->%C ->%D]%andb_prop]; auto using orb_true_r.
    - intros c C wanted ->%C. apply negb_involutive.
    - easy.
    - intros t T rest Rest i l I. destruct (Z.eqb_spec i 0) as [->|]; [apply T|].
      intros ->%Rest; [|lia]. unfold pick. now replace (Z.to_nat i) with (S (Z.to_nat (i - 1))) by lia.
  Qed.
End Soundness.

(** * Cases *)

(* A condition that is wanted true, or false. It is enough to reach one of the goals. *)
Definition goal : Set := bool * condition.
Definition reached env (g : goal) := truth env (snd g) = fst g.

Definition goal_number := @in_order goal (true, Truth false).

Fixpoint alternatives (wanted : bool) c (rest : list goal) :=
  match c, wanted with
  | Not c, _ => alternatives (negb wanted) c rest
  | Or c d, true | And c d, false => alternatives wanted c (alternatives wanted d rest)
  | Truth false, true | Truth true, false => rest
  | _, _ => (wanted, c) :: rest
  end.

(* Facts and goals are counted from the newest. *)
Inductive cases :=
| Evident (goal : N)
| Absurd (weights : list (N * Z))              (* these facts add up to a negative number *)
| Split (l : form) (holds fails : cases)
| Solve (x : N) (l : form) (rest : cases)      (* the unknown x is l *)
| Residues (x : N) (l : form) (each : list cases) (* x becomes l, l + 1, ...: as many as l has of x *)
| Halve (goal : N) (first second : cases).

Definition weighted_sum facts := fold_right (fun '(i, w) sum =>
  plus (times (Z.abs w) (in_order (constant 0) facts i)) sum) (constant 0).

Section Each.
  Context (test : Z -> cases -> bool).
  Fixpoint each_from r each := match each with [] => true | c :: each => test r c &&& each_from (r + 1) each end.
End Each.

Fixpoint closes variables facts (goals : list goal) c : bool :=
  let after x l := closes (map (replaced x l) variables) (map (fun f => tightened (replaced x l f)) facts) goals in
  match c with
  | Evident i => let (wanted, c) := goal_number goals i in shows variables facts wanted c
  | Absurd weights => let sum := weighted_sum facts weights in is_constant sum &&& (fst sum <? 0)
  | Split l a b =>
      closes variables (tightened l :: facts) goals a &&& closes variables (tightened (opposite l) :: facts) goals b
  | Solve x l rest =>
      let x := N.to_nat x in compared facts true Equal (minus l (unknown x)) &&& after x l rest
  | Residues x l each =>
      let x := N.to_nat x in let m := Z.of_nat (length each) in
      (0 <? m) &&& (coefficient x l =? m) &&& each_from (fun r => after x (shifted r l)) 0 each
  | Halve i a b =>
      match goal_number goals i with
      | (true as wanted, And c d) | (false as wanted, Or c d) =>
          closes variables facts (alternatives wanted c goals) a &&&
          closes variables facts (alternatives wanted d goals) b
      | _ => false
      end
  end.

Lemma alternatives_sound env c : forall wanted rest,
  List.Exists (reached env) (alternatives wanted c rest) -> truth env c = wanted \/ List.Exists (reached env) rest.
Proof.
  induction c as [[|]| |c C d D|c C d D|c C]; intros [|] rest; simpl; auto;
    try solve [intros H%Exists_cons; exact H].
  1, 2: intros [-> | [-> |]%D]%C; auto using orb_true_r, andb_false_r.
  all: intros [-> |]%C; auto.
Qed.

Lemma goal_at env goals i : reached env (goal_number goals i) -> List.Exists (reached env) goals.
Proof.
  unfold goal_number, in_order. destruct (nth_in_or_default (N.to_nat i) goals (true, Truth false)) as [| ->]; [|easy].
  intros R. apply Exists_exists. eauto.
Qed.

Lemma weighted_sum_natural q facts weights :
  Forall (fun f => 0 <= at_ q f) facts -> 0 <= at_ q (weighted_sum facts weights).
Proof.
  rewrite Forall_forall. intros H. induction weights as [|[i w] rest IH]; simpl; [easy|].
  rewrite at_plus, at_times. apply Z.add_nonneg_nonneg, IH. apply Z.mul_nonneg_nonneg; [lia|].
  unfold in_order. destruct (nth_in_or_default (N.to_nat i) facts (constant 0)) as [| ->]; [auto | easy].
Qed.

Lemma lies_after variables facts env q q' x l : lies_in variables facts env q ->
  (forall f, at_ q' (replaced x l f) = at_ q f) ->
  lies_in (map (replaced x l) variables) (map (fun f => tightened (replaced x l f)) facts) env q'.
Proof.
  intros [F V] E. split.
  - apply Forall_map. refine (Forall_impl _ _ F). intros f. now rewrite at_tightened, E.
  - intros y k. rewrite nth_error_map. destruct (nth_error variables _) eqn:Y; [|easy].
    intros [= <-]. rewrite E. auto.
Qed.

Definition is_sound c := forall variables facts goals env q,
  closes variables facts goals c = true -> lies_in variables facts env q -> List.Exists (reached env) goals.

Lemma one_of_each test each : Forall is_sound each -> forall first r, each_from test first each = true ->
  first <= r < first + Z.of_nat (length each) -> exists c, is_sound c /\ test r c = true.
Proof.
  induction 1 as [|c each C _ IH]; intros first r; simpl each_from; [simpl; lia|].
  intros [H K]%andb_prop R. destruct (Z.eq_dec r first) as [->|]; [eauto|].
  apply (IH _ _ K). simpl length in R. lia.
Qed.

Lemma residues_sound x l each : Forall is_sound each -> is_sound (Residues x l each).
Proof.
  intros All variables facts goals env q. simpl. set (y := N.to_nat x). set (m := Z.of_nat (length each)).
  intros [[M%Z.ltb_lt E%Z.eqb_eq]%andb_prop H]%andb_prop Lies. set (gap := q y - at_ q l).
  destruct (one_of_each _ _ All _ (gap mod m) H) as (c & Sound & Closes); [now apply Z.mod_pos_bound|].
  apply (Sound _ _ _ env (moved q y (gap / m)) Closes), lies_after with q; trivial.
  intros f. rewrite at_replaced, at_shifted, !at_moved, E. unfold moved. rewrite Nat.eqb_refl.
  rewrite (Z.mod_eq gap m) by lia. unfold gap. ring.
Qed.

Lemma closes_sound : forall c, is_sound c.
Proof.
  fix IH 1. intros [i|weights|l a b|x l rest|x l each|i a b].
  5: { apply residues_sound. induction each; constructor; [apply IH | assumption]. }
  all: intros variables facts goals env q H Lies; simpl in H.
  - apply goal_at with i. destruct (goal_number goals i). now apply (evident_sound _ _ _ _ Lies).
  - apply andb_prop in H as [C N]. generalize (weighted_sum_natural q facts weights (proj1 Lies)).
    rewrite at_is_constant by easy. lia.
  - apply andb_prop in H as [A B]. destruct Lies.
    destruct (Z.le_gt_cases 0 (at_ q l)); [apply (IH a _ _ _ env q A) | apply (IH b _ _ _ env q B)];
      (split; [constructor|]); trivial; rewrite at_tightened, ?at_opposite; lia.
  - apply andb_prop in H as [E H]. apply (compared_sound _ _ _ _ Lies true Equal), Z.eqb_eq in E.
    apply (IH rest _ _ _ env q H), lies_after with q; trivial.
    intros f. rewrite at_replaced, <- E, at_unknown. ring.
  - generalize (goal_at env goals i). destruct (goal_number goals i) as [[|] []]; try easy;
      apply andb_prop in H as [A B]; intros Whole;
      destruct (alternatives_sound _ _ _ _ (IH a _ _ _ env q A Lies)) as [C|]; trivial;
      destruct (alternatives_sound _ _ _ _ (IH b _ _ _ env q B Lies)) as [D|]; trivial;
      apply Whole; unfold reached; simpl; now rewrite C, D.
Qed.

(** * Arguments for formulas *)

Inductive argument := Halves (first second : argument) | With (witnesses : list witness) (c : cases).

Fixpoint proves width f a : bool :=
  match a with
  | Halves a b =>
      match last_halves true f with Some (g, h) => proves width g a &&& proves width h b | None => false end
  | With witnesses c =>
      let (condition, count) := expanded width witnesses f in
      closes (map unknown (seq 0 (N.to_nat count))) [] (alternatives true condition []) c
  end.

Theorem proves_sound u a : forall f, proves (length u) f a = true -> holds (in_order 0 u) f.
Proof.
  induction a as [a A b B|witnesses c]; intros f; simpl.
  - destruct (last_halves true f) as [[g h]|] eqn:E; [|easy]. intros [G%A H%B]%andb_prop.
    exact (last_halves_suffice f true g h _ E G H).
  - intros H. apply expanded_suffices with witnesses. intros env. destruct (expanded _ _ _) as [condition count].
    apply (closes_sound c _ _ _ env (fun i => env (N.of_nat i))) in H.
    + now apply alternatives_sound in H as [|H%Exists_nil].
    + split; trivial. intros x l. rewrite nth_error_map. destruct (nth_error _ _) as [i|] eqn:I; [|easy].
      intros [= <-]. assert (L : (N.to_nat x < N.to_nat count)%nat).
      { rewrite <- (seq_length (N.to_nat count) 0). apply nth_error_Some. congruence. }
      apply (nth_error_nth _ _ O) in I. rewrite seq_nth in I by easy. rewrite at_unknown. f_equal. lia.
Qed.

(* Proves a goal that is the meaning of the formula f at the coordinates u. Qed does all the work. *)
Ltac by_cases u f a :=
  let H := fresh in
  assert (H : proves (length u) f a = true) by vm_cast_no_check (eq_refl true);
  exact_no_check (proves_sound u a f H).
