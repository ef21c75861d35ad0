// Makes the trees of a statement, within the limits on their size. What is plainly true or false,
// and a sum with 0 or a product with 1, is written in its shorter form.
#pragma once

#include <optional>
#include <span>

#include "../narrow.hpp"
#include "nimcert/checker/statement.hpp"

namespace nimcert::checker::theorem {

constexpr Number most_terms = 1000000;

/// Ends the check UNDECIDED. Whoever knows the place adds it to the message.
[[noreturn]] void cannot_state(const std::string& what);

/// A number, a condition or some moves.
struct Formula {
  Tree tree;
  Number size = 1;  ///< Once it is printed.
  Number depth = 1;
  /// Bounds on a number, which hold wherever the rules evaluate it without a fault.
  std::optional<Integer> least{};
  std::optional<Integer> greatest{};

  bool is(Kind kind) const { return tree->kind == kind; }
  bool is_number(Integer number) const { return is(Kind::number) && tree->value == number; }
  bool is_true() const { return is(Kind::truth) && tree->value != 0; }
  bool is_false() const { return is(Kind::truth) && tree->value == 0; }
};
using Formulas = std::vector<Formula>;

/// Just this node, without bounds.
Formula term(Kind kind, const Formulas& parts = {}, Integer value = 0);

Formula number(Integer value);
Formula sum(const Formula& a, const Formula& b);
Formula difference(const Formula& a, const Formula& b);
Formula product(const Formula& a, const Formula& b);
Formula quotient(const Formula& a, const Formula& b);
Formula remainder(const Formula& a, const Formula& b);
Formula minimum(const Formula& a, const Formula& b);
Formula maximum(const Formula& a, const Formula& b);
Formula conditional(const Formula& c, const Formula& a, const Formula& b);
/// Of one or more items. It means nothing at an index outside them.
Formula pick(const Formula& index, Formulas items);

Formula truth(bool holds);
Formula equal(const Formula& a, const Formula& b);
Formula less(const Formula& a, const Formula& b);
Formula at_most(const Formula& a, const Formula& b);
Formula both(const Formula& a, const Formula& b);
Formula either(const Formula& a, const Formula& b);
Formula negation(const Formula& a);
Formula implies(const Formula& a, const Formula& b);
/// These two tests for faults leave out what follows from the bounds.
Formula is_not_zero(const Formula& a);
Formula is_index(const Formula& index, std::size_t items);

Formula when(const Formula& c, const Formula& moves);
Formula both_moves(const Formula& a, const Formula& b);

/// Joins the items by an associative operation. A long run is halved, so that no tree is deep.
template <class T>
T joined(const std::vector<T>& all, T none, auto join) {
  const auto of_run = [&](const auto& self, std::span<const T> run) -> T {
    const std::size_t half = run.size() / 2;
    if (run.size() > 64) return join(self(self, run.first(half)), self(self, run.subspan(half)));
    T result = run[0];
    for (const T& item : run.subspan(1)) result = join(result, item);
    return result;
  };
  return all.empty() ? none : of_run(of_run, all);
}

inline Formula all_of(const Formulas& all) { return joined(all, truth(true), both); }
inline Formula any_of(const Formulas& all) { return joined(all, truth(false), either); }
/// These are nested to the right.
Formula all_moves(const Formulas& all);

}  // namespace nimcert::checker::theorem
