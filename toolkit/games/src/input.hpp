// Opens a file, or standard input for "-".
#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>

#include "certs/src/text.hpp"
#include "nimcert/games/errors.hpp"

namespace nimcert::detail {

class Input {
 public:
  explicit Input(const std::string& path)
      : name_(path == "-" ? "standard input" : text::printable(path)) {
    if (path == "-") return;
    file_.open(path, std::ios::binary);
    if (!file_) throw InputError(name_ + ": " + std::generic_category().message(errno));
    if (std::filesystem::is_directory(path)) throw InputError(name_ + ": is a directory");
  }

  std::istream& stream() { return file_.is_open() ? file_ : std::cin; }
  /// For messages.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::ifstream file_;
};

}  // namespace nimcert::detail
