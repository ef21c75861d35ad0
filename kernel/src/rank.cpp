// Smith's rank (Martin, Extended Sprague-Grundy theory for locally finite games, section 2),
// from the known values, in O(m log m).
//
// Gₙ(x) becomes m = γ(x) one step after the last of these events:
//   - for each j < m, an option of x gets the value j;
//   - for each option y of x, y gets a value below m, or an option of y gets the value m.
// A queue takes the positions in order of rank, and each counts down the events that it completes.
#include <algorithm>

#include "nimcert/kernel/solve.hpp"
#include "nimcert/kernel/traversal.hpp"

namespace nimcert {
namespace {

using Ranks = PerPosition<std::optional<std::uint32_t>>;

std::vector<Position> finite_by_value(const Gamma& gamma, const Poll& poll) {
  std::vector<Position> finite;
  for (const Position u : gamma.graph().positions()) {
    if (gamma.finite(u)) finite.push_back(u);
  }
  std::sort(finite.begin(), finite.end(), [&](Position u, Position v) {
    poll.after(1);
    return gamma.finite(u) < gamma.finite(v);
  });
  return finite;
}

class Ranking {
 public:
  Ranking(const Gamma& gamma, const Poll& poll)
      : gamma_(gamma),
        graph_(gamma.graph()),
        poll_(poll),
        finite_(finite_by_value(gamma, poll)),
        finite_parents_(graph_, finite_, poll),
        all_parents_(graph_, graph_.positions(), poll),
        rank_(graph_.size()),
        awaited_(graph_.size()),
        value_seen_(graph_.arc_count()),
        option_seen_(graph_.arc_count()) {}

  Ranks run() && {
    for (const Position u : finite_) {
      awaited_[u] = value(u) + static_cast<std::uint32_t>(graph_.options(u).size());
      poll_.after(1);
      if (awaited_[u] > 0) continue;
      rank_[u] = 0;
      queue_.push_back(u);
    }
    std::size_t next = 0;
    while (next < queue_.size()) {
      const Position z = queue_[next];
      ++next;
      tell_parents(z);
      tell_grandparents(z);
    }
    return std::move(rank_);
  }

 private:
  [[nodiscard]] Nimber value(Position u) const { return *gamma_.finite(u); }

  /// z completes an event that x awaits. Returns false if it had been seen before.
  bool count_down(std::vector<bool>::reference seen, Position x, Position z) {
    poll_.after(1);
    if (seen) return false;
    seen = true;
    --awaited_[x];
    if (awaited_[x] == 0) {
      rank_[x] = *rank_[z] + 1;
      queue_.push_back(x);
    }
    return true;
  }

  /// For a parent of greater value, z is an option of its value, and an option that is below.
  void tell_parents(Position z) {
    const Nimber k = value(z);
    std::size_t arc = finite_parents_.first_arc(z);
    for (const Position x : finite_parents_[z]) {
      if (value(x) > k) {
        count_down(value_seen_[graph_.first_arc(x) + k], x, z);
        count_down(option_seen_[arc], x, z);
      }
      ++arc;
    }
  }

  /// For x -> y -> z, where x has the value of z.
  void tell_grandparents(Position z) {
    const Nimber k = value(z);
    const auto value_of = [&](Position u) { return value(u); };
    for (const Position y : all_parents_[z]) {
      const auto list = finite_parents_[y];
      const auto first_of_value = std::ranges::lower_bound(list, k, {}, value_of);
      auto at = static_cast<std::size_t>(first_of_value - list.begin());
      for (; at < list.size() && value(list[at]) == k; ++at) {
        const std::size_t arc = finite_parents_.first_arc(y) + at;
        const bool is_new = count_down(option_seen_[arc], list[at], z);
        // y's parents of one value are all counted down together, so the first tells for the rest.
        if (!is_new) break;
      }
      poll_.after(1);
    }
  }

  const Gamma& gamma_;
  const Graph& graph_;
  const Poll& poll_;
  std::vector<Position> finite_;
  detail::Parents finite_parents_;  // each list ascends by value
  detail::Parents all_parents_;
  Ranks rank_;
  PerPosition<std::uint32_t> awaited_;
  std::vector<bool> value_seen_;   // (x, j), at x's j-th arc
  std::vector<bool> option_seen_;  // (x, y), at the reversed arc
  std::vector<Position> queue_;
};

}  // namespace

Ranks polled::ranks(const Gamma& gamma, const Poll& poll) { return Ranking(gamma, poll).run(); }

Ranks ranks(const Gamma& gamma) { return polled::ranks(gamma, {}); }

}  // namespace nimcert
