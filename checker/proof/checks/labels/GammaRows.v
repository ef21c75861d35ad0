(* The conditions of gamma and partial-gamma in a game without sums. The time is linear in the arcs and
   the rows, but for a logarithm. *)
From Coq Require Import Bool String List Uint63.
From Nimcert Require Import Certificates Loops Mex Columns Minima Replies OpenRows.
Import ListNotations.
Local Open Scope uint63_scope.

(* Two numbers that no value reaches stand for the rows that are not finite. *)
Definition open_code := 0x2000000000000000.
Definition inf_code := 0x2000000000000001.

Definition value_code (r : row) := match r with Value n _ => n | Inf _ => inf_code | _ => open_code end.
Definition counter_code (r : row) := match r with Value _ c => c | _ => 0 end.

(* The least number from m on that is not in K, if K ascends. *)
Fixpoint first_gap (K : list int) (m : int) :=
  match K with k :: rest => if k =? m then first_gap rest (m + 1) else m | [] => m end.

Section Conditions.
  Context (g : graph) (rows : int -> row) (value counter : int -> int) (orderly : bool).

  Definition option_values (u : int) := map_onto value (options g u) [].

  (* To find the counters orderly, A has to hold without the lower options that have greater counters. *)
  Definition value_in_order (n c w : int) :=
    let x := value w in if orderly && (c <? counter w) && (x <? n) then open_code else x.

  Definition holds_A (u n c : int) :=
    (n <? open_code) && is_mex (map_onto (value_in_order n c) (options g u) []) n.

  Definition condition_A (u : int) :=
    match rows u with
    | Value n c => require holds_A u n c or fails_at "A" u ;; None
    | _ => None
    end.

  Context (r : replies).

  Definition holds_B (u n c : int) := all_answered g value counter open_code orderly r n c (options g u).

  Definition holds_closed (values : list int) := lacks values open_code.

  Definition holds_K (values K : list int) :=
    let finite := sift (fun x => x <? open_code) values [] in has_each finite K && has_each K finite.

  Definition holds_C (u : int) (K : list int) :=
    let m := first_gap K 0 in
    is_mex K m && existsb (fun v => (value v =? inf_code) && negb (has_option g value r v m)) (options g u).

  Definition holds_open_N (u : int) := existsb (fun v => value v =? 0) (options g u).

  (* These two do not ask for an infinite row, whose set may be long. *)
  Definition gamma_not_N (v : int) :=
    if value v =? inf_code then negb (has_option g value r v 0) else says_not_N (row_at g rows v).

  Definition gamma_not_P (v : int) := (value v =? inf_code) || says_not_P (row_at g rows v).

  Definition condition_not_N (u : int) := require holds_not_N g gamma_not_P u or fails_at "not-N" u ;; None.
  Definition condition_not_P (u : int) := require holds_not_P g gamma_not_N u or fails_at "not-P" u ;; None.

  Definition conditions_after_A (u : int) :=
    match rows u with
    | Value n c => require holds_B u n c or fails_at "B" u ;; None
    | Inf K =>
        let values := option_values u in
        require holds_closed values or fails_at "closed" u ;;
        require holds_K values K or fails_at "K" u ;;
        require holds_C u K or fails_at "C" u ;; None
    | Open => None
    | Open_N => require holds_open_N u or fails_at "N" u ;; None
    | Open_PD => condition_not_N u
    | Open_ND => condition_not_P u
    | Open_D => first condition_not_N u ;; condition_not_P u
    | P_in _ | N_in _ | Drawn | P_within _ | N_within _ => Some (fails_at "rows" u)
    end.
End Conditions.

(* A solver's counters are orderly, and then one pass over the arcs is enough. Otherwise, and to name the
   condition that fails, the rows are checked again without that help. *)
Definition check_gamma (lent : aids) (g : graph) (rows : int -> row) : option refusal :=
  let (value, counter) := two_columns lent (positions g) (row_at g rows) value_code counter_code in
  let r := find_replies lent g value counter in
  let A := condition_A g rows value counter in
  let others := conditions_after_A g rows value counter in
  match scan (positions g) (fun u => first A true u ;; others true r u) with
  | None => None
  | Some _ => first scan (positions g) (A false) ;; scan (positions g) (others false r)
  end.
