// libcsv gets a line one separator at a time, so that the place of each cell's end is known.
#include "cells.hpp"

#include <csv.h>

#include <algorithm>
#include <new>

namespace nimcert::detail {
namespace {

struct Delivery {
  std::string& text;
  bool is_done = false;
  bool lacks_memory = false;
};

void deliver(void* text, std::size_t size, void* to) noexcept {
  Delivery& delivery = *static_cast<Delivery*>(to);
  delivery.is_done = true;
  try {
    delivery.text.assign(static_cast<const char*>(text), size);
  } catch (const std::bad_alloc&) {
    delivery.lacks_memory = true;
  }
}

void free_parser(csv_parser* parser) {
  csv_free(parser);
  delete parser;
}

std::uint8_t spaces_in(std::size_t size) {
  return static_cast<std::uint8_t>(std::min<std::size_t>(size, 255));
}

}  // namespace

CellParser::CellParser(char separator)
    : separator_(separator), parser_(new csv_parser{}, free_parser) {
  csv_init(parser_.get(), 0);
  csv_set_delim(parser_.get(), static_cast<unsigned char>(separator));
  csv_set_blk_size(parser_.get(), std::size_t{1} << 16);
}

CellParser::End CellParser::read(std::string_view line, std::size_t& at, Cell& cell) {
  const std::size_t begin = at;
  std::size_t first = at;
  while (first < line.size() && (line[first] == ' ' || (line[first] == '\t' && separator_ != '\t')))
    ++first;
  cell.is_quoted = first < line.size() && line[first] == '"';
  cell.is_broken = cell.is_doubtful = false;
  cell.text.clear();
  // A quote further along a cell is data, as in the dict that NetworkX writes after an arc.
  csv_set_opts(parser_.get(), cell.is_quoted ? CSV_STRICT : 0);
  const End end = read_on(line, at, cell);
  cell.spaces_before = cell.is_quoted ? 0 : spaces_in(first - begin);
  cell.spaces_after = cell.is_quoted ? 0 : spaces_in(at - first - cell.text.size());
  return end;
}

CellParser::End CellParser::read_on(std::string_view line, std::size_t& at, Cell& cell) {
  Delivery delivery{cell.text};
  const auto parse = [&](std::string_view text) {
    const std::size_t size =
        csv_parse(parser_.get(), text.data(), text.size(), deliver, nullptr, &delivery);
    if (delivery.lacks_memory || (size < text.size() && csv_error(parser_.get()) != CSV_EPARSE))
      throw std::bad_alloc();
    return size == text.size();
  };
  for (;; ++at) {
    const std::size_t begin = at;
    while (at < line.size() && line[at] != separator_) ++at;
    const bool is_last = at == line.size();
    if (!parse(line.substr(begin, at + 1 - begin)) || (is_last && !parse("\n"))) break;
    if (delivery.is_done || !cell.is_quoted) return End::cell;
    if (is_last) return End::open;
  }
  start_again();
  at = line.size();
  cell.is_broken = true;
  return End::broken;
}

void CellParser::read_field(std::string_view field, Cell& cell) {
  if (!field.starts_with('"')) {
    cell.text = field;
    cell.is_quoted = cell.is_broken = false;
    return;
  }
  std::size_t at = 0;
  if (read(field, at, cell) != End::open) return;
  start_again();
  cell.is_broken = true;
}

void CellParser::start_again() { csv_fini(parser_.get(), nullptr, nullptr, nullptr); }

std::string quoted_cell(std::string_view text) {
  std::string quoted(2 * text.size() + 2, '\0');
  quoted.resize(
      csv_write(quoted.data(), quoted.size(), text.empty() ? "" : text.data(), text.size()));
  return quoted;
}

}  // namespace nimcert::detail
