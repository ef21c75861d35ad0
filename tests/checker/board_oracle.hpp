// Small random boards, and "Boards" of SEARCH.md word for word, with no thought of speed.
#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "dice.hpp"

namespace nimcert::checker::board_oracle {

using Set = std::set<std::size_t>;  // of cells, or of the numbers of moves
using Parts = std::vector<Set>;
using Map = std::map<std::size_t, std::size_t>;
using Move = std::pair<Set, Set>;  // the need and the take

inline bool holds(const Set& a, const Set& b) { return std::ranges::includes(a, b); }

inline Set without(Set a, const Set& b) {
  for (const std::size_t x : b) a.erase(x);
  return a;
}

inline Set common(const Set& a, const Set& b) { return without(a, without(a, b)); }

inline Set domain(const Map& f) {
  Set cells;
  for (const auto& [from, to] : f) cells.insert(from);
  return cells;
}

inline Set image(const Map& f, const Set& cells) {
  Set result;
  for (const std::size_t cell : cells) result.insert(f.at(cell));
  return result;
}

inline std::string commas(const Set& set) {
  std::string text;
  for (const std::size_t x : set) text += (text.empty() ? "" : ",") + std::to_string(x);
  return text;
}

inline std::string braces(const Set& set) { return '{' + commas(set) + '}'; }

inline std::string line_of(const Map& f) {
  std::string text = "map";
  for (const auto& [from, to] : f) text += ' ' + std::to_string(from) + '>' + std::to_string(to);
  return text + ';';
}

struct Board {
  std::size_t cells = 0;
  Set active;  // the cells that the moves are about
  std::vector<Move> moves;
  std::string rules;

  void add(const Set& need, Set take) {
    rules += ";take " + braces(need) + " clearing " + braces(take);
    take.insert(need.begin(), need.end());
    if (*need.rbegin() >= cells) return;
    take.erase(take.lower_bound(cells), take.end());
    if (std::ranges::count(moves, Move{need, take}) == 0) moves.emplace_back(need, take);
  }

  Set legal(const Set& set, const Set& spare = {}) const {
    Set numbers;
    for (std::size_t m = 0; m < moves.size(); ++m)
      if (holds(set, moves[m].first) && !spare.contains(m)) numbers.insert(m);
    return numbers;
  }

  Set after(const Set& set, std::size_t m) const { return without(set, moves[m].second); }

  Set needed(const Set& set, const Set& spare = {}) const {
    Set result;
    for (const std::size_t m : legal(set, spare))
      result.insert(moves[m].first.begin(), moves[m].first.end());
    return result;
  }

  Parts parts(const Set& set, const Set& spare = {}) const {
    const Set live = needed(set, spare);
    Parts classes;
    for (const std::size_t m : legal(set, spare)) {
      Set joined = common(moves[m].second, live);
      Parts others;
      for (const Set& part : classes) {
        if (common(part, moves[m].second).empty())
          others.push_back(part);
        else
          joined.insert(part.begin(), part.end());
      }
      classes = others;
      classes.push_back(joined);
    }
    return classes;
  }

  Parts after(const Parts& sum, std::size_t m) const {
    Parts result;
    for (const Set& part : sum) {
      const Parts rest = holds(part, moves[m].first) ? parts(after(part, m)) : Parts{part};
      result.insert(result.end(), rest.begin(), rest.end());
    }
    return result;
  }

  bool is_valid(const Map& f) const {
    const Set from = domain(f);
    const Set to = image(f, from);
    std::set<Move> left;
    std::set<Move> right;
    for (const auto& [need, take] : moves) {
      if (holds(from, need)) left.insert({image(f, need), image(f, common(take, from))});
      if (holds(to, need)) right.insert({need, common(take, to)});
    }
    return left == right;
  }

  bool stands_in(std::size_t d, std::size_t a, std::size_t m, const Set& Q,
                 const Set& spare) const {
    const auto& [need, take] = moves[m];
    Map swap;
    for (const std::size_t cell : Q) swap[cell] = cell;
    std::swap(swap[a], swap[d]);
    const Move swapped{image(swap, need), image(swap, common(take, Q))};
    bool has_image = false;
    for (const std::size_t n : legal(Q, spare)) {
      if (swapped == Move{moves[n].first, common(moves[n].second, Q)}) has_image = true;
      if (moves[n].second.contains(d) && common(moves[n].second, need).empty()) return false;
    }
    return has_image && is_valid(swap);
  }

  // The condition that the cut breaks. If there is none, the cut is made.
  std::string cut(Parts& sum, const Set& spare) const {
    for (const std::size_t m : spare) {
      bool is_spare = false;
      for (const Set& Q : sum)
        for (const std::size_t a : moves[m].first)
          for (const std::size_t d : without(Q, moves[m].first))
            if (holds(Q, moves[m].first) && stands_in(d, a, m, Q, spare)) is_spare = true;
      if (!is_spare) return "cut-spare";
    }
    Parts result;
    for (const Set& Q : sum)
      for (const Set& part : parts(Q, spare)) result.push_back(part);
    for (const Set& part : result)
      if (!common(legal(part), spare).empty()) return "cut-apart";
    sum = result;
    return "";
  }

  // These two know nothing of parts.
  std::size_t value(const Set& set) {
    if (values.contains(set)) return values[set];
    Set seen;
    for (const std::size_t m : legal(set)) seen.insert(value(after(set, m)));
    std::size_t mex = 0;
    while (seen.contains(mex)) ++mex;
    return values[set] = mex;
  }

  bool is_P(const Set& set, bool misere) {
    if (!misere) return value(set) == 0;
    if (misere_P.contains(set)) return misere_P[set];
    const Set options = legal(set);
    const auto wins = [&](std::size_t m) { return is_P(after(set, m), true); };
    return misere_P[set] = !options.empty() && std::ranges::none_of(options, wins);
  }

  std::map<Set, std::size_t> values;
  std::map<Set, bool> misere_P;
};

inline std::size_t any_of(const Set& set, Dice& dice) {
  return *std::next(set.begin(), static_cast<std::ptrdiff_t>(dice.below(set.size())));
}

inline Set some_of(const Set& set, std::size_t draws, Dice& dice) {
  Set chosen;
  for (std::size_t i = 0; i < draws; ++i) chosen.insert(any_of(set, dice));
  return chosen;
}

// At most nine cells, spread over the board, have moves. Each shape of a move is put at most of the
// places along them, so that there are maps and twins. Past the end, it holds values that are no
// cells.
inline Board random_board(std::size_t cells, Dice& dice) {
  Board board;
  board.cells = cells;
  board.rules = "board {0.." + std::to_string(cells - 1) + '}';
  board.active = {cells - 1};
  const std::size_t active = std::min(cells, 5 + dice.below(5));
  while (board.active.size() < active) board.active.insert(dice.below(cells));
  std::vector<std::size_t> line(board.active.begin(), board.active.end());
  line.insert(line.end(), {cells, cells + 1, cells + 2});
  for (std::size_t shapes = 1 + dice.below(3); shapes > 0; --shapes) {
    const Set need = some_of({0, 1, 2, 3}, 1 + dice.below(3), dice);
    const Set more = some_of({0, 1, 2, 3}, dice.below(3), dice);
    for (std::size_t at = 0; at < active; ++at) {
      Map place;
      for (std::size_t i = 0; i < 4; ++i) place[i] = line[at + i];
      if (dice.below(8) != 0) board.add(image(place, need), image(place, more));
    }
  }
  return board;
}

// A shift or a reflection of some of the active cells. It need not be valid.
inline Map random_map(const Board& board, Dice& dice) {
  const std::vector<std::size_t> line(board.active.begin(), board.active.end());
  const std::size_t length = 1 + dice.below(line.size());
  const std::size_t from = dice.below(line.size() - length + 1);
  const std::size_t to = dice.below(line.size() - length + 1);
  const bool reflects = dice.below(2) == 0;
  Map f;
  for (std::size_t i = 0; i < length; ++i)
    f[line[from + i]] = line[to + (reflects ? length - 1 - i : i)];
  return f;
}

}  // namespace nimcert::checker::board_oracle
