(* Three ways in which a second evaluation follows a first, as far as nothing goes wrong in that:
   for one result, for a list of results in order, and for a list of results as a set. *)
From Coq Require Import Bool List.
From Nimcert Require Import Language LanguageFacts.
Import ListNotations.

Definition mirrors {A B} (P : A -> B -> Prop) (r : result A) (r' : result B) :=
  forall a, r = Ok a -> exists b, r' = Ok b /\ P a b.

Section Results.
  Context {A B : Type} (P : A -> B -> Prop).

  Lemma mirrors_ok a b : P a b -> mirrors P (Ok a) (Ok b).
  Proof. intros ? ? [= <-]. eauto. Qed.

  Lemma mirrors_do {C D} (Q : C -> D -> Prop) r r' f g : mirrors P r r' ->
    (forall a b, P a b -> mirrors Q (f a) (g b)) -> mirrors Q (do a <- r; f a) (do b <- r'; g b).
  Proof. intros M next. destruct r as [a|]; [|easy]. destruct (M a eq_refl) as (b & -> & ?). auto. Qed.

  Lemma mirrors_weaken (Q : A -> B -> Prop) r r' :
    mirrors P r r' -> (forall a b, P a b -> Q a b) -> mirrors Q r r'.
  Proof. intros M ? a (b & ? & ?)%M. eauto. Qed.

  (** * In order *)

  Inductive in_step : list (result A) -> list (result B) -> Prop :=
  | step_nil : in_step [] []
  | step_wrong m l l' : in_step (Wrong m :: l) l'
  | step_ok a b l l' : P a b -> in_step l l' -> in_step (Ok a :: l) (Ok b :: l').

  Lemma in_step_cons r r' l l' : mirrors P r r' -> in_step l l' -> in_step (r :: l) (r' :: l').
  Proof. intros M. destruct r as [a|]; [destruct (M a eq_refl) as (b & -> & ?)|]; now constructor. Qed.

  Lemma in_step_map {T} (f : T -> result A) (g : T -> result B) l :
    (forall t, In t l -> mirrors P (f t) (g t)) -> in_step (map f l) (map g l).
  Proof. induction l; cbn; auto using in_step_cons, step_nil. Qed.

  Lemma in_step_app l l' m m' : in_step l l' -> in_step m m' -> in_step (l ++ m) (l' ++ m').
  Proof. induction 1; cbn; auto using in_step. Qed.

  Lemma in_step_all l l' : in_step l l' -> mirrors (Forall2 P) (all_ok l) (all_ok l').
  Proof.
    induction 1 as [| |a b l l' ? _ IH]; try easy; [intros ? [= <-]; now exists []|].
    cbn. destruct (all_ok l) as [rest|]; intros ? [= <-]. destruct (IH _ eq_refl) as (? & -> & ?). eauto.
  Qed.

  (** * As sets *)

  Definition paired (l : list A) (m : list B) :=
    (forall a, In a l -> exists b, In b m /\ P a b) /\ (forall b, In b m -> exists a, In a l /\ P a b).

  Lemma Forall2_paired l m : Forall2 P l m -> paired l m.
  Proof.
    induction 1 as [|a b l m ? _ [forth back]]; [easy|].
    split; [intros ? [<-|(? & ? & ?)%forth] | intros ? [<-|(? & ? & ?)%back]]; cbn; eauto.
  Qed.

  Definition flawless {T} (l : list (result T)) := forall m, ~ In (Wrong m) l.

  Definition matched (l : list (result A)) (l' : list (result B)) := flawless l ->
    flawless l' /\ (forall a, In (Ok a) l -> exists b, In (Ok b) l' /\ P a b) /\
    (forall b, In (Ok b) l' -> exists a, In (Ok a) l /\ P a b).

  Lemma matched_wrong m l l' : matched (Wrong m :: l) l'.
  Proof. intros F. destruct (F m). now left. Qed.

  Lemma matched_app l l' m m' : matched l l' -> matched m m' -> matched (l ++ m) (l' ++ m').
  Proof.
    unfold matched, flawless. setoid_rewrite in_app_iff. intros L M F.
    destruct L as (L1 & L2 & L3), M as (M1 & M2 & M3); try (intros w ?; apply (F w); tauto).
    split; [intros w [|]; [eapply L1 | eapply M1]; eassumption|].
    split; [intros a [(? & ? & ?)%L2|(? & ? & ?)%M2] | intros b [(? & ? & ?)%L3|(? & ? & ?)%M3]]; eauto.
  Qed.

  Lemma matched_oks l l' : paired l l' -> matched (map Ok l) (map Ok l').
  Proof.
    intros [forth back] _. split; [now intros m (? & ? & _)%in_map_iff|].
    split; [intros a (? & [= ->] & (? & ? & ?)%forth)%in_map_iff
           |intros b (? & [= ->] & (? & ? & ?)%back)%in_map_iff];
      eauto using in_map.
  Qed.

  Lemma in_step_matched l l' : in_step l l' -> matched l l'.
  Proof.
    induction 1 as [| |a b]; [now apply (matched_oks [] []) | apply matched_wrong|].
    apply (matched_app [_] [_]); [|easy]. apply (matched_oks [a] [b]). split; intros ? [<-|[]]; cbn; eauto.
  Qed.
End Results.

Lemma mirrors_same {A} (r : result A) : mirrors eq r r.
Proof. intros a. eauto. Qed.

(* Goes on from each choice. *)
Definition onward {A B} (f : A -> list (result B)) (l : list (result A)) :=
  flat_map (fun r => match r with Ok v => f v | Wrong m => [Wrong m] end) l.

Lemma in_onward {A B} (f : A -> list (result B)) l r :
  In r (onward f l) <-> (exists a, In (Ok a) l /\ In r (f a)) \/ exists m, In (Wrong m) l /\ r = Wrong m.
Proof.
  unfold onward. rewrite in_flat_map. split.
  - intros ([a|m] & ? & I); [|destruct I as [<-|[]]]; eauto.
  - intros [(? & I & ?)|(? & I & ->)]; eexists; (split; [exact I | cbn; auto]).
Qed.

Section Onward.
  Context {A B C D : Type} (P : A -> B -> Prop) (Q : C -> D -> Prop).

  Lemma in_step_onward l l' f g : in_step P l l' -> (forall a b, P a b -> in_step Q (f a) (g b)) ->
    in_step Q (onward f l) (onward g l').
  Proof. intros S next. induction S; cbn; auto using @in_step, @in_step_app. Qed.

  Lemma matched_onward l l' f g : matched P l l' -> (forall a b, P a b -> matched Q (f a) (g b)) ->
    matched Q (onward f l) (onward g l').
  Proof.
    intros M next F. destruct M as (F' & forth & back); [intros m ?; apply (F m), in_onward; eauto|].
    assert (fine : forall a, In (Ok a) l -> flawless (f a))
      by (intros a ? m ?; apply (F m), in_onward; eauto).
    split; [|split].
    - intros m [(b & I' & W)|(? & W & _)]%in_onward; [|exact (F' _ W)].
      destruct (back b I') as (a & I%fine & p). now apply (next _ _ p I) in W.
    - intros c [(a & I & J)|(? & _ & [=])]%in_onward. destruct (forth a I) as (b & ? & p).
      destruct (next _ _ p (fine _ I)) as (_ & K & _). destruct (K _ J) as (d & ? & ?).
      exists d. rewrite in_onward. eauto.
    - intros d [(b & I' & J)|(? & _ & [=])]%in_onward. destruct (back b I') as (a & I & p).
      destruct (next _ _ p (fine _ I)) as (_ & _ & K). destruct (K _ J) as (c & ? & ?).
      exists c. rewrite in_onward. eauto.
  Qed.
End Onward.

Lemma flawless_all_ok {A} (l : list (result A)) : flawless l -> exists items, all_ok l = Ok items.
Proof.
  induction l as [|[a|m] l IH]; intros F; cbn; [eauto | | destruct (F m); now left].
  destruct IH as [? ->]; [|eauto]. intros m ?. apply (F m). now right.
Qed.

Lemma matched_all {A B} (P : A -> B -> Prop) l l' :
  matched P l l' -> mirrors (paired P) (all_ok l) (all_ok l').
Proof.
  intros M items ->%all_ok_map.
  destruct M as ([items' E]%flawless_all_ok & forth & back); [now intros m (? & ? & _)%in_map_iff|].
  exists items'. split; [easy|]. apply all_ok_map in E as ->.
  split; [intros a (? & ?%in_oks & ?)%(in_map Ok)%forth | intros b (? & ?%in_oks & ?)%(in_map Ok)%back];
    eauto.
Qed.
