// Which lattices are those of the congruences of a small rulegraph? That is question 5 of Bašić et
// al., section 9. Each rulegraph's lattice is generated, and compared with those met before that
// have its fingerprint. Only the positions that some congruence joins, and those below them, bear
// on the lattice, and most graphs share that part with an earlier one. The cost follows the number
// of rulegraphs: 243,668 with 7 positions, and 20,286,025 with 8.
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

/// The set of positions that the greatest congruence joins with another.
std::uint32_t positions_with_a_partner(OptionSets options) {
  std::array<std::uint32_t, max_census_positions> option_classes{};
  std::array<std::size_t, max_census_positions> leader{};
  std::uint32_t found = 0;
  for (std::size_t u = 0; u < options.size(); ++u) {
    for (std::size_t v = 0; v < u; ++v) option_classes[u] |= (options[u] >> v & 1) << leader[v];
    while (option_classes[leader[u]] != option_classes[u]) ++leader[u];
    if (leader[u] != u) found |= 1U << u | 1U << leader[u];
  }
  return found;
}

/// The subgame of those positions and all below them, which has the same lattice.
std::vector<std::uint32_t> joinable_part(OptionSets options) {
  std::uint32_t kept = positions_with_a_partner(options) | 1;  // a game needs a position
  for (std::size_t u = options.size(); u-- > 0;) {
    if ((kept >> u & 1) != 0) kept |= options[u];
  }
  std::array<std::size_t, max_census_positions> number{};
  std::vector<std::uint32_t> part;
  part.reserve(options.size());
  for (std::size_t u = 0; u < options.size(); ++u) {
    if ((kept >> u & 1) == 0) continue;
    number[u] = part.size();
    std::uint32_t& set = part.emplace_back();
    for (std::size_t v = 0; v < u; ++v) set |= (options[u] >> v & 1) << number[v];
  }
  return part;
}

class LatticeCollection {
 public:
  /// That of the graph's lattice. It is valid until the next call.
  ObservedLattice& entry_for(OptionSets options, const Budget& budget) {
    const std::vector<std::uint32_t> part = joinable_part(options);
    if (part.size() == options.size()) return entries_[index_for(part, budget)];
    const auto [known, is_new] = by_part_.try_emplace(part);
    if (is_new) known->second = index_for(part, budget);
    return entries_[known->second];
  }

  std::vector<ObservedLattice> take() { return std::move(entries_); }

 private:
  std::size_t index_for(OptionSets options, const Budget& budget) {
    constexpr std::uint64_t any_number = ~std::uint64_t{0};
    ColouredLattice lattice(congruence_lattice(graph_of_sets(options), any_number, budget).covered,
                            budget);
    auto& candidates = by_fingerprint_[lattice.fingerprint()];
    for (const auto& [known, index] : candidates) {
      if (lattice.isomorphic_to(known, budget)) return index;
    }
    const std::size_t index = entries_.size();
    entries_.push_back({lattice.below(), lattice_laws(lattice.below(), budget)});
    candidates.emplace_back(std::move(lattice), index);
    return index;
  }

  std::map<std::vector<std::uint32_t>, std::size_t> by_part_;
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
    ObservedLattice& entry = lattices.entry_for(options, budget);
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
