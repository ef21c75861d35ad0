#include "apart.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <system_error>

namespace nimcert::props {
namespace {

// A host may reap children, and the exit status is then lost. So the pipe carries the ending, as
// its last byte; no reply holds such a byte.
int pipe_to_parent = -1;  // set in the child alone

[[noreturn]] void end_as(Ending ending) { _exit(write(pipe_to_parent, &ending, 1) == 1 ? 0 : 1); }

[[noreturn]] void end_abruptly() {
  end_as(errno == ENOMEM ? Ending::out_of_memory : Ending::killed);
}

extern "C" void on_timer_or_fault(int number) {
  if (number == SIGPROF) end_as(Ending::out_of_time);
  end_abruptly();
}

void set_processor_timer(double seconds) {
  itimerval timer{};
  timer.it_value.tv_sec = static_cast<time_t>(seconds);
  timer.it_value.tv_usec = static_cast<suseconds_t>(std::fmod(seconds, 1) * 1e6);
  setitimer(ITIMER_PROF, &timer, nullptr);
}

/// However the work ends, none of the parent's handlers and destructors may run.
[[noreturn]] void be_the_child(const std::function<std::string()>& work, double seconds,
                               pid_t parent, int pipe) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  pipe_to_parent = fcntl(pipe, F_DUPFD, STDERR_FILENO + 1);
  const int nowhere = open("/dev/null", O_WRONLY);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  sigset_t ours;
  sigemptyset(&ours);
  for (const int number : {SIGPROF, SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE}) {
    std::signal(number, on_timer_or_fault);
    sigaddset(&ours, number);
  }
  pthread_sigmask(SIG_UNBLOCK, &ours, nullptr);
  std::set_terminate(end_abruptly);
  if (std::atexit(end_abruptly) != 0) end_abruptly();
  set_processor_timer(seconds);
  const std::string reply = work();
  set_processor_timer(0);
  for (std::string_view rest = reply; !rest.empty();) {
    const ssize_t sent = write(pipe_to_parent, rest.data(), rest.size());
    if (sent < 0) _exit(1);
    rest.remove_prefix(static_cast<std::size_t>(sent));
  }
  end_as(Ending::replied);
}

class Process {
 public:
  Process(const std::function<std::string()>& work, double seconds) {
    // Another thread's child must not inherit the end to which this one writes.
    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail(errno);
    sigset_t interrupts;
    sigset_t before;
    sigemptyset(&interrupts);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) sigaddset(&interrupts, number);
    pthread_sigmask(SIG_BLOCK, &interrupts, &before);
    const pid_t parent = getpid();
    id_ = fork();
    if (id_ == 0) be_the_child(work, seconds, parent, ends[1]);
    const int error = errno;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    close(ends[1]);
    pipe_ = ends[0];
    if (id_ > 0) return;
    close(pipe_);
    fail(error);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// A child that is still writing fails to, and ends.
  ~Process() {
    close(pipe_);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  [[nodiscard]] std::string output() const {
    std::string text;
    std::array<char, 4096> buffer{};
    while (true) {
      const ssize_t size = read(pipe_, buffer.data(), buffer.size());
      if (size == 0) return text;
      if (size < 0 && errno != EINTR) fail(errno);
      if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
    }
  }

 private:
  [[noreturn]] static void fail(int error) {
    if (error == ENOMEM) throw std::bad_alloc();
    throw std::system_error(error, std::generic_category(), "cannot run a child process");
  }

  pid_t id_ = 0;
  int pipe_ = -1;
};

}  // namespace

Ended run_apart(const std::function<std::string()>& work, double seconds) {
  std::string text = Process(work, seconds).output();
  const auto last = static_cast<Ending>(text.empty() ? '?' : text.back());
  if (last > Ending::killed) return {Ending::killed};
  text.pop_back();
  return {last, std::move(text)};
}

}  // namespace nimcert::props
