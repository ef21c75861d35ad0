// A value of the rule language whose numbers and conditions are formulas. A collection has a known
// list of items, each of which may be there only under a condition.
#pragma once

#include "logic/folding.hpp"
#include "nimcert/rules/syntax.hpp"

namespace nimcert::props::logic {

struct Symbol {
  rules::Sort sort;
  Expr scalar{};  ///< of a number or a condition
  std::vector<Symbol> items{};
  bool is_exact = true;  ///< false for a set whose items may be out of order, or repeated
  Expr present = truth(true);
  Expr infinite = truth(false);
  /// In place of the items, for a list of digit_lists.hpp: the first so many digits of this number.
  Expr binary{};
  Expr length{};

  static Symbol of(const Expr& scalar);
  static Symbol list_of(std::vector<Symbol> items);
  static Symbol set_of(std::vector<Symbol> items);

  [[nodiscard]] bool is_constant() const;
};
using Symbols = std::vector<Symbol>;

/// The evaluation is sure to meet a fault here. What throws it is a value of the wrong sort,
/// mostly.
struct SureFault {};

// These throw SureFault, and Inexpressible.

const Expr& number_of(const Symbol& symbol);
const Expr& condition_of(const Symbol& symbol);
/// In any order, and with their conditions.
const Symbols& members_of(const Symbol& symbol);
/// Each of them there, once, and in order.
const Symbols& items_of(const Symbol& symbol);

/// False for values of two sorts.
Expr are_equal(const Symbol& a, const Symbol& b);
Expr is_member(const Symbol& item, const Symbol& collection);
/// `<`, or with `or_equal`, `<=`.
Expr precedes(const Symbol& a, const Symbol& b, bool or_equal);
Symbol chosen(const Expr& condition, const Symbol& then, const Symbol& otherwise);
/// The index lies among the items.
Symbol picked(const Expr& index, const Symbols& items);
Symbols in_ascending_order(Symbols items);

}  // namespace nimcert::props::logic
