// A game with sums, written out as certs/RULES.md says. A position holds its parts themselves,
// where the enumerating solvers keep a table of them: a search must be free to forget, and to
// resume.
#pragma once

#include <memory>

#include "nimcert/games/ruleset.hpp"
#include "nimcert/games/tuple.hpp"

namespace nimcert::search {

std::shared_ptr<detail::Ruleset> whole_sums(std::shared_ptr<detail::Ruleset> of_parts);
Tuple sum_of_one(const Tuple& part);

}  // namespace nimcert::search
