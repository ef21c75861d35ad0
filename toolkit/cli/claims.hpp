// How far the claim of a rule file can be trusted.
#pragma once

#include "commands.hpp"
#include "nimcert/api/move.hpp"

namespace nimcert::cli {

struct Standing {
  bool is_proved;
  std::string words;  ///< a sentence that says so
};

/// Asks `nimcert prove`, briefly. Where that is not installed, the claim is taken as given. Throws
/// api::FalseClaim if it is refuted.
Standing standing_of_claim(const api::Subject& subject);

}  // namespace nimcert::cli
