// Of our libraries, only those in C++ throw when an allocation fails. GMP aborts, nauty exits,
// Graphviz does either or follows the null pointer, GLib traps, and oneTBB terminates if a thread
// does not start.
#include "shortage.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include "nimcert/program/output.hpp"
#include "nimcert/program/terminal.hpp"
#include "nimcert/support/memory.hpp"

namespace nimcert::program {
namespace {

// These are never freed, since a handler may run while the process exits.
const std::string* usual_cause = nullptr;
const std::string* usual_advice = nullptr;
std::atomic<bool> is_exit_expected = false;

void say(std::string_view text) {
  [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}

void say_shortage(const char* cause) {
  say("nimcert: ");
  say(cause != nullptr ? cause : usual_cause != nullptr ? usual_cause->c_str() : "out of memory");
  if (usual_advice != nullptr) say(*usual_advice);
  say("\n");
}

/// Of several threads that fail at once, the first speaks.
void end_if_short() {
  static std::atomic_flag is_ending;
  if (!is_short_of_memory()) return;
  while (is_ending.test_and_set()) pause();
  remove_temporary_files();
  say_shortage(nullptr);
  _exit(static_cast<int>(Exit::unsettled));
}

extern "C" void on_crash(int number) {
  end_if_short();
  remove_temporary_files();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

/// The status that a library chose would read as a false claim, or as bad input.
extern "C" void on_foreign_exit() {
  if (is_exit_expected) return;
  end_if_short();
  remove_temporary_files();
  say("nimcert: internal error: a library ended the program\n");
  _exit(static_cast<int>(Exit::failure));
}

/// On a stack of its own, since the usual one may be what cannot grow. A signal that has a handler,
/// such as a sanitizer's, keeps it.
void catch_crashes() {
  static std::array<char, 1 << 16> room;
  const stack_t stack{.ss_sp = room.data(), .ss_flags = 0, .ss_size = room.size()};
  stack_t former_stack{};
  sigaltstack(nullptr, &former_stack);
  if (former_stack.ss_flags == SS_DISABLE) sigaltstack(&stack, nullptr);
  for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGTRAP, SIGILL}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_DFL) continue;
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK;
    sigaction(number, &action, nullptr);
  }
}

}  // namespace

void prepare_for_shortage(const std::string& limit, const std::string& advice) {
  usual_cause = new std::string("out of memory: this needs more than " + limit);
  usual_advice = new std::string("; " + advice + ". No output file is left half written");
  catch_crashes();
  std::atexit(on_foreign_exit);
}

void expect_exit() { is_exit_expected = true; }

bool is_short_of_memory() {
  constexpr std::size_t one_step_of_malloc = 1 << 20;
  if (errno == ENOMEM) return true;
  void* const trial =
      mmap(nullptr, one_step_of_malloc, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (trial == MAP_FAILED) return true;
  munmap(trial, one_step_of_malloc);
  return false;
}

Exit report_shortage(const std::bad_alloc& error) {
  progress("");
  say_shortage(dynamic_cast<const OutOfMemory*>(&error) != nullptr ? error.what() : nullptr);
  return Exit::unsettled;
}

}  // namespace nimcert::program
