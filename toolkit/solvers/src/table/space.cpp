#include "nimcert/solvers/space.hpp"

#include <algorithm>

namespace nimcert::detail {

Space::Space(std::shared_ptr<Ruleset> ruleset, Budget budget)
    : ruleset_(std::move(ruleset)), budget_(std::move(budget)), has_sums_(ruleset_->has_sums()) {}

bool Space::expand(Id u, bool asked, Options& options) {
  options.parts.clear();
  options.ends.clear();
  bool reached = true;
  try {
    gather(u, options);
  } catch (const OutOfReach&) {
    if (asked) throw;
    reached = false;
  }
  const std::uint64_t work = ruleset_->work();
  const auto steps = static_cast<std::size_t>(work - work_);
  work_ = work;
  budget_.spend(1 + steps + options.parts.size());
  return reached;
}

void Space::sort(std::vector<Id>& ids) const {
  const auto is_less = [&](Id u, Id v) {
    budget_.spend(1);
    return less(u, v);
  };
  if (std::is_sorted(ids.begin(), ids.end(), is_less)) return;
  std::stable_sort(ids.begin(), ids.end(), is_less);
}

}  // namespace nimcert::detail
