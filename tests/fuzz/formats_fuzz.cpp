// In each format, a text is refused with a message, or gives a game that survives being written and
// read. DOT is left out: its parser is Graphviz's.
#include <sstream>

#include "nimcert/games/load.hpp"
#include "nimcert/props/theorem.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimcert;
  const std::string text(reinterpret_cast<const char*>(data), size);
  for (const GameFormat format : {GameFormat::edges, GameFormat::adjacency, GameFormat::json,
                                  GameFormat::graphml, GameFormat::digraph6}) {
    std::istringstream in(text);
    Game game;
    try {
      game = read_game(in, "input", format,
                       {.format = size % 5 == 0 ? std::nullopt : std::optional(format),
                        .first_line = static_cast<FirstLine>(size % 3),
                        .undirected = Undirected::both});
    } catch (const InputError&) {
      continue;
    } catch (const LimitError&) {
      continue;
    }
    if (game.graph.size() > 10'000) continue;  // by a count on the first line
    std::stringstream file;
    write_game(file, game);
    props::require(read_game(file, "copy").graph == game.graph, "the game changed");
  }
  return 0;
}
