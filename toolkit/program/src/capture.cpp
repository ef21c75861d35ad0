#include "nimcert/program/capture.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <system_error>

namespace nimcert::program {

CapturedOutput::CapturedOutput()
    : file_(std::filesystem::temp_directory_path() / "nimcert-", ".out", "a temporary file"),
      original_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
  if (original_ < 0)
    throw std::system_error(errno, std::generic_category(), "cannot write standard output");
  const int descriptor = open(file_.path().c_str(), O_WRONLY | O_CLOEXEC);
  if (descriptor < 0) {
    const int error = errno;
    close(original_);
    throw std::system_error(error, std::generic_category(), "cannot write a temporary file");
  }
  dup2(descriptor, STDOUT_FILENO);
  close(descriptor);
}

CapturedOutput::~CapturedOutput() {
  dup2(original_, STDOUT_FILENO);
  close(original_);
}

std::string CapturedOutput::text() const {
  std::ifstream in(file_.path(), std::ios::binary);
  if (!in) throw std::system_error(errno, std::generic_category(), "cannot read a temporary file");
  return {std::istreambuf_iterator<char>(in), std::istreambuf_iterator<char>()};
}

}  // namespace nimcert::program
