// The section "The statement" of THEOREMS.md: from the statements of a rule file to a theorem.
#pragma once

#include <map>

#include "../games/rules/statements.hpp"
#include "nimcert/checker/statement.hpp"

namespace nimcert::checker::theorem {

/// Throws a Failure.
Statement state(const Statements& file, Play play);

/// Like "claim-normal".
std::string kind_of(Play play);
/// Line 1 of a proof, without its line end.
std::string header_of(Play play);

/// What the rule file calls the variables.
struct VariableNames {
  std::vector<std::string_view> coordinates;
  std::map<Tree, std::string_view> loops{};  ///< For each `range` and `open_range`.
};

/// The trees, node for node, in Coq.
std::string print(const Statement& statement, const VariableNames& names, Play play);

}  // namespace nimcert::checker::theorem
