// GMP's numbers. Their stream operators would need a second library, and are not used.
#pragma once

#include <gmpxx.h>

#include <cstdint>

namespace nimcert::detail {

using Big = mpz_class;
using Fraction = mpq_class;

inline Big power_of_two(std::uint64_t exponent) { return Big(1) << exponent; }

inline Big power(const Big& base, unsigned long exponent) {
  Big result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
  return result;
}

inline Big binomial(const Big& n, unsigned long k) {
  Big result;
  mpz_bin_ui(result.get_mpz_t(), n.get_mpz_t(), k);
  return result;
}

}  // namespace nimcert::detail
