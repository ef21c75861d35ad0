#include "box_check.hpp"

#include <numeric>

#include "nimcert/rules/calculator.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/solvers/budgeted.hpp"
#include "nimcert/solvers/sums.hpp"

namespace nimcert::props {
namespace {

using rules::Expr;
using rules::Op;

class Claims {
 public:
  explicit Claims(const Rules& rules)
      : rules_(rules), syntax_(rules.syntax()), calculator_(syntax_) {}

  struct Comparison {
    bool settled = true;
    std::optional<Proof::Counterexample> counterexample{};
  };

  Comparison compare(Solution& solution, std::size_t row) {
    const std::string spelling = solution.position(row);
    const bool is_tuple = syntax_.all_coordinates_are_numbers();
    position_ =
        is_tuple ? parse_tuple(spelling) : rules::position_in(rules_, spelling, "a position");
    try {
      Comparison result = compare_at(is_tuple ? position_ : Tuple(), solution, row);
      if (result.counterexample) result.counterexample->spelling = spelling;
      return result;
    } catch (const rules::Trouble& trouble) {
      syntax_.raise(trouble, spelling);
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
      const bool claimed = calculator_.value(*claim, rules::Sort::condition, position_) != 0;
      if (outcome && claimed != (letter == sort))
        return {true, {{position, (claimed ? "" : "not ") + std::string(sort), letter}}};
      result.settled = result.settled && outcome;
    }
    return result;
  }

  std::string claimed_value() {
    const auto number = finite_claim(syntax_, calculator_, position_);
    return number ? std::to_string(*number) : "inf";
  }

  const Rules& rules_;
  const rules::Syntax& syntax_;
  rules::Calculator calculator_;
  Tuple position_;
};

long double size_of(const Tuple& tuple) {
  return std::accumulate(tuple.begin(), tuple.end(), 0.0L);
}

std::unique_ptr<Solution> solve_within(const Rules& rules, Scope scope, const ProveOptions& options,
                                       Effort effort) {
  const bool glance = effort == Effort::glance;
  if (!glance) scope.limit = options.limit;
  if (effort == Effort::as_asked) return solve(rules, scope, options.play);
  // Work is in the units of certs/RULES.md. Beyond the box, reaching a limit only leaves positions
  // unsettled; `most_work` ends the attempt.
  const std::uint64_t most_work = std::uint64_t{1} << (glance ? 24 : 34);
  scope.max_stored_arcs = std::uint64_t{1} << (glance ? 22 : 27);
  const auto space = std::make_shared<std::weak_ptr<detail::Space>>();
  const auto stop_if_too_long = [space, most_work] {
    if (const auto played = space->lock(); played && played->work() > most_work)
      throw LimitError("the box takes too much work");
  };
  const Budget budget(
      {.memory = std::uint64_t{1} << (glance ? 23 : 28),
       .further_positions = std::min(options.limit.value_or(further_positions), further_positions),
       .further_work = std::uint64_t{1} << (glance ? 21 : 28),
       .interrupt = stop_if_too_long});
  const detail::Request request = detail::request_for(rules, scope, budget);
  *space = request.space;
  return detail::enumerate(request, options.play).solution;
}

}  // namespace

std::optional<std::int64_t> finite_claim(const rules::Syntax& syntax, rules::Calculator& calculator,
                                         const Tuple& position) {
  Expr expr = *syntax.claim_value;
  // This also shows that each choice below is in range.
  const std::int64_t number = calculator.value(expr, rules::Sort::number, position);
  while (syntax[expr].has_inf && syntax[expr].op != Op::infinity) {
    const rules::Node& node = syntax[expr];
    const bool is_table = node.op == Op::choice;
    const std::int64_t test = calculator.value(
        node.parts[0], is_table ? rules::Sort::number : rules::Sort::condition, position);
    expr = node.parts[static_cast<std::size_t>(is_table ? test + 1 : 2 - test)];
  }
  return syntax[expr].has_inf ? std::nullopt : std::optional(number);
}

BoxCheck check_box(const Rules& rules, const Tuple& corner, const ProveOptions& options,
                   Effort effort, bool corner_only) {
  const Scope scope = corner_only ? Scope{.tokens = {corner}} : Scope{.upto = corner};
  const auto solution = solve_within(rules, scope, options, effort);
  Claims claims(rules);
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

StartCheck check_start(const Rules& rules, const ProveOptions& options) {
  const auto solution = solve(rules, {.upto = options.upto, .limit = options.limit}, options.play);
  Claims claims(rules);
  StartCheck result;
  for (std::size_t row = 0; row < solution->rows(); ++row) {
    if (detail::parts_in(solution->position(row)).size() != 1) continue;
    const auto [settled, found] = claims.compare(*solution, row);
    result.settled += settled ? 1 : 0;
    if (found &&
        (!result.counterexample || found->spelling.size() < result.counterexample->spelling.size()))
      result.counterexample = found;
  }
  return result;
}

}  // namespace nimcert::props
