// The section "Demands and verdicts" of THEOREMS.md: the `c` lines of an acceptance. They change no
// verdict.
#pragma once

#include "../src/games/rules/statements.hpp"
#include "judge.hpp"

namespace nimcert::checker::coq {

/// Mixed if the file has marks, and else normal.
theorem::Play default_play(const Statements& file);

/// All but the hashes. The play is demanded if a flag has named it.
std::string words_of_acceptance(const Statements& file, const theorem::Statement& statement,
                                const Proof& proof, bool is_play_demanded, const Grounds& grounds);

}  // namespace nimcert::checker::coq
