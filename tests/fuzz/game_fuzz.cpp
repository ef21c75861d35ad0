// The two readers of game files read the same game, or both refuse.
#include <cstdint>

#include "nimcert/props/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  nimcert::props::game_readers_agree({reinterpret_cast<const char*>(data), size});
  return 0;
}
