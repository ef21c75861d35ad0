// The reports of those answers of the api that the installed headers have none for.
#pragma once

#include "nimcert/api/census.hpp"
#include "nimcert/api/structure.hpp"
#include "nimcert/api/sweep.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

// These three go beside a game that is written to a file, and have no rows.
[[nodiscard]] Report size_summary(const Graph& graph);
[[nodiscard]] Report quotient_summary(const api::MinimumQuotient& found);
[[nodiscard]] Report reduction_summary(const api::Reduced& reduced, std::uint64_t times);

/// For games between which there is no map.
[[nodiscard]] Report unmatched_report(const Game& from, std::optional<Position> unmatched);
[[nodiscard]] Report games_report(const std::vector<BuiltIn>& games);
[[nodiscard]] Report counts_report(const api::Counts& counts);

/// The lines of a sweep file, each of which stands on its own so that a run can go on from it.
struct SweepLines {
  std::string separator;
  std::uint64_t limit;

  [[nodiscard]] std::string titles() const;
  /// What is known of a game's line before it is computed.
  [[nodiscard]] std::string start(const std::string& game) const;
  [[nodiscard]] std::string line(const std::string& game, const api::SweepRow& row) const;
  [[nodiscard]] bool says_proved(const std::string& line) const;
};

}  // namespace nimcert::render
