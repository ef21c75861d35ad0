// The simplex method with Bland's rule, in Edmonds's integer pivoting. Z3 solves such problems too,
// but does not give the weights that Farkas's lemma promises. A pivot costs rows times unknowns.
#include "cases/simplex.hpp"

#include <numeric>
#include <optional>

namespace nimcert::props::cases {
namespace {

__extension__ using Wide = __int128;

/// The variables are the unknowns and then the value of each inequality. Row r says that its basic
/// variable, times the denominator, is a form in the variables of the columns.
class Tableau {
 public:
  Tableau(std::vector<Form> inequalities, std::size_t unknowns)
      : unknowns_(unknowns),
        rows_(std::move(inequalities)),
        basic_(rows_.size()),
        columns_(unknowns) {
    std::iota(columns_.begin(), columns_.end(), 0);
    std::iota(basic_.begin(), basic_.end(), unknowns);
  }

  std::variant<Point, Conflict> solve() {
    for (std::size_t column = 0; column < unknowns_; ++column) {
      const auto has_it = [&](std::size_t row) { return rows_[row].coefficients[column] != 0; };
      if (const auto row = least(basic_, has_it)) pivot(*row, column);
    }
    while (const auto row = least(basic_, [&](std::size_t r) { return rows_[r].constant < 0; })) {
      const auto raises = [&](std::size_t column) { return rows_[*row].coefficients[column] > 0; };
      const auto column = least(columns_, raises);
      if (!column) return conflict(*row);
      pivot(*row, *column);
    }
    return point();
  }

 private:
  /// The place of the least variable that is no unknown, and whose place passes the test.
  template <class Test>
  [[nodiscard]] std::optional<std::size_t> least(const std::vector<std::size_t>& variables,
                                                 Test test) const {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < variables.size(); ++i) {
      if (variables[i] >= unknowns_ && test(i) && (!best || variables[i] < variables[*best]))
        best = i;
    }
    return best;
  }

  void pivot(std::size_t row, std::size_t column) {
    const Form old = rows_[row];
    const Integer p = old.coefficients[column];
    const Integer sign = p > 0 ? 1 : -1;
    for (std::size_t r = 0; r < rows_.size(); ++r) {
      Form& form = rows_[r];
      const Integer q = form.coefficients[column];
      if (r == row || (q == 0 && p * sign == denominator_)) continue;
      const auto eliminated = [&](Integer own, Integer other) {
        Wide result = sign * (Wide{own} * p - Wide{other} * q);
        if (denominator_ != 1) result /= denominator_;
        if (result > INT64_MAX || result < -INT64_MAX) too_large();
        return static_cast<Integer>(result);
      };
      form.constant = eliminated(form.constant, old.constant);
      for (std::size_t c = 0; c < unknowns_; ++c)
        form.coefficients[c] = eliminated(form.coefficients[c], old.coefficients[c]);
      form.coefficients[column] = sign * q;
    }
    rows_[row] = old.times(-sign);
    rows_[row].coefficients[column] = sign * denominator_;
    denominator_ = sign * p;
    std::swap(basic_[row], columns_[column]);
  }

  [[nodiscard]] Conflict conflict(std::size_t row) const {
    const Integer common = std::gcd(denominator_, rows_[row].content());
    Conflict found{Point(rows_.size())};
    found.weights[basic_[row] - unknowns_] = denominator_ / common;
    for (std::size_t c = 0; c < unknowns_; ++c) {
      if (columns_[c] >= unknowns_)
        found.weights[columns_[c] - unknowns_] = -rows_[row].coefficients[c] / common;
    }
    return found;
  }

  [[nodiscard]] Point point() const {
    Point rounded(unknowns_);
    for (std::size_t r = 0; r < rows_.size(); ++r) {
      if (basic_[r] < unknowns_)
        rounded[basic_[r]] = rounded_down(rows_[r].plus(denominator_ / 2).constant, denominator_);
    }
    return rounded;
  }

  std::size_t unknowns_;
  std::vector<Form> rows_;
  std::vector<std::size_t> basic_;
  std::vector<std::size_t> columns_;
  Integer denominator_ = 1;
};

}  // namespace

std::variant<Point, Conflict> solve_rationally(const std::vector<Form>& inequalities,
                                               std::size_t unknowns) {
  return Tableau(inequalities, unknowns).solve();
}

}  // namespace nimcert::props::cases
