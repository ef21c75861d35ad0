// Random rule files in and near the form of PERIODS.md, against brute force far beyond the bound W.
#include <numeric>

#include "checker/src/kinds/claim.hpp"
#include "checker/src/periods/form.hpp"
#include "dice.hpp"
#include "period_solver.hpp"

namespace nimcert::checker::period_solver {
namespace {

// The heap is n, and t is 0 or 1. A move has up to two variables, a and b.
class RandomRules {
 public:
  std::string next() {
    variables_ = 0;
    std::string text = "def f(x, y) = max(x - y, y);position n, t where t <= 1";
    if (one_in(5)) text += " and (" + condition(1) + ")";
    text += ";let m = " + number(1);
    has_let_ = true;
    free_variables = 0;
    for (std::size_t moves = 1 + dice.below(2); moves > 0; --moves) text += ";move " + move();
    has_let_ = false;
    return text;
  }

  Dice dice;
  std::size_t free_variables = 0;  // at most so many

 private:
  bool one_in(std::size_t n) { return dice.below(n) == 0; }
  std::string up_to(std::size_t most) { return std::to_string(1 + dice.below(most)); }

  // Replaces each capital letter by a random text: a Number, a Condition, a Small or a Large
  // constant, or a stEady number.
  std::string fill(std::initializer_list<std::string_view> patterns, int depth) {
    std::string text;
    for (const char c : patterns.begin()[dice.below(patterns.size())]) {
      switch (c) {
        case 'N':
          text += number(depth - 1);
          break;
        case 'C':
          text += condition(depth - 1);
          break;
        case 'E':
          text += steady(depth - 1);
          break;
        case 'S':
          text += up_to(4);
          break;
        case 'L':
          text += up_to(30);
          break;
        default:
          text += c;
      }
    }
    return text;
  }

  std::string steady(int depth) {
    if (depth <= 0) return fill({"S", "L", "t", "(n % S)"}, 0);
    return fill({"(N % S)", "(E * E)", "(E + E)", "(E - E)", "(E / S)", "(E % (1 + t))",
                 "(t + 1) ** S", "[L, S, L][N % 3]", "max([E, E])", "gcd(E, E)",
                 "max(k * S for k in 0..abs(E))", "(N % (S + t))"},
                depth);
  }

  std::string number(int depth) {
    if (depth <= 0) {
      if (variables_ > 0 && one_in(2)) return dice.below(variables_) == 0 ? "a" : "b";
      return has_let_ && one_in(8) ? "m" : fill({"n", "n", "n", "(n - L)", "S"}, 0);
    }
    if (one_in(40)) return fill({"isqrt(abs(N))", "(N * N)", "(N & L)", "(N >> 4)"}, depth);
    return fill({"(N + N)", "(N - N)", "(N - E)", "(N * S)", "(-S * N)", "(N / S)", "(N // -S)",
                 "abs(N)", "min(N, N)", "max(N, N, L)", "(N if C else N)", "[N, N][N % 2]",
                 "f(N, E)", "[S, L, S][min(abs(N), 2)]", "E", "N"},
                depth);
  }

  std::string condition(int depth) {
    if (depth > 1 && one_in(4)) return fill({"(C and C)", "(C or C)", "(not C)"}, depth);
    return fill({"N < N", "N >= E", "N == N", "N == E", "N != E", "N % S == t", "N in {L, L, E}",
                 "N not in [S..L]", "E < N <= N", "any(N == k for k in {L, E})"},
                std::max(depth, 1));
  }

  // Most are smaller than n.
  std::string part() {
    if (variables_ > 0 && one_in(2))
      return fill({"(a, t)", "(n - a, t)", "(n - S - a, 1 - t)", "(n - 1 - abs(N), a % 2)"}, 1);
    return fill({"(n - S, t)", "(n - L, 1 - t)", "(n - 1 - abs(E), t)", "(min(N, n - 1), t)",
                 "(n, t - 1)", "(n - S, N)", "(N, t)", "sorted(N, 1)"},
                2);
  }

  std::string move() {
    std::string clauses;
    variables_ = 0;
    for (const std::string name : {"a", "b"}) {
      if (!one_in(name == "a" ? 2 : 4)) break;
      clauses +=
          " for " + name + " in " +
          fill({"1..n - 1", "1..n / S", "0..min(N, n)", "max(N, 0)..n", "1..S", "{N, N}"}, 1);
      ++variables_;
    }
    free_variables = std::max(free_variables, variables_);
    if (!one_in(4)) clauses += " if " + condition(2);
    if (one_in(6)) return "()" + clauses;
    const std::string first = part();
    return first + (one_in(3) ? " + " + part() : "") + clauses;
  }

  std::size_t variables_ = 0;
  bool has_let_ = false;
};

const Layout two_lines{0, {{0, 0}, {0, 1}}, {0, 1}};

// Nothing if the rules are outside the form, or brute force would take too long.
std::optional<std::size_t> small_bound(const Rules& rules, const RandomRules& random,
                                       Number preperiod, Integer period) try {
  constexpr std::array<Integer, 3> most{400, 80, 30};
  const Integer W = periods::condition_form(rules, {0, {0, 1}, preperiod, period, 1});
  if (W > most[random.free_variables]) return std::nullopt;
  return static_cast<std::size_t>(W);
} catch (const Violation&) {
  return std::nullopt;
} catch (const Failure&) {
  return std::nullopt;
}

// All that the conditions see of a tuple, whatever the values of the rows are.
class Situation final : private OptionSink {
 public:
  Situation(Integer preperiod, Integer period) : preperiod_(preperiod), period_(period) {}

  std::set<Tuple> at(Rules& rules, const Tuple& tuple) {
    counter_ = 2 * tuple[0] + tuple[1];
    const bool is_position = rules.is_position(tuple);
    seen_ = {{row(tuple[0]), tuple[1], is_position ? 1 : 0, -1}};
    if (is_position) rules.generate(tuple, *this);
    return seen_;
  }

 private:
  Integer row(Integer n) const {
    return n < preperiod_ ? n : preperiod_ + (n - preperiod_) % period_;
  }

  void add_option(TupleView parts) override {
    option_.clear();
    for (; !parts.empty(); parts = parts.subspan(2)) {
      const bool descends = 2 * parts[0] + parts[1] < counter_;
      option_.insert(option_.end(), {row(parts[0]), parts[1], descends ? 1 : 0});
    }
    seen_.insert(option_);
  }

  Integer preperiod_;
  Integer period_;
  Integer counter_ = 0;
  Tuple option_;
  std::set<Tuple> seen_;
};

// This needs no true certificate, so it tries every file, and a bound that is too small shows soon.
TEST(RandomPeriods, NothingNewHappensFromTheBoundOn) {
  RandomRules random;
  int tried = 0;
  for (int round = 0; round < 4000; ++round) {
    const std::string text = random.next();
    const std::unique_ptr<Rules> rules = rules_of(text);
    const std::size_t preperiod = round % 2 == 0 ? 0 : random.dice.below(8);
    const auto period = static_cast<Integer>(1 + random.dice.below(3));
    const std::optional<std::size_t> W = small_bound(*rules, random, preperiod, period);
    if (!W) continue;
    ++tried;
    Situation situation(static_cast<Integer>(preperiod), period);
    std::set<std::set<Tuple>> known;
    const std::size_t far = 2 * *W + (random.free_variables == 0 ? 300 : 20);
    for (std::size_t n = 0; n < far; ++n)
      for (std::size_t line = 0; line < 2; ++line) {
        const bool is_new = known.insert(situation.at(*rules, two_lines.tuple(line, n))).second;
        ASSERT_FALSE(is_new && n >= *W) << text << "\nat " << n << ", with W " << *W
                                        << ", preperiod " << preperiod << " and period " << period;
      }
  }
  EXPECT_GT(tried, 2000);
}

// Where play does not end, or grows until it overflows, every value is guessed to be 0.
std::vector<Guess> any_guesses(Rules& rules, std::size_t heaps) try {
  return guesses(rules, two_lines, heaps);
} catch (const Endless&) {
  return {{{0}, 0}, {{0}, 0}};
} catch (const RuleError&) {
  return {{{0}, 0}, {{0}, 0}};
}

TEST(RandomPeriods, WhateverIsAcceptedIsTrue) {
  RandomRules random;
  std::map<std::string, int> verdicts;
  for (int round = 0; round < 3000; ++round) {
    const std::string text = random.next();
    const std::unique_ptr<Rules> rules = rules_of(text);
    SCOPED_TRACE(text);
    const std::vector<Guess> guessed = any_guesses(*rules, 4 + random.dice.below(24));
    const std::size_t preperiod = std::max(guessed[0].preperiod, guessed[1].preperiod);
    const auto period = static_cast<Integer>(std::lcm(guessed[0].period(), guessed[1].period()));
    const std::optional<std::size_t> W = small_bound(*rules, random, preperiod, period);
    if (!W && random.free_variables > 0) continue;
    const Verdict verdict = check_text(text, certificate(*rules, two_lines, guessed));
    ++verdicts[brief(verdict)];
    if (!verdict.verified()) continue;
    const std::size_t far = 2 * W.value_or(400) + (random.free_variables == 0 ? 300 : 20);
    const std::vector<Entries> truth = Solver(*rules, two_lines).values(far);
    for (std::size_t line = 0; line < 2; ++line)
      for (std::size_t n = 0; n < far; ++n)
        ASSERT_EQ(guessed[line].at(n), truth[line][n]) << "at " << n << ',' << line;
  }
  EXPECT_GT(verdicts["VERIFIED"], 400);
  for (const char* condition : {"form", "positions", "descent", "A"})
    EXPECT_GT(verdicts[condition], 5) << condition;
}

}  // namespace
}  // namespace nimcert::checker::period_solver
