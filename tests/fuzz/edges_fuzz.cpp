// An edge list is refused with a message, or gives a game that survives being written and read.
#include <sstream>

#include "nimcert/games/game.hpp"
#include "nimcert/props/theorem.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimcert;
  std::istringstream in({reinterpret_cast<const char*>(data), size});
  Game game;
  try {
    game = read_edge_list(in, "input", static_cast<FirstLine>(size % 3));
  } catch (const InputError&) {
    return 0;
  } catch (const LimitError&) {
    return 0;
  }
  std::stringstream file;
  write_game(file, game);
  props::require(read_game(file, "copy").graph == game.graph, "the game changed");
  return 0;
}
