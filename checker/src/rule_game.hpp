// The rows of a certificate as a game whose moves come from rules. The row after the last stands
// for every unexplored position.
#pragma once

#include "claim.hpp"

namespace nimcert::checker {

class RuleGame {
 public:
  /// The tuples are the rows' positions, without repeats.
  RuleGame(Rules& its_rules, const Tuples& its_tuples, std::vector<Row>& rows);

  Position unexplored() const { return size_; }
  auto positions() const { return std::views::iota(Position{0}, size_); }
  Position find(TupleView wanted) const;
  /// Generates the options of a row, each as the rows of its parts. They last until the next call.
  const Lists<Position>& options(Position u);
  /// Generates the moves of each row that claims something and has been left alone, for errors.
  void generate_the_rest();
  /// For a game without sums. A row `?` has options only if `looks_into` holds at a parent of it.
  /// Unless the game must be closed, the graph and the rows gain the unexplored row, as `?`.
  Game graph(const std::function<bool(Position)>& looks_into = {});
  /// `descent` and `A`, without storing arcs. Gives the first row that fails `descent`, if any.
  /// The value of a row `?` is ignored, and its counter must be greater than every other.
  std::optional<Violation> check_descending(const Numbers& value, const Numbers& counter);

  Rules& rules;
  const Tuples& tuples;
  bool must_be_closed = false;
  bool has_left_rows = false;  ///< Was any option so far unexplored?
  Tuple missing;               ///< The first unexplored part among the last options, or empty.

 private:
  // Consecutive rows that differ only in the last coordinate, which counts up from `low`.
  struct Run {
    std::uint64_t low = 0;
    Position first = 0, size = 0;
  };

  std::uint64_t cells(std::size_t coordinates, std::uint64_t too_many) const;
  std::size_t cell(TupleView wanted, std::size_t outside) const;
  bool index_runs();
  std::size_t slot(TupleView wanted) const;
  void add_arcs(Position u, Lists<Position>& arcs, std::vector<Position>& last_parent);

  std::vector<Row>& rows_;
  std::size_t width_;
  Position size_;
  std::vector<std::uint64_t> sides_;  // of a box round the rows; empty if the rows are hashed
  std::vector<Run> runs_;             // by the cell of all coordinates but the last
  std::vector<Position> table_;       // if there are no runs: by the cell, else by a hash
  Tuple tuple_;                       // the last one unpacked
  std::uint64_t seed_ = varying_seed();
  std::vector<bool> generated_;
  Lists<Position> options_;
  Mark mark_ = Mark::none;
};

}  // namespace nimcert::checker
