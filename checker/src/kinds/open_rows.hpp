// The open rows of RULES.md, which `gamma` and `outcome-*` share.
#pragma once

#include "kinds.hpp"
#include "rule_claim.hpp"

namespace nimcert::checker {

/// Reads what follows the name. Only `gamma` may give an outcome, as in `? D` and `? N`.
Row read_open_row(Text& text, bool may_give_outcome);

/// The two conditions at one row. A row D of `outcome-*` meets both, under the name `D`.
void condition_not_N(const Game& game, std::span<const Row> rows, Play play, Position u,
                     std::string_view name = "not-N");
void condition_not_P(const Game& game, std::span<const Row> rows, Play play, Position u,
                     std::string_view name = "not-P");
/// Both conditions at every open row that makes their claim.
void check_open_rows(const Game& game, std::span<const Row> rows, Play play);

}  // namespace nimcert::checker
