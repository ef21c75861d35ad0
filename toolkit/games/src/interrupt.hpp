// Lets a host, such as Python, stop long work: its hook may throw at any poll().
#pragma once

namespace nimcert::detail {

inline thread_local void (*interrupt_hook)() = nullptr;

inline void poll() {
  if (interrupt_hook != nullptr) interrupt_hook();
}

}  // namespace nimcert::detail
