// Runs theorems on many games. Case i of a theorem depends on the seed, the theorem's name and i
// alone, so the results do not depend on the number of jobs.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nimcert/props/generators.hpp"
#include "nimcert/props/theorem.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::props {

struct CampaignOptions {
  std::uint64_t seed = 1;
  std::uint64_t cases = 1000;       ///< for each theorem
  std::optional<double> minutes{};  ///< no further case starts after this time
  std::size_t size = 8;             ///< the most positions in a game
  unsigned jobs = 1;
  std::vector<Family> families{};  ///< empty for all
  bool exhaustive = false;         ///< instead: every digraph of up to min(size, 4) positions
  std::optional<Graph> replay{};   ///< instead: this one game, without shrinking
};

/// How many of the cases had each feature.
struct Spread {
  std::uint64_t draws = 0;
  std::uint64_t infinite_with_options = 0;  ///< ∞(K) with K not empty
  std::uint64_t finite_on_cycle = 0;
  std::uint32_t greatest_value = 0;
};

struct Counterexample {
  Graph game;
  std::string kind;
  std::string message;
  std::string file{};    ///< for the caller to fill in, if it saves the game
  std::string replay{};  ///< likewise: the command that shows the failure again
};

struct TheoremResult {
  std::string name;
  std::string statement;
  std::string source;
  std::uint64_t cases = 0;  ///< up to and with the first failure
  std::uint64_t met = 0;    ///< those that met the hypothesis
  Spread spread{};
  std::optional<Counterexample> counterexample{};
  bool vacuous = false;  ///< under 1% of at least 100 random cases met the hypothesis

  [[nodiscard]] bool failed() const { return counterexample || vacuous; }
  /// "passed", "vacuous", the counterexample's kind, or "untested" if a few cases never met it.
  [[nodiscard]] std::string status() const;
};

[[nodiscard]] std::vector<TheoremResult> run_campaign(std::span<const Theorem> theorems,
                                                      const CampaignOptions& options = {});

[[nodiscard]] render::Report campaign_report(const std::vector<TheoremResult>& results,
                                             const CampaignOptions& options);
void write_junit(std::ostream& out, const std::vector<TheoremResult>& results);

}  // namespace nimcert::props
