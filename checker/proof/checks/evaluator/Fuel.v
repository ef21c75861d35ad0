(* The table "Limits" of certs/RULES.md. An evaluation carries fuel, and ends with Limit when that is
   used up. No proof depends on what is charged. *)
From Coq Require Import Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Ints Loops.
Import ListNotations.
Local Open Scope uint63_scope.

Inductive progress (A : Type) := Got (x : A) (fuel : int) | Failed (m : mishap).
Arguments Got {_}. Arguments Failed {_}.

Definition plain {A} (p : progress A) := match p with Got x _ => Ok x | Failed m => Wrong m end.
Definition with_fuel {A} (r : result A) fuel := match r with Ok x => Got x fuel | Wrong m => Failed m end.

Notation "'doing' x , fuel <- p ; rest" := (match p with Got x fuel => rest | Failed m => Failed m end)
  (at level 200, x pattern, fuel name, p at level 100, right associativity).
Notation "'leaving' fuel <- remains ; rest" :=
  (let fuel := remains in if (fuel =? 0)%uint63 then Failed Limit else rest)
  (at level 200, fuel name, remains at level 100, right associativity, only parsing).

(* A step of the specification takes four units of fuel, and walking past an item takes one. *)
Definition a_step := 4.
Definition position_fuel := a_step << 28.
Definition family_fuel := a_step << 30.

Definition most_items := 1 << 24.
Definition most_parts := 1 << 24.
Definition most_cells := 4096.
Definition most_takes := 1 << 20.
Definition most_recursion := 16384.
Definition most_nesting := 64%nat.

(* The parser allows a depth of 200, and makes two nodes of some constructs. *)
Definition most_depth := 500%nat.

Definition spend (cost fuel : int) := if fuel <=? cost then 0 else fuel - cost.

(* Has p at most n bits? *)
Fixpoint within_bits (n : nat) (p : positive) :=
  match n with
  | O => false
  | S fewer => match p with xH => true | xO q | xI q => within_bits fewer q end
  end.

Definition half_word := 31%nat.

(* z, brought into the range from 0 to 2^31. *)
Definition capped (z : Z) :=
  match z with Zpos p => if within_bits half_word p then int_of_positive p else 0x80000000 | _ => 0 end.

Definition items_in {A} (l : list A) := count_onto l 0.

(* Pays for the items at every depth. Values share their parts, so one may be far larger than its
   memory. The walk ends with 1 if the fuel runs out, and with 0 if the items are nested too deeply. *)
Fixpoint weigh (levels : nat) (l : list datum) (fuel : int) :=
  match levels with
  | O => 0
  | S fewer =>
      (fix along l fuel :=
         match l with
         | [] => fuel
         | x :: rest =>
             if fuel <=? 1 then fuel
             else match x with
                  | Items inner | Members inner => along rest (weigh fewer inner (fuel - 1))
                  | _ => along rest (fuel - 1)
                  end
         end) l fuel
  end.

Definition weigh_values (l : list datum) (fuel : int) :=
  let rest := weigh (S most_nesting) l fuel in if rest =? 1 then 0 else rest.

(* The items of a new collection are only sampled for their nesting, since they are not copied.
   Whatever goes through them later weighs them all. *)
Definition sample (items : list datum) (fuel : int) :=
  let rest := weigh most_nesting items 256 in if rest =? 0 then 0 else spend (256 - rest) fuel.

(** * The length of a spelling *)

Definition longest_position := 65535.

Fixpoint digits_in (most : nat) (n : int) :=
  match most with S fewer => if n <? 10 then 1 else 1 + digits_in fewer (n / 10) | O => 0 end.

(* Adds the bytes of x, and of the comma or the bracket after it. *)
Fixpoint add_spelling (bytes : int) (x : datum) :=
  match x with
  | Truth _ | Num Z0 => bytes + 2
  | Num (Zpos p) => bytes + 1 + digits_in 19 (int_of_positive p)
  | Num (Zneg p) => bytes + 2 + digits_in 19 (int_of_positive p)
  | Items [] | Members [] => bytes + 3
  | Items l | Members l => fold_left add_spelling l (bytes + 2)
  end.

(* No item takes more than 21 bytes. *)
Definition is_too_long (u : tuple) (weight : int) :=
  (longest_position <? weight * 21) && (longest_position + 1 <? fold_left add_spelling u 0).
