// Integers in WS1S, the logic of finite sets of places. A natural number is the set of the places
// of its digits 1. An integer is a sign and such a set X: it is X without the sign, and -X - 1 with
// it. So each integer is written in one way, and binary digits are those of two's complement.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nimcert::props::mona {

/// Fibonacci digits have the weights 1, 2, 3, 5, ..., and no two digits 1 are adjacent.
enum class Numeration : std::uint8_t { binary, fibonacci };

/// Of the places, as far as they are below 2^63.
std::vector<std::int64_t> weights(Numeration numeration);

/// "false, {0,2}", to be passed to a predicate.
std::string constant(std::int64_t value, Numeration numeration);

/// Defines valid(X), and these of integers, with any result last: equal, less, plus, least, most;
/// then bit_and, bit_or, bit_xor and power_above in binary, or else times_phi.
std::string arithmetic(Numeration numeration);

/// Formulas in the integers (a, A) and (r, R). They say that the second is the number of binary
/// digits 1 of the first: modulo a number, or as far as a number.
std::string ones_modulo(std::int64_t modulus);
std::string ones_up_to(std::int64_t most);

}  // namespace nimcert::props::mona
