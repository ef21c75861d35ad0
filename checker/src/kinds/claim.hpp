// What a kind of certificate supplies: how to read its lines, and its conditions.
#pragma once

#include <memory>

#include "../games/game.hpp"
#include "../text/text.hpp"

namespace nimcert::checker {

/// Thrown by a condition that does not hold. It ends the check REJECTED.
struct Violation {
  std::string_view condition;
  Position position;
  std::string detail;
  Number line = 0;  ///< In the certificate; 0 for the position's own row.
};

class Claim {
 public:
  virtual ~Claim() = default;
  /// Comes before the rows, if --target names a game file.
  virtual void set_target(const Game& /*target*/) {}
  /// Reads what follows the name in a row.
  virtual void read_row(Text& text) = 0;
  /// Reads what follows the keyword in a line after the rows; false if the kind has no such line.
  virtual bool read_witness(std::string_view /*keyword*/, Text& /*text*/) { return false; }
  /// Returns only if every condition holds. Row u is known to be that of position u.
  virtual void check(const Game& game) = 0;
  /// After the check: the sum of one token on each position, if the kind settles it.
  virtual std::optional<Sum> sum(std::span<const Position> /*tokens*/) const { return {}; }
  /// After the check: further `c` lines.
  virtual std::string remarks() const { return {}; }
};

}  // namespace nimcert::checker
