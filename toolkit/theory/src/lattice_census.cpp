// Which lattices are those of the congruences of a small rulegraph? That is question 5 of Bašić et
// al., section 9. Each rulegraph's lattice is generated, and compared with those met before that
// have its fingerprint. The cost follows the number of rulegraphs: 243,668 with 7 positions, and
// 20,286,025 with 8.
#include <algorithm>
#include <bit>
#include <map>

#include "coloured_lattice.hpp"
#include "nimcert/theory/rulegraphs.hpp"

namespace nimcert::detail {
namespace {

using OptionSets = std::span<const std::uint32_t>;

Graph graph_of_sets(OptionSets options) {
  std::vector<Pair> arcs;
  for (std::size_t u = 0; u < options.size(); ++u) {
    for (std::size_t v = 0; v < u; ++v) {
      if ((options[u] >> v & 1) != 0) arcs.emplace_back(position_at(u), position_at(v));
    }
  }
  return Graph::from_arcs(options.size(), arcs);
}

int arcs_in(OptionSets options) {
  int arcs = 0;
  for (const std::uint32_t set : options) arcs += std::popcount(set);
  return arcs;
}

class LatticeCollection {
 public:
  /// It is valid until the next call.
  ObservedLattice& entry_for(Covers below, const Budget& budget) {
    ColouredLattice lattice(std::move(below), budget);
    auto& candidates = by_fingerprint_[lattice.fingerprint()];
    for (const auto& [known, index] : candidates) {
      if (lattice.isomorphic_to(known, budget)) return entries_[index];
    }
    entries_.push_back({lattice.below(), lattice_laws(lattice.below(), budget)});
    candidates.emplace_back(std::move(lattice), entries_.size() - 1);
    return entries_.back();
  }

  std::vector<ObservedLattice> take() { return std::move(entries_); }

 private:
  std::map<std::uint64_t, std::vector<std::pair<ColouredLattice, std::size_t>>> by_fingerprint_;
  std::vector<ObservedLattice> entries_;
};

}  // namespace

std::vector<ObservedLattice> lattice_census(std::uint32_t positions, const Budget& budget) {
  if (positions == 0) throw InputError("a game has at least one position");
  if (positions > max_census_positions) {
    throw LimitError(
        "a census of lattices takes at most 8 positions: over 3,000,000,000 rulegraphs have 9");
  }
  LatticeCollection lattices;
  const auto observe = [&](OptionSets options) {
    constexpr std::uint64_t any_number = ~std::uint64_t{0};
    Covers below = congruence_lattice(graph_of_sets(options), any_number, budget).covered;
    ObservedLattice& entry = lattices.entry_for(std::move(below), budget);
    ++entry.rulegraphs;
    if (has_one_source(options)) ++entry.gamegraphs;
    if (entry.example.empty() || arcs_in(options) < arcs_in(entry.example))
      entry.example.assign(options.begin(), options.end());
  };
  enumerate_rulegraphs(positions, observe, budget);
  std::vector<ObservedLattice> found = lattices.take();
  std::ranges::stable_sort(found, {}, [](const ObservedLattice& a) { return a.below.size(); });
  return found;
}

}  // namespace nimcert::detail
