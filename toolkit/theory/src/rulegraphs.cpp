// Generates the acyclic graphs up to isomorphism, by Read's orderly method (Every one a winner).
//
// Number the positions so that options come first, and write each option set as a binary number.
// The least such sequence stands for the graph. It never descends, and each of its beginnings is
// the least for its own graph, so only those are extended. The test for being least tries the
// numberings that agree with the sequence so far: n! at worst, and usually a few.
#include "nimcert/theory/rulegraphs.hpp"

namespace nimcert::detail {
namespace {

/// The depth of both recursions is the number of positions.
class OrderlyGeneration {
 public:
  OrderlyGeneration(std::size_t positions, const VisitGraph& visit, const Budget& budget)
      : positions_(positions), visit_(visit), budget_(budget) {}

  void extend() {
    if (options_.size() == positions_) return visit_(options_);
    const std::uint32_t least = options_.empty() ? 0 : options_.back();
    for (std::uint32_t set = least; set < 1U << options_.size(); ++set) {
      options_.push_back(set);
      if (!has_lesser_numbering(0)) extend();
      options_.pop_back();
    }
  }

 private:
  /// Among those that begin with `order_`, whose positions are the set `placed`.
  bool has_lesser_numbering(std::uint32_t placed) {
    budget_.spend(4 * options_.size());
    for (std::size_t u = 0; u < options_.size(); ++u) {
      if ((placed >> u & 1) != 0 || (options_[u] & ~placed) != 0) continue;
      const std::uint32_t set = renumbered(options_[u]);
      if (set < options_[order_.size()]) return true;
      if (set > options_[order_.size()]) continue;
      order_.push_back(u);
      const bool found = has_lesser_numbering(placed | 1U << u);
      order_.pop_back();
      if (found) return true;
    }
    return false;
  }

  [[nodiscard]] std::uint32_t renumbered(std::uint32_t set) const {
    std::uint32_t result = 0;
    for (std::size_t i = 0; i < order_.size(); ++i) result |= (set >> order_[i] & 1) << i;
    return result;
  }

  std::size_t positions_;
  const VisitGraph& visit_;
  const Budget& budget_;
  std::vector<std::uint32_t> options_;
  std::vector<std::size_t> order_;
};

}  // namespace

/// The last position is a source, so every other must be an option.
bool has_one_source(std::span<const std::uint32_t> options) {
  std::uint32_t used = 0;
  for (const std::uint32_t set : options) used |= set;
  return used + 1 == 1U << (options.size() - 1);
}

void enumerate_rulegraphs(std::size_t positions, const VisitGraph& visit, const Budget& budget) {
  OrderlyGeneration(positions, visit, budget).extend();
}

}  // namespace nimcert::detail
