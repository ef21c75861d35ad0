(* If no heap is found wrong, each obeys the mex rule; and heaps that obey it have their values. *)
From Coq Require Import Bool Lia List Permutation ZArith Uint63 ZifyUint63.
From Nimcert Require Import Meaning Compounds Syntax Native Language Statement Parts Octal Ints Loops Arrays
  Mex Totals Engine Places HeapOptions HeapSplitsSound.
Import ListNotations.
Local Open Scope Z_scope.

Definition offers_value (game : native) (label : Z -> int) (n : Z) (x : int) :=
  exists o, In o (native_options game n) /\ xor_of (map label o) = x.

Definition obeys_mex (game : native) (label : Z -> int) (n : Z) :=
  ~ offers_value game label n (label n) /\ forall x, below (label n) x -> offers_value game label n x.

Lemma remainders_in (places : list Z) n t : (forall k, In k places -> 0 <= k <= 2 ^ 24) ->
  In t (remainders (map int_of places) n) <-> exists k, In k places /\ k < to_Z n /\ to_Z t = to_Z n - k.
Proof.
  intros small. unfold remainders. rewrite map_onto_in. split.
  - intros (? & <- & [(k & <- & K)%in_map_iff L]%filter_In). exists k. split; [easy|].
    generalize (small k K) (int_of_spec k). lia.
  - intros (k & K & L & E). exists (int_of k). rewrite filter_In.
    generalize (small k K) (int_of_spec k). repeat split; [lia | now apply in_map | lia].
Qed.

Lemma places_small game : is_proper game = true -> forall k,
  In k (emptying game) \/ In k (leaving game) \/ In k (splitting game) -> 0 <= k <= 2 ^ 24.
Proof.
  intros proper k I. generalize (proj2 (last_place_bounds game) k I) (proper_places game k proper).
  generalize (splitting_natural game k). apply andb_prop in proper as [_ T%Z.leb_le]. intuition lia.
Qed.

Section Heaps.
  Context (game : native) (label : Z -> int) (g : int -> int) (count : int).
  Hypothesis proper : is_proper game = true.
  Hypothesis labels : forall i, below count i -> g i = label (to_Z i).

  Lemma offered_exactly n x : below count n ->
    is_offered g (is_grundy game) (singles_at g (map int_of (emptying game)) (map int_of (leaving game)) n)
               (remainders (map int_of (splitting game)) n) x <-> offers_value game label (to_Z n) x.
  Proof.
    intros N. pose proof (places_small game proper) as small. unfold is_offered, offers_value, singles_at.
    rewrite map_onto_spec, in_app_iff, <- in_rev, in_map_iff.
    setoid_rewrite remainders_in; [|auto..]. setoid_rewrite native_options_in.
    assert (empty : lacks (map int_of (emptying game)) n = false <-> In (to_Z n) (emptying game)).
    { destruct (lacks _ n) eqn:E; split; try easy.
      - intros I. apply lacks_spec in E as []. apply in_map_iff. exists (to_Z n). split; [|easy].
        generalize (int_of_spec (to_Z n)). clear. lia.
      - destruct (in_dec Z.eq_dec (to_Z n) (emptying game)) as [|out]; [easy|].
        rewrite (proj2 (lacks_spec _ _)) in E; [easy|]. intros (k & <- & K)%in_map_iff. apply out.
        rewrite int_of_spec; [easy|]. generalize (small k (or_introl K)). clear. lia. }
    assert (label_of : forall i z, to_Z i = z -> z <= to_Z n -> g i = label z)
      by (intros i z <- L; apply labels; clear - N L; ints).
    split.
    - intros [[(t & <- & k & K & L & T)|I]|(t & (k & K & L & T) & a & S & <-)].
      + exists [to_Z n - k]. split; [now constructor|]. cbn [map xor_of]. rewrite lxor0_r.
        symmetry. apply label_of; [easy|]. generalize (small k ltac:(auto)). clear. lia.
      + destruct (lacks _ n); [easy|]. destruct I as [<-|[]]. exists [0]. split; [now apply empties, empty|].
        cbn [map xor_of]. rewrite lxor0_r. symmetry. apply label_of; clear; lia.
      + pose proof (small k ltac:(auto)) as B. unfold is_split in S.
        assert (A : 1 <= to_Z a < to_Z t /\ to_Z (t - a) = to_Z t - to_Z a /\
                    (is_grundy game = true -> 2 * to_Z a <> to_Z t)) by (clear - S; destruct (is_grundy game); lia).
        rewrite (label_of a (to_Z a)), (label_of (t - a)%uint63 (to_Z t - to_Z a)) by (clear - A B T; lia).
        destruct (Z_le_dec (2 * to_Z a) (to_Z t)) as [H|H];
          [exists [to_Z a; to_Z t - to_Z a] | exists [to_Z t - to_Z a; to_Z a]];
          (split; [apply splits with k; [easy | clear - A T H; intuition lia..] | cbn [map xor_of]; rewrite lxor0_r]);
          auto using lxorC.
    - intros (o & [I|k K L|k a b K L E D] & <-); cbn [map xor_of]; rewrite lxor0_r.
      + left. right. rewrite (proj2 empty I). left. apply label_of; clear; lia.
      + pose proof (small k ltac:(auto)) as B. left. left. exists (of_Z (to_Z n - k)).
        split; [apply label_of | exists k; split; [easy|]]; clear - B L; lia.
      + pose proof (small k ltac:(auto)) as B. right. exists (of_Z (a + b)).
        split; [exists k; split; [easy | clear - B L E; lia]|]. exists (of_Z a). split.
        * unfold is_split. clear - B L E D. destruct (is_grundy game); [specialize (D eq_refl) | clear D]; lia.
        * f_equal; apply label_of; clear - B L E; lia.
  Qed.
End Heaps.

Theorem first_wrong_heap_sound lent game count value mask label :
  first_wrong_heap lent game count value mask = None -> is_proper game = true ->
  (forall i, below count i -> value i = label (to_Z i)) ->
  forall n, 0 <= n < to_Z count -> obeys_mex game label n.
Proof.
  unfold first_wrong_heap. generalize (numbers_spec lent count value).
  generalize (numbers lent count value) (filter (bit mask) (downwards 63)). intros g bits same.
  set (heaps := match splitting game with [] => [] | _ => _ end). set (rare := rev_append _ []).
  intros passed proper values z Z.
  assert (exists n, below count n /\ z = to_Z n) as (n & N & ->) by (exists (of_Z z); clear - Z; ints).
  assert (labels : forall i, below count i -> g i = label (to_Z i)) by (intros; rewrite same; auto).
  apply (fun E => scan_sound _ _ E n N) in passed. cbv beta in passed.
  destruct (holds_A _ _ _ _ _ _ _ _ n) eqn:A; [|easy].
  apply andb_prop in A as [[[_ single%lacks_spec]%andb_prop none]%andb_prop smaller].
  assert (listed : forall h, In h heaps <-> splitting game <> [] /\ below count (fst h) /\ snd h = g (fst h)).
  { intros [a x]. unfold heaps. destruct (splitting game); [easy|].
    rewrite map_onto_in. setoid_rewrite downwards_in. cbn [fst snd].
    split; [now intros (? & [= -> <-] & ?) | intros (_ & ? & ->); eauto]. }
  assert (chosen : forall h, In h rare <-> In h heaps /\ is_common bits (snd h) = false).
  { intros h. unfold rare. rewrite rev_append_rev, app_nil_r, <- in_rev, sift_in, negb_true_iff.
    cbn [In]. tauto. }
  clearbody heaps rare. unfold obeys_mex. rewrite <- (labels n N).
  setoid_rewrite <- (offered_exactly game label g count proper labels n _ N). split.
  - intros [|(t & T & S)]; [easy|]. rewrite forallb_forall in none.
    refine (no_split_sound g _ bits heaps rare count _ t _ _ (none t T) S).
    + intros a A C. apply chosen. split; [apply listed|]; try easy. split; [|easy]. intros E. now rewrite E in T.
    + apply remainders_in in T as (k & K%splitting_natural & _ & T); [clear - K T N; ints|].
      intros. apply (places_small game proper). auto.
  - intros x. apply (has_smaller_sound g _ heaps rare); [| |exact smaller]; intros a y I;
      [|apply chosen in I as [I _]]; now apply listed in I.
Qed.

Section Values.
  Context f e R game (F : faithful f e) (follow : follows f R (fun _ => True)) (B : rules_body f = Heaps game).
  Hypothesis proper : is_proper game = true.

  Lemma native_option_of n o :
    option_of R [Num n] o <-> exists heaps, In heaps (native_options game n) /\ o = map (fun h => [Num h]) heaps.
  Proof.
    destruct (native_said _ _ F game n B) as (_ & O%only_says & _).
    rewrite (proj1 (follow _ I) _ O), in_map_iff. split; intros (heaps & ? & ?); eauto.
  Qed.

  Lemma native_position n : 0 <= n -> is_position f [Num n].
  Proof. intros N%Z.leb_le. now apply (native_said _ _ F game n B). Qed.

  Theorem obeying_heaps_worth label n :
    0 <= n -> (forall h, 0 <= h <= n -> obeys_mex game label h) -> worth R [[Num n]] (number (label n)).
  Proof.
    induction n as [n IH] using (well_founded_ind (Z.lt_wf 0)). intros N all.
    destruct (all n) as [none smaller]; [lia|].
    assert (parts : forall o, In o (native_options game n) ->
                    worth R (map (fun h => [Num h]) o) (number (xor_of (map label o)))).
    { intros o O%native_options_in. apply xor_of_sound.
      generalize (fun h => heap_move_descends game n o h proper O). clear O.
      induction o as [|h o rest]; intros less; constructor; [|auto using in_cons].
      specialize (less h (in_eq _ _)). apply IH; [easy | easy|]. intros. apply all. lia. }
    apply worth_by_mex.
    - intros k L. destruct (number_onto k (label n)) as [x <-]; [lia|].
      destruct (smaller x L) as (o & O & <-). eexists. split; [apply native_option_of|]; eauto.
    - intros ? (o & O & ->)%native_option_of. eexists. split; [now apply parts|].
      intros E%number_injective. apply none. now exists o.
  Qed.
End Values.
