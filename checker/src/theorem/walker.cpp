// Walks the tree of an expression as the evaluation does, but takes each branch that a constant
// does not rule out. The limits on expressions and on the depth of calls bound the recursion.
#include "walker.hpp"

#include <algorithm>

#include "../games/rules/evaluate.hpp"

namespace nimcert::checker::theorem {
namespace {

constexpr Number most_depth_of_calls = 1024;

}  // namespace

// What cannot be stated in the library is shown at the call from outside.
void Walker::note_place(const Node& node) {
  if (node.place.text == file_) place = node.place;
}

Symbol Walker::value(const Node& node) {
  algebra.spend();
  note_place(node);
  const Evaluator form = node.evaluator;
  if (node.holds == Node::Holds::variable) return variables[node.slot];
  if (is_constant(node)) return evaluated(node);
  if (form == evaluate_and || form == evaluate_or) return and_or(node);
  if (form == evaluate_chain) return chain(node);
  if (form == evaluate_conditional) return branch(node, &Walker::value);
  if (form == evaluate_pick) return picked(node, &Walker::value);
  if (form == generate_any || form == generate_all) return quantified(node, form == generate_any);
  if (form == generate_list || form == gather_list)
    return generated(node, Sort::list, form == gather_list);
  if (form == generate_set || form == sieve_set || form == gather_set)
    return generated(node, Sort::set, form == gather_set);
  Symbols operands;
  for (const Node* operand : node.operands) operands.push_back(value(*operand));
  note_place(node);
  return strict(node, operands);
}

Symbol Walker::claimed_value(const Node& node) {
  if (node.evaluator == evaluate_once) return claimed_value(*node.operands[0]);
  if (node.evaluator == evaluate_conditional) return branch(node, &Walker::claimed_value);
  if (node.evaluator == evaluate_pick) return picked(node, &Walker::claimed_value);
  return algebra.list({of_condition(truth(node.is_inf)), of_number(as_number(value(node)))});
}

Partial Walker::condition(const Node& node) {
  Formula holds = truth(false);
  const Formula defined = algebra.apart([&] { holds = as_condition(value(node)); });
  return {holds, defined};
}

// The node reads no variable but its own.
Symbol Walker::evaluated(const Node& node) try {
  if (node.holds == Node::Holds::constant) return of_constant(node.constant);
  const Slots slots(store_, variables.size());
  Frame frame{store_, slots.data(), stack_start_};
  return of_constant(evaluate(node, frame));
} catch (const Mishap& mishap) {
  if (mishap.trouble == Trouble::fault) throw CertainFault{};
  cannot_state("this constant: " + mishap.cause);
}

// A copy of the node is evaluated, which has the constants as its operands.
Symbol Walker::evaluated(const Node& node, const Symbols& operands) {
  std::vector<Node> constants;
  for (const Symbol& operand : operands)
    constants.push_back({.holds = Node::Holds::constant, .constant = operand.constant.value()});
  Node copy = node;
  if (copy.evaluator == nullptr) copy.evaluator = node.operation->evaluator;  // a link of a chain
  for (std::size_t i = 0; i < constants.size(); ++i) copy.operands[i] = &constants[i];
  return evaluated(copy);
}

// For a node that evaluates all its operands first.
Symbol Walker::strict(const Node& node, const Symbols& operands) {
  const auto is_known = [](const Symbol& operand) { return operand.constant.has_value(); };
  if (std::ranges::all_of(operands, is_known)) return evaluated(node, operands);
  if (node.evaluator == evaluate_call) return call(*node.definition, operands);
  if (node.evaluator == evaluate_slice) return algebra.slice(operands[0], operands[1], operands[2]);
  if (node.evaluator == evaluate_list) return algebra.list(operands);
  if (node.evaluator == evaluate_set)
    return algebra.collection(Sort::set, algebra.members(algebra.list(operands)));
  if (node.operation == nullptr) cannot_state("this expression");
  return algebra.apply(*node.operation, operands);
}

Symbol Walker::and_or(const Node& node) {
  const bool decides = node.evaluator == evaluate_or;
  const Formula first = as_condition(value(*node.operands[0]));
  if (decides ? first.is_true() : first.is_false()) return of_condition(first);
  return algebra.decide(decides, {{first, truth(true)}, condition(*node.operands[1])}, false);
}

Symbol Walker::chain(const Node& node) {
  Symbol left = value(*node.operands[0]->operands[0]);
  std::vector<Partial> links;
  for (const Node* link : node.operands) {
    Formula holds = truth(false);
    const Formula defined = algebra.apart([&] {
      const Symbol right = value(*link->operands[1]);
      holds = strict(*link, {left, right}).formula;
      left = right;
    });
    links.push_back({holds, defined});
    if (holds.is_false()) break;
  }
  return algebra.decide(false, links, false);
}

// A branch that always faults has no value, so the other's will do.
Symbol Walker::branch(const Node& node, Reading read) {
  const Formula c = as_condition(value(*node.operands[0]));
  if (c.is(Kind::truth)) return (this->*read)(*node.operands[c.is_true() ? 1 : 2]);
  std::optional<Symbol> x;
  std::optional<Symbol> y;
  algebra.require(implies(c, algebra.apart([&] { x = (this->*read)(*node.operands[1]); })));
  algebra.require(either(c, algebra.apart([&] { y = (this->*read)(*node.operands[2]); })));
  note_place(node);
  if (x && y) return algebra.choice(c, *x, *y);
  if (x) return *x;
  if (y) return *y;
  throw CertainFault{};
}

Symbol Walker::picked(const Node& node, Reading read) {
  const std::span<const Node* const> items = std::span(node.operands).subspan(1);
  const Formula i = as_number(value(*node.operands[0]));
  algebra.require(is_index(i, items.size()));
  if (i.is(Kind::number)) return (this->*read)(*items[narrow<std::size_t>(i.tree->value)]);
  std::vector<std::optional<Symbol>> values(items.size());
  std::optional<Symbol> spare;
  for (std::size_t k = 0; k < items.size(); ++k) {
    const Formula defined = algebra.apart([&] { values[k] = (this->*read)(*items[k]); });
    algebra.require(implies(equal(i, number(narrow<Integer>(k))), defined));
    if (!spare) spare = values[k];
  }
  if (!spare) throw CertainFault{};
  Symbols options;
  for (const std::optional<Symbol>& option : values) options.push_back(option.value_or(*spare));
  note_place(node);
  return algebra.choice(i, options);
}

// The caller's variables come back before a fault goes on.
Symbol Walker::call(const Definition& called, const Symbols& arguments) {
  depth_of_calls_ += called.depth;
  if (depth_of_calls_ > most_depth_of_calls)
    cannot_state("a recursion that constant conditions do not end within 1024 levels");
  Symbols outer = std::exchange(variables, arguments);
  variables.resize(called.slots);
  Symbol result;
  const Formula defined = algebra.apart([&] { result = value(*called.body); });
  variables = std::move(outer);
  depth_of_calls_ -= called.depth;
  algebra.require(defined);
  return result;
}

}  // namespace nimcert::checker::theorem
