// A simple rulegraph is a transitive set of hereditarily finite sets. With its positions in the
// order of their Ackermann numbers, their option sets ascend as binary numbers, and each such
// sequence is one graph.
#include "nimcert/theory/counting.hpp"

#include <cmath>
#include <map>
#include <vector>

#include "big.hpp"
#include "nimcert/support/memory.hpp"
#include "nimcert/theory/budgeted.hpp"
#include "nimcert/theory/sets.hpp"

namespace nimcert {
namespace {

using detail::Big;
using detail::binomial;
using detail::power_of_two;

/// Inclusion and exclusion over j chosen sources: they are any j new subsets of the other n - j
/// positions. The weight j leaves the graphs with exactly one source.
Big by_positions(std::uint32_t n, bool gamegraphs, const Budget& budget) {
  std::vector<Big> rulegraphs{1};
  for (std::uint32_t size = 1; size <= n; ++size) {
    Big total = 0;
    for (std::uint32_t j = 1; j <= size; ++j) {
      budget.check();
      const Big term = binomial(power_of_two(size - j) - (size - j), j) * rulegraphs[size - j] *
                       (gamegraphs && size == n ? j : 1);
      total += j % 2 == 1 ? term : Big(-term);
    }
    rulegraphs.push_back(total);
  }
  return rulegraphs.back();
}

/// The sets of rank less than d: 0, 1, 2, 4, 16, 65536, 2^65536.
Big tower(std::uint32_t d) {
  Big count = 0;
  for (std::uint32_t i = 0; i < d; ++i) count = power_of_two(count.get_ui());
  return count;
}

/// Proposition 8.7, over the index (top positions, other positions), and Remark 8.8 for the last
/// step.
Big rulegraphs_by_birthday(std::uint32_t birthday) {
  std::map<std::pair<std::uint64_t, std::uint64_t>, Big> counts{{{1, 0}, 1}};
  Big total = 1;
  for (std::uint32_t d = 1; d <= birthday; ++d) {
    decltype(counts) next;
    total = 0;
    for (const auto& [index, count] : counts) {
      const auto [top, rest] = index;
      const std::uint64_t choices = (std::uint64_t{1} << (top + rest)) - (std::uint64_t{1} << rest);
      total += (power_of_two(choices) - 1) * count;
      for (std::uint64_t t = 1; d < birthday && t <= choices; ++t)
        next[{t, top + rest}] += binomial(choices, t) * count;
    }
    counts = std::move(next);
  }
  return total;
}

Big count_of(const Census& census, std::uint32_t max_size, const Budget& budget) {
  const std::uint32_t n = census.exactly;
  if (census.by == Census::By::positions) {
    if (n == 0) throw InputError("a game has at least one position");
    if (n > max_size)
      throw LimitError("the limit for a count is " + std::to_string(max_size) + " positions");
    // Every smaller count is kept, and that for k positions has nearly k^2 / 2 bits.
    detail::require_memory(std::pow(n, 3) / 64,
                           "the counts up to " + std::to_string(n) + " positions");
    return by_positions(n, census.gamegraphs, budget);
  }
  if (n > (census.gamegraphs ? 5 : 4)) {
    throw LimitError(std::string("the number of ") +
                     (census.gamegraphs ? "gamegraphs" : "rulegraphs") +
                     " of this birthday has more than 10^19000 digits");
  }
  return census.gamegraphs ? Big(tower(n + 1) - tower(n)) : rulegraphs_by_birthday(n);
}

class Enumeration {
 public:
  Enumeration(const Census& census, const detail::VisitGraph& visit, const Budget& budget)
      : census_(census), visit_(visit), budget_(budget) {}

  /// `last_day` is the birthday of the last position, and `older` counts those born before it. The
  /// depth is the number of positions, which is below 17.
  void extend(std::uint32_t used, std::uint32_t last_day, std::size_t older) {
    budget_.spend(8);
    const std::size_t size = options_.size();
    const bool by_size = census_.by == Census::By::positions;
    const bool complete = (by_size ? size : last_day) == census_.exactly;
    if (complete && (!census_.gamegraphs || used + 1 == 1U << (size - 1))) visit_(options_);
    if (complete && by_size) return;
    for (std::uint32_t set = options_.back() + 1; set < 1U << (complete ? older : size); ++set) {
      const bool new_day = set >> older != 0;
      options_.push_back(set);
      extend(used | set, last_day + (new_day ? 1 : 0), new_day ? size : older);
      options_.pop_back();
    }
  }

 private:
  const Census& census_;
  const detail::VisitGraph& visit_;
  const Budget& budget_;
  std::vector<std::uint32_t> options_{0};
};

}  // namespace

std::string detail::count_simple(const Census& census, std::uint32_t max_size,
                                 const Budget& budget) {
  return count_of(census, max_size, budget).get_str();
}

void detail::enumerate_simple(const Census& census, const detail::VisitGraph& visit,
                              std::uint64_t limit, const Budget& budget) {
  if ((census.by == Census::By::positions && census.exactly > 16) ||
      count_of(census, 16, budget) > limit) {
    throw LimitError("there are more than " + std::to_string(limit) + " such graphs, the limit");
  }
  if (census.by == Census::By::positions || !census.gamegraphs)
    return Enumeration(census, visit, budget).extend(0, 0, 0);
  for (Big number = tower(census.exactly); number < tower(census.exactly + 1); ++number) {
    const Graph graph = game_of_number(number.get_str());
    std::vector<std::uint32_t> options(graph.size());
    for (const Position u : graph.positions()) {
      for (const Position v : graph.options(u)) options[index_of(u)] |= 1U << index_of(v);
    }
    visit(options);
    budget.check();
  }
}

}  // namespace nimcert
