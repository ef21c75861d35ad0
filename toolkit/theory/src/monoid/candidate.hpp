// A finite monoid that may predict every sum, and the way to a finer one.
#pragma once

#include <optional>

#include "algebra.hpp"

namespace nimcert::bouton {

/// It is minimal for its labels, and its elements are in the order of their least words.
struct Candidate {
  std::vector<std::uint16_t> table{0};
  std::vector<Values::Set> labels;  ///< the value that each element predicts
  std::vector<Element> phi{};

  [[nodiscard]] std::size_t order() const { return labels.size(); }
  [[nodiscard]] Element times(Element x, Element y) const { return table[x * order() + y]; }
};

/// The powers of something: those from `index` on repeat with `period`.
struct Cycle {
  std::uint32_t index;
  std::uint32_t period;
};

Cycle powers_of(const Candidate& candidate, Element x);

/// Positions whose tokens are counted together, in place of having an element.
struct Counter {
  std::vector<std::uint32_t> positions;
  Cycle cycle;
};

/// Tells sums apart by the counters and by the element of their other parts, labels each class by
/// its least word, and merges what no sum then distinguishes. None if the order passes `max_order`.
std::optional<Candidate> refine(Problem& problem, const Candidate& candidate,
                                const std::vector<Counter>& counters, std::size_t max_order);

}  // namespace nimcert::bouton
