#include "nimcert/rules/identity.hpp"

#include <algorithm>

#include "nimcert/rules/syntax.hpp"

namespace nimcert::rules {
namespace {

/// Spells trees in prefix form. Its recursion is bounded by the limit on an expression's depth.
class TreeSpeller {
 public:
  explicit TreeSpeller(const Syntax& syntax) : syntax_(syntax) {}

  std::string spelling() {
    for (const Coordinate& coordinate : syntax_.coordinates) add('c', coordinate.sort);
    if (syntax_.where) add_tree(*syntax_.where);
    for (const Move& move : syntax_.moves) add_move(move);
    for (const Terminal& terminal : syntax_.terminals) {
      add('t', terminal.mark);
      add_tree(terminal.condition);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
    for (std::size_t next = 0; next < called_.size(); ++next) {
      const Function& function = syntax_.functions[called_[next]];
      add('f', function.arguments.size());
      for (const Pattern& argument : function.arguments) add_pattern(argument);
      add_tree(function.body);
    }
    return text_;
  }

 private:
  void add(char what, auto number) {
    (text_ += what) += std::to_string(static_cast<std::int64_t>(number));
  }

  void add_move(const Move& move) {
    add('m', move.parts.size());
    for (const auto& [items, sorted] : move.parts) {
      add(sorted ? 's' : 'u', items.size());
      for (const Expr item : items) add_tree(item);
    }
    if (move.each) add_tree(*move.each);
    add_clauses(move.clauses);
  }

  void add_clauses(const Clauses& clauses) {
    add('l', clauses.size());
    for (const Clause& clause : clauses) {
      add('k', clause.kind);
      add_pattern(clause.pattern);
      add_tree(clause.first);
      if (clause.kind == Clause::Kind::interval) add_tree(clause.last);
    }
  }

  void add_pattern(const Pattern& pattern) {
    add('p', pattern.parts.size());
    add('=', pattern.slot);
    for (const Pattern& part : pattern.parts) add_pattern(part);
  }

  void add_tree(Expr expr) {
    const Node& node = syntax_[expr];
    const auto index = static_cast<std::size_t>(node.value);
    add('o', node.op);
    add('/', node.parts.size());
    if (node.op == Op::constant) {
      text_ += '\'' + spell(syntax_.constants[index]) + '\'';
    } else if (node.op >= Op::list_generator && node.op <= Op::all_generator) {
      add_clauses(syntax_.generators[index]);
    } else {
      add(node.sort == Sort::condition ? '?' : '=', node.value);
    }
    if (node.op == Op::call && std::ranges::count(called_, index) == 0) called_.push_back(index);
    for (const Expr part : node.parts) add_tree(part);
  }

  const Syntax& syntax_;
  std::string text_;
  std::vector<std::size_t> called_;
};

}  // namespace

std::string identity_of(const Rules& rules) { return TreeSpeller(rules.syntax()).spelling(); }

}  // namespace nimcert::rules
