#include "mona/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "ask.hpp"
#include "memory_file.hpp"

namespace nimcert::props::mona {
namespace {

constexpr rlim_t most_memory = rlim_t{2} << 30;
constexpr off_t longest_automaton = off_t{256} << 20;

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, most);
  setrlimit(resource, &limit);
}

/// Other threads may hold locks, so nothing here allocates. An interrupt is left to the parent.
[[noreturn]] void become_mona(const char* mona, int input, int output, double seconds,
                              pid_t parent) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  // Either may have the number of a standard stream that was closed.
  const int from = fcntl(input, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  const int to = fcntl(output, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (dup2(from, STDIN_FILENO) < 0 || dup2(to, STDOUT_FILENO) < 0 || dup2(to, STDERR_FILENO) < 0)
    _exit(1);
  lower_limit(RLIMIT_AS, most_memory);
  lower_limit(RLIMIT_FSIZE, longest_automaton);
  lower_limit(RLIMIT_CORE, 0);
  sigset_t interrupts;
  sigemptyset(&interrupts);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&interrupts, number);
  pthread_sigmask(SIG_SETMASK, &interrupts, nullptr);
  std::signal(SIGPROF, SIG_DFL);
  constexpr std::int64_t million = 1'000'000;
  const auto microseconds = std::max<std::int64_t>(static_cast<std::int64_t>(seconds * million), 1);
  const itimerval timer{{}, {microseconds / million, microseconds % million}};
  setitimer(ITIMER_PROF, &timer, nullptr);
  execl(mona, "mona", "-xw", "/dev/stdin", nullptr);
  _exit(1);
}

}  // namespace

std::optional<std::string> path_of_mona() {
  const char* const path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): it is never set
  std::istringstream directories(path == nullptr ? "" : path);
  for (std::string directory; std::getline(directories, directory, ':');) {
    const std::string file = (directory.empty() ? "." : directory) + "/mona";
    std::error_code ignored;
    if (std::filesystem::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0)
      return file;
  }
  return std::nullopt;
}

std::string exported_automaton(const std::string& mona, const std::string& program,
                               double seconds) {
  const MemoryFile input(program);
  const MemoryFile output;
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child == 0)
    become_mona(mona.c_str(), input.descriptor(), output.descriptor(), seconds, parent);
  if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot run MONA");
  int status = 0;  // lost if a host reaps its children; an automaton that is cut short is refused
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  std::string text = output.last(longest_automaton);
  if (status == 0) return text;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)
    throw smt::Undecided("MONA ran out of time");
  for (const char* words : {"out of memory", "Memory limit", "too large", "bad_alloc"}) {
    if (text.find(words) != std::string::npos) throw smt::Undecided("MONA ran out of memory");
  }
  throw smt::Undecided(WIFSIGNALED(status)
                           ? "MONA was ended by signal " + std::to_string(WTERMSIG(status))
                           : "MONA failed with status " + std::to_string(WEXITSTATUS(status)));
}

}  // namespace nimcert::props::mona
