// Finds an option-preserving map, and compares games.
//
// A map keeps each position in its class of the greatest congruence of both games together. Where
// the target has one position of that class, the image is forced, and needs no test. The rest is
// backtracking, breadth first from the sources, so that an image is sought among the options of a
// parent's image. That is exponential at worst.
#include <algorithm>
#include <numeric>

#include "nimcert/kernel/traversal.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/theory/budgeted.hpp"
#include "nimcert/theory/constructions.hpp"

namespace nimcert {
namespace {

using text::shown;

/// The positions of each class, in order. They lie in one array, since freeing a list for each of
/// millions of classes could not be stopped.
class ClassMembers {
 public:
  ClassMembers() = default;
  template <class ClassOf>
  ClassMembers(const Graph& graph, std::size_t classes, ClassOf class_of, const Budget& budget)
      : first_(classes + 2), members_(graph.size()) {
    for (const Position u : graph.positions()) {
      ++first_[index_of(class_of(u)) + 2];
      budget.spend(1);
    }
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    for (const Position u : graph.positions()) {
      std::uint32_t& place = first_[index_of(class_of(u)) + 1];
      members_[place] = u;
      ++place;
      budget.spend(1);
    }
  }

  /// The number of classes.
  [[nodiscard]] std::size_t size() const { return first_.size() - 2; }
  std::span<const Position> operator[](Position c) const {
    return {members_.data() + first_[index_of(c)], members_.data() + first_[index_of(c) + 1]};
  }

 private:
  std::vector<std::uint32_t> first_;
  std::vector<Position> members_;
};

/// The classes of the greatest congruence of two games side by side.
struct SharedClasses {
  SharedClasses(const Graph& a, const Graph& b, const Budget& budget) : offset(a.size()) {
    const Quotient quotient =
        polled::minimum_quotient(detail::disjoint_union(a, b, budget), {}, budget.poll());
    class_of = quotient.class_of;
    const auto class_in_a = [&](Position u) { return class_of[u]; };
    const auto class_in_b = [&](Position v) { return of_b(v); };
    in_a = ClassMembers(a, quotient.graph.size(), class_in_a, budget);
    in_b = ClassMembers(b, quotient.graph.size(), class_in_b, budget);
  }
  [[nodiscard]] Position of_b(Position v) const {
    return class_of[position_at(offset + index_of(v))];
  }

  std::size_t offset;
  Map class_of;
  ClassMembers in_a;
  ClassMembers in_b;
};

class Search {
 public:
  Search(const Graph& from, const Graph& to, bool bijective, std::uint64_t max_steps,
         const Budget& budget)
      : from_(from),
        to_(to),
        bijective_(bijective),
        max_steps_(max_steps),
        budget_(budget),
        classes_(from, to, budget),
        parents_(from, from.positions(), budget.poll()),
        to_parents_(to, to.positions(), budget.poll()),
        image_(from.size(), open),
        uses_(to.size()) {}

  std::optional<Map> run() {
    if (bijective_ && (from_.size() != to_.size() || from_.arc_count() != to_.arc_count()))
      return std::nullopt;
    for (const Position u : from_.positions()) {
      const auto peers = classes_.in_b[classes_.class_of[u]];
      if (peers.empty() ||
          (bijective_ && peers.size() != classes_.in_a[classes_.class_of[u]].size()))
        return std::nullopt;
      if (peers.size() == 1) image_[u] = peers[0];
      budget_.spend(4);
    }
    const std::vector<Position> order = breadth_first();
    std::vector<std::size_t> tried(order.size() + 1);
    for (std::size_t depth = 0; depth < order.size();) {
      if (assign_next(order[depth], tried[depth])) {
        tried[++depth] = 0;
      } else if (depth-- == 0) {
        return std::nullopt;
      }
    }
    return image_;
  }

 private:
  static constexpr Position open{~std::uint32_t{0}};

  /// The positions whose image is not forced.
  [[nodiscard]] std::vector<Position> breadth_first() const {
    std::vector<Position> roots = detail::structure(from_, budget_).sources;
    std::ranges::copy(from_.positions(), std::back_inserter(roots));
    std::vector<Position> order;
    PerPosition<bool> seen(from_.size());
    const auto reach = [&](Position u) {
      if (!seen[u]) order.push_back(u);
      seen[u] = true;
      budget_.spend(1);
    };
    for (const Position root : roots) {
      std::size_t next = order.size();
      for (reach(root); next < order.size(); ++next)
        std::ranges::for_each(from_.options(order[next]), reach);
    }
    std::erase_if(order, [&](Position u) { return image_[u] != open; });
    return order;
  }

  bool assign_next(Position u, std::size_t& tried) {
    if (image_[u] != open) --uses_[std::exchange(image_[u], open)];
    const auto parents = parents_[u];
    const auto anchor =
        std::ranges::find_if(parents, [&](Position p) { return image_[p] != open; });
    const auto candidates = anchor != parents.end() ? to_.options(image_[*anchor])
                                                    : classes_.in_b[classes_.class_of[u]];
    while (tried < candidates.size()) {
      const Position v = candidates[tried++];
      charge(1);
      if (classes_.of_b(v) != classes_.class_of[u]) continue;
      if (bijective_ && (uses_[v] > 0 || to_.options(v).size() != from_.options(u).size() ||
                         to_parents_[v].size() != parents.size()))
        continue;
      image_[u] = v;
      if (can_preserve(u) && std::ranges::all_of(parents, [&](Position p) {
            return image_[p] == open || can_preserve(p);
          })) {
        ++uses_[v];
        return true;
      }
    }
    image_[u] = open;
    return false;
  }

  /// The images so far are options of u's image, and each class has enough open options to cover
  /// the others.
  bool can_preserve(Position u) {
    const auto targets = to_.options(image_[u]);
    charge(from_.options(u).size() + targets.size());
    covered_.assign(targets.size(), false);
    spare_.clear();
    needed_.clear();
    for (const Position v : from_.options(u)) {
      if (image_[v] == open) {
        spare_.push_back(classes_.class_of[v]);
        continue;
      }
      const auto found = std::ranges::lower_bound(targets, image_[v]);
      if (found == targets.end() || *found != image_[v]) return false;
      covered_[static_cast<std::size_t>(found - targets.begin())] = true;
    }
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (!covered_[i]) needed_.push_back(classes_.of_b(targets[i]));
    }
    std::ranges::sort(spare_);
    std::ranges::sort(needed_);
    return std::ranges::includes(spare_, needed_);
  }

  void charge(std::size_t steps) {
    budget_.spend(steps);
    steps_ += steps;
    if (steps_ > max_steps_)
      throw LimitError("the search for a map passed its limit of " + std::to_string(max_steps_) +
                       " steps");
  }

  const Graph& from_;
  const Graph& to_;
  bool bijective_;
  std::uint64_t max_steps_;
  std::uint64_t steps_ = 0;
  const Budget& budget_;
  SharedClasses classes_;
  detail::Parents parents_;
  detail::Parents to_parents_;
  Map image_;
  PerPosition<std::uint32_t> uses_;
  std::vector<bool> covered_;
  std::vector<Position> spare_;
  std::vector<Position> needed_;
};

Sameness isomorphic(const Graph& a, const Graph& b, std::uint64_t max_steps,
                    const Budget& budget) try {
  const auto size = [](const Graph& graph) {
    return std::to_string(graph.size()) + " positions and " + std::to_string(graph.arc_count()) +
           " arcs";
  };
  if (size(a) != size(b))
    return {Known<bool>::exactly(false), "the first has " + size(a) + ", the second " + size(b)};
  const auto map = detail::find_isomorphism(a, b, max_steps, budget);
  return {Known<bool>::exactly(map.has_value()),
          map ? "a bijection preserves options"
              : "a complete search finds no bijection that preserves options",
          map};
} catch (const LimitError& error) {
  return {Known<bool>::unknown(), error.what()};
}

Sameness emulationally_equivalent(const Game& a, const Game& b, const Budget& budget) {
  const SharedClasses classes(a.graph, b.graph, budget);
  const auto alone = [](const Game& game, Position u, const std::string& which) {
    return Sameness{Known<bool>::exactly(false),
                    shown(game.names[u]) + " of the " + which +
                        " game is congruent to no position of the other"};
  };
  Map witness(a.graph.size());
  for (const Position u : a.graph.positions()) {
    if (classes.in_b[classes.class_of[u]].empty()) return alone(a, u, "first");
    witness[u] = classes.in_b[classes.class_of[u]][0];
    budget.spend(4);
  }
  for (const Position v : b.graph.positions()) {
    if (classes.in_a[classes.of_b(v)].empty()) return alone(b, v, "second");
    budget.spend(4);
  }
  return {Known<bool>::exactly(true),
          "both have the same minimum quotient, of size " + std::to_string(classes.in_a.size()),
          witness};
}

Sameness equal_in_sums(const Value& a, const Value& b) {
  if (a == b) return {Known<bool>::exactly(true), "both starts have value " + to_string(a)};
  Nimber heap = 0;
  while (nim_sum(a, Value(heap)).outcome() == nim_sum(b, Value(heap)).outcome()) ++heap;
  return {Known<bool>::exactly(false),
          "the starts have the values " + to_string(a) + " and " + to_string(b) +
              ", and different outcomes beside a Nim heap of " + std::to_string(heap)};
}

}  // namespace

std::optional<Position> detail::unmatched_position(const Graph& from, const Graph& to,
                                                   const Budget& budget) {
  const SharedClasses classes(from, to, budget);
  for (const Position u : from.positions()) {
    if (classes.in_b[classes.class_of[u]].empty()) return u;
    budget.spend(4);
  }
  return std::nullopt;
}

std::optional<Map> detail::find_map(const Graph& from, const Graph& to, std::uint64_t max_steps,
                                    const Budget& budget) {
  return Search(from, to, false, max_steps, budget).run();
}

std::optional<Map> detail::find_isomorphism(const Graph& from, const Graph& to,
                                            std::uint64_t max_steps, const Budget& budget) {
  return Search(from, to, true, max_steps, budget).run();
}

Comparison detail::compare(const Game& a, const Game& b, std::optional<Position> start_a,
                           std::optional<Position> start_b, std::uint64_t max_steps,
                           const Budget& budget) {
  Comparison result{
      isomorphic(a.graph, b.graph, max_steps, budget), emulationally_equivalent(a, b, budget), {}};
  if (!start_a) start_a = structure(a.graph, budget).start();
  if (!start_b) start_b = structure(b.graph, budget).start();
  if (start_a && start_b) {
    result.equal_in_sums = equal_in_sums(Gamma(a.graph, budget.poll())[*start_a],
                                         Gamma(b.graph, budget.poll())[*start_b]);
  } else {
    result.equal_in_sums.why = std::string("the ") + (start_a ? "second" : "first") +
                               " game has not exactly one source, and no start is named";
  }
  return result;
}

}  // namespace nimcert
