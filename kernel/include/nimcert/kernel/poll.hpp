// How a caller stops long work. The kernel knows no signal, clock or thread: it calls the caller's
// function every few milliseconds, and whatever that throws comes through.
//
// A constructor takes a Poll as its last argument. A function that takes one is in the namespace
// `polled`, under the name of the function that does not.
#pragma once

#include <cstddef>
#include <functional>
#include <utility>

namespace nimcert {

/// It counts, so each thread needs its own copy.
class Poll {
 public:
  /// Never stops anything.
  Poll() = default;
  explicit Poll(std::function<void()> call) : call_(std::move(call)) {}

  /// Says that so many steps were taken. A step is about one arc.
  void after(std::size_t steps) const {
    steps_ += steps;
    if (steps_ >= steps_between_calls) [[unlikely]]
      call();
  }

 private:
  static constexpr std::size_t steps_between_calls = 1 << 14;

  void call() const;

  std::function<void()> call_;
  mutable std::size_t steps_ = 0;
};

}  // namespace nimcert
