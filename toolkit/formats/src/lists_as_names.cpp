// A cell that holds several options, or none, becomes one terminal. Its name gives it away: it has
// a sign that no position with a move has.
#include <algorithm>
#include <bitset>

#include "fields.hpp"
#include "odd_names.hpp"

namespace nimcert::detail {
namespace {

constexpr std::string_view signs = ";|,/ ([{";

using Signs = std::bitset<256>;

Signs signs_of_positions_with_moves(const Game& game) {
  Signs seen;
  for (const Position u : game.graph.positions()) {
    if (game.graph.is_terminal(u)) continue;
    for (const char c : game.names[u]) seen[static_cast<unsigned char>(c)] = true;
  }
  return seen;
}

class ListFinder {
 public:
  explicit ListFinder(const Game& game)
      : game_(game), usual_(signs_of_positions_with_moves(game)) {}

  bool is_list(std::string_view name) {
    const auto is_unusual = [&](char c) { return !usual_[static_cast<unsigned char>(c)]; };
    if (name == "set()") return is_unusual('(');
    if (name.size() > 1 && is_unusual(name[0]) && closing_bracket(name, 0) == name.size() - 1 &&
        signs.find(name[0]) != npos) {
      split_outside(name.substr(1, name.size() - 2), ", ", parts_, Quotes::python);
      std::erase(parts_, "");
      const auto is_string = [](std::string_view part) { return part.starts_with('\''); };
      return parts_.empty() || is_string(parts_[0]) || count_positions() > 0;
    }
    return std::ranges::any_of(std::string_view(";|,/ "), [&](char sign) {
      if (!is_unusual(sign) || find_outside(name, {&sign, 1}) == npos) return false;
      split_outside(name, {&sign, 1}, parts_);
      std::erase(parts_, "");
      if (sign == ';') return true;
      return count_positions() >=
             (sign == ' ' || sign == '/' ? std::max<std::size_t>(parts_.size(), 2) : 1);
    });
  }

  /// As "b #note" is, where a cell may hold a '#'.
  bool is_position_with_comment(std::string_view name) {
    const std::size_t hash = name.find(" #");
    return hash != npos && hash > 0 && is_position(trimmed(name.substr(0, hash)));
  }

 private:
  /// Each look-up reads all names, so a large game gets few.
  bool is_position(std::string_view name) {
    constexpr std::uint64_t most_names_read = 30'000'000;
    if (names_read_ > most_names_read) return false;
    names_read_ += game_.names.size();
    return game_.names.find(name).has_value();
  }

  std::size_t count_positions() {
    return static_cast<std::size_t>(
        std::ranges::count_if(parts_, [&](std::string_view part) { return is_position(part); }));
  }

  const Game& game_;
  Signs usual_;
  std::uint64_t names_read_ = 0;
  std::vector<std::string_view> parts_;
};

}  // namespace

void warn_of_lists_as_names(const Game& game, const Reading& reading) {
  std::optional<ListFinder> finder;
  for (const Position u : game.graph.positions()) {
    reading.budget.spend(1);
    if (!game.graph.is_terminal(u)) continue;
    const std::string_view name = game.names[u];
    if (name.find_first_of(signs) == npos || game.graph.arc_count() == 0) continue;
    if (!finder) finder.emplace(game);
    if (finder->is_list(name))
      return reading.warn(0,
                          text::shown(name) + " is read as one position, not as a list of options");
    if (finder->is_position_with_comment(name)) {
      return reading.warn(
          0, text::shown(name) + " is read as one name; in a table, a comment starts with '# '");
    }
  }
}

}  // namespace nimcert::detail
