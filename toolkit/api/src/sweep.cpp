#include "nimcert/api/sweep.hpp"

#include <algorithm>
#include <ranges>

#include "nimcert/solvers/budgeted.hpp"

namespace nimcert::api {
namespace {

constexpr std::uint64_t max_choices = 30;  // bits of a game's number
constexpr std::string_view subtraction = "subtraction:";

/// In the order of the binary numbers whose bits are the members.
Family subtraction_sets(std::uint64_t least, std::uint64_t greatest) {
  if (least < 1 || greatest < least || greatest - least >= max_choices) {
    throw InputError(
        "a range of subtraction sets ascends from 1 or more, and has at most 30 numbers");
  }
  const auto game = [=](std::uint64_t number) {
    Tuple members;
    for (std::uint64_t k = least; k <= greatest; ++k) {
      const std::uint64_t bit = std::uint64_t{1} << (k - least);
      if (((number + 1) & bit) != 0) members.push_back(static_cast<std::int64_t>(k));
    }
    return std::string(subtraction) + detail::spell(members);
  };
  return {(std::uint64_t{2} << (greatest - least)) - 1, game};
}

Family octal_codes(const std::string& pattern) {
  const auto bits = static_cast<std::uint64_t>(3 * std::ranges::count(pattern, 'x'));
  if (bits > max_choices) throw InputError("a family of octal codes has at most ten x");
  const auto game = [=](std::uint64_t number) {
    std::string code = pattern;
    for (char& digit : code | std::views::reverse) {
      if (digit != 'x') continue;
      digit = static_cast<char>('0' + number % 8);
      number /= 8;
    }
    return code;
  };
  return {std::uint64_t{1} << bits, game};
}

bool is_made_of(const std::string& text, const char* characters, std::size_t most) {
  return !text.empty() && text.size() <= most &&
         text.find_first_not_of(characters) == std::string::npos;
}

}  // namespace

Family family(const std::string& name) {
  const std::size_t dots = name.find("..");
  if (name.starts_with(subtraction) && dots != std::string::npos) {
    const std::string least = name.substr(subtraction.size(), dots - subtraction.size());
    const std::string greatest = name.substr(dots + 2);
    if (is_made_of(least, "0123456789", 7) && is_made_of(greatest, "0123456789", 7)) {
      return subtraction_sets(std::stoull(least), std::stoull(greatest));
    }
  }
  if (name.starts_with("octal:0.") || name.starts_with("octal:4.")) {
    const std::string digits = name.substr(name.find('.') + 1);
    if (is_made_of(digits, "01234567x", 64)) return octal_codes(name);
  }
  throw InputError(
      "a family is like subtraction:1..12, for every set within that range, or like octal:0.xxx, "
      "where x is any digit",
      {"to search one game for each choice, give {}", {{"for"}}});
}

SweepRow sweep(const Family& family, std::uint64_t number, std::uint64_t limit,
               const Budget& budget) try {
  const PeriodSearch search =
      detail::find_period(HeapGame(family.game(number)), limit, Budget(budget));
  const std::vector<std::uint16_t>& values = search.sequence.values;
  return {search.proved, search.observed, values.size() - 1, std::ranges::max(values)};
} catch (const LimitError&) {
  return {};
}

}  // namespace nimcert::api
