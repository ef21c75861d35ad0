#include "nimcert/solvers/extent.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "nimcert/rules/ruleset.hpp"
#include "nimcert/rules/syntax.hpp"
#include "nimcert/support/memory.hpp"
#include "nimcert/support/words.hpp"
#include "table/tuple_space.hpp"

namespace nimcert::detail {
namespace {

constexpr std::size_t sample_size = 512;
constexpr double worth_a_sample = 128 * sample_size;

/// Of a box that the solvers would take; else 0.
double cells_of_box(const Rules& rules, const Scope& scope) {
  if (!scope.upto || scope.family || scope.start || scope.start_at) return 0;
  if (!rules.syntax().all_coordinates_are_numbers() || scope.upto->size() != rules.coordinates())
    return 0;
  double cells = 1;
  for (const std::int64_t bound : *scope.upto)
    cells *= std::max(static_cast<double>(bound) + 1, 0.0);
  return cells <= TupleSpace::max_cells ? cells : 0;
}

/// Four standard errors below the mean. A few large finds could inflate that, so they are cut down
/// to the next, and a little is taken off for what is too rare to have been found.
double surely_below_the_mean(std::vector<double> sample) {
  constexpr std::size_t cut_down = sample_size / 32;
  constexpr double sure_part = 0.97;
  std::ranges::sort(sample);
  std::fill(sample.end() - cut_down, sample.end(), sample[sample_size - cut_down - 1]);
  const double mean = std::accumulate(sample.begin(), sample.end(), 0.0) / sample_size;
  double squares = 0;
  for (const double x : sample) squares += (x - mean) * (x - mean);
  return sure_part * std::max(mean - 4 * std::sqrt(squares) / sample_size, 0.0);
}

/// `choose` gives one of so many cells at random, or nothing if that is no position. An error is
/// left to the solver, which meets the first one first.
template <class Choose>
Extent sampled(Space& space, double cells, Choose choose) try {
  std::mt19937_64 random(1);  // NOLINT(cert-*): the same input is to get the same answer
  std::vector<double> positions(sample_size);
  std::vector<double> arcs(sample_size);
  Options options;
  for (std::size_t i = 0; i < sample_size; ++i) {
    const std::optional<Id> u = choose(random);
    if (!u) continue;
    space.expand(*u, true, options);
    positions[i] = 1;
    arcs[i] = static_cast<double>((space.has_sums() ? options.ends : options.parts).size());
  }
  return {cells * surely_below_the_mean(positions), cells * surely_below_the_mean(arcs)};
} catch (const Error&) {
  return {};
}

}  // namespace

Extent extent_of_box(const Rules& rules, const Scope& scope, const Budget& budget) {
  const double cells = cells_of_box(rules, scope);
  if (cells == 0) return {};
  const std::shared_ptr<Ruleset> ruleset = rules::ruleset_of(rules);
  Extent extent;
  if (cells >= worth_a_sample) {
    TupleSpace space(ruleset, std::nullopt, budget);
    extent = sampled(space, cells, [&](std::mt19937_64& random) {
      Tuple cell = scope.upto.value();
      for (std::int64_t& x : cell)
        x = static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(x + 1));
      return space.position(cell);
    });
  }
  if (!ruleset->has_holes()) extent.positions = cells;
  return extent;
}

Extent extent_of_roots(const Request& request) {
  const std::vector<Id>& roots = request.roots;
  const auto count = static_cast<double>(roots.size());
  if (count < worth_a_sample || !(request.box || request.is_family)) return {};
  const auto choose = [&](std::mt19937_64& random) { return roots[random() % roots.size()]; };
  return {count, sampled(*request.space, count, choose).arcs};
}

/// The bytes are those that open_window() holds at once.
void require_room_for_graph(const Extent& extent, std::uint64_t max_stored_arcs) {
  constexpr double for_a_position = 40;
  constexpr double for_an_arc = 4;
  if (extent.arcs > static_cast<double>(max_stored_arcs)) {
    throw LimitError("this needs the game written out, and it passes the limit of " +
                         std::to_string(max_stored_arcs) + " arcs",
                     {"lower {}, or narrow {}", {{"upto"}, {"for"}}});
  }
  require_memory(for_a_position * extent.positions + for_an_arc * extent.arcs,
                 "the game written out");
}

bool box_reaches(const Rules& rules, const Scope& scope, std::int64_t side, const Budget& budget) {
  if (cells_of_box(rules, scope) == 0 || rules.coordinates() != 2) return false;
  const Tuple& corner = scope.upto.value();
  const std::unique_ptr<Ruleset> ruleset = rules::ruleset_of(rules);
  for (Tuple cell{0, 0}; cell[0] <= corner[0]; ++cell[0]) {
    for (cell[1] = cell[0] < side ? side : 0; cell[1] <= corner[1]; ++cell[1]) {
      if (ruleset->is_position(cell)) return true;
      budget.spend(2);
    }
  }
  return false;
}

}  // namespace nimcert::detail
