(* TO BE WRITTEN *)
From Coq Require Import List String Uint63.
From Nimcert Require Import Meaning Compounds Syntax Language Certificates Statement Engine Window NativePeriod.
Import ListNotations.
Local Open Scope list_scope.
Theorem check_native_period_sound lent f e R game heap lines mask d a : faithful f e -> follows f R (fun _ => True) -> rules_body f = Heaps game ->
  check_native_period lent e game heap lines mask d = Verified a -> true_of_rules f R (Period heap lines mask) d a.
Proof. discriminate. Qed.
