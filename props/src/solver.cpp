// Tests someone else's program against the oracle.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <map>
#include <sstream>
#include <system_error>

#include "memory_file.hpp"
#include "nimcert/certs/results.hpp"
#include "nimcert/props/oracle.hpp"
#include "nimcert/props/theorem.hpp"

namespace nimcert::props {
namespace {

constexpr off_t most_output = off_t{16} << 20;

/// Starts the shell with these standard streams, in a process group: for 0, a new one.
pid_t start(std::string command, const std::vector<int>& streams, pid_t group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t i = 0; i < streams.size(); ++i)
    posix_spawn_file_actions_adddup2(&actions, streams[i], static_cast<int>(i));
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);
  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> argv{shell.data(), flag.data(), command.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawn(&child, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run /bin/sh");
  return child;
}

/// A process group, so that all that a program starts can be stopped. Ctrl-C does not reach it, so
/// its leader waits for our end of a pipe to close, and then kills it.
class Group {
 public:
  Group() {
    if (pipe2(pipe_.data(), O_CLOEXEC) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot run /bin/sh");
    leader_ = start("read line; kill -s KILL 0", {pipe_[0]}, 0);
  }
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group() {
    stop();
    for (const int end : pipe_) close(end);
    waitpid(leader_, nullptr, 0);
  }

  [[nodiscard]] pid_t id() const { return leader_; }
  void stop() const { kill(-leader_, SIGKILL); }

 private:
  std::array<int, 2> pipe_{};
  pid_t leader_ = 0;
};

std::string output_of(const std::string& command, const std::string& input, double timeout) {
  const std::array<MemoryFile, 3> streams{MemoryFile(input), MemoryFile(), MemoryFile()};
  const Group group;
  const pid_t child =
      start(command, {streams[0].descriptor(), streams[1].descriptor(), streams[2].descriptor()},
            group.id());
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(timeout);
  const auto flooded = [&] {
    return streams[1].size() > most_output || streams[2].size() > most_output;
  };
  siginfo_t ended{};
  while (waitid(P_PID, static_cast<id_t>(child), &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         ended.si_pid == 0 && !flooded() && std::chrono::steady_clock::now() < deadline) {
    usleep(500);
  }
  group.stop();
  kill(child, SIGKILL);  // it may have left the group
  int status = 0;
  waitpid(child, &status, 0);
  if (flooded()) throw Failure("the program printed more than 16 MiB", "bad output");
  if (ended.si_pid == 0) {
    throw Failure(
        (std::ostringstream() << "the program did not end within " << timeout << " s").str(),
        "hang");
  }
  if (status == 0) return streams[1].last(most_output);
  const std::string how = WIFSIGNALED(status)
                              ? "was killed by signal " + std::to_string(WTERMSIG(status))
                              : "exited with status " + std::to_string(WEXITSTATUS(status));
  throw Failure("the program " + how + '\n' + streams[2].last(600), "crash");
}

std::map<std::string, std::string> values_in(const std::string& output) {
  std::map<std::string, std::string> values;
  std::istringstream in(output);
  for (std::string line; std::getline(in, line);) {
    if (line.ends_with('\r')) line.pop_back();
    if (line.empty() || line == "position\tvalue") continue;
    const std::size_t tab = line.find('\t');
    if (tab == std::string::npos ||
        !values.emplace(line.substr(0, tab), line.substr(tab + 1)).second) {
      throw Failure(
          "expected one line NAME<tab>VALUE for each position, not: " + line.substr(0, 80),
          "bad output");
    }
  }
  return values;
}

}  // namespace

Theorem solver_theorem(const std::string& command, double timeout_seconds) {
  const auto check = [=](const Graph& graph) {
    std::ostringstream file;
    certs::write_game(file, graph);
    // Without the header, which is optional and which a quick script does not expect.
    const std::string text = file.str().substr(file.str().find('\n') + 1);
    const auto printed = values_in(output_of(command, text, timeout_seconds));
    const auto expected = oracle::values(oracle::digraph(graph));
    if (printed.size() > expected.size())
      throw Failure("there are more lines than positions", "bad output");
    for (std::size_t u = 0; u < expected.size(); ++u) {
      const std::string name = std::to_string(u);
      const auto line = printed.find(name);
      if (line == printed.end())
        throw Failure("there is no line for position " + name, "bad output");
      if (line->second == expected[u] || (line->second == "inf" && expected[u].starts_with("inf")))
        continue;
      throw Failure("position " + name + " has value " + expected[u] + ", but the program says " +
                    line->second.substr(0, 80));
    }
    return true;
  };
  return {"solver",
          "the program prints the value of every position",
          "play beside Nim heaps",
          check,
          false,
          100};
}

}  // namespace nimcert::props
