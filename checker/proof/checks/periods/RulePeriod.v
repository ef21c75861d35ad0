(* The kind `period` for a rule file: the conditions of certs/PERIODS.md, in their order. *)
From Coq Require Import String Bool List ZArith Uint63.
From Nimcert Require Import Syntax Language Certificates Engine Loops Arrays Totals Lines Regions Notes Form
  Spots FirstHeaps LineDemands.
Import ListNotations.
Local Open Scope Z_scope.

(* It gives the bound W. *)
Definition condition_form (e : engine) (heap : nat) (lines : list line) : Z + refusal :=
  match rules_body (engine_file e) with
  | Positions sorts where_ moves _ =>
      let o := outline_of (length sorts) heap lines in
      if common_period o <=? greatest_number then bound_for e o where_ moves else inr too_great
  | _ => inr (Fails "heaps" None)
  end.

(* For the report. *)
Definition period_bound (e : engine) (heap : nat) (lines : list line) : option Z :=
  match condition_form e heap lines with inl W => Some W | inr _ => None end.

Definition rule_period_refusal (e : engine) (heap : nat) (lines : list line) (spot_of : tuple -> option spot)
                               (demanded : list region) : option refusal :=
  let b := rules_body (engine_file e) in
  let where_ := match b with Positions _ w _ _ => w | _ => None end in
  first each demanded (fun r => match r with Upto _ => misuse_of_region e r | _ => None end) ;;
  first condition_heaps b heap lines spot_of ;;
  first match condition_form e heap lines with
        | inl W => conditions_below e heap spot_of (Z.of_nat (length lines)) W lines
        | inr r => Some r
        end ;;
  first each lines condition_least ;;
  each demanded (condition_demand e where_ heap lines spot_of).

Definition check_rule_period (lent : aids) (e : engine) (heap : nat) (lines : list line) (d : demands) :=
  let spot_of := get (spots lent heap lines) in
  match rule_period_refusal e heap lines spot_of (regions d) with
  | Some r => Refused r
  | None => match all_some (value_on_lines spot_of) (tokens d) with
            | Some values => Verified (finite_answer values)
            | None => Refused (Fails "tokens" None)
            end
  end.
