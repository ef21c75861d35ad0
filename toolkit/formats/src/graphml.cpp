// GraphML, through Expat. Nested graphs belong to the graph around them.
#include <expat.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <set>

#include "lines.hpp"

namespace nimcert::detail {
namespace {

class GraphmlReader {
 public:
  explicit GraphmlReader(const Reading& reading) : reading_(reading), builder_(reading) {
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
        if (reader.open_.back().is_mark) reader.mark_.append(text, static_cast<std::size_t>(size));
      });
    });
  }

  Game read() {
    for (bool last = false; !last;) {
      const std::string text = reading_.chunk();
      last = text.empty();
      if (XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), last ? 1 : 0) ==
          XML_STATUS_OK)
        continue;
      if (thrown_) std::rethrow_exception(thrown_);
      fail(std::string("this is not XML: ") + XML_ErrorString(XML_GetErrorCode(parser_.get())));
    }
    reading_.require_graph(graphs_);
    return builder_.finish();
  }

 private:
  struct Element {
    bool is_ours = true;  ///< not data, nor part of another graph
    bool in_graph = false;
    bool directed = false;
    bool is_mark = false;
    std::optional<std::string> node{};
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

  static std::string_view local(std::string_view tag) { return tag.substr(tag.find(':') + 1); }

  std::string_view attribute(const char** attributes, std::string_view key,
                             bool needed = false) const {
    for (; *attributes != nullptr; attributes += 2) {
      if (key == *attributes) return attributes[1];
    }
    if (needed) fail("the attribute " + std::string(key) + " is missing");
    return {};
  }

  void open(std::string_view tag, const char** attributes) {
    if (open_.size() == 1 && tag != "graphml") fail("this is XML, but not GraphML");
    Element element = open_.back();
    element.is_mark = false;
    if (!element.is_ours) {
    } else if (tag == "key" && attribute(attributes, "attr.name") == "mark") {
      mark_keys_.emplace(attribute(attributes, "id"));
    } else if (tag == "graph") {
      element.is_ours = element.in_graph || ++graphs_ == reading_.wanted_graph();
      element.in_graph = true;
      element.directed = attribute(attributes, "edgedefault") == "directed";
      element.node.reset();
    } else if (tag == "node") {
      builder_.position(element.node.emplace(attribute(attributes, "id", true)), line());
    } else if (tag == "edge") {
      const std::string_view directed = attribute(attributes, "directed");
      builder_.edge(attribute(attributes, "source", true), attribute(attributes, "target", true),
                    directed.empty() ? element.directed : directed == "true" || directed == "1",
                    line());
      element.node.reset();
    } else if (tag == "hyperedge" || tag == "locator") {
      fail("a " + std::string(tag) + " is not read");
    } else if (tag == "data") {
      element.is_ours = false;
      element.is_mark = element.node && mark_keys_.contains(attribute(attributes, "key"));
    }
    open_.push_back(std::move(element));
  }

  void close() {
    if (const Element& element = open_.back(); element.is_mark && element.node)
      builder_.mark(*element.node, trimmed(std::exchange(mark_, {})));
    open_.pop_back();
  }

  [[nodiscard]] std::uint64_t line() const { return XML_GetCurrentLineNumber(parser_.get()); }
  [[noreturn]] void fail(const std::string& cause) const { reading_.fail(line(), cause); }

  const Reading& reading_;
  Builder builder_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"),
                                                                       XML_ParserFree};
  std::exception_ptr thrown_;
  std::vector<Element> open_{1};
  std::set<std::string, std::less<>> mark_keys_;
  std::string mark_;
  std::uint64_t graphs_ = 0;
};

}  // namespace

Game read_graphml(const Reading& reading) { return GraphmlReader(reading).read(); }

}  // namespace nimcert::detail
