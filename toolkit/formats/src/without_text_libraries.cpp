// The web page is built without libcsv and utf8proc. It reads rules and game files, which have no
// cells, and it does not warn of names that look alike.
#include "cells.hpp"
#include "odd_names.hpp"

namespace nimcert::detail {
namespace {

[[noreturn]] void refuse_cells() {
  throw InputError("this nimcert was built without libcsv, and so has no lists of arcs");
}

}  // namespace

CellParser::CellParser(char separator) : separator_(separator), parser_(nullptr, nullptr) {
  refuse_cells();
}

CellParser::End CellParser::read(std::string_view, std::size_t&, Cell&) { refuse_cells(); }
CellParser::End CellParser::read_on(std::string_view, std::size_t&, Cell&) { refuse_cells(); }
void CellParser::read_field(std::string_view, Cell&) { refuse_cells(); }
std::string quoted_cell(std::string_view) { refuse_cells(); }

void warn_of_lookalikes(const Names&, Spelling, const Reading&) {}

}  // namespace nimcert::detail
