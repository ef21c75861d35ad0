// What a kind of certificate supplies: how to read its lines, and its conditions.
#pragma once

#include <memory>

#include "game.hpp"
#include "text.hpp"

namespace nimcert::checker {

class Claim {
 public:
  virtual ~Claim() = default;
  virtual void reserve(std::size_t /*positions*/) {}
  /// Reads what follows the name in a row.
  virtual void read_row(Text& text) = 0;
  /// Reads what follows the keyword in a line after the rows; false if the kind has no such line.
  virtual bool read_witness(std::string_view /*keyword*/, Text& /*text*/) { return false; }
  /// Throws a Violation unless every condition holds. The condition `rows` is known to hold.
  virtual void check(const Game& game) const = 0;
  /// The sum of one token on each position, if the kind settles it.
  virtual std::optional<Sum> sum(const std::vector<Position>& /*tokens*/) const { return {}; }
};

struct Violation {
  const char* condition;
  Position position;
  std::string detail;
  std::uint64_t line = 0;  ///< In the certificate; 0 for the position's own row.
};

enum class Play : std::uint8_t { normal, misere, mixed };

std::unique_ptr<Claim> gamma_claim();
std::unique_ptr<Claim> outcome_claim(Play play);
std::unique_ptr<Claim> quotient_claim();

}  // namespace nimcert::checker
