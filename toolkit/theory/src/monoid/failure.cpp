#include "failure.hpp"

#include "nimcert/support/words.hpp"

namespace nimcert::bouton {
namespace {

using Set = Values::Set;

/// For the disjunctive sum. A state holds the element of some parts, that of the rest of the sum,
/// and the values of the options that move in the former. Taking a part out of the rest keeps the
/// product, and with no rest the state must be consistent.
class Contexts final : public Verifier {
 public:
  Contexts(Problem& problem, const Candidate& candidate) : Verifier(problem, candidate) {
    for (Element rest = 0; rest < candidate.order(); ++rest)
      add({0, narrow(rest), Values::empty}, rest);
  }

 private:
  struct State {
    std::uint16_t taken;
    std::uint16_t rest;
    Set options;
  };

  static std::uint16_t narrow(Element x) { return static_cast<std::uint16_t>(x); }

  bool add(State state, std::size_t parent) {
    const std::size_t order = candidate_.order();
    if (state.options >= seen_.size()) seen_.resize(state.options + 1);
    std::vector<bool>& seen = seen_[state.options];
    if (seen.empty()) {
      require_room(seen_.size() * order * order / 8);
      seen.resize(order * order);
    }
    if (seen[state.taken * order + state.rest]) return false;
    seen[state.taken * order + state.rest] = true;
    require_room(states_.size() * 2 * (sizeof(State) + sizeof(std::uint32_t)));
    states_.push_back(state);
    parents_.push_back(static_cast<std::uint32_t>(parent));
    return true;
  }

  bool close_under(const Pair& part) override {
    Values& values = problem_.values;
    const std::size_t order = candidate_.order();
    std::vector<Set> moves(order, Values::empty);  // in the part, beside each element
    std::vector<std::vector<std::uint16_t>> quotients(order);
    for (Element z = 0; z < order; ++z) {
      for (const Element e : part.options)
        moves[z] = values.join(moves[z], candidate_.labels[candidate_.times(e, z)]);
      quotients[candidate_.times(part.element, z)].push_back(narrow(z));
    }
    for (std::size_t i = 0; i < states_.size(); ++i) {
      const State state = states_[i];
      problem_.budget.spend(1 + quotients[state.rest].size());
      if (quotients[state.rest].empty()) continue;
      const Set label = candidate_.labels[candidate_.times(state.taken, state.rest)];
      const std::uint16_t taken = narrow(candidate_.times(part.element, state.taken));
      for (const std::uint16_t rest : quotients[state.rest]) {
        const Set options = values.join(state.options, moves[candidate_.times(state.taken, rest)]);
        if (values.decided(label, options) || !add({taken, rest, options}, i)) continue;
        if (rest == 0 && values.of(options) != label) return false;
      }
    }
    return true;
  }

  std::vector<State> states_;
  std::vector<std::vector<bool>> seen_;
};

/// For the other sums, where a state is the pair of a sum.
class Pairs final : public Verifier {
 public:
  Pairs(Problem& problem, const Candidate& candidate)
      : Verifier(problem, candidate), by_element_(candidate.order()) {
    add(empty_sum(problem.sum), 0);
  }

 private:
  struct Kept {
    std::set<std::vector<Element>> option_sets;
    std::vector<Element> all_options;
  };

  /// An outcome fails by having a P option or by lacking one. If an earlier state has no further
  /// option, and each option is also some earlier state's, then one of those fails sooner.
  static bool dominated(const Kept& kept, const std::vector<Element>& options) {
    return std::ranges::includes(kept.all_options, options) &&
           std::ranges::any_of(kept.option_sets, [&](const std::vector<Element>& earlier) {
             return !earlier.empty() && std::ranges::includes(options, earlier);
           });
  }

  bool add(Pair pair, std::size_t parent) {
    Kept& kept = by_element_[pair.element];
    if (problem_.values.are_outcomes() && dominated(kept, pair.options)) return false;
    if (!kept.option_sets.insert(pair.options).second) return false;
    kept.all_options.insert(kept.all_options.end(), pair.options.begin(), pair.options.end());
    make_set(kept.all_options);
    require_room(bytes_ += 2 * (sizeof(Element) * pair.options.size() + 4 * sizeof(Pair)));
    states_.push_back(std::move(pair));
    parents_.push_back(static_cast<std::uint32_t>(parent));
    return true;
  }

  bool close_under(const Pair& part) override {
    for (std::size_t i = 0; i < states_.size(); ++i) {
      problem_.budget.spend(32 + states_[i].options.size() * part.options.size());
      if (!add(product(candidate_, problem_.sum, states_[i], part), i)) continue;
      Set options = Values::empty;
      for (const Element e : states_.back().options)
        options = problem_.values.join(options, candidate_.labels[e]);
      if (problem_.values.of(options) != candidate_.labels[states_.back().element]) return false;
    }
    return true;
  }

  std::vector<Pair> states_;
  std::vector<Kept> by_element_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::unique_ptr<Verifier> Verifier::make(Problem& problem, const Candidate& candidate) {
  if (problem.sum == SumKind::disjunctive) return std::make_unique<Contexts>(problem, candidate);
  return std::make_unique<Pairs>(problem, candidate);
}

void Verifier::require_room(std::uint64_t bytes) const {
  const std::uint64_t memory = problem_.budget.terms().memory;
  if (bytes > memory)
    throw LimitError("verifying a monoid takes more than " + text::in_units(memory));
}

std::optional<Word> Verifier::failure() {
  while (starts_.size() < candidate_.phi.size()) {
    problem_.budget.check();
    const Pair part = pair_of(candidate_, problem_, static_cast<std::uint32_t>(starts_.size()));
    starts_.push_back(parents_.size());
    if (!parts_.insert(part).second) continue;
    twins_.emplace(part.options, part.element);
    if (close_under(part)) continue;
    Word word;
    for (std::size_t state = parents_.size() - 1; parents_[state] != state;
         state = parents_[state]) {
      word.push_back(static_cast<std::uint32_t>(std::ranges::upper_bound(starts_, state) -
                                                starts_.begin() - 1));
    }
    return word;
  }
  return std::nullopt;
}

std::optional<Element> Verifier::twin(const std::vector<Element>& options) const {
  const auto found = twins_.find(options);
  return found == twins_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace nimcert::bouton
