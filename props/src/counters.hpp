// Finds a counter where the coordinates do not serve as one.
#pragma once

#include <string>

#include "deciders.hpp"
#include "logic/notions.hpp"

namespace nimcert::props::logic {

struct Counter {
  Exprs digits;
  std::string text;  ///< as a `counter` line has it
};

/// The names are those of the coordinates. Throws Inexpressible.
std::optional<Counter> find_counter(const Description& game, Play play,
                                    const std::vector<std::string>& names, Deciders& deciders);

}  // namespace nimcert::props::logic
