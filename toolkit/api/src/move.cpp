#include "nimcert/api/move.hpp"

#include <algorithm>

#include "nimcert/api/monoid.hpp"
#include "nimcert/api/solve.hpp"
#include "nimcert/rules/syntax.hpp"
#include "nimcert/solvers/budgeted.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert::api {
namespace {

/// Empty unless the subject is a heap game, and each token one heap.
std::vector<std::uint64_t> heaps_of(const Subject& subject) {
  if (!subject.heap_game) return {};
  std::vector<std::uint64_t> heaps;
  for (const Tuple& token : subject.scope.tokens) {
    if (token.size() != 1) return {};
    heaps.push_back(static_cast<std::uint64_t>(token[0]));
  }
  return heaps;
}

Monoid monoid_below(Subject subject, const std::vector<PositionValue>& tokens,
                    const Budget& budget) {
  const MonoidOptions options{.play = Play::misere};
  if (const auto* graph = std::get_if<Game>(&subject.game)) {
    return {detail::monoid(*graph, options, spell(tokens), budget), subject.notation};
  }
  const std::vector<std::uint64_t> heaps = heaps_of(subject);
  if (heaps.empty()) {
    subject.scope = {.tokens = subject.scope.tokens};
  } else {
    subject.scope = {.upto = Tuple{static_cast<std::int64_t>(std::ranges::max(heaps))}};
  }
  return monoid(subject, options, budget);
}

bool has_sums(const Subject& subject) {
  if (const auto* table = std::get_if<Subject::Function>(&subject.game))
    return (*table)->has_sums();
  return subject.rules() != nullptr && subject.rules()->syntax().sums;
}

}  // namespace

BestMove move(Subject subject, const std::vector<PositionValue>& tokens, Play play,
              const Budget& budget) {
  budget.report("solving");
  if (subject.rules() != nullptr) {
    for (const PositionValue& token : tokens)
      subject.scope.tokens.push_back(std::get<Tuple>(token));
  }
  const std::vector<std::uint64_t> heaps = heaps_of(subject);
  if (play == Play::normal && !heaps.empty()) {
    return {read(subject.notation, detail::advise(*subject.heap_game, heaps, budget)),
            Method::heaps};
  }
  // No value decides a sum in misère play.
  if (play == Play::misere && (tokens.size() > 1 || has_sums(subject))) {
    const Monoid found = monoid_below(std::move(subject), tokens, budget);
    return {found.advise(tokens), Method::monoid, found.stopped_at()};
  }
  Table table = solve(std::move(subject), play, budget);
  std::vector<std::size_t> rows;
  rows.reserve(tokens.size());
  for (const PositionValue& token : tokens) rows.push_back(table.row_of(token));
  return {table.advise(rows), Method::table};
}

}  // namespace nimcert::api
