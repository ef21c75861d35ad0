// The loop between the guesser and the prover: where a proof fails, play looks at that position,
// and the guesser tries again if play contradicts it there. Values come first, then outcomes.
#include "nimcert/props/guess.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "families.hpp"
#include "nimcert/rules/rewriting.hpp"
#include "nimcert/rules/syntax.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::props {
namespace {

class Inquiry {
 public:
  using About = api::Conjecture::About;
  using Finding = Guess::Finding;

  Inquiry(const api::Subject& subject, const ProveOptions& options, const Budget& budget)
      : subject_(subject),
        options_{.play = options.play, .timeout_seconds = options.timeout_seconds},
        budget_(budget),
        guesser_(subject, options.play, budget) {}

  Guess run() {
    Guess result{guesser_.names(), guesser_.range(About::outcomes)};
    const bool is_murky = 10 * result.solved.unsettled > result.solved.positions;
    obstacle_ = is_murky ? too_few : "no short closed form fits";
    if (subject_.scope.family) result.rows = guesser_.rows();
    if (options_.play == Play::normal) result.finding = settle(About::values);
    if (result.finding && (result.finding->is_proved || !outcomes_are_worth_a_proof()))
      return result;
    std::optional<Finding> outcomes = settle(About::outcomes);
    if (outcomes && outcomes->is_proved)
      result.values = std::exchange(result.finding, std::nullopt);
    if (!result.finding) result.finding = std::move(outcomes);
    if (!result.finding) result.obstacle = obstacle_;
    return result;
  }

 private:
  static constexpr const char* too_few = "play settles too few positions to test a closed form";

  /// Where the values are only observed. Those of a family are what was asked for.
  [[nodiscard]] bool outcomes_are_worth_a_proof() const {
    return !subject_.scope.family && !subject_.rules()->syntax().sums;
  }

  std::optional<Finding> settle(About about) {
    constexpr int most_rounds = 5;
    for (int round = 0; round < most_rounds; ++round) {
      const std::optional<api::Conjecture> conjecture = guesser_.guess(about);
      if (!conjecture) return std::nullopt;
      Finding finding{*conjecture, conjecture->claims(guesser_.names())};
      budget_.report("proving");
      const std::optional<Rules> claimed = subject_.scope.family ? std::nullopt : with(finding);
      if (!claimed && !subject_.scope.family) break;
      const Proof proof = claimed ? prove(*claimed) : prove_for_the_family(finding);
      finding.is_proved = proof.status == Proof::Status::proved;
      finding.reason = proof.reason;
      finding.trusted = proof.trusted;
      if (finding.is_proved) finding.counter = proof.counter;
      if (finding.is_proved || follows_from_a_period(finding)) return finding;
      if (is_contradicted(*conjecture, proof)) continue;
      if (proof.status == Proof::Status::refuted) {
        obstacle_ = "a pattern near the origin fails further out: " + proof.reason;
      } else if (conjecture->is_observed) {
        return finding;
      } else {
        obstacle_ = too_few;
      }
      break;
    }
    return std::nullopt;
  }

  /// None if the rules have given another meaning to a name in the claim.
  std::optional<Rules> with(const Finding& finding) try {
    const Rules& rules = *subject_.rules();
    return Rules(rules::with_claims(rules, finding.claims), rules.syntax().source());
  } catch (const InputError&) {
    obstacle_ = "the rules hide a function that '" + finding.claims[0] + "' needs";
    return std::nullopt;
  }

  [[nodiscard]] Proof prove(const Rules& claimed) const try {
    // It would only play a smaller box again.
    if (claimed.syntax().sums) return {.reason = "the prover takes no options that are sums"};
    return props::prove(claimed, options_);
  } catch (const LimitError& error) {
    return {.reason = error.cause()};
  }

  Proof prove_for_the_family(const Finding& finding) {
    Proof failed{.reason = "neither a period nor a theorem about the whole game implies it"};
    const rules::Syntax& syntax = subject_.rules()->syntax();
    if (syntax.sums || !syntax.all_coordinates_are_numbers()) return failed;
    if (syntax.coordinates.size() > patterns::most_variables) return failed;
    if (!whole_) whole_ = guess(api::within(subject_, {}), options_, budget_);
    if (whole_->status() != Guess::Status::proved) return failed;
    const Finding& theorem = whole_->finding.value();
    std::optional<Proof> proof =
        derive(finding.conjecture, guesser_.names(), theorem.conjecture, subject_, options_);
    if (!proof) return failed;
    std::vector<std::string> bounds;
    for (const std::string& name : guesser_.names())
      bounds.push_back(name +
                       " >= " + std::to_string(finding.conjecture.tested.least[bounds.size()]));
    proof->reason = "for " + text::joined(bounds, " and ") + ", it follows from '" +
                    text::joined(theorem.claims, "' and '") + "' for the whole game, where " +
                    theorem.reason;
    proof->counter.reset();
    for (const std::string& prover : theorem.trusted) {
      if (std::ranges::count(proof->trusted, prover) == 0) proof->trusted.push_back(prover);
    }
    return *proof;
  }

  bool follows_from_a_period(Finding& finding) const {
    if (!guesser_.follows_from_a_period(finding.conjecture)) return false;
    finding = {finding.conjecture, finding.claims, true, true,
               "the values have a proved period, and agree with the claim through all of it"};
    return true;
  }

  /// By play around the positions that the prover names.
  bool is_contradicted(const api::Conjecture& conjecture, const Proof& proof) {
    constexpr std::size_t most_suspects = 3;
    std::vector<Tuple> positions = proof.suspects;
    positions.resize(std::min(positions.size(), most_suspects));
    if (proof.counterexample) positions = {proof.counterexample->position};
    for (const Tuple& position : positions) {
      guesser_.look_around(position);
      if (!guesser_.agrees_with_play(conjecture)) return true;
    }
    return false;
  }

  const api::Subject& subject_;
  ProveOptions options_;
  const Budget& budget_;
  api::Guesser guesser_;
  std::optional<Guess> whole_;  // the game of a family
  std::string obstacle_;
};

}  // namespace

Guess::Status Guess::status() const {
  if (!finding) return Status::unknown;
  return finding->is_proved ? Status::proved : Status::observed;
}

std::string to_string(Guess::Status status) {
  return std::array{"proved", "observed", "unknown"}.at(static_cast<std::size_t>(status));
}

Guess guess(const api::Subject& subject, const ProveOptions& options, const Budget& budget) {
  return Inquiry(subject, options, budget).run();
}

std::string in_words(const api::Range& range, const std::vector<std::string>& names) {
  std::vector<std::string> clauses;
  for (std::size_t i = 0; i < names.size(); ++i) {
    clauses.push_back(names[i] + " in " + std::to_string(range.least[i]) + ".." +
                      std::to_string(range.greatest[i]));
  }
  return text::joined(clauses, ", ");
}

std::string rule_file_of(const Guess& guess, const Rules& rules, Play play) {
  const Guess::Finding& finding = guess.finding.value();
  std::vector<std::string> remarks;
  if (play != rules.default_play()) {
    const std::map<Play, std::string> names{
        {Play::normal, "normal"}, {Play::misere, "misere"}, {Play::mixed, "mixed"}};
    remarks.push_back("the claim is for --play " + names.at(play));
  }
  if (!finding.is_proved)
    remarks.push_back("only observed, for " + in_words(finding.conjecture.tested, guess.names));
  if (finding.rests_on_a_period)
    remarks.emplace_back("proved as by 'nimcert period', and not by 'nimcert prove'");
  std::vector<std::string> statements = finding.claims;
  if (finding.counter) statements.push_back("counter " + *finding.counter);
  return rules::with_claims(rules, statements, remarks);
}

}  // namespace nimcert::props
