// How stable a Galton-Watson tree is, in interval arithmetic, and the search for a law of a given
// stability. In a build without GMP both throw InputError.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// A probability lies between these, which count in units of 10^-digits.
struct Enclosure {
  static constexpr unsigned digits = 12;
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

/// The root of the tree after some number of reductions.
struct EnclosedRoot {
  Enclosure p;
  Enclosure d;
};

struct Confirmation {
  enum class End : std::uint8_t {
    draws,     ///< the last tree has draws
    finite,    ///< the last tree is finite, so neither it nor any reduction of it has draws
    unsettled  ///< it is unknown whether the last tree has draws
  };
  /// After 0, 1, ... reductions. All trees but the last are free of draws.
  std::vector<EnclosedRoot> roots;
  End end = End::unsettled;
};

/// `law` is as for OffspringLaw::parse(), and its numbers are read exactly. Throws InputError
/// unless it bounds the number of children, and its probabilities sum to exactly 1.
Confirmation confirm_stability(const std::string& law, const Budget& budget);

struct LawSearch {
  std::uint32_t stability = 0;
  std::uint32_t max_children = 1000;  ///< below 5,000
  std::uint64_t seed = 1;
};

struct ConfirmedLaw {
  std::string law;  ///< as OffspringLaw::parse() takes it
  Confirmation confirmation;
};

/// A law whose tree is k-stable but not (k + 1)-stable. Throws LimitError if none is found.
ConfirmedLaw find_stable_law(const LawSearch& search, const Budget& budget);

}  // namespace nimcert::detail
