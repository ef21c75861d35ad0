// Partitions, and the operations on congruences that take near-linear time.
#include "nimcert/theory/congruences.hpp"

#include <algorithm>
#include <unordered_map>

#include "nimcert/certs/writer.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert {
namespace {

/// The first member of each class.
std::vector<Position> leaders(const Partition& partition) {
  std::vector<Position> first;
  for (std::size_t i = 0; i < partition.classes().size(); ++i) {
    if (index_of(partition.classes()[position_at(i)]) == first.size())
      first.push_back(position_at(i));
  }
  return first;
}

void require_size(const Partition& partition, std::size_t size) {
  if (partition.classes().size() != size)
    throw std::invalid_argument("the partition is one of another game");
}

/// The options of each class's first member, as classes.
Graph graph_of_leaders(const Graph& graph, const Partition& partition, const Budget& budget) {
  require_size(partition, graph.size());
  std::vector<Pair> arcs;
  for (const Position u : leaders(partition)) {
    for (const Position v : graph.options(u))
      arcs.emplace_back(partition.classes()[u], partition.classes()[v]);
    budget.spend(1 + graph.options(u).size());
  }
  return polled::from_arcs(partition.class_count(), arcs, budget.poll());
}

}  // namespace

Partition::Partition(std::size_t size) : classes_(size), count_(size) {
  for (std::size_t i = 0; i < size; ++i) classes_[position_at(i)] = position_at(i);
}

Partition::Partition(const Map& labels) : classes_(labels.size()) {
  constexpr Position unused{~std::uint32_t{0}};
  // Labels are usually positions of a game of about this size; any others go through a table.
  std::vector<Position> small(2 * labels.size(), unused);
  std::unordered_map<Position, Position> large;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Position label = labels[position_at(i)];
    Position& number = index_of(label) < small.size()
                           ? small[index_of(label)]
                           : large.try_emplace(label, unused).first->second;
    if (number == unused) number = position_at(count_++);
    classes_[position_at(i)] = number;
  }
}

bool Partition::refines(const Partition& other) const {
  require_size(other, classes_.size());
  const std::vector<Position> first = leaders(*this);
  return std::ranges::all_of(std::views::iota(std::size_t{0}, classes_.size()), [&](std::size_t i) {
    return other.joins(position_at(i), first[index_of(classes_[position_at(i)])]);
  });
}

Partition joined(const Partition& partition, std::span<const Pair> pairs) {
  Map above = Partition(partition.class_count()).classes();
  const auto root = [&](Position c) {
    while (above[c] != c) c = above[c] = above[above[c]];
    return c;
  };
  for (const auto& [u, v] : pairs) {
    if (index_of(std::max(u, v)) >= partition.classes().size())
      throw std::invalid_argument("a position lies outside the game");
    const Position top = root(partition.classes()[v]);
    above[root(partition.classes()[u])] = top;
  }
  std::vector<Position> labels;
  labels.reserve(partition.classes().size());
  for (const Position c : partition.classes()) labels.push_back(root(c));
  return Partition(Map(labels));
}

std::optional<CongruenceDefect> detail::congruence_defect(const Graph& graph,
                                                          const Partition& partition,
                                                          const Budget& budget) {
  const auto defect =
      examine_map(graph, graph_of_leaders(graph, partition, budget), partition.classes(), budget)
          .defect;
  if (!defect) return std::nullopt;
  const Position leader = leaders(partition)[index_of(partition.classes()[defect->position])];
  if (!defect->missing) return CongruenceDefect{defect->position, defect->option, leader};
  const auto option = std::ranges::find(graph.options(leader), defect->option,
                                        [&](Position v) { return partition.classes()[v]; });
  return CongruenceDefect{leader, *option, defect->position};
}

Graph detail::quotient_by(const Graph& graph, const Partition& congruence, const Budget& budget) {
  if (congruence_defect(graph, congruence, budget))
    throw std::invalid_argument("the partition is no congruence");
  return graph_of_leaders(graph, congruence, budget);
}

/// Each position gets a further option, a tag that tells its class. Tag i moves to the tag before
/// it and to a marked terminal, so the tags differ from each other and from every true position.
Partition detail::greatest_congruence_inside(const Graph& graph, const Partition& partition,
                                             const Budget& budget) {
  nimcert::require_size(partition, graph.size());
  const Position marked = position_at(graph.size());
  const auto tag = [&](std::size_t i) { return position_at(graph.size() + 1 + i); };
  std::vector<Pair> arcs;
  for (const Position u : graph.positions()) {
    for (const Position v : graph.options(u)) arcs.emplace_back(u, v);
    arcs.emplace_back(u, tag(index_of(partition.classes()[u])));
    budget.spend(1 + graph.options(u).size());
  }
  for (std::size_t i = 0; i < partition.class_count(); ++i) {
    arcs.emplace_back(tag(i), marked);
    if (i > 0) arcs.emplace_back(tag(i), tag(i - 1));
  }
  const Graph tagged =
      polled::from_arcs(index_of(tag(partition.class_count())), arcs, budget.poll());
  const Map classes = polled::minimum_quotient(tagged, {&marked, 1}, budget.poll()).class_of;
  return Partition(
      Map({classes.begin(), classes.begin() + static_cast<std::ptrdiff_t>(graph.size())}));
}

Partition detail::meet(const Graph& graph, const Partition& a, const Partition& b,
                       const Budget& budget) {
  nimcert::require_size(a, graph.size());
  nimcert::require_size(b, graph.size());
  std::unordered_map<std::uint64_t, Position> first;
  Map labels(graph.size());
  for (const Position u : graph.positions()) {
    labels[u] = first
                    .try_emplace(
                        std::uint64_t{index_of(a.classes()[u])} << 32 | index_of(b.classes()[u]), u)
                    .first->second;
    budget.spend(8);
  }
  return greatest_congruence_inside(graph, Partition(labels), budget);
}

Partition join(const Partition& a, const Partition& b) {
  require_size(b, a.classes().size());
  const std::vector<Position> first = leaders(b);
  std::vector<Pair> pairs;
  for (const Position c : b.classes())
    pairs.emplace_back(position_at(pairs.size()), first[index_of(c)]);
  return joined(a, pairs);
}

std::string to_string(const Partition& partition, const Names& names) {
  std::vector<std::vector<Position>> members(partition.class_count());
  for (std::size_t i = 0; i < partition.classes().size(); ++i)
    members[index_of(partition.classes()[position_at(i)])].push_back(position_at(i));
  std::string text;
  for (const std::vector<Position>& some : members) {
    for (std::size_t i = 0; some.size() > 1 && i < some.size(); ++i) {
      const std::string name = certs::spell(names[some[i]]);
      const bool ambiguous = name[0] != '"' && name.find_first_of(",|") != std::string::npos;
      text += (i > 0 ? "," : text.empty() ? "" : "|") + (ambiguous ? '(' + name + ')' : name);
    }
  }
  return text.empty() ? "diagonal" : text;
}

}  // namespace nimcert
