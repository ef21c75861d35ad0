#include "mona/mona.hpp"

namespace nimcert::props::mona {

std::optional<logic::Solution> satisfy(const logic::Expr& /*condition*/,
                                       const logic::Exprs& /*unknowns*/,
                                       smt::Allowance /*allowance*/) {
  throw logic::Inexpressible("a bit operation on unbounded numbers");
}

}  // namespace nimcert::props::mona
