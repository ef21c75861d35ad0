// The input or the output of another program.
#pragma once

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <string>
#include <system_error>

namespace nimcert::props {

/// A file in memory. Unlike a pipe it never blocks either side.
class MemoryFile {
 public:
  explicit MemoryFile(const std::string& text = "")
      : descriptor_(memfd_create("nimcert", MFD_CLOEXEC)) {
    if (descriptor_ < 0 || pwrite(descriptor_, text.data(), text.size(), 0) != std::ssize(text)) {
      throw std::system_error(errno, std::generic_category(), "cannot prepare the program's files");
    }
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] off_t size() const {
    struct stat status {};
    return fstat(descriptor_, &status) == 0 ? status.st_size : 0;
  }
  [[nodiscard]] std::string last(off_t bytes) const {
    const off_t from = std::max<off_t>(size() - bytes, 0);
    std::string text(static_cast<std::size_t>(std::min(size(), bytes)), '\0');
    text.resize(static_cast<std::size_t>(
        std::max<ssize_t>(pread(descriptor_, text.data(), text.size(), from), 0)));
    return text;
  }

 private:
  int descriptor_;
};

}  // namespace nimcert::props
