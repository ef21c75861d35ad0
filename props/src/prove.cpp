// Play refutes, and Z3 proves. A glance at a small box comes first, since most false claims fail
// early. Only a claim that Z3 does not prove is worth longer play. Where an obligation fails, Z3's
// position says how far to look for a counterexample, which play must confirm.
#include "nimcert/props/prove.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ask.hpp"
#include "box_check.hpp"
#include "nimcert/support/words.hpp"
#include "obligations.hpp"

namespace nimcert::props {
namespace {

using namespace smt;
using Verdict = Proof::Status;

void require_claims(const rules::Syntax& syntax, Play play) {
  if (!syntax.claim_value && !syntax.claim_p && !syntax.claim_d) {
    throw InputError(
        syntax.source() +
        " claims nothing; add a line such as 'claim value = n % 3' or 'claim P iff a == b'");
  }
  if (syntax.claim_value && play != Play::normal)
    throw InputError("values exist in normal play only; claim P or D, or pass --play normal");
}

struct Attempt {
  enum class Result : std::uint8_t { holds, fails, undecided };
  Result result;
  std::optional<Tuple> position{};  // where it fails, if that fits in 64 bits
  std::string why_undecided{};

  [[nodiscard]] std::string in_words() const {
    if (result == Result::holds) return "holds";
    if (result == Result::undecided) return "undecided";
    return position ? "fails at " + detail::spell(*position) : "fails beyond 64 bits";
  }
};

Attempt attempt(const Obligation& obligation, std::size_t width, Allowance allowance,
                const Term& bound = "true") try {
  const auto model = find_model_in_turns(obligation.script, bound, allowance);
  if (!model) return {Attempt::Result::holds};
  Tuple position;
  for (std::size_t i = 0; i < width; ++i) {
    const auto number = model->number(symbol("u", i));
    if (!number) return {Attempt::Result::fails};
    position.push_back(*number);
  }
  return {Attempt::Result::fails, position};
} catch (const Undecided& undecided) {
  return {Attempt::Result::undecided, std::nullopt, undecided.what()};
}

/// Halves the sum of the coordinates for as long as Z3 decides whether there is a position.
Attempt least_failure(const Obligation& obligation, std::size_t width, Allowance allowance) {
  Attempt best = attempt(obligation, width, allowance);
  Terms coordinates{"0"};
  for (std::size_t i = 0; i < width; ++i) coordinates.push_back(symbol("u", i));
  for (long double low = 0; best.position;) {
    long double high = 0;
    for (const std::int64_t number : *best.position) high += static_cast<long double>(number);
    if (low >= high || high > 9e18L) break;
    const auto middle = static_cast<std::int64_t>((low + high) / 2);
    const Attempt smaller = attempt(obligation, width, allowance.share(4),
                                    call("<=", {call("+", coordinates), numeral(middle)}));
    if (smaller.result == Attempt::Result::holds) {
      low = static_cast<long double>(middle + 1);
    } else if (smaller.position) {
      best = smaller;
    } else {
      break;
    }
  }
  return best;
}

class Prover {
 public:
  Prover(const Rules& rules, const ProveOptions& options)
      : rules_(rules),
        options_(options),
        width_(rules.coordinates()),
        allowance_(Allowance::of_seconds(options.timeout_seconds)) {}

  Proof run() {
    if (!rules_.syntax().all_coordinates_are_numbers()) return run_from_the_start();
    if (options_.upto) {
      if (!refuted_by(check_box(rules_, *options_.upto, options_, Effort::as_asked)))
        observe("only a box was asked for");
      return proof_;
    }
    if (refuted_near_the_origin(Effort::glance)) return proof_;
    try {
      const std::vector<Obligation> list = obligations(rules_.syntax(), options_.play);
      if (has_a_position()) ask_z3(list);
    } catch (const Inexpressible& error) {
      if (refuted_on_second_look()) return proof_;
      observe(std::string("Z3 cannot express ") + error.what() +
              ", so only play in a box can speak");
    }
    return proof_;
  }

 private:
  /// Lists and sets lie in no box, and Z3 is told nothing of them.
  Proof run_from_the_start() {
    proof_.reason =
        "Z3 cannot express positions with lists or sets, and the rules have no start to play from";
    if (!rules_.has_start() && !options_.upto) return proof_;
    const StartCheck check = check_start(rules_, options_);
    if (check.counterexample) {
      proof_.status = Verdict::refuted;
      proof_.counterexample = check.counterexample;
      proof_.reason = in_words(*check.counterexample);
    } else if (check.settled > 0) {
      proof_.status = Verdict::observed;
      proof_.reason = "play from the start agrees with the claim at " +
                      text::counted(check.settled, "position") +
                      "; Z3 cannot express positions with lists or sets";
    } else {
      proof_.reason =
          "Z3 cannot express positions with lists or sets, and play from the start settles none";
    }
    return proof_;
  }

  static std::string in_words(const Proof::Counterexample& found) {
    return "at " + found.spelling + " the claim is " + found.claimed + ", and the truth is " +
           found.truth;
  }

  bool refuted_by(const BoxCheck& check, bool whole_box = true) {
    if (whole_box && (!proof_.checked || check.box.positions >= proof_.checked->positions))
      proof_.checked = check.box;
    if (!check.counterexample) return false;
    proof_.status = Verdict::refuted;
    proof_.counterexample = check.counterexample;
    proof_.reason = in_words(*check.counterexample);
    return true;
  }

  /// A box that cannot be solved, or holds no position, refutes nothing. A fault in it is an error.
  /// Throws LimitError if it takes more than the effort.
  bool refuted_in(const Tuple& corner, Effort effort, bool whole_box = true) try {
    return !rules_.syntax().open_range() &&
           refuted_by(check_box(rules_, corner, options_, effort, !whole_box), whole_box);
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    if (message.find("holds no position") == std::string::npos &&
        message.find("overflows") == std::string::npos)
      throw;
    return false;
  }

  /// In a cube of about 2,000 positions, or a smaller one if those have too many moves.
  bool refuted_near_the_origin(Effort effort) {
    const auto widest =
        static_cast<std::int64_t>(std::pow(2001.0, 1.0 / static_cast<double>(width_)));
    for (std::int64_t side = widest; side > 0; side /= 4) {
      Tuple corner(width_, side - 1);
      if (widest == 1) std::fill_n(corner.begin(), 10, 1);  // more than ten coordinates
      try {
        const bool refuted = refuted_in(corner, effort);
        is_cube_settled_ = side == widest && proof_.checked && proof_.checked->unsettled == 0;
        return refuted;
      } catch (const LimitError&) {
        continue;
      }
    }
    return false;
  }

  bool refuted_on_second_look() {
    return !is_cube_settled_ && refuted_near_the_origin(Effort::thorough);
  }

  /// Otherwise a mistyped `where` would prove any claim. False if that is not known.
  bool has_a_position() try {
    Script script;
    Translation::add_definitions(script);
    Terms u;
    for (std::size_t i = 0; i < width_; ++i) u.push_back(script.declare(symbol("u", i), "Int"));
    const Term is_position = Translation(rules_.syntax()).is_position(u);
    if (proof_.checked || find_model_in_turns(script, is_position, allowance_)) return true;
    throw InputError(rules_.syntax().source() +
                     ": no tuple satisfies 'where', so the game has no position");
  } catch (const Undecided& undecided) {
    proof_.reason =
        std::string("it is not known whether any tuple satisfies 'where': ") + undecided.what();
    return false;
  }

  void observe(const std::string& reason) {
    proof_.status = proof_.checked && proof_.checked->unsettled < proof_.checked->positions
                        ? Verdict::observed
                        : Verdict::unknown;
    proof_.reason = reason;
  }

  bool refuted_near(const Tuple& position) {
    Tuple corner;
    long double cells = 1;
    for (const std::int64_t number : position) {
      cells *= static_cast<long double>(number) + 3;
      corner.push_back(std::min(number, INT64_MAX - 2) + 2);
    }
    // With a loop over a coordinate, the moves of a position grow with the box.
    const bool loops = std::ranges::any_of(rules_.syntax().moves, [](const rules::Move& move) {
      return std::ranges::any_of(move.loops(),
                                 [](const rules::Clause& loop) { return !loop.members; });
    });
    const long double moves = loops ? static_cast<long double>(std::ranges::max(corner)) : 1;
    const auto refutes = [&](const Tuple& asked, bool whole_box) {
      try {
        return refuted_in(asked, Effort::thorough, whole_box);
      } catch (const LimitError&) {
        return false;
      }
    };
    if (cells <= 2e7L && cells * moves <= 1e9L && refutes(corner, true)) return true;
    return std::min(cells, static_cast<long double>(further_positions)) * moves <= 1e9L &&
           refutes(position, false);
  }

  void ask_z3(const std::vector<Obligation>& list) {
    std::optional<std::size_t> first_open;
    std::vector<Attempt> attempts;
    std::vector<Tuple> suspects;
    for (const Obligation& obligation : list) {
      const Attempt& last = attempts.emplace_back(least_failure(obligation, width_, allowance_));
      // A counter is blamed only if nothing else is wrong.
      const bool outranks = !first_open || (list[*first_open].about == Obligation::About::counter &&
                                            obligation.about != Obligation::About::counter);
      if (last.result != Attempt::Result::holds && outranks) first_open = proof_.steps.size();
      if (last.position) suspects.push_back(*last.position);
      proof_.steps.push_back({obligation.name, obligation.statement, last.in_words()});
    }
    if (!first_open) {
      proof_.status = Verdict::proved;
      proof_.reason = "Z3 shows that every obligation holds, at all positions";
      return;
    }
    const Proof::Step step = proof_.steps[*first_open];
    proof_.obligation = step.obligation;
    if (refuted_on_second_look()) return;
    std::ranges::sort(suspects);
    suspects.erase(std::unique(suspects.begin(), suspects.end()), suspects.end());
    if (std::ranges::any_of(suspects,
                            [&](const Tuple& position) { return refuted_near(position); }))
      return;
    if (const Attempt& open = attempts[*first_open]; open.result == Attempt::Result::undecided) {
      proof_.reason = "obligation " + step.obligation + " is undecided: " + open.why_undecided;
    } else if (list[*first_open].about == Obligation::About::counter) {
      proof_.reason =
          "it is the counter that does not work, which refutes nothing: " + step.obligation + ' ' +
          step.result + "; give another 'counter' line";
    } else {
      proof_.reason = "obligation " + step.obligation + ' ' + step.result +
                      ", but play has confirmed no counterexample";
    }
  }

  const Rules& rules_;
  const ProveOptions& options_;
  std::size_t width_;
  Allowance allowance_;
  Proof proof_;
  bool is_cube_settled_ = false;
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
  for (const Obligation& obligation : obligations(rules.syntax(), play)) {
    files.push_back(
        {obligation.name + ".smt2", standalone(obligation.script, obligation.linear ? "LIA" : "NIA",
                                               "unsat means: " + obligation.statement)});
  }
  return files;
} catch (const Inexpressible&) {
  return {};
}

}  // namespace nimcert::props
