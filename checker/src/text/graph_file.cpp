// Reads a list of edges, or graph6 or sparse6 as B. McKay's "Description of graph6, sparse6 and
// digraph6 encodings" defines them. Near-linear time.
#include "graph_file.hpp"

#include <algorithm>
#include <map>

#include "../containers/collections.hpp"
#include "../digest/hashed_source.hpp"
#include "file.hpp"
#include "first_line.hpp"
#include "spelling.hpp"
#include "text.hpp"

namespace nimcert::checker {
namespace {

constexpr Number most_vertices = 65536;

using Vertex = std::uint16_t;

class Graph {
 public:
  explicit Graph(Text& text) : text_(text) {}

  Number size() const { return neighbours_.size(); }
  void resize(Number vertices) {
    if (vertices > most_vertices)
      text_.fail("the graph passes the limit of 65536 vertices", Status::undecided);
    neighbours_.resize(narrow<std::size_t>(vertices));
  }

  void add_edge(Number v, Number w) {
    ends_ += 2;
    if (ends_ > most_held) text_.fail("the graph passes the limit on items", Status::undecided);
    neighbours_[narrow<std::size_t>(v)].push_back(narrow<Vertex>(w));
    neighbours_[narrow<std::size_t>(w)].push_back(narrow<Vertex>(v));
  }

  // The vertices in their new order.
  Datum as_value(const std::vector<std::size_t>& order, Store& store) const {
    std::vector<Integer> new_number(order.size());
    for (std::size_t i = 0; i < order.size(); ++i) new_number[order[i]] = narrow<Integer>(i);
    ListMaker list(store, order.size());
    for (const std::size_t v : order) {
      SetMaker set(store);
      for (const Vertex w : neighbours_[v]) set.add(Datum::of_number(new_number[w]));
      list.add(set.finish());
    }
    return list.finish();
  }

  std::vector<std::size_t> own_order() const {
    std::vector<std::size_t> order(neighbours_.size());
    for (std::size_t v = 0; v < order.size(); ++v) order[v] = v;
    return order;
  }

 private:
  Text& text_;
  std::vector<std::vector<Vertex>> neighbours_;
  Number ends_ = 0;
};

// If all the names are numbers, the vertices are numbered in their ascending order; otherwise, in
// the order in which the names first appear.
Datum read_edges(Text& text, FirstLine& first_line, Store& store) {
  Graph graph(text);
  std::map<std::string, Number> vertices;
  Tuple numbers;  // the names, as far as they are numbers
  Tuple word;
  const auto read_vertex = [&] {
    const auto [entry, is_new] = vertices.insert({std::string(text.name()), graph.size()});
    first_line.add_name(entry->first, entry->second);
    if (!is_new) return entry->second;
    // Such a line would be one vertex, where its author meant an edge.
    if (entry->first.find_first_of(",;>") != std::string::npos)
      text.fail("the ends of an edge need a space between them, and hold none of , ; >");
    graph.resize(graph.size() + 1);
    if (read_numbers(entry->first, word) && word.size() == 1) numbers.push_back(word[0]);
    return entry->second;
  };
  while (text.next_line()) {
    const Number v = read_vertex();
    if (!text.at_line_end()) graph.add_edge(v, read_vertex());
    first_line.end_line(text);
    text.end_line();
  }
  std::vector<std::size_t> order = graph.own_order();
  if (numbers.size() == order.size())
    std::ranges::sort(order, {}, [&](std::size_t v) { return numbers[v]; });
  return graph.as_value(order, store);
}

// Each byte from 63 to 126 holds six bits, the highest first.
class SixBits {
 public:
  explicit SixBits(Text& text) : text_(text) {}

  bool at_byte_end() const { return left_ == 0; }
  bool has_byte() {
    const int c = text_.bytes().peek();
    return c >= 63 && c <= 126;
  }

  // Nothing if the bits end first.
  std::optional<Number> take(int count) {
    Number number = 0;
    for (int i = 0; i < count; ++i) {
      if (left_ == 0 && !has_byte()) return std::nullopt;
      if (left_ == 0) load();
      --left_;
      number = 2 * number + (byte_ >> left_ & 1U);
    }
    return number;
  }

  Number need(int count) {
    const std::optional<Number> number = take(count);
    if (!number) text_.expected("a further character of the graph, from ? to ~");
    return *number;
  }

  // N(n), which is as short as n allows.
  Number vertices() {
    const Number small = need(6);
    if (small < 63) return small;
    const Number n = need(18);
    if (n < 63) text_.fail("the number of vertices is written too long");
    return n;  // the longest form starts like a number that is past the limit
  }

 private:
  void load() {
    byte_ = narrow<unsigned>(text_.bytes().peek() - 63);
    text_.bytes().skip(1);
    left_ = 6;
  }

  Text& text_;
  unsigned byte_ = 0;
  int left_ = 0;
};

// The upper triangle of the matrix, column by column, and then zeros.
void read_graph6(Text& text, SixBits& bits, Graph& graph) {
  for (Number w = 1; w < graph.size(); ++w)
    for (Number v = 0; v < w; ++v)
      if (bits.need(1) == 1) graph.add_edge(v, w);
  while (!bits.at_byte_end())
    if (bits.need(1) == 1) text.fail("the graph is not padded with zeros");
}

// Pairs of a bit b and a number x. What goes past the last vertex is padding.
void read_sparse6(SixBits& bits, Graph& graph) {
  const Number n = graph.size();
  const int k = n == 0 ? 0 : 64 - std::countl_zero(n - 1);
  Number v = 0;
  while (v < n) {
    const std::optional<Number> b = bits.take(1);
    const std::optional<Number> x = bits.take(k);
    if (!b || !x) return;
    v += *b;
    if (*x > v)
      v = *x;
    else if (v < n)
      graph.add_edge(*x, v);
  }
}

bool take_header(Text& text, std::string_view header) {
  const bool has_it = text.bytes().ahead().starts_with(header);
  if (has_it) text.bytes().skip(header.size());
  return has_it;
}

Datum read_nauty(Text& text, Store& store) {
  const bool says_dense = take_header(text, ">>graph6<<");
  const bool says_sparse = !says_dense && take_header(text, ">>sparse6<<");
  const bool is_sparse = text.take(':');
  if (is_sparse ? says_dense : says_sparse) text.fail("the header is that of the other format");
  SixBits bits(text);
  Graph graph(text);
  graph.resize(bits.vertices());
  if (is_sparse)
    read_sparse6(bits, graph);
  else
    read_graph6(text, bits, graph);
  text.end_line();
  if (text.next_line()) text.fail("the file holds more than one graph");
  return graph.as_value(graph.own_order(), store);
}

bool ends_with_any(std::string_view path, std::initializer_list<std::string_view> ends) {
  return std::ranges::any_of(ends, [&](std::string_view end) { return path.ends_with(end); });
}

bool is_nauty(std::string_view path) {
  return ends_with_any(path, {".g6", ".s6", ".graph6", ".sparse6"});
}

}  // namespace

bool is_graph_file(std::string_view path) {
  return is_nauty(path) || ends_with_any(path, {".edges", ".edgelist", ".txt"});
}

GraphFile read_graph_file(const std::string& path, Store& store) {
  if (!is_graph_file(path))
    throw Failure{Status::malformed,
                  cite(path) + ": expected a graph in a file that ends in .g6, .s6, .graph6, " +
                      ".sparse6, .edges, .edgelist or .txt; nimcert verify converts others"};
  const File file(path);
  HashedSource hashed(file.source());
  Text text(hashed.source());
  FirstLine first_line;
  const Datum graph =
      is_nauty(path) ? read_nauty(text, store) : read_edges(text, first_line, store);
  return {graph, first_line.warning_for(text.file()) + text.warnings(), hashed.line()};
}

}  // namespace nimcert::checker
