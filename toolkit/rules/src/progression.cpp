// Tells whether the positions of a family lie on one line of heaps, in equal steps.
#include <algorithm>

#include "nimcert/rules/calculator.hpp"
#include "nimcert/rules/positions.hpp"

namespace nimcert::rules {
namespace {

/// step · variable + rest.
struct Affine {
  std::int64_t step;
  std::int64_t rest;
};

/// Numbers stay small enough that no product of two overflows.
std::optional<Affine> affine_form(const Syntax& syntax, Calculator& calculator, Expr expr) {
  constexpr std::int64_t greatest = 1 << 30;
  const auto if_small = [](Affine form) {
    const bool is_small =
        std::max(form.step, form.rest) <= greatest && std::min(form.step, form.rest) >= -greatest;
    return is_small ? std::optional(form) : std::nullopt;
  };
  const Node& node = syntax[expr];
  if (!node.varies()) return if_small({0, calculator.value(expr, Sort::number)});
  if (node.op == Op::variable) return Affine{1, 0};
  if (node.op != Op::add && node.op != Op::subtract && node.op != Op::multiply) return std::nullopt;
  const std::optional<Affine> x = affine_form(syntax, calculator, node.parts[0]);
  const std::optional<Affine> y = affine_form(syntax, calculator, node.parts[1]);
  if (!x || !y) return std::nullopt;
  if (node.op == Op::add) return if_small({x->step + y->step, x->rest + y->rest});
  if (node.op == Op::subtract) return if_small({x->step - y->step, x->rest - y->rest});
  if (x->step != 0 && y->step != 0) return std::nullopt;
  return if_small({x->step * y->rest + y->step * x->rest, x->rest * y->rest});
}

}  // namespace

std::optional<Progression> Choices::progression() const try {
  if (clauses_.size() != 1 || clauses_[0].kind == Clause::Kind::collection ||
      !syntax_.all_coordinates_are_numbers())
    return std::nullopt;
  const Node& position = syntax_[exprs_.back()];
  const std::vector<Expr> items =
      position.op == Op::list ? position.parts : std::vector{exprs_.back()};
  const auto varies = [&](Expr item) { return syntax_[item].varies(); };
  if (items.size() != syntax_.coordinates.size() || std::ranges::count_if(items, varies) != 1)
    return std::nullopt;
  const auto heap = static_cast<std::size_t>(std::ranges::find_if(items, varies) - items.begin());

  Calculator calculator(syntax_);
  const std::optional<Affine> form = affine_form(syntax_, calculator, items[heap]);
  const std::optional<Affine> least = affine_form(syntax_, calculator, clauses_[0].first);
  if (!form || !least || form->step < 1) return std::nullopt;
  Progression found{heap, {}, form->step, least->rest};
  if (const std::int64_t first_heap = form->step * found.start + form->rest; first_heap < 0)
    found.start += (form->step - 1 - first_heap) / form->step;
  for (const Expr item : items) {
    found.first.push_back(varies(item) ? form->step * found.start + form->rest
                                       : calculator.value(item, Sort::number));
  }
  return std::ranges::min(found.first) < 0 ? std::nullopt : std::optional(found);
} catch (const Trouble&) {
  return std::nullopt;  // for_each() reports it
}

}  // namespace nimcert::rules
