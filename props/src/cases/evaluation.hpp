// The value of a linear term or condition without quantifiers and calls, at one point.
#pragma once

#include <unordered_map>

#include "cases/form.hpp"

namespace nimcert::props::cases {

using Values = std::map<logic::Name, Integer>;

/// The variables 0, 1, ... have these values.
Values values_in_order(const Point& point);

class Evaluation {
 public:
  explicit Evaluation(Values values) : values_(std::move(values)) {}

  /// A condition is 0 or 1. The trees must outlive this object.
  Integer operator()(const logic::Expr& expr);
  bool is(bool wanted, const logic::Expr& condition) { return ((*this)(condition) != 0) == wanted; }

  [[nodiscard]] std::size_t work() const { return known_.size(); }

 private:
  Integer of_node(const logic::Node& node);

  Values values_;
  std::unordered_map<const logic::Node*, Integer> known_;
};

}  // namespace nimcert::props::cases
