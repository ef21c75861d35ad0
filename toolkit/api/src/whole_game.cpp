#include "nimcert/api/whole_game.hpp"

#include "nimcert/kernel/valuation.hpp"
#include "nimcert/rules/syntax.hpp"
#include "nimcert/solvers/sums.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::api {
namespace {

/// As "1+2" and "()" do. "(1+2)" is an addition.
bool spells_a_sum(const Rules& rules, const std::string& text) {
  if (!rules.syntax().sums) return false;
  return text == "()" || (!text.starts_with('(') && detail::parts_in(text).size() > 1);
}

}  // namespace

WholeGame::WholeGame(Subject subject, const Budget& budget) {
  if (subject.rules() != nullptr) source_ = subject;
  written_ = std::make_shared<const WrittenOut>(write_out(std::move(subject), budget));
}

WholeGame::WholeGame(WrittenOut written)
    : written_(std::make_shared<const WrittenOut>(std::move(written))) {}

Finder::Finder(const WholeGame& whole, const Budget& budget) : whole_(whole) {
  index_.reserve(whole.graph().size());
  for (const Position u : whole.graph().positions()) {
    const std::string_view name = whole.game().names[u];
    index_.emplace(name, u);
    longest_name_ = std::max(longest_name_, name.size());
    budget.spend(8);
  }
}

std::optional<Position> Finder::with_name(std::string_view name) const {
  const auto found = index_.find(name);
  if (found == index_.end()) return std::nullopt;
  return found->second;
}

Position Finder::named(const std::string& text) const {
  if (const auto u = with_name(text)) return *u;
  const bool is_an_expression = whole_.rules() != nullptr && !spells_a_sum(*whole_.rules(), text);
  const std::string name = is_an_expression ? spell(position_named(*whole_.source_, text)) : text;
  if (const auto u = with_name(name)) return *u;
  throw InputError("the game has no position " + text::shown(name));
}

std::vector<Position> positions_named(const WholeGame& whole, const std::vector<std::string>& texts,
                                      const Budget& budget) {
  const Finder finder(whole, budget);
  std::vector<Position> positions;
  positions.reserve(texts.size());
  for (const std::string& text : texts) {
    positions.push_back(finder.named(text));
    budget.spend(64);
  }
  return positions;
}

Subject reaching(Subject subject, const std::vector<std::string>& positions) {
  const Rules* rules = subject.rules();
  if (rules == nullptr) return subject;
  const auto is_a_sum = [&](const std::string& text) { return spells_a_sum(*rules, text); };
  Scope& scope = subject.scope;
  std::ranges::remove_copy_if(positions, std::back_inserter(scope.tokens_at), is_a_sum);
  // Play cannot begin at a sum, so one is looked for below the start.
  const bool has_a_scope = scope.start || scope.start_at || scope.upto || scope.family;
  if (!has_a_scope && rules->has_start() && std::ranges::any_of(positions, is_a_sum))
    scope.start_at = spell(start_of(subject));
  return subject;
}

void require_no_cycle(const Game& game, const std::string& needer, const Budget& budget) {
  constexpr std::size_t most = 8;
  const std::vector<Position> cycle = polled::find_cycle(game.graph, budget.poll());
  if (cycle.empty()) return;
  std::string path;
  for (const Position u : cycle | std::views::take(most))
    path += text::shown(game.names[u]) + " -> ";
  if (cycle.size() > most) path += "... -> ";
  throw InputError(needer + " needs a game without cycles, and this one has the cycle " + path +
                   text::shown(game.names[cycle.front()]));
}

}  // namespace nimcert::api
