// McKay's digraph6: on each line '&', the size, and the adjacency matrix, six bits a character.
#include <algorithm>

#include "lines.hpp"

namespace nimcert::detail {
namespace {

constexpr char bias = 63;
constexpr std::size_t max_written = 20'000;

Game game_of(std::string_view code, const Reading& reading, std::uint64_t line) {
  if (!std::ranges::all_of(code, [](char c) { return c >= '?' && c <= '~'; }))
    reading.fail(line, "digraph6 has only the characters from '?' to '~'");
  const std::size_t escapes = code.starts_with("~~") ? 2 : code.starts_with('~') ? 1 : 0;
  const std::size_t start = escapes == 0 ? 1 : 4 * escapes;
  std::uint64_t size = 0;
  for (std::size_t i = escapes; i < std::min(start, code.size()); ++i)
    size = size << 6 | static_cast<std::uint64_t>(code[i] - bias);
  if (size > max_positions || code.size() != start + (size * size + 5) / 6)
    reading.fail(line,
                 "the length of the line does not fit its " + std::to_string(size) + " vertices");
  Builder builder(reading);
  for (std::uint64_t u = 0; u < size; ++u) builder.position(std::to_string(u));
  for (std::uint64_t bit = 0; bit < size * size; ++bit) {
    reading.budget.spend(1);
    if (((code[start + bit / 6] - bias) >> (5 - bit % 6) & 1) != 0)
      builder.arc(std::to_string(bit / size), std::to_string(bit % size));
  }
  return builder.finish();
}

}  // namespace

Game read_digraph6(const Reading& reading) {
  constexpr std::string_view header = ">>digraph6<<";
  Lines lines(reading);
  std::uint64_t graphs = 0;
  Game game;
  for (Line line; lines.next(line);) {
    std::string_view code = trimmed(line.text);
    if (code.starts_with(header)) code.remove_prefix(header.size());
    if (code.empty()) continue;
    if (!code.starts_with('&'))
      reading.fail(line.number, "digraph6 starts with '&'; graph6 and sparse6 are not read");
    if (++graphs == reading.wanted_graph()) game = game_of(code.substr(1), reading, line.number);
  }
  reading.require_graph(graphs);
  return game;
}

void write_digraph6(std::ostream& out, const Game& game) {
  const std::size_t size = game.graph.size();
  if (size > max_written)
    throw LimitError("digraph6 is a matrix, and is written for at most 20,000 positions");
  std::string bits((size * size + 5) / 6, '\0');
  for (const Position u : game.graph.positions()) {
    for (const Position v : game.graph.options(u)) {
      const std::size_t bit = index_of(u) * size + index_of(v);
      bits[bit / 6] = static_cast<char>(bits[bit / 6] | 1 << (5 - bit % 6));
    }
  }
  std::string code = size < bias ? "&" : "&~";
  for (int shift = size < bias ? 0 : 12; shift >= 0; shift -= 6)
    code += static_cast<char>(bias + (size >> shift & 63));
  for (const char c : bits) code += static_cast<char>(bias + c);
  text::drain(out, code += '\n', true);
}

}  // namespace nimcert::detail
