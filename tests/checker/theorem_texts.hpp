// Rule files for the tests of theorems, and a plain reading of a statement's trees.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "checker/internal/nimcert/checker/statement.hpp"
#include "dice.hpp"

namespace nimcert::checker::theorem {

using Point = std::vector<std::int64_t>;

/// As Coq computes it, but modulo 2^64. A condition is 0 or 1.
inline std::int64_t value_at(const Tree& tree, const Point& at) {
  const auto part = [&](std::size_t i) { return value_at(tree->parts.at(i), at); };
  const auto wide = [&](std::size_t i) { return static_cast<std::uint64_t>(part(i)); };
  switch (tree->kind) {
    case Kind::number:
    case Kind::truth:
      return tree->value;
    case Kind::variable:
      return at.at(static_cast<std::size_t>(tree->value));
    case Kind::add:
      return static_cast<std::int64_t>(wide(0) + wide(1));
    case Kind::subtract:
      return static_cast<std::int64_t>(wide(0) - wide(1));
    case Kind::multiply:
      return static_cast<std::int64_t>(wide(0) * wide(1));
    case Kind::divide:
    case Kind::remainder: {
      const std::int64_t a = part(0);
      const std::int64_t b = part(1);
      const std::int64_t rest = b == 0 ? a : (a % b + b) % b;
      if (tree->kind == Kind::remainder) return rest;
      return b == 0 ? 0 : (a - rest) / b;
    }
    case Kind::min:
      return std::min(part(0), part(1));
    case Kind::max:
      return std::max(part(0), part(1));
    case Kind::conditional:
      return part(part(0) != 0 ? 1 : 2);
    case Kind::pick: {
      const auto i = static_cast<std::size_t>(std::max<std::int64_t>(part(0), 0)) + 1;
      return i < tree->parts.size() ? part(i) : 0;
    }
    case Kind::equal:
      return part(0) == part(1) ? 1 : 0;
    case Kind::less:
      return part(0) < part(1) ? 1 : 0;
    case Kind::less_equal:
      return part(0) <= part(1) ? 1 : 0;
    case Kind::both:
      return part(0) != 0 ? part(1) : 0;
    case Kind::either:
      return part(0) != 0 ? 1 : part(1);
    case Kind::negation:
      return 1 - part(0);
    default:
      throw std::logic_error("moves in the place of a value");
  }
}

struct Ends {
  std::set<Point> offered;
  bool is_faulty = false;
};

/// `ends` of Rules.v. An open range has its first ten numbers.
inline void add_ends(const Tree& tree, Point at, Ends& ends) {
  const std::vector<Tree>& parts = tree->parts;
  if (tree->kind == Kind::to) {
    Point option;
    for (const Tree& part : parts) option.push_back(value_at(part, at));
    ends.offered.insert(option);
  } else if (tree->kind == Kind::fault) {
    ends.is_faulty = true;
  } else if (tree->kind == Kind::both_moves) {
    add_ends(parts.at(0), at, ends);
    add_ends(parts.at(1), at, ends);
  } else if (tree->kind == Kind::when) {
    if (value_at(parts.at(0), at) != 0) add_ends(parts.at(1), at, ends);
  } else if (tree->kind != Kind::nothing) {
    if (static_cast<std::size_t>(tree->value) != at.size()) throw std::logic_error("a wrong index");
    const std::int64_t first = value_at(parts.at(0), at);
    const std::int64_t last = tree->kind == Kind::range ? value_at(parts.at(1), at) : first + 9;
    for (at.push_back(first); at.back() <= last; ++at.back()) add_ends(parts.back(), at, ends);
  }
}

/// Rules on two coordinates. In a pattern, N is any number, C a condition, L a list, S a set, V a
/// value of any sort, and K a small constant. X is a new variable, which is in scope between $ and
/// @.
class RandomRules {
 public:
  std::string next() {
    std::string text =
        "def f(u, v) = u // v if u > 1 else [v, 2][u]\n"
        "def g(u, t) = u if t <= 0 else g(u + 1, t - 1) * 2\n"
        "def same(u) = u\nlet broken = 1 // 0\n";
    names_ = {"a", "b"};
    text += filled(one_of({"position a, b\n", "position a, b\n", "position a, b where C\n"}), 1);
    text += filled("let w = N\n", 2);
    names_.emplace_back("w");
    text += filled(
        one_of({"move (N, N)", "move sorted(N, N) if C", "move (L)", "move (same(V), b)",
                "move $(X, N)@ for X in N % 4..N % 5$ if C@",
                "move $(N, X)@ if C for X in 0..K$ if C@", "move $(N, X)@ for X in L",
                "move $(a - X, N)@ for X in S", "move $(N, X)@ for X in {a..N % 9}",
                "move $(X, N)@ for X in -1..70$ if C@", "move $(y, N)@ for X in 0..a, y in X..b",
                "move $(y, N)@ for (X, y) in [L, (N, N), S]"}) +
            '\n',
        2);
    if (dice_.below(3) == 0)
      text += filled("terminal N if C\nterminal P if C\nterminal N if C\n", 1);
    return text + filled(one_of({"claim P iff C", "claim D iff C", "claim value = N",
                                 "claim value = inf if C else [N, inf, N][N]"}) +
                             '\n',
                         3);
  }

 private:
  std::string one_of(const std::vector<std::string>& texts) {
    return texts[dice_.below(texts.size())];
  }

  std::string pattern_of(char sort, int depth) {
    if (sort == 'K') return one_of({"0", "1", "1", "2", "2", "3", "(-1)"});
    if (sort == 'V') return one_of({"N", "N", "N", "C", "L", "S"});
    if (sort == 'N' && (depth <= 0 || dice_.below(5) == 0))
      return dice_.below(3) == 0 ? "K" : one_of(names_);
    if (sort == 'N')
      return one_of({"(N + N)",
                     "(N - N)",
                     "(N * N)",
                     "(N // N)",
                     "(N % N)",
                     "(N % K)",
                     "(N / 2)",
                     "(-N)",
                     "abs(N)",
                     "min(N, N)",
                     "max(N, N, K)",
                     "(N if C else N)",
                     "(N if C else broken)",
                     "[N, N, N][N]",
                     "[N, broken, K][N % 3]",
                     "L[N]",
                     "L[K]",
                     "[L, L][N % 2][N % 2]",
                     "(N ** K)",
                     "(N << K)",
                     "(N >> K)",
                     "(N & 3)",
                     "(1 & N)",
                     "len(L)",
                     "len(S)",
                     "sum(L)",
                     "sum(S)",
                     "sum([C, same(V)])",
                     "min(L)",
                     "max(L)",
                     "min(S)",
                     "max(S)",
                     "f(N, N)",
                     "g(N, K)",
                     "same(same(V))",
                     "xor(K, K)",
                     "[5, 6][min(N, 1)]",
                     "[5, 6, 7][max(N % 2, N % 3)]",
                     "(7 // (abs(N) + K))",
                     "[5, 6, 7][N % 2 * (N % 3) - N % 2]",
                     "[5, 6][N % 5 // (N % 2 + 2)]"});
    if (sort == 'C' && depth <= 0) return one_of({"(N < N)", "(N == N)", "(N >= N)"});
    if (sort == 'C')
      return one_of({"(N <= N)",
                     "(N != N)",
                     "(N > N)",
                     "(N < N <= N)",
                     "(C and C)",
                     "(C or C)",
                     "(not C)",
                     "(C == C)",
                     "(C if C else C)",
                     "[C, C][N]",
                     "(N in S)",
                     "(N not in L)",
                     "(V in [V, V])",
                     "(N in {N..N})",
                     "(N in [3, 0, 1, 5])",
                     "(L == L)",
                     "(L < L)",
                     "(L >= L)",
                     "(S == S)",
                     "(S < S)",
                     "(S >= S)",
                     "(same(V) == same(V))",
                     "([V, N] < [V, N])",
                     "(min(L, L) == max(L, L))",
                     "any($C@ for X in L)",
                     "all($C@ for X in K..2$ if C@)",
                     "any($C@ for X in S)",
                     "all($C@ for X in L for y in L)",
                     "any([C, same(V)])",
                     "all([C, C])",
                     "all({C, C})",
                     "any($C@ for X, y in [L, S]$ if C@)"});
    if (sort == 'L' && depth <= 0) return one_of({"([N, N])", "([N, K, N])", "([1, 0])"});
    if (sort == 'L')
      return one_of({"([N, N])",
                     "([N])",
                     "(L + L)",
                     "(L * K)",
                     "L[K:]",
                     "L[K:K]",
                     "sorted(L)",
                     "reversed(L)",
                     "list(S)",
                     "sorted(S)",
                     "(L if C else L)",
                     "[L, L][N]",
                     "[$N@ for X in L]",
                     "[$N@ for X in 0..K]",
                     "[$N@ for X in L$ if C@]",
                     "[$N@ for X in S]",
                     "[y for X in 0..1 for y in $L@]",
                     "[y for y in S]",
                     "replace(L, K, N)",
                     "sorted([L, L])[0]"});
    if (depth <= 0) return one_of({"{N, N}", "{0, 2}", "{K, K, N}"});
    return one_of({"{N, N}", "{1..3}", "set(L)", "(S | S)", "(S & S)", "(S - S)", "(S ^ S)",
                   "(S if C else S)", "[S, S][N % 2]", "{$N@ for X in L}", "{X for X in S$ if C@}",
                   "{y for y in L}"});
  }

  std::string filled(const std::string& pattern, int depth) {
    const std::string variable = 'x' + std::to_string(variables_++);
    std::string text;
    for (const char c : pattern) {
      const bool is_a_keyword = text.ends_with("terminal ");
      if (c == '$')
        names_.push_back(variable);
      else if (c == '@')
        names_.pop_back();
      else if (c == 'X')
        text += variable;
      else if (std::string_view("NCLSVK").find(c) == std::string_view::npos || is_a_keyword)
        text += c;
      else
        text += filled(pattern_of(c, depth), depth - 1);
    }
    return text;
  }

  Dice dice_;
  std::vector<std::string> names_;
  std::size_t variables_ = 0;
};

}  // namespace nimcert::checker::theorem
