// Random numbers that are the same on every platform: Steele, Lea and Flood's SplitMix64.
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

#include "nimcert/kernel/graph.hpp"

namespace nimcert::props {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}
  /// For the random choices of a check, which must depend on the game alone.
  explicit Dice(const Graph& graph) : state_(graph.size()) {
    for (const Position u : graph.positions()) {
      for (const Position v : graph.options(u)) mix(std::uint64_t{index_of(u)} << 32 | index_of(v));
    }
  }

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }
  void mix(std::uint64_t bits) { state_ = next() ^ bits; }
  std::uint32_t below(std::size_t bound) { return static_cast<std::uint32_t>(next() % bound); }
  bool one_in(std::size_t odds) { return below(odds) == 0; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(std::size(items))];
  }

  std::vector<std::uint32_t> permutation(std::size_t size) {
    std::vector<std::uint32_t> order(size);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t i = size; i > 1; --i) std::swap(order[i - 1], order[below(i)]);
    return order;
  }

 private:
  std::uint64_t state_;
};

}  // namespace nimcert::props
