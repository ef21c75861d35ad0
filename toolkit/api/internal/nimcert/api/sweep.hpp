// What is the period of each game of a family?
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "nimcert/solvers/heaps.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::api {

inline constexpr std::uint64_t default_sweep_limit = 20'000;

/// Heap games, numbered from 0.
struct Family {
  std::uint64_t size;
  std::function<std::string(std::uint64_t number)> game;
};

/// "subtraction:1..12" for every set within that range, or "octal:0.xxx" with x for any digit.
[[nodiscard]] Family family(const std::string& name);

/// All is missing if a value passes the limit of the solver.
struct SweepRow {
  std::optional<Period> proved{};
  std::optional<Period> observed{};
  std::optional<std::uint64_t> last_heap{};
  std::optional<std::uint64_t> max_value{};
};

/// Of one game, so that the caller can share the family out, and go on where it stopped. Several
/// threads may call it at once.
[[nodiscard]] SweepRow sweep(const Family& family, std::uint64_t number, std::uint64_t limit,
                             const Budget& budget);

}  // namespace nimcert::api
