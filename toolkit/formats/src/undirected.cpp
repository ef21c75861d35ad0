#include "nimcert/formats/undirected.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>

#include "lines.hpp"
#include "nimcert/formats/input.hpp"
#include "nimcert/support/text.hpp"
#include "six_bits.hpp"

namespace nimcert::detail {
namespace {

constexpr std::size_t max_vertices = 65'536;

Neighbours without_edges(std::uint64_t vertices, const std::string& source) {
  if (vertices > max_vertices)
    throw LimitError(source + ": a graph that is a parameter has at most 65,536 vertices");
  return Neighbours(vertices);
}

void join(Neighbours& graph, std::uint64_t v, std::uint64_t w) {
  graph[v].insert(static_cast<std::uint32_t>(w));
  graph[w].insert(static_cast<std::uint32_t>(v));
}

/// The upper triangle of the matrix, column by column.
Neighbours of_graph6(const SixBits& code, const Reading& reading) {
  Neighbours graph = without_edges(code.vertices(), reading.source);
  code.require_bits(graph.size() * (graph.size() - 1) / 2);
  std::uint64_t bit = 0;
  for (std::uint64_t w = 0; w < graph.size(); ++w) {
    reading.budget.spend(w);
    for (std::uint64_t v = 0; v < w; ++v) {
      if (code.bit(bit++)) join(graph, v, w);
    }
  }
  return graph;
}

/// Pairs of a bit, which moves the present vertex on, and a vertex, which is either a later present
/// vertex or a neighbour of this one.
Neighbours of_sparse6(const SixBits& code, const Reading& reading) {
  Neighbours graph = without_edges(code.vertices(), reading.source);
  std::uint64_t width = 0;
  while (std::uint64_t{1} << width < graph.size()) ++width;
  std::uint64_t present = 0;
  for (std::uint64_t at = 0; at + 1 + width <= code.bits();) {
    reading.budget.spend(1);
    if (code.bit(at++)) ++present;
    std::uint64_t other = 0;
    for (std::uint64_t i = 0; i < width; ++i) other = other << 1 | (code.bit(at++) ? 1 : 0);
    if (std::max(present, other) >= graph.size()) break;
    if (other <= present) join(graph, other, present);
    present = std::max(present, other);
  }
  return graph;
}

Neighbours read_graph6(const Reading& reading) {
  Lines lines(reading);
  std::uint64_t graphs = 0;
  Neighbours graph;
  for (Line line; lines.next(line);) {
    std::string_view text = trimmed(line.text);
    for (const std::string_view header : {">>graph6<<", ">>sparse6<<"}) {
      if (text.starts_with(header)) text.remove_prefix(header.size());
    }
    if (text.empty() || ++graphs != reading.wanted_graph()) continue;
    const bool is_sparse = text.starts_with(':');
    const SixBits code(text.substr(is_sparse ? 1 : 0), is_sparse ? "sparse6" : "graph6", reading,
                       line.number);
    graph = is_sparse ? of_sparse6(code, reading) : of_graph6(code, reading);
  }
  reading.require_graph(graphs);
  return graph;
}

bool is_plain_number(std::string_view name) {
  constexpr std::string_view greatest = "9223372036854775807";
  return is_natural(name) && (name == "0" || name[0] != '0') &&
         std::pair(name.size(), name) <= std::pair(greatest.size(), greatest);
}

/// Of each position.
std::vector<std::uint32_t> vertex_numbers(const Names& names, const Reading& reading) {
  std::vector<std::uint32_t> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  const auto name = [&](std::uint32_t u) { return names[Position{u}]; };
  const bool are_numbers = std::ranges::all_of(order, is_plain_number, name);
  if (are_numbers)
    std::ranges::sort(order, {},
                      [&](std::uint32_t u) { return std::pair(name(u).size(), name(u)); });
  if (!are_numbers || name(order.back()) != std::to_string(order.size() - 1)) {
    reading.note(std::string("the vertices are numbered from 0, in ") +
                 (are_numbers ? "ascending order" : "the order in which they first appear") +
                 ", so " + text::shown(name(order[0])) + " is 0");
  }
  std::vector<std::uint32_t> numbers(order.size());
  for (std::uint32_t i = 0; i < order.size(); ++i) numbers[order[i]] = i;
  return numbers;
}

}  // namespace

bool is_graph6(const std::string& path) {
  const std::string extension = text::lower_case(std::filesystem::path(path).extension().string());
  return extension == ".g6" || extension == ".s6" || extension == ".graph6" ||
         extension == ".sparse6";
}

Neighbours read_undirected(const std::string& path, LoadOptions options, const Budget& budget,
                           std::vector<std::string>* names) {
  options.format.reset();  // that is the rule file's
  options.undirected = Undirected::forward;
  Input input(path, options.note, budget);
  const Reading reading(input.stream(), input.name(), options, budget);
  if (is_graph6(path)) return read_graph6(reading);
  const Game game = read_graph(input, format_of(path, options), options);
  Neighbours graph = without_edges(game.graph.size(), input.name());
  const std::vector<std::uint32_t> numbers = vertex_numbers(game.names, reading);
  if (names != nullptr) names->resize(numbers.size());
  for (const Position u : game.graph.positions()) {
    if (names != nullptr) (*names)[numbers[index_of(u)]] = game.names[u];
    for (const Position v : game.graph.options(u))
      join(graph, numbers[index_of(u)], numbers[index_of(v)]);
    budget.spend(1 + game.graph.options(u).size());
  }
  return graph;
}

}  // namespace nimcert::detail
