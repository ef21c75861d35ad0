#include "nimcert/theory/constructions.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "nimcert/kernel/valuation.hpp"
#include "nimcert/support/memory.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert {
namespace {

/// Builds the product from the terminals up. Only congruent positions have anything above their
/// pair.
class ProductBuilder {
 public:
  ProductBuilder(const Graph& a, const Graph& b, std::uint64_t max_size, const Budget& budget)
      : a_(a), b_(b), max_size_(max_size), budget_(budget), above_(a.size()) {}

  Product build() {
    const std::vector<Position> order = polled::terminals_first(a_, budget_.poll());
    const Graph both = detail::disjoint_union(a_, b_, budget_);
    const Map classes = polled::minimum_quotient(both, {}, budget_.poll()).class_of;
    std::map<Position, std::vector<Position>> in_b;
    for (const Position v : polled::terminals_first(b_, budget_.poll())) {
      in_b[classes[position_at(a_.size() + index_of(v))]].push_back(v);
      budget_.spend(32);
    }
    for (const Position u : order) {
      for (const Position v : in_b[classes[u]]) add_all_above(u, v);
      budget_.spend(32);
    }
    return {Graph(std::move(offsets_), std::move(heads_), budget_.poll()), Map(first_),
            Map(second_)};
  }

 private:
  struct Candidate {
    Position position;
    std::size_t row;     // which option of u it projects to
    std::size_t column;  // which of v, counted after those of u
  };

  /// Starts from all candidates, and leaves out each set of them without which the rest still
  /// cover.
  void add_all_above(Position u, Position v) {
    const auto rows = a_.options(u);
    const auto columns = b_.options(v);
    std::vector<Candidate> candidates;
    std::vector<std::size_t> covers(rows.size() + columns.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      detail::require_size(0, static_cast<long double>(work_ += above_[rows[row]].size()) / 5,
                           max_size_);
      budget_.spend(above_[rows[row]].size());
      for (const Position p : above_[rows[row]]) {
        const auto found = std::ranges::lower_bound(columns, second_[index_of(p)]);
        if (found == columns.end() || *found != second_[index_of(p)]) continue;
        candidates.push_back(
            {p, row, rows.size() + static_cast<std::size_t>(found - columns.begin())});
        ++covers[row];
        ++covers[candidates.back().column];
      }
    }
    std::vector<std::size_t> left_out;
    add(u, v, candidates, left_out);
    for (std::size_t i = 0; i < candidates.size() || !left_out.empty(); ++i) {
      if (i == candidates.size()) {
        i = left_out.back();
        left_out.pop_back();
        ++covers[candidates[i].row];
        ++covers[candidates[i].column];
      } else if (covers[candidates[i].row] > 1 && covers[candidates[i].column] > 1) {
        --covers[candidates[i].row];
        --covers[candidates[i].column];
        left_out.push_back(i);
        add(u, v, candidates, left_out);
      }
    }
  }

  void add(Position u, Position v, const std::vector<Candidate>& candidates,
           const std::vector<std::size_t>& left_out) {
    detail::require_size(
        static_cast<long double>(first_.size() + 1),
        static_cast<long double>(heads_.size() + candidates.size() - left_out.size()), max_size_);
    budget_.spend(1 + candidates.size());
    auto skip = left_out.begin();
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (skip != left_out.end() && *skip == i) {
        ++skip;
      } else {
        heads_.push_back(candidates[i].position);
      }
    }
    above_[u].push_back(position_at(first_.size()));
    first_.push_back(u);
    second_.push_back(v);
    offsets_.push_back(static_cast<std::uint32_t>(heads_.size()));
  }

  const Graph& a_;
  const Graph& b_;
  std::uint64_t max_size_;
  const Budget& budget_;
  std::uint64_t work_ = 0;
  PerPosition<std::vector<Position>> above_;  // the positions that project to each of a
  std::vector<Position> first_;
  std::vector<Position> second_;
  std::vector<std::uint32_t> offsets_{0};
  std::vector<Position> heads_;
};

Game union_of(const Game& a, const Game& b, const Budget& budget) {
  Game result{detail::disjoint_union(a.graph, b.graph, budget), {}, a.n_terminals, a.p_terminals};
  for (const Position u : a.graph.positions())
    result.names.push_back("1." + std::string(a.names[u]));
  for (const Position v : b.graph.positions())
    result.names.push_back("2." + std::string(b.names[v]));
  for (const Position v : b.n_terminals)
    result.n_terminals.push_back(position_at(a.graph.size() + index_of(v)));
  for (const Position v : b.p_terminals)
    result.p_terminals.push_back(position_at(a.graph.size() + index_of(v)));
  return result;
}

void require_same_size(const Map& f, const Map& g) {
  if (f.size() != g.size()) throw std::invalid_argument("the maps start from different games");
}

}  // namespace

void detail::require_size(long double positions, long double arcs, std::uint64_t max_size) {
  const auto most = static_cast<long double>(max_size);
  if (positions > most || arcs > 20 * most) {
    throw LimitError("the result would pass the limit of " + std::to_string(max_size) +
                     " positions, or of 20 times as many arcs");
  }
}

Graph detail::sum(const Graph& a, const Graph& b, SumKind kind, std::uint64_t max_size,
                  const Budget& budget) {
  const bool singly = kind != SumKind::conjunctive;
  const bool both = kind != SumKind::disjunctive;
  const auto times = [](std::size_t x, std::size_t y) {
    return static_cast<long double>(x) * static_cast<long double>(y);
  };
  const long double positions = times(a.size(), b.size());
  const long double arcs =
      (singly ? times(a.arc_count(), b.size()) + times(a.size(), b.arc_count()) : 0) +
      (both ? times(a.arc_count(), b.arc_count()) : 0);
  require_size(positions, arcs, std::min<std::uint64_t>(max_size, max_arcs / 20));
  require_memory(static_cast<double>(sizeof(Position) * (positions + arcs)), "the sum");
  std::vector<std::uint32_t> first{0};
  std::vector<Position> heads;
  const auto add = [&](Position u, Position v) {
    heads.push_back(position_at(index_of(u) * b.size() + index_of(v)));
  };
  for (const Position u : a.positions()) {
    for (const Position v : b.positions()) {
      for (const Position x : a.options(u)) {
        if (singly) add(x, v);
        for (const Position y : both ? b.options(v) : std::span<const Position>()) add(x, y);
      }
      for (const Position y : singly ? b.options(v) : std::span<const Position>()) add(u, y);
      budget.spend(1 + heads.size() - first.back());
      first.push_back(static_cast<std::uint32_t>(heads.size()));
    }
  }
  return {std::move(first), std::move(heads), budget.poll()};
}

Graph detail::disjoint_union(const Graph& a, const Graph& b, const Budget& budget) {
  std::vector<std::uint32_t> first{0};
  std::vector<Position> heads;
  for (const Graph* part : {&a, &b}) {
    const std::size_t offset = first.size() - 1;
    for (const Position u : part->positions()) {
      for (const Position v : part->options(u)) heads.push_back(position_at(offset + index_of(v)));
      budget.spend(1 + heads.size() - first.back());
      first.push_back(static_cast<std::uint32_t>(heads.size()));
    }
  }
  return {std::move(first), std::move(heads), budget.poll()};
}

Product detail::product(const Graph& a, const Graph& b, std::uint64_t max_size,
                        const Budget& budget) {
  return ProductBuilder(a, b, max_size, budget).build();
}

Subgame detail::equaliser(const Graph& from, const Map& f, const Map& g, const Budget& budget) {
  require_same_size(f, g);
  if (f.size() != from.size()) throw std::invalid_argument("the maps start from another game");
  std::vector<Position> agreed;
  std::ranges::copy_if(from.positions(), std::back_inserter(agreed),
                       [&](Position u) { return f[u] == g[u]; });
  return greatest_subgame_inside(from, agreed, budget);
}

Partition coequaliser(const Graph& to, const Map& f, const Map& g) {
  require_same_size(f, g);
  std::vector<Pair> pairs;
  for (const Position v : f) pairs.emplace_back(v, g[position_at(pairs.size())]);
  return joined(Partition(to.size()), pairs);
}

Game detail::combine(Combination how, const Game& a, const Game& b, std::uint64_t max_size,
                     const Budget& budget) try {
  if (how == Combination::disjoint_union) return union_of(a, b, budget);
  Game result;
  std::unordered_set<std::string> taken;
  const auto name = [&](Position u, Position v) {
    std::string text = '(' + std::string(a.names[u]) + ',' + std::string(b.names[v]) + ')';
    while (!taken.insert(text).second) text += '~' + std::to_string(result.names.size());
    result.names.push_back(text);
    budget.spend(32);
  };
  if (how == Combination::product) {
    const Product made = product(a.graph, b.graph, max_size, budget);
    result.graph = made.graph;
    for (const Position p : made.graph.positions()) name(made.first[p], made.second[p]);
    return result;
  }
  result.graph = sum(a.graph, b.graph,
                     how == Combination::sum         ? SumKind::disjunctive
                     : how == Combination::selective ? SumKind::selective
                                                     : SumKind::conjunctive,
                     max_size, budget);
  for (const Position u : a.graph.positions()) {
    for (const Position v : b.graph.positions()) name(u, v);
  }
  return result;
} catch (const CycleError&) {
  throw InputError(
      "the categorical product is built from the terminals up, and so needs games without cycles");
}

}  // namespace nimcert
