#include "nimcert/formats/graphviz.hpp"

#include <algorithm>
#include <exception>

namespace nimcert::detail {
namespace {

std::mutex in_use;
std::string* collected = nullptr;

int collect(char* message) {  // NOLINT(readability-non-const-parameter): Graphviz's signature
  *collected += message;
  return 0;
}

/// The text that Graphviz has yet to read.
struct Channel {
  std::string_view text;
  const Budget* budget = nullptr;
  std::exception_ptr stopped{};
};

/// No exception may pass through Graphviz, so a stop looks to it like the end of the text.
int read_some(void* pointer, char* buffer, int size) {
  auto& channel = *static_cast<Channel*>(pointer);
  try {
    if (channel.budget != nullptr && !channel.stopped) channel.budget->check();
  } catch (...) {
    channel.stopped = std::current_exception();
    channel.text = {};
  }
  const std::size_t copied = channel.text.copy(buffer, static_cast<std::size_t>(size));
  channel.text.remove_prefix(copied);
  return static_cast<int>(copied);
}

std::vector<Graphviz::Graph> read_graphs(Channel& channel) {
  static Agiodisc_t io{read_some, AgIoDisc.putstr, AgIoDisc.flush};
  static Agdisc_t discipline = [] {
    Agdisc_t copy = AgDefaultDisc;
    copy.io = &io;
    return copy;
  }();
  std::vector<Graphviz::Graph> graphs;
  agreadline(1);
  while (Agraph_t* graph = agread(&channel, &discipline)) graphs.emplace_back(graph, agclose);
  agreseterrors();
  return graphs;
}

/// The lexer keeps its state, and what it has not used, from one text to the next.
bool is_at_rest() {
  Channel probe{"digraph {}"};
  return read_graphs(probe).size() == 1 && probe.text.empty();
}

}  // namespace

Graphviz::Graphviz() : lock_(in_use), former_handler_(agseterrf(collect)) {
  collected = &complaints_;
}

Graphviz::~Graphviz() { agseterrf(former_handler_); }

std::vector<Graphviz::Graph> Graphviz::parse(std::string_view text, const Budget& budget) {
  const auto brackets = static_cast<std::size_t>(std::ranges::count(text, '<'));
  Channel channel{text, &budget};
  std::vector<Graph> graphs = read_graphs(channel);
  std::string own = complaints_;
  bool whole = channel.text.empty();
  for (const std::string& closer :
       {std::string(), std::string("*/"), std::string("\""), std::string(brackets, '>')}) {
    if (is_at_rest()) break;
    whole = false;
    Channel rest{closer};
    read_graphs(rest);
  }
  if (channel.stopped) std::rethrow_exception(channel.stopped);
  complaints_ = whole || !own.empty()
                    ? own
                    : "the text has a stray '@', or ends inside a comment, a quote or <...>";
  return graphs;
}

}  // namespace nimcert::detail
