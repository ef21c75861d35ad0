#include "table.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace nimcert::detail {
namespace {

using Fields = std::vector<std::string_view>;

bool is_decimal(std::string_view text) {
  return text.find_first_not_of("0123456789+-.,eE") == npos &&
         text.find_first_of("0123456789") != npos;
}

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

/// The commonest; among equals the one that the latest line has, as titles come first.
template <class T>
T commonest(const std::vector<T>& items, T otherwise) {
  std::map<T, std::size_t> counts;
  std::size_t most = 0;
  for (const T& item : items) {
    if (++counts[item] < most) continue;
    most = counts[item];
    otherwise = item;
  }
  return otherwise;
}

char separator_of(const std::deque<Line>& lines) {
  std::vector<char> separators;
  for (const Line& line : lines) {
    if (const char c = separator_of(line.text); c != '\0') separators.push_back(c);
  }
  const char separator = commonest(separators, ',');
  // People type a tab here and a space there; a spreadsheet's tabs leave spaces to the names.
  const bool typed =
      std::count(separators.begin() + (separators.empty() ? 0 : 1), separators.end(), ' ') > 0;
  return separator == '\t' && typed ? ' ' : separator;
}

/// The columns that a header's titles name.
bool read_header(const Fields& fields, Table& table) {
  static const std::set<std::string> tails{"from",     "source", "src",        "tail",  "parent",
                                           "position", "node1",  "fromnodeid", "origin"};
  static const std::set<std::string> heads{"to",    "target", "dst",   "dest",     "head",
                                           "child", "option", "node2", "tonodeid", "destination"};
  const auto column = [&](const std::set<std::string>& titles) {
    const auto is_title = [&](std::string_view field) {
      std::string word = text::lower_case(field);
      std::erase_if(word, [](char c) { return c == '"' || c == ' ' || c == '_'; });
      return titles.contains(word);
    };
    return static_cast<std::size_t>(std::ranges::find_if(fields, is_title) - fields.begin());
  };
  if (column(tails) == fields.size() || column(heads) == fields.size()) return false;
  table.from = column(tails);
  table.to = column(heads);
  table.columns = fields.size();
  return table.has_header = true;
}

class Shaper {
 public:
  Shaper(const Lines& lines, const Reading& reading) : lines_(lines), reading_(reading) {
    table_.separator = separator_of(lines.ahead());
    std::vector<std::size_t> counts;
    for (const Line& line : lines.ahead()) {
      table_.split(line.text, rows_.emplace_back());
      if (rows_.back().size() > 1) counts.push_back(rows_.back().size());
    }
    table_.columns = commonest(counts, std::size_t{2});
  }

  Table table() {
    read_comments();
    if (table_.has_header) return table_;
    const FirstLine asked = reading_.options.first_line;
    if (asked != FirstLine::arc && find_header()) return table_;
    const bool decided = skip_titles();
    if (asked == FirstLine::header && !decided) skip_first_row();
    if (table_.columns > 2 && table_.skipped < rows_.size()) require_weights();
    return table_;
  }

 private:
  void read_comments() {
    for (const std::string& comment : lines_.comments()) {
      if (comment.starts_with("# undirected") || comment.starts_with("% sym"))
        table_.directed = false;
      Fields words;
      split_outside(std::string_view(comment).substr(1), " \t,;", words);
      std::erase(words, "");
      Table titled = table_;
      if (words.size() == table_.columns && read_header(words, titled)) table_ = titled;
    }
  }

  [[nodiscard]] bool occurs_after(std::size_t row, std::string_view name) const {
    return std::any_of(
        rows_.data() + row + 1, rows_.data() + rows_.size(),
        [&](const Fields& later) { return std::ranges::find(later, name) != later.end(); });
  }

  /// A spreadsheet's tabs may stand around an empty cell, as above the index that pandas writes.
  [[nodiscard]] Table with_untitled_columns(const Table& titled, std::size_t row) const {
    Table exact = titled;
    exact.tabs_align = false;
    Fields fields;
    exact.split(lines_.ahead()[row].text, fields);
    const bool fits = fields.size() == titled.columns || fields.size() == table_.columns;
    return fits && read_header(fields, exact) ? exact : titled;
  }

  /// Titles that name the columns, with nothing like an arc above them.
  bool find_header() {
    constexpr std::size_t most_titles = 8;
    for (std::size_t row = 0; row < std::min(rows_.size(), most_titles); ++row) {
      const Fields& fields = rows_[row];
      const auto is_name = [&](std::string_view field) { return occurs_after(row, field); };
      if (Table titled = table_; read_header(fields, titled)) {
        if (reading_.options.first_line == FirstLine::ask &&
            (is_name(fields[titled.from]) || is_name(fields[titled.to])))
          fail(row, "this line may be an arc or a header", first_line_hint());
        table_ = with_untitled_columns(titled, row);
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
      const Fields& fields = rows_[row];
      if (fields.size() == table_.columns) break;
      const bool is_prose =
          std::ranges::none_of(fields,
                               [&](std::string_view field) { return occurs_after(row, field); }) &&
          !fields[0].starts_with('"') && find_outside(lines_.ahead()[row].text, " =") != npos &&
          lines_.ahead()[row].text.find_first_not_of("0123456789 \t,;") != npos;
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

  void count_positions(const Fields& fields) {
    constexpr std::size_t most_digits = 8;
    if (table_.counted_positions == 0 && fields.size() <= 2 &&
        std::ranges::all_of(fields, is_natural) && fields[0].size() <= most_digits)
      table_.counted_positions = std::stoull(std::string(fields[0]));
  }

  /// "1 2 3" is an arc with a weight, or a position with two options.
  void require_weights() {
    std::set<std::string_view> sources;
    bool repeats = false;
    bool numbers = true;
    bool like_names = true;
    bool bits = rows_.size() == table_.columns;
    for (std::size_t row = table_.skipped; row < rows_.size(); ++row) {
      const Fields& fields = rows_[row];
      if (fields.size() < 3) continue;
      if (row == table_.skipped && rows_.size() > row + 1 && !is_decimal(fields[2]) &&
          !fields[2].starts_with('{'))
        continue;
      repeats = !sources.insert(fields[0]).second || repeats;
      numbers = numbers && (is_decimal(fields[2]) || fields[2].starts_with('{'));
      like_names = like_names && is_natural(fields[0]) && is_natural(fields[2]);
      bits = bits &&
             std::ranges::all_of(fields, [](std::string_view x) { return x == "0" || x == "1"; });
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

  [[nodiscard]] std::string number(std::size_t row) const {
    return std::to_string(lines_.ahead()[row].number);
  }
  [[noreturn]] void fail(std::size_t row, const std::string& cause, Hint hint = {}) const {
    reading_.fail(lines_.ahead()[row].number, cause, std::move(hint));
  }

  const Lines& lines_;
  const Reading& reading_;
  Table table_;
  std::vector<Fields> rows_;
};

}  // namespace

void Table::split(std::string_view line, std::vector<std::string_view>& fields) const {
  line = line.substr(0, line.find_last_not_of(" \t,;") + 1);
  split_outside(line, separator == ' ' ? " \t" : std::string_view(&separator, 1), fields);
  if (separator == ' ' || (separator == '\t' && tabs_align)) std::erase(fields, "");
}

Table table_of(const Lines& lines, const Reading& reading) {
  return Shaper(lines, reading).table();
}

bool is_mixed(const Table& table, const std::vector<std::string_view>& fields,
              std::string_view line) {
  if (table.separator == ' ' && line.find_first_of(",;") == npos) return false;
  if (table.separator != ' ' && fields.size() > 1) return false;
  const char own = separator_of(line);
  if (own == '\0' || (table.separator == ' ' && (own == ' ' || own == '\t'))) return false;
  return own != ' ' || !line.ends_with(table.separator);
}

}  // namespace nimcert::detail
