(* The conditions of MONOIDS.md that are about the table and the rows' elements, the generators.
   With k elements, `associative` takes k^2 steps a generator, and each of the others k^2. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Compounds Certificates Loops IntMap Reach.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope uint63_scope.

Definition is_conjunctive (m : monoid) := match monoid_sum m with Conjunctive => true | _ => false end.
Definition is_disjunctive (m : monoid) := match monoid_sum m with Disjunctive => true | _ => false end.

Section Laws.
  Context (m : monoid).
  Local Infix "·" := (product m) (at level 40, left associativity).

  Definition all_elements_are (test : int -> bool) := all_below (order m) test.

  Definition misuse_of_monoid (count : int) : option refusal :=
    require 0 <? order m or Misused "the order must be at least 1" ;;
    require order m <=? 16384 or Gives_up "the order passes the limit of 16384" ;;
    require all_below count (fun i => element m i <? order m) &&
            all_elements_are (fun x => all_elements_are (fun y => x · y <? order m))
    or Misused "an element is not less than the order" ;; None.

  Definition holds_commutative := all_elements_are (fun x => all_elements_are (fun y => x · y =? y · x)).

  Definition holds_identity := is_conjunctive m || all_elements_are (fun x => 0 · x =? x).

  (* The seeds, each multiplied by any number of factors. *)
  Definition multiples (seeds factors : list int) :=
    reach (order m) (fun x => map (product m x) factors) seeds.

  Definition holds_generated (generators : list int) :=
    let found := multiples (if is_conjunctive m then generators else [0]) generators in
    all_elements_are (has_key found).

  Definition holds_associative (generators : list int) :=
    let elements := downwards (order m) in
    forallb (fun g =>
      let times_g := map (fun y => (y, g · y)) elements in
      forallb (fun x => let xg := x · g in forallb (fun '(y, gy) => xg · y =? x · gy) times_g) elements)
    generators.

  (* Each z splits the elements that are not yet told apart, by the outcome of their product with z. *)
  Fixpoint told_apart (zs alike : list int) :=
    match alike, zs with
    | [], _ | [_], _ => true
    | _, [] => false
    | _, z :: rest =>
        let (P, N) := partition (fun x => is_P m (x · z)) alike in told_apart rest P && told_apart rest N
    end.

  Definition holds_minimal :=
    let elements := downwards (order m) in
    let (P, N) := partition (is_P m) elements in told_apart elements P && told_apart elements N.
End Laws.
