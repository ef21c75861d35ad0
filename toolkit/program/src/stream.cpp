#include "nimcert/program/stream.hpp"

#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>

namespace nimcert::program {
namespace {

/// The entry of /proc/PID/fd through which the path leads.
std::optional<std::filesystem::path> descriptor_link(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::path step = fs::absolute(path, error);
  for (int hops = 0; hops < 40; ++hops) {
    step = fs::weakly_canonical(step.parent_path(), error) / step.filename();
    if (!fs::is_symlink(step, error)) break;
    if (fnmatch("/proc/*/fd", step.parent_path().c_str(), 0) == 0) return step;
    step = step.parent_path() / fs::read_symlink(step, error);
  }
  return std::nullopt;
}

/// Our own files close on exec, and one that we were started with cannot.
int copy_of_inherited(int descriptor) {
  if (fcntl(descriptor, F_GETFD) == 0) return fcntl(descriptor, F_DUPFD_CLOEXEC, 3);
  errno = EBADF;
  return -1;
}

bool is_standard_output(const std::string& path) { return path == "-" || path == "/dev/stdout"; }

}  // namespace

bool is_stream(const std::string& path) {
  return is_standard_output(path) || descriptor_link(path).has_value();
}

int open_stream(const std::string& path) {
  if (is_standard_output(path)) return copy_of_inherited(STDOUT_FILENO);
  const std::filesystem::path link = descriptor_link(path).value();
  if (link.string().starts_with(std::filesystem::canonical("/proc/self").string() + '/'))
    return copy_of_inherited(std::stoi(link.filename()));
  return open(link.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
}

}  // namespace nimcert::program
