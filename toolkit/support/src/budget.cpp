#include "nimcert/support/budget.hpp"

#include <atomic>
#include <chrono>

namespace nimcert {

struct Budget::Shared {
  using Clock = std::chrono::steady_clock;

  explicit Shared(Terms given) : terms(std::move(given)) {}

  [[nodiscard]] double seconds_taken() const {
    return std::chrono::duration<double>(Clock::now() - start).count();
  }

  void check() const {
    if (cancelled) throw Stopped("the work was cancelled");
    if (terms.seconds && seconds_taken() >= *terms.seconds) throw Stopped("the time is up");
    if (terms.interrupt) terms.interrupt();
  }

  Terms terms;
  Clock::time_point start = Clock::now();
  std::atomic<bool> cancelled = false;
};

Budget::Budget() : Budget(Terms{}) {}

Budget::Budget(Terms terms)
    : shared_(std::make_shared<Shared>(std::move(terms))),
      terms_(&shared_->terms),
      poll_([shared = shared_] { shared->check(); }) {}

void Budget::cancel() const { shared_->cancelled = true; }

void Budget::check() const { shared_->check(); }

void Budget::report(const std::string& stage) const {
  if (terms_->progress) terms_->progress(stage);
}

}  // namespace nimcert
