// The game's side of a check: how the rows of a certificate name its positions, and what they
// must cover.
#pragma once

#include "claim.hpp"

namespace nimcert::checker {

enum class Layout : std::uint8_t { whole, partial, sequence, period };

class Subject {
 public:
  virtual ~Subject() = default;
  /// Reads what comes between the header and the rows.
  virtual void begin(Text& text, Layout layout) = 0;
  virtual void add_row(std::string_view name, const Text& text) = 0;
  /// Throws a Violation unless every condition and demand holds. Gives the rows of the tokens.
  virtual std::vector<Position> verify(Claim& claim) = 0;
  virtual std::string name(Position u) const = 0;
  /// For an acceptance: a line on the game, and one on how far the verdict goes.
  virtual std::pair<std::string, std::string> describe(const Claim& claim) const = 0;
};

std::unique_ptr<Subject> rule_subject(std::unique_ptr<Rules> rules, const Demands& demands);

}  // namespace nimcert::checker
