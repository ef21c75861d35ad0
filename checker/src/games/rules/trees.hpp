// Makes the nodes of expressions. It checks the section "Sorts that are known when the file is
// read" of RULES.md, and the limits on depth and on nodes.
#pragma once

#include "names.hpp"
#include "operations.hpp"

namespace nimcert::checker {

constexpr Number most_depth = 200;

/// The clauses of a statement or a generator, once their variables are declared.
struct Choices {
  Clauses clauses{};
  Expressions parts{};      ///< Their conditions and ranges.
  Expressions variables{};  ///< In order.
  Number count = 0;         ///< Of the clauses.
  Number first_cost = 0;    ///< Of what is evaluated before the first choice.
  std::optional<Place> open_end{};
};

class Trees {
 public:
  Trees(Vocabulary& vocabulary, Names& names) : vocabulary_(vocabulary), names_(names) {}

  /// These count as no nodes.
  Expression constant(Datum value, Place place);
  Expression infinity(Place place);
  Expression variable(std::size_t slot, Sorts sorts, Place place, std::size_t reach = 0);
  /// The same expression, which is evaluated at most once if it depends on no variable.
  Expression settled(Expression expression);
  /// The same for that of a `let`, which may then be used in any frame.
  Expression settled_apart(Expression expression);

  Expression use(const Meaning& meaning, Place place);
  Expression apply(const Operation& operation, Place place, const Expressions& operands);
  /// Relation i stands between the operands i and i + 1.
  struct Link {
    const Operation* relation;
    Place place;
  };
  Expression chain(const std::vector<Link>& links, const Expressions& operands);
  Expression conditional(const Expression& x, const Expression& c, const Expression& y);
  Expression pick(Place place, const Expression& index, Expressions items);
  Expression slice(Place place, const Expression& p, const Expression& i, const Expression& j);
  Expression list(Place place, const Expressions& items);
  Expression set(Place place, const Expressions& items);
  /// The variables of the clauses have the slots from `first_slot` on.
  Expression generator(Evaluator evaluator, Sorts sorts, Place place, Choices choices,
                       const Expression& item, std::size_t first_slot);
  Expression call(const Definition& function, Place place, const Expressions& arguments);

  /// Fails unless the expression may have one of these sorts, and is free of `inf`.
  static void need(const Expression& expression, Sorts sorts = any_sort);
  /// need(), and then the node of settled().
  const Node* root(const Expression& expression, Sorts sorts = any_sort);

  /// The nodes so far, as RULES.md counts them.
  Number count() const { return count_; }
  void count_nodes(Number more, Place place);
  static void deepen(Expression& expression, Number levels);

 private:
  Expression combine(Node node, Sorts sorts, const Expressions& operands);
  Expression combine_branches(Node node, Place place, const Expressions& operands);
  Expression wrap(Expression expression, Node node);
  const Node* store(Node node);

  Vocabulary& vocabulary_;
  Names& names_;
  Number count_ = 0;
};

}  // namespace nimcert::checker
