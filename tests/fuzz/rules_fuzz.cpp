// The two readers of rule files generate the same moves, or both refuse.
#include <cstdint>

#include "nimcert/props/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  nimcert::props::rule_readers_agree({reinterpret_cast<const char*>(data), size});
  return 0;
}
