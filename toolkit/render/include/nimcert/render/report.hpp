// A result as a summary and a table, and the formats in which it is written.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "nimcert/render/json.hpp"

namespace nimcert::render {

/// `bfile` is the OEIS's: the cells with a space between, and no title line.
enum class Format : std::uint8_t { table, tsv, csv, json, bfile, latex, markdown };

struct Cell {
  enum class Type : std::uint8_t {
    absent,  ///< "-", and null in JSON
    number,
    text,   ///< our own words, such as "inf(0,2)", "?" and "<=7"
    name,   ///< the user's words, which every format protects in its own way
    names,  ///< several of them, already spelled as in a game file
  };
  Type type = Type::absent;
  std::string text = "-";
};

struct Column {
  std::string title;
  std::function<Cell(std::size_t row)> cell;
};

struct Report {
  std::string status = "complete";     ///< in JSON
  std::vector<std::string> summary{};  ///< the lines above a table
  Json::Members fields{};              ///< in JSON, between "status" and "rows"
  std::vector<Column> columns{};       ///< without any, there is no table and no "rows"
  std::size_t rows = 0;
  std::size_t open_rows = 0;  ///< those with a cell that is unknown or a bound
};

/// For a small table that is at hand; strings become cells of plain text.
void set_table(Report& report, const std::vector<std::string>& titles,
               std::vector<std::vector<Cell>> rows);
void set_table(Report& report, const std::vector<std::string>& titles,
               const std::vector<std::vector<std::string>>& rows);

/// Streams the rows. A stream that fails makes it throw std::ios_base::failure.
void write(std::ostream& out, const Report& report, Format format);

}  // namespace nimcert::render
