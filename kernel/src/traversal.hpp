// What the kernel's algorithms share: the reverse graph, a depth-first walk and marked terminals.
#pragma once

#include <numeric>
#include <stdexcept>
#include <vector>

#include "nimcert/kernel/graph.hpp"

namespace nimcert::detail {

/// Starts to load what will be read soon. Large games wait for memory, not for arithmetic.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

/// The arcs that leave `sources`, reversed. Each list of parents keeps the order of `sources`.
class Parents {
 public:
  template <class Sources>
  Parents(const Graph& graph, const Sources& sources) : first_(graph.size() + 2) {
    for (const Position u : sources) {
      for (const Position v : graph.options(u)) ++first_[index_of(v) + 2];
    }
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    tails_.resize(first_.back());
    for (const Position u : sources) {
      for (const Position v : graph.options(u)) tails_[first_[index_of(v) + 1]++] = u;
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
    if (i + 8 < queue.size()) prefetch(tails_.data() + first_[index_of(queue[i + 8])]);
  }

 private:
  std::vector<std::uint32_t> first_;
  std::vector<Position> tails_;
};

/// Calls finish(u) for each position that is not done(u), after all of its options; finish(u) must
/// make u done. Stops at the first cycle and returns it.
template <class Done, class Finish>
std::vector<Position> descend(const Graph& graph, Done done, Finish finish) {
  struct Task {
    Position position;
    bool entered;
  };
  std::vector<Task> stack;
  PerPosition<bool> entered(graph.size());
  for (const Position root : graph.positions()) {
    if (!done(root)) stack.push_back({root, false});
    while (!stack.empty()) {
      const auto [u, again] = stack.back();
      const std::size_t height = stack.size();
      if (!again && !done(u)) {
        if (entered[u]) {
          std::vector<Position> cycle;
          for (const Task& task : stack) {
            if (task.entered && (task.position == u || !cycle.empty())) {
              cycle.push_back(task.position);
            }
          }
          return cycle;
        }
        entered[u] = stack.back().entered = true;
        for (const Position v : graph.options(u)) {
          if (done(v)) continue;
          prefetch(graph.options(v).data());
          stack.push_back({v, false});
        }
      }
      if (stack.size() > height) continue;
      if (stack.back().entered) finish(u);
      stack.pop_back();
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
