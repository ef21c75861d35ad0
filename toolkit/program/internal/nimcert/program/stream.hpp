// Paths that name a stream which is already open: "-", /dev/stderr, /dev/fd/3, or a link to one.
// Whoever opened it chose where the writing goes on, so it is never replaced, cut short or resumed.
#pragma once

#include <string>

namespace nimcert::program {

[[nodiscard]] bool is_stream(const std::string& path);

/// A new descriptor that writes to the stream. Otherwise -1, and errno has the cause.
[[nodiscard]] int open_stream(const std::string& path);

}  // namespace nimcert::program
