(* The quick operations and relations are those of Language.v. *)
From Coq Require Import Bool Lia List ZArith Uint63 ZifyUint63.
From Nimcert Require Import Syntax Native Language Depth Ints Fuel Merging MergingSound Operations Eventually.
Import ListNotations.
Local Open Scope Z_scope.

(** * Numbers *)

Lemma within_bits_spec n : forall p, within_bits n p = (Zpos p <? 2 ^ Z.of_nat n).
Proof.
  induction n as [|n IH]; intros p; [now destruct p|].
  rewrite Nat2Z.inj_succ, Z.pow_succ_r by lia. destruct p; cbn [within_bits]; rewrite ?IH; lia.
Qed.

Lemma within_word p : within_bits word p = (Zpos p <? 2 ^ 63).
Proof. apply within_bits_spec. Qed.

Lemma fits_word_spec z : fits_word z = of_64_bits z.
Proof. unfold fits_word, of_64_bits, least_number. destruct z; rewrite ?within_word; lia. Qed.

Lemma is_int_spec z : is_int z = true -> to_Z (int_of z) = z.
Proof. intros I. apply int_of_spec. unfold is_int in I. destruct z; rewrite ?within_word in I; lia. Qed.

Lemma plainly op l : refines (operate fits_word op l) (operate of_64_bits op l).
Proof. apply operate_short. left. apply fits_word_spec. Qed.

Lemma power_spec a b : power a b = if b <? 0 then fault else checked of_64_bits (a ^ b).
Proof.
  unfold power, checked. rewrite fits_word_spec. destruct (Z.ltb_spec b 0); [easy|].
  destruct (Z.ltb_spec b 64); [easy|]. destruct (Z.ltb_spec 1 (Z.abs a)).
  - assert (large : 2 ^ 64 <= Z.abs (a ^ b)) by (rewrite Z.abs_pow; apply Z.pow_le_mono; lia).
    replace (of_64_bits _) with false; [easy|]. unfold of_64_bits. revert large. generalize (a ^ b). lia.
  - assert (a = 0 \/ a = 1 \/ a = - (1)) as [->|[->| ->]] by lia.
    + rewrite Z.pow_0_l by lia. now destruct (Z.even b).
    + rewrite Z.pow_1_l by lia. now destruct (Z.even b).
    + destruct (Z.even b) eqn:E.
      * rewrite Z.pow_opp_even, Z.pow_1_l by (lia || now apply Z.even_spec). reflexivity.
      * rewrite Z.pow_opp_odd, Z.pow_1_l; [reflexivity | lia |].
        apply Z.odd_spec. now rewrite <- Z.negb_even, E.
Qed.

(** * Lists *)

Lemma range_empty a b : b < a -> range a b = [].
Proof. intros. unfold range. now replace (Z.to_nat _) with 0%nat by lia. Qed.

Lemma range_one a : range a a = [a].
Proof. unfold range. replace (Z.to_nat _) with 1%nat by lia. cbn. f_equal. lia. Qed.

Lemma range_last a b : a <= b -> range a b = range a (b - 1) ++ [b].
Proof.
  intros. unfold range. replace (Z.to_nat (b + 1 - a)) with (S (Z.to_nat (b - 1 + 1 - a))) by lia.
  rewrite seq_S, map_app. cbn [map]. do 2 f_equal. lia.
Qed.

Lemma range_split a m b : a <= m <= b + 1 -> range a b = range a (m - 1) ++ range m b.
Proof.
  intros [L M]. replace b with (m - 1 + Z.of_nat (Z.to_nat (b + 1 - m))) by lia.
  induction (Z.to_nat _) as [|n IH]; [now rewrite Z.add_0_r, (range_empty m), app_nil_r by lia|].
  rewrite (range_last a), (range_last m), app_assoc by lia.
  replace (m - 1 + Z.of_nat (S n) - 1) with (m - 1 + Z.of_nat n) by lia. now rewrite IH.
Qed.

Lemma from_to_spec a b : from_to a b = map Num (range a b).
Proof.
  unfold from_to. rewrite <- app_nil_r. generalize (@nil datum).
  remember (Z.to_nat (b + 1 - a)) as n eqn:N. revert b N.
  induction n as [|n IH]; intros b N done; cbn [counted]; [now rewrite range_empty by lia|].
  now rewrite IH, (range_last a b), map_app, <- app_assoc by lia.
Qed.

Lemma counting_down n : Z.to_nat (to_Z n) = if (n =? 0)%uint63 then O else S (Z.to_nat (to_Z (n - 1))).
Proof. destruct (n =? 0)%uint63 eqn:E; lia. Qed.

Lemma dropped_spec l : forall n, dropped n l = skipn (Z.to_nat (to_Z n)) l.
Proof.
  induction l as [|x l IH]; intros; cbn [dropped]; [now rewrite skipn_nil|].
  rewrite counting_down, IH. now destruct (n =? 0)%uint63.
Qed.

Lemma kept_spec l : forall n, kept n l = firstn (Z.to_nat (to_Z n)) l.
Proof.
  induction l as [|x l IH]; intros; cbn [kept]; [now rewrite firstn_nil|].
  rewrite counting_down, IH. now destruct (n =? 0)%uint63.
Qed.

Lemma repeated_spec l n : repeated l n = concat (repeat l (Z.to_nat n)).
Proof.
  destruct l as [|x l]; [now induction (Z.to_nat n)|]. unfold repeated. generalize (x :: l). intros m.
  destruct n as [|p|]; try easy. cbn [Z.iter Z.to_nat]. rewrite Pos2Nat.inj_iter.
  induction (Pos.to_nat p); cbn; congruence.
Qed.

(** * Operations *)

Lemma merging_sound {A} l m (r : unit -> result A) r' :
  (strict l -> strict m -> refines (r tt) r') -> refines (merging l m r) r'.
Proof.
  unfold merging. destruct (ascends l) eqn:L, (ascends m) eqn:M; cbn [andb]; auto using ascends_strict.
Qed.

Lemma on_sets_sound op l m : refines (on_sets op l m) (operate of_64_bits op [Members l; Members m]).
Proof.
  assert (forall l, refines (limited_set l) (Ok (Members l)))
    by (intros; unfold limited_set; destruct (_ <? _)%uint63; auto).
  destruct op; try apply plainly; apply merging_sound; intros L M; cbn [operate];
    rewrite ?filtered_spec, ?united_set by (easy || now apply strict_filter); auto.
Qed.

Lemma on_numbers_sound op a b : refines (on_numbers op a b) (operate of_64_bits op [Num a; Num b]).
Proof.
  destruct op; try apply plainly; cbn [on_numbers].
  1, 2: destruct (_ && _) eqn:E; [|apply plainly].
  1, 2: apply andb_prop in E as [[A%is_int_spec B%is_int_spec]%andb_prop E%negb_true_iff].
  all: apply refines_eq; cbn [operate]; rewrite ?from_to_spec; try reflexivity.
  - unfold checked. rewrite E, <- A, <- B at 1. rewrite binary_spec.
    replace (a / b) with (to_Z (int_of a / int_of b)) by now rewrite div_spec, A, B.
    rewrite A, B. generalize (int_of a / int_of b)%uint63. intros q.
    now replace (of_64_bits _) with true by (unfold of_64_bits; lia).
  - now rewrite E, binary_spec, mod_spec, A, B.
  - apply power_spec.
  - destruct (Z.ltb_spec b 0); [easy|]. now rewrite Z.shiftr_div_pow2.
Qed.

Lemma at_place_sound {A} i (r : int -> result A) r' :
  (forall n, to_Z n = i -> refines (r n) r') -> refines (at_place i r) (if i <? 0 then fault else r').
Proof. unfold at_place. destruct (i <? 0), (is_int i) eqn:I; auto using is_int_spec. Qed.

Lemma on_list_sound op l i : refines (on_list op l i) (operate of_64_bits op [Items l; Num i]).
Proof.
  destruct op; try apply plainly; cbn [on_list operate]; [now rewrite repeated_spec | |].
  all: apply at_place_sound; intros n N; rewrite dropped_spec, N; apply refines_eq; try easy.
  generalize (Z.to_nat i). clear. induction l; intros [|]; cbn; auto.
Qed.

Lemma on_one_sound op x : refines (on_one op x) (operate of_64_bits op [x]).
Proof.
  destruct op; try apply plainly; cbn [on_one operate]; destruct (as_collection x) as [l|]; auto.
  - apply refines_eq. do 2 f_equal. clear.
    induction l using rev_ind; [easy|]. rewrite fold_left_app, app_length. cbn [fold_left length]. lia.
  - now rewrite sort_ascending.
  - now rewrite rev_alt.
  - now rewrite distinct_set.
Qed.

Lemma on_two_sound op x y : refines (on_two op x y) (operate of_64_bits op [x; y]).
Proof.
  destruct x, y; cbn [on_two]; auto using plainly, on_numbers_sound, on_sets_sound, on_list_sound.
  destruct op; try apply plainly. now rewrite repeated_spec.
Qed.

Lemma quickly_sound op l : refines (quickly op l) (operate of_64_bits op l).
Proof.
  destruct op; cbn [quickly];
    repeat match goal with |- refines (match ?x with _ => _ end) _ => is_var x; destruct x end;
    auto using plainly, on_one_sound, on_two_sound; cbn [operate]; [|now rewrite distinct_set].
  rewrite orb_comm. destruct (z0 <? 0) eqn:J; [easy|]. apply at_place_sound. intros i I.
  unfold at_place. rewrite J. destruct (is_int z0) eqn:fits; [|apply refines_limit].
  now rewrite dropped_spec, kept_spec, I, is_int_spec.
Qed.

Lemma apply_to_sound op l fuel : refines (plain (apply_to op l fuel)) (operate of_64_bits op l).
Proof. unfold apply_to. enough_fuel. rewrite plain_with_fuel. apply quickly_sound. Qed.

Lemma apply_to_two_sound op x y fuel :
  refines (plain (apply_to_two op x y fuel)) (operate of_64_bits op [x; y]).
Proof.
  assert (fit : forall z, refines (plain (fitting z fuel)) (checked of_64_bits z)).
  { intros z. unfold fitting, checked. rewrite fits_word_spec. now destruct (of_64_bits z). }
  unfold apply_to_two.
  repeat match goal with |- refines (plain (match ?x with _ => _ end)) _ => destruct x end;
    lazymatch goal with |- context [fitting] => apply fit | _ => apply apply_to_sound end.
Qed.

(** * Relations *)

Lemma relate_sets_sound r l m : refines (relate_sets r l m) (related r (Members l) (Members m)).
Proof.
  destruct r; try apply short_same; apply merging_sound; intros; now rewrite included_spec.
Qed.

Lemma find_positive_spec p l : forall fuel, plain (find_positive p l fuel) = Ok (among l (Num (Zpos p))).
Proof.
  induction l as [|y l IH]; intros; [easy|]. destruct y as [|[|q|]| |]; try apply IH.
  cbn [find_positive among existsb]. unfold equal at 1. cbn [ascent Z.compare].
  rewrite Pos.eqb_compare. destruct (p ?= q)%positive; [easy | apply IH ..].
Qed.

Lemma look_for_sound x y fuel : refines (plain (look_for x y fuel)) (related Is_in x y).
Proof.
  destruct y as [| |l|l]; try apply short_same; destruct x as [|[]| |]; cbn [look_for]; enough_fuel;
    rewrite ?find_positive_spec; apply short_same.
Qed.

Lemma relate_sound r x y fuel : refines (plain (relate r x y fuel)) (related r x y).
Proof.
  pose proof (look_for_sound x y fuel) as L. destruct r; [| | | | | | exact L |]; cycle 6.
  { cbn [relate related] in *.
    destruct (look_for x y fuel), (as_collection y); inversion L; subst; cbn; auto. }
  all: clear L; destruct x as [?|a| |], y as [?|c| |]; cbn [relate];
    try (enough_fuel; rewrite plain_with_fuel; auto using relate_sets_sound).
  all: apply refines_eq; unfold related, at_most, before, equal; cbn [ascent].
  all: rewrite ?(Z.compare_antisym a c); now destruct (a ?= c).
Qed.
