// Work that may crash, or never end, in a process of its own.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace nimcert::props {

enum class Ending : std::uint8_t { replied, out_of_time, out_of_memory, killed };

struct Ended {
  Ending ending;
  std::string reply{};
};

/// Does the work in a copy of this process, for at most so much processor time. The copy prints
/// nothing, leaves an interrupt to this process, and ends with it. The reply must be text.
Ended run_apart(const std::function<std::string()>& work, double seconds);

}  // namespace nimcert::props
