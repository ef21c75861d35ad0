// What the kernel's algorithms share: the reverse graph, a depth-first walk and marked terminals.
#pragma once

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "nimcert/kernel/graph.hpp"

namespace nimcert::detail {

/// Starts to load what will be read soon. Large games wait for memory, not for arithmetic.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
  __asm__ volatile("");  // or g++ takes a function that only prefetches for pure, and drops it
#endif
}

inline void prefetch(std::span<const Position> list) {
  prefetch(list.data());
  prefetch(list.data() + list.size());
}

/// The arcs that leave `sources`, reversed. Each list of parents keeps the order of `sources`.
class Parents {
 public:
  template <class Sources>
  Parents(const Graph& graph, const Sources& sources) : first_(graph.size() + 2) {
    if (graph.arc_count() == 0) return;
    // All options lie in one array, so the arcs that come soon are known.
    const Position* const last = graph.options(Position{0}).data() + (graph.arc_count() - 1);
    const auto later = [&](const Position& arc, std::ptrdiff_t by) {
      return &first_[index_of((&arc)[std::min(by, last - &arc)]) + 1];
    };
    for (const Position u : sources) {
      for (const Position& v : graph.options(u)) {
        prefetch(later(v, 32));
        ++first_[index_of(v) + 2];
      }
    }
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    tails_.resize(first_.back());
    for (const Position u : sources) {
      for (const Position& v : graph.options(u)) {
        prefetch(later(v, 48));
        prefetch(tails_.data() + *later(v, 24));
        tails_[first_[index_of(v) + 1]++] = u;
      }
    }
  }

  std::span<const Position> operator[](Position v) const {
    return {tails_.data() + first_[index_of(v)], tails_.data() + first_[index_of(v) + 1]};
  }
  /// The reversed arcs are numbered from 0, list by list.
  [[nodiscard]] std::size_t first_arc(Position v) const { return first_[index_of(v)]; }

  /// For a loop that is at queue[i] and will read the parents of each later entry.
  void look_ahead(const std::vector<Position>& queue, std::size_t i) const {
    if (i + 16 < queue.size()) prefetch(&first_[index_of(queue[i + 16])]);
    if (i + 8 < queue.size()) prefetch((*this)[queue[i + 8]]);
  }

  /// The parents of all these positions, one list after another.
  void gather(const std::vector<Position>& positions, std::vector<Position>& result) const {
    result.clear();
    for (std::size_t i = 0; i < positions.size(); ++i) {
      look_ahead(positions, i);
      const auto list = (*this)[positions[i]];
      result.insert(result.end(), list.begin(), list.end());
    }
  }

 private:
  std::vector<std::uint32_t> first_;
  std::vector<Position> tails_;
};

/// Calls finish(u) for each position that is not done(u), after all of its options; finish(u) must
/// make u done. Stops at the first cycle and returns it.
template <class Done, class Finish>
std::vector<Position> descend(const Graph& graph, Done done, Finish finish) {
  struct Frame {
    Position position;
    std::size_t below;  // the size of `waiting` without this position's options
  };
  std::vector<Frame> path;
  PerPosition<bool> entered(graph.size());
  std::vector<Position> waiting(1);
  for (const Position root : graph.positions()) {
    waiting[0] = root;
    for (std::size_t size = 1; size > 0;) {
      const Position u = waiting[--size];
      if (!done(u)) {
        if (entered[u]) {
          std::vector<Position> cycle;
          for (const Frame& frame : path) {
            if (frame.position == u || !cycle.empty()) cycle.push_back(frame.position);
          }
          return cycle;
        }
        entered[u] = true;
        path.push_back({u, size});
        const auto options = graph.options(u);
        if (waiting.size() < size + options.size()) waiting.resize(2 * (size + options.size()));
        for (const Position v : options) {  // without a branch, so that the loads overlap
          waiting[size] = v;
          size += done(v) ? 0 : 1;
        }
        for (auto i = path.back().below; i < size; ++i) prefetch(graph.options(waiting[i]).data());
      }
      for (; !path.empty() && path.back().below == size; path.pop_back())
        finish(path.back().position);
    }
  }
  return {};
}

inline PerPosition<bool> marked_terminals(const Graph& graph, std::span<const Position> terminals) {
  PerPosition<bool> marked(graph.size());
  for (const Position u : terminals) {
    if (index_of(u) >= graph.size() || !graph.is_terminal(u)) {
      throw std::invalid_argument("a position marked N is not a terminal of the graph");
    }
    marked[u] = true;
  }
  return marked;
}

}  // namespace nimcert::detail
