// The report of `move`.
#pragma once

#include "nimcert/api/move.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// A sentence. `step` is like "move from 3 to 1".
[[nodiscard]] std::string verdict_in_words(const Known<Outcome>& outcome, const std::string& step);

/// With all the moves, each has a row. `games` are the titles of the summands.
[[nodiscard]] Report move_report(const api::BestMove& best, const std::vector<std::string>& games);

}  // namespace nimcert::render
