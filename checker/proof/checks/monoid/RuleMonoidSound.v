(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window RuleMonoid.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_rule_monoid_sound lent f e R t m d a : faithful f e -> follows f R (rests_on (Rule_table t)) -> table_claimed t = Monoid m ->
  check_rule_monoid lent e t m d = Verified a -> true_of_rules f R (Rule_table t) d a.
Proof. discriminate. Qed.
