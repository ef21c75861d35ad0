// The theorem that a rule file claims, as certs/THEOREMS.md defines it: as text for Coq, and as the
// trees that the text was printed from, for a program that writes proofs.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace nimcert::checker::theorem {

/// Each has one form in Coq. The parts are a, b and c.
enum class Kind : std::uint8_t {
  number,       ///< the value
  variable,     ///< the value counts the coordinates, then the loops from the outermost
  add,          ///< a + b
  subtract,     ///< a - b
  multiply,     ///< a * b
  divide,       ///< a / b
  remainder,    ///< a mod b
  min,          ///< Z.min a b
  max,          ///< Z.max a b
  conditional,  ///< if a then b else c, of numbers
  pick,         ///< pick a [b; c; ...], of one or more numbers

  truth,       ///< false or true, for the value 0 or 1
  equal,       ///< a =? b
  less,        ///< a <? b
  less_equal,  ///< a <=? b
  both,        ///< a && b
  either,      ///< a || b
  negation,    ///< negb a

  to,          ///< To (a, b, ...)
  nothing,     ///< Nothing
  fault,       ///< Fault
  both_moves,  ///< Both a b
  when,        ///< When a b
  range,       ///< For a b (fun k => c); the value is that of the variable k
  open_range,  ///< From a (fun k => b); likewise
};

struct Term;
using Tree = std::shared_ptr<const Term>;

struct Term {
  Kind kind;
  std::int64_t value = 0;
  std::vector<Tree> parts{};
};

enum class Play : std::uint8_t { normal, misere, mixed };

struct Statement {
  /// The fields of `the_rules`.
  Tree is_position{};
  Tree where_defined{};
  Tree moves_at{};
  Tree marked_n{};
  Tree marked_p{};
  Tree lines_defined{};
  /// Null where the file does not make that claim. The first two go together.
  Tree claimed_infinite{};
  Tree claimed_value{};
  Tree claimed_p{};
  Tree claimed_d{};

  std::string header{};  ///< Line 1 of a proof, with its line end.
  std::string text{};    ///< From the first `Require` to the definition of `statement`.
};

/// Says what is wrong with the rules, or what it is in them that the theorem cannot say.
class Unstatable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Each setting is like "S=2,5,7". Throws Unstatable.
Statement statement_of(const std::string& rules, const std::vector<std::string>& settings,
                       Play play);

}  // namespace nimcert::checker::theorem
