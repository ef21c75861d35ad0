(* An estimate holds at every choice that it is about, and there nothing goes wrong. *)
From Coq Require Import Bool Lia List Permutation ZArith Uint63.
From Nimcert Require Import Syntax Native Language Depth LanguageFacts Loops MergingSound Operations Intervals
  Eventually OperationsSound.
Import ListNotations.
Local Open Scope Z_scope.

Definition allows (g : estimate) (x : datum) :=
  match g with
  | Between a b => exists z, x = Num z /\ a <= z <= b
  | Some_truth => exists b, x = Truth b
  | Precisely y => x = y
  end.

Definition allows_truth (t : option bool) (b : bool) := t = None \/ t = Some b.

(* If there is an estimate, there is a result that it allows. *)
Definition foretells {G X} (allowed : G -> X -> Prop) (o : option G) (r : result X) :=
  forall g, o = Some g -> exists x, r = Ok x /\ allowed g x.

Lemma foretells_given {G X H Y} (P : G -> X -> Prop) (Q : H -> Y -> Prop) o r k l :
  foretells P o r -> (forall g x, P g x -> foretells Q (k g) (l x)) ->
  foretells Q (given g <- o; k g) (do x <- r; l x).
Proof. intros F K. destruct o as [g|]; [|easy]. destruct (F g eq_refl) as (x & -> & ?). auto. Qed.

Lemma foretells_some {G X} (P : G -> X -> Prop) g x : P g x -> foretells P (Some g) (Ok x).
Proof. intros ? ? [= <-]. eauto. Qed.

Lemma foretells_all {K G X} (P : G -> X -> Prop) (f : K -> option G) r keys :
  (forall k, foretells P (f k) (r k)) -> foretells (Forall2 P) (all_some f keys) (all_ok (map r keys)).
Proof.
  intros F. induction keys; cbn; [now apply foretells_some|].
  do 2 (eapply foretells_given; [eauto | intros]). apply foretells_some. now constructor.
Qed.

Lemma precisely_allows x : allows (precisely x) x.
Proof. destruct x; cbn; eauto with zarith. Qed.

Lemma all_precisely l : Forall2 allows (map precisely l) l.
Proof. induction l; constructor; auto using precisely_allows. Qed.

Lemma the_truth_sound g x : allows g x -> foretells allows_truth (the_truth g) (as_condition x).
Proof. destruct g as [| |[]]; try easy; [intros [b ->] | intros ->]; apply foretells_some; red; auto. Qed.

Lemma the_values_sound gs xs : Forall2 allows gs xs -> forall l, all_some the_value gs = Some l -> l = xs.
Proof.
  induction 1 as [|g x gs xs G _ IH]; cbn; intros l; [congruence|].
  destruct (the_value g) as [y|] eqn:Y; [|easy]. destruct (all_some _ _) as [m|]; [|easy].
  intros [= <-]. f_equal; [|auto]. destruct g as [a b| |]; cbn in *; try congruence.
  destruct G as (z & -> & ?), (Z.eqb_spec a b); [|easy]. injection Y as <-. f_equal. lia.
Qed.

(** * Expressions *)

Lemma product_between a b x y : a <= x <= b -> Z.min (a * y) (b * y) <= x * y <= Z.max (a * y) (b * y).
Proof.
  intros. destruct (Z.le_ge_cases 0 y);
    [assert (a * y <= x * y <= b * y) | assert (b * y <= x * y <= a * y)]; nia.
Qed.

Lemma bounds_of_sound op a b c d x y low high :
  bounds_of op a b c d = Some (low, high) -> a <= x <= b -> c <= y <= d ->
  exists z, low <= z <= high /\ (of_64_bits z = true -> operate of_64_bits op [Num x; Num y] = Ok (Num z)).
Proof.
  intros E X Y. destruct op; try discriminate; cbn [bounds_of operate] in *; unfold checked.
  all: try match type of E with (if ?c then _ else _) = _ => destruct c eqn:C; [|discriminate] end.
  all: injection E as <- <-.
  - exists (x + y). split; [lia | now intros ->].
  - exists (x - y). split; [lia | now intros ->].
  - exists (x * y). split; [|now intros ->].
    generalize (product_between a b x y X) (product_between c d y a Y) (product_between c d y b Y). lia.
  - exists (x / y). split; [|intros ->; now replace (y =? 0) with false by lia].
    split; [transitivity (a / y) | transitivity (b / y)];
      (apply Z.div_le_mono + apply Z.div_le_compat_l); lia.
  - exists (x mod y). split; [generalize (Z.mod_pos_bound x y); lia | now replace (y =? 0) with false by lia].
  - exists (x ^ y).
    split; [split; apply Z.pow_le_mono; lia | intros ->; now replace (y <? 0) with false by lia].
  - exists (Z.min y x). split; [lia|]. intros _. cbn. unfold before, Z.min. cbn.
    destruct (Z.compare_spec y x); congruence.
  - exists (Z.max x y). split; [lia|]. intros _. cbn. unfold before, Z.max. cbn. now destruct (x ?= y).
Qed.

Lemma if_fitting_sound a b z r : a <= z <= b -> (of_64_bits z = true -> r = Ok (Num z)) ->
  foretells allows (if_fitting a b) r.
Proof.
  intros Z R. unfold if_fitting. rewrite !fits_word_spec. destruct (_ && _) eqn:F; [|easy].
  rewrite R by (unfold of_64_bits in *; lia). apply foretells_some. cbn. eauto.
Qed.

Lemma estimate_operation_sound op gs xs : Forall2 allows gs xs ->
  foretells allows (estimate_operation op gs) (operate of_64_bits op xs).
Proof.
  intros F. unfold estimate_operation. destruct (all_some the_value gs) as [l|] eqn:E.
  { rewrite (the_values_sound _ _ F _ E). generalize (apply_to_sound op xs 1024).
    destruct (apply_to _ _ _); [|easy]. intros ->%refines_ok. apply foretells_some, precisely_allows. }
  clear E. assert (two : forall a b c d x y, allows (Between a b) x -> allows (Between c d) y ->
    foretells allows (given (low, high) <- bounds_of op a b c d; if_fitting low high)
      (operate of_64_bits op [x; y])).
  { intros a b c d ? ? (x & -> & X) (y & -> & Y).
    destruct (bounds_of _ _ _ _ _) as [[low high]|] eqn:B; [|easy].
    destruct (bounds_of_sound _ _ _ _ _ _ _ _ _ B X Y) as (z & ? & ?). now apply if_fitting_sound with z. }
  destruct F as [|g x ? ? G [|h y ? ? H []]].
  - now destruct op.
  - destruct g; [destruct G as (z & -> & ?) | destruct G as [b ->] |]; destruct op; try discriminate.
    + apply if_fitting_sound with (- z); [lia|]. cbn [operate]. unfold checked. now intros ->.
    + apply foretells_some. cbn. eauto.
  - destruct g, h; try (destruct op; discriminate). specialize (two _ _ _ _ _ _ G H). destruct op; exact two.
  - destruct g, h, op; discriminate.
Qed.

Lemma estimate_relation_sound r g h x y : allows g x -> allows h y ->
  foretells allows_truth (estimate_relation r g h) (related r x y).
Proof.
  intros G H. destruct r; cbn [estimate_relation].
  7, 8: destruct h as [| |[]]; try discriminate; cbn in H; subst y; apply foretells_some; now left.
  all: destruct g as [a b| |], h as [c d| |]; try discriminate.
  all: destruct G as (p & -> & P), H as (q & -> & Q); apply foretells_some.
  all: unfold allows_truth, before, equal; cbn [ascent]; rewrite ?(Z.compare_antisym p q).
  all: repeat match goal with |- context [if ?c then Some _ else _] => destruct c eqn:? end; auto.
  all: right; f_equal; destruct (Z.compare_spec p q); cbn; lia.
Qed.

Lemma either_sound t (b : bool) yes no Y N :
  allows_truth t b -> foretells allows (yes tt) Y -> foretells allows (no tt) N ->
  foretells allows (either t yes no) (if b then Y else N).
Proof.
  intros [->| ->] FY FN; [|now destruct b]. cbn [either].
  destruct (yes tt) as [g|]; [|easy]. destruct (no tt) as [h|]; [|easy].
  destruct (FY g eq_refl) as (x & -> & G), (FN h eq_refl) as (y & -> & H). clear FY FN.
  destruct g as [| |[p| | |]], h as [| |[q| | |]]; try discriminate; cbn in G, H.
  - destruct G as (p & -> & ?), H as (q & -> & ?), b; apply foretells_some; eexists; split; auto; lia.
  - now destruct b; apply foretells_some.
  - destruct b; apply foretells_some; cbn; eauto.
  - destruct b; apply foretells_some; cbn; eauto.
  - subst. destruct b, p, q; apply foretells_some; cbn; eauto.
Qed.

Lemma surely_sound b : foretells allows (surely b tt) (Ok (Truth b)).
Proof. now apply foretells_some. Qed.

Lemma nth_foretold gs xs :
  Forall2 allows gs xs -> forall i, foretells allows (nth_error gs i) (found (nth_error xs i)).
Proof. induction 1; intros [|]; try easy; cbn; auto using foretells_some. Qed.

Lemma rev_allowed gs xs : Forall2 allows gs xs -> Forall2 allows (rev gs) (rev xs).
Proof. induction 1; cbn; auto using Forall2_app. Qed.

Section Estimates.
  Context (defs : list expr) (params : list datum).

  Lemma estimate_within_sound depth : forall d follow gu gv u vars e, (depth <= d)%nat ->
    Forall2 allows gu u -> Forall2 allows gv vars ->
    foretells allows (estimate_within defs params depth follow gu gv e)
      (meaning of_64_bits defs d params u vars e).
  Proof.
    induction depth as [|depth IH]; intros [|d] follow gu gv u vars e L U V; try easy. apply le_S_n in L.
    pose proof (fun e => IH d follow gu gv u vars e L U V) as I. cbn [estimate_within meaning].
    set (inner := estimate_within _ _ depth follow gu gv) in *. set (value := meaning _ _ d _ u) in *.
    assert (T : forall e, foretells allows_truth (given g <- inner e; the_truth g) (holds value vars e))
      by (intro; eapply foretells_given; [apply I | apply the_truth_sound]).
    assert (C : forall e, foretells allows (given t <- (given g <- inner e; the_truth g); Some (of_truth t))
                                           (do b <- holds value vars e; Ok (Truth b))).
    { intro. eapply foretells_given; [apply T|]. intros t b [->| ->]; apply foretells_some; cbn; eauto. }
    destruct e as [z|i|i|i|op l|a links|a b|a b|c x y| | | |f l]; try discriminate; auto using nth_foretold.
    - apply foretells_some, (precisely_allows (Num z)).
    - destruct (nth_error params i); [apply foretells_some, precisely_allows | easy].
    - eapply foretells_given; [apply foretells_all, I | apply estimate_operation_sound].
    - eapply foretells_given; [apply I|].
      induction links as [|[r e] links IHl]; intros g x G; [apply surely_sound|].
      cbn [estimate_chain chain]. eapply foretells_given; [apply I | intros h y H].
      eapply foretells_given; [now apply estimate_relation_sound | intros].
      apply either_sound; auto using surely_sound.
    - eapply foretells_given; [apply T | intros]. apply either_sound; auto using surely_sound.
    - eapply foretells_given; [apply T | intros]. apply either_sound; auto using surely_sound.
    - eapply foretells_given; [apply T | intros t b B].
      generalize (either_sound t b (fun _ => inner x) (fun _ => inner y) _ _ B (I x) (I y)). now destruct b.
    - destruct follow; [|easy]. eapply foretells_given; [apply foretells_all, I | intros].
      destruct (nth_error defs f); [|easy]. apply IH; auto using rev_allowed.
  Qed.

  (** * Moves *)

  Context (depth d : nat) (deep : (depth <= d)%nat) (sorts : list sort) (where_ : option expr).
  Context (moves : list move_rule) (terminals : list terminal_rule).
  Let b := Positions sorts where_ moves terminals.
  Let value := meaning of_64_bits defs d params.

  Definition lies_in (bounds : Z * Z) := allows (Between (fst bounds) (snd bounds)).

  Lemma bounds_at_sound gu gv u vars e : Forall2 allows gu u -> Forall2 allows gv vars ->
    foretells lies_in (bounds_at defs params depth gu gv e) (value u vars e).
  Proof.
    intros U V. unfold bounds_at. destruct (estimate_within _ _ _ _ _ _ _) as [[]|] eqn:E; try easy.
    intros ? [= <-]. now apply (estimate_within_sound _ _ _ _ _ _ _ _ deep U V _ E).
  Qed.

  Lemma truth_at_sound gu gv u vars e : Forall2 allows gu u -> Forall2 allows gv vars ->
    foretells allows_truth (truth_at defs params depth gu gv e) (holds (value u) vars e).
  Proof. intros. eapply foretells_given; [now apply estimate_within_sound | apply the_truth_sound]. Qed.

  Definition allows_tuple (t : bool * list (Z * Z)) (v : tuple) :=
    of_sorts sorts v = true /\ exists l, Forall2 lies_in (snd t) l /\ v = if fst t then ascending l else l.

  Lemma numbers_of_sorts ss : forall v, forallb is_number_sort ss = true -> length v = length ss ->
    Forall (fun x => exists z, x = Num z) v -> of_sorts ss v = true.
  Proof.
    clear. induction ss as [|[] ss IH]; intros [|x v]; try easy.
    intros S [= N] [[z ->] ?]%Forall_cons_iff. now apply IH.
  Qed.

  Lemma estimate_tuple_sound gu gv u vars t : Forall2 allows gu u -> Forall2 allows gv vars ->
    foretells allows_tuple (estimate_tuple defs params depth sorts gu gv t) (tuple_of b value u vars t).
  Proof.
    intros U V. eapply foretells_given; [apply foretells_all; intro; now apply bounds_at_sound|].
    intros gs l F. destruct (_ && _) eqn:E; [|easy]. apply andb_prop in E as [N%Nat.eqb_eq S].
    assert (X : length l = length gs /\ Forall (fun x => exists z, x = Num z) l).
    { clear - F. induction F as [|? ? ? ? (z & -> & _) _ []]; cbn; eauto. }
    destruct X as [same numbers]. rewrite <- same in N.
    replace (match l with [x] => stands_for b x | _ => Ok l end) with (Ok l).
    2: { destruct l as [|x [|]]; try easy. unfold stands_for. cbn. now destruct sorts as [|? [|]]. }
    apply foretells_some. split; [|eauto].
    destruct (is_sorted t); apply numbers_of_sorts; now rewrite <- ?ascending_permutes.
  Qed.

  Lemma refuted_sound t v : allows_tuple t v ->
    foretells (fun stops ok : bool => stops = true -> ok = false)
              (refuted defs params depth where_ t) (tested b params value v).
  Proof.
    destruct t as [sorted gs]. intros (S & l & F & E). cbn [fst snd refuted] in *.
    unfold tested. cbn [b sorts_of]. rewrite S. cbn [negb]. destruct (existsb _ gs) eqn:N.
    - replace (existsb is_negative v) with true; [now apply foretells_some|].
      assert (X : Exists (fun x => is_negative x = true) l).
      { clear - F N. induction F as [|[a c] ? ? ? (z & -> & Z) _ IH]; [easy|].
        apply orb_prop in N as [|]; [left; cbn in *; lia | auto]. }
      symmetry. apply existsb_exists, Exists_exists. subst v.
      destruct sorted; now rewrite <- ?ascending_permutes.
    - destruct (existsb is_negative v); [intros g _; eauto|].
      destruct where_ as [c|]; [|now apply foretells_some]. destruct sorted; [easy|]. subst v.
      destruct (truth_at _ _ _ _ _ _) as [t|] eqn:T; [|easy].
      eapply truth_at_sound with (u := l) in T as (ok & -> & T); [| |constructor].
      + apply foretells_some. now destruct T as [->| ->], ok.
      + clear - F. induction F as [|[]]; now constructor.
  Qed.

  Lemma one_refuted_sound ts parts : Forall2 allows_tuple ts parts ->
    one_refuted defs params depth where_ ts = true -> all_tested b params value parts = Ok false.
  Proof.
    induction 1 as [|t v ts parts T _ IH]; [easy|]. cbn [one_refuted all_tested].
    destruct (refuted _ _ _ _ t) as [stops|] eqn:R; [|easy].
    destruct (refuted_sound t v T _ R) as ([] & -> & X); [|easy]. destruct stops; [now discriminate X | easy].
  Qed.

  Lemma span_sound l : forall a c x, span l = Some (a, c) -> In x l -> allows (Between a c) x.
  Proof.
    clear. induction l as [|[|z| |] l IH]; try easy. intros a c x. cbn [span].
    destruct l as [|y l]; [intros [= <- <-] [<-|[]]; apply (precisely_allows (Num z))|].
    destruct (span (y :: l)) as [[a' c']|]; [|easy].
    intros [= <- <-] [<-|(k & -> & ?)%(IH a' c' x eq_refl)]; eexists; split; auto; lia.
  Qed.

  Lemma gives_nothing_sound tuples gu u clauses :
    Forall2 allows gu u -> forall gv vars, Forall2 allows gv vars ->
    gives_nothing defs params depth sorts where_ tuples clauses gu gv = true ->
    Forall (eq (Ok None)) (at_choices (value u) clauses vars (option_at b params value u (Sum_rule tuples))).
  Proof.
    intros U. induction clauses as [|[c|low high|[] e] rest IH]; intros gv vars V;
      cbn [gives_nothing at_choices]; unfold choices_of; [| | | |easy].
    - destruct (all_some _ _) as [ts|] eqn:E; [|easy]. intros R. unfold option_at.
      eapply foretells_all in E as (parts & -> & F); [|intro; now apply estimate_tuple_sound].
      rewrite (one_refuted_sound _ _ F R). auto.
    - destruct (truth_at _ _ _ _ _ _) as [t|] eqn:T; [|easy].
      destruct (truth_at_sound _ _ _ _ _ U V _ T) as ([] & -> & B); [|constructor].
      cbn [only_if flat_map]. rewrite app_nil_r. destruct B as [->| ->]; now apply IH.
    - destruct (bounds_at _ _ _ _ _ low) as [[a ?]|] eqn:A; [|easy].
      destruct (bounds_at _ _ _ _ _ high) as [[? c]|] eqn:C; [|easy].
      destruct (bounds_at_sound _ _ _ _ _ U V _ A) as (? & -> & x & -> & X).
      destruct (bounds_at_sound _ _ _ _ _ U V _ C) as (? & -> & y & -> & Y). cbn [as_number fst snd] in *.
      intros G. apply Forall_flat_map, Forall_map, Forall_forall. intros k K%range_in.
      apply orb_prop in G as [|G]; [lia|]. eapply IH, G. constructor; [|easy]. exists k. split; [easy | lia].
    - destruct (estimate_within _ _ _ _ _ _ e) as [g|] eqn:E; [|easy].
      destruct (estimate_within_sound _ _ _ _ _ _ _ _ deep U V _ E) as (x & X & G). fold value in X.
      rewrite X.
      destruct g as [| |[| |l|l]]; try easy; cbn in G; subst x; cbn [as_collection].
      all: destruct (span l) as [[a c]|] eqn:S; [|easy]; intros G.
      all: apply Forall_flat_map, Forall_map, Forall_forall; intros y Y.
      all: eapply IH, G; constructor; eauto using span_sound.
  Qed.

  Lemma is_idle_sound o rest u vars low high k :
    is_idle defs params depth sorts where_ o rest u vars low high = true -> low <= k <= high ->
    Forall (eq (Ok None)) (at_choices (value u) rest (Num k :: vars) (option_at b params value u o)).
  Proof.
    destruct o; [|easy]. intros I K.
    eapply gives_nothing_sound, I; [|constructor; [cbn; eauto|]]; apply all_precisely.
  Qed.
End Estimates.
