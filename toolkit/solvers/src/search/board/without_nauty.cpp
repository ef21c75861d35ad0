#include "search/board/move_table.hpp"

namespace nimcert::search {

std::vector<CellMap> symmetry_generators(const MoveTable& /*table*/) { return {}; }

}  // namespace nimcert::search
