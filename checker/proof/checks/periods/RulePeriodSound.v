(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window RulePeriod.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_rule_period_sound lent f e R heap lines d a : faithful f e -> follows f R (fun _ => True) ->
  check_rule_period lent e heap lines d = Verified a -> true_of_rules f R (Period heap lines 0) d a.
Proof. discriminate. Qed.
