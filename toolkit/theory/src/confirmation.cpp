// Confirms which reductions of a Galton-Watson tree have draws, in interval arithmetic. The
// equations are those of Martin, Extended Sprague-Grundy theory for locally finite games,
// section 4.
//
// With F = 1 − φ, N is the least fixed point of F∘F, and 1 − P = F(N). Iterating from 0 gives lower
// bounds on N and P, until one of these settles the matter.
//   No draws: φ′ < 1 at an upper bound on 1 − P. F swaps N and 1 − P and contracts, so they agree.
//   Draws:    some x has F(F(x)) ≤ x < F(x). Then N ≤ x, and D = F(N) − N ≥ F(x) − x.
// Without draws the reduced tree has the generating function [φ(P + Ns) − φ(Ns)] / N.
//
// A number is an integer over 2^bits, and each operation rounds outwards. No floating point is
// used. With at most d children, a reduction takes about 2d² products and an iteration 2d.
#include <algorithm>
#include <optional>

#include "exact_laws.hpp"
#include "nimcert/theory/stable_laws.hpp"

namespace nimcert::detail {
namespace {

enum class Round : std::uint8_t { down, up };

struct Interval {
  Big low;
  Big high;

  /// For a result that grows with this number.
  [[nodiscard]] const Big& end(Round round) const { return round == Round::down ? low : high; }
};

Big divided(const Big& a, const Big& b, Round round) {
  return round == Round::down ? Big(a / b) : Big((a + b - 1) / b);
}

/// A generating function whose coefficients are known to lie in intervals. No number here is
/// negative, so a sum or product of lower bounds is a lower bound.
class EnclosedLaw {
 public:
  EnclosedLaw(const std::vector<Fraction>& law, std::size_t bits, const Budget& budget)
      : bits_(bits), one_(power_of_two(bits)), budget_(budget) {
    for (const Fraction& p : law) {
      const Big scaled = p.get_num() * one_;
      terms_.push_back(
          {divided(scaled, p.get_den(), Round::down), divided(scaled, p.get_den(), Round::up)});
    }
  }

  [[nodiscard]] const Big& one() const { return one_; }
  [[nodiscard]] std::size_t size() const { return terms_.size(); }

  /// A bound on φ(x).
  [[nodiscard]] Big phi(const Big& x, Round round) const {
    Big value = 0;
    for (std::size_t i = size(); i-- > 0;) value = times(value, x, round) + terms_[i].end(round);
    budget_.spend(size() * bits_ / 4);
    return value;
  }

  /// A bound on F(x), for x from 0 to 1.
  [[nodiscard]] Big f(const Big& x, Round round) const {
    const Big value = one_ - phi(x, round == Round::down ? Round::up : Round::down);
    return std::max(value, Big(0));
  }

  /// An upper bound on φ′ between 0 and x.
  [[nodiscard]] Big greatest_slope(const Big& x) const {
    Big value = 0;
    for (std::size_t i = size(); i-- > 1;) value = times(value, x, Round::up) + i * terms_[i].high;
    return value;
  }

  /// The one fixed point of F, by bisection.
  [[nodiscard]] Interval centre() const {
    Interval centre{0, one_};
    for (Big step = one_ / 2; step > 0; step /= 2) {
      const Big low = centre.low + step;
      if (f(low, Round::down) >= low) centre.low = low;
      const Big high = centre.high - step;
      if (f(high, Round::up) <= high) centre.high = high;
    }
    return centre;
  }

  /// The tree has no draws, and its root is N with a probability in `n`, which is positive.
  void reduce(const Interval& n) {
    const std::vector<Big> low = substituted(one_ - n.high, n.low, Round::down);
    const std::vector<Big> high = substituted(one_ - n.low, n.high, Round::up);
    terms_.pop_back();  // some child is P, and goes
    Interval scale{one_, one_};
    for (std::size_t i = 0; i < size(); ++i) {
      const Big least = low[i] - times(terms_[i].high, scale.high, Round::up);
      const Big most = high[i] - times(terms_[i].low, scale.low, Round::down);
      terms_[i] = {divided(std::max(least, Big(0)) * one_, n.high, Round::down),
                   divided(most * one_, n.low, Round::up)};
      scale = {times(scale.low, n.low, Round::down), times(scale.high, n.high, Round::up)};
    }
  }

  [[nodiscard]] Enclosure in_decimal(const Interval& interval) const {
    const Big unit = power(10, Enclosure::digits);
    const auto end = [&](Round round) {
      const Big units = divided(std::min(interval.end(round), one_) * unit, one_, round);
      return std::stoull(units.get_str());
    };
    return {end(Round::down), end(Round::up)};
  }

 private:
  [[nodiscard]] Big times(const Big& a, const Big& b, Round round) const {
    Big product = a * b;
    if (round == Round::up) product += one_ - 1;
    product >>= bits_;
    return product;
  }

  /// Bounds on the coefficients of φ(a + bs), by Horner's scheme.
  [[nodiscard]] std::vector<Big> substituted(const Big& a, const Big& b, Round round) const {
    std::vector<Big> result(size());
    for (std::size_t i = size(); i-- > 0;) {
      for (std::size_t j = size() - i; j-- > 1;)
        result[j] = times(result[j], a, round) + times(result[j - 1], b, round);
      result[0] = times(result[0], a, round) + terms_[i].end(round);
      budget_.spend(size() * bits_ / 4);
    }
    return result;
  }

  std::size_t bits_;
  Big one_;
  const Budget& budget_;
  std::vector<Interval> terms_;
};

/// Some x a little above `from` that has F(F(x)) ≤ x < F(x).
std::optional<Big> witness_of_draws(const EnclosedLaw& law, const Big& from) {
  for (Big step = law.one() >> 48; from + step < law.one(); step *= 2) {
    const Big x = from + step;
    const Big image = law.f(x, Round::down);
    if (x < image && law.f(image, Round::up) <= x) return x;
  }
  return std::nullopt;
}

/// The probabilities of the root's outcomes.
struct RootIntervals {
  Interval p;
  Interval d;

  [[nodiscard]] bool has_draws() const { return d.low > 0; }
  [[nodiscard]] bool has_no_draws() const { return d.high == 0; }
};

RootIntervals root_intervals(const EnclosedLaw& law) {
  const Big& one = law.one();
  const std::size_t most_iterations = std::max<std::size_t>(1024, (1 << 20) / law.size());
  RootIntervals root;
  Big n = 0;  // at most N
  for (std::size_t iterations = 16; iterations <= most_iterations; iterations *= 2) {
    for (std::size_t i = 0; i < iterations; ++i) n = law.f(law.f(n, Round::up), Round::down);
    const Big not_p = law.f(n, Round::up);
    if (law.greatest_slope(not_p) < one) {
      const Interval centre = law.centre();
      return {{one - centre.high, one - centre.low}, {0, 0}};
    }
    root = {{one - not_p, one - n}, {0, not_p - n}};
    const std::optional<Big> x = witness_of_draws(law, n);
    if (!x) continue;
    root.p.high = law.phi(*x, Round::up);
    root.d.low = law.f(*x, Round::down) - *x;
    if (*x - n < one >> 44) break;
  }
  return root;
}

/// None if the intervals grow too wide for this precision, as they do a little in each reduction.
std::optional<Confirmation> confirm_with(EnclosedLaw law) {
  const Big one = law.one();
  Confirmation result;
  while (law.phi(one, Round::up) - law.phi(one, Round::down) < one >> 80) {
    const RootIntervals root = root_intervals(law);
    result.roots.push_back({law.in_decimal(root.p), law.in_decimal(root.d)});
    if (!root.has_no_draws()) {
      result.end = root.has_draws() ? Confirmation::End::draws : Confirmation::End::unsettled;
      return result;
    }
    const Big greatest_mean = law.greatest_slope(one);
    if (greatest_mean <= one) {
      result.end = Confirmation::End::finite;
      return result;
    }
    if (root.p.high >= one) break;
    law.reduce({one - root.p.high, one - root.p.low});
  }
  return std::nullopt;
}

}  // namespace

Confirmation confirm_stability(const std::string& law, const Budget& budget) {
  const std::vector<Fraction> exact = exact_law(law);
  for (std::size_t bits = 192;; bits *= 2) {
    budget.check();
    if (auto result = confirm_with(EnclosedLaw(exact, bits, budget))) return *result;
  }
}

}  // namespace nimcert::detail
