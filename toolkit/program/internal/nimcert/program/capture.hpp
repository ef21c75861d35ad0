// What another program would have printed.
#pragma once

#include <string>

#include "nimcert/program/output.hpp"

namespace nimcert::program {

/// While it lives, standard output is a temporary file. A failure throws std::system_error.
class CapturedOutput {
 public:
  CapturedOutput();
  CapturedOutput(const CapturedOutput&) = delete;
  CapturedOutput& operator=(const CapturedOutput&) = delete;
  ~CapturedOutput();

  /// All that has been written so far.
  [[nodiscard]] std::string text() const;

 private:
  TemporaryFile file_;
  int original_;
};

}  // namespace nimcert::program
