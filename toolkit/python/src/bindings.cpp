#include "bindings.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <sstream>

#include "nimcert/support/memory.hpp"

namespace nimcert::python {
namespace {

bool is_a_python_thread() { return PyGILState_GetThisThreadState() != nullptr; }

/// Taking the GIL may mean waiting for it, so that is done only now and then.
void let_python_handle_signals() {
  using Clock = std::chrono::steady_clock;
  thread_local Clock::time_point next;
  if (!is_a_python_thread() || Clock::now() < next) return;
  next = Clock::now() + std::chrono::milliseconds(50);
  const py::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  py::module_::import("nimcert._progress").attr("tick")();
}

class InterruptibleBuffer : public std::stringbuf {
 protected:
  std::streamsize xsputn(const char* data, std::streamsize size) override {
    let_python_handle_signals();
    return std::stringbuf::xsputn(data, size);
  }
};

}  // namespace

void report_stage(const std::string& stage) {
  if (!is_a_python_thread()) return;
  const py::gil_scoped_acquire gil;
  py::module_::import("nimcert._progress").attr("stage")(stage);
}

Budget budget() {
  const auto interrupt = [] {
    let_python_handle_signals();
    detail::watch_memory();
  };
  return Budget(Budget::Terms{.interrupt = interrupt, .progress = report_stage});
}

Budget budget(std::uint64_t memory) {
  return Budget(Budget::Terms{.memory = std::min(memory, detail::memory_left()),
                              .interrupt = let_python_handle_signals,
                              .progress = report_stage});
}

std::string text_of(const std::function<void(std::ostream&)>& write) {
  InterruptibleBuffer buffer;
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);  // so that the buffer's own exception comes through
  write(out);
  return std::move(buffer).str();
}

void write_file(const std::string& path, const api::FileHost::Write& write) {
  std::ofstream out(path, std::ios::binary);
  write(out);
  out.close();
  if (!out) throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

api::FileHost file_host() {
  const auto replace = [](const std::string& path, const std::string& draft_stem,
                          const api::FileHost::Write& write) {
    const auto fill = [&](const std::string& draft) { write_file(draft, write); };
    const py::gil_scoped_acquire gil;
    py::module_::import("nimcert._output")
        .attr("replace")(py::bytes(path), py::bytes(draft_stem), py::cpp_function(fill, Native()));
  };
  const auto note = [](const std::string& text) {
    const py::gil_scoped_acquire gil;
    py::module_::import("nimcert._errors").attr("warn")(text);
  };
  return {replace, note};
}

Play play_named(const std::string& name) {
  return choice<Play>("play", name == "misère" ? "misere" : name,
                      {{"normal", Play::normal}, {"misere", Play::misere}, {"mixed", Play::mixed}});
}

}  // namespace nimcert::python
