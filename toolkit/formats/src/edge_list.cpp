// One arc a line, or one name for a position without any.
#include <algorithm>

#include "adjacency_list.hpp"
#include "padding.hpp"
#include "table.hpp"

namespace nimcert::detail {
namespace {

class EdgeListReader {
 public:
  EdgeListReader(const Reading& reading, Lines& lines)
      : reading_(reading),
        doubts_(reading),
        rows_(listened_to(lines), reading, doubts_),
        table_(table_of(rows_, lines, reading)),
        padding_(rows_.ahead(), table_),
        builder_(reading) {}

  Game read() {
    for (std::size_t row = 0; rows_.next(row_); ++row) {
      if (row >= table_.skipped) read_row();
      if (!comments_.empty()) read_comments();
    }
    read_comments();
    const bool lacks_arcs = builder_.arcs().empty() && !table_.has_header;
    if (lacks_arcs || builder_.names().size() == 0) doubts_.ask_about_comments();
    if (lacks_arcs) reading_.fail(0, "the file has no arcs");
    if (!table_.has_header && reading_.options.first_line == FirstLine::ask)
      require_first_line_is_arc();
    if (lone_line_ != 0 && (!table_.has_header || table_.columns > 2))
      reading_.note("line " + std::to_string(lone_line_) + " has one name, read as a position");
    if (table_.counted_positions > 0) add_counted_positions();
    doubts_.finish(builder_.names());
    padding_.warn_of_merged_names(builder_, reading_);
    return builder_.finish();
  }

 private:
  Lines& listened_to(Lines& lines) {
    lines.on_comment = [this](const Line& line) { comments_.push_back(line); };
    return lines;
  }

  void read_comments() {
    for (const Line& line : comments_) {
      const std::string_view text = trimmed(line.text);
      const Cells cells = rows_.cells_of(text);
      // Without a single row, the separator is not known.
      const bool is_all_there_is = row_.cells.empty();
      if (looks_like_arc(text, cells) || (is_all_there_is && text.size() > 1 && !is_blank(text[1])))
        doubts_.comment_like_data(line, cells[0].text);
    }
    comments_.clear();
  }

  /// As "#..,..." and "# 1,2" do, and prose or a header does not.
  [[nodiscard]] bool looks_like_arc(std::string_view text, const Cells& cells) const {
    const std::size_t least = std::max(table_.from, table_.to) + 1;
    if (cells.size() < least || cells.size() > table_.columns || names_columns(text.substr(1)))
      return false;
    if (text.size() > 1 && !is_blank(text[1]) && !text.starts_with("// ")) return true;
    const auto is_word = [&](std::size_t i) {
      const std::string_view name = cells[i].text;
      return !name.empty() && trimmed(name.substr(i == 0 ? 1 : 0)).find(' ') == npos;
    };
    return rows_.separator() != ' ' && text[0] == '#' && is_word(table_.from) && is_word(table_.to);
  }

  void read_row() {
    Cells& cells = row_.cells;
    const std::size_t with_alignment = cells.size();
    table_.drop_alignment(cells);
    // A cell with broken quotes has taken the rest of the line.
    if (cells.back().is_broken && cells.size() <= std::max(table_.from, table_.to))
      require_name(cells.back(), reading_, row_.line.number);
    if (rows_.is_mixed(row_))
      fail(
          "this line separates its names otherwise than most; a name with a separator needs "
          "quotes");
    if (with_alignment == table_.columns && cells.size() < with_alignment) {
      doubts_.warn(Doubts::Sort::empty_cell, row_.line.number,
                   "an empty cell is skipped, and the next takes its place");
    }
    require_columns();
    const std::size_t needed = std::max(table_.from, table_.to) + 1;
    cells.resize(std::max(cells.size(), needed));
    const Cell& from = cells[table_.from];
    const Cell& to = cells[table_.to];
    if (!row_.line.comment.empty()) check_comment(to.is_empty());
    if (from.is_empty() || (to.is_empty() && cells.size() > needed)) fail("a name is missing");
    if (to.is_empty()) {
      if (lone_line_ == 0) lone_line_ = row_.line.number;
      return builder_.position(name(from), row_.line.number);
    }
    if (rows_.separator() == '>') require_one_option();
    if (!table_.titles.empty() && from == table_.titles[0] && to == table_.titles[1])
      doubts_.warn(Doubts::Sort::second_header, row_.line.number,
                   "a second header is read as an arc");
    if (arc_lines_++ == 0) first_arc_line_ = row_.line.number;
    const bool directed = table_.directed && (cells.size() == 2 || !table_.is_undirected(cells));
    builder_.edge(name(from), name(to), directed, row_.line.number);
    padding_.add(from, to, !directed && reading_.both_ways());
  }

  void require_columns() {
    Cells& cells = row_.cells;
    if (cells.size() <= table_.columns) return;
    const Cell& extra = cells[table_.columns];
    if (!extra.is_quoted && extra.text.starts_with('#')) return cells.resize(table_.columns);
    if (cells.size() == 3 && !extra.is_quoted && extra.text.starts_with('{')) return;
    fail("this line has " + std::to_string(cells.size()) + " fields, and most have " +
             std::to_string(table_.columns),
         adjacency_hint());
  }

  /// In "a #.." and "b -> room #2" it may well be a name, and in "a b #note" it cannot.
  void check_comment(bool lacks_option) {
    const std::string& comment = row_.line.comment;
    const bool is_word = comment.size() > 1 && !is_blank(comment[1]);
    const bool has_cells = rows_.is_table() && comment.find(rows_.separator()) != npos;
    if (is_word ? lacks_option || rows_.separator() != ' '
                : lacks_option && (has_cells || comment.size() == 1))
      doubts_.comment_like_name(row_.line);
  }

  /// "1,2 -> 0,2" is an arc, but "a -> b, c" is two.
  void require_one_option() {
    const std::string_view line = row_.line.text;
    split_outside(line.substr(0, line.find_last_not_of(" \t,;") + 1), ">", parts_);
    const std::string_view from = parts_[table_.from];
    const std::string_view to = parts_[table_.to];
    if (from.ends_with('-')) fail("the only arrow is '->'; a name that ends in '-' needs quotes");
    split_outside(from, ", \t;", parts_);
    const std::size_t parts = parts_.size();
    split_outside(to, ", \t;", parts_);
    if (parts_.size() != parts)
      fail("this may be one option or several",
           {"quote the names, or pass {}", {{"format", "adjacency"}}});
  }

  std::string_view name(const Cell& cell) {
    const std::string_view text = cell.text;
    if (is_natural(text) && !cell.is_broken) return text;
    if (!cell.is_quoted && text.ends_with(':'))
      fail("a name that ends in ':' needs quotes", adjacency_hint());
    doubts_.check_name(cell, row_.line.number);
    const bool is_guarded = rows_.is_table() && text.starts_with('\'') && is_formula(text);
    return text.substr(is_guarded ? 1 : 0);
  }

  void require_first_line_is_arc() {
    const auto& arcs = builder_.arcs();
    const Names& names = builder_.names();
    if (arc_lines_ < 2) return;
    const auto [tail, head] = arcs.front();
    const std::string_view a = names[tail];
    const std::string_view b = names[head];
    // The line itself brings in up to two names, which a count would not have to cover.
    std::vector<bool> used(names.size());
    for (const auto& [u, v] : arcs | std::views::drop(arcs.size() / arc_lines_))
      used[index_of(u)] = used[index_of(v)] = true;
    const bool count =
        is_natural(a) && b == std::to_string(arc_lines_ - 1) &&
        (a.size() > 18 || std::stoll(std::string(a)) >= std::ranges::count(used, true));
    const bool apart = !used[index_of(tail)] && !used[index_of(head)];
    if (count || (apart && !is_natural(a) && !is_natural(b))) {
      reading_.fail(first_arc_line_,
                    std::string("this line may be an arc or ") +
                        (count ? "a count of positions and arcs" : "a header"),
                    first_line_hint());
    }
  }

  /// A count of n stands for the positions 1 to n, or 0 to n - 1 if there is a 0.
  void add_counted_positions() {
    const Names& names = builder_.names();
    const std::size_t before = names.size();
    const std::uint64_t first = names.find("0") ? 0 : 1;
    const std::uint64_t end = first + table_.counted_positions;
    for (std::size_t u = 0; u < before; ++u) {
      const std::string_view text = names[position_at(u)];
      if (!is_natural(text) || text.size() > 18 || std::stoull(std::string(text)) >= end) return;
    }
    for (std::uint64_t u = first; u < end; ++u) builder_.position(std::to_string(u));
    if (builder_.names().size() > before)
      reading_.note("by the count, the positions are " + std::to_string(first) + " to " +
                    std::to_string(end - 1));
  }

  [[noreturn]] void fail(const std::string& cause, Hint hint = {}) const {
    reading_.fail(row_.line.number, cause, std::move(hint));
  }

  const Reading& reading_;
  Doubts doubts_;
  std::vector<Line> comments_;  // that were skipped, and have not been looked at
  Rows rows_;
  Table table_;
  Padding padding_;
  Builder builder_;
  Row row_;
  std::vector<std::string_view> parts_;
  std::uint64_t arc_lines_ = 0;
  std::uint64_t first_arc_line_ = 0;
  std::uint64_t lone_line_ = 0;
};

std::string field_of(std::string_view name, char separator) {
  std::string text = (separator != ' ' && is_formula(name) ? "'" : "") + std::string(name);
  const auto is_plain = [](char c) {
    return c > ' ' && c < '\x7f' && std::string_view("\"#%/,;:<>()[]{}`").find(c) == npos;
  };
  const bool is_word_of_ours = name.empty() || name == "--" || name == "source" ||
                               name == "target" || is_missing_value(text);
  if (!is_word_of_ours && std::ranges::all_of(name, is_plain)) return text;
  return quoted_cell(text);
}

}  // namespace

Game read_edge_list(const Reading& reading) {
  Lines lines(reading);
  if (!reading.options.format && looks_like_adjacency_list(lines.sample()))
    return read_adjacency_list(reading, lines);
  return EdgeListReader(reading, lines).read();
}

void write_edge_list(std::ostream& out, const Game& game, char separator) {
  std::string buffer =
      (separator == ' ' ? "# source" : "source") + (separator + std::string("target\n"));
  PerPosition<bool> reached(game.graph.size());
  for (const Position u : game.graph.positions())
    for (const Position v : game.graph.options(u)) reached[v] = true;
  for (const Position u : game.graph.positions()) {
    const std::string from = field_of(game.names[u], separator);
    if (game.graph.is_terminal(u) && !reached[u])
      buffer += from + (separator == ' ' ? "" : std::string(1, separator)) + '\n';
    for (const Position v : game.graph.options(u))
      (((buffer += from) += separator) += field_of(game.names[v], separator)) += '\n';
    text::drain(out, buffer);
  }
  text::drain(out, buffer, true);
}

}  // namespace nimcert::detail
