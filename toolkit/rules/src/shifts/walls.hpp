// The walls of one move, and the vertices and edges of the cells between them.
#pragma once

#include <map>

#include "nimcert/rules/shifts.hpp"
#include "shifts/slope.hpp"

namespace nimcert::rules::shifts {

class Walls {
 public:
  struct Survey {
    std::int64_t last_vertex = 0;  ///< V
    std::int64_t step = 1;         ///< the least common multiple of the steps
    Ratios ratios{};
  };

  /// The slope 0 makes no wall.
  void add(const Slope& slope, std::int64_t bound);
  [[nodiscard]] std::size_t directions() const { return reach_.size(); }
  /// Goes through every choice of one more wall than there are free variables.
  [[nodiscard]] Survey survey(std::size_t free_variables) const;

 private:
  /// For each direction u, in integers without a common divisor: the zones meet at u · x = ± this.
  std::map<Vector, std::int64_t> reach_;
};

}  // namespace nimcert::rules::shifts
