(* Writes verified.ml. The only directives are the standard library's, for bool, option, list,
   pairs and 63-bit integers. *)
From Coq Require Import Extraction ExtrOcamlBasic ExtrOCamlInt63.
From Nimcert Require Check Soundness.

Extraction "verified.ml" Check.check.
