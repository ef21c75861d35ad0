// Each number has one spelling: no leading zero, no plus sign and no "-0". Linear time.
#include "spelling.hpp"

#include <charconv>

namespace nimcert::checker {

std::string spell(TupleView numbers) {
  std::string word;
  for (const Integer number : numbers) {
    if (!word.empty()) word += ',';
    word += std::to_string(number);
  }
  return word;
}

bool read_numbers(std::string_view word, Tuple& numbers, Signs signs) {
  numbers.clear();
  const char* at = word.data();
  const char* const end = at + word.size();
  while (true) {
    Integer number = 0;
    const auto [stop, error] = std::from_chars(at, end, number);
    if (error != std::errc{}) return false;
    const bool negative = at[0] == '-';
    if (negative && signs == Signs::refused) return false;
    const char first_digit = negative ? at[1] : at[0];
    if (first_digit == '0' && stop != at + 1) return false;
    numbers.push_back(number);
    if (stop == end) return true;
    if (*stop != ',') return false;
    at = stop + 1;
  }
}

}  // namespace nimcert::checker
