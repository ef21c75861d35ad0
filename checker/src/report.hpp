// The `c` lines of a certificate that has been accepted. They change no verdict.
#pragma once

#include "subject.hpp"

namespace nimcert::checker {

struct Acceptance {
  const Source& game;
  const Subject& subject;
  const Source& certificate;
  const Kind& kind;
  const Source* target_file;  ///< Null without --target, as is the next.
  const Subject* target;
  const std::optional<Sum>& sum;
};

std::string report_of(const Acceptance& acceptance);

}  // namespace nimcert::checker
