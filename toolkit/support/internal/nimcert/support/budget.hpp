// What a piece of work may take, how it is stopped, and where it reports its progress. Whatever may
// run long takes a Budget, and calls spend() or check() many times a second.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "nimcert/kernel/poll.hpp"

namespace nimcert {

/// The work was cancelled, or its time is up. This is no LimitError: it says nothing of the game,
/// so no solver may turn it into an "unknown".
class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Copies share their terms, their clock and their cancellation. Each thread needs its own copy for
/// spend() and poll(); any thread may call the rest.
class Budget {
 public:
  struct Terms {
    /// In bytes, for work that has no end of its own: an exploration, or the search for a monoid.
    std::uint64_t memory = std::uint64_t{2} << 30;
    /// Without a limit from the user, so many positions are explored beyond those asked for,
    std::uint64_t further_positions = 1'000'000;
    /// with at most this much work on them, in the units of certs/RULES.md.
    std::uint64_t further_work = std::uint64_t{1} << 31;
    /// Without a limit from the user, the search for a period goes to this heap,
    std::uint64_t heaps = 1 << 25;
    /// and reads at most so many splits.
    std::uint64_t heap_work = 40'000'000'000;
    /// From the making of the budget.
    std::optional<double> seconds{};
    /// For a host that must be asked, as Python must for Ctrl-C. Every check calls it, on any
    /// thread, and what it throws comes through.
    std::function<void()> interrupt{};
    /// Hears the name of each stage as it begins.
    std::function<void(const std::string& stage)> progress{};
  };

  Budget();
  explicit Budget(Terms terms);

  [[nodiscard]] const Terms& terms() const { return *terms_; }

  /// Makes every later check throw. A signal handler may call it.
  void cancel() const;
  /// Throws Stopped, or what `interrupt` throws.
  void check() const;
  /// Checks once in many steps, and is cheap enough for an inner loop. A step is about one arc.
  void spend(std::size_t steps) const { poll_.after(steps); }
  /// The same, for the kernel.
  [[nodiscard]] const Poll& poll() const { return poll_; }

  void report(const std::string& stage) const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  const Terms* terms_;
  Poll poll_;
};

}  // namespace nimcert
