// What nimcert-check-coq does. certs/THEOREMS.md says what acceptance means.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../src/failure.hpp"
#include "nimcert/checker/statement.hpp"

namespace nimcert::checker::coq {

struct Request {
  std::string rules{};                  ///< A path, or - for standard input.
  std::optional<std::string> proof{};   ///< Likewise. Without one, the statement is printed.
  std::optional<theorem::Play> play{};  ///< --play
  std::optional<std::string> kind{};    ///< --expect
  std::vector<std::string> settings{};  ///< --set
  Number seconds = 600;                 ///< --timeout
};

struct Answer {
  Status status;
  std::string text;
};

/// Bad input gives an answer, not an exception.
Answer answer(const Request& request);
Answer answer_of(const Failure& failure);

}  // namespace nimcert::checker::coq
