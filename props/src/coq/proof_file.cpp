// The file is the checker's statement, a lemma for each obligation, and the theorem. A lemma is
// proved by a shortcut of Claims.v, or by an argument that Cases.v checks by computation.
#include <algorithm>
#include <array>

#include "ask.hpp"
#include "cases/decision.hpp"
#include "coq/data.hpp"
#include "coq/statement.hpp"
#include "logic/folding.hpp"
#include "nimcert/props/coq.hpp"
#include "nimcert/support/words.hpp"
#include "obligations.hpp"
#include "translation/translation.hpp"

namespace nimcert::props::coq {
namespace {

using Words = std::vector<std::string>;

constexpr const char* preamble = R"(
(* The statement ends here. What follows is its proof, which Coq checks and nobody need read. *)
From Nimcert Require Import Claims Consequences Linear Cases.
Local Strategy opaque [Z.add Z.sub Z.mul Z.div Z.modulo Z.min Z.max Z.eqb Z.ltb Z.leb andb orb negb pick].

)";

std::string identifier(std::string name) {
  std::ranges::replace(name, '-', '_');
  return name;
}

class ProofFile {
 public:
  ProofFile(logic::Description game, Play play, std::uint64_t steps)
      : game_(std::move(game)),
        play_(play),
        steps_(steps),
        list_(logic::obligations(game_, play)),
        data_(game_.width) {
    for (std::size_t i = 0; i < game_.width; ++i) coordinates_.push_back('u' + std::to_string(i));
  }

  std::string write() {
    text_ = preamble;
    add_setting();
    const std::string position = a_position();
    const std::string defined = from("rules_are_defined the_setting " + position + " eq_refl",
                                     {"where-defined", "defined"});
    text_ += "\nLemma is_defined : well_defined the_rules.\nProof. exact " + defined + ". Qed.\n";
    const Words parts = claims();
    std::string whole = parts.back();
    for (auto part = parts.rbegin() + 1; part != parts.rend(); ++part)
      whole = "(conj " + *part + "\n    " + whole + ')';
    return text_ + "\nTheorem claim_holds : statement.\nProof.\n  exact " + whole +
           ".\nQed.\n\nPrint Assumptions claim_holds.\n";
  }

 private:
  void add_setting() {
    const std::string u =
        coordinates_.size() == 1 ? coordinates_[0] : "'(" + text::joined(coordinates_, ", ") + ')';
    Words digits;
    for (const logic::Expr& digit : game_.counter)
      digits.push_back("fun " + u + " => number (in_order 0 " + list_text(coordinates_) + ") " +
                       data_.term(digit));
    const std::string never = "(fun _ => false)";
    const Words fields{std::array{"Normal", "Misere", "Mixed"}.at(static_cast<std::size_t>(play_)),
                       game_.value ? "Values"
                       : game_.p   ? "Outcomes"
                                   : "Draws",
                       game_.value ? "claimed_infinite claimed_value" : never + " (fun _ => 0)",
                       game_.p ? "claimed_P" : never, game_.d ? "claimed_D" : never};
    text_ += data_.take_definitions();
    text_ += "Definition the_setting := Setting the_rules " + text::joined(fields, " ") + "\n  " +
             list_text(digits) + ".\n";
  }

  std::string a_position() {
    cases::Steps steps(steps_);
    const auto answer = cases::decide(logic::no(game_.is_position), game_.width, steps);
    Words numbers;
    for (const cases::Integer x : std::get<cases::Point>(answer))
      numbers.push_back(std::to_string(x));
    return '(' + text::joined(numbers, ", ") + ')';
  }

  /// A proof of each part of the statement.
  Words claims() {
    const Words for_values{"A-excluded", "A-least",         "C-mex-exists",
                           "C",          "counter-natural", "B-counter"};
    Words parts{"is_defined"};
    std::string knows_p;
    if (game_.value) {
      parts.push_back(from("values_hold the_setting eq_refl", for_values));
      knows_p = '(' + from("P_by_values the_setting eq_refl", for_values) + " eq_refl)";
      if (game_.p) parts.push_back(from("P_holds the_setting " + knows_p, {"P-value"}));
    } else if (game_.p) {
      knows_p = from("P_by_replies the_setting is_defined eq_refl",
                     {"P-stable", "not-P", "counter-natural", "P-counter"});
      parts.push_back(knows_p);
    }
    if (game_.d && knows_p.empty()) {
      parts.push_back(from("D_alone_holds the_setting is_defined eq_refl",
                           {"D-holds", "counter-natural", "not-D-counter"}));
    } else if (game_.d) {
      parts.push_back(from("D_holds the_setting is_defined " + knows_p, {"D"}));
    }
    return parts;
  }

  /// The theorem applied to the lemmas for these obligations, which are added first.
  std::string from(const std::string& theorem, const Words& obligations) {
    std::string term = '(' + theorem;
    for (const std::string& name : obligations) {
      if (const std::string& failure = failure_of(name); !failure.empty())
        throw NoCoqProof(name + ": " + failure);
      term += " lemma_" + identifier(name);
    }
    return term + ')';
  }

  /// Empty once its lemma has been added.
  const std::string& failure_of(const std::string& name) {
    if (failures_.contains(name)) return failures_[name];
    const logic::Obligation& obligation = *std::ranges::find(list_, name, &logic::Obligation::name);
    try {
      const std::string proof = proof_of(obligation);
      text_ += "\n(* " + name + ": " + obligation.statement + " *)\n" + data_.take_definitions();
      text_ += "Lemma lemma_" + identifier(name) + " : obligation_" + identifier(name) +
               " the_setting.\n";
      text_ += "Proof. " + proof + ". Qed.\n";
    } catch (const smt::Undecided& undecided) {
      return failures_[name] = undecided.what();
    }
    return failures_[name];
  }

  std::string proof_of(const logic::Obligation& obligation) {
    const auto holds = [&](const std::string& other) { return failure_of(other).empty(); };
    if (!obligation.shortcut.empty() && std::ranges::all_of(obligation.shortcut, holds))
      return "exact " +
             from("shortcut_" + identifier(obligation.name) + " the_setting", obligation.shortcut);
    cases::Steps steps(steps_);
    const auto answer = cases::decide(obligation.formula, game_.width, steps);
    if (const auto* point = std::get_if<cases::Point>(&answer))
      throw smt::Undecided("as the checker states it, it fails at " + detail::spell(*point));
    std::string pattern = coordinates_[0];
    for (std::size_t i = 1; i < coordinates_.size(); ++i)
      pattern = '[' + pattern + ' ' + coordinates_[i] + ']';
    const std::string formula = data_.formula(obligation.formula);
    return "intros " + pattern + ". by_cases " + list_text(coordinates_) + ' ' + formula + ' ' +
           data_.argument(std::get<cases::Argument>(answer));
  }

  logic::Description game_;
  Play play_;
  std::uint64_t steps_;  // for each obligation
  logic::Obligations list_;
  DataWriter data_;
  Words coordinates_;
  std::map<std::string, std::string> failures_;
  std::string text_;
};

}  // namespace
}  // namespace nimcert::props::coq

namespace nimcert::props {

std::string coq_proof(const Rules& rules, const ProveOptions& options, const Proof& proof) try {
  // Here there is no Z3 to share the work.
  constexpr double more_work = 4;
  if (std::ranges::count(proof.trusted, "MONA") > 0)
    throw NoCoqProof("Coq is given linear claims only, and this one is about digits");
  const rules::Syntax& syntax = rules.syntax();
  const auto statement = checker::theorem::statement_of(
      rules.text(), syntax.settings, static_cast<checker::theorem::Play>(options.play));
  logic::Description game = coq::description_of(statement, rules.coordinates());
  const Rules with_counter = proof.counter ? Rules(rules.text() + "\ncounter " + *proof.counter,
                                                   syntax.source(), syntax.settings)
                                           : rules;
  game.counter = logic::translate(with_counter.syntax()).counter;
  game.counter_defined = logic::truth(true);
  const auto is_plain = [](const logic::Expr& digit) {
    return digit->is_linear && !digit->has_quantifier;
  };
  if (!std::ranges::all_of(game.counter, is_plain)) throw NoCoqProof("the counter is not linear");
  const std::uint64_t steps = smt::Allowance::of_seconds(more_work * options.timeout_seconds).steps;
  return statement.header + statement.text + coq::ProofFile(game, options.play, steps).write();
} catch (const checker::theorem::Unstatable& error) {
  throw NoCoqProof(error.what());
} catch (const logic::Inexpressible& error) {
  throw NoCoqProof(std::string("a proof for Coq cannot hold ") + error.what());
} catch (const smt::Undecided& error) {
  throw NoCoqProof(error.what());
}

}  // namespace nimcert::props
