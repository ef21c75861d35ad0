#include "nimcert/api/census.hpp"

#include "nimcert/theory/budgeted.hpp"
#include "nimcert/theory/rulegraphs.hpp"

namespace nimcert::api {

Counts count(Census census, std::uint32_t max_size, const Budget& budget) {
  budget.report("counting");
  census.gamegraphs = true;
  Counts counts{detail::count_simple(census, max_size, budget)};
  census.gamegraphs = false;
  try {
    counts.rulegraphs = detail::count_simple(census, max_size, budget);
  } catch (const LimitError& error) {
    counts.why_not = error.cause();
  }
  return counts;
}

Counts enumerate(const Census& census, std::uint64_t limit, const detail::VisitGraph& visit,
                 const Budget& budget) {
  budget.report("enumerating");
  std::uint64_t all = 0;
  std::uint64_t gamegraphs = 0;
  const auto count_and_visit = [&](std::span<const std::uint32_t> options) {
    ++all;
    if (detail::has_one_source(options)) ++gamegraphs;
    visit(options);
  };
  detail::enumerate_simple(census, count_and_visit, limit, budget);
  return {std::to_string(gamegraphs), std::to_string(all)};
}

}  // namespace nimcert::api
