// How much memory there is, as Linux tells in /proc and in the files of control groups. Where they
// are missing, there is no limit.
#pragma once

#include <cstdint>
#include <memory>
#include <new>
#include <string>

namespace nimcert {

/// Work that was refused or stopped before the memory ran out. This is no LimitError: it says
/// nothing of the game, so no solver may turn it into an "unknown".
class OutOfMemory : public std::bad_alloc {
 public:
  explicit OutOfMemory(const std::string& cause)
      : message_(std::make_shared<const std::string>("out of memory: " + cause)) {}

  [[nodiscard]] const char* what() const noexcept override { return message_->c_str(); }

 private:
  std::shared_ptr<const std::string> message_;  // so that a copy cannot throw
};

namespace detail {

inline constexpr std::uint64_t no_limit = ~std::uint64_t{0};

/// What the machine, and each control group around this process, can still give. Files that are
/// only cached count as free.
struct SystemMemory {
  std::uint64_t available = no_limit;
  std::uint64_t with_swap = no_limit;  ///< beyond this, the system kills a process
};

/// `root` is put before each path.
SystemMemory system_memory(const std::string& root);
/// With the root that NIMCERT_SYSTEM_ROOT names, if it is set.
SystemMemory system_memory();

/// In bytes.
struct ProcessMemory {
  std::uint64_t addresses = 0;
  std::uint64_t resident = 0;
  std::uint64_t data = 0;  ///< reserved for writing, whether it is used or not
};

ProcessMemory process_memory();

/// What this process can still take, under its own limits and the system's.
std::uint64_t memory_left();

/// Throws OutOfMemory unless so many bytes are left. `what` needs them.
void require_memory(double bytes, const std::string& what);

/// Throws OutOfMemory if this process keeps growing while the system has almost nothing left, as
/// when other jobs have grown too. Any thread may call it, however often.
void watch_memory();

/// "200 MiB", "21.4 GiB".
std::string rounded_size(double bytes);

}  // namespace detail
}  // namespace nimcert
