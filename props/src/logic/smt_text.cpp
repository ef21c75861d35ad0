#include "logic/smt_text.hpp"

#include <span>

#include "logic/folding.hpp"
#include "logic/sharing.hpp"

namespace nimcert::props::logic {
namespace {

class SmtWriter {
 public:
  smt::Script write(const Expr& condition, const Exprs& unknowns) {
    script_.use_integers();
    script_.add("(define-fun least ((a Int) (b Int)) Int (ite (<= a b) a b))");
    script_.add("(define-fun most ((a Int) (b Int)) Int (ite (<= a b) b a))");
    for (const Expr& unknown : unknowns) {
      const smt::Term name = smt::symbol("u", names_.size());
      names_[unknown->value] = script_.declare(name, "Int");
    }
    sharing_.add(condition);
    script_.require(term(condition));
    return std::move(script_);
  }

 private:
  static smt::Term numeral(std::int64_t value) {
    const std::string digits = std::to_string(value);
    return value < 0 ? smt::call("-", {digits.substr(1)}) : digits;
  }

  smt::Term name_of(Name name) {
    return names_.try_emplace(name, smt::symbol("k", names_.size())).first->second;
  }

  smt::Terms terms(std::span<const Expr> exprs) {
    smt::Terms all;
    for (const Expr& expr : exprs) all.push_back(term(expr));
    return all;
  }

  smt::Term term(const Expr& expr) {
    if (!sharing_.deserves_a_name(expr)) return in_full(expr);
    return applied(expr, [&](Name name) { return name_of(name); });
  }

  /// Defines the body, once, as a function of its free variables.
  template <class Argument>
  smt::Term applied(const Expr& body, Argument argument) {
    if (!functions_.contains(body)) {
      const smt::Term text = in_full(body);
      std::string parameters;
      for (const Name name : body->free) parameters += smt::call(name_of(name), {"Int"});
      const smt::Term function = smt::symbol("f", functions_.size());
      script_.add(smt::call("define-fun", {function, '(' + parameters + ')',
                                           body->is_condition() ? "Bool" : "Int", text}));
      functions_[body] = function;
    }
    smt::Terms arguments;
    for (const Name name : body->free) arguments.push_back(argument(name));
    return arguments.empty() ? functions_[body] : smt::call(functions_[body], arguments);
  }

  smt::Term in_full(const Expr& expr) {
    static const std::map<Kind, const char*> heads{
        {Kind::add, "+"},     {Kind::subtract, "-"}, {Kind::multiply, "*"},
        {Kind::min, "least"}, {Kind::max, "most"},   {Kind::conditional, "ite"},
        {Kind::equal, "="},   {Kind::less, "<"},     {Kind::less_equal, "<="},
        {Kind::both, "and"},  {Kind::either, "or"},  {Kind::negation, "not"}};
    const Exprs& parts = expr->parts;
    switch (expr->kind) {
      case Kind::number:
        return numeral(expr->value);
      case Kind::truth:
        return is_true(expr) ? "true" : "false";
      case Kind::variable:
        return name_of(expr->value);
      case Kind::divide:
      case Kind::remainder:
        return division(expr);
      case Kind::pick: {
        const smt::Term index = term(parts[0]);
        return "(let ((i " + index + ")) " + table(std::span(parts).subspan(1), 0) + ')';
      }
      case Kind::exists:
        return smt::exists(name_of(expr->value), term(parts[0]));
      case Kind::call:
        return applied(parts[0],
                       [&](Name i) { return term(parts.at(static_cast<std::size_t>(i) + 1)); });
      default:
        return smt::call(heads.at(expr->kind), terms(parts));
    }
  }

  /// By halves, on the index i.
  smt::Term table(std::span<const Expr> items, std::size_t first) {
    if (items.size() == 1) return term(items[0]);
    const std::size_t half = items.size() / 2;
    return smt::call("ite",
                     {smt::call("<", {"i", std::to_string(first + half)}),
                      table(items.first(half), first), table(items.subspan(half), first + half)});
  }

  /// SMT-LIB rounds down only for a positive divisor.
  smt::Term division(const Expr& expr) {
    const char* head = expr->kind == Kind::divide ? "div" : "mod";
    const smt::Terms operands = terms(expr->parts);
    if (as_number(expr->parts[1]) > 0) return smt::call(head, operands);
    const smt::Term flipped = smt::call(head, {"(- a)", "(- b)"});
    const smt::Term negative = expr->kind == Kind::divide ? flipped : smt::call("-", {flipped});
    const std::int64_t divisor = as_number(expr->parts[1]).value_or(0);
    if (divisor < 0 && divisor != INT64_MIN) {
      const smt::Term result = smt::call(head, {smt::call("-", {operands[0]}), numeral(-divisor)});
      return expr->kind == Kind::divide ? result : smt::call("-", {result});
    }
    return "(let ((a " + operands[0] + ") (b " + operands[1] + ")) " +
           smt::call("ite", {"(> b 0)", smt::call(head, {"a", "b"}), negative}) + ')';
  }

  smt::Script script_;
  Sharing sharing_;
  std::map<Name, smt::Term> names_;
  std::unordered_map<Expr, smt::Term> functions_;
};

/// The variable of an outermost `exists` becomes a further unknown. Not every solver sees that for
/// itself.
Expr with_unknowns(const Expr& formula, bool wanted, Exprs& unknowns) {
  if (!formula->has_quantifier) return formula;
  if (formula->kind == Kind::negation)
    return no(with_unknowns(formula->parts[0], !wanted, unknowns));
  if (formula->kind == Kind::exists && wanted) {
    const Bindings freed{{formula->value, unknowns.emplace_back(fresh())}};
    return with_unknowns(substituted(formula->parts[0], freed), wanted, unknowns);
  }
  if (formula->kind != (wanted ? Kind::both : Kind::either)) return formula;
  Exprs parts;
  for (const Expr& part : formula->parts) parts.push_back(with_unknowns(part, wanted, unknowns));
  return make(formula->kind, parts);
}

}  // namespace

smt::Script script_for(const Expr& condition, const Exprs& unknowns) {
  const Expr simple = folded(condition);
  if (simple->has_digits) throw Inexpressible("binary digits or times_phi");
  Exprs all_unknowns = unknowns;
  const Expr opened = with_unknowns(simple, true, all_unknowns);
  return SmtWriter().write(opened, all_unknowns);
}

}  // namespace nimcert::props::logic
