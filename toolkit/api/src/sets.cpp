#include "nimcert/api/sets.hpp"

#include "nimcert/api/subgames.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::api {

Sets::Sets(Game game, std::vector<Position> rows, std::uint64_t max_characters, Budget budget)
    : game_(std::move(game)),
      rows_(std::move(rows)),
      max_characters_(max_characters),
      budget_(std::move(budget)),
      sets_(game_.graph, budget_) {}

bool Sets::braces_fit(std::size_t row) const {
  return sets_.braces_fit(rows_.at(row), max_characters_);
}

bool Sets::number_fits(std::size_t row) const {
  return sets_.number_fits(rows_.at(row), max_characters_);
}

std::string Sets::braces(std::size_t row) const {
  if (!braces_fit(row)) refuse("set", row, "character");
  return sets_.braces(rows_[row], budget_);
}

Bits Sets::number(std::size_t row) const {
  if (!number_fits(row)) refuse("Ackermann number", row, "digit");
  Bits bits = sets_.number(rows_[row]);
  budget_.spend(bits.empty() ? 1 : static_cast<std::size_t>(bits.back()));  // for its digits
  return bits;
}

void Sets::refuse(const std::string& what, std::size_t row, const char* unit) const {
  throw LimitError("the " + what + " of " + text::shown(name(row)) + " passes the limit of " +
                       text::counted(max_characters_, unit),
                   {"{} raises it", {{"characters"}}});
}

Sets sets(const WholeGame& whole, std::vector<Position> positions, std::uint64_t max_characters,
          const Budget& budget) {
  if (positions.empty())
    std::ranges::copy(whole.graph().positions(), std::back_inserter(positions));
  Subgame below = subgame(whole, SubgameKind::least_containing, positions, budget);
  budget.report("finding the sets");
  require_no_cycle(below.game, "a set in braces, like its number,", budget);
  for (Position& u : positions) {
    const auto place = std::ranges::lower_bound(below.inclusion, u) - below.inclusion.begin();
    u = position_at(static_cast<std::size_t>(place));
  }
  return {std::move(below.game), std::move(positions), max_characters, budget};
}

}  // namespace nimcert::api
