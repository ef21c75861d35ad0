// A user's valuation: an expression of the rule language in `options`, the set of the values of a
// position's options. It may use the parameters and the functions of a rule game. Marks play no
// part.
#pragma once

#include "nimcert/api/whole_game.hpp"
#include "nimcert/theory/monoid.hpp"

namespace nimcert::api {

struct Valued {
  WholeGame whole;
  std::vector<std::string> values;      ///< each once, and spelled
  PerPosition<std::uint32_t> value_of;  ///< an index into those

  [[nodiscard]] Item value(std::size_t index) const { return read_items(values.at(index)).at(0); }
};

/// The values may be of any sort. Throws InputError for a cycle.
[[nodiscard]] Valued valuation(const WholeGame& whole, const std::string& expression,
                               const Budget& budget);

/// For a valuation that is a function of a front end: each position after its options. Throws
/// InputError for a cycle.
[[nodiscard]] std::vector<Position> order_of_valuation(const WholeGame& whole,
                                                       const Budget& budget);

using NaturalValuation = decltype(MonoidOptions::valuation);

/// For a monoid. The result throws InputError for a value that is no natural number below 2^32.
[[nodiscard]] NaturalValuation natural_valuation(const Subject& subject,
                                                 const std::string& expression,
                                                 const Budget& budget);

}  // namespace nimcert::api
