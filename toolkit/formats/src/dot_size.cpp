#include "dot_size.hpp"

#include <algorithm>
#include <cctype>
#include <unordered_set>
#include <utility>
#include <vector>

#include "nimcert/support/text.hpp"

namespace nimcert::detail {
namespace {

bool is_in_a_dot_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' ||
         (c & 0x80) != 0;
}

/// Of the token or the comment at the start of the text.
std::size_t dot_token_length(std::string_view text) {
  const auto through = [&](std::string_view end) {
    return std::min(text.find(end, 1), text.size()) + end.size();
  };
  if (text.starts_with("/*")) return through("*/");
  if (text.starts_with("//") || text[0] == '#') return through("\n");
  if (text.starts_with("->") || text.starts_with("--")) return 2;
  std::size_t end = 1;
  if (text[0] == '"') {
    while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
    return end + 1;
  }
  for (int depth = text[0] == '<' ? 1 : 0; depth > 0 && end < text.size(); ++end)
    depth += text[end] == '<' ? 1 : text[end] == '>' ? -1 : 0;
  if (is_in_a_dot_name(text[0]) || text[0] == '-') {
    while (end < text.size() && is_in_a_dot_name(text[end])) ++end;
  }
  return end;
}

/// Multiplies the sizes of the two sides of each arrow.
class ArcCount {
 public:
  void add(std::string_view token) {
    const bool is_name = token[0] == '"' || token[0] == '<' || is_in_a_dot_name(token.back());
    const std::string_view before = std::exchange(last_, token);
    if (token == "[" || token == "]") is_in_attributes_ = token == "[";
    if (is_in_attributes_) return;
    if (token == "->" || token == "--") return end_side(true);
    if (token == "{") return open();
    if (token == "}") return close();
    if (!is_name || before == "=" || before == ":" || before == "+" || is(before, "subgraph"))
      return;
    if (is(token, "subgraph")) return;
    if (levels_.size() == 1) {
      is_strict_ = is_strict_ || is(token, "strict");
      return;
    }
    if (before != ",") begin_side();
    ++levels_.back().side;
    if (levels_.size() > 2) levels_.back().names.insert(token);
  }

  [[nodiscard]] double arcs() const { return arcs_; }

 private:
  /// The file, a graph, or a subgraph. Only that last needs its names.
  struct Level {
    std::unordered_set<std::string_view> names;
    double tails = 0;
    double side = 0;
  };

  static bool is(std::string_view token, std::string_view keyword) {
    return token.size() == keyword.size() && text::lower_case(std::string(token)) == keyword;
  }

  /// In a strict graph, two statements may make the same arcs.
  void end_side(bool is_at_an_arrow) {
    Level& level = levels_.back();
    const double made = level.tails * level.side;
    arcs_ = is_strict_ ? std::max(arcs_, made) : arcs_ + made;
    level.tails = is_at_an_arrow ? level.side : 0;
    level.side = 0;
    is_after_an_arrow_ = is_at_an_arrow;
  }

  void begin_side() {
    if (!std::exchange(is_after_an_arrow_, false)) end_side(false);
  }

  void open() {
    constexpr std::size_t deeper_than_graphviz_goes = 10'000;
    begin_side();
    if (levels_.size() < deeper_than_graphviz_goes) levels_.emplace_back();
  }

  void close() {
    end_side(false);
    if (levels_.size() == 1) return;
    std::unordered_set<std::string_view> inner = std::move(levels_.back().names);
    levels_.pop_back();
    Level& level = levels_.back();
    level.side = static_cast<double>(inner.size());
    if (levels_.size() <= 2) return;
    if (inner.size() > level.names.size()) inner.swap(level.names);
    level.names.merge(inner);
  }

  std::vector<Level> levels_{1};
  std::string_view last_;
  double arcs_ = 0;
  bool is_strict_ = false;
  bool is_in_attributes_ = false;
  bool is_after_an_arrow_ = false;
};

}  // namespace

double arcs_in_dot(std::string_view text, const Budget& budget) {
  ArcCount count;
  while (!text.empty()) {
    const std::string_view token = text.substr(0, dot_token_length(text));
    text.remove_prefix(token.size());
    budget.spend(1);
    const bool is_comment = token[0] == '/' || token[0] == '#';
    if (!is_comment && std::isspace(static_cast<unsigned char>(token[0])) == 0) count.add(token);
  }
  return count.arcs();
}

}  // namespace nimcert::detail
