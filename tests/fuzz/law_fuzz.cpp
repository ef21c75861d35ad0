// The name of an offspring law is refused with a message, or gives probabilities, and outcomes of
// the root that solve the equations of the game.
#include <cmath>
#include <numeric>
#include <ranges>

#include "nimcert/props/theorem.hpp"
#include "nimcert/theory/trees.hpp"

namespace {

using namespace nimcert;

void require_near(long double a, long double b, const char* what) {
  props::require(std::abs(a - b) < 1e-3L, what);
}

/// The probability that all children lie in a set of probability x.
long double all_children_in(const OffspringLaw& law, long double x) {
  long double sum = 0;
  for (const long double p : law.probabilities() | std::views::reverse) sum = sum * x + p;
  return sum;
}

/// A root is P if all its children are N, and N if one is P. In misère play a terminal is N.
void require_outcomes(const OffspringLaw& law, Play play) {
  const OutcomeLaw root = root_outcomes(law, play);
  const long double terminal = play == Play::misere ? law.probabilities()[0] : 0;
  props::require(root.p > -1e-9 && root.n > -1e-9 && root.d > -1e-9, "a negative probability");
  require_near(root.p + root.n + root.d, 1, "the outcomes do not sum to 1");
  require_near(root.p, all_children_in(law, root.n) - terminal, "a wrong probability of P");
  require_near(root.n, 1 - all_children_in(law, 1 - root.p) + terminal, "a wrong probability of N");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  const auto law = OffspringLaw::parse({reinterpret_cast<const char*>(data), size});
  require_near(all_children_in(law, 1), 1, "the law does not sum to 1");
  require_outcomes(law, Play::normal);
  require_outcomes(law, Play::misere);
  if (law.probabilities().size() > 6) return 0;  // the values take long
  const TreeAnalysis tree = analyse_tree(law);
  require_near(std::accumulate(tree.values.begin(), tree.values.end(), tree.infinite_rank), 1,
               "the values do not sum to 1");
  return 0;
} catch (const Error&) {
  return 0;
}
