(* Each operation gives its result the shape that the table of certs/PERIODS.md says. The operands
   are those at two points: at the first with 64 bits, and at the second with numbers of any size. *)
From Coq Require Import Bool Lia List QArith ZArith.
From Nimcert Require Import Syntax Language Order Depth LanguageFacts Shapes ShapesSound Notes NotesSound
  Magnitudes Mirrors Shaper.
Import ListNotations.
Local Open Scope Z_scope.

Lemma any_size_too z : of_64_bits z = of_any_size z \/ of_64_bits z = false /\ True.
Proof. destruct (of_64_bits z); auto. Qed.

Lemma short_ok {A} excused (a : A) r r' : short excused r r' -> r = Ok a -> r' = Ok a.
Proof. now intros []. Qed.

Lemma operate_any_size op l a : operate of_64_bits op l = Ok a -> operate of_any_size op l = Ok a.
Proof. apply (short_ok (fun _ => True)), operate_short, any_size_too. Qed.

(** * Two lists in the same order *)

Definition same_order (pairs : list (datum * datum)) :=
  forall p q, In p pairs -> In q pairs -> ascent (fst p) (fst q) = ascent (snd p) (snd q).

Lemma chosen_pair (better : datum -> datum -> bool) all :
  (forall p q, In p all -> In q all -> better (fst p) (fst q) = better (snd p) (snd q)) ->
  let choose := fold_left (fun a b => if better a b then b else a) in
  forall pairs p,
    incl (p :: pairs) all -> In (choose (map fst pairs) (fst p), choose (map snd pairs) (snd p)) all.
Proof.
  intros same choose. induction pairs as [|q pairs IH]; intros p [P I]%incl_cons_inv; [now destruct p|].
  apply incl_cons_inv in I as [Q I]. cbn. rewrite (same p q P Q).
  destruct (better _ _); now apply IH, incl_cons.
Qed.

Lemma ascending_pairs all : same_order all -> forall pairs, incl pairs all -> exists sorted,
  ascending (map fst pairs) = map fst sorted /\ ascending (map snd pairs) = map snd sorted /\
  incl sorted all /\ length sorted = length pairs.
Proof.
  intros same. induction pairs as [|p pairs IH]; [now exists []|].
  intros [P (sorted & A & B & I & L)%IH]%incl_cons_inv. cbn [map ascending fold_right length].
  unfold ascending in A, B. rewrite A, B, <- L. clear A B L IH.
  induction sorted as [|q sorted IH]; [exists [p]; auto using incl_cons|].
  cbn [map insert]. unfold before. rewrite (same q p) by auto with datatypes.
  destruct (ascent _ _); try (exists (p :: q :: sorted); auto using incl_cons; fail).
  apply incl_cons_inv in I as [Q (more & A & B & ? & L)%IH]. exists (q :: more).
  cbn [map length]. rewrite <- A, <- B, L. auto using incl_cons.
Qed.

Section Points.
  Context (x y : list Z).
  Local Notation shaped := (shaped x y).
  Local Notation all_shaped := (all_shaped x y).
  Local Notation gives := (gives x y).

  Lemma shaped_sort s a b : shaped s a b -> sort_of b = sort_of a.
  Proof. now intros []. Qed.

  Lemma ordered_alike s t z a b c d :
    gives (wall_between s t (Some 0)) z -> shaped s a b -> shaped t c d -> ascent a c = ascent b d.
  Proof.
    intros G [i j S|[] ? _] [k n T|[] ? _]; try easy.
    generalize (wall_between_sound _ _ _ _ _ _ _ _ _ _ G S T). unfold beyond. cbn [ascent].
    destruct (Z.compare_spec i k), (Z.compare_spec j n); try easy; lia.
  Qed.

  Lemma union_of_all_sound items : forall t, gives (union_of_all items) t ->
    forall s a b, In s items -> shaped s a b -> shaped t a b.
  Proof.
    induction items as [|first rest IH]; [easy|]. cbn [union_of_all]. intros t G s a b I S. unread.
    apply shaped_union. destruct I as [->|]; eauto.
  Qed.

  Lemma shaped_pairs items l m : all_shaped items l m ->
    l = map fst (combine l m) /\ m = map snd (combine l m) /\
    forall p, In p (combine l m) -> exists s, In s items /\ shaped s (fst p) (snd p).
  Proof.
    induction 1 as [|s a b ? ? ? ? _ (L & M & IH)]; [easy|]. cbn. rewrite <- L, <- M. repeat split.
    intros p [<-|(? & ? & ?)%IH]; eauto.
  Qed.

  Lemma walls_between_sound items l m z : all_shaped items l m -> gives (walls_between items) z ->
    same_order (combine l m).
  Proof.
    induction 1 as [|s a b items l m S all IH]; [easy|]. intros (? & walls & later%IH)%gives_then.
    assert (first : forall q, In q (combine l m) -> ascent a (fst q) = ascent b (snd q)).
    { intros q (t & I & T)%(shaped_pairs _ _ _ all). destruct (gives_each _ _ _ _ _ _ walls I) as [? G].
      unread. exact (ordered_alike _ _ _ _ _ _ _ G S T). }
    intros p q [<-|P] [<-|Q]; cbn [fst snd]; auto.
    - now rewrite !(proj2 (ascent_eq _ _) eq_refl).
    - now rewrite (ascent_flip a), (ascent_flip b), first.
  Qed.

  Lemma union_in_order_sound items t l m : gives (union_in_order items) t -> all_shaped items l m ->
    exists pairs, l = map fst pairs /\ m = map snd pairs /\ same_order pairs /\
                  forall p, In p pairs -> shaped t (fst p) (snd p).
  Proof.
    intros (s & U & G)%gives_then all. destruct (shaped_pairs _ _ _ all) as (L & M & each).
    assert (S : forall p, In p (combine l m) -> shaped s (fst p) (snd p))
      by (intros p (? & ? & ?)%each; eauto using union_of_all_sound).
    exists (combine l m). destruct (is_steady s) eqn:E; unread; repeat split; eauto using walls_between_sound.
    now intros p q [-> _]%S%(shaped_steady _ _ _ _ _ E) [-> _]%S%(shaped_steady _ _ _ _ _ E).
  Qed.

  Lemma extreme_many choose a b l :
    extreme choose (a :: b :: l) =
    if match sort_of a with A_condition => false | _ => forallb (same_sort a) (b :: l) end
    then Ok (choose a (b :: l)) else fault.
  Proof. now destruct a as [| |[]|[]]. Qed.

  Lemma extreme_sound better s1 s2 items t l m :
    (forall a b c d, ascent a c = ascent b d -> ascent c a = ascent d b -> better a c = better b d) ->
    gives (union_in_order (s1 :: s2 :: items)) t -> all_shaped (s1 :: s2 :: items) l m ->
    let choose a l := fold_left (fun a b => if better a b : bool then b else a) l a in
    mirrors (shaped t) (extreme choose l) (extreme choose m).
  Proof.
    intros by_order G all choose. destruct (all_shaped_length _ _ _ _ _ all) as [L _].
    destruct (union_in_order_sound _ _ _ _ G all) as ([|p [|q pairs]] & -> & -> & same & S); try easy.
    cbn [map]. rewrite !extreme_many, <- !(map_cons _ q). revert same S. generalize (q :: pairs).
    intros rest same S.
    assert (P : sort_of (snd p) = sort_of (fst p)) by (apply (shaped_sort t), S; now left).
    replace (forallb _ (map snd rest)) with (forallb (same_sort (fst p)) (map fst rest)).
    - rewrite P. destruct (match sort_of _ with A_condition => _ | _ => _ end); [|easy].
      apply mirrors_ok, (S (_, _)), chosen_pair; auto using incl_refl.
    - clear - S P. induction rest as [|q rest IH]; [easy|]. cbn [map forallb].
      rewrite IH by (intros ? []; apply S; cbn; auto). unfold same_sort.
      now rewrite P, (shaped_sort t (fst q) (snd q)) by (apply S; cbn; auto).
  Qed.

  (** * Relations *)

  Lemma link_sound r s t z a b c d :
    gives (link_walls r s t) z -> shaped s a b -> shaped t c d -> related r b d = related r a c.
  Proof.
    intros G S T.
    assert (ordered : gives (wall_between s t (Some 0)) z ->
                      same_sort b d = same_sort a c /\ equal b d = equal a c /\
                      at_most b d = at_most a c /\ at_most d b = at_most c a).
    { intros W. pose proof (ordered_alike _ _ _ _ _ _ _ W S T) as E. unfold equal, at_most, before.
      rewrite (ascent_flip a c), (ascent_flip b d), E. now destruct S as [|[]], T as [|[]]. }
    assert (member : gives (if is_steady t then wall_at s (leeway t) else outside) z ->
                     d = c /\ forall l, as_collection c = Ok l -> among l b = among l a).
    { destruct (is_steady t) eqn:E; intros W; unread. destruct (shaped_steady _ _ _ _ _ E T) as [-> U].
      split; [easy|]. intros l C%collection_magnitude. destruct S as [i j S|]; [|easy].
      pose proof (wall_sound _ _ _ _ _ _ _ _ W U S) as far. destruct (Z.eq_dec i j) as [->|]; [easy|].
      apply eq_true_iff_eq. rewrite !among_in. unfold beyond in far.
      split; intros I%largest_in; cbn [magnitude] in I; lia. }
    destruct r; cbn [related];
      try (now destruct (ordered G) as (E1 & E2 & E3 & E4); rewrite ?E1, ?E2, ?E3, ?E4);
      destruct (member G) as [-> E]; destruct (as_collection c); now rewrite ?E.
  Qed.

  (** * Operations *)

  Definition operates op (t : shape) (l m : list datum) :=
    mirrors (shaped t) (operate of_64_bits op l) (operate of_any_size op m).

  Lemma steady_operation_sound op items t l m :
    gives (steady_operation op items) t -> all_shaped items l m -> operates op t l m.
  Proof.
    unfold steady_operation. destruct (forallb _ _) eqn:E; intros G all; unread.
    destruct (all_shaped_steady _ _ _ _ _ all E) as [-> bounds]. intros c C. exists c.
    eauto using operate_any_size, steady_shaped, steady_bound_sound.
  Qed.

  Lemma checked_moved t i j :
    moved x y t i j -> mirrors (shaped t) (checked of_64_bits i) (checked of_any_size j).
  Proof. intros M ? ->%checked_number. exists (Num j). now repeat constructor. Qed.

  Lemma sum_sound s t a b c d : shaped s a b -> shaped t c d -> operates Plus (sum_shape s t) [a; c] [b; d].
  Proof.
    intros [i j S|[| |l|] ? S] [k n T|[| |m|] ? T]; try easy; [now apply checked_moved, moved_sum|].
    apply mirrors_ok, shaped_others; [easy|]. apply (under_less _ _ _ (under_plus _ _ _ _ S T)).
    generalize (largest_app l m) (largest_natural l) (largest_natural m). unfold largest. lia.
  Qed.

  Lemma difference_sound s t a b c d :
    shaped s a b -> shaped t c d -> operates Minus (difference_shape s t) [a; c] [b; d].
  Proof.
    intros [i j S|[| | |l] ? S] [k n T|[| | |m] ? T]; try easy; [now apply checked_moved, moved_difference|].
    apply mirrors_ok, shaped_others; [easy|]. apply (under_less _ _ _ (under_plus _ _ _ _ S T)).
    generalize (largest_incl _ l (incl_filter (fun x => negb (among m x)) l)) (largest_natural m).
    unfold largest, without. cbn [magnitude]. lia.
  Qed.

  Lemma absolute_sound s z a b : gives (wall_at s (Some 0)) z -> shaped s a b ->
    operates Abs_of (union_shape s (negative_shape s)) [a] [b].
  Proof.
    intros G [i j S|[] ? _]; try easy. intros ? ->%checked_number. exists (Num (Z.abs j)). split; [easy|].
    pose proof (wall_sound _ _ _ _ _ 0 _ _ G (Z.le_refl 0) S) as side. unfold beyond in side.
    apply shaped_union. destruct (Z.le_gt_cases 0 i); [left | right]; constructor.
    - now rewrite !Z.abs_eq by lia.
    - rewrite !Z.abs_neq by lia. now apply moved_negative.
  Qed.

  Lemma product_sound s c t a b : gives (product_shape s c) t -> shaped s a b ->
    operates Times t [a; Num c] [b; Num c] /\ operates Times t [Num c; a] [Num c; b].
  Proof.
    unfold product_shape. intros G S. unread. destruct S as [i j S|[| |l|] ? S]; try easy.
    - split; apply checked_moved; rewrite ?(Z.mul_comm c); now apply moved_product.
    - split; apply mirrors_ok, shaped_others; try easy;
        apply under_less with (2 := largest_times l c), under_times;
        auto using largest_natural, Z.abs_nonneg, under_capped, Z.le_refl.
  Qed.

  Lemma quotient_sound s c t a b : gives (quotient_shape s c) t -> shaped s a b ->
    operates Divide t [a; Num c] [b; Num c].
  Proof.
    intros (? & G & ->%gives_limited)%gives_then [i j S|[] ? _]; try easy.
    unfold operates. cbn [operate]. destruct (Z.eqb_spec c 0) as [|C]; [easy|]. apply checked_moved.
    destruct (count_sound _ _ _ _ _ _ _ G C S) as [k ->], S as (u & r & U & R & F). rewrite Z.div_add by easy.
    exists (slope_times (/ inject_Z c) u), (r + 1).
    split; [now apply in_shape_with, in_map | split; [now apply under_plus | now apply follows_quotient]].
  Qed.

  Lemma remainder_sound s moduli B t a b c : gives (remainder_shape s moduli B) t -> shaped s a b ->
    under B (magnitude c) -> (forall k, c = Num k -> k <> 0 -> In (Z.abs k) moduli) ->
    operates Remainder t [a; c] [b; c].
  Proof.
    intros (? & G & ->%gives_yield)%gives_then [i j S|[] ? _] U counted; try easy.
    destruct c as [|c| |]; try easy.
    unfold operates. cbn [operate]. destruct (Z.eqb_spec c 0) as [|C]; [easy|].
    destruct (gives_each _ _ _ _ _ _ G (counted c eq_refl C)) as [? one].
    apply count_sound with (i := i) (j := j) in one as [k ->]; [|lia | easy].
    replace (k * Z.abs c) with (k * Z.sgn c * c) by lia. rewrite Z.mod_add by easy.
    now apply mirrors_ok, steady_shaped, (under_less _ _ _ U), remainder_size.
  Qed.

  Lemma index_sound s z B l a b : gives (wall_at s (Some (Z.of_nat (length l)))) z -> shaped s a b ->
    under B (largest l) -> operates Index (steady_shape B) [Items l; a] [Items l; b].
  Proof.
    intros G [i j S|[] ? _] U; try easy. intros c C. cbn [operate] in *. exists c.
    pose proof (wall_sound _ _ _ _ _ _ _ _ G (Z.le_refl _) S) as side. destruct (item_in _ _ _ C) as [I ?].
    replace j with i by (unfold beyond in side; lia). eauto using steady_shaped, under_less, largest_in.
  Qed.

  Theorem operation_sound op items known t l m : gives (operation_shape op items known) t ->
    all_shaped items l m -> (forall i v, known i = Some v -> nth i l v = v) -> operates op t l m.
  Proof.
    intros G all K. pose proof (fun G => steady_operation_sound op items t l m G all) as other.
    destruct op; try exact (other G); pose proof all as all';
      destruct all' as [|s a b ? ? ? S [|s' c d ? ? ? T []]]; try exact (other G); cbn [operation_shape] in G.
    9-12: apply (extreme_sound (fun a b => before b a)) with (2 := G) (3 := all) ||
          apply (extreme_sound before) with (2 := G) (3 := all); unfold before; intros ? ? ? ? E F;
            now rewrite ?E, ?F.
    all: pose proof (K 0%nat) as K0; pose proof (K 1%nat) as K1; cbn [nth] in K0, K1;
      pose proof (fun E => shaped_steady _ _ _ _ _ E S) as first;
      try pose proof (fun E => shaped_steady _ _ _ _ _ E T) as second.
    - unread. destruct S as [|[]]; try easy. now apply checked_moved, moved_negative.
    - unread. now apply sum_sound.
    - unread. now apply difference_sound.
    - destruct (is_steady s), (is_steady s'); auto.
      + destruct (known 0%nat) as [[|k| |]|]; auto. destruct (first eq_refl) as [-> _].
        rewrite (K0 _ eq_refl). apply (product_sound _ _ _ _ _ G T).
      + destruct (known 1%nat) as [[|k| |]|]; auto. destruct (second eq_refl) as [-> _].
        rewrite (K1 _ eq_refl). apply (product_sound _ _ _ _ _ G S).
    - destruct (is_steady s), (is_steady s'); auto. destruct (known 1%nat) as [[|k| |]|]; auto.
      destruct (second eq_refl) as [-> _], (k =? 0); auto. rewrite (K1 _ eq_refl).
      now apply (quotient_sound s).
    - destruct (is_steady s), (is_steady s'); auto. destruct (second eq_refl) as [-> U]. cbn [orb negb] in G.
      set (by_each := match leeway s' with Some _ => _ | None => _ end) in G.
      assert (gives by_each t -> operates Remainder t [a; c] [b; c]).
      { clear G. subst by_each. destruct (leeway s') as [B|]; auto. destruct (B <=? 16); auto.
        intros G. apply (remainder_sound _ _ _ _ _ _ _ G S U). intros k -> ?. apply range_in. cbn in U. lia. }
      destruct (known 1%nat) as [[|k| |]|]; auto. destruct (k =? 0); auto.
      apply (remainder_sound _ _ _ _ _ _ _ G S U). rewrite (K1 _ eq_refl). intros ? [= <-] _. now left.
    - destruct (is_steady s'), (is_steady s); auto. destruct (known 0%nat) as [[| |p|]|]; auto.
      destruct (first eq_refl) as [-> U]. cbn [orb negb] in G. unread. rewrite (K0 _ eq_refl) in *.
      eapply index_sound; eassumption.
    - unread. eapply absolute_sound; eassumption.
  Qed.
End Points.
