// Positions and numbers that are given as expressions. Each position comes as the words of the
// rules' Ruleset. All of this throws InputError and LimitError.
#pragma once

#include <functional>
#include <memory>

#include "nimcert/games/ruleset.hpp"
#include "nimcert/rules/syntax.hpp"

namespace nimcert::rules {

/// A value has the right form, but is negative, or is no subset of the board.
class NoPosition : public InputError {
 public:
  using InputError::InputError;
};

/// `what` is what messages call the text. The result has not been tested by `where`.
Tuple position_in(const Rules& rules, const std::string& text, const std::string& what);
/// The rules must have one.
Tuple start_of(const Rules& rules);
/// Of a position of a board, by their indices, ascending.
std::vector<std::uint32_t> live_cells(const Rules& rules, detail::Packed position);

/// Of a constant expression that uses no rule file.
std::int64_t number_from(const std::string& text, const std::string& what);
/// Of one or more with commas between, or of a list of them. They may use the rules, if given.
Tuple numbers_from(const std::string& text, const std::string& what, const Rules* rules);

/// That variables of these names can stand for the coordinates, in their order.
void require_to_fit_the_coordinates(const Rules& rules, const std::vector<std::string>& variables);

/// The choices of some clauses whose variables may have the names of parameters.
struct Assignments {
  std::vector<std::string> variables;
  std::vector<std::vector<std::string>> choices{};  ///< the values, spelled
};
/// With `evaluated` false, only the variables.
Assignments assignments_of(const Rules& rules, const std::string& clauses, bool evaluated);

/// Tuples that differ in one coordinate, the heap, which goes up in equal steps.
struct Progression {
  std::size_t heap;
  Tuple first;         ///< the first that has no negative coordinate
  std::int64_t step;   ///< at least 1
  std::int64_t start;  ///< the variable's value at `first`
};

/// The choices of a family of positions.
class Choices {
 public:
  /// The values of the variables, and the position that they give, which has not been tested by
  /// `where`. It is empty if it cannot be one.
  using Visit = std::function<void(std::span<const Datum> variables, detail::Packed position)>;

  /// Only the first range may have an open end.
  Choices(const Rules& rules, const PositionFamily& family);

  [[nodiscard]] const std::vector<std::string>& variables() const { return variables_; }
  [[nodiscard]] bool has_open_end() const;
  /// Whether they are one range a..b, and its variable is the position.
  [[nodiscard]] bool are_a_range_of_heaps() const;
  /// None unless they are one range, and all but one of the coordinates are constant.
  [[nodiscard]] std::optional<Progression> progression() const;
  /// Stops after so many.
  void for_each(const Visit& visit, std::uint64_t most = ~std::uint64_t{0}) const;

 private:
  Syntax syntax_;
  Clauses clauses_;
  std::vector<std::string> variables_;
  std::vector<Expr> exprs_;  // the variables, and then what the position is at, if that is given
  Place place_;
};

}  // namespace nimcert::rules
