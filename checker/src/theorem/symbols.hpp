// Values of the rule language that may depend on the position, and the table "Values" of RULES.md
// for them. The sort of each is known.
#pragma once

#include "../games/rules/syntax.hpp"
#include "formula.hpp"

namespace nimcert::checker::theorem {

struct Member;
using Members = std::vector<Member>;

/// A constant, or else a number or a condition with a formula, or else a collection. That has
/// either members or, as `[a..b]` and `{a..b}` do, two ends.
struct Symbol {
  Sort sort = Sort::number;
  std::optional<Datum> constant{};
  Formula formula{};  ///< Of every number and condition, constant or not.
  std::shared_ptr<const Members> members{};
  Formulas ends{};
  Number nesting = 0;

  bool is_collection() const { return sort == Sort::list || sort == Sort::set; }
  /// Its members are then in no order, and may be equal.
  bool is_unordered() const { return sort == Sort::set && !constant; }
};
using Symbols = std::vector<Symbol>;

/// It is in the collection only where the condition holds.
struct Member {
  Symbol item;
  Formula present = truth(true);
};

/// A condition, which means nothing unless it is defined.
struct Partial {
  Formula holds;
  Formula defined;
};

/// Thrown at a fault that happens wherever the evaluation comes so far.
struct CertainFault {};

Symbol of_constant(const Datum& value);
Symbol of_number(const Formula& formula);
Symbol of_condition(const Formula& formula);
/// These two fault at a value of another sort.
const Formula& as_number(const Symbol& value);
const Formula& as_condition(const Symbol& value);

/// `or` if `decides` is true, and else `and`: none is evaluated after the first that decides.
Partial lazily(bool decides, const std::vector<Partial>& conditions);

class Algebra {
 public:
  explicit Algebra(Store& store) : store_(store) {}

  /// Charges the steps for one term that is made or looked at.
  void spend() { store_.spend(64); }
  /// The evaluation faults unless this holds.
  void require(const Formula& test);
  /// Runs a part of the evaluation that is not always reached. Gives where that meets no fault.
  Formula apart(auto evaluation) {
    Formulas outer = std::exchange(tests_, {});
    try {
      evaluation();
    } catch (const CertainFault&) {
      tests_ = {truth(false)};
    }
    return all_of(std::exchange(tests_, std::move(outer)));
  }

  // symbols.cpp
  Symbol collection(Sort sort, const Members& members);
  Symbol list(const Symbols& items);
  /// These three fault at a value that is no collection.
  Members members(const Symbol& p);
  Members members_in_order(const Symbol& p);
  /// For a collection of known length.
  Symbols items(const Symbol& p);
  /// `a if c else b`.
  Symbol choice(const Formula& c, const Symbol& a, const Symbol& b);
  /// Item i of one or more. It means nothing at an index outside them.
  Symbol choice(const Formula& i, const Symbols& options);
  Symbols sorted(const Symbols& unsorted);

  // operations.cpp. Not all the operands are constant.
  Symbol apply(const Operation& operation, const Symbols& operands);
  Symbol slice(const Symbol& p, const Symbol& i, const Symbol& j);
  /// lazily(), where the conditions may be those of the members of a set, and so in no order.
  Symbol decide(bool decides, const std::vector<Partial>& conditions, bool is_unordered);

 private:
  // symbols.cpp
  Formula same(const Symbol& a, const Symbol& b);
  Formula comes_before(const Symbol& a, const Symbol& b);
  Formula has(const Symbol& p, const Symbol& x);
  Formula has_number(const Datum& p, const Formula& x);
  Formula is_within(const Symbol& a, const Symbol& b);
  Symbol lesser(const Symbol& a, const Symbol& b);
  Symbol greater(const Symbol& a, const Symbol& b);
  Members without_repeats(const Symbol& p);
  bool has_known_length(const Symbol& p);

  // operations.cpp
  Symbol of_one(std::string_view name, const Symbol& a);
  Symbol of_two(const Operation& operation, const Symbol& a, const Symbol& b);
  Formula relation(std::string_view name, const Symbol& a, const Symbol& b);
  Formula arithmetic(std::string_view name, const Formula& a, const Formula& b);
  Symbol of_sets(std::string_view name, const Symbol& a, const Symbol& b);
  Symbol repeated(const Symbol& p, const Symbol& count);
  Symbol indexed(const Symbol& p, const Symbol& i);
  Symbol total(const Symbol& p);
  Symbol extreme(bool is_least, const Symbol& p);
  Symbol any_or_all(bool decides, const Symbol& p);

  Store& store_;
  Formulas tests_;  // of the innermost apart()
};

}  // namespace nimcert::checker::theorem
