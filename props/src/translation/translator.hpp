// Evaluates the expressions of a rule file with formulas in place of the coordinates. Functions and
// constant loops are written out. Beside a value, it gathers the conditions for there to be no
// fault.
#pragma once

#include <functional>

#include "translation/constants.hpp"

namespace nimcert::props::logic {

class Translator {
 public:
  struct Attempt {
    std::optional<Symbol> value;  ///< none if there is sure to be a fault
    Expr defined;
  };

  /// What a `for` goes through: some items, or the numbers from `first` to `last`.
  struct Range {
    Symbols items{};
    bool is_exact = true;  ///< as for a Symbol
    Expr first{};
    Expr last{};  ///< null at an open end
  };

  explicit Translator(const rules::Syntax& syntax);

  /// These three throw SureFault, so they belong in an attempt(). All throw Inexpressible.
  Symbol evaluate(rules::Expr expr);
  /// Constant ends are written out as items if there are at most so many.
  Range range_of(const rules::Clause& loop, std::size_t most);
  void bind(const rules::Pattern& pattern, const Symbol& value);

  /// Whether it is a long interval that was written out. Exponents are better left as its ends.
  static bool has_many_numbers(const rules::Clause& loop, const Range& range);
  static Range ends_of(const Range& range);

  Attempt attempt(const std::function<Symbol()>& work);
  Attempt attempt(rules::Expr expr);
  /// False if the work is Inexpressible, which then leaves no trace.
  bool can(const std::function<void()>& work);

 private:
  /// Whether a choice of a generator of `any` or `all` decides it, and no fault comes before that.
  struct Search {
    Expr found;
    Expr defined;
  };

  /// While a function's body is evaluated once for every depth: what stands for the inner call.
  struct Recursion {
    const rules::Function* function;
    Expr value;
    Expr defined;
    Symbols calls{};  ///< the list of the arguments of each
  };

  Symbol evaluate_node(const rules::Node& node);
  Symbol operation(const rules::Node& node, const Symbols& operands);
  Symbol function_call(const rules::Node& node, const Symbols& arguments);
  Symbol unrolled_call(const rules::Function& function, const Symbols& arguments);
  /// For work that is done only where the condition holds.
  std::optional<Symbol> under(const Expr& condition, const std::function<Symbol()>& work);
  std::optional<Symbol> under(const Expr& condition, rules::Expr expr);
  Symbol junction(const rules::Node& node);
  Symbol conditional(const rules::Node& node);
  Symbol table(const rules::Node& node);

  // In generators.cpp
  Symbol collect(const rules::Node& generator);
  void collect(const rules::Node& generator, std::span<const rules::Clause> clauses,
               const Expr& present, Symbol& collection);
  /// `sum` or `len` of a generator that goes through binary digits; nothing for any other.
  std::optional<Symbol> total_over_digits(rules::Op op, const rules::Node& generator);
  Symbol decide(const rules::Node& generator);
  /// `any` or `all` of a list generator, where that is about digits; nothing for any other.
  std::optional<Symbol> decide_list(rules::Op op, const rules::Node& generator);
  Search search(const rules::Node& generator, std::span<const rules::Clause> clauses);
  Search search_loop(const rules::Node& generator, std::span<const rules::Clause> clauses);
  Search search_items(const rules::Node& generator, std::span<const rules::Clause> clauses,
                      const Range& range);
  Search search_numbers(const rules::Node& generator, std::span<const rules::Clause> clauses,
                        const Range& range);

  // In recursion.cpp
  Symbol halving_recursion(const rules::Function& function, const Symbols& arguments);
  Symbol inner_call(const Symbols& arguments);

  const rules::Syntax& syntax_;
  ConstantParts constants_;
  std::map<rules::Slot, Symbol> variables_;
  Exprs needs_;
  std::vector<const rules::Function*> callers_;
  std::optional<Recursion> recursion_;
  std::size_t work_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace nimcert::props::logic
