(* Not verified. The words of a refusal. The specifications have each condition in full. *)

module V = Verified

let of_mishap (mishap : V.mishap) position =
  let at = match position with Some u -> " at position " ^ Text.cite (Spelling.shown u) | None -> "" in
  match mishap with
  | Overflow -> Text.Malformed ("a number overflows in the rules or in a family" ^ at)
  | Fault -> Text.Malformed ("the rules or a family have a fault" ^ at ^ "; nimcert-check names its line")
  | Limit -> Text.Undecided ("the evaluation of the rules passes a limit" ^ at)

(* Where one name has several meanings, the kind comes first. *)
let explain (kind : Frame.kind) condition =
  match (kind, condition) with
  | _, "expect" -> "the certificate is of another kind"
  | _, "parameters" -> "the lines must give the game's own parameters"
  | Search, "rows" -> "the start and every row must name a position"
  | _, "rows" -> "the rows must name positions, each once and in order; with a game file, all of them"
  | _, "heaps" -> "the rows must be the heaps 0, 1, 2, ... of a fitting game, and pass any preperiod"
  | _, "scope" -> "a position of the scope has no row, or there is no such position"
  | _, "settled" -> "its row is open or has a bound, but the kind is not partial"
  | _, "closed" -> "it has an option without a row, or with one that is open"
  | _, "sums" -> "a game with sums cannot have this kind, this sum or this row"
  | _, "descent" -> "a part of an option has no finite row with a smaller counter"
  | _, "reached" -> "play from the scope does not reach this row"
  | Search, ("start" | "upto" | "for" | "tokens") -> "a search proves one position, its start"
  | Table Monoid, ("start" | "upto") -> "the rows are not those that play from there reaches"
  | _, ("start" | "upto" | "for") -> "a position that --" ^ condition ^ " demands has no settled row"
  | _, "tokens" -> "a token is on no position with a settled row, or this kind does not settle the sum"
  | _, "K" -> "the set is not that of the finite values of its options"
  | _, "A" -> "the value is not the mex of its options"
  | _, "B" -> "a greater option has no option of this value with a smaller counter"
  | _, "C" -> "no infinite option lacks an option whose value is the mex"
  | Table Monoid, "terminal" -> "a terminal sum has the wrong outcome"
  | Table Monoid, "P" -> "a sum that is P has a move to P"
  | Table Monoid, "N" -> "a sum that is N has moves, and none to P"
  | Search, "terminal" -> "it is a terminal that the play makes N"
  | Search, "P" -> "it has an option that is not shown to win"
  | _, "terminal" -> "it must have the outcome that the play gives it, and remoteness 0"
  | _, "P" -> "it has an option that is not N"
  | _, "N" -> "it has no option that is P"
  | _, "D" -> "it has an option that may be P, or each of its options may be N"
  | _, "not-N" -> "it has an option that may be P, or is a terminal that is N"
  | _, "not-P" -> "each of its options may be N"
  | _, "remoteness" -> "its options give another remoteness"
  | _, "numbering" -> "a smaller class is unused"
  | _, "marks" -> "its class has a terminal that is marked N and one that is not"
  | _, "congruence" -> "its class has a member whose options lie in other classes"
  | _, "acyclic" -> "the game has a cycle"
  | _, "simple" -> "its class can be merged with another"
  | _, "split-order" -> "the split lines must name each boundary once, with the reason of an earlier step"
  | _, "split-agree" -> "the classes at a boundary differ before the step of its reason"
  | _, "split-differ" -> "the classes at a boundary are not in the order of its reason"
  | _, "image" -> "its image is not a position of the target"
  | _, "option-missing" -> "an option of its image is the image of none of its options"
  | _, "option-extra" -> "the image of one of its options is no option of its image"
  | _, "commutative" -> "two elements do not commute"
  | _, "identity" -> "the element 0 is no identity"
  | _, "generated" -> "an element is that of no sum"
  | _, "associative" -> "a product depends on its brackets"
  | _, "minimal" -> "two elements can be merged"
  | _, "periodic" -> "the rows do not prove this period for this game"
  | _, "least-period" -> "a divisor of the period is a period too"
  | _, "least-preperiod" -> "the last heap of the preperiod already follows the period"
  | _, "form" -> "the rules are outside the form of certs/PERIODS.md"
  | _, "positions" -> "a row must say \"-\" exactly if its tuple is no position"
  | _, "lower" -> "a smaller value is the total of none of its options"
  | _, "other" -> "an option has no total other than its value, and is not answered"
  | _, "claim" -> "the rows do not give the start this value or outcome"
  | _, "hint" -> "a move of a hint is not legal, is out of order, or is no answer"
  | _, "map-injective" -> "a map names a cell twice, or a number that is no cell"
  | _, "map-valid" -> "a map does not keep the moves"
  | _, "cut-spare" -> "the moves of a cut do not ascend, or one of them is not spare"
  | _, "cut-apart" -> "a spare move is still legal after its cut"
  | _ -> "see the specification"

let of_refusal (frame : Frame.t) name_of_row (refusal : V.refusal) =
  match refusal with
  | Fails (condition, row) ->
      let condition = Convert.of_coq_string condition and row = Option.map Convert.int row in
      let line =
        match row with
        | Some i when i >= 0 && i < frame.row_lines.length -> Numbers.get frame.row_lines i
        | _ -> frame.header
      and position = Option.map name_of_row row in
      Frame.rejection frame ~line ?position condition (explain frame.kind condition)
  | Goes_wrong (mishap, position) -> of_mishap mishap position
  | Misused cause -> Text.Malformed (Convert.of_coq_string cause)
  | Gives_up cause -> Text.Undecided (Convert.of_coq_string cause)
