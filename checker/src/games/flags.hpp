// The section "Expressions in flags" of RULES.md: a position, and a family of positions.
#pragma once

#include <functional>

#include "../text/rule_text.hpp"
#include "rule_game.hpp"
#include "rules/syntax.hpp"

namespace nimcert::checker {

/// A tuple that a flag gives. It has no code if it is no subset of the board.
struct Asked {
  std::string name;
  std::optional<Tuple> code;
};

/// Throws a Failure unless the text gives a tuple of the right sorts, with no negative coordinate.
Asked read_position_flag(Rules& rules, const FlagText& flag);

/// Where the positions of a family are among the rows.
struct Survey {
  std::vector<bool> is_member;         ///< By row.
  Number members = 0;                  ///< The positions that have a row.
  std::optional<std::string> missing;  ///< The first that has none.
  Number misses = 0;                   ///< The choices that are no positions.

  bool has_positions() const { return members > 0 || missing; }
};

/// May the clauses be one range `n in a..`, as in PERIODS.md?
enum class OpenEnd : std::uint8_t { refused, allowed };

class PositionFamily {
 public:
  /// Throws a Failure if a text is malformed. The rules outlive the family.
  PositionFamily(Rules& rules, const FlagText& clauses, const std::optional<FlagText>& at,
                 OpenEnd open_end = OpenEnd::refused);

  /// Makes every choice, but with an open end only the first, and counts those that are no
  /// positions. Throws a RuleError at an overflow, a fault or a limit.
  Number for_each_position(const std::function<void(TupleView)>& visit) const;
  /// The same, to find their rows.
  Survey survey(const RuleGame& game) const;

  bool has_open_end() const { return open_end_.has_value(); }
  /// Throws a Failure if it has one.
  void refuse_open_end() const;
  /// Item i of an --at like `(1, n)`, if that item is a constant number.
  std::optional<Integer> constant_item(std::size_t i) const;
  /// Its texts in full, as a certificate has them. Two families with the same are the same.
  const std::string& texts() const { return texts_; }

 private:
  Rules& rules_;
  std::string texts_;
  Place place_;
  std::optional<Place> open_end_;
  Clauses clauses_;
  Nodes items_;  // one for each coordinate, or one whose value stands for the tuple
  std::size_t slots_ = 0;
};

}  // namespace nimcert::checker
