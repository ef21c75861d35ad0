// The reports of one congruence, and of what labels a game's positions. Each refers to its answer.
#pragma once

#include "nimcert/api/congruence.hpp"
#include "nimcert/api/labellings.hpp"
#include "nimcert/api/sets.hpp"
#include "nimcert/api/valuation.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// Its summary is the notation alone, so that another command can take it.
[[nodiscard]] Report congruence_report(const api::Congruence& found);
/// To go beside the quotient, and without rows.
[[nodiscard]] Report congruence_summary(const api::Congruence& found);
/// For a partition, both games are the same.
[[nodiscard]] Report refutation_report(const api::Refuted& refuted, const Game& from,
                                       const Game& to);

[[nodiscard]] Report labellings_report(const api::Labellings& found);
[[nodiscard]] Report valuation_report(const api::Valued& found);

enum class SetColumns : std::uint8_t { both, braces, ackermann };

/// It is partial if a cell does not fit.
[[nodiscard]] Report sets_report(const api::Sets& found, SetColumns columns);

}  // namespace nimcert::render
