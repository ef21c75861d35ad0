// Decides from its covering relation whether a finite lattice is semimodular, modular or
// distributive, by three theorems that go back to Birkhoff's Lattice Theory.
//   It is upper semimodular when any two elements that cover a third have a common cover, and lower
//   semimodular when its dual is upper semimodular.
//   It is modular when it is both.
//   A modular one is distributive unless three elements cover a fourth and have a common cover.
// No table of meets or joins is made. With n elements and at most d covers of each, above or below,
// that takes O(nd³) steps.
#include <algorithm>
#include <map>

#include "nimcert/theory/lattices.hpp"

namespace nimcert::detail {
namespace {

/// The lattice seen from the bottom or from the top: `next` leads away from there.
struct Direction {
  const Covers& next;
  bool upwards;

  /// Whether each element lies at or beyond `from`.
  [[nodiscard]] std::vector<bool> beyond(std::size_t from, const Budget& budget) const {
    std::vector<bool> reached(next.size());
    reached[from] = true;
    for (std::vector<std::size_t> open{from}; !open.empty();) {
      const std::size_t x = open.back();
      open.pop_back();
      for (const std::size_t y : next[x]) {
        if (!reached[y]) open.push_back(y);
        reached[y] = true;
      }
      budget.spend(1 + next[x].size());
    }
    return reached;
  }

  /// The join if upwards, and otherwise the meet.
  [[nodiscard]] std::size_t bound(std::size_t a, std::size_t b, const Budget& budget) const {
    const std::vector<bool> beyond_a = beyond(a, budget);
    const std::vector<bool> beyond_b = beyond(b, budget);
    std::size_t x = a;
    while (!beyond_a[x] || !beyond_b[x]) x = upwards ? x + 1 : x - 1;
    return x;
  }

  [[nodiscard]] bool steps(std::size_t from, std::size_t to) const {
    return std::ranges::binary_search(next[from], to);
  }
};

/// Said upwards: a and b cover `base`, and their join does not cover both. Whatever lies between
/// one of them and the join completes a pentagon.
Sublattice pentagon_at(const Direction& way, const Direction& back, std::size_t base, std::size_t a,
                       std::size_t b, const Budget& budget) {
  const std::size_t end = way.bound(a, b, budget);
  if (way.steps(a, end)) std::swap(a, b);
  const std::vector<bool> before_end = back.beyond(end, budget);
  const std::size_t between =
      *std::ranges::find_if(way.next[a], [&](std::size_t x) { return before_end[x]; });
  if (way.upwards) return {Sublattice::Shape::pentagon, base, {a, between, b}, end};
  return {Sublattice::Shape::pentagon, end, {between, a, b}, base};
}

std::optional<Sublattice> semimodular_defect(const Direction& way, const Direction& back,
                                             const Budget& budget) {
  for (std::size_t base = 0; base < way.next.size(); ++base) {
    for (const std::size_t a : way.next[base]) {
      for (const std::size_t b : way.next[base]) {
        if (b <= a) continue;
        budget.spend(1 + way.next[a].size());
        if (std::ranges::none_of(way.next[a], [&](std::size_t x) { return way.steps(b, x); }))
          return pentagon_at(way, back, base, a, b, budget);
      }
    }
  }
  return std::nullopt;
}

std::optional<Sublattice> covering_diamond(const Covers& above, const Budget& budget) {
  for (std::size_t bottom = 0; bottom < above.size(); ++bottom) {
    std::map<std::size_t, std::vector<std::size_t>> ways_to;
    for (const std::size_t middle : above[bottom]) {
      for (const std::size_t top : above[middle]) {
        std::vector<std::size_t>& ways = ways_to[top];
        ways.push_back(middle);
        if (ways.size() == 3)
          return Sublattice{Sublattice::Shape::diamond, bottom, {ways[0], ways[1], ways[2]}, top};
      }
      budget.spend(1 + 16 * above[middle].size());
    }
  }
  return std::nullopt;
}

}  // namespace

Covers covers_above(const Covers& below) {
  Covers above(below.size());
  for (std::size_t x = 0; x < below.size(); ++x) {
    for (const std::size_t y : below[x]) above[y].push_back(x);
  }
  return above;
}

LatticeLaws lattice_laws(const Covers& below, const Budget& budget) {
  const Covers above = covers_above(below);
  const Direction up{above, true};
  const Direction down{below, false};
  LatticeLaws laws;
  laws.not_upper_semimodular = semimodular_defect(up, down, budget);
  laws.not_lower_semimodular = semimodular_defect(down, up, budget);
  laws.not_modular =
      laws.not_upper_semimodular ? laws.not_upper_semimodular : laws.not_lower_semimodular;
  laws.not_distributive = laws.not_modular ? laws.not_modular : covering_diamond(above, budget);
  return laws;
}

}  // namespace nimcert::detail
