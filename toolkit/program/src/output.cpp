#include "nimcert/program/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <system_error>
#include <utility>

#include "nimcert/program/stream.hpp"
#include "nimcert/program/terminal.hpp"
#include "nimcert/support/errors.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::program {
namespace {

namespace fs = std::filesystem;

std::array<std::atomic<const char*>, 16> temporary_paths;

extern "C" void on_signal(int number) {
  remove_temporary_files();
  constexpr std::string_view message =
      "\nnimcert: interrupted; no output file is left half written\n";
  if (number != SIGPIPE) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
  }
  std::signal(number, SIG_DFL);
  std::raise(number);
}

[[noreturn]] void cannot_write(const std::string& name) {
  throw std::system_error(errno, std::generic_category(), "cannot write " + name);
}

/// Where writing to `path` lands, even through a link whose target does not exist yet.
fs::path resolved(const std::string& path) {
  std::error_code error;
  fs::path result = fs::absolute(path, error);
  for (int hops = 0; hops < 40 && fs::is_symlink(result, error); ++hops) {
    result = result.parent_path() / fs::read_symlink(result, error);
  }
  const fs::path canonical = fs::weakly_canonical(result, error);
  return error ? result : canonical;
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code error;
  if (!fs::exists(a, error) && !fs::exists(b, error)) return resolved(a) == resolved(b);
  return fs::is_regular_file(a, error) && fs::equivalent(a, b, error);
}

}  // namespace

void remove_temporary_files() {
  for (const auto& slot : temporary_paths) {
    if (const char* path = slot.load()) unlink(path);
  }
}

void prepare_process() {
  std::ios::sync_with_stdio(false);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

void require_distinct(const std::vector<std::string>& inputs,
                      const std::vector<std::string>& outputs) {
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const std::string output = outputs[i] == "-" ? "/dev/stdout" : outputs[i];
    const std::string name = outputs[i] == "-" ? "standard output" : text::printable(output);
    for (const std::string& input : inputs) {
      if (same_file(input == "-" ? "/dev/stdin" : input, output)) {
        throw InputError(name + " is an input, and an output never overwrites one");
      }
    }
    for (std::size_t j = 0; j < i; ++j) {
      if ((outputs[j] == "-" && outputs[i] == "-") ||
          same_file(outputs[j] == "-" ? "/dev/stdout" : outputs[j], output)) {
        throw InputError("two outputs would go to " + name);
      }
    }
  }
}

TemporaryFile::TemporaryFile(const std::string& stem, const std::string& suffix,
                             const std::string& purpose)
    : path_(stem + "XXXXXX" + suffix) {
  const int descriptor = mkstemps(path_.data(), static_cast<int>(suffix.size()));
  if (descriptor < 0) cannot_write(purpose);
  ::close(descriptor);
  for (auto& slot : temporary_paths) {
    const char* free = nullptr;
    if (slot.compare_exchange_strong(free, path_.c_str())) break;
  }
}

TemporaryFile::~TemporaryFile() {
  unlink(path_.c_str());
  for (auto& slot : temporary_paths) {
    const char* mine = path_.c_str();
    slot.compare_exchange_strong(mine, nullptr);
  }
}

/// The writers buffer for themselves, so this passes each piece straight on.
class Output::Buffer : public std::streambuf {
 public:
  explicit Buffer(Output& output) : output_(output), terminal_(output.is_terminal()) {}

 protected:
  std::streamsize xsputn(const char* data, std::streamsize size) override {
    if (terminal_) progress("");
    for (std::streamsize done = 0; done < size;) {
      const auto written =
          write(output_.descriptor_, data + done, static_cast<std::size_t>(size - done));
      if (written < 0 && errno != EINTR) cannot_write(output_.name_);
      done += std::max<std::streamsize>(written, 0);
    }
    return size;
  }

  int_type overflow(int_type c) override {
    const char byte = traits_type::to_char_type(c);
    xsputn(&byte, 1);
    return c;
  }

 private:
  Output& output_;
  bool terminal_;
};

Output::Output(const std::optional<std::string>& path, const std::string& draft_stem) {
  const std::string file = path.value_or("-");
  name_ = file == "-" ? "standard output" : text::printable(file);
  struct stat old {};
  const bool exists = stat(file.c_str(), &old) == 0;
  if (is_stream(file)) {
    descriptor_ = open_stream(file);
  } else if (file.empty() ||
             (exists && (!S_ISREG(old.st_mode) || access(file.c_str(), W_OK) != 0))) {
    descriptor_ = open(file.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    target_ = resolved(file);
    temporary_.emplace(fs::path(target_).parent_path() / draft_stem, ".tmp", name_);
    descriptor_ = open(temporary_->path().c_str(), O_WRONLY | O_CLOEXEC);
    const mode_t mask = umask(0);
    umask(mask);
    if (descriptor_ >= 0) fchmod(descriptor_, exists ? old.st_mode & 0777 : 0666 & ~mask);
    replaces_ = exists;
  }
  if (descriptor_ < 0) cannot_write(name_);
  buffer_ = std::make_unique<Buffer>(*this);
  stream_.rdbuf(buffer_.get());
  stream_.exceptions(std::ios::badbit);  // so that the buffer's own exception comes through
}

Output::~Output() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

bool Output::is_terminal() const { return isatty(descriptor_) == 1; }

void Output::close() {
  if (descriptor_ < 0) return;
  // The old content may go only once the new is on the disk.
  if (replaces_ && fsync(descriptor_) != 0 && errno != EINVAL) cannot_write(name_);
  if (::close(std::exchange(descriptor_, -1)) != 0) cannot_write(name_);
}

void Output::commit() {
  close();
  if (temporary_ && rename(temporary_->path().c_str(), target_.c_str()) != 0) cannot_write(name_);
  temporary_.reset();
}

}  // namespace nimcert::program
