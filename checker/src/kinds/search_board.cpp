// The order of a check on a board, with the narrowest sets that hold its cells.
#include "search_board_outcomes.hpp"
#include "search_board_values.hpp"

namespace nimcert::checker {
namespace {

template <class Cells>
void check_with_sets(const Search& search, const Rules& rules, const MoveTable& table) {
  if (table.cells() > Cells::capacity) refuse_to_narrow();
  const CellMaps maps = valid_maps(search.maps, table);
  BoardRows<Cells> board(search, rules, table, maps);
  if (search.play == Play::normal)
    ValuesOnBoard<Cells>(search, board, maps).check();
  else
    OutcomesOnBoard<Cells>(search, board).check();
}

}  // namespace

void check_on_board(const Search& search, const Rules& rules) {
  const MoveTable table(*takes_of(rules));
  const std::size_t cells = table.cells();
  if (cells <= CellSet<1>::capacity) return check_with_sets<CellSet<1>>(search, rules, table);
  if (cells <= CellSet<2>::capacity) return check_with_sets<CellSet<2>>(search, rules, table);
  if (cells <= CellSet<4>::capacity) return check_with_sets<CellSet<4>>(search, rules, table);
  if (cells <= CellSet<16>::capacity) return check_with_sets<CellSet<16>>(search, rules, table);
  check_with_sets<CellSet<64>>(search, rules, table);
}

}  // namespace nimcert::checker
