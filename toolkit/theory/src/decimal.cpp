// Numbers of any size, between their bits and their decimal digits.
#include "big.hpp"
#include "nimcert/theory/position_sets.hpp"

namespace nimcert::detail {

std::string decimal_of(const Bits& bits) {
  Big number;
  for (const std::uint64_t bit : bits) mpz_setbit(number.get_mpz_t(), bit);
  return number.get_str();
}

Bits bits_of(const std::string& decimal) {
  if (decimal.empty() || decimal.find_first_not_of("0123456789") != std::string::npos)
    throw InputError("expected a natural number in decimal");
  const Big number(decimal, 10);
  Bits bits;
  for (auto bit = mpz_scan1(number.get_mpz_t(), 0); bit != ~mp_bitcnt_t{0};
       bit = mpz_scan1(number.get_mpz_t(), bit + 1))
    bits.push_back(bit);
  return bits;
}

}  // namespace nimcert::detail
