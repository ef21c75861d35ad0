(* Writes verified.ml. The only directives are the standard library's, for bool, option, list,
   pairs and 63-bit integers. The driver asks the evaluator for the sorts of the parameters, and for
   the positions that flags name. *)
From Coq Require Import Extraction ExtrOcamlBasic ExtrOCamlInt63.
From Nimcert Require Check Evaluator Order.

Extraction "verified.ml" Check.check Evaluator.start_engine Order.tuple_order.
