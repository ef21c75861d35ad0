// Decides whether two lattices are isomorphic, by individualisation and refinement (McKay,
// Practical graph isomorphism). An element's colour is a hash of the colours directly above and
// below it. While a colour is shared, one element of it is singled out, and tried against each in
// the other lattice. Hashes only propose a bijection, and the covers confirm it.
//
// That is exponential at worst, but the first try nearly always succeeds. Each level of the
// recursion fixes a further element, and a round of refinement reads each cover twice.
#include "coloured_lattice.hpp"

#include <algorithm>
#include <numeric>

namespace nimcert::detail {
namespace {

/// The last step of SplitMix64.
std::uint64_t scrambled(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58'476d'1ce4'e5b9;
  x = (x ^ x >> 27) * 0x94d0'49bb'1331'11eb;
  return x ^ x >> 31;
}

std::vector<std::uint64_t> in_order(std::vector<std::uint64_t> colours) {
  std::ranges::sort(colours);
  return colours;
}

std::size_t distinct_colours(const std::vector<std::uint64_t>& colours) {
  std::vector<std::uint64_t> sorted = in_order(colours);
  return sorted.size() - std::ranges::unique(sorted).size();
}

/// The covering relation, with each element called by its colour.
std::vector<std::pair<std::uint64_t, std::uint64_t>> coloured_covers(
    const Covers& below, const std::vector<std::uint64_t>& colours) {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> pairs;
  for (std::size_t x = 0; x < below.size(); ++x) {
    for (const std::size_t y : below[x]) pairs.emplace_back(colours[x], colours[y]);
  }
  std::ranges::sort(pairs);
  return pairs;
}

}  // namespace

ColouredLattice::ColouredLattice(Covers below, const Budget& budget)
    : below_(std::move(below)),
      above_(covers_above(below_)),
      colours_(refined(Colours(below_.size(), 1), budget)) {}

std::uint64_t ColouredLattice::fingerprint() const {
  return std::accumulate(colours_.begin(), colours_.end(), std::uint64_t{0});
}

bool ColouredLattice::isomorphic_to(const ColouredLattice& other, const Budget& budget) const {
  return below_ == other.below_ || matches(colours_, other, other.colours_, budget);
}

ColouredLattice::Colours ColouredLattice::refined(Colours colours, const Budget& budget) const {
  const auto total = [&](const std::vector<std::size_t>& elements) {
    std::uint64_t sum = 1;
    for (const std::size_t x : elements) sum += scrambled(colours[x]);
    budget.spend(8 + elements.size());
    return sum;
  };
  for (std::size_t before = 0; distinct_colours(colours) > before;) {
    before = distinct_colours(colours);
    Colours next(colours.size());
    for (std::size_t x = 0; x < colours.size(); ++x)
      next[x] = scrambled(scrambled(colours[x] + total(below_[x])) + total(above_[x]));
    colours = std::move(next);
  }
  return colours;
}

ColouredLattice::Colours ColouredLattice::singling_out(std::size_t x, Colours colours,
                                                       const Budget& budget) const {
  ++colours[x];
  return refined(std::move(colours), budget);
}

bool ColouredLattice::matches(const Colours& mine, const ColouredLattice& other,
                              const Colours& theirs, const Budget& budget) const {
  const Colours sorted = in_order(mine);
  if (sorted != in_order(theirs)) return false;
  const auto shared = std::ranges::adjacent_find(sorted);
  if (shared == sorted.end())
    return coloured_covers(below_, mine) == coloured_covers(other.below_, theirs);
  const auto x = static_cast<std::size_t>(std::ranges::find(mine, *shared) - mine.begin());
  const Colours finer = singling_out(x, mine, budget);
  for (std::size_t y = 0; y < theirs.size(); ++y) {
    if (theirs[y] != *shared) continue;
    if (matches(finer, other, other.singling_out(y, theirs, budget), budget)) return true;
  }
  return false;
}

}  // namespace nimcert::detail
