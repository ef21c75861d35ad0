(* The checks that are extracted. Their time is linear in the arcs and the rows, but for a
   logarithm. Loops over positions and options are tail calls. *)
From Coq Require Import Bool FMapPositive List ZArith Uint63.
From Nimcert Require Import Statement.
Import ListNotations.

Local Notation "'require' test 'or' failure ';' rest" := (if test then rest else Some failure)
  (at level 200, test at level 99, failure at level 0, right associativity, only parsing).

Definition failure := option (condition * option int).

Definition scan_step (test : int -> option condition) (state : int * failure) : int * failure :=
  match state with
  | (u, None) => ((u + 1)%uint63, match test u with Some c => Some (c, Some u) | None => None end)
  | _ => state
  end.

(* The first of 0 to n - 1 that fails the test. *)
Definition scan (n : int) (test : int -> option condition) : failure :=
  snd (N.iter (Z.to_N (to_Z n)) (scan_step test) (0%uint63, None)).

(** * Tables by value *)

Definition table := PositiveMap.t int.
Definition lookup (k : N) (t : table) := PositiveMap.find (N.succ_pos k) t.
Definition store (k : N) (c : int) (t : table) : table := PositiveMap.add (N.succ_pos k) c t.
Definition has (t : table) (k : N) := match lookup k t with Some _ => true | None => false end.
Definition set_of (K : list N) := fold_left (fun t k => store k 0 t) K (PositiveMap.empty int).

(* The first number from m on that is not in t, if the fuel lasts. *)
Fixpoint first_gap (t : table) (fuel : list int) (m : N) :=
  if has t m then match fuel with [] => None | _ :: rest => first_gap t rest (N.succ m) end
  else Some m.

(* Tables by position, in a digital search tree. *)
Inductive cache := Leaf | Node (v : int) (t : table) (even odd : cache).

Fixpoint recall (c : cache) (path v : int) :=
  match c with
  | Leaf => None
  | Node w t l r =>
      if (w =? v)%uint63 then Some t else recall (if is_even path then l else r) (path >> 1) v
  end.

Fixpoint remember (c : cache) (path v : int) (t : table) :=
  match c with
  | Leaf => Node v t Leaf Leaf
  | Node w s l r => if is_even path then Node w s (remember l (path >> 1) v t) r
                    else Node w s l (remember r (path >> 1) v t)
  end.

(** * gamma *)

Definition short {A} (l : list A) := match skipn 32 l with [] => true | _ => false end.

Section Gamma.
  Context (options : int -> list int) (row : int -> gamma_row).

  Definition enter (t : table) (w : int) :=
    match row w with
    | Number k c =>
        match lookup k t with
        | Some least => if (c <? least)%uint63 then store k c t else t
        | None => store k c t
        end
    | Inf _ => t
    end.

  (* For each finite value among these positions, the least counter that goes with it. *)
  Definition table_of (l : list int) := fold_left enter l (PositiveMap.empty int).

  (* B and C read the options of v once for each arc into v. Where v has many, its table is kept. *)
  Definition cache_step (state : int * cache) :=
    let (v, c) := state in
    let l := options v in
    ((v + 1)%uint63, if short l then c else remember c v v (table_of l)).

  Definition cache_of (n : int) := snd (N.iter (Z.to_N (to_Z n)) cache_step (0%uint63, Leaf)).

  Context (kept : cache).

  Definition table_at (v : int) :=
    match recall kept v v with Some t => t | None => table_of (options v) end.

  Definition holds_B (k : N) (c : int) (v : int) :=
    match row v with Number n _ => (n <=? k)%N | Inf _ => false end ||
    match lookup k (table_at v) with Some least => (least <? c)%uint63 | None => false end.

  Definition holds_K (K : list N) (t : table) (l : list int) :=
    let set := set_of K in
    forallb (has t) K && forallb (fun v => match row v with Number k _ => has set k | _ => true end) l.

  (* By K, the set of v tells whether v has an option of value m. A short one is the quicker way. *)
  Definition holds_C (m : N) (v : int) :=
    match row v with
    | Number _ _ => false
    | Inf K => negb (if short K then existsb (N.eqb m) K else has (table_at v) m)
    end.

  Definition check_gamma_at (u : int) : option condition :=
    let l := options u in
    let t := table_at u in
    match row u, first_gap t l 0 with
    | Number k c, Some m =>
        require (k =? m)%N or Fails_A;
        require forallb (holds_B k c) l or Fails_B;
        None
    | Inf K, Some m =>
        require holds_K K t l or Fails_K;
        require existsb (holds_C m) l or Fails_C;
        None
    | _, None => Some Fails_A
    end.
End Gamma.

Definition add_totals (x y : total) :=
  match x, y with
  | Total_number m, Total_number n => Total_number (N.lxor m n)
  | Total_number n, Total_inf K | Total_inf K, Total_number n =>
      Total_inf (map (fun k => N.lxor k n) K)
  | Total_inf _, Total_inf _ => Total_inf []
  end.

Definition total_outcome (x : total) :=
  match x with
  | Total_number n => if (n =? 0)%N then Is_P else Is_N
  | Total_inf K => if existsb (N.eqb 0) K then Is_N else Is_D
  end.

Definition total_at (row : int -> gamma_row) (l : list int) :=
  fold_right (fun u => add_totals (total_of (row u))) (Total_number 0) l.

(** * outcome-* *)

Section Outcomes.
  Context (options : int -> list int) (marked : int -> bool) (row : int -> outcome_row).

  Definition is_P v := match row v with Row_P _ => true | _ => false end.
  Definition is_N v := match row v with Row_N _ => true | _ => false end.
  Definition is_D v := match row v with Row_D => true | _ => false end.

  (* r = s + 1, where the sum does not wrap. *)
  Definition follows (r s : int) := ((s <? r) && (r =? s + 1))%uint63.

  Definition check_outcome_at (u : int) : option condition :=
    let l := options u in
    match l, row u with
    | [], Row_P r => require negb (marked u) && (r =? 0)%uint63 or Fails_terminal; None
    | [], Row_N r => require marked u && (r =? 0)%uint63 or Fails_terminal; None
    | [], Row_D => Some Fails_terminal
    | _, Row_P r =>
        require forallb is_N l or Fails_P;
        require forallb (fun v => match row v with Row_N s => (s <? r)%uint63 | _ => false end) l &&
                existsb (fun v => match row v with Row_N s => follows r s | _ => false end) l
          or Fails_remoteness;
        None
    | _, Row_N r =>
        require existsb is_P l or Fails_N;
        require forallb (fun v => match row v with
                                  | Row_P s => negb (s <? r)%uint63 || follows r s
                                  | _ => true
                                  end) l &&
                existsb (fun v => match row v with Row_P s => follows r s | _ => false end) l
          or Fails_remoteness;
        None
    | _, Row_D => require forallb (fun v => negb (is_P v)) l && existsb is_D l or Fails_D; None
    end.
End Outcomes.

(** * The whole check *)

Section Check.
  Context (g : graph).

  (* Numbers that are no position count as terminals, and no table is asked about them. So the
     theorem need not assume that every option is a position. *)
  Definition inside (u : int) := (u <? positions g)%uint63.
  Definition options_at (u : int) := if inside u then options g u else [].
  Definition gamma_at (row : int -> gamma_row) (u : int) := if inside u then row u else Number 0 0.

  Definition marked_at (p : play) (u : int) :=
    match p with Normal => false | Misere => true | Mixed => marked_N g u end.

  Definition outcome_at (p : play) (row : int -> outcome_row) (u : int) :=
    if inside u then row u else if marked_at p u then Row_N 0 else Row_P 0.

  Definition check_claim (c : claim) : failure :=
    match c with
    | Gamma row =>
        let kept := cache_of options_at (gamma_at row) (positions g) in
        scan (positions g) (check_gamma_at options_at (gamma_at row) kept)
    | Outcomes p row => scan (positions g) (check_outcome_at options_at (marked_at p) (outcome_at p row))
    end.

  Definition check_rows (c : certificate) : failure :=
    match scan (positions g) (fun u => require ((u <? count c) && (named c u =? u))%uint63 or Fails_rows;
                                  None) with
    | None => require (count c =? positions g)%uint63 or (Fails_rows, None); None
    | found => found
    end.

  Definition expected (k : option kind) (c : claim) :=
    match k, c with
    | None, _ | Some Kind_gamma, Gamma _ | Some (Kind_outcome Normal), Outcomes Normal _
    | Some (Kind_outcome Misere), Outcomes Misere _
    | Some (Kind_outcome Mixed), Outcomes Mixed _ => true
    | _, _ => false
    end.

  Definition answer_for (c : claim) (l : list int) :=
    match c, l with
    | _, [] => Some No_tokens
    | Gamma row, _ => let x := total_at row l in Some (Tokens x (total_outcome x))
    | Outcomes _ row, [u] =>
        Some (Token match row u with Row_P _ => Is_P | Row_N _ => Is_N | Row_D => Is_D end)
    | Outcomes _ _, _ => None
    end.

  Definition first_failure (c : certificate) (d : demands) : failure :=
    require expected (expect d) (claimed c) or (Fails_expect, None);
    require negb (target d) or (Fails_target, None);
    match check_rows c with
    | None => match check_claim (claimed c) with
              | None => require forallb inside (tokens d) or (Fails_tokens, None); None
              | found => found
              end
    | found => found
    end.

  Definition check (c : certificate) (d : demands) : verdict :=
    match first_failure c d with
    | Some (failed, u) => Rejected failed u
    | None => match answer_for (claimed c) (tokens d) with
              | Some a => Verified a
              | None => Rejected Fails_tokens None
              end
    end.
End Check.
