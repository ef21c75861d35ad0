// A move with the need and the take of an earlier one is left out. Expected linear time.
#include "move_table.hpp"

#include "../containers/tuple_map.hpp"

namespace nimcert::checker {

MoveTable::MoveTable(const Takes& takes) : by_least_cell_(takes.cells) {
  constexpr Integer separator = -1;
  TupleMap earlier;
  Tuple both;
  for (const std::size_t choice : Range(takes.needed.size())) {
    const std::span<const Cell> needed = takes.needed[choice];
    const std::span<const Cell> removed = takes.removed[choice];
    both.assign(needed.begin(), needed.end());
    both.push_back(separator);
    for (const Cell cell : removed) both.push_back(cell);
    const bool is_new = earlier.insert(both);
    if (!is_new) continue;
    by_least_cell_[needed.front()].push_back(size());
    needs_.add(needed);
    takes_.add(removed);
  }
}

}  // namespace nimcert::checker
