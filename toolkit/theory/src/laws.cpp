// Offspring laws, from their names.
#include "laws.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>
#include <sstream>

#include "nimcert/solvers/rule_games.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/theory/trees.hpp"
#include "polynomial.hpp"

namespace nimcert {
namespace {

using detail::Polynomial;
using detail::Real;
using text::shown;

constexpr std::size_t max_terms = 5000;

/// A decimal number, or a fraction such as 1/3.
Real real(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash != std::string::npos && text.rfind('/') == slash)
    return real(text.substr(0, slash)) / real(text.substr(slash + 1));
  Real number = 0;
  std::istringstream in(text);  // libc++ has no from_chars for a long double
  in.imbue(std::locale::classic());
  if (in >> std::noskipws >> number && in.eof() && std::isfinite(number)) return number;
  throw InputError(
      "expected a number, not " + shown(text) +
      "; a law is like poisson:2.5, geometric:0.9, binomial:2,0.8, zero-or:4,0.6, 0.2,0.3,0.5 "
      "or 0:0.2,7:0.8");
}

/// Each term from the one before, for as long as they matter.
Polynomial series(Real first, const std::function<Real(Real k)>& ratio) {
  Polynomial terms{first};
  for (Real k = 1; ratio(k) >= 1 || terms.back() * ratio(k) / (1 - ratio(k)) > 1e-20L; ++k) {
    if (terms.size() == max_terms)
      throw LimitError("the law has more than 5,000 terms that matter");
    terms.push_back(terms.back() * ratio(k));
  }
  return terms;
}

/// From items such as "7:0.8". Numbers of children that are left out have probability 0.
std::vector<std::string> from_pairs(const std::vector<std::string>& pairs) {
  std::map<std::size_t, std::string> given;
  for (const std::string& pair : pairs) {
    std::size_t children = 0;
    const auto [end, error] = std::from_chars(pair.data(), pair.data() + pair.size(), children);
    if (error != std::errc() || *end != ':')
      throw InputError("expected children and their probability, as in 7:0.8, not " + shown(pair));
    if (children >= max_terms) throw LimitError("a law allows at most 4,999 children");
    if (!given.emplace(children, pair.substr(pair.find(':') + 1)).second)
      throw InputError("the probability of " + std::to_string(children) + " is given twice");
  }
  std::vector<std::string> probabilities(given.rbegin()->first + 1, "0");
  for (const auto& [children, probability] : given) probabilities[children] = probability;
  return probabilities;
}

}  // namespace

std::vector<std::string> detail::written_probabilities(const std::string& list) {
  std::vector<std::string> items;
  for (std::size_t at = 0; at <= list.size();) {
    const std::size_t end = std::min(list.find(',', at), list.size());
    items.push_back(list.substr(at, end - at));
    at = end + 1;
  }
  return list.find(':') == std::string::npos ? items : from_pairs(items);
}

std::size_t detail::written_children(const std::string& family) {
  const std::string rest = family.substr(family.find(':') + 1);
  const auto children = static_cast<std::size_t>(parse_tuple(rest.substr(0, rest.find(',')))[0]);
  if (children < 1 || children > 1000) throw InputError("the number of children must be 1 to 1000");
  return children;
}

OffspringLaw::OffspringLaw(std::vector<long double> probabilities)
    : probabilities_(std::move(probabilities)) {
  if (probabilities_.size() > max_terms)
    throw LimitError("the law has more than 5,000 terms that matter");
  if (!std::ranges::all_of(probabilities_, [](Real p) { return p >= 0; }))
    throw InputError("a probability is negative");
  const Real total = std::accumulate(probabilities_.begin(), probabilities_.end(), Real{0});
  if (!(std::abs(total - 1) <= 1e-9L)) {
    throw InputError("the probabilities sum to " + std::to_string(total) +
                     ", not to 1 within 1e-9; fractions such as 1/3 are allowed");
  }
  if (probabilities_[0] == 0)
    throw InputError(
        "the law has no chance of a terminal: with no position without children, every game is a "
        "draw");
  for (Real& p : probabilities_) p /= total;
}

OffspringLaw OffspringLaw::parse(const std::string& text) {
  if (!text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0) {
    const LawFamily family(text);
    const bool two = text.starts_with("binomial") || text.starts_with("zero-or");
    const std::size_t at = text.find(two ? ',' : ':');
    if (at == std::string::npos)
      throw InputError(shown(text) + " needs its parameter, as in " + text +
                       (two ? ",0.6" : ":0.6"));
    return family.at(real(text.substr(at + 1)));
  }
  Polynomial probabilities;
  for (const std::string& number : detail::written_probabilities(text))
    probabilities.push_back(real(number));
  return OffspringLaw(probabilities);
}

double OffspringLaw::mean() const { return static_cast<double>(detail::slope(probabilities_, 1)); }

LawFamily::LawFamily(const std::string& text) : name_(text.substr(0, text.find(':'))) {
  if (name_ == "poisson" || name_ == "geometric") return;
  if ((name_ != "binomial" && name_ != "zero-or") || name_ == text) {
    throw InputError("the families are poisson, geometric, binomial:N and zero-or:N, not " +
                     shown(text));
  }
  children_ = detail::written_children(text);
}

OffspringLaw LawFamily::at(long double parameter) const {
  const Real t = parameter;
  if (name_ == "poisson") {
    if (std::isnan(t) || t < 0 || t > 1000)
      throw InputError("the mean of a Poisson law must be 0 to 1000");
    return OffspringLaw(series(std::exp(-t), [&](Real k) { return t / k; }));
  }
  if (std::isnan(t) || t < 0 || t > 1)
    throw InputError("the parameter is a probability, and must be 0 to 1");
  if (t == 1) return OffspringLaw({0, 1});  // which says why not
  if (name_ == "geometric") return OffspringLaw(series(1 - t, [&](Real) { return t; }));
  const auto n = static_cast<Real>(children_);
  if (name_ == "binomial")
    return OffspringLaw(
        series(std::pow(1 - t, n), [&](Real k) { return (n + 1 - k) / k * t / (1 - t); }));
  Polynomial terms(children_ + 1);
  terms.front() = 1 - t;
  terms.back() = t;
  return OffspringLaw(terms);
}

double LawFamily::greatest_parameter() const {
  return name_ == "poisson" ? 10 : name_ == "geometric" ? 0.98 : 0.9999;
}

}  // namespace nimcert
