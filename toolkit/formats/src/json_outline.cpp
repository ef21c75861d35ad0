// Reads JSON through nlohmann's SAX interface. Only one item is held at a time: a node, a link, an
// option, or a row of an array.
#include "json_outline.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

namespace nimcert::detail::json {
namespace {

/// The bytes of a file, as an input iterator. One made by default is the end.
class Bytes {
 public:
  // NOLINTBEGIN(readability-identifier-naming)
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  Bytes() = default;
  Bytes(const Reading& reading, std::string& chunk) : reading_(&reading), chunk_(&chunk) {
    refill();
  }

  char operator*() const { return *at_; }
  Bytes& operator++() {
    if (++at_ == end_) [[unlikely]]
      refill();
    return *this;
  }
  bool operator==(const Bytes& other) const { return at_ == other.at_; }

 private:
  [[gnu::noinline]] void refill() {
    *chunk_ = reading_->chunk();
    at_ = chunk_->empty() ? nullptr : chunk_->data();
    end_ = chunk_->data() + chunk_->size();
  }

  const Reading* reading_ = nullptr;
  std::string* chunk_ = nullptr;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
};

/// A value of an item. In memory its own items follow it. A number keeps its spelling.
struct Token {
  Type type = Type::null;
  std::string key;
  std::string text;
  std::size_t extent = 1;  ///< with all that is in it

  [[nodiscard]] bool is_scalar() const { return type < Type::array; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Token* item = this + 1; item != this + extent; item += item->extent) visit(*item);
  }
};

class Outliner {
 public:
  explicit Outliner(const Reading& reading) : reading_(reading), outline_(reading) {}

  Outline read() {
    std::string chunk;
    nlohmann::json::sax_parse(Bytes(reading_, chunk), Bytes(), this);
    return std::move(outline_);
  }

  // What the parser calls.
  bool null() { return scalar(Type::null, "null"); }
  bool boolean(bool truth) { return scalar(Type::boolean, truth ? "true" : "false"); }
  bool number_integer(std::int64_t number) { return integer(number); }
  bool number_unsigned(std::uint64_t number) { return integer(number); }
  bool number_float(double /*value*/, const std::string& text) {
    return scalar(Type::number, text);
  }
  bool string(const std::string& text) { return scalar(Type::string, text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(std::string& text) {
    next().key.swap(text);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Type::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const std::exception& error) {
    const std::string_view what = error.what();
    reading_.fail(0, "this is not JSON: " + text::printable(what.substr(what.find("] ") + 2, 200)));
  }

 private:
  /// What a member of the root is in the forms of NetworkX.
  enum class Part : std::uint8_t { other, nodes, links, adjacency, graph };

  template <class Integer>
  bool integer(Integer number) {
    std::array<char, 24> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return scalar(Type::number, {digits.data(), end});
  }

  /// Tokens are used again, so that their strings need no new memory.
  Token& next() {
    if (used_ == tokens_.size()) tokens_.emplace_back();
    return tokens_[used_];
  }

  bool scalar(Type type, std::string_view text) {
    next().text.assign(text);
    return open(type) && close();
  }

  bool open(Type type) {
    if (depth_ >= 100) reading_.fail(0, "the JSON is nested more than 100 deep");
    Token& token = next();
    token.type = type;
    if (depth_ == 0) {
      outline_.root = type;
      item_depth_ = type == Type::object ? 2 : 1;
    } else if (depth_ < item_depth_) {
      begin_member(token);
    } else {
      open_.push_back(used_++);
    }
    ++depth_;
    return true;
  }

  bool close() {
    if (--depth_ < item_depth_) {
      if (depth_ > 0) end_member();
      return true;
    }
    tokens_[open_.back()].extent = used_ - open_.back();
    open_.pop_back();
    if (depth_ > item_depth_) return true;
    reading_.budget.spend(used_);
    used_ = 0;
    if (outline_.root == Type::object) {
      add_item(tokens_[0]);
    } else {
      add_row(tokens_[0]);
    }
    return true;
  }

  void object(const std::string& objection) {
    if (outline_.objection.empty()) outline_.objection = objection;
  }
  void fault(const std::string& cause) { outline_.faults.try_emplace(member_, cause); }

  /// NetworkX writes a tuple as an array.
  static bool spell(const Token& token, std::string& name) {
    if (token.type != Type::array) {
      name += token.text;
      return token.type == Type::string || token.type == Type::number;
    }
    bool is_a_name = true;
    name += '(';
    token.for_each([&](const Token& item) {
      if (&item != &token + 1) name += ", ";
      is_a_name = spell(item, name) && is_a_name;
    });
    name += ')';
    return is_a_name;
  }

  /// The name stays valid until the next call. What is no name still counts as a mention.
  std::string_view mention(const Token* token) {
    if (token != nullptr && (token->type == Type::string || token->type == Type::number)) {
      outline_.mentions.add(token->text, token->type == Type::number);
      return token->text;
    }
    tuple_.clear();
    if (token == nullptr || !spell(*token, tuple_)) {
      object("a position must be a string or a number");
      if (part_ != Part::other) fault("a position must be a string or a number");
    }
    outline_.mentions.add(tuple_);
    return tuple_;
  }

  const Token* find(const Token& token, std::string_view key) {
    const Token* found = nullptr;
    if (token.type != Type::object) return found;
    token.for_each([&](const Token& item) {
      if (item.key != key) return;
      if (found != nullptr)
        fault("an item of " + text::shown(member_) + " has the key " + text::shown(key) + " twice");
      found = &item;
    });
    return found;
  }

  void add_row(const Token& row) {
    if (row.type != Type::array) object("the items of an array must be lists");
    row.for_each([&](const Token& item) { mention(&item); });
    outline_.rows.ends.push_back(outline_.mentions.size());
  }

  void begin_member(const Token& token) {
    member_ = token.key;
    member_type_ = token.type;
    items_ = 0;
    outline_.mentions.add(member_);
    first_mention_ = outline_.mentions.size();
    if (token.is_scalar() && token.type != Type::null)
      object("the options of " + text::shown(member_) + " must be a list");
    if (member_ == "directed") {
      outline_.has_boolean_directed = token.type == Type::boolean;
      outline_.directed = token.is_scalar() && token.text == "true";
    }
    part_ = Part::other;
    if (member_ == "nodes") part_ = Part::nodes;
    if (member_ == "graph" && token.type == Type::object) part_ = Part::graph;
    const bool is_for_links = member_ == "links" || member_ == "edges";
    if (is_for_links && token.type == Type::object) fault('"' + member_ + R"(" must be a list)");
    if (is_for_links && token.type == Type::array) part_ = Part::links;
    if (member_ == "adjacency" && !token.is_scalar()) part_ = Part::adjacency;
    if (part_ == Part::adjacency) outline_.adjacency = Rows{first_mention_};
    if (part_ == Part::nodes && token.is_scalar()) fault(R"("nodes" must be a list)");
  }

  void end_member() {
    const Run run{first_mention_, outline_.mentions.size()};
    outline_.rows.ends.push_back(run.end);
    if (part_ == Part::nodes) outline_.nodes = run;
    if (part_ == Part::links) outline_.links[member_] = run;
  }

  /// An item is an option as long as the text may be an object of lists.
  void add_item(const Token& item) {
    const bool in_array = member_type_ == Type::array;
    const bool may_be_a_row = !item.is_scalar() || item.type == Type::null;
    if (in_array && may_be_a_row) {
      if (items_ == 0 && !item.is_scalar()) outline_.has_nested_items = true;
      if (outline_.objection.empty()) object("a position must be a string or a number");
    } else if (!in_array && item.type == Type::array) {
      object("the graph may be inside " + text::shown(member_) + "; make it the whole file");
    } else if (!in_array) {
      doubt(item);
    }
    if (part_ == Part::graph && item.key == "node_default") {
      if (const Token* mark = find(item, "mark")) outline_.default_mark = mark_in(*mark);
    }
    if (part_ == Part::nodes) {
      add_node(item);
    } else if (part_ == Part::links && !item.is_scalar()) {
      add_link(item);
    } else if (part_ == Part::adjacency && in_array && may_be_a_row) {
      item.for_each([&](const Token& option) { mention(find(option, "id")); });
      outline_.adjacency->ends.push_back(outline_.mentions.size());
    } else {
      add_option(item);
    }
    ++items_;
  }

  void add_option(const Token& item) {
    if (part_ == Part::links) fault(R"(a link needs a "source" and a "target")");
    if (part_ == Part::adjacency) fault(R"("adjacency" must hold a list for each node)");
    if (!outline_.objection.empty()) return;
    if (member_type_ == Type::array) {
      mention(&item);
    } else {
      outline_.mentions.add(item.key);
    }
  }

  /// In {"a": {"b": X}}, X says something of the move to b, such as its weight.
  void doubt(const Token& item) {
    const bool denies = item.is_scalar() && (item.text == "false" || item.text == "0");
    const bool doubtful = denies || item.type == Type::string;
    if (!outline_.doubt.empty() || !doubtful) return;
    outline_.doubt = "the key " + text::shown(item.key) + " is read as an option of " +
                     text::shown(member_) + ", and its value " + text::shown(item.text) +
                     " is ignored";
  }

  void add_node(const Token& node) {
    const std::size_t place = outline_.mentions.size();
    const Token* id = node.type == Type::object ? find(node, "id") : &node;
    std::string name;
    if (member_type_ == Type::object) {
      name = node.key;
      outline_.mentions.add(name);
      if (id != nullptr && id != &node && id->text != name)
        fault("the node " + text::shown(name) + R"( has another "id"; make "nodes" a list)");
    } else if (id == nullptr) {
      name = std::to_string(items_);
      outline_.mentions.add(name, true);
    } else {
      name = mention(id);
    }
    if (const Token* mark = find(node, "mark")) outline_.marks.emplace_back(place, mark_in(*mark));
    for (const auto& [key, kind] :
         {std::pair("name", NodeNames::name), {"label", NodeNames::label}}) {
      std::string other;
      if (const Token* given = find(node, key); given != nullptr && spell(*given, other))
        outline_.attributes.offer(name, kind, other);
    }
  }

  void add_link(const Token& link) {
    const Token* source = find(link, "source");
    const Token* target = find(link, "target");
    if (link.type == Type::array) {
      std::size_t size = 0;
      link.for_each([&](const Token& end) { (size++ == 0 ? source : target) = &end; });
      if (size != 2) target = nullptr;
    }
    if (source == nullptr || target == nullptr) fault(R"(a link needs a "source" and a "target")");
    mention(source);
    mention(target);
  }

  char mark_in(const Token& mark) {
    return mark.type == Type::string ? outline_.attributes.mark_in(mark.text) : no_mark;
  }

  const Reading& reading_;
  Outline outline_;
  int depth_ = 0;
  int item_depth_ = 1;
  std::vector<Token> tokens_;
  std::size_t used_ = 0;
  std::vector<std::size_t> open_;  // the tokens that have not ended
  std::string tuple_;

  std::string member_;
  Type member_type_ = Type::null;
  Part part_ = Part::other;
  std::size_t items_ = 0;
  std::size_t first_mention_ = 0;
};

}  // namespace

Outline outline_of(const Reading& reading) { return Outliner(reading).read(); }

}  // namespace nimcert::detail::json
