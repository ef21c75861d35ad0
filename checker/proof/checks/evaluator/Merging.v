(* Sets as ascending lists: made by merge sort, and combined in one pass. *)
From Coq Require Import Bool List Mergesort Orders ZArith.
From Nimcert Require Import Syntax Language Order.
Import ListNotations.

(* `ascent`, with no detour for numbers. *)
Definition compared (x y : datum) :=
  match x, y with Num (Zpos p), Num (Zpos q) => Pos.compare_cont Eq p q | _, _ => ascent x y end.

Lemma compared_ascent x y : compared x y = ascent x y.
Proof. now destruct x as [|[]| |], y as [|[]| |]. Qed.

Module Ascent <: TotalLeBool.
  Definition t := datum.
  Definition leb x y := match compared x y with Gt => false | _ => true end.

  Lemma leb_total x y : leb x y = true \/ leb y x = true.
  Proof. unfold leb. rewrite !compared_ascent, (ascent_flip x y). destruct (ascent x y); auto. Qed.
End Ascent.

Module By_ascent := Sort Ascent.

Fixpoint ascends_from (x : datum) (l : list datum) :=
  match l with
  | [] => true
  | y :: rest => match compared x y with Lt => ascends_from y rest | _ => false end
  end.

Definition ascends (l : list datum) := match l with [] => true | x :: rest => ascends_from x rest end.

Fixpoint unrepeated (x : datum) (l : list datum) :=
  match l with
  | [] => [x]
  | y :: rest => match compared x y with Eq => unrepeated y rest | _ => x :: unrepeated y rest end
  end.

Definition distinct (l : list datum) :=
  if ascends l then l else match By_ascent.sort l with [] => [] | x :: rest => unrepeated x rest end.

(* The members of l that are in m, if `common`, and else those that are not. *)
Fixpoint filtered (common : bool) (l : list datum) : list datum -> list datum :=
  match l with
  | [] => fun _ => []
  | x :: l' =>
      fix along m :=
        match m with
        | [] => if common then [] else l
        | y :: m' =>
            match compared x y with
            | Lt => if common then filtered common l' m else x :: filtered common l' m
            | Eq => if common then x :: filtered common l' m' else filtered common l' m'
            | Gt => along m'
            end
        end
  end.

Fixpoint united (l : list datum) : list datum -> list datum :=
  match l with
  | [] => fun m => m
  | x :: l' =>
      fix along m :=
        match m with
        | [] => l
        | y :: m' =>
            match compared x y with Lt => x :: united l' m | Eq => x :: united l' m' | Gt => y :: along m' end
        end
  end.

Fixpoint included (l m : list datum) {struct m} :=
  match l, m with
  | [], _ => true
  | _, [] => false
  | x :: l', y :: m' => match compared x y with Lt => false | Eq => included l' m' | Gt => included l m' end
  end.
