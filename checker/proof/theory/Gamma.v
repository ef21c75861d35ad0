(* The conditions of the kind gamma (Fraenkel and Rahat, "Infinite cyclic impartial games",
   Definition 2) and their soundness, for any type of positions and any well-founded counter.

   The plan: the conditions decide the outcome of one game; they hold of a Nim heap; and if they hold
   of two games, they hold of the sum. So they decide every sum, u ⊞ heap k among them. *)
From Coq Require Import Arith Classical_Prop Lia Setoid Wellfounded.
From Nimcert Require Import Meaning Play Sums Xor.

Section Conditions.
  (* None is an infinite value. Condition K only says what the set is, so here it is a definition. *)
  Context {G : game} (gamma : G -> option nat).

  Definition reaches (u : G) k := exists v, move u v /\ gamma v = Some k.
  Definition mex (u : G) m := ~ reaches u m /\ forall k, k < m -> reaches u k.
  Definition exceeds (v : G) k := match gamma v with Some n => k < n | None => True end.
  Definition value_of (u : G) :=
    match gamma u with Some n => Finite n | None => Infinite (reaches u) end.

  Context {T : Type} (less : T -> T -> Prop) (counter : G -> T).

  Record gamma_conditions : Prop := {
    counter_founded : well_founded less;
    condition_A u k : gamma u = Some k -> mex u k;
    condition_B u k v : gamma u = Some k -> move u v -> exceeds v k ->
      exists w, move v w /\ gamma w = Some k /\ less (counter w) (counter u);
    (* The mex must exist, or a heap of size ω would pass as infinite. *)
    condition_C u : gamma u = None ->
      exists m v, mex u m /\ move u v /\ gamma v = None /\ ~ reaches v m
  }.

  Hypothesis H : gamma_conditions.

  Lemma option_differs u v k : gamma u = Some k -> move u v ->
    exceeds v k \/ exists j, gamma v = Some j /\ j < k.
  Proof.
    intros E M. unfold exceeds. destruct (gamma v) as [j|] eqn:F; [|auto].
    destruct (lt_eq_lt_dec j k) as [[L| ->]|L]; eauto.
    destruct (proj1 (condition_A H u k E)). now exists v.
  Qed.

  Lemma zero_loses u : gamma u = Some 0 -> loses normal u.
  Proof.
    induction u as [u IH] using (well_founded_ind (wf_inverse_image _ _ _ counter (counter_founded H))).
    intros E. apply normal_loses. intros v M.
    destruct (option_differs u v 0 E M) as [X|(j & _ & L)]; [|lia].
    destruct (condition_B H u 0 v E M X) as (w & ? & ? & ?). eauto using wins_by.
  Qed.

  Lemma outcome_shows :
    (forall u, wins normal u -> reaches u 0) /\ (forall u, loses normal u -> gamma u = Some 0).
  Proof.
    apply play_ind.
    - now intros u [].
    - intros u v M _ E. now exists v.
    - intros u _ _ IH.
      assert (zero : forall m, mex u m -> m = 0).
      { intros [|m] [_ all]; [easy|]. destruct (all 0) as (v & M & E); [lia|].
        destruct (proj1 (condition_A H v 0 E)). auto. }
      destruct (gamma u) as [k|] eqn:E; [f_equal; now apply zero, H|].
      destruct (condition_C H u E) as (m & v & ->%zero & M & _ & []). auto.
  Qed.

  Lemma loses_iff u : loses normal u <-> gamma u = Some 0.
  Proof. split; [apply outcome_shows | apply zero_loses]. Qed.

  Lemma wins_iff u : wins normal u <-> reaches u 0.
  Proof. split; [apply outcome_shows|]. intros (v & M & E%zero_loses). eauto using wins_by. Qed.
End Conditions.

(* Some labelling and some counter meet the conditions. *)
Definition labelled (G : game) :=
  exists gamma (T : Type) (less : T -> T -> Prop) (counter : G -> T),
    gamma_conditions gamma less counter.

Lemma nim_conditions : @gamma_conditions nim Some nat lt (fun n => n).
Proof.
  split; [exact lt_wf | | | easy].
  - intros n k [= ->]. split; [intros (v & M & [= ->]); simpl in M; lia | now intros j L; exists j].
  - intros n k v [= ->] M X. unfold exceeds in X. simpl in *. lia.
Qed.

Lemma least_missing (P : nat -> Prop) n : ~ P n -> exists m, ~ P m /\ forall k, k < m -> P k.
Proof.
  induction n as [n IH] using lt_wf_ind. intros Hn.
  destruct (classic (exists k, k < n /\ ~ P k)) as [(k & ? & ?)|none]; [eauto|].
  exists n. split; [easy|]. intros k L. apply NNPP. eauto.
Qed.

Section Sum.
  Context {A B : game} {ga : A -> option nat} {gb : B -> option nat}.
  Context {TA TB : Type} {la : TA -> TA -> Prop} {lb : TB -> TB -> Prop}.
  Context {ca : A -> TA} {cb : B -> TB}.
  Context (HA : gamma_conditions ga la ca) (HB : gamma_conditions gb lb cb).

  Definition sum_gamma (s : sum A B) :=
    match ga (fst s), gb (snd s) with Some x, Some y => Some (x ⊕ y) | _, _ => None end.

  (* The counter of a sum: first the total of the values, then the counters of the parts. *)
  Definition total (s : sum A B) :=
    match ga (fst s), gb (snd s) with Some x, Some y => x + y | _, _ => 0 end.

  Definition sum_less (t s : sum A B) :=
    total t < total s \/
    total t = total s /\ (la (ca (fst t)) (ca (fst s)) \/
                          fst t = fst s /\ lb (cb (snd t)) (cb (snd s))).

  Lemma sum_less_founded : well_founded sum_less.
  Proof.
    intros [a b]. remember (total (a, b)) as n eqn:E. revert a b E.
    induction n as [n IHn] using lt_wf_ind.
    induction a as [a IHa]
      using (well_founded_ind (wf_inverse_image _ _ _ ca (counter_founded _ _ _ HA))).
    induction b as [b IHb]
      using (well_founded_ind (wf_inverse_image _ _ _ cb (counter_founded _ _ _ HB))).
    intros ->. constructor. intros [a' b'] [L|[E [L|[F L]]]]; simpl in *; subst; eauto.
  Qed.

  Lemma sum_reaches a b k : reaches sum_gamma (a ⊞ b) k <->
    (exists y, gb b = Some y /\ reaches ga a (k ⊕ y)) \/
    (exists x, ga a = Some x /\ reaches gb b (k ⊕ x)).
  Proof.
    unfold reaches, sum_gamma. split.
    - intros (v & M & E). revert v M E. refine (sum_options a b _ _ _); intros v M; simpl.
      + destruct (ga v) as [x|] eqn:E, (gb b) as [y|]; intros [= <-].
        left. exists y. split; [easy|]. exists v. rewrite E. split; [easy|]. f_equal. xor_identity.
      + destruct (ga a) as [x|], (gb v) as [y|] eqn:E; intros [= <-].
        right. exists x. split; [easy|]. exists v. rewrite E. split; [easy|]. f_equal. xor_identity.
    - intros [(y & E & v & M & F)|(x & E & v & M & F)]; [exists (v ⊞ b) | exists (a ⊞ v)];
        (split; [now constructor|]); simpl; rewrite E, F; f_equal; xor_identity.
  Qed.

  Lemma sum_A s k : sum_gamma s = Some k -> mex sum_gamma s k.
  Proof.
    destruct s as [a b]. unfold sum_gamma at 1. simpl.
    destruct (ga a) as [x|] eqn:Ea, (gb b) as [y|] eqn:Eb; intros [= <-].
    destruct (condition_A _ _ _ HA a x Ea) as [Na La], (condition_A _ _ _ HB b y Eb) as [Nb Lb].
    split.
    - rewrite (sum_reaches a b), Ea, Eb. intros [(? & [= <-] & R)|(? & [= <-] & R)].
      + now replace (x ⊕ y ⊕ y) with x in R by xor_identity.
      + now replace (x ⊕ y ⊕ x) with y in R by xor_identity.
    - intros j [L|L]%xor_lower; apply (sum_reaches a b); eauto.
  Qed.

  Lemma sum_B s k v : sum_gamma s = Some k -> move s v -> exceeds sum_gamma v k ->
    exists w, move v w /\ sum_gamma w = Some k /\ sum_less w s.
  Proof.
    intros E M. revert E. unfold exceeds, sum_less, total, sum_gamma.
    destruct M as [a a' b M|a b b' M]; simpl;
      destruct (ga a) as [x|] eqn:Ea, (gb b) as [y|] eqn:Eb; intros [= <-].
    (* A move up is undone in its own part, and a move down is answered in the other. *)
    - destruct (option_differs _ _ _ HA a a' x Ea M) as [X|(j & Ej & L)].
      + destruct (condition_B _ _ _ HA a x a' Ea M X) as (w & ? & Ew & ?).
        exists (w, b). simpl. rewrite Ew, Eb. auto 6 using move_left.
      + rewrite Ej.
        intros [X|X]%xor_lower; [replace (x ⊕ y ⊕ y) with x in X by xor_identity; lia|].
        destruct (proj2 (condition_A _ _ _ HB b y Eb) _ X) as (w & ? & Ew).
        exists (a', w). simpl. rewrite Ej, Ew.
        repeat apply conj; [now constructor | f_equal; xor_identity | left; lia].
    - destruct (option_differs _ _ _ HB b b' y Eb M) as [X|(j & Ej & L)].
      + destruct (condition_B _ _ _ HB b y b' Eb M X) as (w & ? & Ew & ?).
        exists (a, w). simpl. rewrite Ew, Ea. auto 7 using move_right.
      + rewrite Ej.
        intros [X|X]%xor_lower; [|replace (x ⊕ y ⊕ x) with y in X by xor_identity; lia].
        destruct (proj2 (condition_A _ _ _ HA a x Ea) _ X) as (w & ? & Ew).
        exists (w, b'). simpl. rewrite Ej, Ew.
        repeat apply conj; [now constructor | f_equal; xor_identity | left; lia].
  Qed.

  (* Beside a part of value y, let t be the mex of an infinite part, whose options have the values
     K. The mex m of the sum is t ⊕ y, or the finite part can move to make that so. *)
  Lemma shifted_mex (K : nat -> Prop) t y : ~ K t -> (forall k, k < t -> K k) ->
    exists m, ~ K (m ⊕ y) /\ (forall k, k < m -> K (k ⊕ y)) /\ (m ⊕ y = t \/ m ⊕ t < y).
  Proof.
    intros Nt Lt. assert (E : t ⊕ y ⊕ y = t) by xor_identity.
    destruct (least_missing (fun k => K (k ⊕ y)) (t ⊕ y)) as (m & Nm & Lm); [now rewrite E|].
    exists m. do 2 (split; [easy|]).
    destruct (lt_eq_lt_dec m (t ⊕ y)) as [[[L%Lt|L]%xor_lower| ->]|L%Lm]; try tauto.
    now rewrite E in L.
  Qed.

  Lemma reaches_left a b y k : ga a = None -> gb b = Some y ->
    reaches sum_gamma (a ⊞ b) k <-> reaches ga a (k ⊕ y).
  Proof.
    intros Ea Eb. rewrite sum_reaches, Ea, Eb.
    split; [now intros [(? & [= <-] & ?)|(? & [=] & _)] | eauto].
  Qed.

  Lemma reaches_right a b x k : ga a = Some x -> gb b = None ->
    reaches sum_gamma (a ⊞ b) k <-> reaches gb b (k ⊕ x).
  Proof.
    intros Ea Eb. rewrite sum_reaches, Ea, Eb.
    split; [now intros [(? & [=] & _)|(? & [= <-] & ?)] | eauto].
  Qed.

  Lemma reaches_none a b k : ga a = None -> gb b = None -> ~ reaches sum_gamma (a ⊞ b) k.
  Proof. intros Ea Eb. rewrite sum_reaches, Ea, Eb. intros [(? & [=] & _)|(? & [=] & _)]. Qed.

  Lemma sum_C a b : sum_gamma (a ⊞ b) = None ->
    exists m v, mex sum_gamma (a ⊞ b) m /\ move (a ⊞ b) v /\ sum_gamma v = None /\
                ~ reaches sum_gamma v m.
  Proof.
    assert (infinite : forall a b, ga a = None \/ gb b = None -> sum_gamma (a ⊞ b) = None).
    { unfold sum_gamma. simpl. intros u v [-> | ->]; [|destruct (ga u)]; easy. }
    unfold sum_gamma at 1, mex. cbn [fst snd both].
    destruct (ga a) as [x|] eqn:Ea, (gb b) as [y|] eqn:Eb; intros [=].
    - destruct (condition_C _ _ _ HB b Eb) as (t & v & [Nt Lt] & M & Ev & Nv).
      destruct (shifted_mex _ t x Nt Lt) as (m & Nm & Lm & step). exists m.
      setoid_rewrite (fun k => reaches_right a b x k Ea Eb). destruct step as [E|L].
      + exists (a ⊞ v). rewrite (reaches_right a v x m Ea Ev). subst t. auto 6 using right_move.
      + destruct (proj2 (condition_A _ _ _ HA a x Ea) _ L) as (w & ? & Ew).
        exists (w ⊞ b). rewrite (reaches_right w b _ m Ew Eb).
        replace (m ⊕ (m ⊕ t)) with t by xor_identity. auto 6 using left_move.
    - destruct (condition_C _ _ _ HA a Ea) as (t & v & [Nt Lt] & M & Ev & Nv).
      destruct (shifted_mex _ t y Nt Lt) as (m & Nm & Lm & step). exists m.
      setoid_rewrite (fun k => reaches_left a b y k Ea Eb). destruct step as [E|L].
      + exists (v ⊞ b). rewrite (reaches_left v b y m Ev Eb). subst t. auto 6 using left_move.
      + destruct (proj2 (condition_A _ _ _ HB b y Eb) _ L) as (w & ? & Ew).
        exists (a ⊞ w). rewrite (reaches_left a w _ m Ea Ew).
        replace (m ⊕ (m ⊕ t)) with t by xor_identity. auto 6 using right_move.
    - destruct (condition_C _ _ _ HA a Ea) as (_ & v & _ & M & Ev & _). exists 0, (v ⊞ b).
      repeat apply conj; auto using reaches_none, left_move. lia.
  Qed.

  Theorem sum_conditions : gamma_conditions sum_gamma sum_less (fun s => s).
  Proof. split; [exact sum_less_founded | exact sum_A | exact sum_B | intros []; apply sum_C]. Qed.
End Sum.

Definition same_value (x y : value) :=
  match x, y with
  | Finite m, Finite n => m = n
  | Infinite K, Infinite L => forall k, K k <-> L k
  | _, _ => False
  end.

Lemma has_same_value {G : game} (u : G) x y : same_value x y -> has_value u x -> has_value u y.
Proof.
  intros E V k. specialize (V k). destruct x, y; simpl in E; try easy; [now subst | now rewrite <- E].
Qed.

Theorem value_unique {G : game} (u : G) x y : has_value u x -> has_value u y -> same_value x y.
Proof.
  intros X Y. destruct x as [m|K], y as [n|L]; simpl.
  - generalize (X n) (Y n). tauto.
  - generalize (X m) (Y m). tauto.
  - generalize (X n) (Y n). tauto.
  - intros k. generalize (X k) (Y k). tauto.
Qed.

Section Soundness.
  Context {G : game} {gamma : G -> option nat} {T : Type} {less : T -> T -> Prop} {counter : G -> T}.
  Context (H : gamma_conditions gamma less counter).

  Theorem gamma_sound u : has_value u (value_of gamma u).
  Proof.
    intros k. pose proof (sum_conditions H nim_conditions) as S.
    rewrite (loses_iff _ _ _ S), (wins_iff _ _ _ S). unfold value_of.
    destruct (gamma u) as [n|] eqn:E.
    - assert (F : sum_gamma (ga:=gamma) (gb:=@Some nim) (u ⊞ heap k) = Some (n ⊕ k))
        by (unfold sum_gamma; simpl; now rewrite E).
      destruct (condition_A _ _ _ S _ _ F) as [none all]. rewrite <- (Nat.lxor_eq_0_iff n k).
      split; split; intros X.
      + pose proof (eq_trans (eq_sym F) X). congruence.
      + now rewrite <- X.
      + intros Z. now rewrite Z in none.
      + apply all. lia.
    - rewrite (reaches_left u (heap k) k 0 E eq_refl), Nat.lxor_0_l.
      unfold sum_gamma. simpl. now rewrite E.
  Qed.
End Soundness.

(* Whatever their counters, two labellings that meet the conditions are the same. *)
Theorem gamma_unique {G : game} (g h : G -> option nat) {S T : Type}
    (ls : S -> S -> Prop) (lt : T -> T -> Prop) (cs : G -> S) (ct : G -> T) :
  gamma_conditions g ls cs -> gamma_conditions h lt ct -> forall u, g u = h u.
Proof.
  intros Hg Hh u. generalize (value_unique u _ _ (gamma_sound Hg u) (gamma_sound Hh u)).
  unfold value_of. destruct (g u), (h u); simpl; now try intros ->.
Qed.

Theorem sum_labelled {A B : game} : labelled A -> labelled B -> labelled (sum A B).
Proof.
  intros (ga & TA & la & ca & HA) (gb & TB & lb & cb & HB).
  do 4 eexists. exact (sum_conditions HA HB).
Qed.

Theorem nim_sum_sound {A B : game} (a : A) (b : B) x y : labelled A -> labelled B ->
  has_value a x -> has_value b y -> has_value (a ⊞ b) (nim_sum x y).
Proof.
  intros (ga & TA & la & ca & HA) (gb & TB & lb & cb & HB) X Y.
  apply (value_unique a _ _ (gamma_sound HA a)) in X.
  apply (value_unique b _ _ (gamma_sound HB b)) in Y.
  refine (has_same_value _ _ _ _ (gamma_sound (sum_conditions HA HB) (a ⊞ b))).
  unfold value_of in *. unfold sum_gamma at 1. cbn [fst snd both].
  destruct (ga a) eqn:Ea, (gb b) eqn:Eb, x, y; try easy; cbn [same_value nim_sum] in *; subst.
  - reflexivity.
  - intros k. rewrite <- Y. now apply reaches_right.
  - intros k. rewrite <- X. now apply reaches_left.
  - intros k. split; [now apply reaches_none | easy].
Qed.

(* A position is itself beside the empty heap, so its value gives its outcome. *)
Theorem value_decides {G : game} (u : G) x : has_value u x ->
  (loses normal u <-> match x with Finite n => n = 0 | Infinite _ => False end) /\
  (wins normal u <-> match x with Finite n => n <> 0 | Infinite K => K 0 end).
Proof.
  intros V. destruct (V 0) as [<- <-]. destruct (beside_empty_heap u). tauto.
Qed.

Theorem nim_sum_decides {A B : game} (a : A) (b : B) x y : labelled A -> labelled B ->
  has_value a x -> has_value b y ->
  (loses normal (a ⊞ b) <-> match nim_sum x y with Finite n => n = 0 | Infinite _ => False end) /\
  (wins normal (a ⊞ b) <-> match nim_sum x y with Finite n => n <> 0 | Infinite K => K 0 end).
Proof. intros. now apply value_decides, nim_sum_sound. Qed.
