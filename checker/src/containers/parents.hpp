// Some arcs of a graph, listed by their heads. A counting sort in linear time, which handles the
// arcs in batches so that their cache misses overlap.
#pragma once

#include <array>

#include "../narrow.hpp"
#include "lists.hpp"

namespace nimcert::checker {

class Parents {
 public:
  using Node = std::uint32_t;

  /// Keeps the arcs from u to arcs[u][i] at which wanted(u, i) holds.
  Parents(const Lists<Node>& arcs, auto wanted) : starts_(arcs.size() + 1) {
    for_each_wanted(arcs, wanted, [&](Arc arc) { ++starts_[arc.head]; });
    Number total = 0;
    for (std::uint32_t& start : starts_) {
      total += start;
      start = narrow<std::uint32_t>(total);
    }
    tails_.resize(starts_.back());
    for_each_wanted(arcs, wanted, [&](Arc arc) {
      --starts_[arc.head];
      tails_[starts_[arc.head]] = arc.tail;
    });
  }

  /// The tails of the kept arcs into v, in descending order.
  std::span<const Node> operator[](Node v) const {
    return {tails_.data() + starts_[v], tails_.data() + starts_[v + 1]};
  }

 private:
  struct Arc {
    Node tail;
    Node head;
  };

  static void for_each_wanted(const Lists<Node>& arcs, auto wanted, auto visit) {
    std::array<Arc, 1024> batch;
    std::size_t size = 0;
    const auto visit_batch = [&] {
      for (std::size_t i = 0; i < size; ++i) visit(batch[i]);
      size = 0;
    };
    const auto nodes = narrow<Node>(arcs.size());
    for (Node u = 0; u < nodes; ++u) {
      const std::span<const Node> heads = arcs[u];
      for (std::size_t i = 0; i < heads.size(); ++i) {
        batch[size] = {u, heads[i]};
        size += wanted(u, i) ? 1U : 0U;  // a branch here could not be predicted
        if (size == batch.size()) visit_batch();
      }
    }
    visit_batch();
  }

  std::vector<std::uint32_t> starts_;
  std::vector<Node> tails_;
};

}  // namespace nimcert::checker
