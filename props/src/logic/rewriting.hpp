// A pass over a tree that visits a shared part once, so that it stays shared.
#pragma once

#include <functional>
#include <unordered_map>

#include "logic/expr.hpp"

namespace nimcert::props::logic {

class Rewriting {
 public:
  /// It rewrites one node, and may call the Rewriting on the parts.
  using Step = std::function<Expr(const Expr&, Rewriting&)>;

  explicit Rewriting(Step step) : step_(std::move(step)) {}

  Expr operator()(const Expr& expr) {
    if (const auto found = done_.find(expr); found != done_.end()) return found->second;
    Expr result = step_(expr, *this);
    done_.emplace(expr, result);
    return result;
  }

  Exprs operator()(Exprs exprs) {
    for (Expr& expr : exprs) expr = (*this)(expr);
    return exprs;
  }

 private:
  Step step_;
  std::unordered_map<Expr, Expr> done_;
};

}  // namespace nimcert::props::logic
