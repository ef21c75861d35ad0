#include "nimcert/games/rules.hpp"

#include <algorithm>

#include "request.hpp"
#include "rule_space.hpp"

namespace nimcert {
namespace {

using detail::Id;

std::optional<Tuple> start_of(const Rules& rules, const Scope& scope) {
  if (scope.start && scope.upto) throw InputError("--start and --upto exclude each other");
  if (scope.start || scope.upto || !scope.tokens.empty()) return scope.start;
  if (const auto& part = rules.syntax().start) {
    Tuple start = rules::constant_values(rules.syntax(), part->items);
    if (part->sorted) std::ranges::sort(start);
    return start;
  }
  const Tuple example(rules.coordinates(), 10);
  throw InputError(rules.syntax().source + " has no start; say which positions, as in --upto " +
                   rules::spell(example) + " or --start " + rules::spell(example));
}

std::optional<std::vector<std::string>> preamble(const Rules& rules, const Scope& scope) {
  if (!scope.tokens.empty()) return std::nullopt;
  std::vector<std::string> lines;
  for (const auto& [name, value] : rules.syntax().parameters)
    lines.push_back("param " + name + ' ' + rules::spell(value));
  lines.push_back(scope.upto ? "upto " + rules::spell(*scope.upto)
                             : "start " + rules::spell(*start_of(rules, scope)));
  return lines;
}

}  // namespace

detail::Request detail::request_for(const Rules& rules, const Scope& scope) {
  const auto space = std::make_shared<rules::RuleSpace>(rules, scope.upto);
  detail::Request request{space,       space->box_positions(), {},
                          scope.limit, scope.upto.has_value(), preamble(rules, scope)};
  request.max_stored_arcs = std::min<std::uint64_t>(scope.max_stored_arcs, max_arcs / 2);
  if (const auto start = start_of(rules, scope)) request.roots = {space->position(*start)};
  if (!scope.tokens.empty()) {
    std::vector<Id>& rows = request.rows.emplace();
    for (const Tuple& token : scope.tokens) rows.push_back(space->position(token));
    request.roots.insert(request.roots.end(), rows.begin(), rows.end());
    for (std::vector<Id>* ids : {&rows, &request.roots}) {
      std::ranges::sort(*ids, [&](Id u, Id v) { return space->less(u, v); });
      ids->erase(std::unique(ids->begin(), ids->end()), ids->end());
    }
  }
  if (request.roots.empty())
    throw InputError("the box up to " + rules::spell(*scope.upto) + " holds no position");
  return request;
}

Rules::Rules(std::string text, std::string source, const std::vector<std::string>& settings)
    : syntax_(std::make_shared<const rules::Syntax>(
          rules::parse(std::move(text), std::move(source), settings))) {}

const std::string& Rules::text() const { return syntax_->text; }
std::size_t Rules::coordinates() const { return syntax_->coordinates.size(); }
bool Rules::has_start() const { return syntax_->start.has_value(); }
Play Rules::default_play() const { return syntax_->terminals.empty() ? Play::normal : Play::mixed; }

std::unique_ptr<Solution> solve(const Rules& rules, const Scope& scope, Play play) {
  return detail::explore(detail::request_for(rules, scope), play).solution;
}

Game explicit_game(const Rules& rules, const Scope& scope) {
  return detail::explicit_game(detail::request_for(rules, scope));
}

void write_certificate(std::ostream& out, const Rules& rules, const Scope& scope, const Game& game,
                       const Quotient& quotient) {
  const auto lines = preamble(rules, scope);
  if (!lines) throw std::invalid_argument("the scope of a certificate is a start or a box");
  certs::write_certificate(out, quotient, game.names.naming(), *lines);
}

}  // namespace nimcert
