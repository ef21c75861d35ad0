// The steps that the searches of one fit may take together. They are counted and not timed, so that
// every machine finds the same formula.
#pragma once

#include "nimcert/support/budget.hpp"

namespace nimcert::patterns {

class Allowance {
 public:
  explicit Allowance(const Budget& budget) : budget_(budget) {}

  void spend(std::size_t steps) {
    spent_ += steps;
    budget_.spend(steps);
  }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] bool is_used_up() const { return spent_ > most_steps; }

 private:
  static constexpr std::uint64_t most_steps = 150'000'000;

  const Budget& budget_;
  std::uint64_t spent_ = 0;
};

}  // namespace nimcert::patterns
