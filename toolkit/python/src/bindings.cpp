#include "bindings.hpp"

#include <algorithm>
#include <chrono>
#include <sstream>

#include "nimcert/support/memory.hpp"

namespace nimcert::python {
namespace {

/// Taking the GIL may mean waiting for it, so that is done only now and then.
void let_python_handle_signals() {
  using Clock = std::chrono::steady_clock;
  thread_local Clock::time_point next;
  const bool is_a_python_thread = PyGILState_GetThisThreadState() != nullptr;
  if (!is_a_python_thread || Clock::now() < next) return;
  next = Clock::now() + std::chrono::milliseconds(50);
  const py::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

class InterruptibleBuffer : public std::stringbuf {
 protected:
  std::streamsize xsputn(const char* data, std::streamsize size) override {
    let_python_handle_signals();
    return std::stringbuf::xsputn(data, size);
  }
};

}  // namespace

Budget budget() {
  const auto interrupt = [] {
    let_python_handle_signals();
    detail::watch_memory();
  };
  return Budget(Budget::Terms{.interrupt = interrupt});
}

Budget budget(std::uint64_t memory) {
  return Budget(Budget::Terms{.memory = std::min(memory, detail::memory_left()),
                              .interrupt = let_python_handle_signals});
}

std::string text_of(const std::function<void(std::ostream&)>& write) {
  InterruptibleBuffer buffer;
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);  // so that the buffer's own exception comes through
  write(out);
  return std::move(buffer).str();
}

Play play_named(const std::string& name) {
  return choice<Play>("play", name == "misère" ? "misere" : name,
                      {{"normal", Play::normal}, {"misere", Play::misere}, {"mixed", Play::mixed}});
}

}  // namespace nimcert::python
