// The six families of benchmark games.
#pragma once

#include <string>

#include "textbook.hpp"

namespace yardstick {

struct Workload {
  Graph graph;
  Ids number;  ///< for each position, its number before any shuffling
};

/// dag, planted, drawn, wythoff, ladder or path, with its positions in natural or random order.
Workload workload(const std::string& family, Id size, bool shuffled);

/// As a game file, with `prefix` before each number.
void write(const std::string& path, const Workload& game, const std::string& prefix);

}  // namespace yardstick
