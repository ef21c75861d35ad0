// Settles the claims of a rule file for all its positions. The provers and our translation are
// trusted here. Numbers are unbounded integers, not the 64 bits of the solver.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/games/rules.hpp"

namespace nimcert::props {

struct ProveOptions {
  Play play = Play::normal;
  std::optional<Tuple> upto{};           ///< check this box alone, without a prover
  std::optional<std::uint64_t> limit{};  ///< positions to explore beyond a box
  /// For each obligation. A second stands for a fixed number of steps, whatever the load.
  double timeout_seconds = 10;
};

struct Proof {
  enum class Status : std::uint8_t { proved, observed, refuted, unknown };

  struct Counterexample {
    Tuple position;  ///< empty if it holds a list or a set
    std::string claimed;
    std::string truth;       ///< its value, or its outcome
    std::string spelling{};  ///< of the position
  };
  struct Box {
    Tuple corner;
    std::uint64_t positions;
    std::uint64_t unsettled;  ///< those whose true answer is not known
  };
  struct Step {
    std::string obligation;
    std::string statement;
    std::string result;  ///< "holds", "fails at 3,5" or "undecided"
  };

  Status status = Status::unknown;
  std::string reason{};
  std::optional<Counterexample> counterexample{};
  std::optional<std::string> obligation{};  ///< the first that was not shown to hold
  std::optional<Box> checked{};  ///< the largest box in which the claims were compared with play
  std::vector<Step> steps{};
  /// What a `counter` line would say, if the rules have none and the coordinates did not serve.
  std::optional<std::string> counter{};
  std::vector<std::string> trusted{};  ///< the provers that were believed: "Z3", "MONA", "cases"
  std::vector<Tuple> suspects{};       ///< the positions at which obligations fail
  std::optional<std::string> about_replies{};  ///< where the `reply` lines do not suffice
};

[[nodiscard]] std::string to_string(Proof::Status status);

/// Throws InputError if the rules claim nothing, or claim values outside normal play.
[[nodiscard]] Proof prove(const Rules& rules, const ProveOptions& options = {});

struct ObligationFile {
  std::string name;
  std::string text;  ///< SMT-LIB 2; the obligation holds if it is unsatisfiable
};

/// None if Z3 cannot be told these rules.
[[nodiscard]] std::vector<ObligationFile> obligation_files(const Rules& rules,
                                                           Play play = Play::normal);

}  // namespace nimcert::props
