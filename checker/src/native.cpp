// The native games, and the spelling of tuples. Constant time an option.
#include <array>
#include <charconv>

#include "rules.hpp"

namespace nimcert::checker {

std::string spell(TupleView numbers) {
  std::string word;
  for (const std::int64_t n : numbers) word.append(word.empty() ? "" : ",") += std::to_string(n);
  return word;
}

bool read_numbers(std::string_view word, Tuple& numbers, bool may_be_negative) {
  numbers.clear();
  for (const char *at = word.data(), *end = at + word.size();; ++at) {
    const auto [stop, error] = std::from_chars(at, end, numbers.emplace_back());
    if (error != std::errc{} || (*at == '-' && !may_be_negative)) return false;
    if (at[*at == '-'] == '0' && stop - at > 1) return false;
    if (stop == end || *stop != ',') return stop == end;
    at = stop;
  }
}

bool NativeGame::is_named(std::string_view name) {
  return name == "grundy" || name.starts_with("octal:") || name.starts_with("subtraction:");
}

NativeGame::NativeGame(std::string_view name) {
  const auto need = [&](bool good, const char* what) {
    if (!good) throw Failure{Status::malformed, cite(name) + ": expected " + what};
  };
  std::string_view code = name.substr(name.find(':') + 1);
  if (name.starts_with("subtraction:")) {
    family = Family::subtraction;
    Tuple set;
    need(read_numbers(code, set), "numbers with commas between");
    make_set(set);
    need(set.front() >= 1 && set.back() <= 1 << 24, "members from 1 to 2^24");
    for (const std::int64_t k : set) digits.emplace_back(k, 3);
  } else if (name.starts_with("octal:")) {
    family = Family::octal;
    if (code.starts_with('4')) digits.emplace_back(0, 4);
    if (code.starts_with('4') || code.starts_with('0')) code.remove_prefix(1);
    need(code.size() >= 2 && code.size() <= 65 && code[0] == '.' &&
             code.find_first_not_of("01234567", 1) == code.npos,
         "0, 4 or nothing, a point, and 1 to 64 digits from 0 to 7");
    for (std::size_t k = 1; k < code.size(); ++k)
      if (code[k] != '0') digits.emplace_back(k, code[k] - '0');
  } else {
    digits.emplace_back(0, 4);
  }
  coordinates = 1;
  sums = std::ranges::any_of(digits, [](auto digit) { return digit.second >= 4; });
}

Mark NativeGame::generate(TupleView position, const Visit& visit) {
  const auto n = static_cast<std::size_t>(position[0]);
  std::size_t parts = 0;
  for (const auto& [k, digit] : digits) {
    if (k > n) break;
    const bool whole = digit & (k == n ? 1 : 2);
    const std::size_t splits = digit >= 4 && k < n ? last_split(n - k) : 0;
    parts += whole + 2 * splits;
    if (parts > most_parts)
      throw RuleError{{Status::undecided, "heap " + spell(position) + " passes the limit on parts"},
                      Trouble::limit};
    const auto rest = static_cast<std::int64_t>(n - k), last = static_cast<std::int64_t>(splits);
    if (whole) visit({&rest, 1});
    for (std::int64_t a = 1; a <= last; ++a) visit(std::array{a, rest - a});
  }
  return Mark::none;
}

}  // namespace nimcert::checker
