// Addition and counting are finite automata that read digits from the highest place down. A formula
// says that such an automaton has a run, with a set for each binary digit of the state (Büchi,
// Weak second-order arithmetic and finite automata). That addition of Fibonacci digits needs only
// finitely many states is due to Frougny. Each formula is as long as the automaton's table.
#include "mona/numeration.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "nimcert/support/words.hpp"

namespace nimcert::props::mona {
namespace {

/// It starts in state 0, and stays there for as long as it reads only zeros.
struct Reader {
  struct Arc {
    std::size_t from;
    std::string letter;  ///< a condition on the place i
    std::size_t to;
  };
  std::vector<Arc> arcs;
  std::vector<std::string> endings;  ///< for each state, what must hold if the run ends in it
};

std::string has_a_run(const Reader& reader) {
  std::vector<std::string> sets;
  while (sets.empty() || reader.endings.size() > std::size_t{1} << sets.size())
    sets.push_back('Q' + std::to_string(sets.size()));
  const auto is_in = [&](std::size_t state, const std::string& place) {
    std::vector<std::string> digits;
    for (const std::string& set : sets) {
      const bool is_one = (state >> digits.size() & 1) != 0;
      digits.push_back(place + (is_one ? " in " : " notin ") += set);
    }
    return '(' + text::joined(digits, " & ") + ')';
  };
  std::vector<std::string> steps;
  steps.reserve(reader.arcs.size());
  for (const auto& [from, letter, to] : reader.arcs)
    steps.push_back(is_in(from, "j") + " & " + letter + " & " + is_in(to, "i"));
  std::vector<std::string> endings;
  endings.reserve(reader.endings.size());
  for (const std::string& ending : reader.endings)
    endings.push_back(is_in(endings.size(), "0") + " & " + ending);
  return "(ex2 " + text::joined(sets, ",") + ": (all1 i: ex1 j: j = i + 1 & (" +
         text::joined(steps, "\n  | ") + ")) & (" + text::joined(endings, " | ") + "))";
}

/// The digits of A + B - C from place i upwards are worth p w(i) + q w(i - 1), for the weights w.
/// The state is (p, q). In the end w(0) = w(-1) = 1, and in binary q is always 0.
using Excess = std::pair<int, int>;

Excess after_digit(Excess excess, int digit, Numeration numeration) {
  const auto [p, q] = excess;
  return numeration == Numeration::binary ? Excess(2 * p + digit, 0) : Excess(p + q + digit, p);
}

/// The states from which p + q = 0 can be reached. With Fibonacci digits, a digit d takes
/// u = p + q/φ to φu + d, and v = p - φq to d - v/φ. As |d| <= 2, |v| stays below 5.3, and |u|
/// never comes back from beyond 3.3. So |p| and |q| are below 4 in every run that succeeds.
std::set<Excess> hopeful_excesses(Numeration numeration) {
  constexpr int bound = 4;
  std::set<Excess> hopeful;
  for (int p = -bound; p <= bound; ++p) hopeful.emplace(p, -p);
  for (std::size_t known = 0; known != hopeful.size();) {
    known = hopeful.size();
    for (int p = -bound; p <= bound; ++p) {
      for (int q = -bound; q <= bound; ++q) {
        for (const int digit : {-1, 0, 1, 2}) {
          if (hopeful.contains(after_digit({p, q}, digit, numeration))) hopeful.emplace(p, q);
        }
      }
    }
  }
  return hopeful;
}

/// Accepts A + B = C.
Reader adder(Numeration numeration) {
  const std::map<int, std::string> letters{
      {-1, "(i notin A & i notin B & i in C)"},
      {0, "(i notin A & (i in B <=> i in C) | i in A & i notin B & i in C)"},
      {1, "(i in A & (i in B <=> i in C) | i notin A & i in B & i notin C)"},
      {2, "(i in A & i in B & i notin C)"}};
  const std::set<Excess> hopeful = hopeful_excesses(numeration);
  std::vector<Excess> states{{0, 0}};
  Reader reader;
  for (std::size_t from = 0; from < states.size(); ++from) {
    const Excess excess = states[from];
    reader.endings.emplace_back(excess.first + excess.second == 0 ? "true" : "false");
    for (const auto& [digit, letter] : letters) {
      const Excess next = after_digit(excess, digit, numeration);
      if (!hopeful.contains(next)) continue;
      const auto to = static_cast<std::size_t>(std::ranges::find(states, next) - states.begin());
      if (to == states.size()) states.push_back(next);
      reader.arcs.push_back({from, letter, to});
    }
  }
  return reader;
}

/// Counts the members of A from 0 to `last`, and goes on from there to `after_last`.
std::string counts_ones(std::int64_t last, std::int64_t after_last) {
  Reader reader;
  for (std::int64_t count = 0; count <= last; ++count) {
    const auto state = static_cast<std::size_t>(count);
    const auto next = static_cast<std::size_t>(count < last ? count + 1 : after_last);
    reader.arcs.push_back({state, "i notin A", state});
    reader.arcs.push_back({state, "i in A", next});
    reader.endings.push_back("equal(r, R, " + constant(count, Numeration::binary) + ')');
  }
  return has_a_run(reader);
}

constexpr const char* of_integers = R"(
pred sum_and_one(var2 A, var2 B, var2 C) = ex2 D: sum(A, B, D) & sum(D, {0}, C);
pred below(var2 A, var2 B) = valid(A) & valid(B) &
  (ex1 i: i notin A & i in B & (all1 j: j > i => (j in A <=> j in B)));
pred equal(var0 a, var2 A, var0 b, var2 B) = (a <=> b) & A = B;
pred less(var0 a, var2 A, var0 b, var2 B) = a & ~b | ~a & ~b & below(A, B) | a & b & below(B, A);
pred plus(var0 a, var2 A, var0 b, var2 B, var0 r, var2 R) =
    ~a & ~b & ~r & sum(A, B, R) | a & b & r & sum_and_one(A, B, R)
  | ~a & b & r & sum(A, R, B) | ~a & b & ~r & sum_and_one(B, R, A)
  | a & ~b & r & sum(B, R, A) | a & ~b & ~r & sum_and_one(A, R, B);
pred least(var0 a, var2 A, var0 b, var2 B, var0 r, var2 R) =
  less(a, A, b, B) & equal(a, A, r, R) | ~less(a, A, b, B) & equal(b, B, r, R);
pred most(var0 a, var2 A, var0 b, var2 B, var0 r, var2 R) =
  less(a, A, b, B) & equal(b, B, r, R) | ~less(a, A, b, B) & equal(a, A, r, R);
)";

// The places go on for ever, so these settle the sign of the result too.
constexpr const char* of_binary_digits = R"(
pred digit(var0 a, var2 A, var1 i) = i in A <=> ~a;
pred bit_and(var0 a, var2 A, var0 b, var2 B, var0 r, var2 R) =
  all1 i: digit(r, R, i) <=> (digit(a, A, i) & digit(b, B, i));
pred bit_or(var0 a, var2 A, var0 b, var2 B, var0 r, var2 R) =
  all1 i: digit(r, R, i) <=> (digit(a, A, i) | digit(b, B, i));
pred bit_xor(var0 a, var2 A, var0 b, var2 B, var0 r, var2 R) =
  all1 i: digit(r, R, i) <=> ~(digit(a, A, i) <=> digit(b, B, i));
pred ends_before(var2 A, var1 i) = all1 j: j in A => j < i;
pred power_above(var0 a, var2 A, var0 r, var2 R) = ~r &
  (all1 i: i in R <=> (ends_before(A, i) & (all1 j: j < i => ~ends_before(A, j))));
)";

// For n > 0, ⌊nφ⌋ is n - 1 with its digits moved up by one place, plus 1. And ⌊-nφ⌋ = -⌊nφ⌋ - 1.
constexpr const char* of_fibonacci_digits = R"(
pred next_times_phi(var2 A, var2 R) =
  ex2 S: 0 notin S & (all1 i: i in A <=> i + 1 in S) & sum(S, {0}, R);
pred times_phi(var0 a, var2 A, var0 r, var2 R) = a & r & next_times_phi(A, R)
  | ~a & ~r & (A = empty & R = empty | (ex2 M: sum(M, {0}, A) & next_times_phi(M, R)));
)";

}  // namespace

std::vector<std::int64_t> weights(Numeration numeration) {
  std::vector<std::int64_t> all{1, 2};
  while (true) {
    const std::int64_t step = numeration == Numeration::binary ? all.back() : all[all.size() - 2];
    if (step > INT64_MAX - all.back()) return all;
    all.push_back(all.back() + step);
  }
}

std::string constant(std::int64_t value, Numeration numeration) {
  const std::vector<std::int64_t> weight = weights(numeration);
  std::int64_t rest = value < 0 ? -(value + 1) : value;
  std::vector<std::string> places;
  for (std::size_t place = weight.size(); place-- > 0;) {
    if (weight[place] > rest) continue;
    rest -= weight[place];
    places.insert(places.begin(), std::to_string(place));
  }
  return (value < 0 ? "true, " : "false, ") +
         (places.empty() ? "empty" : '{' + text::joined(places, ",") + '}');
}

std::string arithmetic(Numeration numeration) {
  const bool is_binary = numeration == Numeration::binary;
  std::string text = "pred valid(var2 A) = ";
  text += is_binary ? "true" : "all1 i: ~(i in A & i + 1 in A)";
  text += ";\npred sum(var2 A, var2 B, var2 C) = valid(A) & valid(B) & valid(C) & ";
  text += has_a_run(adder(numeration)) + ';' + of_integers;
  return text + (is_binary ? of_binary_digits : of_fibonacci_digits);
}

std::string ones_modulo(std::int64_t modulus) { return counts_ones(modulus - 1, 0); }
std::string ones_up_to(std::int64_t most) { return counts_ones(most, most); }

}  // namespace nimcert::props::mona
