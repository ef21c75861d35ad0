// `for k in a..b` becomes `for c in [a, b, ...] if a <= c and c <= b`, and then the range from
// c - min(radius, c - a) to c + min(radius, b - c), in which nothing overflows that did not before.
#include "nimcert/rules/sampling.hpp"

#include "rulesets.hpp"

namespace nimcert::rules {
namespace {

class RangeNarrower {
 public:
  RangeNarrower(Syntax& syntax, const Tuple& centres, std::int64_t radius)
      : syntax_(syntax), centres_(centres), radius_(radius) {}

  Clauses narrowed(const Clauses& clauses) {
    Clauses result;
    for (const Clause& clause : clauses) {
      if (clause.kind == Clause::Kind::interval) {
        add_narrowed(clause, result);
      } else {
        result.push_back(clause);
      }
    }
    return result;
  }

 private:
  void add_narrowed(const Clause& range, Clauses& result) {
    place_ = range.place;
    std::vector<Expr> centres{range.first, range.last};
    for (const std::int64_t centre : centres_) centres.push_back(leaf(Op::number, centre));
    const Pattern pattern{place_, "the centre", syntax_.next_slot++};
    const Expr c = leaf(Op::variable, pattern.slot);
    result.push_back({Clause::Kind::collection, place_, pattern, make(Op::list, centres)});
    result.push_back({Clause::Kind::test, place_, {}, make(Op::less_equal, {range.first, c})});
    result.push_back({Clause::Kind::test, place_, {}, make(Op::less_equal, {c, range.last})});
    const Expr radius = leaf(Op::number, radius_);
    const Expr below = make(Op::min, {radius, make(Op::subtract, {c, range.first})});
    const Expr above = make(Op::min, {radius, make(Op::subtract, {range.last, c})});
    result.push_back({Clause::Kind::interval, place_, range.pattern, make(Op::subtract, {c, below}),
                      make(Op::add, {c, above})});
  }

  Expr leaf(Op op, std::int64_t value) {
    const Expr expr = make(op, {});
    syntax_.nodes[expr].value = value;
    return expr;
  }

  /// It counts as varying, so it is never kept as a constant.
  Expr make(Op op, std::vector<Expr> parts) {
    const Sort sort = op == Op::list         ? Sort::list
                      : op == Op::less_equal ? Sort::condition
                                             : Sort::number;
    syntax_.nodes.push_back(
        {.op = op, .place = place_, .sort = sort, .parts = std::move(parts), .least_slot = 0});
    return static_cast<Expr>(syntax_.nodes.size() - 1);
  }

  Syntax& syntax_;
  const Tuple& centres_;
  std::int64_t radius_;
  Place place_;
};

}  // namespace

void sample_options(const Rules& rules, detail::Packed position, const Tuple& centres,
                    std::int64_t radius, detail::OptionSink& sink) {
  const auto syntax = std::make_shared<Syntax>(rules.syntax());
  RangeNarrower narrower(*syntax, centres, radius);
  for (Move& move : syntax->moves) move.clauses = narrower.narrowed(move.clauses);
  general_ruleset(syntax)->options(position, sink);
}

}  // namespace nimcert::rules
