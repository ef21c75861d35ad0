// The `c` lines of a certificate that has been accepted. They change no verdict.
#pragma once

#include "digest/hashed_source.hpp"
#include "subject.hpp"

namespace nimcert::checker {

struct Acceptance {
  HashedSource& game;
  const Subject& subject;
  HashedSource& certificate;
  Certificate& frame;
  std::optional<HashedSource>& target_file;
  const Subject* target;  ///< Null without --target.
  const Demands& demands;
  const std::optional<Sum>& sum;
};

std::string report_of(const Acceptance& acceptance);

}  // namespace nimcert::checker
