#include "translation/translator.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "translation/digit_lists.hpp"
#include "translation/operations.hpp"

namespace nimcert::props::logic {
namespace {

using rules::Op;

constexpr std::size_t most_work = 2'000'000;
constexpr std::size_t most_depth = 600;

/// One that says where.
class InexpressibleLine : public Inexpressible {
 public:
  using Inexpressible::Inexpressible;
};

/// Whether operate() works it out as well as the interpreter would, and sooner.
bool is_plain_operation(Op op, const Symbols& operands) {
  if (op == Op::list || op == Op::index || op == Op::member || op == Op::length) return true;
  const bool is_arithmetic = op <= Op::remainder || (op >= Op::equal && op <= Op::negation);
  return is_arithmetic && operands[0].scalar && operands.back().scalar;
}

/// The nodes of a body come before its root, and no other call of the function does.
bool calls_itself(const rules::Syntax& syntax, std::int64_t function) {
  const rules::Expr body = syntax.functions[static_cast<std::size_t>(function)].body;
  return std::ranges::any_of(std::span(syntax.nodes).first(body + 1), [&](const rules::Node& node) {
    return node.op == Op::call && node.value == function;
  });
}

}  // namespace

Translator::Translator(const rules::Syntax& syntax) : syntax_(syntax), constants_(syntax) {
  for (const Expr& coordinate : coordinates(syntax.coordinates.size()))
    variables_.emplace(static_cast<rules::Slot>(coordinate->value), Symbol::of(coordinate));
}

Translator::Attempt Translator::attempt(const std::function<Symbol()>& work) {
  Exprs outer = std::exchange(needs_, {});
  const std::size_t depth = depth_;
  std::optional<Symbol> value;
  try {
    value = work();
  } catch (const SureFault&) {
    needs_.push_back(truth(false));
    depth_ = depth;
  }
  return {value, all(std::exchange(needs_, std::move(outer)))};
}

Translator::Attempt Translator::attempt(rules::Expr expr) {
  return attempt([&] { return evaluate(expr); });
}

bool Translator::can(const std::function<void()>& work) {
  auto before = std::tuple(variables_, needs_, callers_, recursion_, depth_);
  try {
    work();
    return true;
  } catch (const Inexpressible&) {
    std::tie(variables_, needs_, callers_, recursion_, depth_) = std::move(before);
    return false;
  }
}

std::optional<Symbol> Translator::under(const Expr& condition,
                                        const std::function<Symbol()>& work) {
  if (is_false(condition)) return std::nullopt;
  const auto [value, defined] = attempt(work);
  needs_.push_back(implies(condition, defined));
  return value;
}

std::optional<Symbol> Translator::under(const Expr& condition, rules::Expr expr) {
  return under(condition, [&] { return evaluate(expr); });
}

Symbol Translator::evaluate(rules::Expr expr) {
  const rules::Node& node = syntax_[expr];
  if (node.op == Op::number) return Symbol::of(number(node.value));
  if (node.op == Op::variable) return variables_.at(static_cast<rules::Slot>(node.value));
  try {
    if (++work_ > most_work) throw Inexpressible("rules this large");
    if (++depth_ > most_depth) throw Inexpressible("a recursion that depends on the position");
    std::optional<Symbol> value;
    if (!node.varies() && !node.has_inf) value = constants_.value(expr);
    if (!value) value = evaluate_node(node);
    --depth_;
    return *value;
  } catch (const InexpressibleLine&) {
    throw;
  } catch (const Inexpressible& error) {
    if (node.place.text != rules::Syntax::file) throw;
    throw InexpressibleLine(error.what() + (", in line " + std::to_string(node.place.line)));
  }
}

Symbol Translator::evaluate_node(const rules::Node& node) {
  switch (node.op) {
    case Op::infinity:
      return {.sort = rules::Sort::number, .scalar = number(0), .infinite = truth(true)};
    case Op::both:
    case Op::either:
      return junction(node);
    case Op::conditional:
      return conditional(node);
    case Op::choice:
      return table(node);
    case Op::list_generator:
    case Op::set_generator:
      return collect(node);
    case Op::any_generator:
    case Op::all_generator:
      return decide(node);
    default:
      break;
  }
  const rules::Node* const range = node.op == Op::member ? &syntax_[node.parts[1]] : nullptr;
  if (range != nullptr && (range->op == Op::set_range || range->op == Op::list_range)) {
    const Symbol item = evaluate(node.parts[0]);
    const Expr first = number_of(evaluate(range->parts[0]));
    const Expr last = number_of(evaluate(range->parts[1]));
    const bool is_number = item.sort == rules::Sort::number;
    return Symbol::of(is_number ? between(first, item.scalar, last) : truth(false));
  }
  if (node.op == Op::sum || node.op == Op::length) {
    if (auto total = total_over_digits(node.op, syntax_[node.parts[0]])) return *total;
  }
  if (node.op == Op::any || node.op == Op::all) {
    if (auto decision = decide_list(node.op, syntax_[node.parts[0]])) return *decision;
  }
  Symbols operands;
  operands.reserve(node.parts.size());
  for (const rules::Expr part : node.parts) operands.push_back(evaluate(part));
  return operation(node, operands);
}

Symbol Translator::operation(const rules::Node& node, const Symbols& operands) {
  if (!is_plain_operation(node.op, operands) &&
      std::ranges::all_of(operands, &Symbol::is_constant)) {
    if (const auto value = constants_.value(node, operands)) return *value;
  }
  return node.op == Op::call ? function_call(node, operands) : operate(node.op, operands, needs_);
}

Symbol Translator::function_call(const rules::Node& node, const Symbols& arguments) {
  const rules::Function& function = syntax_.functions[static_cast<std::size_t>(node.value)];
  if (function.in_library && function.name == "times_phi")
    return Symbol::of(make(Kind::times_phi, {number_of(arguments[0])}));
  if (function.in_library && function.name == "digits" && as_number(number_of(arguments[1])) == 2)
    return binary_digits(number_of(arguments[0]), needs_);
  if (recursion_ && recursion_->function == &function) return inner_call(arguments);
  if (function.in_library || !calls_itself(syntax_, node.value) ||
      std::ranges::count(callers_, &function) > 0)
    return unrolled_call(function, arguments);
  std::optional<Symbol> value;
  if (can([&] { value = unrolled_call(function, arguments); })) return *value;
  if (can([&] { value = halving_recursion(function, arguments); })) return *value;
  return unrolled_call(function, arguments);  // which says why not
}

Symbol Translator::unrolled_call(const rules::Function& function, const Symbols& arguments) {
  // A function may call itself, so its variables are put back, also after a fault.
  auto outer = std::exchange(variables_, {});
  for (std::size_t i = 0; i < arguments.size(); ++i) bind(function.arguments[i], arguments[i]);
  callers_.push_back(&function);
  const auto [value, defined] = attempt(function.body);
  callers_.pop_back();
  variables_ = std::move(outer);
  needs_.push_back(defined);
  if (!value) throw SureFault();
  return *value;
}

void Translator::bind(const rules::Pattern& pattern, const Symbol& value) {
  if (pattern.parts.empty()) {
    variables_.insert_or_assign(pattern.slot, value).first->second.present = truth(true);
    return;
  }
  const Symbols& items = items_of(value);
  if (items.size() != pattern.parts.size()) throw SureFault();
  for (std::size_t i = 0; i < items.size(); ++i) bind(pattern.parts[i], items[i]);
}

Symbol Translator::junction(const rules::Node& node) {
  const bool is_and = node.op == Op::both;
  const Expr left = condition_of(evaluate(node.parts[0]));
  const auto right = under(is_and ? left : no(left),
                           [&] { return Symbol::of(condition_of(evaluate(node.parts[1]))); });
  if (!right) return Symbol::of(left);
  return Symbol::of((is_and ? all : any)({left, right->scalar}));
}

Symbol Translator::conditional(const rules::Node& node) {
  const Expr test = condition_of(evaluate(node.parts[0]));
  const auto then = under(test, node.parts[1]);
  const auto otherwise = under(no(test), node.parts[2]);
  if (!then && !otherwise) throw SureFault();
  if (!then || !otherwise) return then ? *then : *otherwise;
  return chosen(test, *then, *otherwise);
}

/// [x, y, z][i]. An item that is sure to meet a fault gives its place to another.
Symbol Translator::table(const rules::Node& node) {
  const Expr index = number_of(evaluate(node.parts[0]));
  const std::int64_t count = std::ssize(node.parts) - 1;
  needs_.push_back(between(number(0), index, number(count - 1)));
  if (is_false(needs_.back())) throw SureFault();
  if (const auto known = as_number(index))
    return evaluate(node.parts[static_cast<std::size_t>(*known) + 1]);
  std::vector<std::optional<Symbol>> found;
  for (const rules::Expr item : std::span(node.parts).subspan(1))
    found.push_back(under(equal(index, number(std::ssize(found))), item));
  const auto some = std::ranges::find_if(found, [](const auto& item) { return item.has_value(); });
  if (some == found.end()) throw SureFault();
  Symbols items;
  items.reserve(found.size());
  for (const auto& item : found) items.push_back(item ? *item : **some);
  return picked(index, items);
}

}  // namespace nimcert::props::logic
