// DOT, through Graphviz's own parser. By default a position is a node's name, not its label.
#include <algorithm>

#include "dot_size.hpp"
#include "nimcert/formats/graphviz.hpp"
#include "nimcert/support/memory.hpp"
#include "nodes.hpp"

namespace nimcert::detail {
namespace {

std::string_view attribute(void* object, std::string key) {
  const char* value = agget(object, key.data());
  return value == nullptr ? "" : value;
}

/// Before the wait, and not after it.
void weigh_dot(const std::string& text, const Reading& reading) {
  constexpr double bytes_for_an_arc = 160;  // that Graphviz takes at least
  constexpr double many_arcs = 200'000;
  constexpr std::size_t many_bytes = 8 << 20;
  const double arcs = arcs_in_dot(text, reading.budget);
  if (arcs >= many_arcs || text.size() >= many_bytes)
    reading.note(
        "a large DOT file is slow to read; as CSV or as a .game file, the same game takes a tenth "
        "of the time and memory");
  require_memory(bytes_for_an_arc * arcs, "the arcs of " + reading.source);
}

}  // namespace

Game read_dot(const Reading& reading) {
  const std::string text = reading.rest();
  weigh_dot(text, reading);
  Graphviz graphviz;
  const std::vector<Graphviz::Graph> graphs = graphviz.parse(text, reading.budget);
  if (const std::string& complaint = graphviz.complaints(); !complaint.empty())
    reading.fail(0, "Graphviz says: " + text::printable(complaint.substr(
                                            0, std::min<std::size_t>(complaint.find('\n'), 200))));
  reading.require_graph(graphs.size());
  Agraph_t* graph = graphs[reading.wanted_graph() - 1].get();
  Builder builder(reading);
  NodeAttributes attributes(reading);
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    const std::string name = agnameof(node);
    if (name.starts_with('%'))
      reading.fail(0, "Graphviz does not keep a name that starts with '%'");
    builder.position(name);
    builder.mark(name, std::string{attributes.mark_in(attribute(node, "mark"))});
    attributes.offer(name, NodeNames::name, attribute(node, "name"));
    if (const std::string_view label = attribute(node, "label"); label != "\\N")
      attributes.offer(name, NodeNames::label, label);
  }
  bool redirected = false;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge)) {
      builder.edge(agnameof(node), agnameof(aghead(edge)), agisdirected(graph) != 0);
      redirected =
          redirected || (!attribute(edge, "dir").empty() && attribute(edge, "dir") != "forward");
    }
  }
  if (redirected) reading.note("the attribute dir only places arrowheads, and is ignored");
  return attributes.named(builder.finish());
}

}  // namespace nimcert::detail
