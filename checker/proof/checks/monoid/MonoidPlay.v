(* "Checking infinitely many sums" of MONOIDS.md: the conditions `terminal`, `P` and `N`, from the
   distinct pairs of the rows. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Certificates Loops Arrays IntMap IntSets Pairs MonoidLaws PairSearch.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope uint63_scope.

Section Play.
  Context (lent : aids) (m : monoid) (pairs : list monoid_pair) (generators : list int).
  Local Infix "·" := (product m) (at level 40, left associativity).
  Local Notation k := (order m).

  Definition condition_terminal : option refusal :=
    let terminals := with_images own (filter (fun g => negb (has_moves g)) pairs) [] in
    let found := if is_conjunctive m then multiples m terminals generators else multiples m [0] terminals in
    require all_elements_are m (fun x => negb (has_key found x) || xorb (is_P m x) (monoid_misere m))
    or Fails "terminal" None ;; None.

  (** * The disjunctive sum *)

  (* The part has a move to P, if the rest of the sum has the element z. *)
  Definition wins_beside (z : int) (g : monoid_pair) := existsb (fun e => is_P m (e · z)) (onward g).

  Definition condition_P_disjunctive : option refusal :=
    each pairs (fun g =>
      require all_elements_are m (fun z => negb (is_P m (own g · z) && wins_beside z g))
      or Fails "P" (Some (pair_row g)) ;; None).

  (* For g and z: some row with the element g has no move to P beside z. *)
  Definition helpless : boxed int (boxed int bool) :=
    cached lent k (fun g =>
      let rows := pairs_with pairs g in cached lent k (fun z => negb (forallb (wins_beside z) rows))).

  (* The ways to write an element as g·c, with g a generator. *)
  Definition factorings := grouped (fun '(g, c) => g · c) (list_prod generators (downwards k)).

  Definition stuck_at_once :=
    flat_map (fun g =>
      let rows := filter has_moves (pairs_with pairs g) in
      map (couple k g)
          (filter (fun c => negb (is_P m (g · c) || forallb (wins_beside c) rows)) (downwards k)))
    generators.

  Definition stuck_after (cannot : boxed int (boxed int bool)) (ways : list (int * int)) (y : int) :=
    flat_map (fun '(g, c) => if get (get cannot g) (y · c) then [couple k (y · g) c] else []) ways.

  (* The stuck pairs whose product is N. *)
  Definition stuck :=
    let cannot := helpless in
    let ways := factorings in
    reach_couples k (fun y rest => stuck_after cannot (group ways rest) y) stuck_at_once.

  Definition condition_N_disjunctive : option refusal :=
    let found := stuck in
    require all_elements_are m (fun y => negb (has_key found (couple k y 0))) or Fails "N" None ;; None.

  (** * The selective and the conjunctive sum *)

  (* The pairs (Φ(g), e), each once. *)
  Definition single_moves : list (int * int) :=
    flat_map (fun g => map (pair g) (with_images id (flat_map onward (pairs_with pairs g)) [])) generators.

  Definition simultaneous_moves :=
    let singles := single_moves in
    let factors := if is_conjunctive m then singles else map (fun g => (g, g)) generators ++ singles in
    reach_couples k (fun x y => map (fun '(g, e) => couple k (x · g) (y · e)) factors)
                  (map (fun '(g, e) => couple k g e) singles).

  Definition condition_P_simultaneous : option refusal :=
    let found := simultaneous_moves in
    let P := filter (is_P m) (downwards k) in
    require forallb (fun x => forallb (fun y => negb (has_key found (couple k x y))) P) P
    or Fails "P" None ;; None.

  (* Each sum that is not terminal has a pair that includes one of `least`. *)
  Definition is_closed (least : list monoid_pair) :=
    let by_element := cached lent k (pairs_with least) in
    let covered g := existsb (fun h => includes (onward g) (onward h)) (get by_element (own g)) in
    let moving := filter has_moves pairs in
    let factors := if is_conjunctive m then moving else pairs in
    forallb covered moving &&
    forallb (fun h => forallb (fun g => covered (pair_product m h g)) factors) least.

  Definition condition_N_simultaneous : option refusal :=
    match least_pairs m pairs with
    | None => Some (Gives_up "condition N passes the limit on steps")
    | Some least =>
        require forallb (is_P_or_moves_to_P m) least or Fails "N" None ;;
        require is_closed least or Gives_up "the search for condition N did not close" ;; None
    end.
End Play.

(* Each condition may rely on those before it. *)
Definition check_pairs (lent : aids) (m : monoid) (pairs : list monoid_pair) : option refusal :=
  let generators := with_images own pairs [] in
  require holds_commutative m or Fails "commutative" None ;;
  require holds_identity m or Fails "identity" None ;;
  require holds_generated m generators or Fails "generated" None ;;
  require holds_associative m generators or Fails "associative" None ;;
  first condition_terminal m pairs generators ;;
  require holds_minimal m or Fails "minimal" None ;;
  if is_disjunctive m
  then first condition_P_disjunctive m pairs ;; condition_N_disjunctive lent m pairs generators
  else first condition_P_simultaneous m pairs generators ;; condition_N_simultaneous lent m pairs.
