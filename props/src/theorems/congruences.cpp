#include <set>

#include "ask.hpp"
#include "category.hpp"

namespace nimcert::props {
namespace {

using Partitions = std::vector<Partition>;

bool is_finer(const Partition& a, const Partition& b) {
  for (Id u = 0; u < a.classes().size(); ++u) {
    for (Id v = 0; v < u; ++v) {
      if (a.joins(Position{u}, Position{v}) && !b.joins(Position{u}, Position{v})) return false;
    }
  }
  return true;
}

Partitions minimal_of(const Partitions& some) {
  Partitions result;
  std::ranges::copy_if(some, std::back_inserter(result), [&](const Partition& a) {
    return std::ranges::none_of(some, [&](const Partition& b) { return a != b && is_finer(b, a); });
  });
  return result;
}

bool quotients_are_games(const Graph& whole) {
  Dice dice(whole);
  const Graph graph =
      dice.one_in(2) ? whole : subgame_below(whole, some_position(whole, dice)).graph;
  const Partition congruence = dice.pick(all_congruences(graph));
  const Graph quotient = quotient_by(graph, congruence);
  require(preserves_options(graph, quotient, congruence.classes()),
          "the quotient map does not preserve options");
  require(structure(quotient).is_rulegraph(), "the quotient has a cycle");
  if (const auto start = structure(graph).start()) {
    require(structure(quotient).start() == congruence.classes()[*start],
            "the quotient has another start");
  }
  for (const Position u : graph.positions()) {
    const Subgame below = subgame_below(graph, u);
    for (const Position v : below.inclusion)
      require(u == v || !congruence.joins(u, v), "a position is joined with a subposition");
  }
  return quotient.size() < graph.size();
}

bool simple_is_extensional(const Graph& graph) {
  std::size_t simple_quotients = 0;
  for (const Partition& congruence : all_congruences(graph)) {
    const Graph quotient = quotient_by(graph, congruence);
    Digraph options = oracle::digraph(quotient);
    std::ranges::sort(options);
    const bool simple = all_congruences(quotient).size() == 1;
    require(simple == (std::ranges::adjacent_find(options) == options.end()),
            "being simple is not having distinct option sets");
    const auto to_minimum = find_map(quotient, minimum_quotient(quotient).graph);
    require(to_minimum && simple == (Partition(*to_minimum).class_count() == quotient.size()),
            "being simple is not having injective maps only");
    simple_quotients += simple ? 1 : 0;
  }
  require(simple_quotients == 1, "there is not exactly one simple quotient");
  return true;
}

bool congruences_are_a_lattice(const Graph& graph) {
  Dice dice(graph);
  const Partitions all = all_congruences(graph);
  const CongruenceLattice lattice = congruence_lattice(graph);
  require(std::ranges::is_permutation(all, lattice.congruences),
          "the lattice holds other congruences");
  const std::size_t i = dice.below(all.size());
  const Partition& a = lattice.congruences[i];
  const Partition b = dice.pick(all);
  const Partition low = meet(graph, a, b);
  const Partition high = join(a, b);
  require(std::ranges::count(all, low) == 1 && std::ranges::count(all, high) == 1,
          "a meet or a join is no congruence");
  Partitions above;
  Partitions covering;
  for (std::size_t j = 0; j < all.size(); ++j) {
    const Partition& c = lattice.congruences[j];
    require(is_finer(c, low) == (is_finer(c, a) && is_finer(c, b)),
            "the meet is not the greatest lower bound");
    require(is_finer(high, c) == (is_finer(a, c) && is_finer(b, c)),
            "the join is not the least upper bound");
    if (c != a && is_finer(a, c)) above.push_back(c);
    if (std::ranges::count(lattice.covered[j], i) == 1) covering.push_back(c);
  }
  require(covering == minimal_of(above), "the covering relation is wrong");
  return all.size() > 2;
}

bool fourth_isomorphism_theorem(const Graph& graph) {
  Dice dice(graph);
  Partitions above = all_congruences(graph);
  const Partition base = dice.pick(above);
  std::erase_if(above, [&](const Partition& c) { return !is_finer(base, c); });
  const Partitions of_quotient = all_congruences(quotient_by(graph, base));
  Partitions lifted;
  for (const Partition& c : of_quotient) lifted.emplace_back(compose(base.classes(), c.classes()));
  require(std::ranges::is_permutation(above, lifted),
          "the congruences above one are not those of its quotient");
  for (std::size_t i = 0; i < lifted.size(); ++i) {
    for (std::size_t j = 0; j < lifted.size(); ++j)
      require(is_finer(lifted[i], lifted[j]) == of_quotient[i].refines(of_quotient[j]),
              "the order differs");
  }
  return above.size() > 1 && base.class_count() < graph.size();
}

bool minimal_ones_are_found(const Graph& graph) {
  Dice dice(graph);
  const std::array pair{Pair{some_position(graph, dice), some_position(graph, dice)}};
  Partitions joining = all_congruences(graph);
  const Partition least = joined(Partition(graph.size()), pair);
  require(congruence_defect(graph, least).has_value() == (std::ranges::count(joining, least) == 0),
          "the test of a partition is wrong");
  std::erase_if(joining,
                [&](const Partition& c) { return !c.joins(pair[0].first, pair[0].second); });
  const MinimalCongruences found = minimal_congruences(graph, pair);
  require(std::ranges::is_permutation(found.congruences, minimal_of(joining)) &&
              found.apart.has_value() == joining.empty(),
          "the minimal congruences are others");
  return !joining.empty() && pair[0].first != pair[0].second;
}

/// Z3 is asked for a relation that is a congruence and not in the lattice, or the other way round.
bool z3_confirms_the_count(const Graph& graph) try {
  using namespace smt;
  const auto related = [](Position u, Position v) {
    return u == v ? Term("true") : symbol("r", index_of(std::min(u, v)), index_of(std::max(u, v)));
  };
  Script script;
  Terms definition;
  for (const Position u : graph.positions()) {
    for (const Position v : graph.positions()) {
      if (v < u) script.declare(related(u, v));
      for (const Position w : graph.positions())
        definition.push_back(implies(all({related(u, v), related(v, w)}), related(u, w)));
      for (const Position x : graph.options(u)) {
        Terms matches;
        for (const Position y : graph.options(v)) matches.push_back(related(x, y));
        definition.push_back(implies(related(u, v), any(matches)));
      }
    }
  }
  const Partitions lattice = congruence_lattice(graph).congruences;
  std::set<Term> listed;
  for (const Partition& congruence : lattice) {
    Terms pairs;
    for (const Position u : graph.positions()) {
      for (const Position v : graph.positions())
        pairs.push_back(congruence.joins(u, v) ? related(u, v) : no(related(u, v)));
    }
    listed.insert(all(pairs));
  }
  require(listed.size() == lattice.size(), "the lattice has a congruence twice");
  const Term differs = call("xor", {all(definition), any({listed.begin(), listed.end()})});
  require(!find_model(script, differs, Method::ground, Allowance::of_seconds(60)),
          "Z3 finds other congruences");
  return lattice.size() > 1;
} catch (const smt::Undecided&) {
  return false;
}

}  // namespace

std::vector<Theorem> congruence_theorems() {
  return {
      {"congruence-quotients",
       "a quotient of a rulegraph or gamegraph is one, by an option-preserving map that joins no "
       "position with a subposition",
       basic + "6.4 to 6.9", quotients_are_games, true, 5},
      {"congruence-simple",
       "simple means distinct option sets, and injective maps only; exactly one quotient is simple",
       basic + "7.2 to 7.5", simple_is_extensional, true, 5},
      {"congruence-lattice",
       "the congruences form a lattice, with our meet, join and covering relation", basic + "7.16",
       congruences_are_a_lattice, false, 6},
      {"congruence-fourth-isomorphism",
       "the congruences above one are those of its quotient, in the same order", basic + "7.17",
       fourth_isomorphism_theorem, false, 5},
      {"congruence-minimal",
       "the minimal congruences that join a pair are found, and there is one exactly when the "
       "greatest joins it",
       basic + "7.6", minimal_ones_are_found, false, 6},
      {"congruence-count", "Z3 finds as many congruences as the lattice has", basic + "6.1",
       z3_confirms_the_count, false, 6, 50}};
}

}  // namespace nimcert::props
