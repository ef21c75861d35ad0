// The threads of a build without oneTBB: the caller's alone.
#include "nimcert/support/threads.hpp"

namespace nimcert::detail {

void limit_threads(std::size_t /*most*/) {}

std::size_t thread_count() { return 1; }

void in_parallel(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t, std::size_t)>& work) {
  std::size_t begin = 0;
  for (; count - begin > grain; begin += grain) work(begin, begin + grain);
  work(begin, count);
}

void in_turn(const std::function<Task()>& next, std::size_t /*ahead*/) {
  while (const Task task = next()) {
    const Step step = task();
    step();
  }
}

}  // namespace nimcert::detail
