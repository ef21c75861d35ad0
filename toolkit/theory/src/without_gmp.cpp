// Counting, large numbers and interval arithmetic in a build without GMP, which says so.
#include "nimcert/theory/budgeted.hpp"
#include "nimcert/theory/position_sets.hpp"
#include "nimcert/theory/stable_laws.hpp"

namespace nimcert::detail {
namespace {

[[noreturn]] void refuse() {
  throw InputError("this nimcert was built without GMP, and so counts no graphs");
}

[[noreturn]] void refuse_decimals() {
  throw InputError(
      "this nimcert was built without GMP, and so has no Ackermann numbers in decimal");
}

}  // namespace

std::string decimal_of(const Bits& /*bits*/) { refuse_decimals(); }

Bits bits_of(const std::string& /*decimal*/) { refuse_decimals(); }

std::string count_simple(const Census& /*census*/, std::uint32_t /*max_size*/,
                         const Budget& /*budget*/) {
  refuse();
}

void enumerate_simple(const Census& /*census*/, const VisitGraph& /*visit*/,
                      std::uint64_t /*limit*/, const Budget& /*budget*/) {
  refuse();
}

Confirmation confirm_stability(const std::string& /*law*/, const Budget& /*budget*/) {
  throw InputError("this nimcert was built without GMP, and so confirms no offspring law");
}

}  // namespace nimcert::detail
