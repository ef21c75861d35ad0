(* The choices of a move, sorted by their points. At two points of which the notes hold, they match.
   A free variable that a choice does not reach may have any value. *)
From Coq Require Import Bool Lia List ZArith.
From Nimcert Require Import Syntax Native Language LanguageFacts Shapes ShapesSound Notes NotesSound Mirrors
  Constants Shaper OperationShapes ShaperSound Form.
Import ListNotations.
Local Open Scope Z_scope.

Definition picks (k : Z) (r : result variables) := match r with Ok (Num j :: _) => j =? k | _ => true end.

Section Along.
  Context {A : Type} (value : variables -> expr -> result datum) (item : variables -> result A).

  Definition picked (free : bool) (k : Z) (c : clause) vars :=
    if free then filter (picks k) (choices_of value c vars) else choices_of value c vars.

  (* The results at the choices whose free variables are ks. The marks say which clauses have one. *)
  Fixpoint along (clauses : list clause) (marks : list bool) (ks : list Z) vars : list (result A) :=
    match clauses with
    | [] => [item vars]
    | c :: rest =>
        let free := hd false marks in
        onward (along rest (tl marks) (if free then tl ks else ks)) (picked free (hd 0 ks) c vars)
    end.

  Lemma along_incl clauses :
    forall marks ks vars, incl (along clauses marks ks vars) (at_choices value clauses vars item).
  Proof.
    induction clauses as [|c rest IH]; intros marks ks vars r; [easy|].
    assert (I : incl (picked (hd false marks) (hd 0 ks) c vars) (choices_of value c vars))
      by (destruct (hd false marks); [apply incl_filter | apply incl_refl]).
    intros [(v & ?%I & ?%IH)|(m & ?%I & ->)]%in_onward; apply in_onward; eauto.
  Qed.

  Lemma along_onto clauses r : forall marks vars, In r (at_choices value clauses vars item) ->
    exists ks, length ks = free_count marks /\ In r (along clauses marks ks vars).
  Proof.
    assert (any : forall n, exists ks : list Z, length ks = n)
      by (intros n; exists (repeat 0 n); apply repeat_length).
    induction clauses as [|c rest IH]; intros marks vars; [destruct (any (free_count marks)); eauto|].
    intros (choice & C & I)%in_flat_map.
    assert (exists k, picks k choice = true) as [k K].
    { destruct choice as [[|[|k| |]]|]; try now exists 0. exists k. apply Z.eqb_refl. }
    assert (exists ks, length ks = free_count (tl marks) /\
                       In r match choice with Ok v => along rest (tl marks) ks v | Wrong m => [Wrong m] end)
      as (ks & L & J) by (destruct choice; [auto | destruct (any (free_count (tl marks))); eauto]).
    exists (if hd false marks then k :: ks else ks). split; [destruct marks as [|[]]; cbn; auto|].
    apply in_flat_map. exists choice. destruct (hd false marks); split; try easy. now apply filter_In.
  Qed.
End Along.

Lemma picked_range k a b vars :
  filter (picks k) (map (fun j => Ok (Num j :: vars)) (range a b)) =
  map Ok (map (fun j => Num j :: vars) (filter (fun j => j =? k) (range a b))).
Proof. induction (range a b) as [|j l IH]; cbn; [easy|]. destruct (j =? k); now rewrite IH. Qed.

Lemma skipn_entry d : forall l, hd 0 (skipn d l) = nth d l 0 /\ tl (skipn d l) = skipn (S d) l.
Proof. induction d as [|d IH]; intros [|z l]; try easy. apply IH. Qed.

Section Points.
  Context (x y : list Z) (shape_of : list shape -> list shape -> expr -> reader shape) (o : outline).
  Context (value value' : variables -> expr -> result datum).
  Local Notation shaped := (shaped x y).
  Local Notation all_shaped := (all_shaped x y).
  Local Notation gives := (gives x y).
  Local Notation at_position := (shape_of (position_shapes o)).

  Hypothesis right : tracks x y at_position value value'.

  (* A list or a set that is written out has no shape as a whole, so its items are looked at. *)
  Hypothesis gathered : forall op operands vars v w items, op = Make_list \/ op = Make_set ->
    gives (read_all (at_position vars) operands) items -> all_shaped vars v w ->
    mirrors (fun a b => exists l m, all_shaped items l m /\
                                    operate of_any_size op l = Ok a /\ operate of_any_size op m = Ok b)
            (value v (Apply op operands)) (value' w (Apply op operands)).

  Lemma free_clause_sound d vars v w low high s t k : all_shaped vars v w ->
    gives (at_position vars low) s -> gives (at_position vars high) t -> gives (free_variable d s t) k ->
    matched (all_shaped (k :: vars)) (picked value true (nth (S d) x 0) (For_range low high) v)
                                     (picked value' true (nth (S d) y 0) (For_range low high) w).
  Proof.
    intros V L H G. unfold free_variable in G. destruct (_ <? _)%nat; [|unread].
    apply gives_then in G as (_ & _ & (? & from & (? & to & ->%gives_yield)%gives_then)%gives_then).
    apply (fun G => right _ _ _ v w G V) in L. apply (fun G => right _ _ _ v w G V) in H.
    unfold picked, choices_of.
    destruct (value v low); [|apply matched_wrong]. destruct (value v high); [|apply matched_wrong].
    destruct (L _ eq_refl) as (? & -> & [a a' A|[] ? _]); try easy; try apply matched_wrong.
    destruct (H _ eq_refl) as (? & -> & [b b' B|[] ? _]); try easy; try apply matched_wrong.
    cbn [as_number]. rewrite !picked_range. apply matched_oks.
    pose proof (entry_shaped x y (S d)) as K. revert K. generalize (nth (S d) x 0) (nth (S d) y 0).
    intros i j K. assert (M : moved x y (entry_shape (S d)) i j) by now inversion K.
    pose proof (wall_between_sound _ _ _ _ _ _ _ _ _ _ from M A) as lower.
    pose proof (wall_between_sound _ _ _ _ _ _ _ _ _ _ to M B) as upper. unfold beyond in *.
    split; intros ? (? & <- & [?%range_in ->%Z.eqb_eq]%filter_In)%in_map_iff;
      [exists (Num j :: w) | exists (Num i :: v)]; (split; [|now constructor]);
      apply in_map_iff; eexists; (split; [reflexivity|]); rewrite filter_In, range_in; lia.
  Qed.

  Lemma shaped_paired items l m t : all_shaped items l m ->
    (forall s a b, In s items -> shaped s a b -> shaped t a b) -> paired (shaped t) l m.
  Proof.
    induction 1 as [|s a b ? ? ? ? _ IH]; [easy|]. intros wider.
    destruct IH as [forth back]; [cbn in *; eauto|].
    split; [intros ? [<-|(? & ? & ?)%forth] | intros ? [<-|(? & ? & ?)%back]]; cbn in *; eauto 6.
  Qed.

  Lemma listed_items_sound vars v w c operands items t :
    all_shaped vars v w -> listed_items c = Some operands ->
    gives (read_all (at_position vars) operands) items -> gives (union_of_all items) t ->
    matched (all_shaped (t :: vars)) (choices_of value c v) (choices_of value' c w).
  Proof.
    intros V W G U.
    assert (exists op, (op = Make_list \/ op = Make_set) /\ c = For_each Name (Apply op operands))
      as (op & O & ->).
    { destruct c as [| |[] []]; try easy. exists op. cbn [listed_items] in W.
      destruct (is_constant _), op; try easy; injection W as <-; auto. }
    pose proof (gathered _ _ _ _ _ _ O G V) as M. unfold choices_of; cbn [bind].
    destruct (value v _) as [a|]; [|apply matched_wrong].
    destruct (M _ eq_refl) as (b & -> & l & m & all & A & B).
    assert (members : forall l a, operate of_any_size op l = Ok a ->
                        exists l', as_collection a = Ok l' /\ forall c, In c l' <-> In c l).
    { intros k ?. destruct O as [-> | ->]; intros [= <-]; [now exists k|].
      destruct (set_of_in k) as (k' & -> & ?). now exists k'. }
    destruct (members _ _ A) as (l' & -> & L), (members _ _ B) as (m' & -> & M').
    destruct (shaped_paired _ _ _ t all (union_of_all_sound _ _ _ _ U)) as [forth back].
    rewrite <- (map_map (fun c => c :: v) Ok), <- (map_map (fun c => c :: w) Ok). apply matched_oks.
    split; [intros ? (? & <- & (c & ?%M' & ?)%L%forth)%in_map_iff; exists (c :: w)
           |intros ? (? & <- & (c & ?%L & ?)%M'%back)%in_map_iff; exists (c :: v)];
      (split; [apply in_map_iff; eauto | now constructor]).
  Qed.

  Lemma move_clause_sound d vars v w c here :
    all_shaped vars v w -> gives (move_clause shape_of o d vars c) here ->
    matched (all_shaped (snd here)) (picked value (fst here) (nth (S d) x 0) c v)
                                    (picked value' (fst here) (nth (S d) y 0) c w).
  Proof.
    intros V G.
    pose proof (fun inner G => in_step_matched _ _ _ (steady_clause_sound _ _ right _ _ _ c inner V G))
      as plain.
    pose proof (fun operands items t => listed_items_sound _ _ _ c operands items t V) as written.
    unfold move_clause in G. destruct c as [e|low high|p e].
    - cbn [listed_items] in G. unread. now apply plain.
    - apply gives_then in G as (s & S & (t & T & G)%gives_then).
      destruct (is_steady s && is_steady t); unread;
        [now apply plain | eapply free_clause_sound; eassumption].
    - destruct (listed_items _); unread; [eapply written; eauto | now apply plain].
  Qed.

  Theorem along_sound {A B} (P : A -> B -> Prop) item item' clauses : forall d vars v w outcome,
    all_shaped vars v w -> gives (clauses_of_move shape_of o d vars clauses) outcome ->
    (forall v w, all_shaped (snd outcome) v w -> mirrors P (item v) (item' w)) ->
    matched P (along value item clauses (fst outcome) (skipn (S d) x) v)
              (along value' item' clauses (fst outcome) (skipn (S d) y) w).
  Proof.
    induction clauses as [|c rest IH]; intros d vars v w outcome V G I; cbn [clauses_of_move along] in *.
    - unread. apply in_step_matched, in_step_cons; [now apply I | constructor].
    - apply gives_then in G as (here & C & (later & G & ->%gives_yield)%gives_then). cbn [fst snd hd tl] in *.
      destruct (skipn_entry (S d) x) as [-> ->], (skipn_entry (S d) y) as [-> ->].
      apply (matched_onward _ _ _ _ _ _ (move_clause_sound _ _ _ _ _ _ V C)). intros v' w' V'.
      destruct (fst here); exact (IH _ _ _ _ _ V' G I).
  Qed.
End Points.
