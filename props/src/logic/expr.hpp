// Terms and formulas over the unbounded integers. Rules are translated into these once, and each
// prover reads them. A tree never changes, so trees share their parts.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

namespace nimcert::props::logic {

/// Says what it is that a prover cannot be told.
class Inexpressible : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The parts are a, b and c. Where the rule language has a fault, a term has some value or other.
enum class Kind : std::uint8_t {
  // Numbers
  number,
  variable,  ///< the value is its name
  add,
  subtract,
  multiply,
  divide,  ///< rounds down
  remainder,
  min,
  max,
  conditional,  ///< b if a, else c
  pick,         ///< of the parts after a, the one at the index a
  bit_and,
  bit_or,
  bit_xor,
  popcount,
  bit_length,  ///< how many binary digits a has
  two_to,      ///< 2 to the power a
  times_phi,

  // Conditions
  truth,  ///< the value is 0 or 1
  equal,
  less,
  less_equal,
  both,  ///< of any number of parts, and so is the next
  either,
  negation,
  exists,  ///< the value names the variable
  holds,   ///< a itself. Coq has booleans below this node, and propositions above it

  call,  ///< a, with the further parts in place of the variables 0, 1, ...; a has no others

  // Moves, as in checker/proof/semantics/Rules.v. The value of a range names its variable.
  to,
  nothing,
  fault,
  both_moves,
  when,
  range,
  open_range,
};

struct Node;
using Expr = std::shared_ptr<const Node>;
using Exprs = std::vector<Expr>;
using Name = std::int64_t;

struct Node {
  Kind kind;
  std::int64_t value;
  Exprs parts;

  std::vector<Name> free{};  ///< its free variables, ascending
  std::uint32_t depth = 1;
  bool is_linear = true;    ///< it multiplies and divides by numbers only, and has no digits
  bool has_digits = false;  ///< it has one of the kinds from bit_and to times_phi
  bool has_quantifier = false;

  [[nodiscard]] bool is_condition() const;
  [[nodiscard]] bool mentions(Name name) const;
};

/// The node as it is given. Throws Inexpressible if it is too deep.
Expr make(Kind kind, Exprs parts, std::int64_t value = 0);

Expr number(std::int64_t value);
Expr truth(bool value);
Expr variable(Name name);
/// The variables 0 to width - 1, which stand for a position.
Exprs coordinates(std::size_t width);
/// A variable that is used nowhere else.
Expr fresh();
Exprs fresh(std::size_t count);
Expr call(const Expr& body, Exprs arguments);

std::optional<std::int64_t> as_number(const Expr& expr);
bool is_true(const Expr& expr);
bool is_false(const Expr& expr);

using Bindings = std::map<Name, Expr>;

/// All at once. No term may mention a variable that the expression binds.
Expr substituted(const Expr& expr, const Bindings& bindings);
/// Binds the variables 0, 1, ... to the terms.
Bindings bound_in_order(const Exprs& terms);
/// Without the kinds `call` and `holds`. The quantifiers of each call get variables of their own.
Expr written_out(const Expr& expr);
/// Whether the two are the same, node for node.
bool are_alike(const Expr& a, const Expr& b);

}  // namespace nimcert::props::logic
