// The paragraphs "Clauses" and "Evaluation" of RULES.md, where the position is unknown: a partial
// evaluator. Whatever is constant is left to the checker's own evaluation.
#pragma once

#include <functional>

#include "../games/rules/frame.hpp"
#include "symbols.hpp"

namespace nimcert::checker::theorem {

class Walker {
 public:
  /// With the size of a statement's frame. The place is in the rule file.
  Walker(Store& store, std::size_t slots, Place start)
      : algebra(store), variables(slots), place(start), store_(store), file_(start.text) {}

  /// Each of these may require tests of the algebra, or throw a CertainFault.
  Symbol value(const Node& node);
  /// Of `claim value`: the list of a condition, which says if it is `inf`, and a number.
  Symbol claimed_value(const Node& node);
  void bind(const Pattern& pattern, const Symbol& item);

  /// The same for a condition, with its faults in the result.
  Partial condition(const Node& node);

  Algebra algebra;
  Symbols variables;  ///< By their slots.
  Place place;        ///< What is being written out, for a message.

 private:
  using Reading = Symbol (Walker::*)(const Node&);
  /// A generator that is being gone through. `visit` is called at each choice, with the condition
  /// under which that is made; `test` with where a clause meets no fault. Each says if to go on.
  struct Visitor {
    const std::vector<Loop>& loops;
    bool needs_order;
    std::function<bool(const Formula& reached)> visit;
    std::function<bool(const Formula& defined)> test;
    bool is_unordered = false;
  };

  // walker.cpp
  void note_place(const Node& node);
  Symbol evaluated(const Node& node);
  Symbol evaluated(const Node& node, const Symbols& operands);
  Symbol strict(const Node& node, const Symbols& operands);
  Symbol and_or(const Node& node);
  Symbol chain(const Node& node);
  Symbol branch(const Node& node, Reading read);
  Symbol picked(const Node& node, Reading read);
  Symbol call(const Definition& called, const Symbols& arguments);

  // generators.cpp
  Symbol generated(const Node& node, Sort sort, bool gathers);
  Symbol quantified(const Node& node, bool decides);
  bool choose(Visitor& visitor, std::size_t depth, const Formula& reached);
  bool choose_item(Visitor& visitor, std::size_t depth, Formula reached, const Symbol& item);

  Store& store_;
  const RuleText* file_;
  std::uintptr_t stack_start_ = stack_address();
  Number depth_of_calls_ = 0;
};

}  // namespace nimcert::checker::theorem
