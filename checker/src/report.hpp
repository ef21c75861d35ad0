// The `c` lines of a check that accepts, or that runs out of memory. They change no verdict.
#pragma once

#include "digest/hashed_source.hpp"
#include "subject.hpp"

namespace nimcert::checker {

constexpr const char* out_of_memory =
    "out of memory; free some memory, raise the ulimit, or give nimcert verify a greater --memory";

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
