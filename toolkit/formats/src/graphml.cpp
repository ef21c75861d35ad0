// GraphML, through Expat. Nested graphs belong to the graph around them.
#include <expat.h>

#include <algorithm>
#include <exception>
#include <map>
#include <memory>
#include <set>

#include "mentions.hpp"

namespace nimcert::detail {
namespace {

class GraphmlReader {
 public:
  explicit GraphmlReader(const Reading& reading)
      : reading_(reading), mentions_(reading), attributes_(reading) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* tag, const char** attributes) {
          guarded(self, [&](GraphmlReader& reader) { reader.open(local(tag), attributes); });
        },
        [](void* self, const char* /*tag*/) {
          guarded(self, [](GraphmlReader& reader) { reader.close(); });
        });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
      guarded(self, [&](GraphmlReader& reader) {
        if (Element& element = reader.open_.back(); element.holds != Holds::nothing)
          element.text.append(text, static_cast<std::size_t>(size));
      });
    });
    watch_entities();
  }

  Game read() {
    for (bool last = false; !last;) {
      const std::string text = reading_.chunk();
      last = text.empty();
      if (XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), last ? 1 : 0) ==
          XML_STATUS_OK)
        continue;
      if (thrown_) std::rethrow_exception(thrown_);
      const XML_Error error = XML_GetErrorCode(parser_.get());
      if (error == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
      fail(std::string("this is not XML: ") + XML_ErrorString(error));
    }
    reading_.require_graph(graphs_);
    return attributes_.named(assembled());
  }

 private:
  /// What the text of an element is.
  enum class Holds : std::uint8_t { nothing, mark, default_mark, name, label };

  struct Node {
    std::string id;
    std::size_t mention;
  };

  struct Element {
    bool is_ours = true;  ///< not data, nor part of another graph
    bool in_graph = false;
    bool directed = false;
    bool is_mark_key = false;
    std::optional<Node> node{};
    Holds holds = Holds::nothing;
    std::string text{};
  };

  /// No exception may pass through Expat.
  template <class Step>
  static void guarded(void* self, Step step) {
    auto& reader = *static_cast<GraphmlReader*>(self);
    try {
      if (!reader.thrown_) step(reader);
    } catch (...) {
      reader.thrown_ = std::current_exception();
      XML_StopParser(reader.parser_.get(), XML_FALSE);
    }
  }

  /// No other file is ever opened, so an entity that lies in one is left out.
  void watch_entities() {
    XML_SetExternalEntityRefHandler(
        parser_.get(),
        [](XML_Parser parser, const char* /*context*/, const char* /*base*/, const char* file,
           const char* /*public_id*/) -> int {
          guarded(XML_GetUserData(parser), [&](GraphmlReader& reader) {
            reader.warn_once("the entity in " + text::shown(file) + " is not read");
          });
          return XML_STATUS_OK;
        });
    XML_SetSkippedEntityHandler(
        parser_.get(), [](void* self, const char* name, int /*is_parameter*/) {
          guarded(self, [&](GraphmlReader& reader) { reader.note_entity(name); });
        });
    XML_SetEntityDeclHandler(parser_.get(), [](void* self, const char* name, auto... /*rest*/) {
      guarded(self, [&](GraphmlReader& reader) { reader.entities_.emplace(name); });
    });
    XML_SetNotStandaloneHandler(parser_.get(), [](void* self) -> int {
      static_cast<GraphmlReader*>(self)->has_unread_declarations_ = true;
      return XML_STATUS_OK;
    });
  }

  void note_entity(std::string_view name) {
    warn_once("the entity " + text::shown(name) + " is not declared in this file, and is left out");
  }

  /// Within a tag, Expat drops such an entity without a call.
  void note_entities_in_tag() {
    int offset = 0;
    int size = 0;
    const char* buffer = XML_GetInputContext(parser_.get(), &offset, &size);
    if (buffer == nullptr) return warn_once("the DTD is not read, nor any entity that it declares");
    std::string_view tag(buffer + offset,
                         static_cast<std::size_t>(XML_GetCurrentByteCount(parser_.get())));
    for (std::size_t at = 0; (at = tag.find('&')) != std::string_view::npos;) {
      tag.remove_prefix(at + 1);
      const std::string_view name = tag.substr(0, tag.find(';'));
      if (!name.starts_with('#') && !entities_.contains(name)) note_entity(name);
    }
  }

  static std::string_view local(std::string_view tag) { return tag.substr(tag.find(':') + 1); }

  std::string_view attribute(const char** attributes, std::string_view key,
                             bool needed = false) const {
    for (; *attributes != nullptr; attributes += 2) {
      if (key == *attributes) return attributes[1];
    }
    if (needed) fail("the attribute " + std::string(key) + " is missing");
    return {};
  }

  static Holds meaning_of(std::string_view name) {
    if (name == "mark") return Holds::mark;
    if (name == "name" || name == "Name") return Holds::name;
    return name == "label" || name == "Label" ? Holds::label : Holds::nothing;
  }

  void open(std::string_view tag, const char** attributes) {
    if (open_.size() == 1 && tag != "graphml") fail("this is XML, but not GraphML");
    if (has_unread_declarations_) note_entities_in_tag();
    reading_.budget.spend(8);
    const Element& parent = open_.back();
    Element element{parent.is_ours, parent.in_graph, parent.directed, false, parent.node};
    if (!element.is_ours) {
      open_within_data(tag, attributes, element);
    } else if (tag == "key") {
      open_key(attributes, element);
    } else if (tag == "default") {
      element.is_ours = false;
      if (parent.is_mark_key) element.holds = Holds::default_mark;
    } else if (tag == "graph") {
      element.is_ours = element.in_graph || ++graphs_ == reading_.wanted_graph();
      element.in_graph = true;
      element.directed = attribute(attributes, "edgedefault") == "directed";
      element.node.reset();
    } else if (tag == "node") {
      element.node = {std::string(attribute(attributes, "id", true)), mentions_.size()};
      mentions_.add(element.node->id);
      is_node_.push_back(true);
    } else if (tag == "edge") {
      open_edge(attributes, element);
    } else if (tag == "port") {
      element.node.reset();
    } else if (tag == "hyperedge" || tag == "locator") {
      fail("a " + std::string(tag) + " is not read");
    } else if (tag == "include") {
      warn_once("an included file is not read");
    } else if (tag == "data") {
      element.is_ours = false;
      if (element.node) element.holds = key_named(attribute(attributes, "key"));
    }
    open_.push_back(std::move(element));
  }

  /// yEd keeps a label among the node's graphics.
  void open_within_data(std::string_view tag, const char** attributes, Element& element) {
    if (!element.node) return;
    if (tag == "NodeLabel" || tag == "Label.Text") element.holds = Holds::label;
    if (tag == "Label")
      attributes_.offer(element.node->id, NodeNames::label, attribute(attributes, "Text"));
  }

  void open_key(const char** attributes, Element& element) {
    const std::string_view id = attribute(attributes, "id");
    const std::string_view name = attribute(attributes, "attr.name");
    const std::string_view domain = attribute(attributes, "for");
    const Holds holds = meaning_of(name.empty() ? id : name);
    const bool is_for_nodes = domain.empty() || domain == "node" || domain == "all";
    element.is_mark_key = holds == Holds::mark && is_for_nodes;
    const auto [known, is_new] = keys_.emplace(id, holds);
    if (is_new || known->second == holds || !is_for_nodes) return;
    warn_once("the key " + text::shown(id) + " has been used or declared above, in another sense");
    if (holds != Holds::nothing) known->second = holds;
  }

  /// A key that is not declared means what its id says.
  Holds key_named(std::string_view id) {
    const auto known = keys_.find(id);
    return (known != keys_.end() ? known : keys_.emplace(id, meaning_of(id)).first)->second;
  }

  void open_edge(const char** attributes, Element& element) {
    const std::string_view source = attribute(attributes, "source", true);
    const std::string_view target = attribute(attributes, "target", true);
    const std::string_view given = attribute(attributes, "directed");
    const bool directed =
        given.empty() ? element.directed : given == "true" || given == "True" || given == "1";
    mentions_.add(source);
    mentions_.add(target);
    if (!directed && reading_.both_ways(line())) {
      mentions_.add(target);
      mentions_.add(source);
    }
    is_node_.resize(mentions_.size(), false);
    element.node.reset();
  }

  void close() {
    const Element& element = open_.back();
    if (element.holds == Holds::default_mark) default_mark_ = attributes_.mark_in(element.text);
    if (const std::optional<Node>& node = element.node) {
      if (element.holds == Holds::mark)
        marks_.emplace_back(node->mention, attributes_.mark_in(element.text));
      if (element.holds == Holds::name) attributes_.offer(node->id, NodeNames::name, element.text);
      if (element.holds == Holds::label)
        attributes_.offer(node->id, NodeNames::label, element.text);
    }
    open_.pop_back();
  }

  Game assembled() {
    Assembly game(reading_, std::move(mentions_));
    std::vector<bool> declared(game.mentions().distinct());
    bool has_repeats = false;
    for (std::size_t mention = 0; mention < is_node_.size();) {
      const Position u = game.position(mention);
      if (!is_node_[mention++]) {
        game.arc(u, game.position(mention++));
        continue;
      }
      if (declared[index_of(u)] && !std::exchange(has_repeats, true))
        reading_.warn(0, "nodes with the same id, such as " + game.shown(u) + ", are one position");
      declared[index_of(u)] = true;
    }
    if (const auto first = std::find(declared.begin(), declared.end(), false);
        first != declared.end()) {
      reading_.warn(
          0, "an edge names " +
                 game.shown(position_at(static_cast<std::size_t>(first - declared.begin()))) +
                 ", which is no node's id; each such name is made a position");
    }
    for (const auto& [mention, mark] : marks_) game.mark(game.position(mention), mark);
    return game.finish(default_mark_);
  }

  [[nodiscard]] std::uint64_t line() const { return XML_GetCurrentLineNumber(parser_.get()); }
  [[noreturn]] void fail(const std::string& cause) const { reading_.fail(line(), cause); }
  void warn_once(const std::string& text) {
    constexpr std::size_t most = 10;
    if (warnings_.size() < most && warnings_.insert(text).second) reading_.warn(line(), text);
  }

  const Reading& reading_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"),
                                                                       XML_ParserFree};
  std::exception_ptr thrown_;
  std::vector<Element> open_{1};
  std::uint64_t graphs_ = 0;
  std::map<std::string, Holds, std::less<>> keys_;
  std::set<std::string, std::less<>> entities_{"amp", "apos", "gt", "lt", "quot"};
  bool has_unread_declarations_ = false;
  std::set<std::string> warnings_;

  Mentions mentions_;
  std::vector<bool> is_node_;  // of each mention; the others are the ends of arcs, in pairs
  std::vector<std::pair<std::size_t, char>> marks_;  // with the mentions of their nodes
  char default_mark_ = no_mark;
  NodeAttributes attributes_;
};

}  // namespace

Game read_graphml(const Reading& reading) { return GraphmlReader(reading).read(); }

}  // namespace nimcert::detail
