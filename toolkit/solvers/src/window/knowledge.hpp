// What a window proves about the whole game, which may be infinite (Martin, Extended Sprague-Grundy
// theory for locally finite games).
//
// In the window an unexplored position can only pass. Finite values, and P and N, found that way
// are right. Infinite values, draws and exact remoteness need the arguments here. Each is linear.
#pragma once

#include "nimcert/kernel/solve.hpp"
#include "nimcert/kernel/traversal.hpp"

namespace nimcert::detail {

class Knowledge {
 public:
  Knowledge(const Graph& graph, std::vector<Position> unexplored, Poll poll)
      : graph_(graph),
        poll_(std::move(poll)),
        parents_(graph, graph.positions(), poll_),
        unexplored_(std::move(unexplored)) {}

  /// Where some path leads to an unexplored position.
  [[nodiscard]] PerPosition<bool> reaches_unexplored() const {
    return spread(unexplored_, [](Position, Position) { return true; });
  }

  /// Where such a path avoids every finite value. Elsewhere ∞(K) is proved.
  [[nodiscard]] PerPosition<bool> open_values(const Gamma& gamma) const {
    return spread(unexplored_, [&](Position u, Position) { return !gamma.finite(u); });
  }

  struct Possible {
    bool p = false;
    bool n = false;
  };

  /// Solves again with each unexplored position counted as both P and N. What gets neither is
  /// drawn.
  [[nodiscard]] PerPosition<Possible> possible_outcomes(const Outcomes& outcomes) const;

  /// Where the remoteness in the window is only a bound, or the position is open and may be P.
  [[nodiscard]] PerPosition<bool> bounds(const Outcomes& outcomes,
                                         const PerPosition<Possible>& possible) const;

 private:
  /// The seeds, and each parent u of a member v for which passes(u, v).
  template <class Passes>
  [[nodiscard]] PerPosition<bool> spread(std::vector<Position> queue, Passes passes) const {
    PerPosition<bool> reached(graph_.size());
    for (const Position u : queue) reached[u] = true;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const Position u : parents_[queue[i]]) {
        if (reached[u] || !passes(u, queue[i])) continue;
        reached[u] = true;
        queue.push_back(u);
      }
      poll_.after(1 + parents_[queue[i]].size());
    }
    return reached;
  }

  Graph graph_;
  Poll poll_;
  Parents parents_;
  std::vector<Position> unexplored_;
};

}  // namespace nimcert::detail
