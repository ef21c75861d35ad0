#include "candidate.hpp"

#include <bit>
#include <unordered_map>

namespace nimcert::bouton {
namespace {

constexpr std::size_t max_counter_states = 2048;
constexpr std::size_t max_expansion = std::size_t{1} << 21;

std::uint32_t wrapped(std::uint32_t count, Cycle cycle) {
  return count < cycle.index ? count : cycle.index + (count - cycle.index) % cycle.period;
}

/// The product of a candidate and counters. The candidate's element is in the low bits.
class Expansion {
 public:
  Expansion(const Candidate& base, const std::vector<Counter>& counters, std::size_t states)
      : phi(base.phi),
        base_(base),
        bits_(static_cast<int>(std::bit_width(base.order()))),
        states_(states),
        sums_(states * states) {
    std::uint32_t unit = 1;
    for (const Counter& counter : counters) {
      const std::uint32_t size = counter.cycle.index + counter.cycle.period;
      for (const std::uint32_t g : counter.positions) phi[g] = unit << bits_;
      for (std::uint32_t a = 0; a < states; ++a) {
        for (std::uint32_t b = 0; b < states; ++b)
          sums_[a * states + b] += unit * wrapped(a / unit % size + b / unit % size, counter.cycle);
      }
      unit *= size;
    }
  }

  [[nodiscard]] std::size_t size() const { return states_ << bits_; }
  [[nodiscard]] Element times(Element x, Element y) const {
    const Element low = (Element{1} << bits_) - 1;
    return sums_[(x >> bits_) * states_ + (y >> bits_)] << bits_ | base_.times(x & low, y & low);
  }

  std::vector<Element> phi;

 private:
  const Candidate& base_;
  int bits_;
  std::size_t states_;
  std::vector<Element> sums_;
};

/// A monoid as the action of its generators on elements that are in the order of their least words.
struct Action {
  std::vector<std::vector<Element>> of_generator;
  std::vector<Values::Set> labels;
  std::vector<Element> phi;
};

Action labelled(Problem& problem, const Expansion& expansion, Values::Set of_empty_sum) {
  Action action{{}, {of_empty_sum}, {}};
  std::vector<Element> place(expansion.size());
  const auto pairs = least_words(expansion, problem, expansion.size(), [&](const Pair& pair) {
    Values::Set options = Values::empty;
    for (const Element e : pair.options)
      options = problem.values.join(options, action.labels[place[e]]);
    place[pair.element] = static_cast<Element>(action.labels.size());
    action.labels.push_back(problem.values.of(options));
  });
  Element generated = 0;  // the elements up to this one come from the generators so far
  for (const Element g : expansion.phi) {
    action.phi.push_back(place[g]);
    if (place[g] <= generated) continue;
    problem.budget.spend(pairs.size());
    std::vector<Element>& row = action.of_generator.emplace_back();
    for (const Pair& pair : pairs) row.push_back(place[expansion.times(g, pair.element)]);
    for (Element x = 0; x <= generated; ++x) generated = std::max(generated, row[x]);
  }
  return action;
}

/// Splits the classes by a key, and numbers them in the order of their first members.
template <class Key>
std::size_t split(std::vector<Element>& classes, Key key) {
  std::unordered_map<std::uint64_t, Element> numbers;
  std::vector<Element> finer(classes.size());
  for (std::size_t x = 0; x < classes.size(); ++x) {
    finer[x] = numbers
                   .try_emplace(std::uint64_t{classes[x]} << 32 | key(x),
                                static_cast<Element>(numbers.size()))
                   .first->second;
  }
  classes = std::move(finer);
  return numbers.size();
}

/// Moore's algorithm.
std::optional<Candidate> minimised(const Action& action, std::size_t max_order,
                                   const Budget& budget) {
  std::vector<Element> classes(action.labels.size());
  std::size_t order = split(classes, [&](std::size_t x) { return action.labels[x]; });
  for (std::size_t before = 0; before != order;) {
    before = order;
    for (const std::vector<Element>& row : action.of_generator) {
      order = split(classes, [&](std::size_t x) { return classes[row[x]]; });
      budget.spend(8 * classes.size());
    }
    if (order > max_order) return std::nullopt;
  }
  Candidate result{std::vector<std::uint16_t>(order * order), {}, {}};
  std::vector<Element> first;
  for (Element x = 0; x < classes.size(); ++x) {
    if (classes[x] < first.size()) continue;
    result.table[first.size()] = static_cast<std::uint16_t>(first.size());
    first.push_back(x);
    result.labels.push_back(action.labels[x]);
  }
  for (const Element g : action.phi) result.phi.push_back(classes[g]);
  // Each element but 0 is a generator times an earlier element, and so is its row of the table.
  std::vector<bool> filled(order);
  filled[0] = true;
  for (std::size_t x = 0; x < order; ++x) {
    for (const std::vector<Element>& row : action.of_generator) {
      const Element y = classes[row[first[x]]];
      if (filled[y]) continue;
      filled[y] = true;
      budget.spend(order);
      for (std::size_t z = 0; z < order; ++z) {
        result.table[y * order + z] =
            static_cast<std::uint16_t>(classes[row[first[result.table[x * order + z]]]]);
      }
    }
  }
  return result;
}

}  // namespace

Cycle powers_of(const Candidate& candidate, Element x) {
  std::map<Element, std::uint32_t> exponents;
  for (Element power = 0;; power = candidate.times(power, x)) {
    const auto exponent = static_cast<std::uint32_t>(exponents.size());
    const auto [entry, is_new] = exponents.try_emplace(power, exponent);
    if (!is_new) return {entry->second, exponent - entry->second};
  }
}

std::optional<Candidate> refine(Problem& problem, const Candidate& candidate,
                                const std::vector<Counter>& counters, std::size_t max_order) {
  std::size_t states = 1;
  for (const Counter& counter : counters) {
    states *= counter.cycle.index + counter.cycle.period;
    if (states > max_counter_states || states * candidate.order() > max_expansion)
      return std::nullopt;
  }
  const Expansion expansion(candidate, counters, states);
  return minimised(labelled(problem, expansion, candidate.labels[0]), max_order, problem.budget);
}

}  // namespace nimcert::bouton
