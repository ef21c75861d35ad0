#include "box_check.hpp"

#include <map>
#include <numeric>

#include "nimcert/rules/machine.hpp"

namespace nimcert::props {
namespace {

using rules::Expr;
using rules::Op;

class Claims {
 public:
  explicit Claims(const rules::Syntax& syntax) : syntax_(syntax), machine_(syntax) {}

  struct Comparison {
    bool settled = true;
    std::optional<Proof::Counterexample> counterexample{};
  };

  Comparison compare(Solution& solution, std::size_t row) {
    const Tuple position = parse_tuple(solution.position(row));
    for (std::size_t i = 0; i < position.size(); ++i) machine_[i] = position[i];
    try {
      return compare_at(position, solution, row);
    } catch (const rules::Trouble& trouble) {
      throw InputError(syntax_.message(
          trouble.place, trouble.cause + (", at position " + detail::spell(position))));
    }
  }

 private:
  Comparison compare_at(const Tuple& position, Solution& solution, std::size_t row) {
    Comparison result;
    const auto outcome = solution.outcome(row).exact();
    const std::string letter = outcome ? std::string(1, static_cast<char>(*outcome)) : "?";
    if (syntax_.claim_value) {
      const std::string claimed = claimed_value();
      const auto value = solution.value(row).exact();
      if (value && claimed != (value->finite() ? to_string(*value) : "inf"))
        return {true, {{position, claimed, to_string(*value)}}};
      // The outcome may be known where the value is not.
      if (!value && outcome && claimed != "inf" && (outcome == Outcome::D || claimed == "0")) {
        return {true, {{position, claimed, outcome == Outcome::D ? "inf" : "not 0"}}};
      }
      result.settled = value.has_value();
    }
    for (const auto& [claim, sort] :
         {std::pair(syntax_.claim_p, "P"), std::pair(syntax_.claim_d, "D")}) {
      if (!claim) continue;
      const bool claimed = value_of(*claim) != 0;
      if (outcome && claimed != (letter == sort))
        return {true, {{position, (claimed ? "" : "not ") + std::string(sort), letter}}};
      result.settled = result.settled && outcome;
    }
    return result;
  }

  std::int64_t value_of(Expr expr) {
    if (!code_.contains(expr)) code_[expr] = machine_.compile({expr});
    return machine_.value(code_[expr]);
  }

  std::string claimed_value() {
    Expr expr = *syntax_.claim_value;
    const std::int64_t number =
        value_of(expr);  // which also shows that each choice below is in range
    while (syntax_[expr].has_inf && syntax_[expr].op != Op::infinity) {
      const rules::Node& node = syntax_[expr];
      const std::int64_t test = value_of(node.parts[0]);
      expr = node.parts[static_cast<std::size_t>(node.op == Op::list ? test + 1 : 2 - test)];
    }
    return syntax_[expr].has_inf ? "inf" : std::to_string(number);
  }

  const rules::Syntax& syntax_;
  rules::Machine machine_;
  std::map<Expr, rules::Machine::Code> code_;
};

long double size_of(const Tuple& tuple) {
  return std::accumulate(tuple.begin(), tuple.end(), 0.0L);
}

}  // namespace

BoxCheck check_box(const Rules& rules, const Tuple& corner, Play play,
                   std::optional<std::uint64_t> limit, bool corner_only) {
  const auto solution = solve(rules,
                              corner_only ? Scope{.tokens = {corner}, .limit = limit}
                                          : Scope{.upto = corner, .limit = limit},
                              play);
  Claims claims(rules.syntax());
  BoxCheck result{{corner, solution->rows(), 0}};
  for (std::size_t row = 0; row < solution->rows(); ++row) {
    const auto [settled, found] = claims.compare(*solution, row);
    result.box.unsettled += settled ? 0 : 1;
    if (found && (!result.counterexample ||
                  size_of(found->position) < size_of(result.counterexample->position)))
      result.counterexample = found;
  }
  return result;
}

}  // namespace nimcert::props
