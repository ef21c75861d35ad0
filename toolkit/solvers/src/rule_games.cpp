// Turns rules and a scope into what the enumerating solvers take.
#include "nimcert/solvers/rule_games.hpp"

#include <algorithm>

#include "nimcert/rules/positions.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/support/words.hpp"
#include "table/key_space.hpp"
#include "table/tuple_space.hpp"

namespace nimcert {
namespace {

using detail::Id;
using detail::Packed;

/// The coordinates of a position or of a box, as its words.
const Tuple& fitting(const Rules& rules, const Tuple& tuple) {
  const rules::Syntax& syntax = rules.syntax();
  if (!syntax.all_coordinates_are_numbers()) {
    throw InputError("the positions of " + syntax.source() + " are not tuples of numbers",
                     {"name one with {}, or many with {}", {{"start"}, {"for"}}});
  }
  if (tuple.size() == rules.coordinates()) return tuple;
  throw InputError("'" + detail::spell(tuple) + "' does not fit the coordinates of " +
                   syntax.source() + ", which are " + text::joined(syntax.coordinate_names(), ","));
}

void require_one_scope(const Scope& scope) {
  const bool has_start = scope.start || scope.start_at;
  if (scope.family && (has_start || scope.upto)) {
    throw InputError("a family excludes a start and a box",
                     {"give {} or {}", {{"for"}, {has_start ? "start" : "upto"}}});
  }
  if (has_start && scope.upto) {
    throw InputError("a start and a box exclude each other",
                     {"give {} or {}", {{"start"}, {"upto"}}});
  }
}

bool has_tokens(const Scope& scope) { return !scope.tokens.empty() || !scope.tokens_at.empty(); }

std::optional<Tuple> words_of_start(const Rules& rules, const Scope& scope) {
  if (scope.start) return fitting(rules, *scope.start);
  if (scope.start_at) return rules::position_in(rules, *scope.start_at, "the start");
  if (scope.upto || scope.family || has_tokens(scope)) return std::nullopt;
  if (rules.has_start()) return rules::start_of(rules);
  const std::string cause = rules.syntax().source() + " has no start";
  if (!rules.syntax().all_coordinates_are_numbers())
    throw InputError(
        cause, {"add a 'start' line, or say which positions, with {} or {}", {{"start"}, {"for"}}});
  const std::string example = detail::spell(Tuple(rules.coordinates(), 10));
  throw InputError(
      cause, {"say which positions, as in {} or {}", {{"upto", example}, {"start", example}}});
}

bool is_of_version_1(const rules::Datum& value) {
  if (!value.is_set() || value.size() == 0) return value.is_number();
  return value.has_words() || std::ranges::all_of(value.items(), &rules::Datum::is_number);
}

/// `start` is spelled, if the scope has one.
detail::Preamble preamble_of(const Rules& rules, const Scope& scope, const std::string& start) {
  detail::Preamble preamble;
  for (const auto& [name, value] : rules.syntax().parameters) {
    std::string spelling = rules::spell(value);
    const bool is_old = is_of_version_1(value) && spelling.size() <= certs::max_name_bytes + 2;
    preamble.parameters.push_back({name, std::move(spelling), is_old});
  }
  preamble.rest_is_of_version_1 = !scope.family && rules.syntax().all_coordinates_are_numbers();
  if (!scope.family) {
    preamble.scope = {scope.upto ? "upto " + detail::spell(*scope.upto) : "start " + start};
    return preamble;
  }
  const auto& [clauses, at] = *scope.family;
  if (std::max(clauses.size(), at.value_or("").size()) > certs::max_name_bytes)
    throw LimitError("the text of a family has more than 65,535 bytes");
  preamble.scope = {"for " + certs::spell(clauses)};
  if (at) preamble.scope.push_back("at " + certs::spell(*at));
  return preamble;
}

/// A box is indexed faster than a hash table, so a family that nearly fills one gets it. Not where
/// `where` would then be evaluated at further cells and go wrong.
std::shared_ptr<detail::TupleSpace> space_around(const std::shared_ptr<detail::Ruleset>& ruleset,
                                                 const rules::Choices& family, std::uint64_t most,
                                                 const Budget& budget) {
  constexpr double cells_for_a_position = 4;
  Tuple corner(ruleset->width());
  double positions = 0;
  family.for_each(
      [&](std::span<const rules::Datum>, Packed words) {
        for (std::size_t i = 0; i < words.size(); ++i) corner[i] = std::max(corner[i], words[i]);
        positions += words.empty() ? 0 : 1;
        budget.spend(corner.size());
      },
      most);
  double cells = 1;
  for (const std::int64_t bound : corner) cells *= static_cast<double>(bound) + 1;
  try {
    if (cells <= cells_for_a_position * positions)
      return std::make_shared<detail::TupleSpace>(ruleset, corner, budget);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): see above
  }
  return std::make_shared<detail::TupleSpace>(ruleset, std::nullopt, budget);
}

void add_family(const rules::Choices& family, std::uint64_t most, detail::RuleSpace& space,
                detail::Request& request) {
  constexpr std::size_t most_rows = std::size_t{1} << 28;
  std::vector<Id>& rows = request.rows.emplace();
  std::vector<bool> is_root;
  const auto add_row = [&](const Tuple& words) {
    const std::optional<Id> u = words.empty() ? std::nullopt : space.position(words);
    request.choices_without_a_row += u ? 0 : 1;
    if (!u) return;
    if (rows.size() == most_rows) throw LimitError("a family has more than 2^28 positions");
    rows.push_back(*u);
    if (*u >= is_root.size()) is_root.resize(2 * space.size());
    if (!is_root[*u]) request.roots.push_back(*u);
    is_root[*u] = true;
  };
  // Each choice waits for the next, while the space fetches its slot.
  std::optional<Tuple> waiting;
  const auto choose = [&](std::span<const rules::Datum>, Packed words) {
    space.budget().spend(1 + words.size());
    space.expect(words);
    if (waiting) add_row(*waiting);
    if (!waiting) waiting.emplace();
    waiting->assign(words.begin(), words.end());
  };
  family.for_each(choose, most);
  if (waiting) add_row(*waiting);
  request.is_family = true;
}

Id position_of(const Rules& rules, detail::RuleSpace& space, const Tuple& words) {
  if (const auto u = space.position(words)) return *u;
  throw InputError(rules::ruleset_of(rules)->name(words) + " is not a position of " +
                   rules.syntax().source());
}

void add_tokens(const Rules& rules, const Scope& scope, detail::RuleSpace& space,
                detail::Request& request) {
  std::vector<Id>& rows = request.rows.emplace();
  for (const Tuple& token : scope.tokens)
    rows.push_back(position_of(rules, space, fitting(rules, token)));
  for (const std::string& token : scope.tokens_at)
    rows.push_back(position_of(rules, space, rules::position_in(rules, token, "the position")));
  request.roots.insert(request.roots.end(), rows.begin(), rows.end());
  for (std::vector<Id>* ids : {&rows, &request.roots}) {
    space.sort(*ids);
    ids->erase(std::unique(ids->begin(), ids->end()), ids->end());
  }
}

}  // namespace

detail::Preamble detail::preamble_of_version_2(const Rules& rules, const std::string& start) {
  Preamble preamble = preamble_of(rules, {}, start);
  preamble.rest_is_of_version_1 = false;
  return preamble;
}

detail::Request detail::request_for(const Rules& rules, const Scope& scope, const Budget& budget,
                                    std::optional<std::uint64_t> first_choices) {
  const std::shared_ptr<Ruleset> ruleset = rules::ruleset_of(rules);
  require_one_scope(scope);
  if (scope.upto) fitting(rules, *scope.upto);
  std::optional<rules::Choices> family;
  if (scope.family) family.emplace(rules, *scope.family);
  if (family && family->has_open_end() && !first_choices)
    throw InputError(
        "the range needs an end",
        {"only {} and {} take an open one", {Hint::question("period"), Hint::question("guess")}});
  const std::uint64_t most = first_choices.value_or(~std::uint64_t{0});

  Request request{.space = {}, .roots = {}, .limit = scope.limit, .box = scope.upto.has_value()};
  request.max_stored_arcs = std::min<std::uint64_t>(scope.max_stored_arcs, max_arcs / 2);
  std::shared_ptr<RuleSpace> space;
  if (ruleset->width() == 0) {
    space = std::make_shared<KeySpace>(ruleset, budget);
  } else if (family) {
    space = space_around(ruleset, *family, most, budget);
  } else {
    const auto tuples = std::make_shared<TupleSpace>(ruleset, scope.upto, budget);
    request.roots = tuples->box_positions();
    space = tuples;
  }
  request.space = space;

  const std::optional<Tuple> start = words_of_start(rules, scope);
  if (start) request.roots = {position_of(rules, *space, *start)};
  if (family) add_family(*family, most, *space, request);
  if (has_tokens(scope)) {
    add_tokens(rules, scope, *space, request);
  } else {
    request.preamble = preamble_of(rules, scope, start ? ruleset->name(*start) : "");
  }
  if (family && request.roots.empty() && !first_choices)
    throw InputError("no choice of the clauses gives a position");
  if (scope.upto && request.roots.empty())
    throw InputError("the box up to " + detail::spell(*scope.upto) + " holds no position");
  return request;
}

void write_certificate(std::ostream& out, const Rules& rules, const Scope& scope, const Game& game,
                       const Quotient& quotient) {
  if (has_tokens(scope) || scope.family)
    throw std::invalid_argument("the scope of this certificate is a start or a box");
  const std::optional<Tuple> start = words_of_start(rules, scope);
  detail::Preamble preamble =
      preamble_of(rules, scope, start ? rules::ruleset_of(rules)->name(*start) : "");
  if (rules.syntax().sums) preamble.rest_is_of_version_1 = false;
  certs::write_certificate(out, quotient, game.names.naming(), preamble.lines(),
                           preamble.version());
}

}  // namespace nimcert
