#include "child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace nimcert::render {
namespace {

// The child's exit status may be lost to a host that reaps children, so a last byte tells it.
constexpr char succeeded = '+';
constexpr char failed = '-';
constexpr char was_short = '0';

int pipe_of_the_child = -1;

[[noreturn]] void fail() {
  throw std::system_error(errno, std::generic_category(), "cannot start a process");
}

/// Graphviz and GLib crash or exit when an allocation fails. The host's handlers are not to run.
extern "C" void on_sudden_end(int /*signal*/) {
  _exit(errno == ENOMEM && write(pipe_of_the_child, &was_short, 1) == 1 ? 0 : 1);
}

/// Signals are for the parent to handle. The child ends with it.
[[noreturn]] void answer(const std::function<std::string()>& work, int pipe) {
  sigset_t all;
  sigfillset(&all);
  pipe_of_the_child = pipe;
  for (const int crash : {SIGSEGV, SIGBUS, SIGABRT, SIGTRAP, SIGILL}) {
    std::signal(crash, on_sudden_end);
    sigdelset(&all, crash);
  }
  std::atexit([] { on_sudden_end(0); });
  sigprocmask(SIG_BLOCK, &all, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::string reply;
  try {
    reply = work() + succeeded;
  } catch (const std::bad_alloc&) {
    reply = was_short;
  } catch (const std::exception& error) {
    reply = error.what() + std::string(1, failed);
  }
  const bool sent = write(pipe, reply.data(), reply.size()) == std::ssize(reply);
  _exit(sent ? 0 : 1);
}

class Child {
 public:
  explicit Child(const std::function<std::string()>& work) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail();
    process_ = fork();
    if (process_ == 0) answer(work, ends[1]);
    close(ends[1]);
    pipe_ = ends[0];
    if (process_ > 0) return;
    close(pipe_);
    fail();
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (!ended_) kill(process_, SIGKILL);
    close(pipe_);
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  /// Empty if the child was killed.
  std::string reply(const Budget& budget) {
    std::string text;
    while (!ended_) {
      budget.check();
      pollfd readable{pipe_, POLLIN, 0};
      if (poll(&readable, 1, 50) <= 0) continue;
      std::array<char, 1 << 16> buffer{};
      const ssize_t size = read(pipe_, buffer.data(), buffer.size());
      if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
      ended_ = size == 0;
    }
    siginfo_t end{};
    const int waited = waitid(P_PID, static_cast<id_t>(process_), &end, WEXITED | WNOWAIT);
    const bool cut_short = waited == 0 && (end.si_code != CLD_EXITED || end.si_status != 0);
    return cut_short ? "" : text;
  }

 private:
  pid_t process_ = 0;
  int pipe_ = -1;
  bool ended_ = false;
};

}  // namespace

std::string in_a_child(const std::function<std::string()>& work, const Budget& budget) {
  std::string reply = Child(work).reply(budget);
  if (reply.empty()) throw std::runtime_error("a child process ended without an answer");
  const char status = reply.back();
  reply.pop_back();
  if (status == was_short) throw std::bad_alloc();
  if (status != succeeded) throw std::runtime_error(reply);
  return reply;
}

}  // namespace nimcert::render
