// Turns rules and a scope into what the enumerating solvers take.
#include "nimcert/solvers/rule_games.hpp"

#include <algorithm>

#include "nimcert/rules/machine.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/support/words.hpp"
#include "table/tuple_space.hpp"

namespace nimcert {
namespace {

using detail::Id;

void require_width(const Rules& rules, const Tuple& tuple) {
  if (tuple.size() == rules.coordinates()) return;
  throw InputError("'" + detail::spell(tuple) + "' does not fit the coordinates of " +
                   rules.syntax().source + ", which are " +
                   text::joined(rules.syntax().coordinates, ","));
}

Id position_of(const Rules& rules, detail::TupleSpace& space, const Tuple& tuple) {
  require_width(rules, tuple);
  if (const auto u = space.position(tuple)) return *u;
  throw InputError(detail::spell(tuple) + " is not a position of " + rules.syntax().source);
}

std::optional<Tuple> start_of(const Rules& rules, const Scope& scope) {
  if (scope.start && scope.upto) {
    throw InputError("a start and a box exclude each other",
                     {"give {} or {}", {{"start"}, {"upto"}}});
  }
  if (scope.start || scope.upto || !scope.tokens.empty()) return scope.start;
  if (const auto& part = rules.syntax().start) {
    Tuple start = rules::constant_values(rules.syntax(), part->items);
    if (part->sorted) std::ranges::sort(start);
    return start;
  }
  const std::string example = detail::spell(Tuple(rules.coordinates(), 10));
  throw InputError(
      rules.syntax().source + " has no start",
      {"say which positions, as in {} or {}", {{"upto", example}, {"start", example}}});
}

std::optional<std::vector<std::string>> preamble(const Rules& rules, const Scope& scope) {
  if (!scope.tokens.empty()) return std::nullopt;
  std::vector<std::string> lines;
  for (const auto& [name, value] : rules.syntax().parameters)
    lines.push_back("param " + name + ' ' + detail::spell(value));
  lines.push_back(scope.upto ? "upto " + detail::spell(*scope.upto)
                             : "start " + detail::spell(*start_of(rules, scope)));
  return lines;
}

}  // namespace

detail::Request detail::request_for(const Rules& rules, const Scope& scope, const Budget& budget) {
  std::shared_ptr<Ruleset> ruleset = rules::ruleset_of(rules);
  if (scope.upto) require_width(rules, *scope.upto);
  const auto space = std::make_shared<TupleSpace>(std::move(ruleset), scope.upto, budget);
  detail::Request request{space,       space->box_positions(), {},
                          scope.limit, scope.upto.has_value(), preamble(rules, scope)};
  request.max_stored_arcs = std::min<std::uint64_t>(scope.max_stored_arcs, max_arcs / 2);
  if (const auto start = start_of(rules, scope))
    request.roots = {position_of(rules, *space, *start)};
  if (!scope.tokens.empty()) {
    std::vector<Id>& rows = request.rows.emplace();
    for (const Tuple& token : scope.tokens) rows.push_back(position_of(rules, *space, token));
    request.roots.insert(request.roots.end(), rows.begin(), rows.end());
    for (std::vector<Id>* ids : {&rows, &request.roots}) {
      space->sort(*ids);
      ids->erase(std::unique(ids->begin(), ids->end()), ids->end());
    }
  }
  if (request.roots.empty())
    throw InputError("the box up to " + detail::spell(*scope.upto) + " holds no position");
  return request;
}

void write_certificate(std::ostream& out, const Rules& rules, const Scope& scope, const Game& game,
                       const Quotient& quotient) {
  const auto lines = preamble(rules, scope);
  if (!lines) throw std::invalid_argument("the scope of a certificate is a start or a box");
  certs::write_certificate(out, quotient, game.names.naming(), *lines);
}

}  // namespace nimcert
