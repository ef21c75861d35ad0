// Integers are sets of places, so a formula about their digits is one of WS1S, and MONA turns it
// into an automaton that accepts its solutions (Klarlund and Møller, MONA version 1.4 user manual).
// Each change between "some" and "all" can make the automaton exponentially larger.
#include "mona/mona.hpp"

#include "logic/folding.hpp"
#include "logic/rewriting.hpp"
#include "mona/automaton.hpp"
#include "mona/counts.hpp"
#include "mona/exponents.hpp"
#include "mona/process.hpp"
#include "mona/ws1s_text.hpp"

namespace nimcert::props::mona {
namespace {

using namespace logic;

/// The two programs are the same, unless an exponent is bounded by a variable.
struct Question {
  Numeration numeration;
  std::string weaker;
  std::string stronger;
};

Numeration numeration_for(const Expr& condition) {
  Rewriting has_times_phi([](const Expr& part, Rewriting& searched) {
    return part->kind == Kind::times_phi ? truth(true) : any(searched(part->parts));
  });
  return is_true(has_times_phi(condition)) ? Numeration::fibonacci : Numeration::binary;
}

Question question_for(const Expr& given, const Exprs& unknowns) {
  Expr condition = folded(given);
  const Numeration numeration = numeration_for(condition);
  if (numeration == Numeration::binary) condition = without_exponents(condition);
  return {numeration, program_for(weakened(condition), unknowns, numeration),
          program_for(strengthened(condition), unknowns, numeration)};
}

}  // namespace

bool is_installed() { return path_of_mona().has_value(); }

void require_expressible(const Expr& expr) {
  const Expr condition = expr->is_condition() ? expr : equal(expr, fresh());
  Exprs unknowns;
  for (const Name name : condition->free) unknowns.push_back(variable(name));
  question_for(condition, unknowns);
}

void require_over_exponents(const Expr& formula) {
  if (formula->kind != Kind::exists || !is_an_exponent(formula->value, formula->parts[0]))
    throw Inexpressible("a loop over what is no exponent");
  require_expressible(formula);
}

std::optional<Solution> satisfy(const Expr& condition, const Exprs& unknowns,
                                smt::Allowance allowance) {
  const Question question = question_for(condition, unknowns);
  const auto mona = path_of_mona();
  if (!mona) {
    throw Inexpressible(
        "digits without MONA: the program mona is not on the PATH (on Debian: apt-get install "
        "mona)");
  }
  const auto ask = [&](const std::string& program) {
    return least_solution(exported_automaton(*mona, program, allowance.seconds), unknowns.size(),
                          question.numeration);
  };
  auto solution = ask(question.weaker);
  if (!solution || question.weaker == question.stronger) return solution;
  solution = ask(question.stronger);
  if (!solution) throw smt::Undecided("MONA cannot tell where the range of an exponent ends");
  return solution;
}

}  // namespace nimcert::props::mona
