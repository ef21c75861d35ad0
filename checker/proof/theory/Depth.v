(* An evaluation keeps its result if it is given more depth, numbers of any size, or more variables,
   unless it ended for the lack of just these. So a rule file has at most one answer to a question. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Compounds Syntax Language Statement.
Import ListNotations.
Local Open Scope nat_scope.

Lemma pattern_induction (P : pattern -> Prop) :
  P Name -> (forall parts, Forall P parts -> P (Brackets parts)) -> forall p, P p.
Proof.
  intros name brackets. fix IH 1. intros [|parts]; [exact name|].
  apply brackets. induction parts; constructor; auto.
Qed.

Section Short.
  (* The mishaps that a more generous evaluation may not have. *)
  Context (excused : mishap -> Prop).

  Inductive short {A} : result A -> result A -> Prop :=
  | short_same r : short r r
  | short_stop m r : excused m -> short (Wrong m) r.

  (* The lists are the same, up to such a mishap in the first. *)
  Inductive cut {A} : list (result A) -> list (result A) -> Prop :=
  | cut_nil : cut [] []
  | cut_stop m l l' : excused m -> cut (Wrong m :: l) l'
  | cut_cons r l l' : cut l l' -> cut (r :: l) (r :: l').

  Local Hint Constructors short cut : core.

  Lemma short_do {A B} (r r' : result A) (k k' : A -> result B) :
    short r r' -> (forall x, short (k x) (k' x)) -> short (do x <- r; k x) (do x <- r'; k' x).
  Proof. intros [[]|]; auto. Qed.

  Lemma cut_map {A B} (f g : A -> result B) l : (forall x, short (f x) (g x)) -> cut (map f l) (map g l).
  Proof. intros S. induction l as [|x l]; cbn; [|destruct (S x)]; auto. Qed.

  Lemma cut_flat_map {A B} (f g : A -> list (result B)) l :
    (forall x, cut (f x) (g x)) -> cut (flat_map f l) (flat_map g l).
  Proof. intros S. induction l as [|x l]; cbn; [|induction (S x); cbn]; auto. Qed.

  Lemma all_ok_short {A} (l l' : list (result A)) : cut l l' -> short (all_ok l) (all_ok l').
  Proof. induction 1; cbn; auto using @short_do. Qed.

  Lemma decide_short decider l l' : cut l l' -> short (decide decider l) (decide decider l').
  Proof.
    induction 1; cbn; auto. do 2 (apply short_do; [easy || auto | intro]). destruct (eqb _ _); auto.
  Qed.

  Ltac alike := repeat first
    [ apply short_same | solve [auto] | apply all_ok_short | apply cut_map; intro
    | apply short_do; [|intro]
    | match goal with |- short (match ?x with _ => _ end) (match ?x with _ => _ end) => destruct x end ].

  Section Operations.
    Context (fits fits' : Z -> bool).
    Context (wider : forall z, fits z = fits' z \/ fits z = false /\ excused Overflow).

    Lemma fitting_short {A} z (r r' : result A) :
      short r r' -> short (if fits z then r else Wrong Overflow) (if fits' z then r' else Wrong Overflow).
    Proof. destruct (wider z) as [<-|[-> ?]]; intros; alike. Qed.

    Lemma operate_short op l : short (operate fits op l) (operate fits' op l).
    Proof.
      assert (forall z, short (checked fits z) (checked fits' z)) by (intro; apply fitting_short; auto).
      assert (forall l z, short (add_up fits z l) (add_up fits' z l)).
      { intros m. induction m; intros; cbn [add_up]; alike. now apply fitting_short. }
      destruct op; cbn [operate]; alike.
    Qed.
  End Operations.

  Section Clauses.
    (* `more` puts further variables behind those that are visible. *)
    Context (more : variables -> variables) (behind : forall x vars, more (x :: vars) = x :: more vars).
    Context (value value' : variables -> expr -> result datum).
    Context (values_alike : forall vars e, short (value vars e) (value' (more vars) e)).

    Lemma bind_more p : forall x vars, bind p x (more vars) = do v <- bind p x vars; Ok (more v).
    Proof.
      induction p as [|parts IH] using pattern_induction; intros; cbn [bind]; [now rewrite behind|].
      destruct (as_collection x) as [l|]; [|easy]. revert l vars.
      induction IH as [|q parts Q _ IH]; intros [|y l] vars; try easy. rewrite Q.
      now destruct (bind q y vars).
    Qed.

    Lemma holds_short vars e : short (holds value vars e) (holds value' (more vars) e).
    Proof. unfold holds. alike. Qed.

    Lemma values_short vars l : short (values value vars l) (values value' (more vars) l).
    Proof. unfold values. alike. Qed.

    Lemma chain_short vars links :
      forall x, short (chain value vars x links) (chain value' (more vars) x links).
    Proof. induction links as [|[r e] links]; intros; cbn [chain]; alike. Qed.

    Lemma at_choices_cut {A} (item item' : variables -> result A) clauses :
      (forall vars, short (item vars) (item' (more vars))) ->
      forall vars, cut (at_choices value clauses vars item) (at_choices value' clauses (more vars) item').
    Proof.
      intros I. induction clauses as [|c rest IH]; intros vars; cbn [at_choices]; [destruct (I vars); auto|].
      unfold choices_of. destruct c as [e|low high|p e].
      - destruct (holds_short vars e) as [[[]|]|]; cbn; auto. now rewrite !app_nil_r.
      - destruct (values_alike vars low) as [[x|]|]; cbn; auto.
        destruct (values_alike vars high) as [[y|]|]; cbn; auto.
        destruct (as_number x); [destruct (as_number y)|]; cbn [flat_map app]; auto.
        rewrite !flat_map_concat_map, !map_map, <- !flat_map_concat_map.
        apply cut_flat_map. intros k. now rewrite <- behind.
      - destruct (values_alike vars e) as [[x|]|]; cbn; auto. destruct (as_collection x); cbn; auto.
        rewrite !flat_map_concat_map, !map_map, <- !flat_map_concat_map.
        apply cut_flat_map. intros y. rewrite bind_more. destruct (bind p y vars); auto.
    Qed.
  End Clauses.

  Section Evaluation.
    Context (fits fits' : Z -> bool) (defs : list expr) (limit_excused : excused Limit).
    Context (wider : forall z, fits z = fits' z \/ fits z = false /\ excused Overflow).

    Lemma meaning_short params depth : forall depth' u u' more, depth <= depth' ->
      (forall x vars, more (x :: vars) = x :: more vars) ->
      (forall i, short (found (nth_error u i)) (found (nth_error u' i))) ->
      (forall vars i, short (found (nth_error vars i)) (found (nth_error (more vars) i))) ->
      forall vars e, short (meaning fits defs depth params u vars e)
                           (meaning fits' defs depth' params u' (more vars) e).
    Proof.
      induction depth as [|depth IH]; intros [|depth'] u u' more L behind U V vars e; cbn [meaning];
        auto; [lia|]. apply le_S_n in L.
      pose proof (IH depth' u u' more L behind U V) as same.
      pose proof (holds_short _ _ _ same). pose proof (values_short _ _ _ same).
      pose proof (chain_short _ _ _ same). pose proof (operate_short _ _ wider).
      destruct e; alike.
      - apply at_choices_cut; auto.
      - apply decide_short, at_choices_cut; auto.
      - apply (IH depth' [] [] (fun v => v)); auto.
    Qed.

    Lemma meaning_deeper_short params depth depth' u vars e : depth <= depth' ->
      short (meaning fits defs depth params u vars e) (meaning fits' defs depth' params u vars e).
    Proof. intros L. apply meaning_short with (more := fun v => v); auto. Qed.

    Lemma settle_short depth depth' later : depth <= depth' ->
      forall earlier, short (settle fits defs depth earlier later) (settle fits' defs depth' earlier later).
    Proof. intros L. induction later; intros; cbn [settle]; alike. now apply meaning_deeper_short. Qed.
  End Evaluation.

  Section Statements.
    Context (b : body) (params : list datum) (value value' : tuple -> variables -> expr -> result datum).
    Context (values_alike : forall u vars e, short (value u vars e) (value' u vars e)).

    Let holds_alike u := holds_short (fun v => v) _ _ (values_alike u).
    Let choices_alike A u := @at_choices_cut (fun v => v) (fun _ _ => eq_refl) _ _ (values_alike u) A.

    Lemma tuple_of_short u vars t : short (tuple_of b value u vars t) (tuple_of b value' u vars t).
    Proof. unfold tuple_of, values. alike. Qed.

    Lemma tested_short u : short (tested b params value u) (tested b params value' u).
    Proof. unfold tested. alike. Qed.

    Lemma option_at_short u o vars :
      short (option_at b params value u o vars) (option_at b params value' u o vars).
    Proof.
      pose proof tuple_of_short. pose proof tested_short.
      assert (forall l, short (all_tested b params value l) (all_tested b params value' l))
        by (induction l; cbn [all_tested]; alike).
      unfold option_at. alike.
    Qed.

    Lemma takes_of_short takes : short (takes_of value takes) (takes_of value' takes).
    Proof. apply all_ok_short, cut_flat_map. intros t. apply choices_alike. intros. alike. Qed.

    Lemma options_at_short u : short (options_at b params value u) (options_at b params value' u).
    Proof.
      pose proof takes_of_short. pose proof option_at_short as O. unfold options_at. alike.
      apply cut_flat_map. intros m. apply choices_alike, O.
    Qed.

    Lemma mark_at_short u : short (mark_at b params value u) (mark_at b params value' u).
    Proof. pose proof options_at_short. unfold mark_at. alike. Qed.

    Lemma member_at_short items vars :
      short (member_at b params value items vars) (member_at b params value' items vars).
    Proof. pose proof tuple_of_short. pose proof tested_short. unfold member_at. alike. Qed.

    Lemma members_of_short c : short (members_of b params value c) (members_of b params value' c).
    Proof. apply all_ok_short, choices_alike, member_at_short. Qed.
  End Statements.
End Short.

(** * Expressions *)

Lemma short_limit {A} (r r' : result A) : short (eq Limit) r r' -> r <> Wrong Limit -> r' = r.
Proof. now intros [|? ? <-]. Qed.

Lemma meaning_deeper fits defs depth depth' params u vars e : depth <= depth' ->
  meaning fits defs depth params u vars e <> Wrong Limit ->
  meaning fits defs depth' params u vars e = meaning fits defs depth params u vars e.
Proof. intros L. apply short_limit, meaning_deeper_short; auto. Qed.

Lemma settle_deeper fits defs depth depth' earlier later : depth <= depth' ->
  settle fits defs depth earlier later <> Wrong Limit ->
  settle fits defs depth' earlier later = settle fits defs depth earlier later.
Proof. intros L. apply short_limit, settle_short; auto. Qed.

(* What has a value without coordinates and variables has it with any. *)
Lemma meaning_constant fits defs depth params u vars e x :
  meaning fits defs depth params [] [] e = Ok x -> meaning fits defs depth params u vars e = Ok x.
Proof.
  intros E.
  enough (S : short (fun _ => True) (Ok x) (meaning fits defs depth params u ([] ++ vars) e))
    by now inversion S.
  rewrite <- E. apply meaning_short with (more := fun v => v ++ vars); auto.
  - intros [|]; now constructor.
  - intros v. induction v; intros [|]; cbn; auto; now constructor.
Qed.

(** * Questions *)

(* The question passes on the mishaps of the values that it asks for. *)
Definition steady {A} (q : query A) := forall excused b params value value',
  (forall u vars e, short excused (value u vars e) (value' u vars e)) ->
  short excused (q b params value) (q b params value').

Lemma steady_parameters : steady ask_parameters.
Proof. constructor. Qed.
Lemma steady_value vars e : steady (ask_value vars e).
Proof. intros ? ? ? ? ? S. apply S. Qed.
Lemma steady_test u : steady (ask_test u).
Proof. intros ? ? ? ? ? S. now apply tested_short. Qed.
Lemma steady_options u : steady (ask_options u).
Proof. intros ? ? ? ? ? S. now apply options_at_short. Qed.
Lemma steady_mark u : steady (ask_mark u).
Proof. intros ? ? ? ? ? S. now apply mark_at_short. Qed.
Lemma steady_member items vars : steady (ask_member items vars).
Proof. intros ? ? ? ? ? S. now apply member_at_short. Qed.
Lemma steady_members c : steady (ask_members c).
Proof. intros ? ? ? ? ? S. now apply members_of_short. Qed.

Global Hint Resolve steady_parameters steady_value steady_test steady_options steady_mark steady_member
  steady_members : core.

Section Questions.
  Context {A : Type} (f : rule_file) (q : query A) (Q : steady q).

  Lemma answer_short (excused : mishap -> Prop) fits fits' depth depth' : excused Limit -> depth <= depth' ->
    (forall z, fits z = fits' z \/ fits z = false /\ excused Overflow) ->
    short excused (answer_within depth fits f q) (answer_within depth' fits' f q).
  Proof.
    intros. apply short_do; [now apply settle_short|].
    intros params. apply Q. intros. now apply meaning_deeper_short.
  Qed.

  Lemma answer_deeper fits depth depth' : depth <= depth' -> answer_within depth fits f q <> Wrong Limit ->
    answer_within depth' fits f q = answer_within depth fits f q.
  Proof. intros L. apply short_limit, answer_short; auto. Qed.

  Lemma answers_unique fits r r' : answers fits f q r -> answers fits f q r' -> r = r'.
  Proof.
    intros [R [d <-]] [R' [d' <-]].
    rewrite <- (answer_deeper fits d (d + d')), <- (answer_deeper fits d' (d + d')); auto; lia.
  Qed.

  Lemma answers_any_size r : r <> Wrong Overflow -> answers of_64_bits f q r -> answers of_any_size f q r.
  Proof.
    intros small [R [d <-]]. split; [easy|]. exists d.
    destruct (answer_short (fun m => m <> Fault) of_64_bits of_any_size d d) as [|[]]; try easy.
    intros z. destruct (of_64_bits z); [now left | now right].
  Qed.

  Lemma says_unique x y : says f q x -> says f q y -> x = y.
  Proof. intros X Y. now injection (answers_unique _ _ _ X Y). Qed.
End Questions.

(* So what check_sound says of every game that follows the rules is said of at least one. *)
Theorem rules_define_a_game f : exists R, follows f R (fun _ => True).
Proof.
  exists {| option_of u o := exists options, says f (ask_options u) options /\ In o options;
            is_N u := says f (ask_mark u) true |}.
  intros u _. cbn [option_of is_N]. split.
  - intros options O o. split; [|eauto]. intros (others & O' & I).
    now rewrite (says_unique _ _ (steady_options u) _ _ O O').
  - intros mark M. split; [|now intros <-]. now apply says_unique with (f := f) (q := ask_mark u).
Qed.
