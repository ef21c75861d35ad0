// The reports of `nimcert solve` and `nimcert move`.
#pragma once

#include <string>
#include <vector>

#include "nimcert/games/solution.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// Every column that a solution has.
[[nodiscard]] std::vector<std::string> column_names();
[[nodiscard]] std::vector<std::string> default_columns(Play play);

/// The report refers to the solution. Its status is "partial" if an outcome, or a cell of these
/// columns, is not settled. Throws InputError for a column that is unknown or does not apply.
[[nodiscard]] Report solution_report(Solution& solution, const std::vector<std::string>& columns);

/// One column of a game of two coordinates: a row for each first, and a column for each second.
[[nodiscard]] Report grid_report(Solution& solution, const std::string& column);

[[nodiscard]] Report advice_report(const SumAdvice& advice);

}  // namespace nimcert::render
