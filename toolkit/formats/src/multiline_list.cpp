// What NetworkX's write_multiline_adjlist writes. It does not quote names, which may hold spaces.
#include <charconv>

#include "adjacency_list.hpp"
#include "doubts.hpp"

namespace nimcert::detail {
namespace {

constexpr std::string_view delimiters = " \t,;";

/// Follows the lines, and knows which sort is due.
class Multiline {
 public:
  /// Whether the line is of that sort.
  bool read(std::string_view line) {
    is_option_ = options_due_ > 0;
    if (!is_option_) return read_position(line);
    --options_due_;
    if (!line.ends_with('}')) return false;
    for (std::size_t open = 1; (open = line.find('{', open + 1)) != npos;) {
      name_ = line.substr(0, open - 1);
      if (delimiters.find(line[open - 1]) != npos && is_data(line.substr(open))) return true;
    }
    return false;
  }

  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] bool is_option() const { return is_option_; }
  [[nodiscard]] bool is_whole() const { return options_due_ == 0; }

 private:
  static bool is_data(std::string_view text) { return text == "{}" || text.starts_with("{'"); }

  bool read_position(std::string_view line) {
    const std::size_t gap = line.find_last_of(delimiters);
    if (gap == npos || gap == 0) return false;
    name_ = line.substr(0, gap);
    const char* const end = line.data() + line.size();
    const auto [stop, error] = std::from_chars(line.data() + gap + 1, end, options_due_);
    return error == std::errc() && stop == end;
  }

  std::uint64_t options_due_ = 0;
  bool is_option_ = false;
  std::string_view name_;
};

}  // namespace

bool looks_like_multiline_list(const std::vector<std::string>& sample) {
  Multiline form;
  bool has_option = false;
  for (const std::string& line : sample) {
    if (!form.read(line)) return false;
    has_option = has_option || form.is_option();
  }
  return has_option;
}

Game read_multiline_list(const Reading& reading, Lines& lines) {
  Builder builder(reading);
  Doubts doubts(reading);
  Multiline form;
  std::string from;
  lines.on_comment = [&](const Line& line) {
    if (from.empty()) return;
    doubts.comment_like_data(line, {});
  };
  const bool directed = !says_undirected(lines);
  for (Line line; lines.next(line);) {
    if (!form.read(line.text)) {
      reading.fail(line.number,
                   std::string("in NetworkX's multiline form, this line must have ") +
                       (form.is_option() ? "a neighbour and its data" : "a node and its degree"));
    }
    if (form.is_option()) {
      builder.edge(from, form.name(), directed, line.number);
    } else {
      from = form.name();
      builder.position(from, line.number);
    }
  }
  if (!form.is_whole())
    reading.fail(0,
                 "NetworkX's multiline form ends before the last option of " + text::shown(from));
  reading.note("read as NetworkX's multiline adjacency list; each neighbour listed is an option");
  doubts.finish(builder.names());
  return builder.finish();
}

}  // namespace nimcert::detail
