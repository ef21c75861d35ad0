(* The conditions `P` and `N` for the selective and the conjunctive sum. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Meaning Compounds Certificates Statement CompoundMoves Monoids Loops Arrays IntMap
  IntSets Pairs PairsSound MonoidLaws MonoidLawsSound PairSearch MonoidPlay Described.
Import ListNotations.

Lemma pair_product_in m g h x : In x (onward (pair_product m g h)) ->
  (exists e f, In e (onward g) /\ In f (onward h) /\ x = product m e f) \/
  monoid_sum m <> Conjunctive /\
  ((exists e, In e (onward g) /\ x = product m e (own h)) \/
   exists f, In f (onward h) /\ x = product m (own g) f).
Proof.
  cbn [pair_product onward]. set (in_one := if is_conjunctive m then _ else _). intros I.
  assert (In x in_one \/ exists e f, In e (onward g) /\ In f (onward h) /\ x = product m e f) as [one|];
    [|right | auto].
  - clearbody in_one. induction (onward g) as [|e l IH]; [auto|]. cbn [In].
    apply with_images_in in I as [(f & <- & ?)%in_map_iff|[|(? & ? & ? & ?)]%IH]; eauto 7.
  - unfold in_one in one. destruct (is_conjunctive_spec m); [destruct one|].
    apply with_images_in in one as [(f & <- & ?)%in_map_iff|(e & <- & ?)%images_in]; eauto 6.
Qed.

Section Simultaneous.
  Context (lent : aids) {T : Type} (R : ruleset T) (m : monoid) (parts : T -> Prop) (phi : T -> int).
  Context (pairs : list monoid_pair) (D : described R m parts phi pairs) (L : lawful m).
  Context (small : (order m <=? 16384)%uint63 = true) (simultaneous : monoid_sum m <> Disjunctive).
  Local Infix "·" := (product m) (at level 40, left associativity).
  Local Notation c := (monoid_sum m).
  Local Notation Phi := (Phi m phi).
  Local Notation is_sum := (is_sum m parts).
  Local Notation generators := (with_images own pairs []).
  Let G := described_playable _ _ _ _ _ D.

  Let in_range l : is_sum l -> is_element m (Phi l).
  Proof. eauto with elements. Qed.

  Let joined l l' : is_sum l -> is_sum l' -> Phi (l ++ l') = Phi l · Phi l'.
  Proof. now apply (Phi_app R m parts). Qed.

  Let swapped l l' : is_sum l -> is_sum l' -> Phi (l ++ l') = Phi l' · Phi l.
  Proof. intros. rewrite joined by easy. apply (commutes m L); auto. Qed.

  Let option_sum := is_sum_option R m parts phi G.
  Let step_sum := is_sum_step R m parts phi G.

  (** * The condition P *)

  (* The search has found the elements of these two sums as a move. *)
  Let found l l' := is_sum l /\ is_sum l' /\
    has_key (simultaneous_moves m pairs generators) (couple (order m) (Phi l) (Phi l')) = true.

  Lemma single_moves_in u o : parts u -> option_of R u o -> In (phi u, Phi o) (single_moves pairs generators).
  Proof.
    intros U O. apply in_flat_map. exists (phi u). split; [now apply (part_generator R m parts)|].
    apply in_map, images_in. exists (Phi o). split; [easy|]. apply in_flat_map.
    destruct (pair_of_part _ _ _ _ _ D u U) as (g & ? & ? & E). exists g. rewrite pairs_with_in, E. eauto.
  Qed.

  Lemma found_single u o : parts u -> option_of R u o -> found [u] o.
  Proof.
    intros U O. assert (is_sum [u] /\ is_sum o) as [] by eauto with elements. do 2 (split; [assumption|]).
    apply couple_starts; [exact small | now apply in_range..|].
    exact (in_map (fun '(g, e) => couple _ g e) _ _ (single_moves_in u o U O)).
  Qed.

  Lemma found_beside l l' u o : found l l' -> parts u -> option_of R u o \/ o = [u] /\ c <> Conjunctive ->
    found ([u] ++ l) (o ++ l') /\ found (l ++ [u]) (l' ++ o).
  Proof.
    intros (S & S' & F) U O. assert (V : is_sum [u]) by auto with elements.
    assert (W : is_sum o) by (destruct O as [|[-> _]]; eauto).
    assert (has_key (simultaneous_moves m pairs generators)
                    (couple (order m) (Phi l · Phi [u]) (Phi l' · Phi o)) = true).
    { apply couple_next with (6 := F); [exact small | now apply in_range | now apply in_range
                                       | apply (product_element m L); auto.. |].
      apply (in_map (fun '(g, e) => couple _ (Phi l · g) (Phi l' · e)) _ (phi u, Phi o)).
      destruct O as [O%(single_moves_in _ _ U)|[-> ?]], (is_conjunctive_spec m); auto with datatypes; [easy|].
      apply in_or_app. left. now apply (in_map (fun g => (g, g))), (part_generator R m parts). }
    unfold found. rewrite (swapped [u]), (swapped o), (joined l), (joined l') by easy.
    repeat (apply is_sum_app || apply conj); try assumption; apply S || apply S' || apply V || apply W.
  Qed.

  Lemma selective_found l l' : c <> Conjunctive -> some_parts R l l' -> Forall parts l -> found l l'.
  Proof.
    intros C. induction 1 as [u o rest O|u o rest rest' O _ IH|u rest rest' _ IH];
      intros [U all]%Forall_cons_iff.
    - induction rest as [|v rest IH] using rev_ind; [rewrite app_nil_r; now apply found_single|].
      apply Forall_app in all as [all V%Forall_inv]. rewrite app_assoc.
      refine (proj2 (found_beside _ _ v [v] (IH all) V _)). auto.
    - refine (proj1 (found_beside _ _ u o (IH all) U _)). auto.
    - refine (proj1 (found_beside _ _ u [u] (IH all) U _)). auto.
  Qed.

  Lemma conjunctive_found l l' : all_parts R l l' -> Forall parts l -> l <> [] -> found l l'.
  Proof.
    intros (options & moves & ->). induction moves as [|u o l options O moves IH]; [easy|].
    intros [U all]%Forall_cons_iff _. destruct moves; [cbn; rewrite app_nil_r; now apply found_single|].
    refine (proj1 (found_beside _ _ u o (IH all _) U _)); [discriminate | auto].
  Qed.

  Theorem P_simultaneous_sound : condition_P_simultaneous m pairs generators = None -> meets_P R m parts phi.
  Proof.
    intros [tested _]%required l l' [all full] M P. assert (found l l') as (S & S' & F).
    { destruct (is_conjunctive_spec m) as [C|C]; [rewrite C in M; apply conjunctive_found; auto|].
      apply selective_found; eauto using step_selective. }
    apply not_true_iff_false. intros P'.
    assert (I : forall s, is_sum s -> is_P m (Phi s) = true ->
                          In (Phi s) (filter (is_P m) (downwards (order m))))
      by (intros; rewrite filter_In, elements_in; auto).
    generalize (proj1 (forallb_forall _ _) (proj1 (forallb_forall _ _) tested _ (I l S P)) _ (I l' S' P')).
    rewrite F. discriminate.
  Qed.

  (** * The condition N *)

  (* g has the element of the sum, and some of those of its options. *)
  Let under l g := own g = Phi l /\ forall e, In e (onward g) -> moves_to R m phi l e.

  Lemma product_under l l' g h : is_sum l -> is_sum l' -> under l g -> under l' h ->
    under (l ++ l') (pair_product m g h) /\ under (l' ++ l) (pair_product m g h).
  Proof.
    intros S S' [X E] [Y F].
    split; (split; [cbn [pair_product own]; rewrite X, Y; symmetry; auto|]);
      intros x [(e & f & (s & M & <-)%E & (s' & M' & <-)%F & ->)
               |[C [(e & (s & M & <-)%E & ->)|(f & (s' & M' & <-)%F & ->)]]]%pair_product_in;
      rewrite ?X, ?Y; eexists.
    1, 4: split; [apply step_both; eassumption | eauto].
    1, 4: split; [apply step_left; eassumption | eauto].
    all: split; [apply step_right; eassumption | eauto].
  Qed.

  Lemma part_under u : parts u -> exists g, In g pairs /\ under [u] g /\ (can_move R u -> has_moves g = true).
  Proof.
    intros (g & I & P)%(pair_of_part _ _ _ _ _ D). exists g. split; [easy|].
    split; [|now apply (has_moves_can_move R m phi)]. split; [apply P|].
    intros e (o & ? & ?)%P. exists o. auto using step_single.
  Qed.

  Lemma sums_covered least l l' : is_closed lent m pairs least = true -> is_sum l -> step R c l l' ->
    exists h, In h least /\ under l h.
  Proof.
    intros [singles products]%andb_prop [all full] M. rewrite forallb_forall in singles, products.
    assert (cover : forall s g, under s g ->
              existsb (fun h => includes (onward g) (onward h))
                      (get (cached lent (order m) (pairs_with least)) (own g)) = true ->
              exists h, In h least /\ under s h).
    { intros s g [X E]. rewrite cached_spec.
      intros (h & [? Y]%pairs_with_in & ?%includes_incl)%existsb_exists.
      exists h. split; [easy|]. split; [congruence | auto]. }
    destruct (proj1 (Exists_exists _ _) (moving_part _ _ _ (step_selective _ _ _ _ full M)))
      as (u & I & moves).
    pattern l. apply (grown_from _ (fun v => parts v /\ (c = Conjunctive -> can_move R v)) u l I).
    - apply Forall_and; [easy|]. apply Forall_forall. intros v V C. rewrite C in M.
      exact (proj1 (Forall_forall _ _) (all_parts_move _ _ _ M) v V).
    - destruct (part_under u (proj1 (Forall_forall _ _) all u I)) as (g & ? & U & ?).
      apply (cover _ _ U), singles, filter_In. auto.
    - intros s v [S _]%Forall_and_inv ? [V moving] (h & H%products & Uh).
      destruct (part_under v V) as (g & ? & Ug & ?). apply (proj1 (forallb_forall _ _)) with (x := g) in H.
      + destruct (product_under s [v] h g) as [A B]; auto with elements; [now split|].
        exact (conj (cover _ _ B H) (cover _ _ A H)).
      + destruct (is_conjunctive_spec m); [apply filter_In|]; auto.
  Qed.

  Theorem N_simultaneous_sound : condition_N_simultaneous lent m pairs = None -> meets_N R m parts phi.
  Proof.
    unfold condition_N_simultaneous. destruct (least_pairs m pairs) as [least|]; [|discriminate].
    intros [fine [closed _]%required]%required l l' S M N.
    destruct (sums_covered least l l' closed S M) as (h & I & X & E).
    apply (proj1 (forallb_forall _ _) fine), orb_prop in I as [|(e & ? & ?)%existsb_exists];
      [congruence | eauto].
  Qed.
End Simultaneous.
