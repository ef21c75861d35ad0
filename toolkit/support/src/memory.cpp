#include "nimcert/support/memory.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <sstream>

#include "nimcert/support/words.hpp"

namespace nimcert::detail {
namespace {

constexpr std::uint64_t kib = 1024;
constexpr std::uint64_t mib = kib * kib;

/// Empty if the file cannot be read.
std::string content_of(const std::string& path) {
  std::ifstream in(path);
  std::string text;
  std::getline(in, text, '\0');
  return text;
}

/// The number after `key`, on the first line that starts with it. None for a word, such as "max".
std::optional<std::uint64_t> number_after(const std::string& key, const std::string& text) {
  const std::size_t line = ('\n' + text).find('\n' + key);
  if (line == std::string::npos) return std::nullopt;
  const std::size_t begin = std::min(text.find_first_not_of(" \t", line + key.size()), text.size());
  std::uint64_t number = 0;
  const auto error = std::from_chars(text.data() + begin, text.data() + text.size(), number).ec;
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

std::uint64_t less_or_0(std::uint64_t whole, std::uint64_t part) {
  return whole - std::min(whole, part);
}

/// One version of control groups, as the kernel's admin-guide describes it.
struct Hierarchy {
  const char* file_system;
  const char* controller;  ///< in /proc/self/cgroup, and among the options of the mount
  const char* limit;
  const char* usage;
  std::array<const char*, 2> cached;  ///< in memory.stat
};

constexpr std::array<Hierarchy, 2> hierarchies{
    {{"cgroup2", "", "/memory.max", "/memory.current", {"active_file ", "inactive_file "}},
     {"cgroup",
      "memory",
      "/memory.limit_in_bytes",
      "/memory.usage_in_bytes",
      {"total_active_file ", "total_inactive_file "}}}};

bool is_among(const std::string& item, const std::string& list) {
  return (',' + list + ',').find(',' + item + ',') != std::string::npos;
}

/// From lines such as "4:cpu,memory:/jobs/17".
std::optional<std::string> own_group(const Hierarchy& hierarchy, const std::string& groups) {
  std::istringstream lines(groups);
  for (std::string id, controllers, path; std::getline(lines, id, ':') &&
                                          std::getline(lines, controllers, ':') &&
                                          std::getline(lines, path);) {
    if (is_among(hierarchy.controller, controllers)) return path;
  }
  return std::nullopt;
}

std::uint64_t left_in_group(const Hierarchy& hierarchy, const std::string& folder) {
  constexpr std::uint64_t stands_for_none = std::uint64_t{1} << 62;
  const auto limit = number_after("", content_of(folder + hierarchy.limit));
  if (!limit || *limit >= stands_for_none) return no_limit;
  std::uint64_t used = number_after("", content_of(folder + hierarchy.usage)).value_or(0);
  const std::string statistics = content_of(folder + "/memory.stat");
  for (const char* key : hierarchy.cached)
    used = less_or_0(used, number_after(key, statistics).value_or(0));
  return less_or_0(*limit, used);
}

/// The least that is left in the group and in its ancestors, as far as this mount shows them. In a
/// container, the mount begins at the container's own group. Its line is as in proc(5).
std::uint64_t left_in_mount(const Hierarchy& hierarchy, const std::string& group,
                            const std::string& line, const std::string& root) {
  const std::size_t separator = line.find(" - " + std::string(hierarchy.file_system) + ' ');
  if (separator == std::string::npos) return no_limit;
  if (*hierarchy.controller != '\0' &&
      !is_among(hierarchy.controller, line.substr(line.rfind(' ') + 1)))
    return no_limit;
  std::string skipped;
  std::string top;
  std::string folder;
  std::istringstream(line) >> skipped >> skipped >> skipped >> top >> folder;
  if (top == "/") top.clear();
  if (!(group + '/').starts_with(top + '/')) return no_limit;
  folder.insert(0, root);
  std::uint64_t left = left_in_group(hierarchy, folder);
  std::istringstream names(group.substr(top.size()));
  for (std::string name; std::getline(names, name, '/');) {
    if (!name.empty()) left = std::min(left, left_in_group(hierarchy, (folder += '/') += name));
  }
  return left;
}

std::uint64_t left_in_groups(const std::string& root) {
  const std::string groups = content_of(root + "/proc/self/cgroup");
  const std::string mounts = content_of(root + "/proc/self/mountinfo");
  std::uint64_t left = no_limit;
  for (const Hierarchy& hierarchy : hierarchies) {
    const std::optional<std::string> group = own_group(hierarchy, groups);
    std::istringstream lines(mounts);
    for (std::string line; group && std::getline(lines, line);)
      left = std::min(left, left_in_mount(hierarchy, *group, line, root));
  }
  return left;
}

}  // namespace

SystemMemory system_memory(const std::string& root) {
  const std::uint64_t in_groups = left_in_groups(root);
  const std::string machine = content_of(root + "/proc/meminfo");
  const auto available = number_after("MemAvailable:", machine);
  if (!available) return {in_groups, in_groups};
  const std::uint64_t swap = number_after("SwapFree:", machine).value_or(0);
  return {std::min(in_groups, *available * kib), std::min(in_groups, (*available + swap) * kib)};
}

SystemMemory system_memory() {
  const char* const root = std::getenv("NIMCERT_SYSTEM_ROOT");
  return system_memory(root != nullptr ? root : "");
}

ProcessMemory process_memory() {
  const std::string status = content_of("/proc/self/status");
  const auto size = [&](const char* key) { return number_after(key, status).value_or(0) * kib; };
  return {size("VmSize:"), size("VmRSS:"), size("VmData:")};
}

std::uint64_t memory_left() {
  const std::string limits = content_of("/proc/self/limits");
  const auto left_under = [&](const char* key, std::uint64_t used) {
    const auto limit = number_after(key, limits);
    return limit ? less_or_0(*limit, used) : no_limit;
  };
  const ProcessMemory used = process_memory();
  return std::min({left_under("Max data size", used.data),
                   left_under("Max address space", used.addresses), system_memory().with_swap});
}

void require_memory(double bytes, const std::string& what) {
  constexpr double not_worth_asking = 4 * mib;
  if (bytes < not_worth_asking) return;
  const auto left = static_cast<double>(memory_left());
  if (bytes <= left) return;
  throw OutOfMemory("at least " + rounded_size(bytes) + " are needed for " + what + ", and " +
                    rounded_size(left) + " are left");
}

/// The margin is about what some jobs of this size can take between two looks.
void watch_memory() {
  using Clock = std::chrono::steady_clock;
  constexpr auto between_looks = std::chrono::milliseconds(20);
  constexpr std::uint64_t growth = 4 * mib;
  constexpr std::uint64_t widest_margin = 256 * mib;
  static std::atomic<Clock::time_point> next_look;
  static std::atomic<std::uint64_t> granted;
  const Clock::time_point now = Clock::now();
  if (now < next_look.load()) return;
  next_look = now + between_looks;
  const std::uint64_t resident = process_memory().resident;
  if (resident < granted + growth) {
    granted = std::min(granted.load(), resident);
    return;
  }
  const std::uint64_t left = system_memory().with_swap;
  if (left < std::min(resident / 8, widest_margin)) {
    throw OutOfMemory("the system has only " + rounded_size(static_cast<double>(left)) +
                      " left, and this process is still growing, at " +
                      rounded_size(static_cast<double>(resident)));
  }
  granted = resident;
}

std::string rounded_size(double bytes) {
  const auto rounded = [](double number) {
    return static_cast<std::uint64_t>(std::round(std::min(number, 1e18)));
  };
  if (bytes < kib * mib) return text::grouped(rounded(bytes / mib)) + " MiB";
  const std::uint64_t tenths = rounded(10 * bytes / (kib * mib));
  return text::grouped(tenths / 10) + '.' + std::to_string(tenths % 10) + " GiB";
}

}  // namespace nimcert::detail
