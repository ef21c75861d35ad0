#include "table.hpp"

#include <algorithm>
#include <set>

namespace nimcert::detail {
namespace {

bool is_number_cell(const Cell& cell) { return !cell.is_quoted && is_natural(cell.text); }

bool is_decimal(std::string_view text) {
  return text.find_first_not_of("0123456789+-.,eE") == npos &&
         text.find_first_of("0123456789") != npos;
}

/// The columns that a header's titles name.
bool read_header(const Cells& fields, Table& table) {
  static const std::set<std::string> tails{"from",     "source", "src",        "tail",  "parent",
                                           "position", "node1",  "fromnodeid", "origin"};
  static const std::set<std::string> heads{"to",    "target", "dst",   "dest",     "head",
                                           "child", "option", "node2", "tonodeid", "destination"};
  const auto column = [&](const std::set<std::string>& titles) {
    const auto is_title = [&](const Cell& field) {
      std::string word = text::lower_case(field.text);
      std::erase_if(word, [](char c) { return c == '"' || c == ' ' || c == '_'; });
      return titles.contains(word);
    };
    const auto found = std::ranges::find_if(fields, is_title);
    return found == fields.end() ? npos : static_cast<std::size_t>(found - fields.begin());
  };
  if (column(tails) == npos || column(heads) == npos) return false;
  table.from = column(tails);
  table.to = column(heads);
  table.columns = fields.size();
  table.directed_column = column({"directed", "isdirected"});
  table.undirected_column = column({"undirected", "bidirectional"});
  table.titles = {fields[table.from], fields[table.to]};
  return table.has_header = true;
}

class Shaper {
 public:
  Shaper(const Rows& rows, const Lines& lines, const Reading& reading)
      : source_(rows), lines_(lines), reading_(reading) {
    table_.tabs_align = rows.separator() == '\t';
    std::vector<std::size_t> counts;
    for (const Row& row : rows.ahead()) {
      table_.drop_alignment(rows_.emplace_back(row.cells));
      if (rows_.back().size() > 1) counts.push_back(rows_.back().size());
    }
    table_.columns = commonest(counts, std::size_t{2});
  }

  Table table() {
    read_comments();
    if (table_.has_header) return table_;
    const FirstLine asked = reading_.options.first_line;
    const bool has_titles = asked != FirstLine::arc && find_header();
    const bool decided = has_titles || skip_titles();
    read_titles();
    if (has_titles) return table_;
    if (asked == FirstLine::header && !decided) skip_first_row();
    if (table_.columns > 2 && table_.skipped < rows_.size()) require_weights();
    return table_;
  }

 private:
  void read_comments() {
    table_.directed = !says_undirected(lines_);
    for (const std::string& comment : lines_.comments()) {
      std::vector<std::string_view> parts;
      split_outside(std::string_view(comment).substr(1), " \t,;", parts);
      std::erase(parts, "");
      Cells words;
      for (const std::string_view part : parts) words.push_back({std::string(part)});
      // In "#,from,to" the '#' is the title of a column.
      if (comment.starts_with("#,") || comment.starts_with("#;")) words = source_.cells_of(comment);
      Table titled = table_;
      if (words.size() == table_.columns && read_header(words, titled)) table_ = titled;
    }
  }

  /// Those above the header, or above the first arc.
  void read_titles() {
    for (std::size_t row = 0; row + (table_.has_header ? 1 : 0) < table_.skipped; ++row) {
      if (text::lower_case(line(row).text).starts_with("undirected")) table_.directed = false;
    }
  }

  [[nodiscard]] bool occurs_after(std::size_t row, const Cell& name) const {
    return std::any_of(
        rows_.data() + row + 1, rows_.data() + rows_.size(),
        [&](const Cells& later) { return std::ranges::find(later, name) != later.end(); });
  }

  /// A spreadsheet's tabs may stand around an empty cell, as above the index that pandas writes.
  [[nodiscard]] Table with_untitled_columns(const Table& titled, std::size_t row) const {
    Table exact = titled;
    exact.tabs_align = false;
    const Cells& fields = source_.ahead()[row].cells;
    const bool fits = fields.size() == titled.columns || fields.size() == table_.columns;
    return fits && read_header(fields, exact) ? exact : titled;
  }

  /// Titles that name the columns, with nothing like an arc above them.
  bool find_header() {
    constexpr std::size_t most_titles = 8;
    for (std::size_t row = 0; row < std::min(rows_.size(), most_titles); ++row) {
      const Cells& fields = rows_[row];
      const auto is_name = [&](const Cell& field) { return occurs_after(row, field); };
      if (Table titled = table_; read_header(fields, titled)) {
        if (reading_.options.first_line == FirstLine::ask &&
            (is_name(fields[titled.from]) || is_name(fields[titled.to])))
          fail(row, "this line may be an arc or a header", first_line_hint());
        const std::size_t usual = table_.columns;
        table_ = with_untitled_columns(titled, row);
        // As in "from,to,# of moves".
        if (!line(row).comment.empty()) table_.columns = std::max(table_.columns, usual);
        table_.skipped = row + 1;
        if (row > 0) reading_.note("skipped the title above the header in line " + number(row));
        return true;
      }
      if (fields.size() == table_.columns && std::ranges::any_of(fields, is_name)) break;
    }
    return false;
  }

  /// The lines above the first that fits the table. Returns whether the options decided one.
  bool skip_titles() {
    bool decided = false;
    for (std::size_t& row = table_.skipped; row < rows_.size(); ++row) {
      const Cells& fields = rows_[row];
      if (fields.size() == table_.columns) break;
      const std::string_view text = trimmed(line(row).text);
      const bool is_prose =
          std::ranges::none_of(fields,
                               [&](const Cell& field) { return occurs_after(row, field); }) &&
          !fields[0].is_quoted && find_outside(text, " =") != npos &&
          text.find_first_not_of("0123456789 \t,;") != npos;
      if (is_prose) {
        reading_.note("skipped line " + number(row) + " as a title");
      } else if (reading_.options.first_line == FirstLine::header) {
        count_positions(fields);
        decided = true;
      } else if (reading_.options.first_line == FirstLine::arc) {
        break;
      } else if (fields.size() == 1) {
        fail(row, "this line may be a position, or a title or count", first_line_hint());
      } else {
        fail(row,
             "this line has " + std::to_string(fields.size()) + " fields, and most have " +
                 std::to_string(table_.columns),
             {"to skip it pass {}, and for lists of options {}",
              {{"first_line", "header"}, {"format", "adjacency"}}});
      }
    }
    return decided;
  }

  void skip_first_row() {
    if (table_.skipped < rows_.size()) count_positions(rows_[table_.skipped++]);
    table_.has_header = true;
  }

  void count_positions(const Cells& fields) {
    constexpr std::size_t most_digits = 8;
    if (table_.counted_positions == 0 && fields.size() <= 2 &&
        std::ranges::all_of(fields, is_number_cell) && fields[0].text.size() <= most_digits)
      table_.counted_positions = std::stoull(fields[0].text);
  }

  /// "1 2 3" is an arc with a weight, or a position with two options.
  void require_weights() {
    std::set<std::string_view> sources;
    bool repeats = false;
    bool numbers = true;
    bool like_names = true;
    bool bits = rows_.size() == table_.columns;
    for (std::size_t row = table_.skipped; row < rows_.size(); ++row) {
      const Cells& fields = rows_[row];
      if (fields.size() < 3) continue;
      const std::string& third = fields[2].text;
      const bool is_data = !fields[2].is_quoted &&
                           (is_decimal(third) || third.starts_with('{') || is_error_cell(third));
      if (row == table_.skipped && rows_.size() > row + 1 && !is_data) continue;
      repeats = !sources.insert(fields[0].text).second || repeats;
      numbers = numbers && is_data;
      like_names = like_names && is_number_cell(fields[0]) && is_number_cell(fields[2]);
      bits = bits && std::ranges::all_of(
                         fields, [](const Cell& x) { return x.text == "0" || x.text == "1"; });
    }
    const bool evident = table_.columns == 3 && numbers && (repeats || !like_names) && !bits;
    if (!evident && reading_.options.format != GameFormat::edges) {
      fail(table_.skipped,
           "a line of " + std::to_string(table_.columns) +
               " fields may be an arc with its data, or a position with its options",
           {"pass {} or {}. A matrix is not read", {{"format", "edges"}, {"format", "adjacency"}}});
    }
    reading_.note("the first two columns are the arcs; the rest is ignored");
  }

  [[nodiscard]] const Line& line(std::size_t row) const { return source_.ahead()[row].line; }
  [[nodiscard]] std::string number(std::size_t row) const {
    return std::to_string(line(row).number);
  }
  [[noreturn]] void fail(std::size_t row, const std::string& cause, Hint hint = {}) const {
    reading_.fail(line(row).number, cause, std::move(hint));
  }

  const Rows& source_;
  const Lines& lines_;
  const Reading& reading_;
  Table table_;
  std::vector<Cells> rows_;
};

}  // namespace

void Table::drop_alignment(Cells& cells) const {
  if (tabs_align) std::erase_if(cells, [](const Cell& cell) { return cell.is_empty(); });
}

bool Table::is_undirected(const Cells& cells) const {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i == from || i == to) continue;
    const std::string word = text::lower_case(cells[i].text);
    if (word == "undirected" || word == "mutual") return true;
    if (i == directed_column && (word == "false" || word == "no" || word == "0")) return true;
    if (i == undirected_column && (word == "true" || word == "yes" || word == "1")) return true;
  }
  return false;
}

Table table_of(const Rows& rows, const Lines& lines, const Reading& reading) {
  return Shaper(rows, lines, reading).table();
}

bool names_columns(std::string_view line) {
  std::vector<std::string_view> parts;
  split_outside(line, "\t,;", parts);
  Cells cells;
  for (const std::string_view part : parts) cells.push_back({std::string(part)});
  Table table;
  return read_header(cells, table);
}

}  // namespace nimcert::detail
