#include "resources.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>

#include "nimcert/support/errors.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/threads.hpp"

namespace nimcert::program {
namespace {

constexpr rlim_t least_memory = rlim_t{16} << 20;
/// oneTBB cannot recover from a thread that does not start, so each must have ample room.
constexpr rlim_t room_for_a_thread = rlim_t{256} << 20;

/// A number, perhaps a space, and a unit such as "G", "gb" or "GiB".
rlim_t bytes_in(const std::string& text) {
  double number = 0;
  const char* const end = text.data() + text.size();
  const char* const rest = std::from_chars(text.data(), end, number, std::chars_format::fixed).ptr;
  std::string unit = text::lower_case({rest, end});
  if (unit.starts_with(' ')) unit.erase(0, 1);
  if (unit.size() > 1 && (unit.substr(1) == "b" || unit.substr(1) == "ib")) unit.resize(1);
  const std::map<std::string, double> units{{"m", 0x1p20}, {"g", 0x1p30}, {"t", 0x1p40}};
  if (units.contains(unit) && number < 1e6 && number * units.at(unit) >= least_memory) {
    return static_cast<rlim_t>(number * units.at(unit));
  }
  throw InputError("--memory takes a size of at least 16M, such as 500M or 4G, not '" +
                   text::printable(text) + "'");
}

}  // namespace

Parameters resource_parameters() {
  return {{"--threads", "At most so many; the output does not change (default: one a core)", "N"},
          {"--memory", "Take no more: a search forgets, and other work stops with status 3", "4G"}};
}

std::uint64_t memory_for_tables() {
  constexpr std::uint64_t for_the_rest = 3 << 20;
  constexpr std::uint64_t least = 1 << 18;
  const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  std::array<std::uint64_t, 6> pages_in_use{};  // first the address space, and last the data
  std::ifstream statistics("/proc/self/statm");
  for (std::uint64_t& pages : pages_in_use) statistics >> pages;
  const auto left_under = [&](auto resource, std::uint64_t pages) {
    rlimit limit{};
    getrlimit(resource, &limit);
    const std::uint64_t taken = pages * page + for_the_rest;
    return limit.rlim_cur > taken + least ? limit.rlim_cur - taken : least;
  };
  const std::uint64_t left = std::min(left_under(RLIMIT_AS, pages_in_use.front()),
                                      left_under(RLIMIT_DATA, pages_in_use.back()));
  const std::uint64_t machine = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * page;
  return left > machine ? machine / 2 : left;
}

void limit_resources(const Arguments& arguments) {
  rlimit data{};
  rlimit space{};
  getrlimit(RLIMIT_DATA, &data);
  getrlimit(RLIMIT_AS, &space);
  if (const auto size = arguments.text("--memory")) {
    data.rlim_cur = std::min(data.rlim_cur, bytes_in(*size));
    setrlimit(RLIMIT_DATA, &data);
  }
  const rlim_t room = std::min(data.rlim_cur, space.rlim_cur);
  const auto asked = arguments.natural("--threads", 1, 1024);
  if (asked || room != RLIM_INFINITY)
    detail::limit_threads(std::clamp<std::size_t>(room / room_for_a_thread, 1,
                                                  asked.value_or(detail::thread_count())));
}

}  // namespace nimcert::program
