#include "nimcert/api/size.hpp"

#include <algorithm>
#include <array>

#include "nimcert/rules/positions.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/solvers/extent.hpp"

namespace nimcert::api {
namespace {

[[noreturn]] void refuse_sides(std::size_t max_side) {
  throw LimitError("a grid has at most " + std::to_string(max_side) + " cells a side",
                   {"lower {}, or narrow {}", {{"upto"}, {"for"}}});
}

void require_spans_within(const Rules& rules, const PositionFamily& family, std::size_t max_side,
                          const Budget& budget) {
  const rules::Choices choices(rules, family);
  if (choices.variables().size() != 2 || choices.has_open_end()) return;
  const std::unique_ptr<detail::Ruleset> ruleset = rules::ruleset_of(rules);
  std::array least{INT64_MAX, INT64_MAX};
  std::array greatest{INT64_MIN, INT64_MIN};
  choices.for_each([&](std::span<const rules::Datum> variables, detail::Packed position) {
    budget.spend(1 + position.size());
    if (position.empty() || !ruleset->is_position(position)) return;
    for (std::size_t i = 0; i < 2 && variables[i].is_number(); ++i) {
      least.at(i) = std::min(least.at(i), variables[i].number);
      greatest.at(i) = std::max(greatest.at(i), variables[i].number);
      const std::uint64_t span =
          static_cast<std::uint64_t>(greatest.at(i)) - static_cast<std::uint64_t>(least.at(i));
      if (span >= max_side) refuse_sides(max_side);
    }
  });
}

}  // namespace

double least_positions(const Subject& subject, const Budget& budget) {
  if (const auto* graph = std::get_if<Game>(&subject.game))
    return static_cast<double>(graph->graph.size());
  if (subject.rules() == nullptr) return 0;
  return detail::extent_of_box(*subject.rules(), subject.scope, budget).positions;
}

void require_room_for_graph(const Subject& subject, const Budget& budget) {
  if (subject.rules() == nullptr) return;
  detail::require_room_for_graph(detail::extent_of_box(*subject.rules(), subject.scope, budget),
                                 subject.scope.max_stored_arcs);
}

void require_sides_within(const Subject& subject, std::size_t max_side, const Budget& budget) {
  const Rules* const rules = subject.rules();
  if (rules == nullptr) return;
  const Scope& scope = subject.scope;
  if (scope.family) return require_spans_within(*rules, *scope.family, max_side, budget);
  if (detail::box_reaches(*rules, scope, static_cast<std::int64_t>(max_side), budget))
    refuse_sides(max_side);
}

}  // namespace nimcert::api
