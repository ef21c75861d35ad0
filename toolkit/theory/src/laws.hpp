// Offspring laws as the user wrote them, before any number is rounded.
#pragma once

#include <string>
#include <vector>

namespace nimcert::detail {

/// The probabilities of 0, 1, 2, ... children, from "0.2,0,0.8" or from "0:0.2,2:0.8".
std::vector<std::string> written_probabilities(const std::string& list);

/// The N of "binomial:N" or "zero-or:N", which a comma and a parameter may follow.
std::size_t written_children(const std::string& family);

}  // namespace nimcert::detail
