// Guesses a closed form for some rules, and tries to prove it.
#pragma once

#include "nimcert/api/guess.hpp"
#include "nimcert/props/prove.hpp"

namespace nimcert::props {

struct Guess {
  enum class Status : std::uint8_t { proved, observed, unknown };

  /// A conjecture, and what became of it.
  struct Finding {
    api::Conjecture conjecture;
    std::vector<std::string> claims;  ///< its statements, each on one line
    bool is_proved = false;
    bool rests_on_a_period = false;  ///< and not on prove()
    std::string reason{};            ///< how it is proved, or why it is not
    std::optional<std::string> counter{};
    std::vector<std::string> trusted{};
  };

  std::vector<std::string> names;  ///< of the coordinates, or of the family's variables
  api::Range solved;
  std::optional<Finding> finding{};       ///< proved or observed
  std::optional<Finding> values{};        ///< observed, beside a finding that proves the outcomes
  std::string obstacle{};                 ///< without a finding: why there is none
  std::vector<api::Guesser::Row> rows{};  ///< of a family

  [[nodiscard]] Status status() const;
};

[[nodiscard]] std::string to_string(Guess::Status status);

/// Of the options, the play and the timeout count. The subject's scope may be a box or a family.
[[nodiscard]] Guess guess(const api::Subject& subject, const ProveOptions& options,
                          const Budget& budget);

/// The rules with the guess's finding as their claim. There must be one, and not for a family.
[[nodiscard]] std::string rule_file_of(const Guess& guess, const Rules& rules, Play play);

/// "n in 0..63", for each variable.
[[nodiscard]] std::string in_words(const api::Range& range, const std::vector<std::string>& names);

}  // namespace nimcert::props
