// The sections "Demands" of RULES.md and MONOIDS.md, and the condition `reached`, which is like
// them.
#pragma once

#include "games/flags.hpp"
#include "kinds/rule_claim.hpp"

namespace nimcert::checker {

/// `upto` and its corner, or `start` and its position.
struct Scope {
  bool boxed = false;
  Tuple tuple{};
};

class RuleDemands {
 public:
  /// Throws a Failure if a flag is malformed. The rules outlive the demands.
  RuleDemands(const Demands& demands, Rules& rules);
  /// Comes before the conditions of the kind: a family without positions is malformed. If the
  /// certificate has a family, that has been surveyed.
  void survey(const RuleGame& game, const PositionFamily* stated, const Survey& of_stated);
  /// Comes after them, and returns only if every demand holds. Gives the rows of the tokens.
  std::vector<Position> check(RuleGame& game, const RuleClaim& claim) const;

  /// For `search`, and for `period` with a rule file, which have conditions of their own for them.
  const std::optional<Asked>& start() const { return start_; }
  const std::optional<Asked>& upto() const { return upto_; }
  const std::optional<PositionFamily>& family() const { return family_; }
  const std::vector<Asked>& tokens() const { return tokens_; }

 private:
  std::optional<Asked> start_;
  std::optional<Asked> upto_;
  std::optional<PositionFamily> family_;
  Survey survey_;
  std::vector<Asked> tokens_;
};

/// For a kind that depends on every row. With another name, it is that kind's `start` or `upto`.
void condition_reached(RuleGame& game, const RuleClaim& claim, const Scope& scope,
                       std::string_view name = "reached");

}  // namespace nimcert::checker
