// The nodes of a graph in order, as in a Range. On the way it prefetches the values and counters at
// the neighbours of a later node, if that has parents.
#pragma once

#include "parents.hpp"
#include "values.hpp"

namespace nimcert::checker {

class ReadAhead {
 public:
  using Node = Parents::Node;

  struct Iterator {
    const ReadAhead* range;
    Node at;

    Node operator*() const { return at; }
    void operator++() {
      ++at;
      if (range->size_ - at > distance) range->prefetch(at + distance);
    }
    bool operator==(const Iterator&) const = default;
  };

  /// The nodes are 0 to arcs.size() - 1.
  ReadAhead(const Lists<Node>& arcs, const Parents& parents, const Values& value,
            const Values& counter)
      : arcs_(arcs),
        parents_(parents),
        value_(value),
        counter_(counter),
        size_(narrow<Node>(arcs.size())) {}

  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size_}; }

 private:
  static constexpr Node distance = 16;
  static constexpr Node cached = 1 << 16;  // fewer nodes than this stay in the cache

  // Unless it is inlined, the compiler drops it as a call without effect.
  [[gnu::always_inline]] void prefetch(Node v) const {
    if (size_ < cached || parents_[v].empty()) return;
    for (const std::span<const Node> neighbours : {arcs_[v], parents_[v]})
      for (const Node w : neighbours) {
        value_.prefetch(w);
        counter_.prefetch(w);
      }
  }

  const Lists<Node>& arcs_;
  const Parents& parents_;
  const Values& value_;
  const Values& counter_;
  Node size_;
};

}  // namespace nimcert::checker
