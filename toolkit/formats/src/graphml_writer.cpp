// Writes GraphML, which takes no library.
#include <algorithm>

#include "reading.hpp"

namespace nimcert::detail {
namespace {

std::string xml_name(std::string_view name) {
  const bool is_text =
      name.find("\xef\xbf\xbe") == std::string_view::npos &&
      name.find("\xef\xbf\xbf") == std::string_view::npos &&
      std::ranges::none_of(name, [](unsigned char c) { return c < ' ' && c != '\t'; });
  if (!is_text) throw InputError("GraphML cannot hold the name " + text::shown(name));
  return '"' + xml_text(name) + '"';
}

}  // namespace

std::string xml_text(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const bool special = std::string_view("&<>\"\t").find(c) != std::string_view::npos;
    result += special ? "&#" + std::to_string(c) + ';' : std::string(1, c);
  }
  return result;
}

void write_graphml(std::ostream& out, const Game& game) {
  const PerPosition<char> marks = marks_of(game);
  std::string buffer = R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="mark" for="node" attr.name="mark" attr.type="string"/>
  <graph edgedefault="directed">
)";
  for (const Position u : game.graph.positions()) {
    (buffer += "    <node id=") += xml_name(game.names[u]);
    buffer += marks[u] == 0 ? "/>\n"
                            : std::string(R"(><data key="mark">)") + marks[u] + "</data></node>\n";
    text::drain(out, buffer);
  }
  for (const Position u : game.graph.positions()) {
    const std::string source = "    <edge source=" + xml_name(game.names[u]) + " target=";
    for (const Position v : game.graph.options(u))
      ((buffer += source) += xml_name(game.names[v])) += "/>\n";
    text::drain(out, buffer);
  }
  text::drain(out, buffer += "  </graph>\n</graphml>\n", true);
}

}  // namespace nimcert::detail
