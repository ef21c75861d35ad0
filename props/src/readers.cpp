#include "nimcert/props/readers.hpp"

#include <sstream>

#include "nimcert/checker/readings.hpp"
#include "nimcert/games/game.hpp"
#include "nimcert/props/theorem.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::props {
namespace {

using checker::readings::Line;

/// Empty if the text is refused.
std::vector<Line> our_lines(const std::string& text) try {
  std::istringstream in(text);
  const Game game = read_game(in, "text");
  std::vector<Line> lines;
  for (const Position u : game.graph.positions()) {
    lines.push_back({std::string(game.names[u]), {}, 0});
    for (const Position v : game.graph.options(u)) lines.back().options.insert(index_of(v));
  }
  for (const Position u : game.n_terminals) lines[index_of(u)].mark = 'N';
  for (const Position u : game.p_terminals) lines[index_of(u)].mark = 'P';
  return lines;
} catch (const Error&) {
  return {};
}

}  // namespace

bool game_readers_agree(const std::string& text) {
  const std::vector<Line> ours = our_lines(text);
  if (ours != checker::readings::of_game_file(text))
    throw Failure("the readers differ on " + text::printable(text));
  return !ours.empty();
}

}  // namespace nimcert::props
