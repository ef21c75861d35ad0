(* Goes through the positions of a box or a family, and stops at the first failure. A box is never
   stored. Of a region `From u`, only u is visited: what follows from it depends on the kind. *)
From Coq Require Import Bool String List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Loops Prefixes.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.

(** * One position *)

Definition condition_position (e : engine) (condition : string) (row : option int) (u : tuple) :=
  match engine_test e u with
  | Ok ok => require ok or Fails condition row ;; None
  | Wrong m => Some (Goes_wrong m (Some u))
  end.

(* Of a family with an open end, only the first choice is made, and only for its mishaps. *)
Definition first_choice (e : engine) (low : expr) (items : list expr) : option refusal :=
  match (do x <- engine_value e [] low; do a <- as_number x; engine_member e items [Num a]) with
  | Ok _ => None
  | Wrong m => Some (Goes_wrong m None)
  end.

(** * Boxes *)

Definition all_numbers (b : body) :=
  forallb (fun s => match s with A_number => true | _ => false end) (sorts_of b).

(* The number of cells along each side. *)
Fixpoint sides_of (corner : tuple) : option (list positive) :=
  match corner with
  | [] => Some []
  | Num (Zneg _) :: _ => None
  | Num z :: rest => option_map (cons (Z.to_pos (z + 1))) (sides_of rest)
  | _ => None
  end.

Definition volume (sides : list positive) := fold_right Pos.mul 1%positive sides.

Definition sum_over {A} (size : A -> int) := fix total (l : list A) : int :=
  match l with [] => 0 | x :: rest => size x + total rest end%uint63.

Fixpoint nodes_of (x : expr) : int :=
  1 + match x with
      | Literal _ | Var _ | Coordinate _ | Param _ => 0
      | Apply _ l | Call _ l => sum_over nodes_of l
      | Chain a links => nodes_of a + sum_over (fun '(_, b) => nodes_of b) links
      | And a b | Or a b => nodes_of a + nodes_of b
      | Conditional c a b => nodes_of c + nodes_of a + nodes_of b
      | Pick l i => sum_over nodes_of l + nodes_of i
      | Generate clauses a | Quantify _ clauses a =>
          nodes_of a + sum_over (fun c => match c with
                                          | If b | For_each _ b => nodes_of b
                                          | For_range low high => nodes_of low + nodes_of high
                                          end) clauses
      end%uint63.

Definition where_of (b : body) := match b with Positions _ (Some w) _ _ => w | _ => Literal 1 end.

Section Regions.
  (* `rows` is the number of the certificate's rows, on which the limit on work depends. *)
  Context (e : engine) (rows : int).

  Definition most_misses :=
    ((1 << 28) * (rows + 4) / nodes_of (where_of (rules_body (engine_file e))))%uint63.

  Section Fold.
    Context {S : Type} (step : tuple -> S -> S + refusal).

    (* The state counts down the cells that may still turn out to be no positions. *)
    Definition miss (state : int * S) : int * S + refusal :=
      let (left, s) := state in
      if (left =? 0)%uint63 then inr (Gives_up "the box passes the limit on work")
      else inl ((left - 1)%uint63, s).

    Definition visit_cell (u : tuple) (state : int * S) : int * S + refusal :=
      match engine_test e u with
      | Ok true => then_with s <- step u (snd state) ;; inl (fst state, s)
      | Ok false => miss state
      | Wrong m => inr (Goes_wrong m (Some u))
      end.

    (* The cells that start with these coordinates, which are given last first. To try to refute them
       all at once costs as much as the tests of several. *)
    Fixpoint fold_cells (sides : list positive) (chosen : list Z) (state : int * S) :=
      match sides with
      | [] => visit_cell (map_onto Num chosen []) state
      | side :: rest =>
          if (16 <? volume sides)%positive && refutes (rev_append chosen []) e then miss state
          else fold_from (fun z => fold_cells rest (z :: chosen)) side 0 state
      end.

    Definition fold_box (corner : tuple) (s : S) : S + refusal :=
      match sides_of corner with
      | None => inr (Misused "a box needs a game whose coordinates are all numbers")
      | Some sides =>
          if (2 ^ 32 <? volume sides)%positive then inr (Gives_up "the box passes the limit on cells")
          else then_with state <- fold_cells sides [] (most_misses, s) ;; inl (snd state)
      end.

    Definition fold_family (if_empty : refusal) (c : family) (s : S) : S + refusal :=
      match engine_members e c with
      | Wrong m => inr (Goes_wrong m None)
      | Ok members =>
          if existsb (fun x => if x : option tuple then true else false) members
          then fold_until (fun x s => match x with Some u => step u s | None => inl s end) members s
          else inr if_empty
      end.

    Definition open_end := Misused "a family may have an open end only for the kind period".

    Definition fold_region (if_empty : refusal) (r : region) (s : S) : S + refusal :=
      match r with
      | From u => step u s
      | Upto corner => fold_box corner s
      | Family c => fold_family if_empty c s
      | Onwards _ _ => inr open_end
      end.
  End Fold.

  Definition each_position (if_empty : refusal) (r : region) (test : tuple -> option refusal) :=
    match fold_region (fun u _ => match test u with None => inl tt | Some x => inr x end) if_empty r tt with
    | inl _ => None
    | inr x => Some x
    end.

  (* What an empty family gives, in a scope and in a demand. *)
  Definition empty_scope := Fails "scope" None.
  Definition empty_demand := Misused "--for: the family has no positions".

  (* The condition that a demand fails. *)
  Definition demand_name (r : region) := match r with From _ => "start" | Upto _ => "upto" | _ => "for" end.

  (* What is wrong with the form of a scope or a demand. It outranks every condition. *)
  Definition misuse_of_region (r : region) : option refusal :=
    match r with
    | Upto _ => require all_numbers (rules_body (engine_file e))
                or Misused "a box needs a game whose coordinates are all numbers" ;; None
    | Onwards _ _ => Some open_end
    | _ => None
    end.

  (* A demanded family that goes wrong or is empty. It outranks every condition after `rows`. *)
  Definition misuse_of_family (r : region) : option refusal :=
    match r with Family _ => each_position empty_demand r (fun _ => None) | _ => None end.

  (* The condition `scope`: the start, or each position of the box or the family, passes the test. *)
  Definition condition_scope (r : region) (test : tuple -> option refusal) : option refusal :=
    require match r with From u | Upto u => of_sorts (sorts_of (rules_body (engine_file e))) u | _ => true end
    or Fails "scope" None ;;
    each_position empty_scope r test.
End Regions.
