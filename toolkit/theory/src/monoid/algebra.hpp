// The terms in which a monoid is sought: sums of positions, their options, and their values.
//
// Positions are numbered so that options come first. A word lists the parts of a sum in descending
// order, and words compare as in a dictionary. So a move makes a word less, adding a part to two
// words keeps their order, and every set of words has a least one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

#include "nimcert/theory/budgeted.hpp"

namespace nimcert::bouton {

using Element = std::uint32_t;
using Word = std::vector<std::uint32_t>;

/// Sets of values, numbered as they turn up. A value is held as the set of itself.
class Values {
 public:
  using Set = std::uint32_t;
  static constexpr Set empty = 0;
  /// The value of the empty conjunctive sum, which is no position and must equal none.
  static constexpr Set aloof = 1;

  explicit Values(const MonoidOptions& options);

  Set join(Set a, Set b) {
    if (are_outcomes_) return outcome_joins[a][b];
    return a == b ? a : join_sets(a, b);
  }
  /// The value of a position whose options have these values.
  Set of(Set options) { return values_[options] != empty ? values_[options] : evaluate(options); }
  [[nodiscard]] std::uint32_t number(Set value) const { return sets_[value].front(); }
  [[nodiscard]] bool are_outcomes() const { return are_outcomes_; }
  /// Whether a position keeps this value whatever options it gets besides these.
  [[nodiscard]] bool decided(Set value, Set options) const {
    return are_outcomes_ && value == n && (options == p || options == both);
  }

 private:
  static constexpr Set p = 2, n = 3, both = 4;
  static constexpr Set outcome_joins[5][5] = {{empty, aloof, p, n, both},
                                              {aloof, aloof, p, n, both},
                                              {p, p, p, both, both},
                                              {n, n, both, n, both},
                                              {both, both, both, both, both}};

  Set intern(const std::vector<std::uint32_t>& set);
  Set join_sets(Set a, Set b);
  Set evaluate(Set options);

  std::function<std::uint32_t(const std::vector<std::uint32_t>&)> valuation_;
  bool are_outcomes_;
  std::vector<std::vector<std::uint32_t>> sets_;
  std::vector<Set> values_;
  std::map<std::vector<std::uint32_t>, Set> numbers_;
  std::map<std::pair<Set, Set>, Set> joins_;
};

struct Problem {
  SumKind sum;
  Values values;
  Budget budget;
  std::vector<detail::Options> positions{};  ///< each with its `ends`
};

/// The element of a sum, and the ascending elements of its options.
struct Pair {
  Element element;
  std::vector<Element> options;
  auto operator<=>(const Pair&) const = default;
};

inline void make_set(std::vector<Element>& elements) {
  std::ranges::sort(elements);
  elements.erase(std::unique(elements.begin(), elements.end()), elements.end());
}

// An Algebra has times(x, y) with identity 0, and the element of each position in `phi`.

template <class Algebra>
std::vector<Element> option_elements(const Algebra& algebra, const detail::Options& options) {
  std::vector<Element> elements;
  std::uint32_t part = 0;
  for (const std::uint32_t end : options.ends) {
    Element x = 0;
    for (; part < end; ++part) x = algebra.times(x, algebra.phi[options.parts[part]]);
    elements.push_back(x);
  }
  make_set(elements);
  return elements;
}

template <class Algebra>
Pair pair_of(const Algebra& algebra, const Problem& problem, std::uint32_t position) {
  return {algebra.phi[position], option_elements(algebra, problem.positions[position])};
}

/// The pair that changes no other in a product.
inline Pair empty_sum(SumKind sum) {
  return {0, sum == SumKind::conjunctive ? std::vector<Element>{0} : std::vector<Element>{}};
}

/// Visits the element of each option of the sum of a and b, some more than once.
template <class Algebra, class Visit>
void for_each_option(const Algebra& algebra, SumKind sum, const Pair& a, const Pair& b,
                     Visit visit) {
  if (sum != SumKind::conjunctive) {
    for (const Element e : a.options) visit(algebra.times(b.element, e));
    for (const Element f : b.options) visit(algebra.times(a.element, f));
  }
  if (sum == SumKind::disjunctive) return;
  for (const Element e : a.options)
    for (const Element f : b.options) visit(algebra.times(e, f));
}

template <class Algebra>
Pair product(const Algebra& algebra, SumKind sum, const Pair& a, const Pair& b) {
  Pair result{algebra.times(a.element, b.element), {}};
  for_each_option(algebra, sum, a, b, [&](Element e) { result.options.push_back(e); });
  make_set(result.options);
  return result;
}

/// Visits each element other than 0 that the positions generate, in the order of their least words,
/// as `visit(pair of that word)`. `size` bounds the elements. Returns all the pairs, 0's first.
template <class Algebra, class Visit>
std::vector<Pair> least_words(const Algebra& algebra, const Problem& problem, std::size_t size,
                              Visit visit) {
  std::vector<Pair> pairs{empty_sum(problem.sum)};
  std::vector<bool> found(size);
  found[0] = true;
  for (std::uint32_t g = 0; g < algebra.phi.size(); ++g) {
    if (found[algebra.phi[g]]) continue;
    const Pair part = pair_of(algebra, problem, g);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const Element x = algebra.times(part.element, pairs[i].element);
      if (found[x]) continue;
      found[x] = true;
      pairs.push_back(product(algebra, problem.sum, pairs[i], part));
      visit(pairs.back());
      problem.budget.spend(32 + pairs.back().options.size());
    }
    problem.budget.spend(pairs.size());
  }
  return pairs;
}

}  // namespace nimcert::bouton
