// The productions `expr` to `atom` of RULES.md, with its paragraphs "Names" and "Types".
#pragma once

#include <map>

#include "../../text/rule_tokens.hpp"
#include "syntax.hpp"

namespace nimcert::checker {

/// A `value` is a number or `inf`. Only a parameter can be a `set`.
enum class Type : std::uint8_t { number, condition, value, set };

struct Expression {
  const Node* node;
  Type type;
  Place start;
  Number depth = 1;
  Number let_nodes = 0;  ///< For the name of a `let`: what each use adds to the count of nodes.
};
using Expressions = std::vector<Expression>;

class ExpressionReader {
 public:
  /// The new nodes go into `nodes`.
  ExpressionReader(RuleTokens& tokens, std::deque<Node>& nodes) : tokens_(tokens), nodes_(nodes) {}

  Expression expression();
  /// Items with commas between, and then the closing bracket.
  Expressions items(std::string_view closing);
  /// A NAME that is declared.
  Expression use_name();
  /// The node of an expression, which must have this type.
  const Node* need(const Expression& expression, Type type = Type::number) const;
  Nodes need_numbers(const Expressions& expressions) const;

  /// These three count as no nodes.
  Expression constant(Integer number);
  Expression set_of(Nodes members);
  Expression variable(std::size_t index);

  /// Null unless the name is visible.
  const Expression* find(std::string_view name) const;
  void declare(std::string_view name, const Expression& meaning) { names_.insert({name, meaning}); }
  void forget(std::string_view name) { names_.erase(name); }

  /// The nodes so far, as RULES.md counts them.
  Number count() const { return count_; }

 private:
  Expression operators_from(int least_precedence);
  Expression prefixed(int least_precedence);
  Expression item();
  Expression atom();
  Expression bracketed();
  Expression list(Place start);
  Expression call(Op function);
  Expression literal();
  Expression combine(Op op, Place place, const Expressions& operands, Type first);
  const Node* store(Node node);
  void count_nodes(Number more);
  void limit_depth(Number depth) const;

  RuleTokens& tokens_;
  std::deque<Node>& nodes_;
  std::map<std::string_view, Expression> names_;
  Number count_ = 0;
  Number nesting_ = 0;  // of the recursion; never more than the depth
};

}  // namespace nimcert::checker
