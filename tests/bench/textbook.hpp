// The two references that speed is measured against. They share no code with nimcert.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace yardstick {

using Id = std::uint32_t;
using Ids = std::vector<Id>;
using Lists = std::vector<Ids>;
constexpr Id infinite = ~Id{0};

struct Graph {
  std::vector<std::size_t> first{0};
  Ids heads;
  Id size() const { return static_cast<Id>(first.size() - 1); }
  std::span<const Id> operator[](Id u) const {
    return {heads.data() + first[u], heads.data() + first[u + 1]};
  }
};

/// One retrograde sweep for each value: the O(m √m) method of the contest libraries.
Ids textbook(const Graph& options);

/// The least that a solver for all positions does: read one value across every arc.
Id floor_pass(const Graph& options, const Ids& value);

}  // namespace yardstick
