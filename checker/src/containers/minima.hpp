// A map from small numbers to the least value that was noted for each. It is an array by key, and
// clearing it costs only as much as was noted.
#pragma once

#include <vector>

#include "values.hpp"

namespace nimcert::checker {

class Minima {
 public:
  /// The keys are 0 to `greatest_key`.
  explicit Minima(std::size_t greatest_key) : least_(greatest_key + 1, Value::infinity()) {}

  /// Infinity if nothing was noted.
  Value operator[](Number key) const { return least_[narrow<std::size_t>(key)]; }

  void note(Number key, Value value) {
    const auto at = narrow<std::size_t>(key);
    least_[at] = value < least_[at] ? value : least_[at];
    noted_.push_back(narrow<std::uint32_t>(key));
  }

  void clear() {
    for (const std::uint32_t at : noted_) least_[at] = Value::infinity();
    noted_.clear();
  }

 private:
  std::vector<Value> least_;
  std::vector<std::uint32_t> noted_;
};

}  // namespace nimcert::checker
