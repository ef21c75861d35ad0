#include "rows.hpp"

#include <algorithm>

namespace nimcert::detail {
namespace {

/// As in "3,4 1,4".
bool is_pair_of_tuples(std::string_view line) {
  return line.find_first_not_of("0123456789, ") == npos && line.find(' ') != npos &&
         line.find(", ") == npos && line.find(" ,") == npos;
}

char separator_of(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" \t,;") + 1);
  for (const char c : {'>', '\t', ';', ','}) {
    if (find_outside(trimmed(line), {&c, 1}) == npos) continue;
    // A tab beside a comma only lines the columns up.
    if (c == '\t' && (line.find(",\t") != npos || line.find(";\t") != npos)) continue;
    return c == ',' && is_pair_of_tuples(line) ? ' ' : c;
  }
  return find_outside(line, " ") == npos ? '\0' : ' ';
}

char separator_of(const std::vector<std::string>& lines) {
  std::vector<char> separators;
  for (const std::string& line : lines) {
    if (const char c = separator_of(line); c != '\0') separators.push_back(c);
  }
  const char separator = commonest(separators, ',');
  // People type a tab here and a space there; a spreadsheet's tabs leave spaces to the names.
  const bool typed =
      std::count(separators.begin() + (separators.empty() ? 0 : 1), separators.end(), ' ') > 0;
  return separator == '\t' && typed ? ' ' : separator;
}

std::string_view without_last_separators(std::string_view line) {
  while (!line.empty() && (is_blank(line.back()) || line.back() == ',' || line.back() == ';'))
    line.remove_suffix(1);
  return line;
}

/// Where libcsv has ended the cell between brackets, as in "(1, 2)", it goes on to their end.
void keep_brackets_whole(std::string_view text, char separator, std::size_t begin, std::size_t& at,
                         Cell& cell) {
  const auto opens = [](char c) { return c == '(' || c == '[' || c == '{'; };
  if (cell.is_quoted || at == text.size() || std::ranges::none_of(cell.text, opens)) return;
  const std::string_view rest = text.substr(begin);
  const std::string_view whole = rest.substr(0, find_outside(rest, {&separator, 1}));
  at = begin + whole.size();
  cell.text = trimmed(whole);
  cell.spaces_after = static_cast<std::uint8_t>(whole.size() - whole.find_last_not_of(" \t") - 1);
}

}  // namespace

Rows::Rows(Lines& lines, const Reading& reading, Doubts& doubts)
    : lines_(lines),
      reading_(reading),
      doubts_(doubts),
      separator_(separator_of(lines.sample())),
      parser_(is_table() ? separator_ : '\0') {
  constexpr std::size_t window = 1000;
  if (is_table()) lines.cell_separator = separator_;
  for (Row row; ahead_.size() < window && read(row);) ahead_.push_back(row);
}

bool Rows::next(Row& row) {
  if (ahead_.empty()) return read(row);
  row = std::move(ahead_.front());
  ahead_.pop_front();
  return true;
}

bool Rows::read(Row& row) {
  if (!lines_.next(row.line)) return false;
  if (is_table()) {
    split_cells(row);
  } else {
    split_typed(row);
  }
  return true;
}

void Rows::split_typed(Row& row) {
  split_outside(without_last_separators(row.line.text), separator_ == ' ' ? " \t" : ">", parts_);
  if (separator_ == ' ') std::erase(parts_, "");
  row.cells.resize(parts_.size());
  for (std::size_t i = 0; i < parts_.size(); ++i) parser_.read_field(parts_[i], row.cells[i]);
}

void Rows::split_cells(Row& row) {
  const std::string_view line = row.line.text;
  std::string_view text = without_last_separators(line);
  const std::size_t last_spaces =
      std::min(line.find_first_not_of(' ', text.size()), line.size()) - text.size();
  text = line.substr(0, text.size() + last_spaces);
  std::size_t hash = row.line.doubtful_hash;
  std::size_t count = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (count == row.cells.size()) row.cells.emplace_back();
    Cell& cell = row.cells[count++];
    const std::size_t begin = at;
    if (parser_.read(text, at, cell) == CellParser::End::open) {
      read_further_lines(row.line.number, text, at, cell);
      hash = npos;
    }
    keep_brackets_whole(text, separator_, begin, at, cell);
    cell.is_doubtful = hash >= begin && hash < at;
  }
  row.cells.resize(count);
}

/// Leaves `text` and `at` in the line where the cell ends.
void Rows::read_further_lines(std::uint64_t first, std::string_view& text, std::size_t& at,
                              Cell& cell) {
  const auto separators = std::ranges::count(text.substr(0, text.rfind('"')), separator_);
  for (auto end = CellParser::End::open; end != CellParser::End::cell;) {
    if (end == CellParser::End::broken || !lines_.next_as_it_is(further_))
      reading_.fail(first, "a quoted cell is not closed; a quote inside a cell is doubled");
    text = without_last_separators(further_.text);
    at = 0;
    end = parser_.read_on(text, at, cell);
    // As when a lone quote stands for "ditto".
    const std::string_view inside = text.substr(0, at);
    if (separators > 0 && std::ranges::count(inside, separator_) == separators &&
        inside.find(", ") == npos) {
      doubts_.warn(Doubts::Sort::row_in_cell, further_.number,
                   "this line looks like an arc, but is part of a cell that is quoted in line " +
                       std::to_string(first));
    }
  }
}

Cells Rows::cells_of(std::string_view comment) const {
  std::vector<std::string_view> parts;
  split_outside(without_last_separators(comment),
                separator_ == ' ' ? " \t" : std::string_view(&separator_, 1), parts);
  Cells cells;
  for (const std::string_view part : parts) {
    if (!part.empty() || separator_ != ' ') cells.push_back({std::string(part)});
  }
  return cells;
}

bool Rows::is_mixed(const Row& row) const {
  const std::string_view line = row.line.text;
  if (separator_ == ' ' && line.find_first_of(",;") == npos) return false;
  if (separator_ != ' ' && row.cells.size() > 1) return false;
  const char own = separator_of(trimmed(line));
  if (own == '\0' || (separator_ == ' ' && (own == ' ' || own == '\t'))) return false;
  const bool has_empty_cell = line[line.find_last_not_of(' ')] == separator_;
  return own != ' ' || !has_empty_cell;
}

}  // namespace nimcert::detail
