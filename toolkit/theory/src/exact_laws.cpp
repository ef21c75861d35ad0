// Reads an offspring law without rounding: 0.1 is one tenth.
#include "exact_laws.hpp"

#include <algorithm>
#include <cstdlib>

#include "laws.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/theory/trees.hpp"

namespace nimcert::detail {
namespace {

Fraction raised(const Fraction& base, std::size_t exponent) {
  return {power(base.get_num(), exponent), power(base.get_den(), exponent)};
}

/// The text is one that std::from_chars has accepted, which bounds the exponent unless it is 0.
Fraction exact_decimal(const std::string& text) {
  const std::size_t e = text.find_first_of("eE");
  std::string digits = text.substr(0, e);
  const std::size_t point = digits.find('.');
  if (point != std::string::npos) digits.erase(point, 1);
  const Fraction whole(Big(digits, 10));
  if (whole == 0) return 0;
  long exponent = e == std::string::npos ? 0 : std::stol(text.substr(e + 1));
  if (point != std::string::npos) exponent -= static_cast<long>(digits.size() - point);
  const Fraction scale = raised(10, static_cast<std::size_t>(std::abs(exponent)));
  if (exponent < 0) return whole / scale;
  return whole * scale;
}

Fraction exact_number(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) return exact_decimal(text);
  return exact_decimal(text.substr(0, slash)) / exact_decimal(text.substr(slash + 1));
}

std::vector<Fraction> exact_terms(const std::string& text) {
  std::vector<Fraction> terms;
  if (!text.starts_with("binomial") && !text.starts_with("zero-or")) {
    for (const std::string& number : written_probabilities(text))
      terms.push_back(exact_number(number));
    return terms;
  }
  const std::size_t n = written_children(text);
  const Fraction t = exact_number(text.substr(text.find(',') + 1));
  terms.resize(n + 1);
  if (text.starts_with("zero-or")) {
    terms.front() = 1 - t;
    terms.back() = t;
    return terms;
  }
  terms[0] = raised(1 - t, n);
  for (std::size_t k = 1; k <= n; ++k) terms[k] = terms[k - 1] * (n + 1 - k) / k * t / (1 - t);
  return terms;
}

}  // namespace

std::vector<Fraction> exact_law(const std::string& text) {
  (void)OffspringLaw::parse(text);
  if (text.starts_with("poisson") || text.starts_with("geometric")) {
    throw InputError("only a law that bounds the number of children can be confirmed, and " +
                     text::shown(text) + " does not");
  }
  std::vector<Fraction> terms = exact_terms(text);
  Fraction total = 0;
  for (const Fraction& term : terms) {
    if (term < 0) throw InputError("a probability is negative");
    total += term;
  }
  if (total != 1) {
    throw InputError(
        "to be confirmed, the probabilities must sum to exactly 1; fractions such as 1/3 are "
        "allowed");
  }
  while (terms.back() == 0) terms.pop_back();
  return terms;
}

}  // namespace nimcert::detail
