// The paragraph "Parts" of SEARCH.md. All that follows from a row, or from the start, happens in
// subsets of it. So its legal moves are listed once, and the rest looks at those alone.
#pragma once

#include <algorithm>

#include "../containers/classes.hpp"
#include "move_table.hpp"

namespace nimcert::checker {

template <class Cells>
struct BoardMove {
  Cells need;
  Cells take;
  std::size_t number;

  bool is_legal_in(const Cells& set) const { return set.holds(need); }
};

/// The moves that are legal in one set of cells, the *whole*. Every other set is a subset of that.
template <class Cells>
class LegalMoves {
 public:
  using Move = BoardMove<Cells>;

  /// The table outlives this.
  explicit LegalMoves(const MoveTable& table) : table_(table), places_(table.size()) {}

  void list(const Cells& whole) {
    const auto is_live = [&](Cell cell) { return whole.contains(cell); };
    moves_.clear();
    whole.for_each([&](Cell cell) {
      for (const std::size_t m : table_.starting_at(cell)) {
        if (!std::ranges::all_of(table_.need(m), is_live)) continue;
        places_[m] = moves_.size();
        moves_.push_back({Cells::of(table_.need(m)), Cells::of(table_.take(m)), m});
      }
    });
  }

  const std::vector<Move>& all() const { return moves_; }
  /// Where the move is among all().
  std::size_t place_of(const Move& move) const { return places_[move.number]; }

  /// Null unless the number is that of a move which is legal in the whole.
  const Move* find(Number number) const {
    if (number >= places_.size()) return nullptr;
    const std::size_t place = places_[narrow<std::size_t>(number)];  // may be of an earlier whole
    return place < moves_.size() && moves_[place].number == number ? &moves_[place] : nullptr;
  }

  /// The set without the cells that no legal move needs.
  Cells needed_in(const Cells& set) const {
    Cells needed;
    for (const Move& move : moves_) needed = needed | move.need.only_if(move.is_legal_in(set));
    return needed;
  }

  /// Appends the parts of the set to a sum.
  void add_parts(const Cells& set, std::vector<Cells>& sum) {
    add_parts(set, sum, [](const Move&) { return false; });
  }
  /// The same, with some moves left out of the table.
  void add_parts(const Cells& set, std::vector<Cells>& sum, auto is_left_out) {
    const auto counts = [&](const Move& move) {
      return move.is_legal_in(set) && !is_left_out(move);
    };
    classes_.find(moves_, counts, sum);
  }

  /// Makes a move in a sum: it removes its take from that part alone. False, and nothing changes,
  /// if it is legal in no part.
  bool play(const Move& move, std::vector<Cells>& sum) {
    for (Cells& part : sum) {
      if (!move.is_legal_in(part)) continue;
      const Cells rest = part - move.take;
      part = sum.back();
      sum.pop_back();
      add_parts(rest, sum);
      return true;
    }
    return false;
  }

 private:
  const MoveTable& table_;
  std::vector<Move> moves_;
  std::vector<std::size_t> places_;  // by number
  Classes<Cells> classes_;
};

}  // namespace nimcert::checker
