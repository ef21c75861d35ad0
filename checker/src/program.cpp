// Evaluates a rule file by walking its trees. Time linear in the work that RULES.md defines; the
// recursion is bounded by the limits on depth and on `for` variables. No option is stored.
#include "program.hpp"

#include <bit>
#include <cmath>
#include <numeric>

namespace nimcert::checker {
namespace {

std::uint64_t bits(std::int64_t a) { return static_cast<std::uint64_t>(a); }
std::uint64_t magnitude(std::int64_t a) { return a < 0 ? 0 - bits(a) : bits(a); }

std::int64_t isqrt(std::int64_t a) {
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(a))) + 1;
  while (bits(root) * bits(root) > bits(a)) --root;
  return root;
}

}  // namespace

Failure Program::failure(Place place, const std::string& cause, Status status) const {
  const std::size_t before = std::min<std::size_t>(place.column - 1, 100);
  std::string shown = lines[place.line - 1].substr(place.column - 1 - before, 200);
  std::ranges::replace(shown, '\t', ' ');
  return {
      status,
      file + ':' + std::to_string(place.line) + ':' + std::to_string(place.column) + ": " + cause,
      "", comment("  " + shown) + comment(std::string(before + 2, ' ') + '^')};
}

void Program::stop(Trouble trouble, Place place, const char* cause) const {
  const std::string at = position_.empty() ? "" : " at position " + cite(spell(position_));
  const Status status = trouble == Trouble::limit ? Status::undecided : Status::malformed;
  throw RuleError{failure(place, cause + at, status), trouble};
}

inline std::int64_t Program::evaluate(const Node& node, const std::int64_t* frame) const {
  if (node.op == Op::variable) return frame[node.value];
  return node.op == Op::number ? node.value : operate(node, frame);
}

std::int64_t Program::operate(const Node& node, const std::int64_t* frame) const {
  const auto fault_if = [&](bool wrong, const char* cause) {
    if (wrong) stop(Trouble::fault, node.place, cause);
  };
  std::int64_t a = evaluate(*node.left, frame);
  const std::int64_t b = node.op >= Op::gcd ? evaluate(*node.right, frame) : 0;
  const auto unless = [&](bool overflow) {
    if (overflow) stop(Trouble::overflow, node.place, "overflow");
    return a;
  };
  // clang-format off
  switch (node.op) {
    case Op::either: return a || evaluate(*node.right, frame);
    case Op::both: return a && evaluate(*node.right, frame);
    case Op::negation: return !a;
    case Op::equal: return a == b;
    case Op::unequal: return a != b;
    case Op::less: return a < b;
    case Op::at_most: return a <= b;
    case Op::greater: return a > b;
    case Op::at_least: return a >= b;
    case Op::bit_or: return a | b;
    case Op::bit_xor: return a ^ b;
    case Op::bit_and: return a & b;
    case Op::add: return unless(__builtin_add_overflow(a, b, &a));
    case Op::subtract: return unless(__builtin_sub_overflow(a, b, &a));
    case Op::multiply: return unless(__builtin_mul_overflow(a, b, &a));
    case Op::abs: if (a >= 0) return a; [[fallthrough]];
    case Op::minus: return unless(__builtin_sub_overflow(0, a, &a));
    case Op::gcd: return unless(__builtin_add_overflow(std::gcd(magnitude(a), magnitude(b)), 0, &a));
    case Op::isqrt: return fault_if(a < 0, "isqrt of a negative number"), isqrt(a);
    case Op::popcount: return fault_if(a < 0, "popcount of a negative number"), std::popcount(bits(a));
    case Op::shift_left: case Op::shift_right:
      fault_if(b < 0 || b > 62, "a shift outside 0 to 62");
      if (node.op == Op::shift_right) return a >> b;
      return unless(__builtin_mul_overflow(a, std::int64_t{1} << b, &a));
    case Op::divide:
      if (b == 0) stop(Trouble::fault, node.place, "division by zero");
      if (b == -1) return unless(__builtin_sub_overflow(0, a, &a));
      return a / b - (a % b != 0 && (a < 0) != (b < 0));
    case Op::remainder:
      if (b == 0) stop(Trouble::fault, node.place, "remainder by zero");
      return b == -1 || a % b == 0 ? 0 : a % b + ((a < 0) != (b < 0) ? b : 0);
    case Op::min: case Op::max:
      for (const Node* item : node.items) {
        const std::int64_t next = evaluate(*item, frame);
        a = node.op == Op::min ? std::min(a, next) : std::max(a, next);
      }
      return a;
    default:  // pick: numbers, variables and sets do not come here
      fault_if(bits(a) >= node.items.size(), "an index outside the list");
      return evaluate(*node.items[bits(a)], frame);
  }
  // clang-format on
}

Tuple Program::values(const Node& node) const {
  if (node.op != Op::set) return {evaluate(node, frame_.data())};
  Tuple set;
  set.reserve(node.items.size());
  for (const Node* item : node.items) set.push_back(evaluate(*item, frame_.data()));
  make_set(set);
  return set;
}

inline std::size_t Program::refute(TupleView tuple) const {
  for (const std::int64_t item : tuple)
    if (item < 0) return coordinates;
  for (const auto& [condition, reach] : where)
    if (!evaluate(*condition, tuple.data())) return std::max<std::size_t>(reach, 1);
  return 0;
}

std::size_t Program::refuting_prefix(TupleView tuple) { return refute(position_ = tuple); }

inline void Program::offer(const MoveRule& move, const Visit& visit) {
  if (move.guard && !evaluate(*move.guard, frame_.data())) return;
  std::int64_t* end = option_.data();
  for (const TupleRule& part : move.parts) {
    for (const Node* item : part.items) *end++ = evaluate(*item, frame_.data());
    if (part.sorted) std::sort(end - coordinates, end);
  }
  for (const std::int64_t* part = option_.data(); part != end; part += coordinates)
    if (refute({part, coordinates}) != 0) return;
  parts_ += move.parts.size();
  if (parts_ > most_parts)
    stop(Trouble::limit, move.place, "the options pass the limit of 2^24 parts");
  moved_ = true;
  visit({option_.data(), end});
}

void Program::run(const MoveRule& move, std::size_t level, const Visit& visit) {
  const auto [first, last] = move.ranges[level];
  const Tuple set = last ? Tuple{} : values(*first);
  const std::int64_t low = last ? evaluate(*first, frame_.data()) : 0;
  const std::int64_t high = last ? evaluate(*last, frame_.data()) : std::ssize(set) - 1;
  if (high < low) return;
  const std::uint64_t count = std::min(bits(high) - bits(low), most_work) + 1;
  if (count > (most_work - work_) / move.cost)
    stop(Trouble::limit, move.place, "the work passes the limit of 2^28");
  work_ += count * move.cost;
  for (std::uint64_t i = 0; i < count; ++i) {
    frame_[coordinates + level] = last ? low + static_cast<std::int64_t>(i) : set[i];
    level + 1 < move.ranges.size() ? run(move, level + 1, visit) : offer(move, visit);
  }
}

Mark Program::generate(TupleView position, const Visit& visit) {
  std::ranges::copy(position_ = position, frame_.begin());
  work_ = parts_ = 0;
  moved_ = false;
  std::uint64_t plain_work = 0;  // of the lines without `for`, which may have many tuples
  for (const MoveRule& move : moves) {
    option_.resize(std::max(option_.size(), move.parts.size() * coordinates));
    plain_work += move.ranges.empty() ? move.cost : 0;
    if (plain_work > most_work)
      stop(Trouble::limit, move.place, "the work passes the limit of 2^28");
    move.ranges.empty() ? offer(move, visit) : run(move, 0, visit);
  }
  Mark mark = Mark::none;
  const Node* wrong = nullptr;
  for (const auto& [letter, condition] : terminals) {
    if (!evaluate(*condition, frame_.data())) continue;
    if (!wrong && (moved_ || (mark != Mark::none && mark != letter))) wrong = condition;
    mark = letter;
  }
  if (wrong) stop(Trouble::fault, wrong->place, moved_ ? "a mark beside moves" : "both marks");
  return mark;
}

}  // namespace nimcert::checker
