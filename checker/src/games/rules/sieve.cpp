// A short cut for `{x for x in S if CONDITION}`: it tests all the members of S at once.
//
//   CONDITION = x + c in T | x + c not in T | `and`, `or` and `not` of CONDITIONs
//             | `all` or `any` of (CONDITION for j in c..END)
//   END       = c | x + c | c // k | (x + c) // k, where k is a c above 0
//
// S and T are variables or constants, and are sets of natural numbers below 256. A c is made of
// constants and variables other than x by `+`, `-` and `*`. At anything else, and at a great number
// or a long loop, the sieve gives up. It calls no evaluator, so it meets no overflow and no fault,
// and it spends steps only if it succeeds: never more than generate_set() would.
#include <optional>

#include "../../containers/small_set.hpp"
#include "evaluate.hpp"

namespace nimcert::checker {
namespace {

// The recursion is bounded by the limit on depth.
class Sieve {
 public:
  Sieve(const Loop& loop, Frame& frame) : loop_(loop), frame_(frame) {}

  /// Nothing if it gives up.
  [[gnu::noinline]] std::optional<Datum> run() {
    SmallSet members = set_of(*loop_.collection);
    if (!members.empty()) steps_ = loop_.cost;
    for (const Node* guard : loop_.guards) members = passing(*guard, members);
    if (gave_up_) return std::nullopt;
    frame_.store.spend(steps_);
    return members.datum(frame_.store);
  }

 private:
  // No slope exceeds the nodes of a file. So with these bounds nothing overflows, at any x.
  static constexpr Integer greatest_offset = 1 << 30;
  static constexpr Number most_steps = 1 << 16;

  // The number slope * x + offset.
  struct Term {
    Integer slope = 0;
    Integer offset = 0;
  };

  // The result only stands in: from now on, nothing that is computed counts.
  template <class Result>
  Result give_up() {
    gave_up_ = true;
    return {};
  }

  static bool is(const Node& node, std::string_view spelling, std::size_t operands = 2) {
    if (node.operation == nullptr) return false;
    return node.operation->spelling == spelling && node.operands.size() == operands;
  }

  bool is_x(const Node& node) const {
    return node.holds == Node::Holds::variable && node.slot == loop_.pattern.slot;
  }

  // Null unless the node is a constant that has been evaluated, or a variable other than x.
  const Datum* value_of(const Node& node) const {
    if (node.holds == Node::Holds::constant) return &node.constant;
    if (node.holds == Node::Holds::variable && !is_x(node)) return &frame_.slots[node.slot];
    return nullptr;
  }

  SmallSet set_of(const Node& node) {
    const Datum* const value = value_of(node);
    if (value == nullptr || !SmallSet::can_hold(*value)) return give_up<SmallSet>();
    return SmallSet(*value);
  }

  Term bounded(Integer slope, Integer offset) {
    if (offset < -greatest_offset || offset > greatest_offset) return give_up<Term>();
    return {slope, offset};
  }

  Term term_of(const Node& node) {
    if (is_x(node)) return {1, 0};
    const Datum* const value = value_of(node);
    if (value != nullptr) return value->is_number() ? bounded(0, value->number()) : give_up<Term>();
    return term_of_operation(node);
  }

  Term term_of_operation(const Node& node) {
    if (is(node, "-", 1)) return {0, -number_of(*node.operands[0])};
    if (is(node, "*"))
      return bounded(0, number_of(*node.operands[0]) * number_of(*node.operands[1]));
    if (!is(node, "+") && !is(node, "-")) return give_up<Term>();
    const Term a = term_of(*node.operands[0]);
    const Term b = term_of(*node.operands[1]);
    if (is(node, "+")) return bounded(a.slope + b.slope, a.offset + b.offset);
    return bounded(a.slope - b.slope, a.offset - b.offset);
  }

  Integer number_of(const Node& node) {
    const Term term = term_of(node);
    return term.slope == 0 ? term.offset : give_up<Integer>();
  }

  // The members at which the condition holds. They are those at which it would be evaluated.
  SmallSet passing(const Node& condition, const SmallSet& members) {
    if (members.empty()) return members;
    const Nodes& operands = condition.operands;
    if (is(condition, "in")) return found(condition, members);
    if (is(condition, "not in")) return members - found(condition, members);
    if (condition.evaluator == generate_any) return reaching(true, condition, members);
    if (condition.evaluator == generate_all) return members - reaching(false, condition, members);
    if (is(condition, "not", 1)) return members - passing(*operands[0], members);
    if (is(condition, "and")) return passing(*operands[1], passing(*operands[0], members));
    if (!is(condition, "or")) return give_up<SmallSet>();
    const SmallSet first = passing(*operands[0], members);
    return first | passing(*operands[1], members - first);
  }

  // The members at which the relation's left operand is in its right one.
  SmallSet found(const Node& relation, const SmallSet& members) {
    const Term item = term_of(*relation.operands[0]);
    if (item.slope != 1) return give_up<SmallSet>();
    return members.landing_in(set_of(*relation.operands[1]), item.offset);
  }

  // The members at which the generator's item has this truth for some j.
  SmallSet reaching(bool truth, const Node& generator, SmallSet open) {
    const Clauses& clauses = *generator.clauses;
    if (!clauses.guards.empty() || clauses.loops.size() != 1) return give_up<SmallSet>();
    const Loop& loop = clauses.loops[0];
    if (loop.collection != nullptr || !loop.guards.empty()) return give_up<SmallSet>();
    const bool is_quotient = is(*loop.high, "//") || is(*loop.high, "/");
    const Term end = term_of(is_quotient ? *loop.high->operands[0] : *loop.high);
    const Integer k = is_quotient ? number_of(*loop.high->operands[1]) : 1;
    if (k <= 0 || end.slope < 0 || end.slope > 1) return give_up<SmallSet>();
    SmallSet reached;
    for (Integer j = number_of(*loop.low); !gave_up_; ++j) {
      // As k > 0, j <= end // k just if j * k <= end.
      if (end.slope == 0 && j * k > end.offset) break;
      if (end.slope == 1) open = open.at_least(j * k - end.offset);
      if (open.empty()) break;
      steps_ += loop.cost;
      if (steps_ > most_steps) return give_up<SmallSet>();
      frame_.slots[loop.pattern.slot] = Datum::of_number(j);
      const SmallSet passed = passing(*generator.operands[0], open);
      reached = reached | (truth ? passed : open - passed);
      open = open - reached;
    }
    return reached;
  }

  const Loop& loop_;
  Frame& frame_;
  Number steps_ = 0;
  bool gave_up_ = false;
};

}  // namespace

Datum sieve_set(const Node& node, Frame& frame) {
  const std::optional<Datum> set = Sieve(node.clauses->loops[0], frame).run();
  return set ? *set : generate_set(node, frame);
}

}  // namespace nimcert::checker
