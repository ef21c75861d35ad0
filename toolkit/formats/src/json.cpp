// JSON: an object from positions to their options, an array of arcs or of option lists, and the
// node-link and adjacency forms of NetworkX.
#include <algorithm>
#include <charconv>

#include "json_outline.hpp"

namespace nimcert::detail {
namespace {

class JsonReader {
 public:
  explicit JsonReader(const Reading& reading)
      : reading_(reading),
        outline_(json::outline_of(reading)),
        game_(reading, std::move(outline_.mentions)),
        mentions_(game_.mentions()),
        spellings_(mentions_.distinct()) {}

  Game read() {
    if (outline_.nodes && (outline_.has_boolean_directed || outline_.has_nested_items)) {
      read_networkx(*outline_.nodes);
      return outline_.attributes.named(game_.finish(outline_.default_mark));
    }
    if (outline_.root == json::Type::object) {
      read_object();
    } else if (outline_.root == json::Type::array) {
      read_array();
    } else {
      reading_.fail(0, "expected an object that gives each position a list of its options");
    }
    return game_.finish();
  }

 private:
  using Run = json::Run;
  enum Spelling : std::uint8_t { as_string = 1, as_number = 2, both = 3 };

  /// For a value. A key is a string in any case.
  Position position(std::size_t mention) {
    std::uint8_t& seen = spellings_[mentions_.code(mention)];
    seen |= mentions_.is_number(mention) ? as_number : as_string;
    if (seen == both && !std::exchange(warned_of_spellings_, true)) {
      reading_.warn(0, text::shown(mentions_.name(mention)) +
                           " is written both as a number and as a string, and is one position");
    }
    return game_.position(mention);
  }

  void require_distinct_keys(const std::string& what) const {
    std::vector<bool> seen(mentions_.distinct());
    for (std::size_t i = 0; i < outline_.rows.size(); ++i) {
      const std::size_t key = outline_.rows[i].begin;
      if (seen[mentions_.code(key)])
        reading_.fail(0, "a second " + what + " for " + text::shown(mentions_.name(key)));
      seen[mentions_.code(key)] = true;
    }
  }

  void read_object() {
    const json::Rows& rows = outline_.rows;
    require_distinct_keys("list");
    if (!outline_.objection.empty()) reading_.fail(0, outline_.objection);
    if (!outline_.doubt.empty()) reading_.warn(0, outline_.doubt);
    for (std::size_t u = 0; u < rows.size(); ++u) game_.position(rows[u].begin);
    for (std::size_t u = 0; u < rows.size(); ++u) {
      for (std::size_t option = rows[u].begin + 1; option < rows[u].end; ++option)
        game_.arc(position_at(u), position(option));
    }
    if (game_.size() > rows.size())
      reading_.note("options without a list of their own, such as " +
                    game_.shown(position_at(rows.size())) + ", are terminal");
  }

  /// The row of an array that a mention stands for.
  [[nodiscard]] std::optional<Position> row_named(std::size_t mention) const {
    if (!mentions_.is_number(mention)) return std::nullopt;
    const std::string_view name = mentions_.name(mention);
    std::size_t row = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), row);
    const bool is_a_row =
        error == std::errc() && end == name.data() + name.size() && row < outline_.rows.size();
    return is_a_row ? std::optional(position_at(row)) : std::nullopt;
  }

  void read_array() {
    const json::Rows& rows = outline_.rows;
    if (!outline_.objection.empty()) reading_.fail(0, outline_.objection);
    bool lists = true;
    bool pairs = true;
    bool matrix = rows.size() > 2;
    for (std::size_t u = 0; u < rows.size(); ++u) {
      pairs = pairs && rows[u].size() == 2;
      matrix = matrix && rows[u].size() == rows.size();
    }
    for (std::size_t i = 0; i < mentions_.size() && (lists || matrix); ++i) {
      reading_.budget.spend(1);
      lists = lists && row_named(i);
      matrix = matrix && (mentions_.name(i) == "0" || mentions_.name(i) == "1");
    }
    if (rows.size() > 0 && (lists == pairs || matrix)) {
      reading_.fail(
          0,
          "an array must be clearly either arcs or the options of 0, 1, ...; write an object "
          "that gives each position a list of its options");
    }
    if (pairs) return add_arcs({0, mentions_.size()}, false);
    for (std::size_t u = 0; u < rows.size(); ++u) {
      const Position from = game_.new_position(std::to_string(u));
      reading_.budget.spend(1 + rows[u].size());
      for (std::size_t option = rows[u].begin; option < rows[u].end; ++option)
        game_.arc(from, row_named(option).value());
    }
  }

  void add_edge(Position from, Position to, bool undirected) {
    game_.arc(from, to);
    if (undirected && reading_.both_ways()) game_.arc(to, from);  // NOLINT(*-call-argument)
  }

  void add_arcs(Run ends, bool undirected) {
    for (std::size_t i = ends.begin; i < ends.end; i += 2) {
      const Position from = position(i);
      add_edge(from, position(i + 1), undirected);
    }
  }

  void require_sound(std::string_view member) const {
    if (const auto fault = outline_.faults.find(member); fault != outline_.faults.end())
      reading_.fail(0, fault->second);
  }

  void read_networkx(Run nodes) {
    require_distinct_keys("value");
    require_sound("nodes");
    require_sound("links");
    for (std::size_t node = nodes.begin; node < nodes.end; ++node) {
      if (index_of(game_.position(node)) != node - nodes.begin)
        reading_.fail(0, "two nodes have the same id, " + text::shown(mentions_.name(node)));
      position(node);
    }
    for (const auto& [node, mark] : outline_.marks) game_.mark(game_.position(node), mark);
    if (!outline_.links.empty()) {
      read_links();
    } else if (outline_.adjacency) {
      read_adjacency(*outline_.adjacency, nodes.size());
    } else {
      reading_.fail(0,
                    R"(there are "nodes", but no "links", "edges" or "adjacency" to go with them)");
    }
    if (game_.size() > nodes.size())
      reading_.fail(
          0, "a link names " + game_.shown(position_at(nodes.size())) + ", which is no node's id");
  }

  /// NetworkX calls them "links" before version 3.6, and "edges" since. We write both.
  void read_links() {
    const auto& [key, links] = *outline_.links.rbegin();
    require_sound(key);
    add_arcs(links, !outline_.directed);
    const Run edges = outline_.links.begin()->second;
    if (outline_.faults.contains("edges") || !have_the_same_arcs(links, edges))
      reading_.warn(0, R"("links" and "edges" differ, and only "links" is read)");
  }

  [[nodiscard]] bool have_the_same_arcs(Run a, Run b) const {
    if (a.begin == b.begin) return true;
    bool in_step = a.size() == b.size();
    for (std::size_t i = 0; in_step && i < a.size(); ++i)
      in_step = mentions_.code(a.begin + i) == mentions_.code(b.begin + i);
    return in_step || sorted_arcs(a) == sorted_arcs(b);
  }

  [[nodiscard]] std::vector<std::pair<std::uint32_t, std::uint32_t>> sorted_arcs(Run ends) const {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs;
    for (std::size_t i = ends.begin; i + 1 < ends.end; i += 2)
      arcs.emplace_back(mentions_.code(i), mentions_.code(i + 1));
    std::ranges::sort(arcs);
    return arcs;
  }

  void read_adjacency(const json::Rows& rows, std::size_t nodes) {
    require_sound("adjacency");
    if (rows.size() != nodes) reading_.fail(0, R"("adjacency" must hold a list for each node)");
    for (std::size_t u = 0; u < nodes; ++u) {
      for (std::size_t option = rows[u].begin; option < rows[u].end; ++option)
        add_edge(position_at(u), position(option), !outline_.directed);
    }
  }

  const Reading& reading_;
  json::Outline outline_;
  Assembly game_;
  const Mentions& mentions_;
  std::vector<std::uint8_t> spellings_;  // by code
  bool warned_of_spellings_ = false;
};

}  // namespace

Game read_json(const Reading& reading) { return JsonReader(reading).read(); }

}  // namespace nimcert::detail
