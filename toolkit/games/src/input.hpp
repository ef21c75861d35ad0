// Opens a file, or standard input for "-". Its first bytes can be looked at before it is read,
// even if it is a pipe.
#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>

#include "certs/src/text.hpp"
#include "nimcert/games/errors.hpp"

namespace nimcert::detail {

class Input : private std::streambuf {
 public:
  explicit Input(const std::string& path)
      : name_(path == "-" ? "standard input" : text::printable(path)) {
    if (path != "-") {
      if (file_.open(path, std::ios::in | std::ios::binary) == nullptr)
        throw InputError(name_ + ": " + std::generic_category().message(errno));
      if (std::filesystem::is_directory(path)) throw InputError(name_ + ": is a directory");
      source_ = &file_;
    }
    size_ = source_->in_avail();
    head_ = read(256);
    unread_ = head_;
  }

  /// Only its read() works.
  std::istream& stream() { return stream_; }
  /// For messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& head() const { return head_; }

  /// The next bytes, up to so many.
  std::string read(std::size_t most) {
    std::string text(most, '\0');
    stream_.read(text.data(), std::ssize(text));
    if (stream_.bad()) throw InputError(name_ + ": the file cannot be read");
    text.resize(static_cast<std::size_t>(stream_.gcount()));
    ended_ = text.size() < most;
    stream_.clear();
    return text;
  }

 private:
  std::streamsize showmanyc() override { return size_; }
  std::streamsize xsgetn(char* data, std::streamsize size) override {
    const std::size_t old = unread_.copy(data, static_cast<std::size_t>(size));
    unread_.remove_prefix(old);
    const auto done = static_cast<std::streamsize>(old);
    return ended_ ? done : done + source_->sgetn(data + done, size - done);
  }

  std::string name_;
  std::filebuf file_;
  std::streambuf* source_ = std::cin.rdbuf();
  std::streamsize size_ = 0;
  std::string head_;
  std::string_view unread_;
  bool ended_ = false;  // a terminal must not be read again after its end of file
  std::istream stream_{this};
};

}  // namespace nimcert::detail
