#include "nimcert/support/threads.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>

#include <deque>
#include <exception>
#include <optional>

namespace nimcert::detail {
namespace {

constexpr auto parallelism = tbb::global_control::max_allowed_parallelism;

Step rethrower() {
  return [error = std::current_exception()] { std::rethrow_exception(error); };
}

}  // namespace

/// The limit is never lifted: at exit, that would start the threads for which there was no room.
void limit_threads(std::size_t most) {
  static auto* const control = new std::optional<tbb::global_control>;
  control->emplace(parallelism, most);
}

std::size_t thread_count() { return tbb::global_control::active_value(parallelism); }

void in_parallel(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t, std::size_t)>& work) {
  if (count <= grain) return work(0, count);
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain),
                    [&](const auto& range) { work(range.begin(), range.end()); });
}

void in_turn(const std::function<Task()>& next, std::size_t ahead) {
  bool ended = false;
  const auto take = [&]() -> Task {
    try {
      Task task = ended ? Task() : next();
      ended = !task;
      return task;
    } catch (...) {
      ended = true;
      return [step = rethrower()] { return step; };
    }
  };
  std::deque<Task> first{take(), take()};
  if (!first[1]) return first[0] ? first[0]()() : void();
  const auto give = [&](tbb::flow_control& control) {
    Task task = first.empty() ? take() : std::move(first.front());
    if (!first.empty()) first.pop_front();
    if (!task) control.stop();
    return task;
  };
  const auto run = [](const Task& task) {
    try {
      return task();
    } catch (...) {
      return rethrower();
    }
  };
  tbb::parallel_pipeline(ahead * thread_count(),
                         tbb::make_filter<void, Task>(tbb::filter_mode::serial_in_order, give) &
                             tbb::make_filter<Task, Step>(tbb::filter_mode::parallel, run) &
                             tbb::make_filter<Step, void>(tbb::filter_mode::serial_in_order,
                                                          [](const Step& step) { step(); }));
}

}  // namespace nimcert::detail
