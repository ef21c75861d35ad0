(* A game whose parts have exactly some pairs (Φ, E): what the proofs of `terminal`, `P` and `N`
   start from. The condition `terminal` is proved here. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Compounds Certificates Statement CompoundMoves Monoids IntMap Loops IntSets Pairs
  PairsSound MonoidLaws MonoidLawsSound MonoidPlay.
Import ListNotations.

#[export] Hint Resolve part_element sum_element is_sum_single is_sum_app is_sum_option : elements.

Section Described.
  Context {T : Type} (R : ruleset T) (m : monoid) (parts : T -> Prop) (phi : T -> int).
  Context (pairs : list monoid_pair).
  Local Infix "·" := (product m) (at level 40, left associativity).
  Local Notation Phi := (Phi m phi).
  Local Notation is_sum := (is_sum m parts).

  Definition is_pair_of (u : T) (g : monoid_pair) :=
    own g = phi u /\ forall e, In e (onward g) <-> exists o, option_of R u o /\ Phi o = e.

  Record described : Prop := {
    described_playable :> playable R m parts phi;
    pair_of_part u : parts u -> exists g, In g pairs /\ is_pair_of u g;
    part_of_pair g : In g pairs -> exists u, parts u /\ phi u = own g
  }.

  Lemma has_moves_can_move u g : is_pair_of u g -> has_moves g = true <-> can_move R u.
  Proof.
    intros [_ E]. rewrite has_moves_in. split; [intros (e & (o & ? & _)%E); now exists o|].
    intros [o O]. exists (Phi o). apply E. eauto.
  Qed.

  Hypothesis D : described.
  Let G := described_playable D.
  Let generators := with_images own pairs [].

  Lemma generators_in x : In x generators <-> exists u, parts u /\ phi u = x.
  Proof.
    unfold generators. rewrite images_in. split; [intros (g & <- & I); now apply part_of_pair|].
    intros (u & (g & ? & ? & _)%(pair_of_part D) & <-). eauto.
  Qed.

  Lemma part_generator u : parts u -> In (phi u) generators.
  Proof. intros U. apply generators_in. eauto. Qed.

  Lemma generated_sound :
    commutative_table m -> holds_generated m generators = true -> is_generated m parts phi.
  Proof.
    intros C generated. refine (generated_induction m _ _ generated _ _ _).
    - now exists [].
    - intros g (u & U & <-)%generators_in. exists [u]. auto with elements.
    - intros x g _ (l & S & <-) (u & U & <-)%generators_in. exists (l ++ [u]).
      split; [auto with elements | now apply (Phi_last R m parts)].
  Qed.

  Hypothesis L : lawful m.

  (* A part may be added at either end. *)
  Lemma Phi_beside l v :
    is_sum l -> parts v -> Phi ([v] ++ l) = Phi l · phi v /\ Phi (l ++ [v]) = Phi l · phi v.
  Proof.
    intros S V. rewrite !(Phi_app R m parts) by auto with elements. split; [|reflexivity].
    apply commutes; eauto with elements.
  Qed.

  Lemma terminal_sound : condition_terminal m pairs generators = None -> meets_terminal R m parts phi.
  Proof.
    intros [tested _]%required l S End.
    apply all_elements_are_sound with (x := Phi l) in tested; [|eauto with elements].
    revert tested. set (terminals := with_images own _ []).
    assert (listed : forall u, parts u -> ~ can_move R u -> In (phi u) terminals).
    { intros u (g & ? & P)%(pair_of_part D) none. apply images_in. exists g. split; [apply P|].
      now rewrite filter_In, negb_true_iff, <- not_true_iff_false, (has_moves_can_move u). }
    replace (has_key _ _) with true; [now destruct (is_P m _), (monoid_misere m) | symmetry].
    destruct (is_conjunctive_spec m) as [C|C].
    - rewrite C in End. apply terminal_part in End as (u & I & none).
      assert (U := proj1 (Forall_forall _ _) (proj1 S) u I).
      apply (grown_from (fun l => is_multiple m terminals generators (Phi l)) parts u l I (proj1 S)).
      + apply seed_multiple; [now apply listed | eauto with elements].
      + intros s v ? ? V M. destruct (Phi_beside s v) as [-> ->]; [now split | easy|].
        split; apply next_multiple; auto using part_generator; apply product_element;
          eauto with elements; apply M.
    - pose proof (terminal_parts R _ l C End) as none. destruct S as [all _]. clear End.
      enough (M : is_multiple m [0%uint63] terminals (Phi l)) by apply M.
      induction all as [|u l U all IH]; [apply seed_multiple; [now left | apply L]|].
      assert (S : is_sum l) by now split. change (u :: l) with ([u] ++ l).
      rewrite (proj1 (Phi_beside l u S U)).
      apply next_multiple; [auto with datatypes.. | eauto with elements].
  Qed.
End Described.

#[export] Hint Resolve described_playable : elements.
