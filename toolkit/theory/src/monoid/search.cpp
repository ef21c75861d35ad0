#include "search.hpp"

#include <numeric>

namespace nimcert::bouton {
namespace {

/// A wrong guess may be larger than the monoid that it leads to.
std::size_t room_for_guesses(std::size_t limit) { return 2 * limit + 200; }

/// Counts the tokens on a position, and on those that the candidate cannot tell from it. A failure
/// with many of them suggests a longer index or period.
Counter counter_for(const Problem& problem, const Candidate& candidate, std::uint32_t position,
                    std::uint32_t tokens) {
  const Pair pair = pair_of(candidate, problem, position);
  const Cycle own = powers_of(candidate, pair.element);
  const std::uint32_t period = tokens >= 24 ? 60 : tokens >= 12 ? 12 : 2;
  Counter counter{{}, {std::max(own.index, tokens + tokens / 2 + 1), std::lcm(own.period, period)}};
  for (std::uint32_t g = position; g < candidate.phi.size(); ++g) {
    if (candidate.phi[g] == pair.element && pair_of(candidate, problem, g) == pair)
      counter.positions.push_back(g);
  }
  return counter;
}

}  // namespace

Search::Search(const MonoidOptions& options, const Budget& budget)
    : problem_{options.sum, Values(options), budget},
      limit_(options.limit + (options.sum == SumKind::conjunctive ? 1 : 0)),
      monoid_{.labels = {options.sum == SumKind::conjunctive ? Values::aloof
                                                             : problem_.values.of(Values::empty)}},
      least_pairs_{empty_sum(options.sum)},
      verifier_(Verifier::make(problem_, monoid_)) {}

/// The only element that can stand for the new position, judging by its sum with each least word.
std::optional<Element> Search::existing_element(const std::vector<Element>& options) {
  if (const auto twin = verifier_->twin(options)) return twin;
  Values& values = problem_.values;
  for (Pair part{0, options}; part.element < monoid_.order(); ++part.element) {
    const auto predicts = [&](const Pair& other) {
      problem_.budget.spend(part.options.size() + other.options.size());
      Values::Set found = Values::empty;
      for_each_option(monoid_, problem_.sum, part, other,
                      [&](Element e) { found = values.join(found, monoid_.labels[e]); });
      return values.of(found) == monoid_.labels[monoid_.times(part.element, other.element)];
    };
    if (std::ranges::all_of(least_pairs_, predicts)) return part.element;
  }
  return std::nullopt;
}

std::optional<Search::Guess> Search::guess(const Candidate& base,
                                           const std::vector<Counter>& counters) {
  auto candidate = refine(problem_, base, counters, room_for_guesses(limit_));
  if (!candidate) return std::nullopt;
  auto failure = Verifier::make(problem_, *candidate)->failure();
  return Guess{std::move(*candidate), std::move(failure)};
}

/// A guess whose least failure is greater. Counting every part of the failure gives one for
/// certain, as that word is then the least of its class; counting one part is cheaper.
std::optional<Search::Guess> Search::improved(const Guess& wrong) {
  const Word& failure = wrong.failure.value();
  std::vector<Counter> counters;
  for (auto part = failure.begin(); part != failure.end();) {
    const auto tokens = std::count(part, failure.end(), *part);
    counters.push_back(
        counter_for(problem_, wrong.candidate, *part, static_cast<std::uint32_t>(tokens)));
    part += tokens;
  }
  std::optional<Guess> best;
  for (const Counter& counter : counters) {
    auto next = guess(wrong.candidate, {counter});
    if (next && !next->failure) return next;
    if (next && next->failure > (best ? *best : wrong).failure) best = std::move(next);
  }
  for (auto end = counters.begin() + 1; !best && end++ != counters.end();) {
    auto next = guess(wrong.candidate, {counters.begin(), end});
    if (next && (!next->failure || next->failure > wrong.failure)) best = std::move(next);
  }
  return best;
}

bool Search::settle_last() {
  const auto position = static_cast<std::uint32_t>(monoid_.phi.size());
  const auto element = existing_element(option_elements(monoid_, problem_.positions.back()));
  monoid_.phi.push_back(element.value_or(0));
  std::optional<Guess> current;
  if (element) {
    auto failure = verifier_->failure();
    if (!failure) return true;
    current = Guess{monoid_, std::move(failure)};
  }
  verifier_.reset();
  if (!element) current = guess(monoid_, {{{position}, {2, 2}}});
  while (current && current->failure) current = improved(*current);
  if (!current || current->candidate.order() > limit_) return false;
  monoid_ = std::move(current->candidate);
  least_pairs_ = least_words(monoid_, problem_, monoid_.order(), [](const Pair&) {});
  verifier_ = Verifier::make(problem_, monoid_);
  return true;
}

bool Search::add(detail::Options options) {
  const std::size_t settled = monoid_.phi.size();
  problem_.positions.push_back(std::move(options));
  try {
    if (settle_last()) return true;
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): the position stays unsettled
  }
  monoid_.phi.resize(settled);
  problem_.positions.pop_back();
  return false;
}

}  // namespace nimcert::bouton
