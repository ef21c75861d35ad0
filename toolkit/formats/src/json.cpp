// JSON: an object from positions to their options, an array of option lists, and the node-link and
// adjacency forms of NetworkX.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "lines.hpp"

namespace nimcert::detail {
namespace {

/// Keeps the order of keys, repeated keys, and the spelling of numbers.
struct Node {
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };
  Type type;
  std::string text{};
  std::string key{};
  std::vector<Node> items{};

  [[nodiscard]] const Node* find(std::string_view name) const {
    const auto found = std::ranges::find(items, name, &Node::key);
    return type == Type::object && found != items.end() ? &*found : nullptr;
  }
};

using Type = Node::Type;

class Parser final : public nlohmann::json::json_sax_t {
 public:
  explicit Parser(const Reading& reading) : reading_(reading) {}

  Node parse() {
    nlohmann::json::sax_parse(reading_.rest(), this);
    return std::move(open_.front().items.at(0));
  }

  bool null() override { return add(Type::null, "null"); }
  bool boolean(bool truth) override { return add(Type::boolean, truth ? "true" : "false"); }
  bool number_integer(number_integer_t n) override { return add(Type::number, std::to_string(n)); }
  bool number_unsigned(number_unsigned_t n) override {
    return add(Type::number, std::to_string(n));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return add(Type::number, text);
  }
  bool string(string_t& text) override { return add(Type::string, text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(string_t& text) override {
    key_ = text;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Type::object); }
  bool start_array(std::size_t /*size*/) override { return open(Type::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view what = error.what();
    reading_.fail(0, "this is not JSON: " + text::printable(what.substr(what.find("] ") + 2, 200)));
  }

 private:
  bool add(Type type, std::string text) {
    reading_.budget.spend(8);
    open_.back().items.push_back({type, std::move(text), std::exchange(key_, {})});
    return true;
  }
  bool open(Type type) {
    if (open_.size() > 100) reading_.fail(0, "the JSON is nested more than 100 deep");
    open_.push_back({type, "", std::exchange(key_, {})});
    return true;
  }
  bool close() {
    open_[open_.size() - 2].items.push_back(std::move(open_.back()));
    open_.pop_back();
    return true;
  }

  const Reading& reading_;
  std::vector<Node> open_{{Type::array}};
  std::string key_;
};

class JsonReader {
 public:
  explicit JsonReader(const Reading& reading) : reading_(reading), builder_(reading) {}

  Game read(const Node& root) {
    const Node* nodes = root.find("nodes");
    const bool networkx =
        root.find("directed") != nullptr && root.find("directed")->type == Type::boolean;
    const auto has_objects = [](const Node& member) {
      return member.type == Type::array && !member.items.empty() &&
             member.items[0].type >= Type::array;
    };
    if (nodes != nullptr && (networkx || std::ranges::any_of(root.items, has_objects))) {
      read_node_link(root, *nodes);
    } else if (root.type == Type::object) {
      read_object(root);
    } else if (root.type == Type::array) {
      read_array(root);
    } else {
      reading_.fail(0, "expected an object that gives each position a list of its options");
    }
    return builder_.finish();
  }

 private:
  /// NetworkX writes a tuple as an array.
  [[nodiscard]] std::string name(const Node* node, bool tuples = true) const {
    if (node != nullptr && (node->type == Type::string || node->type == Type::number))
      return node->text;
    if (node == nullptr || node->type != Type::array || !tuples)
      reading_.fail(0, "a position must be a string or a number");
    std::string text = "(";
    for (const Node& item : node->items) (text += text.size() > 1 ? ", " : "") += name(&item);
    return text + ')';
  }

  void read_object(const Node& root) {
    std::unordered_set<std::string_view> keys;
    for (const Node& member : root.items) {
      if (!keys.insert(member.key).second)
        reading_.fail(0, "a second list for " + text::shown(member.key));
      builder_.position(member.key);
    }
    for (const Node& member : root.items) {
      if (member.type != Type::null && member.type < Type::array)
        reading_.fail(0, "the options of " + text::shown(member.key) + " must be a list");
      for (const Node& option : member.items) {
        if (member.type == Type::object && option.type == Type::array)
          reading_.fail(
              0, "the graph may be inside " + text::shown(member.key) + "; make it the whole file");
        builder_.arc(member.key, member.type == Type::object ? option.key : name(&option, false));
      }
    }
    if (const Names& names = builder_.names(); names.size() > keys.size())
      reading_.note("options without a list of their own, such as " +
                    text::shown(names[position_at(keys.size())]) + ", are terminal");
  }

  void read_array(const Node& root) {
    const auto is_index = [&](const Node& item) {
      return item.type == Type::number && is_natural(item.text) && item.text.size() < 18 &&
             std::stoull(item.text) < root.items.size();
    };
    const bool lists = std::ranges::all_of(root.items, [&](const Node& row) {
      return row.type == Type::array && std::ranges::all_of(row.items, is_index);
    });
    const bool pairs = std::ranges::all_of(root.items, [](const Node& row) {
      return row.type == Type::array && row.items.size() == 2;
    });
    const bool matrix =
        root.items.size() > 2 && std::ranges::all_of(root.items, [&](const Node& row) {
          return row.items.size() == root.items.size() &&
                 std::ranges::all_of(row.items, [](const Node& item) {
                   return item.text == "0" || item.text == "1";
                 });
        });
    if (!root.items.empty() && (lists == pairs || matrix)) {
      reading_.fail(
          0,
          "an array must be clearly either arcs or the options of 0, 1, ...; write an object "
          "that gives each position a list of its options");
    }
    for (std::size_t u = 0; lists && u < root.items.size(); ++u)
      builder_.position(std::to_string(u));
    for (std::size_t u = 0; u < root.items.size(); ++u) {
      const std::vector<Node>& row = root.items[u].items;
      if (pairs) builder_.arc(name(row.data()), name(&row[1]));
      for (std::size_t i = 0; lists && i < row.size(); ++i)
        builder_.arc(std::to_string(u), row[i].text);
    }
  }

  void read_node_link(const Node& root, const Node& nodes) {
    const bool directed = root.find("directed") != nullptr && root.find("directed")->text == "true";
    std::vector<std::string> ids;
    for (const Node& node : nodes.items) {
      const Node* id = node.type == Type::object ? node.find("id") : &node;
      builder_.position(ids.emplace_back(id == nullptr ? std::to_string(ids.size()) : name(id)));
      if (const Node* mark = node.find("mark")) builder_.mark(ids.back(), mark->text);
    }
    if (builder_.names().size() != ids.size()) reading_.fail(0, "two nodes have the same id");
    const Node* links = root.find("links") != nullptr ? root.find("links") : root.find("edges");
    const Node* rows = root.find("adjacency");
    if (links != nullptr && links->type == Type::array) {
      for (const Node& link : links->items) {
        const bool pair = link.type == Type::array && link.items.size() == 2;
        builder_.edge(name(pair ? link.items.data() : link.find("source")),
                      name(pair ? &link.items[1] : link.find("target")), directed);
      }
    } else if (rows != nullptr && rows->items.size() == ids.size()) {
      for (std::size_t u = 0; u < ids.size(); ++u)
        for (const Node& option : rows->items[u].items)
          builder_.edge(ids[u], name(option.find("id")), directed);
    } else {
      reading_.fail(0,
                    R"(there are "nodes", but no "links", "edges" or "adjacency" to go with them)");
    }
    if (const Names& names = builder_.names(); names.size() > ids.size())
      reading_.fail(0, "a link names " + text::shown(names[position_at(ids.size())]) +
                           ", which is no node's id");
  }

  const Reading& reading_;
  Builder builder_;
};

std::string json_string(std::string_view name) { return nlohmann::json(name).dump(); }

}  // namespace

Game read_json(const Reading& reading) { return JsonReader(reading).read(Parser(reading).parse()); }

void write_json(std::ostream& out, const Game& game) {
  const PerPosition<char> marks = marks_of(game);
  std::string buffer = R"({"directed": true, "multigraph": false, "graph": {}, "nodes": [)";
  const char* before = "\n";
  for (const Position u : game.graph.positions()) {
    ((buffer += std::exchange(before, ",\n")) += R"(  {"id": )") += json_string(game.names[u]);
    if (marks[u] != 0) (buffer += R"(, "mark": )") += json_string({&marks[u], 1});
    text::drain(out, buffer += '}');
  }
  buffer += "\n], \"links\": [";
  before = "\n";
  for (const Position u : game.graph.positions()) {
    const std::string source = R"(  {"source": )" + json_string(game.names[u]) + R"(, "target": )";
    for (const Position v : game.graph.options(u))
      (((buffer += std::exchange(before, ",\n")) += source) += json_string(game.names[v])) += '}';
    text::drain(out, buffer);
  }
  text::drain(out, buffer += "\n]}\n", true);
}

}  // namespace nimcert::detail
