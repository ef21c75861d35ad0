#include "nimcert/program/sibling.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "nimcert/program/terminal.hpp"

namespace nimcert::program {
namespace {

/// Puts the program's path before the arguments. The result points into them.
std::vector<char*> command_line(const std::string& name, std::vector<std::string>& arguments) {
  progress("");
  arguments.insert(arguments.begin(),
                   std::filesystem::read_symlink("/proc/self/exe").parent_path() / name);
  std::vector<char*> argv(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
  return argv;
}

[[noreturn]] void cannot_run(int error, const std::string& path) {
  const char* option = path.ends_with("-verified") ? " and is built with -DNIMCERT_PROOFS=ON"
                       : path.ends_with("-props")  ? " and is built with -DNIMCERT_PROPS=ON"
                                                   : "";
  throw std::system_error(error, std::generic_category(),
                          "cannot run " + path + ", which belongs beside nimcert" + option);
}

}  // namespace

Exit run_sibling(const std::string& name, std::vector<std::string> arguments) {
  const std::vector<char*> argv = command_line(name, arguments);
  pid_t child = 0;
  if (const int error = posix_spawn(&child, argv[0], nullptr, nullptr, argv.data(), environ)) {
    cannot_run(error, arguments[0]);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) cannot_run(errno, arguments[0]);
  }
  if (WIFEXITED(status) && WEXITSTATUS(status) <= 4) return static_cast<Exit>(WEXITSTATUS(status));
  note(name + " ended without a verdict");
  return Exit::failure;
}

void become_sibling(const std::string& name, std::vector<std::string> arguments) {
  const std::vector<char*> argv = command_line(name, arguments);
  execv(argv[0], argv.data());
  cannot_run(errno, arguments[0]);
}

}  // namespace nimcert::program
