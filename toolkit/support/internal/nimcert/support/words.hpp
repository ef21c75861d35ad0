// Numbers and lists inside sentences.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nimcert::text {

/// "1,234,567".
std::string grouped(std::uint64_t number);

/// "1 arc", "2 arcs", "2 classes".
std::string counted(std::uint64_t number, const std::string& noun);

/// "2 GiB", "300 MiB", "1,000 bytes": in the greatest unit that divides the number.
std::string in_units(std::uint64_t bytes);

std::string joined(const std::vector<std::string>& items, std::string_view separator);

}  // namespace nimcert::text
