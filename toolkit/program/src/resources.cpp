#include "resources.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <regex>

#include "nimcert/support/errors.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/threads.hpp"

namespace nimcert::program {
namespace {

constexpr rlim_t least_memory = rlim_t{16} << 20;
/// oneTBB cannot recover from a thread that does not start, so each must have ample room.
constexpr rlim_t room_for_a_thread = rlim_t{256} << 20;

rlim_t bytes_in(const std::string& text) {
  std::smatch parts;
  if (std::regex_match(
          text, parts,
          std::regex(R"((\d{1,6}(?:\.\d{1,6})?) ?([MGT])(?:i?B)?)", std::regex::icase))) {
    const std::size_t unit =
        std::string_view("MGT").find(static_cast<char>(std::toupper(parts.str(2)[0])));
    const auto bytes = static_cast<rlim_t>(std::stod(parts.str(1)) *
                                           static_cast<double>(rlim_t{1} << (20 + 10 * unit)));
    if (bytes >= least_memory) return bytes;
  }
  throw InputError("--memory takes a size of at least 16M, such as 500M or 4G, not '" +
                   text::printable(text) + "'");
}

}  // namespace

Parameters resource_parameters() {
  return {{"--threads", "At most so many; the output does not change (default: one a core)", "N"},
          {"--memory", "Stop with status 3 rather than take more", "4G"}};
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
