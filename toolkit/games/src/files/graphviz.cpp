#include "graphviz.hpp"

#include <algorithm>

namespace nimcert::detail {
namespace {

std::mutex in_use;
std::string* collected = nullptr;

int collect(char* message) {  // NOLINT(readability-non-const-parameter): Graphviz's signature
  *collected += message;
  return 0;
}

int read_some(void* channel, char* buffer, int size) {
  auto& text = *static_cast<std::string_view*>(channel);
  const std::size_t copied = text.copy(buffer, static_cast<std::size_t>(size));
  text.remove_prefix(copied);
  return static_cast<int>(copied);
}

std::vector<Graphviz::Graph> read_graphs(std::string_view& text) {
  static Agiodisc_t io{read_some, AgIoDisc.putstr, AgIoDisc.flush};
  static Agdisc_t discipline = [] {
    Agdisc_t copy = AgDefaultDisc;
    copy.io = &io;
    return copy;
  }();
  std::vector<Graphviz::Graph> graphs;
  agreadline(1);
  while (Agraph_t* graph = agread(&text, &discipline)) graphs.emplace_back(graph, agclose);
  agreseterrors();
  return graphs;
}

/// The lexer keeps its state, and what it has not used, from one text to the next.
bool is_at_rest() {
  std::string_view probe = "digraph {}";
  return read_graphs(probe).size() == 1 && probe.empty();
}

}  // namespace

Graphviz::Graphviz() : lock_(in_use), former_handler_(agseterrf(collect)) {
  collected = &complaints_;
}

Graphviz::~Graphviz() { agseterrf(former_handler_); }

std::vector<Graphviz::Graph> Graphviz::parse(std::string_view text) {
  const auto brackets = static_cast<std::size_t>(std::ranges::count(text, '<'));
  std::vector<Graph> graphs = read_graphs(text);
  std::string own = complaints_;
  bool whole = text.empty();
  for (const std::string& closer :
       {std::string(), std::string("*/"), std::string("\""), std::string(brackets, '>')}) {
    if (is_at_rest()) break;
    whole = false;
    std::string_view rest = closer;
    read_graphs(rest);
  }
  complaints_ = whole || !own.empty()
                    ? own
                    : "the text has a stray '@', or ends inside a comment, a quote or <...>";
  return graphs;
}

}  // namespace nimcert::detail
