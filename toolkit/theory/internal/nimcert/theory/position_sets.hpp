// The sets of all the positions of a game at once, and numbers of any size as their bits.
#pragma once

#include "nimcert/support/budget.hpp"
#include "nimcert/theory/sets.hpp"

namespace nimcert::detail {

/// A natural number, as the ascending places of its binary ones.
using Bits = std::vector<std::uint64_t>;

/// These two need GMP, and without it throw InputError. So does a text that is not all digits.
std::string decimal_of(const Bits& bits);
Bits bits_of(const std::string& decimal);
Bits bits_of(std::uint64_t number);

/// After near-linear work on the game, a text costs its length.
class PositionSets {
 public:
  /// Throws CycleError.
  PositionSets(const Graph& graph, const Budget& budget);

  [[nodiscard]] bool braces_fit(Position u, std::uint64_t max_characters) const;
  /// The caller has asked whether they fit.
  [[nodiscard]] std::string braces(Position u, const Budget& budget) const;
  [[nodiscard]] bool number_fits(Position u, std::uint64_t max_digits) const;
  /// Ackermann's. The caller has asked whether it fits.
  [[nodiscard]] Bits number(Position u) const;
  /// The same, if it is below 2^63.
  [[nodiscard]] std::optional<std::uint64_t> small_number(Position u) const;

 private:
  LabelledSets sets_;
  PerPosition<std::uint64_t> length_;
  std::vector<std::vector<std::uint32_t>> members_;  // in the order in which they are written
  PerPosition<std::optional<std::uint64_t>> small_number_;
};

Graph game_of_set(const std::string& braces, const Budget& budget);
Graph game_of_number(const Bits& number, const Budget& budget);

}  // namespace nimcert::detail
