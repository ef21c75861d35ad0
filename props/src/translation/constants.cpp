#include "translation/constants.hpp"

#include "nimcert/rules/calculator.hpp"

namespace nimcert::props::logic {
namespace {

Symbol symbol_for(const rules::Datum& datum, std::size_t& room) {
  if (room == 0) throw Inexpressible("a constant this large");
  --room;
  if (datum.is_condition()) return Symbol::of(truth(datum.number != 0));
  if (datum.is_number()) return Symbol::of(number(datum.number));
  Symbol collection{datum.sort()};
  datum.for_each(
      [&](const rules::Datum& item) { collection.items.push_back(symbol_for(item, room)); });
  return collection;
}

}  // namespace

std::optional<Symbol> ConstantParts::value(rules::Expr expr) {
  if (const auto found = known_.find(expr); found != known_.end()) return found->second;
  std::size_t room = 200'000;
  try {
    rules::Calculator calculator(syntax_);
    return known_[expr] = symbol_for(calculator.constant(expr), room);
  } catch (const rules::Trouble& trouble) {
    if (trouble.kind == rules::Trouble::Kind::fault) throw SureFault();
    if (trouble.kind == rules::Trouble::Kind::limit) throw Inexpressible("a constant this large");
    return known_[expr] = std::nullopt;
  }
}

std::optional<Symbol> ConstantParts::value(const rules::Node& node, const Symbols& operands) {
  rules::Node applied{.op = node.op, .place = node.place, .sort = {}, .value = node.value};
  for (const Symbol& operand : operands) applied.parts.push_back(literal(operand, node.place));
  return value(added(std::move(applied)));
}

rules::Expr ConstantParts::added(rules::Node node) {
  for (const rules::Expr part : node.parts) node.size += syntax_[part].size;
  syntax_.nodes.push_back(std::move(node));
  return static_cast<rules::Expr>(syntax_.nodes.size() - 1);
}

rules::Expr ConstantParts::literal(const Symbol& symbol, rules::Place place) {
  using rules::Op;
  rules::Node node{.op = symbol.sort == rules::Sort::set ? Op::set : Op::list,
                   .place = place,
                   .sort = symbol.sort};
  if (symbol.scalar) {
    const bool is_number = symbol.sort == rules::Sort::number;
    const std::int64_t value = symbol.scalar->value;
    node.op = Op::constant;
    node.value = std::ssize(syntax_.constants);
    syntax_.constants.push_back(is_number ? rules::Datum::of_number(value)
                                          : rules::Datum::of_condition(value != 0));
  }
  for (const Symbol& item : symbol.items) node.parts.push_back(literal(item, place));
  return added(std::move(node));
}

}  // namespace nimcert::props::logic
