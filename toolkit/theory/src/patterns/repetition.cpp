// Reads off a formula in one variable n that it is eventually periodic: n occurs only in residues,
// in comparisons with numbers, and in branches that end. It takes one visit to each node.
#include <algorithm>
#include <numeric>

#include "nimcert/theory/formula.hpp"

namespace nimcert::patterns {
namespace {

/// n, n + c or n - c.
bool is_a_shift(const Formula& term) {
  if (term.op == Op::variable) return true;
  return (term.op == Op::add || term.op == Op::subtract) && term.parts.size() == 2 &&
         term.parts[0].op == Op::variable && term.parts[1].op == Op::number;
}

/// Of a shift, perhaps divided by a number, modulo a number.
std::optional<std::int64_t> period_of_residue(const Formula& formula) {
  if (formula.op != Op::remainder || formula.parts[1].op != Op::number) return std::nullopt;
  const Formula& term = formula.parts[0];
  if (is_a_shift(term)) return formula.parts[1].number;
  if (term.op == Op::divide && is_a_shift(term.parts[0]) && term.parts[1].op == Op::number)
    return term.parts[1].number * formula.parts[1].number;
  return std::nullopt;
}

/// From where on a comparison with numbers stays the same.
std::optional<std::int64_t> end_of_changes(const Formula& formula) {
  if (formula.parts.size() != 2) return std::nullopt;
  const Formula& left = formula.parts[0];
  const Formula& right = formula.parts[1];

  const bool compares = formula.op >= Op::equal && formula.op <= Op::non_member;
  if (left.op != Op::variable || (!compares && formula.op != Op::min)) return std::nullopt;
  if (right.op == Op::number) return right.number + 1;
  if (right.op == Op::set) return std::ranges::max(right.parts, {}, &Formula::number).number + 1;
  return std::nullopt;
}

/// The branch of a conditional that is not taken once its comparison with numbers stays the same.
const Formula* branch_that_ends(const Formula& formula) {
  if (formula.op != Op::conditional) return nullptr;
  const std::optional<std::int64_t> end = end_of_changes(formula.parts[0]);
  if (!end) return nullptr;
  const bool holds_in_the_end = evaluate(formula.parts[0], {{*end}})[0] != 0;
  return &formula.parts[holds_in_the_end ? 2 : 1];
}

}  // namespace

std::optional<Repetition> repetition_of(const Formula& formula) {
  if (formula.op == Op::variable) return std::nullopt;
  if (const auto period = period_of_residue(formula)) return Repetition{0, *period};
  if (const auto end = end_of_changes(formula)) return Repetition{*end, 1};
  Repetition all;
  for (const Formula& part : formula.parts) {
    if (&part == branch_that_ends(formula)) continue;
    const auto own = repetition_of(part);
    if (!own) return std::nullopt;
    all = {std::max(all.from, own->from), std::lcm(all.period, own->period)};
    if (all.period > greatest_number) return std::nullopt;
  }
  return all;
}

}  // namespace nimcert::patterns
