// What every play has on a board: the rows as sets of cells, which sets have a row, and which hint
// is about which option. See "Boards" in SEARCH.md.
#pragma once

#include "../containers/images.hpp"
#include "../games/board_parts.hpp"
#include "search.hpp"

namespace nimcert::checker {

template <class Cells>
class BoardRows {
 public:
  /// All four outlive this. The maps are valid.
  BoardRows(const Search& search, const Rules& rules, const MoveTable& table, const CellMaps& maps)
      : search_(search),
        rules_(rules),
        rows_(sets_of(search)),
        images_(rows_, maps),
        moves_(table) {}

  /// A row whose position is the set, or is taken to it by one map.
  std::optional<std::size_t> row_of(const Cells& set) const { return images_.find(set); }
  /// Only for speed: row_of() will be asked soon.
  void announce(const Cells& set) const { images_.prefetch(set); }

  /// Each gives a position, and makes it the whole of moves().
  const Cells& enter_row(Position u) {
    moves_.list(rows_[u]);
    condition_hint_paths(u);
    return rows_[u];
  }
  Cells enter_start() {
    const Cells start = set_of(search_.start);
    moves_.list(start);
    return start;
  }

  LegalMoves<Cells>& moves() { return moves_; }
  /// What follows the move in its PATH, in the row that was entered; empty if it has none.
  Path hint_for(const BoardMove<Cells>& move) const { return hints_[moves_.place_of(move)]; }
  Path opening() { return search_.opening.at(0, opening_); }

  /// For messages.
  std::string name_of(const Cells& set) const {
    Tuple code = search_.start;  // every code has its length
    for (std::size_t i = 1; i < code.size(); ++i) code[i] = set.word(i - 1);
    return cite(rules_.name(code));
  }

 private:
  static Cells set_of(TupleView code) { return Cells::of_words(code.subspan(1)); }

  static std::vector<Cells> sets_of(const Search& search) {
    std::vector<Cells> sets;
    sets.reserve(search.rows.size());
    Tuple room;
    for (const Position u : search.positions()) sets.push_back(set_of(search.rows.at(u, room)));
    return sets;
  }

  // The PATHs of a row begin with moves that are legal in it, in strictly ascending order.
  void condition_hint_paths(Position u) {
    hints_.assign(moves_.all().size(), {});
    const BoardMove<Cells>* previous = nullptr;
    for (Path rest = search_.paths.at(u, steps_); !rest.empty();) {
      const Path path = take_path(rest);
      const auto fails = [&](const char* why) {
        throw Violation{"hint", u, "move " + std::to_string(path[0].move) + why};
      };
      const BoardMove<Cells>* const move = moves_.find(path[0].move);
      if (move == nullptr) return fails(" is not legal in it");
      if (previous != nullptr && move->number <= previous->number) fails(" is out of order");
      hints_[moves_.place_of(*move)] = path.subspan(1);
      previous = move;
    }
  }

  const Search& search_;
  const Rules& rules_;
  std::vector<Cells> rows_;
  Images<Cells> images_;
  LegalMoves<Cells> moves_;
  std::vector<Step> steps_;  // of the row that was entered
  std::vector<Path> hints_;  // by place among its moves
  std::vector<Step> opening_;
};

/// Runs a check that is about one option of a row, or about the start, and says so if it fails.
void about_option(Position u, std::size_t move, auto check) try {
  check();
} catch (Violation& violation) {
  violation.position = u;
  violation.detail = "after move " + std::to_string(move) + ", " + violation.detail;
  throw;
}

void about_start(const Search& search, auto check) try { check(); } catch (Violation& violation) {
  violation.line = search.claim_line;
  throw;
}

}  // namespace nimcert::checker
