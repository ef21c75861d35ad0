// Play refutes, and the provers prove. A glance at a small box comes first, since most false claims
// fail early. Only a claim that is not proved is worth longer play. Where an obligation fails, its
// position says how far to look for a counterexample, which play must confirm.
#include "nimcert/props/prove.hpp"

#include <algorithm>
#include <array>

#include "attempts.hpp"
#include "counters.hpp"
#include "logic/folding.hpp"
#include "logic/smt_text.hpp"
#include "nimcert/support/words.hpp"
#include "refuter.hpp"
#include "translation/translation.hpp"
#include "within_64_bits.hpp"

namespace nimcert::props {
namespace {

using logic::Attempt;
using logic::Obligation;
using Verdict = Proof::Status;

void require_claims(const rules::Syntax& syntax, Play play) {
  if (!syntax.claim_value && !syntax.claim_p && !syntax.claim_d) {
    throw InputError(syntax.source() +
                     " claims nothing; add a line such as 'claim value = n % 3' or 'claim P iff a "
                     "== b', or let 'nimcert guess' find one");
  }
  if (syntax.claim_value && play != Play::normal)
    throw InputError("values exist in normal play only; claim P or D, or pass --play normal");
}

bool is_listed(const Obligation& obligation) {
  return obligation.about != Obligation::About::lemma &&
         !is_true(logic::folded(obligation.formula));
}

/// "Z3 shows", "MONA and Z3 show".
std::string who_shows(const std::set<std::string>& provers) {
  std::vector<std::string> names;
  names.reserve(provers.size());
  for (const std::string& prover : provers)
    names.push_back(prover == "cases" ? "nimcert's proof by cases" : prover);
  if (names.size() <= 1) return (names.empty() ? "simplification" : names[0]) + " shows";
  const std::string last = names.back();
  names.pop_back();
  return text::joined(names, ", ") + " and " + last + " show";
}

class Prover {
 public:
  Prover(const Rules& rules, const ProveOptions& options)
      : rules_(rules),
        options_(options),
        width_(rules.coordinates()),
        deciders_(smt::Allowance::of_seconds(options.timeout_seconds)) {}

  Proof run() {
    if (!rules_.syntax().all_coordinates_are_numbers()) {
      refuter_.play_from_the_start();
      return proof_;
    }
    if (options_.upto) {
      if (!refuter_.refuted_by(check_box(rules_, *options_.upto, options_, Effort::as_asked)))
        refuter_.observe("only a box was asked for");
      return proof_;
    }
    if (refuter_.refuted_near_the_origin(Effort::glance)) return proof_;
    try {
      const logic::Description game = logic::translate(rules_.syntax());
      if (has_a_position(game)) settle(game);
    } catch (const logic::Inexpressible& error) {
      proof_.steps.clear();
      proof_.suspects.clear();
      if (refuter_.refuted_on_second_look()) return proof_;
      refuter_.observe(std::string("the provers cannot handle ") + error.what());
    }
    return proof_;
  }

 private:
  /// Otherwise a mistyped `where` would prove any claim. False if that is not known.
  bool has_a_position(const logic::Description& game) try {
    if (proof_.checked || deciders_.satisfy(game.is_position, logic::coordinates(width_)))
      return true;
    throw InputError(rules_.syntax().source() +
                     ": no tuple satisfies 'where', so the game has no position");
  } catch (const smt::Undecided& undecided) {
    proof_.reason =
        std::string("it is not known whether any tuple satisfies 'where': ") + undecided.what();
    return false;
  }

  /// Only where nothing else is wrong, and the author gave none.
  void mend_the_counter(logic::Description game, logic::Attempts& attempts) {
    bool has_failed = false;
    for (const Obligation& obligation : attempts.list()) {
      if (!is_listed(obligation) || attempts.at(obligation).holds()) continue;
      if (obligation.about != Obligation::About::counter) return;
      has_failed = true;
    }
    if (!has_failed) return;
    const auto found =
        logic::find_counter(game, options_.play, rules_.syntax().coordinate_names(), deciders_);
    if (!found) return;
    game.counter = found->digits;
    game.has_default_counter = false;
    attempts.change_counter(game, options_.play);
    proof_.counter = found->text;
  }

  /// The obligations about two moves cost MONA the most, so play first gets the position at which
  /// an earlier one fails.
  bool refuted_at_first_failure(logic::Attempts& attempts) {
    std::vector<Proof::Step> steps;
    for (const Obligation& obligation : attempts.list()) {
      if (!obligation.formula->has_digits || obligation.about == Obligation::About::counter)
        continue;
      const Attempt& attempt = attempts.at(obligation);
      if (is_listed(obligation))
        steps.push_back({obligation.name, obligation.statement, attempt.in_words()});
      if (attempt.position && refuter_.refuted_near(*attempt.position)) {
        if (is_listed(obligation)) proof_.obligation = obligation.name;
        proof_.suspects = {*attempt.position};
        proof_.steps = steps;
        return true;
      }
      if (!attempt.holds() && is_listed(obligation)) break;
    }
    return false;
  }

  void settle(const logic::Description& game) {
    logic::Attempts attempts(game, options_.play, deciders_);
    std::set<std::string> believed;
    const auto smaller = logic::within_64_bits(game, attempts, deciders_, believed);
    if (!smaller) return settle(game, attempts, believed, "all positions");
    logic::Attempts again(*smaller, options_.play, deciders_);
    settle(*smaller, again, believed,
           "all positions whose coordinates are below 2^63, and that no move leaves them");
  }

  void settle(const logic::Description& game, logic::Attempts& attempts,
              std::set<std::string> believed, const std::string& scope) {
    if (refuted_at_first_failure(attempts)) return;
    if (rules_.syntax().counter.empty()) mend_the_counter(game, attempts);
    std::optional<std::pair<Obligation, Attempt>> first_open;
    for (const Obligation& obligation : attempts.list()) {
      if (!is_listed(obligation)) continue;
      const Attempt attempt = attempts.least_failure(obligation);
      // A counter is blamed only if nothing else is wrong.
      const bool outranks = !first_open || (first_open->first.about == Obligation::About::counter &&
                                            obligation.about != Obligation::About::counter);
      if (!attempt.holds() && outranks) first_open = {obligation, attempt};
      if (attempt.position) proof_.suspects.push_back(*attempt.position);
      believed.insert(attempt.believed.begin(), attempt.believed.end());
      proof_.steps.push_back({obligation.name, obligation.statement, attempt.in_words()});
    }
    proof_.about_replies = attempts.about_replies();
    if (first_open) return explain_failure(first_open->first, first_open->second);
    proof_.status = Verdict::proved;
    proof_.reason = who_shows(believed) + " that every obligation holds, at " + scope;
    proof_.trusted.assign(believed.begin(), believed.end());
  }

  void explain_failure(const Obligation& obligation, const Attempt& attempt) {
    proof_.obligation = obligation.name;
    std::vector<Tuple>& suspects = proof_.suspects;
    std::ranges::sort(suspects);
    suspects.erase(std::unique(suspects.begin(), suspects.end()), suspects.end());
    if (refuter_.refuted_on_second_look()) return;
    if (std::ranges::any_of(suspects,
                            [&](const Tuple& position) { return refuter_.refuted_near(position); }))
      return;
    const std::string finding = obligation.name + ' ' + attempt.in_words();
    if (attempt.result == Attempt::Result::undecided) {
      proof_.reason = "obligation " + obligation.name + " is undecided: " + attempt.why_undecided;
    } else if (obligation.about == Obligation::About::counter) {
      proof_.reason = "it is the counter that does not work, which refutes nothing: " + finding +
                      "; give another 'counter' line";
    } else {
      proof_.reason = "obligation " + finding + ", but play has confirmed no counterexample";
    }
  }

  const Rules& rules_;
  const ProveOptions& options_;
  std::size_t width_;
  logic::Deciders deciders_;
  Proof proof_;
  Refuter refuter_{rules_, options_, proof_};
};

}  // namespace

std::string to_string(Proof::Status status) {
  return std::array{"proved", "observed", "refuted", "unknown"}.at(
      static_cast<std::size_t>(status));
}

Proof prove(const Rules& rules, const ProveOptions& options) {
  require_claims(rules.syntax(), options.play);
  return Prover(rules, options).run();
}

std::vector<ObligationFile> obligation_files(const Rules& rules, Play play) try {
  require_claims(rules.syntax(), play);
  std::vector<ObligationFile> files;
  const logic::Description game = logic::translate(rules.syntax());
  for (const Obligation& obligation : logic::obligations(game, play)) {
    if (!is_listed(obligation)) continue;
    const logic::Expr failure = logic::no(logic::folded(obligation.formula));
    files.push_back({obligation.name + ".smt2",
                     smt::standalone(logic::script_for(failure, logic::coordinates(game.width)),
                                     failure->is_linear ? "LIA" : "NIA",
                                     "unsat means: " + obligation.statement)});
  }
  return files;
} catch (const logic::Inexpressible&) {
  return {};
}

}  // namespace nimcert::props
