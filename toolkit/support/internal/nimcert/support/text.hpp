// A user's text inside a message, beside the characters of the formats.
#pragma once

#include <string>
#include <string_view>

#include "nimcert/certs/text.hpp"

namespace nimcert::text {

/// A name for a message: quoted, printable and not too long.
std::string shown(std::string_view name);

/// Of the ASCII letters.
std::string lower_case(std::string_view text);

}  // namespace nimcert::text
