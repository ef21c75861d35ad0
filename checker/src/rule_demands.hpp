// The sections "Demands" of RULES.md and MONOIDS.md, and the condition `reached`, which is like
// them.
#pragma once

#include "kinds/rule_claim.hpp"

namespace nimcert::checker {

/// `upto` and its corner, or `start` and its position.
struct Scope {
  bool boxed = false;
  Tuple tuple{};
};

/// Both checks come after the conditions of the kind.
class RuleDemands {
 public:
  /// Throws a Failure if a flag does not spell a tuple of this size.
  RuleDemands(const Demands& demands, std::size_t coordinates);
  /// Returns only if every demand holds. Gives the rows of the tokens.
  std::vector<Position> check(RuleGame& game, const RuleClaim& claim) const;

 private:
  std::optional<Tuple> start_;
  std::optional<Tuple> upto_;
  std::vector<Tuple> tokens_;
};

/// For a kind that depends on every row. With another name, it is that kind's `start` or `upto`.
void condition_reached(RuleGame& game, const RuleClaim& claim, const Scope& scope,
                       std::string_view name = "reached");

}  // namespace nimcert::checker
