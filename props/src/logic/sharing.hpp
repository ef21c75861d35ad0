// Which parts of a tree a printer should name, so that its text is no longer than the tree.
#pragma once

#include <unordered_map>

#include "logic/expr.hpp"

namespace nimcert::props::logic {

class Sharing {
 public:
  /// Counts one more use of the tree.
  void add(const Expr& expr) {
    if (++uses_[expr] > 1) return;
    for (const Expr& part : expr->parts) add(part);
  }

  [[nodiscard]] bool deserves_a_name(const Expr& expr) const {
    constexpr std::size_t few = 4;
    return (expr->depth > few || expr->parts.size() > few) && uses_.at(expr) > 1;
  }

 private:
  std::unordered_map<Expr, std::size_t> uses_;
};

}  // namespace nimcert::props::logic
