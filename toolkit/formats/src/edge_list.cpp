// One arc a line, or one name for a position without any.
#include <algorithm>

#include "table.hpp"

namespace nimcert::detail {
namespace {

class EdgeListReader {
 public:
  EdgeListReader(const Reading& reading, Lines& lines)
      : reading_(reading), lines_(lines), table_(table_of(lines, reading)), builder_(reading) {}

  Game read() {
    for (std::size_t row = 0; lines_.next(line_); ++row) {
      if (row >= table_.skipped) read_line();
    }
    if (builder_.arcs().empty() && !table_.has_header) reading_.fail(0, "the file has no arcs");
    if (!table_.has_header && reading_.options.first_line == FirstLine::ask)
      require_first_line_is_arc();
    if (lone_line_ != 0 && (!table_.has_header || table_.columns > 2))
      reading_.note("line " + std::to_string(lone_line_) + " has one name, read as a position");
    if (table_.counted_positions > 0) add_counted_positions();
    note_lookalikes(builder_.names(), reading_);
    return builder_.finish();
  }

 private:
  void read_line() {
    table_.split(line_.text, fields_);
    if (is_mixed(table_, fields_, line_.text))
      fail(
          "this line separates its names otherwise than most; a name with a separator needs "
          "quotes");
    const std::size_t needed = std::max(table_.from, table_.to) + 1;
    const bool with_data = fields_.size() == 3 && fields_[2].starts_with('{');
    if (fields_.size() > table_.columns && !with_data) {
      fail("this line has " + std::to_string(fields_.size()) + " fields, and most have " +
               std::to_string(table_.columns),
           adjacency_hint());
    }
    fields_.resize(std::max(fields_.size(), needed));
    const std::string_view from = fields_[table_.from];
    const std::string_view to = fields_[table_.to];
    if (from.empty() || (to.empty() && fields_.size() > needed)) fail("a name is missing");
    if (to.empty()) {
      if (lone_line_ == 0) lone_line_ = line_.number;
      return builder_.position(name(from), line_.number);
    }
    if (table_.separator == '>') require_one_option(from, to);
    if (arc_lines_++ == 0) first_arc_line_ = line_.number;
    const bool undirected =
        table_.has_header &&
        std::any_of(fields_.data() + needed, fields_.data() + fields_.size(),
                    [](std::string_view field) { return text::lower_case(field) == "undirected"; });
    builder_.edge(name(from), name(to), table_.directed && !undirected, line_.number);
  }

  /// "1,2 -> 0,2" is an arc, but "a -> b, c" is two.
  void require_one_option(std::string_view from, std::string_view to) {
    if (from.ends_with('-')) fail("the only arrow is '->'; a name that ends in '-' needs quotes");
    split_outside(from, ", \t;", parts_);
    const std::size_t parts = parts_.size();
    split_outside(to, ", \t;", parts_);
    if (parts_.size() != parts)
      fail("this may be one option or several",
           {"quote the names, or pass {}", {{"format", "adjacency"}}});
  }

  [[nodiscard]] std::string name(std::string_view field) const {
    if (is_natural(field)) return std::string(field);
    if (!field.starts_with('"') && field.ends_with(':'))
      fail("a name that ends in ':' needs quotes", adjacency_hint());
    std::string text = name_in(field, reading_, line_.number);
    const bool spreadsheet = table_.separator != ' ' && table_.separator != '>';
    if (spreadsheet && text.starts_with('\'') && is_formula(text)) text.erase(0, 1);
    return text;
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
    reading_.fail(line_.number, cause, std::move(hint));
  }

  const Reading& reading_;
  Lines& lines_;
  Table table_;
  Builder builder_;
  Line line_;
  std::vector<std::string_view> fields_;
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
  const bool is_word_of_ours = name.empty() || name == "--" || name == "source" || name == "target";
  if (!is_word_of_ours && std::ranges::all_of(name, is_plain)) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

Game read_edge_list(const Reading& reading) {
  Lines lines(reading);
  const auto is_list = [](const Line& line) {
    const std::size_t colon = find_outside(line.text, ":");
    return colon != npos &&
           (colon + 1 == line.text.size() || line.text[colon + 1] == ' ' ||
            find_outside(std::string_view(line.text).substr(0, colon), " \t,;") == npos);
  };
  const auto lists = static_cast<std::size_t>(std::ranges::count_if(lines.ahead(), is_list));
  if (reading.options.format || 2 * lists <= lines.ahead().size())
    return EdgeListReader(reading, lines).read();
  if (std::ranges::all_of(lines.ahead(),
                          [](const Line& line) { return std::ranges::count(line.text, ':') != 1; }))
    return EdgeListReader(reading, lines).read();
  return read_adjacency_list(reading, lines);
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
