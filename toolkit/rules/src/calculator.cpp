#include "nimcert/rules/calculator.hpp"

#include "general/evaluator.hpp"
#include "packing.hpp"

namespace nimcert::rules {

struct Calculator::State {
  explicit State(const Syntax& syntax) : evaluator(syntax), packer(syntax) {}

  Evaluator evaluator;
  Packer packer;
  std::map<Expr, Address> entries;
};

Calculator::Calculator(const Syntax& syntax) : state_(std::make_unique<State>(syntax)) {}
Calculator::~Calculator() = default;

std::int64_t Calculator::value(Expr expr, Sort sort, detail::Packed position) {
  auto& [evaluator, packer, entries] = *state_;
  if (!entries.contains(expr)) entries[expr] = evaluator.compile(expr);
  evaluator.reset();
  if (!position.empty()) packer.unpack(position, evaluator.coordinates(), evaluator.arena());
  return evaluator.value(entries[expr], sort).number;
}

Datum Calculator::constant(Expr expr) {
  const Address entry = state_->evaluator.compile(expr);
  state_->evaluator.reset();
  return state_->evaluator.value(entry);
}

}  // namespace nimcert::rules
