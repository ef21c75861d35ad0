// The reports of tables that may be of a family. Each refers to its table.
#pragma once

#include "nimcert/api/heaps.hpp"
#include "nimcert/render/solution.hpp"

namespace nimcert::render {

/// As for a solution; but a family's position is left out where its variables repeat it.
[[nodiscard]] std::vector<std::string> default_columns(api::Table& table);

/// As solution_report(). A family's variables are columns too, and come first unless they are
/// named.
[[nodiscard]] Report table_report(api::Table& table, const std::vector<std::string>& columns);

/// As for a solution; but for a family, a line for each value of its first variable, and a column
/// for each of its second.
[[nodiscard]] Report grid_report(api::Table& table, const std::string& column);

}  // namespace nimcert::render
