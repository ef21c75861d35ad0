// Proves a linear condition without quantifiers, by cases.
#pragma once

#include <functional>

#include "cases/proof.hpp"

namespace nimcert::props::cases {

/// The steps that are left, of about the size of Z3's.
class Steps {
 public:
  explicit Steps(std::uint64_t allowed) : left_(allowed) {}
  /// Throws smt::Undecided when there are no more.
  void take(std::uint64_t count);

 private:
  std::uint64_t left_;
};

/// Of a condition in the variables 0 to `variables` - 1. None if it is false somewhere. Then
/// `at_failure` has been told of such points, until it returned false.
std::optional<Cases> by_cases(const logic::Expr& condition, std::size_t variables, Steps& steps,
                              const std::function<bool(const Point&)>& at_failure);

}  // namespace nimcert::props::cases
