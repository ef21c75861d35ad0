// Reads the tables of tests/data/, whose headers give their sources.
#pragma once

#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace truth {

using Row = std::map<std::string, std::string>;

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream in(text == "-" ? "" : text);
  for (std::string part; std::getline(in, part, separator);) parts.push_back(part);
  return parts;
}

inline std::vector<Row> table(const std::string& name) {
  std::ifstream in(NIMCERT_SOURCE_DIR "/tests/data/" + name + ".tsv");
  std::vector<std::string> titles;
  std::vector<Row> rows;
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with('#')) continue;
    const auto fields = split(line, '\t');
    if (titles.empty()) {
      titles = fields;
      continue;
    }
    rows.emplace_back();
    for (std::size_t i = 0; i < fields.size(); ++i) rows.back()[titles.at(i)] = fields[i];
  }
  if (rows.empty()) throw std::runtime_error("no rows in " + name);
  return rows;
}

inline std::uint32_t number(const std::string& text) {
  return static_cast<std::uint32_t>(std::stoul(text));
}

/// The game in a row of loopy_small_graphs.
inline std::vector<std::vector<std::uint32_t>> digraph(const Row& row) {
  std::vector<std::vector<std::uint32_t>> options(number(row.at("vertices")));
  for (const auto& arc : split(row.at("arcs"), ' ')) {
    const auto ends = split(arc, '>');
    options[number(ends[0])].push_back(number(ends[1]));
  }
  return options;
}

}  // namespace truth
