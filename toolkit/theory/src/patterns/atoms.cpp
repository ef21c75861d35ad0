// Compares each term of the vocabulary, and some residues, with small numbers. That gives some
// thousand atoms, at the cost of evaluating some hundred terms.
#include "atoms.hpp"

#include <algorithm>
#include <set>

#include "tables.hpp"
#include "terms.hpp"

namespace nimcert::patterns {
namespace {

void unite(RowSet& rows, const RowSet& more) {
  for (std::size_t word = 0; word < rows.size(); ++word) rows[word] |= more[word];
}

class AtomList {
 public:
  AtomList(const Sample& sample, Allowance& allowance)
      : sample_(sample),
        allowance_(allowance),
        everywhere_(rows_with(Column(sample.rows()), 0)),
        nowhere_(everywhere_.size()) {}

  /// With the numbers from `least` to `greatest`.
  void compare(const Gap& gap, std::int64_t least, std::int64_t greatest, bool is_ordered) {
    const Column column = evaluate(gap.difference(), sample_.variables);
    allowance_.spend(column.size());
    if (std::ranges::count(column, faulty) > 0) return;
    // The first level holds all that is below `least`, and the last all above `greatest`.
    std::vector<RowSet> levels(static_cast<std::size_t>(greatest - least + 3), nowhere_);
    for (std::size_t row = 0; row < column.size(); ++row) {
      const std::int64_t level = std::clamp(column[row], least - 1, greatest + 1) - least + 1;
      levels[static_cast<std::size_t>(level)][row / 64] |= std::uint64_t{1} << row % 64;
    }
    RowSet so_far = levels[0];
    for (std::int64_t c = least; c <= greatest; ++c) {
      const RowSet& level = levels[static_cast<std::size_t>(c - least + 1)];
      add(gap.compared(Op::equal, c), level);
      add(gap.compared(Op::unequal, c), complement(level));
      unite(so_far, level);
      if (!is_ordered) continue;
      add(gap.compared(Op::less_equal, c), so_far);
      add(gap.compared(Op::greater_equal, c + 1), complement(so_far));
    }
  }

  /// Also says that the residue is one of those that occur where the label is 1.
  void compare_residue(const Formula& term, std::int64_t modulus) {
    const Formula key = residue(term, modulus);
    compare({key}, 0, modulus - 1, modulus > 3);
    if (modulus <= 3) return;
    const Column column = evaluate(key, sample_.variables);
    if (std::ranges::count(column, faulty) > 0) return;
    Table table{{key}, {modulus}, Column(static_cast<std::size_t>(modulus))};
    for (std::size_t row = 0; row < column.size(); ++row)
      table.entries[static_cast<std::size_t>(column[row])] |= sample_.labels[row];
    Column holds = column;
    for (std::int64_t& x : holds) x = table.entries[static_cast<std::size_t>(x)];
    add(formula_of(table, Labels::truths), rows_with(holds, 1));
  }

  std::vector<Atom> without_repeats() {
    // An equation is what a reader expects, so it wins a tie.
    std::ranges::stable_sort(atoms_, {}, [](const Atom& atom) {
      return std::pair(atom.length, atom.formula.op != Op::equal);
    });
    std::set<RowSet> seen;
    std::vector<Atom> kept;
    for (Atom& atom : atoms_) {
      if (seen.insert(atom.rows).second) kept.push_back(std::move(atom));
    }
    return kept;
  }

 private:
  [[nodiscard]] RowSet complement(RowSet rows) const {
    for (std::size_t word = 0; word < rows.size(); ++word) rows[word] ^= everywhere_[word];
    return rows;
  }

  void add(Formula formula, const RowSet& rows) {
    if (rows == nowhere_ || rows == everywhere_) return;
    const int symbols = length(formula);
    atoms_.push_back({std::move(formula), rows, symbols});
  }

  const Sample& sample_;
  Allowance& allowance_;
  RowSet everywhere_;
  RowSet nowhere_;
  std::vector<Atom> atoms_;
};

}  // namespace

RowSet rows_with(const Column& column, std::int64_t number) {
  RowSet rows((column.size() + 63) / 64);
  for (std::size_t row = 0; row < column.size(); ++row)
    rows[row / 64] |= std::uint64_t{column[row] == number} << row % 64;
  return rows;
}

std::vector<Atom> atoms_of(const Sample& sample, Allowance& allowance) {
  const std::size_t width = sample.variables.size();
  const std::int64_t offsets = width <= 2 ? 6 : width == 3 ? 3 : 1;
  const std::int64_t moduli = width <= 2 ? 12 : width == 3 ? 6 : 4;
  AtomList list(sample, allowance);
  for (std::int64_t m = 2; m <= moduli; ++m) {
    for (std::size_t i = 0; i < width; ++i) {
      for (std::size_t j = i + 1; j < width; ++j)
        list.compare({residue(variable(i), m), residue(variable(j), m)}, 0, 0, false);
    }
  }
  for (const Formula& term : plain_terms(width)) {
    list.compare({term}, 0, 2 * offsets + 1, true);
    for (std::int64_t m = 2; m <= moduli; ++m) list.compare_residue(term, m);
  }
  for (const Gap& gap : linear_gaps(width)) {
    list.compare(gap, -offsets, offsets, true);
    for (std::int64_t m = 2; m <= moduli / 2; ++m) list.compare_residue(gap.difference(), m);
  }
  for (const Gap& gap : digit_gaps(width)) {
    const bool is_beatty = gap.right.op == Op::times_phi;
    list.compare(gap, is_beatty ? -3 : 0, is_beatty ? 3 : 1, is_beatty);
  }
  for (const Formula& term : aperiodic_keys(width)) {
    for (const std::int64_t m : {2, 3}) list.compare_residue(term, m);
  }
  return list.without_repeats();
}

}  // namespace nimcert::patterns
