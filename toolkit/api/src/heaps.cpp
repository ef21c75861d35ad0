#include "nimcert/api/heaps.hpp"

#include "nimcert/rules/positions.hpp"
#include "nimcert/solvers/budgeted.hpp"
#include "nimcert/support/memory.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::api {
namespace {

HeapValues heap_values(const HeapGame& game, std::uint64_t upto, const Budget& budget) {
  if (game.family() == HeapGame::Family::grundy || upto > max_heap)
    return {detail::heap_sequence(game, upto, budget)};
  detail::require_memory(2 * static_cast<double>(upto),
                         "the values of " + text::counted(upto + 1, "heap"));
  PeriodSearch search = detail::find_period(game, upto, budget);
  HeapValues heaps{std::move(search.sequence)};
  if (heaps.values.size() > upto) return heaps;
  heaps.period = search.proved.value();
  heaps.values.reserve(upto + 1);
  while (heaps.values.size() <= upto) {
    heaps.values.push_back(heaps.values[heaps.values.size() - heaps.period->period]);
    budget.spend(1);
  }
  return heaps;
}

}  // namespace

Sequence sequence(Subject subject, std::uint64_t upto, const Budget& budget) {
  budget.report("solving");
  if (subject.heap_game) return heap_values(*subject.heap_game, upto, budget);
  if (subject.notation == Notation::handles) return solve(std::move(subject), Play::normal, budget);
  if (subject.rules() != nullptr && subject.rules()->coordinates() != 1) {
    throw InputError("a sequence needs a game of one heap",
                     {"choose its positions with {} and {}, or use {}",
                      {{"for"}, {"at"}, Hint::question("solve")}});
  }
  if (upto > INT64_MAX) throw InputError("a heap of a rule game is below 2^63");
  Scope scope = subject.scope;
  scope.upto = Tuple{static_cast<std::int64_t>(upto)};
  return solve(within(std::move(subject), scope), Play::normal, budget);
}

void require_one_variable(const std::vector<std::string>& variables) {
  if (variables.size() == 1) return;
  throw InputError(
      "a sequence has one variable, but the clauses have " + text::joined(variables, ", "),
      {"for more, use {}", {Hint::question("solve")}});
}

Table family_sequence(Subject subject, const Budget& budget) {
  require_one_variable(Variables(subject, budget).names());
  return solve(std::move(subject), Play::normal, budget);
}

bool has_native_period(const Subject& subject) {
  if (!subject.heap_game || subject.heap_game->family() == HeapGame::Family::grundy) return false;
  return !subject.scope.family ||
         rules::Choices(*subject.rules(), *subject.scope.family).are_a_range_of_heaps();
}

PeriodSearch period(const Subject& subject, std::optional<std::uint64_t> limit,
                    const Budget& budget) {
  budget.report("searching for a period");
  return detail::find_period(subject.heap_game.value(), limit, budget);
}

}  // namespace nimcert::api
