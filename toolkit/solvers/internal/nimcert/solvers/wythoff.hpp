// The values of Wythoff's game, which no formula gives.
#pragma once

#include <cstdint>
#include <vector>

#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

class WythoffValues {
 public:
  /// Whether that table takes no more than a second or two, and about 100 MiB.
  static bool is_affordable(std::size_t smaller, std::size_t greater);

  /// Of the positions whose smaller and greater heaps are at most these, which must be affordable.
  WythoffValues(std::size_t smaller, std::size_t greater, const Budget& budget);

  [[nodiscard]] std::uint16_t at(std::size_t a, std::size_t b) const;

 private:
  std::size_t width_;
  std::vector<std::uint16_t> values_;
};

}  // namespace nimcert::detail
