// Chooses a judge for the sum, and asks it about the moves.
#include "nimcert/api/move.hpp"

#include <algorithm>
#include <set>

#include "judge.hpp"
#include "nimcert/rules/syntax.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::api {
namespace moves {
namespace {

/// So few sums are written out sooner than a monoid is found.
constexpr std::uint64_t few_sums = 20'000;
/// From this heap on, there are far too many sums below it.
constexpr std::int64_t heap_of_many_sums = 1000;
/// From this one on, a heap game's periodic monoid is quicker than even a table without sums.
constexpr std::int64_t heap_of_a_long_table = 100'000;

std::unique_ptr<Judge> judge_of_other_play(const Components& components, Play play,
                                           std::optional<PositionValue>& stopped_at) {
  const std::optional<std::uint64_t> limit = components[0].subject().scope.limit;
  if (play == Play::mixed) return by_writing_out(components, play, limit);
  const bool is_one_heap_game = components.size() == 1 && components[0].subject().heap_game;
  const bool has_few_options = std::ranges::all_of(components, [](const Component& component) {
    return component.greatest_number() < heap_of_many_sums;
  });
  if (!is_one_heap_game && has_few_options) {
    std::unique_ptr<Judge> table = by_writing_out(components, play, few_sums);
    if (table->outcome().settled()) return table;
  }
  std::unique_ptr<Judge> monoid = by_monoid(components, stopped_at);
  if (monoid != nullptr && monoid->outcome().settled()) return monoid;
  if (monoid != nullptr && is_one_heap_game && !has_few_options) return monoid;
  return by_writing_out(components, play, limit);
}

std::unique_ptr<Judge> judge_of(const Components& components, const MoveOptions& options,
                                std::optional<PositionValue>& stopped_at) {
  if (options.play == Play::normal) return by_values(components, options);
  const auto is_nim = [](const Component& component) {
    return component.subject().formula == detail::Formula::nim;
  };
  if (options.play == Play::misere && std::ranges::all_of(components, is_nim))
    return by_boutons_rule(components);
  const bool is_one_token = tokens_of(components).size() == 1;
  if (!is_one_token && options.play == Play::mixed) {
    throw InputError("mixed play takes a single token, since the marks do not say who wins a sum",
                     {"choose {} or {}", {{"play", "normal"}, {"play", "misere"}}});
  }
  const bool is_a_large_heap = options.play == Play::misere && components[0].subject().heap_game &&
                               components[0].greatest_number() >= heap_of_a_long_table;
  if (is_one_token && !components[0].ruleset().has_sums() && !is_a_large_heap)
    return by_values(components, options);
  return judge_of_other_play(components, options.play, stopped_at);
}

/// The moves that win; or in a drawn sum, those that hold the draw.
class GoodMoves {
 public:
  GoodMoves(const Components& components, Judge& judge, Outcome outcome)
      : components_(components),
        judge_(judge),
        tokens_(tokens_of(components)),
        goal_(outcome == Outcome::N ? Outcome::P : Outcome::D) {}

  /// In misère and mixed play, a sum without moves may be N.
  Known<SumMove> best() {
    if (const auto own = judge_.own_move()) {
      if (const auto move = own->exact())
        return Known<SumMove>::exactly(components_[0].for_the_user(0, move->from, move->to));
      return own->settled() ? Known<SumMove>::not_applicable() : Known<SumMove>::unknown();
    }
    std::optional<SumMove> best;
    std::optional<Judge::Weight> least;
    for (std::size_t token = 0; token < tokens_.size() && (!best || least); ++token) {
      look_at(token, false, [&](Packed option) {
        const auto weight = goal_ == Outcome::P ? judge_.weight(token, option) : std::nullopt;
        if (weight && least && *least <= *weight) return Seen::useful;
        best = move_of(token, option);
        least = weight;
        return weight ? Seen::useful : Seen::enough;
      });
    }
    if (best) return Known<SumMove>::exactly(*best);
    return has_doubts_ ? Known<SumMove>::unknown() : Known<SumMove>::not_applicable();
  }

  /// Moves that leave the same sum count once.
  Known<std::vector<SumMove>> all() {
    has_doubts_ = false;
    std::vector<SumMove> moves;
    std::set<std::pair<Token, std::multiset<Tuple>>> listed;
    for (std::size_t token = 0; token < tokens_.size(); ++token) {
      look_at(token, true, [&](Packed option) {
        std::multiset<Tuple> parts;
        for (const Packed part : component_of(token).parts_of(option))
          parts.emplace(part.begin(), part.end());
        if (listed.emplace(tokens_[token], parts).second) moves.push_back(move_of(token, option));
        return Seen::useful;
      });
    }
    using Moves = Known<std::vector<SumMove>>;
    return has_doubts_ ? Moves::unknown() : Moves::exactly(std::move(moves));
  }

 private:
  [[nodiscard]] const Component& component_of(std::size_t token) const {
    return components_[tokens_[token].component];
  }

  void look_at(std::size_t token, bool all, const Visit& take) try {
    const auto take_if_good = [&](Packed option) {
      const std::optional<Outcome> outcome = judge_.after(token, option).exact();
      if (!outcome) has_doubts_ = true;
      return outcome == goal_ ? take(option) : Seen::useless;
    };
    if (!judge_.for_candidates(token, all, take_if_good)) has_doubts_ = true;
  } catch (const detail::OutOfReachError<LimitError>&) {
    has_doubts_ = true;  // it has too many options
  }

  [[nodiscard]] SumMove move_of(std::size_t token, Packed option) const {
    return component_of(token).move_of(tokens_[token].component, tokens_[token].words, option);
  }

  const Components& components_;
  Judge& judge_;
  std::vector<Token> tokens_;
  Outcome goal_;
  bool has_doubts_ = false;
};

void require_claims(const std::vector<Summand>& sum, Play play) {
  if (play != Play::normal) throw InputError("a claimed value is of normal play only");
  const auto claims = [](const Summand& summand) { return claims_a_value(summand.subject); };
  if (std::ranges::any_of(sum, claims)) return;
  throw InputError(
      (sum.size() == 1 ? sum[0].subject.title + " has no" : "no game of the sum has a") +
      " line 'claim value = ...'");
}

}  // namespace
}  // namespace moves

std::string name_of(Method method) {
  constexpr std::array names{"formula", "period", "monoid", "search", "table", "claim"};
  return names.at(static_cast<std::size_t>(method));
}

bool claims_a_value(const Subject& subject) {
  return subject.rules() != nullptr && subject.rules()->syntax().claim_value;
}

bool BestMove::is_settled() const {
  return value.settled() && outcome.settled() && move.settled() && moves.settled();
}

std::string BestMove::method() const {
  std::vector<std::string> names;
  for (const Method each : methods) {
    if (std::ranges::count(names, name_of(each)) == 0) names.push_back(name_of(each));
  }
  return text::joined(names, ", ");
}

BestMove move(const std::vector<Summand>& sum, const MoveOptions& options, const Budget& budget) {
  budget.report("solving");
  if (options.use_claims) moves::require_claims(sum, options.play);
  moves::Components components;
  for (const Summand& summand : sum) components.emplace_back(summand, budget);

  BestMove best;
  const std::unique_ptr<moves::Judge> judge = moves::judge_of(components, options, best.stopped_at);
  for (std::size_t i = 0; i < sum.size(); ++i) best.methods.push_back(judge->method(i));
  best.value = judge->value();
  best.outcome = judge->outcome();
  using Moves = Known<std::vector<SumMove>>;
  const std::optional<Outcome> outcome = best.outcome.exact();
  if (options.all_moves) best.moves = outcome ? Moves::exactly({}) : Moves::unknown();
  if (!outcome) return best;
  best.stopped_at.reset();
  best.move = Known<SumMove>::not_applicable();
  if (outcome == Outcome::P) return best;
  moves::GoodMoves good(components, *judge, *outcome);
  best.move = good.best();
  if (options.use_claims && best.move.certainty() == Certainty::not_applicable)
    throw FalseClaim("by the claim some move wins or draws, and by the same claim none does");
  if (options.all_moves) best.moves = good.all();
  return best;
}

}  // namespace nimcert::api
