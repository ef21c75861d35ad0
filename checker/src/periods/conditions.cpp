// Generates the moves of each position below the heap W once. It keeps the values of one position's
// options, and nothing else. Time near-linear in the moves.
#include "conditions.hpp"

#include "../containers/mex.hpp"
#include "../text/spelling.hpp"

namespace nimcert::checker::periods {
namespace {

// The tuple with the heap n on a line.
struct Spot {
  const Line* line;
  Number n;
};

// G(n) is `-` exactly if the tuple is no position.
void condition_positions(const Lines& lines, Spot u, bool is_position) {
  if (lines.G(*u.line, u.n).has_value() == is_position) return;
  throw lines.violation("positions", *u.line, u.n,
                        is_position ? R"(it has "-", but is a position)"
                                    : R"(it has a value, but "where" does not hold)");
}

// The part of an option of u lies on one of the lines.
Spot condition_closed(const Lines& lines, Spot u, TupleView part) {
  const Line* const line = lines.line_of(part);
  if (line == nullptr)
    throw lines.violation("closed", *u.line, u.n,
                          "play leads to " + cite(spell(part)) + ", which is on none of the lines");
  return {line, lines.heap_of(part)};
}

// Is L v.n + offset(v) < L u.n + offset(u)? A product that overflows outweighs the offsets.
bool has_smaller_counter(Spot v, Spot u, Integer L) {
  const Integer heaps = narrow<Integer>(v.n) - narrow<Integer>(u.n);
  const Integer offsets = narrow<Integer>(u.line->offset) - narrow<Integer>(v.line->offset);
  Integer product = 0;
  if (__builtin_mul_overflow(L, heaps, &product)) return heaps < 0;
  return product < offsets;
}

// The part v of an option of u has a smaller counter.
void condition_descent(const Lines& lines, Spot u, Spot v) {
  if (!has_smaller_counter(v, u, narrow<Integer>(lines.all().size())))
    throw lines.violation(
        "descent", *u.line, u.n,
        "play leads to " + cite(lines.name(*v.line, v.n)) + ", whose counter is not smaller");
}

// G(n) is the least number that is not the value of an option.
void condition_A(const Lines& lines, Spot u, const std::vector<Number>& options, Mex& mex) {
  const Number m =
      mex.of(options.size(), [&](std::size_t i) { return Value{options[i]}; }).number();
  if (lines.G(*u.line, u.n) != m)
    throw lines.violation("A", *u.line, u.n, "the mex of its options is " + std::to_string(m));
}

class Walk final : private OptionSink {
 public:
  Walk(const Lines& lines, Rules& rules) : lines_(lines), rules_(rules) {}

  void check(Spot u) {
    u_ = u;
    tuple_ = u.line->origin;
    tuple_[lines_.heap()] = narrow<Integer>(u.n);
    const bool is_position = rules_.is_position(tuple_);
    condition_positions(lines_, u, is_position);
    if (!is_position) return;
    options_.clear();
    try {
      rules_.generate(tuple_, *this);
    } catch (const Violation&) {
      rules_.expand(tuple_);  // an error in a later move outranks a wrong option
      throw;
    }
    condition_A(lines_, u, options_, mex_);
  }

 private:
  // The value of an option is the exclusive or of G at its parts, each of which is a position.
  void add_option(TupleView parts) override {
    Number value = 0;
    for (; !parts.empty(); parts = parts.subspan(rules_.width)) {
      const Spot v = condition_closed(lines_, u_, parts.first(rules_.width));
      condition_descent(lines_, u_, v);
      const Entry entry = lines_.G(*v.line, v.n);
      if (!entry) condition_positions(lines_, v, true);
      value ^= entry.value();
    }
    options_.push_back(value);
  }

  const Lines& lines_;
  Rules& rules_;
  Spot u_{};
  Tuple tuple_;
  std::vector<Number> options_;  // their values
  Mex mex_;
};

// For a divisor q of the period. The heaps of one period stand for all n >= n0.
bool is_period(const Lines& lines, const Line& line, Number q) {
  for (Number n = line.preperiod; n + q < line.rows; ++n)
    if (lines.G(line, n + q) != lines.G(line, n)) return false;
  return true;
}

}  // namespace

void check_heaps_below(Integer W, const Lines& lines, Rules& rules) {
  constexpr Number most_tuples = Number{1} << 32;
  const auto heaps = narrow<Number>(W);
  if (heaps > most_tuples / lines.all().size())
    throw Failure{Status::undecided, "the bound W = " + std::to_string(W) +
                                         ", times the number of lines, passes the limit of 2^32"};
  Walk walk(lines, rules);
  for (Number n = 0; n < heaps; ++n)
    for (const Line& line : lines.all()) walk.check({&line, n});
}

// On no line has a proper divisor q of p the property G(n + q) = G(n) for all n >= n0.
void condition_least_period(const Lines& lines) {
  for (const Line& line : lines.all())
    for (Number q = 1; q <= line.period() / 2; ++q)
      if (line.period() % q == 0 && is_period(lines, line, q))
        throw Violation{"least-period", no_position,
                        std::to_string(q) + " is a period of " + cite(lines.name(line)) + " too"};
}

// On each line, n0 = 0, or G(n0 - 1) differs from G(n0 - 1 + p).
void condition_least_preperiod(const Lines& lines) {
  for (const Line& line : lines.all()) {
    const Number n0 = line.preperiod;
    if (n0 > 0 && lines.G(line, n0 - 1) == lines.G(line, n0 - 1 + line.period()))
      throw lines.violation("least-preperiod", line, n0 - 1, "it already follows the period");
  }
}

}  // namespace nimcert::checker::periods
