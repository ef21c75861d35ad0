// Positions that are tuples of numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nimcert/support/errors.hpp"

namespace nimcert {

/// The coordinates of a position.
using Tuple = std::vector<std::int64_t>;

/// Reads "3,5". Throws InputError.
[[nodiscard]] Tuple parse_tuple(const std::string& text);

namespace detail {

inline constexpr std::size_t max_coordinates = 64;

/// As parse_tuple(), but the numbers may be negative, and bad text gives none.
std::optional<Tuple> numbers_in(std::string_view text);

/// "3,5".
std::string spell(std::span<const std::int64_t> tuple);

}  // namespace detail
}  // namespace nimcert
