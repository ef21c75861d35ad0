#include "nimcert/program/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <system_error>

#include "nimcert/program/stream.hpp"
#include "nimcert/support/errors.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::program {
namespace {

void require(bool done, const std::string& name) {
  if (!done) throw std::system_error(errno, std::generic_category(), "cannot write " + name);
}

}  // namespace

Journal::Journal(const std::optional<std::string>& path,
                 const std::function<void(const std::string&)>& keep) {
  const std::string file = path.value_or("-");
  if (file != "-") name_ = text::printable(file);
  descriptor_ = is_stream(file)
                    ? open_stream(file)
                    : open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  require(descriptor_ >= 0, name_);
  if (is_stream(file) || !std::filesystem::is_regular_file(file)) return;
  try {
    resume(file, keep);
  } catch (...) {
    close(descriptor_);
    throw;
  }
}

Journal::~Journal() { close(descriptor_); }

void Journal::resume(const std::string& path, const std::function<void(const std::string&)>& keep) {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw InputError(name_ + " is being written by another run");
  std::ifstream in(path, std::ios::binary);
  require(in.is_open(), name_);
  off_t whole = 0;
  // A first line is written in one piece, so without its end it is someone else's.
  for (std::string line; std::getline(in, line) && (!in.eof() || whole == 0);) {
    keep(in.eof() ? "" : line);
    whole += std::ssize(line) + 1;
  }
  require(!in.bad() && ftruncate(descriptor_, whole) == 0, name_);
}

void Journal::add(const std::string& line) {
  const std::string text = line + '\n';
  for (std::size_t done = 0; done < text.size();) {
    const ssize_t written = write(descriptor_, text.data() + done, text.size() - done);
    require(written >= 0 || errno == EINTR, name_);
    done += static_cast<std::size_t>(std::max<ssize_t>(written, 0));
  }
}

}  // namespace nimcert::program
