(* Closes the rows' pairs under multiplication by them, for the selective and the conjunctive sum.
   Both products grow with E, so a pair that includes a kept one is dropped, and small pairs go
   first. Nothing is proved of the search: MonoidPlay.v tests that its result is closed. *)
From Coq Require Import Bool List Uint63.
From Nimcert Require Import Certificates IntMap Loops IntSets Pairs MonoidLaws.
Import ListNotations.
Local Open Scope uint63_scope.

(* (x·y, E·F) for the conjunctive sum, and (x·y, x·F ∪ y·E ∪ E·F) for the selective. *)
Definition pair_product (m : monoid) (g h : monoid_pair) : monoid_pair :=
  let in_one :=
    if is_conjunctive m then []
    else with_images (product m (own g)) (onward h)
           (with_images (fun e => product m e (own h)) (onward g) []) in
  {| own := product m (own g) (own h);
     onward := fold_right (fun e => with_images (product m e) (onward h)) in_one (onward g);
     pair_row := 0 |}.

Definition is_P_or_moves_to_P (m : monoid) (g : monoid_pair) := is_P m (own g) || existsb (is_P m) (onward g).

Definition size_of_pair (g : monoid_pair) := count_onto (onward g) 0.

(** * A pairing heap *)

Inductive pair_queue := No_pairs | Queued (rank : int) (least : monoid_pair) (others : list pair_queue).

Definition meld (a b : pair_queue) :=
  match a, b with
  | No_pairs, q | q, No_pairs => q
  | Queued r g l, Queued s h l' => if r <=? s then Queued r g (b :: l) else Queued s h (a :: l')
  end.

Fixpoint meld_all (l : list pair_queue) :=
  match l with [] => No_pairs | [q] => q | a :: b :: rest => meld (meld a b) (meld_all rest) end.

Definition enqueue (g : monoid_pair) := meld (Queued ((size_of_pair g << 14) + own g) g []).

(** * The search *)

Record pair_search := {
  pairs_waiting : pair_queue;
  pairs_met : int_map (list monoid_pair);
  sets_kept : int_map (list (list int)); (* by Φ, the oldest first *)
  pairs_kept : list monoid_pair;
  steps_spent : int
}.

Definition most_steps := 1 << 30.
Definition steps_to_store := 256. (* so that the limit bounds the memory too *)

Definition kept_for (s : pair_search) (x : int) := group (sets_kept s) x.

(* Does E include one of the sets? And the steps spent, at `cost` for each that was tried. *)
Fixpoint includes_one (E : list int) (cost : int) (sets : list (list int)) (spent : int) :=
  match sets with
  | [] => (false, spent)
  | F :: rest => if includes E F then (true, spent + cost) else includes_one E cost rest (spent + cost)
  end.

Definition is_needless (s : pair_search) (g : monoid_pair) :=
  includes_one (onward g) (size_of_pair g) (kept_for s (own g)).

Definition offer (m : monoid) (h : monoid_pair) (s : pair_search) (g : monoid_pair) :=
  if most_steps <? steps_spent s then s else
  let sum := pair_product m h g in
  let (needless, spent) := is_needless s sum (steps_spent s + (size_of_pair h + 1) * (size_of_pair g + 1)) in
  match (if needless || negb (has_moves sum) then None else with_new_pair sum (pairs_met s)) with
  | None => Build_pair_search (pairs_waiting s) (pairs_met s) (sets_kept s) (pairs_kept s) spent
  | Some met =>
      Build_pair_search (enqueue sum (pairs_waiting s)) met (sets_kept s) (pairs_kept s)
                        (spent + steps_to_store)
  end.

(* It ends when nothing waits, at a pair that fails the condition N, or at the limit. *)
Definition take_least (m : monoid) (pairs : list monoid_pair) (s : pair_search) :=
  if most_steps <? steps_spent s then inr None else
  match pairs_waiting s with
  | No_pairs => inr (Some (rev_append (pairs_kept s) []))
  | Queued _ h others =>
      let (needless, spent) := is_needless s h (steps_spent s) in
      let next := Build_pair_search (meld_all others) (pairs_met s) in
      if needless then inl (next (sets_kept s) (pairs_kept s) spent)
      else if is_P_or_moves_to_P m h
      then let sets := store (sets_kept s) (own h) (kept_for s (own h) ++ [onward h]) in
           inl (fold_left (offer m h) pairs (next sets (h :: pairs_kept s) spent))
      else inr (Some [h])
  end.

Definition least_pairs (m : monoid) (pairs : list monoid_pair) : option (list monoid_pair) :=
  let waiting := fold_left (fun q g => if has_moves g then enqueue g q else q) pairs No_pairs in
  match until_done (take_least m pairs) 32 (Build_pair_search waiting No_keys No_keys [] 0) with
  | inr least => least
  | inl _ => None
  end.
