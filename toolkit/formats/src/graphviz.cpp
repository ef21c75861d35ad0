#include "nimcert/formats/graphviz.hpp"

#include <algorithm>
#include <exception>

#include "nimcert/support/memory.hpp"

namespace nimcert::detail {
namespace {

std::mutex in_use;
std::string* collected = nullptr;

int collect(char* message) {  // NOLINT(readability-non-const-parameter): Graphviz's signature
  constexpr std::size_t enough = 1 << 12;
  if (collected->size() < enough) *collected += message;
  return 0;
}

/// The text that Graphviz has yet to read. No exception may pass through Graphviz, so a stop looks
/// to it like the end of the text.
class Channel {
 public:
  explicit Channel(std::string_view text, Budget budget = Budget())
      : text_(text), budget_(std::move(budget)) {}

  /// Graphviz counts lines from the last directive like this one.
  void begin_graph() { directive_ = "\n# " + std::to_string(line_) + '\n'; }

  /// Since version 13, what the parser has read beyond the end of a graph is lost. So no piece goes
  /// past a brace.
  std::size_t read(char* buffer, std::size_t size) {
    if (!directive_.empty()) {
      const std::size_t copied = directive_.copy(buffer, size);
      directive_.erase(0, copied);
      return copied;
    }
    std::string_view piece = text_.substr(0, size);
    if (const std::size_t brace = piece.find('}'); brace != std::string_view::npos)
      piece = piece.substr(0, brace + 1);
    if (!may_take(piece.size() * for_a_byte)) return 0;
    has_ended_ = piece.empty();
    line_ += static_cast<std::size_t>(std::ranges::count(piece, '\n'));
    text_.remove_prefix(piece.size());
    return piece.copy(buffer, size);
  }

  bool may_make_an_arc() { return may_take(for_an_arc); }

  [[nodiscard]] bool has_ended() const { return has_ended_; }
  void rethrow_a_stop() const {
    if (stopped_) std::rethrow_exception(stopped_);
  }

 private:
  // Generous guesses, in bytes.
  static constexpr std::size_t for_a_byte = 128;
  static constexpr std::size_t for_an_arc = 1024;
  static constexpr std::size_t between_looks = 4 << 20;

  /// Graphviz does not survive an allocation that fails, so it is stopped before.
  bool may_take(std::size_t bytes) try {
    if (stopped_) return false;
    taken_ += bytes;
    if (taken_ < between_looks) return true;
    budget_.check();
    if (memory_left() < 2 * between_looks) throw std::bad_alloc();
    taken_ = 0;
    return true;
  } catch (...) {
    stopped_ = std::current_exception();
    return false;
  }

  std::string_view text_;
  Budget budget_;
  std::string directive_;
  std::size_t line_ = 1;
  std::size_t taken_ = 0;
  bool has_ended_ = false;
  std::exception_ptr stopped_;
};

Channel* being_read = nullptr;

int read_some(void* channel, char* buffer, int size) {
  return static_cast<int>(
      static_cast<Channel*>(channel)->read(buffer, static_cast<std::size_t>(size)));
}

/// An arc that gets no number is not made.
long number_object(void* state, int type, char* name, IDTYPE* number, int is_new) {
  if (type == AGEDGE && is_new != 0 && being_read != nullptr && !being_read->may_make_an_arc())
    return 0;
  return AgIdDisc.map(state, type, name, number, is_new);
}

Agdisc_t* discipline() {
  static Agiodisc_t io = AgIoDisc;
  static Agiddisc_t numbers = AgIdDisc;
  static Agdisc_t both = AgDefaultDisc;
  io.afread = read_some;
  numbers.map = number_object;
  both.io = &io;
  both.id = &numbers;
  return &both;
}

Graphviz::Graph read_next_graph(Channel& channel) {
  channel.begin_graph();
  being_read = &channel;
  Agraph_t* const graph = agread(&channel, discipline());
  being_read = nullptr;
  return {graph, agclose};
}

std::vector<Graphviz::Graph> read_graphs(Channel& channel) {
  std::vector<Graphviz::Graph> graphs;
  while (Graphviz::Graph graph = read_next_graph(channel)) graphs.push_back(std::move(graph));
  agreseterrors();
  return graphs;
}

/// Before version 13, the lexer keeps its state, and what it has not used, from one text to the
/// next.
bool is_at_rest() {
  Channel probe("digraph {}");
  return read_graphs(probe).size() == 1 && probe.has_ended();
}

}  // namespace

Graphviz::Graphviz() : lock_(in_use), former_handler_(agseterrf(collect)) {
  collected = &complaints_;
}

Graphviz::~Graphviz() { agseterrf(former_handler_); }

std::vector<Graphviz::Graph> Graphviz::parse(std::string_view text, const Budget& budget) {
  const auto brackets = static_cast<std::size_t>(std::ranges::count(text, '<'));
  Channel channel(text, budget);
  std::vector<Graph> graphs = read_graphs(channel);
  std::string own = complaints_;
  bool whole = channel.has_ended();
  for (const std::string& closer :
       {std::string(), std::string("*/"), std::string("\""), std::string(brackets, '>')}) {
    if (is_at_rest()) break;
    whole = false;
    Channel rest(closer);
    read_graphs(rest);
  }
  channel.rethrow_a_stop();
  complaints_ = whole || !own.empty()
                    ? own
                    : "the text has a stray '@', or ends inside a comment, a quote or <...>";
  return graphs;
}

}  // namespace nimcert::detail
