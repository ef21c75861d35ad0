// The six families of benchmark games.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "textbook.hpp"

namespace yardstick {

struct Workload {
  Graph graph;
  Ids number;  ///< for each position, its number before any shuffling
};

/// Each family with its usual size.
inline std::vector<std::pair<std::string, Id>> families() {
  return {{"dag", 1'000'000}, {"planted", 1'000'000}, {"drawn", 1'000'000},
          {"wythoff", 200},   {"ladder", 4000},       {"path", 5'000'000}};
}

/// dag, planted, drawn, wythoff, ladder or path, with its positions in natural or random order.
Workload workload(const std::string& family, Id size, bool shuffled);

/// As a game file, with `prefix` before each number.
void write(const std::string& path, const Workload& game, const std::string& prefix);

}  // namespace yardstick
