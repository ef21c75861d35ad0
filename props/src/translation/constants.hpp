// What does not depend on the position is left to the rule interpreter, and so may use the whole
// language.
#pragma once

#include "translation/symbol.hpp"

namespace nimcert::props::logic {

/// Its functions give nothing where 64 bits overflow, and throw SureFault and Inexpressible.
class ConstantParts {
 public:
  explicit ConstantParts(const rules::Syntax& syntax) : syntax_(syntax) {}

  /// Of an expression without variables.
  std::optional<Symbol> value(rules::Expr expr);
  /// Of the node's operation, on these operands in place of its own.
  std::optional<Symbol> value(const rules::Node& node, const Symbols& operands);

 private:
  rules::Expr added(rules::Node node);
  rules::Expr literal(const Symbol& symbol, rules::Place place);

  rules::Syntax syntax_;  // a copy, which grows
  std::map<rules::Expr, std::optional<Symbol>> known_;
};

}  // namespace nimcert::props::logic
