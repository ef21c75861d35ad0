// Counting and interval arithmetic in a build without GMP, which says so. Such a build lacks the
// functions of sets.hpp.
#include "nimcert/theory/budgeted.hpp"
#include "nimcert/theory/stable_laws.hpp"

namespace nimcert::detail {
namespace {

[[noreturn]] void refuse() {
  throw InputError("this nimcert was built without GMP, and so counts no graphs");
}

}  // namespace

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
