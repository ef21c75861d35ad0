// How far the claim of a rule file can be trusted.
#pragma once

#include "commands.hpp"

namespace nimcert::cli {

struct Standing {
  enum class Status : std::uint8_t { proved, given, refuted } status;
  std::string words;  ///< a sentence that says so
};

/// Asks `nimcert prove`, briefly. Where that is not installed, the claim is taken as given.
Standing standing_of_claim(const api::Subject& subject);

}  // namespace nimcert::cli
