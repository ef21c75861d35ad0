#include "graphviz.hpp"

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

}  // namespace

Graphviz::Graphviz() : lock_(in_use), former_handler_(agseterrf(collect)) {
  collected = &complaints_;
}

Graphviz::~Graphviz() { agseterrf(former_handler_); }

std::vector<Graphviz::Graph> Graphviz::parse(std::string_view text) {
  static Agiodisc_t io{read_some, AgIoDisc.putstr, AgIoDisc.flush};
  static Agdisc_t discipline = [] {
    Agdisc_t copy = AgDefaultDisc;
    copy.io = &io;
    return copy;
  }();
  std::vector<Graph> graphs;
  agreadline(1);
  while (Agraph_t* graph = agread(&text, &discipline)) graphs.emplace_back(graph, agclose);
  agreseterrors();
  return graphs;
}

}  // namespace nimcert::detail
