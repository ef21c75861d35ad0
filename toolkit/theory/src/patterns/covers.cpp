// Covers the rows with the label 1 greedily. A beam search finds a conjunction of atoms that holds
// at many of those that are left, and at no row with the label 0. Its images under the symmetries
// of the sample are taken with it, and the last few rows are listed. One conjunction takes
// (beam x depth x atoms x rows / 64) steps at most.
#include "covers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "atoms.hpp"
#include "symmetries.hpp"
#include "tables.hpp"

namespace nimcert::patterns {
namespace {

constexpr std::size_t beam_width = 16;
constexpr std::size_t most_atoms = 5;
constexpr std::size_t most_conjunctions = 7;  // not counting their images
constexpr std::size_t most_listed = 8;

/// A set of rows, as its words that are not 0.
class Sparse {
 public:
  explicit Sparse(const RowSet& rows) {
    for (std::size_t i = 0; i < rows.size(); ++i) add(i, rows[i]);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t words() const { return words_.size(); }

  [[nodiscard]] std::size_t count_in(const RowSet& rows) const {
    std::size_t count = 0;
    for (const auto& [index, bits] : words_) count += ones(bits & rows[index]);
    return count;
  }

  [[nodiscard]] Sparse where(const RowSet& rows, bool inside) const {
    Sparse part({});
    for (const auto& [index, bits] : words_)
      part.add(index, bits & (inside ? rows[index] : ~rows[index]));
    return part;
  }

  [[nodiscard]] Rows members() const {
    Rows rows;
    for (const auto& [index, bits] : words_) {
      for (std::uint64_t rest = bits; rest != 0; rest &= rest - 1)
        rows.push_back(static_cast<std::uint32_t>(64 * index + ones(~rest & (rest - 1))));
    }
    return rows;
  }

 private:
  static std::size_t ones(std::uint64_t bits) {
    return bits == 0 ? 0 : static_cast<std::size_t>(std::popcount(bits));
  }

  void add(std::size_t index, std::uint64_t bits) {
    if (bits != 0) words_.emplace_back(index, bits);
    size_ += ones(bits);
  }

  std::vector<std::pair<std::size_t, std::uint64_t>> words_;
  std::size_t size_ = 0;
};

struct Conjunction {
  std::vector<const Atom*> atoms;
  Sparse wanted;    // the rows that are still to be covered, where it holds
  Sparse unwanted;  // the rows with the label 0, where it holds
  int length = 0;

  [[nodiscard]] Conjunction with(const Atom& atom) const {
    Conjunction longer{atoms, wanted.where(atom.rows, true), unwanted.where(atom.rows, true),
                       length + atom.length + 1};
    longer.atoms.push_back(&atom);
    return longer;
  }
};

/// One more atom for a conjunction.
struct Extension {
  const Conjunction* from;
  const Atom* atom;
  std::size_t wanted;
  std::size_t unwanted;
  double merit = 0;
};

class CoverSearch {
 public:
  CoverSearch(const Sample& sample, Allowance& allowance)
      : sample_(sample),
        allowance_(allowance),
        atoms_(atoms_of(sample, allowance)),
        ones_(rows_with(sample.labels, 1)),
        zeros_(rows_with(sample.labels, 0)),
        symmetries_(symmetries_of(sample, allowance)) {}

  /// A conjunction is worth the rows that it covers, divided by its length to the power `thrift`.
  std::optional<Formula> cover(double thrift) {
    std::optional<Formula> best;
    std::vector<Atom> chosen;
    Sparse left = ones_;
    for (std::size_t round = 0;; ++round) {
      const auto whole = completed(chosen, left);
      if (whole && (!best || length(*whole) < length(*best))) best = whole;
      if (left.size() == 0 || round == most_conjunctions || allowance_.is_used_up()) return best;
      const auto next = best_conjunction(left, thrift);
      if (!next) return best;
      for (const Permutation& image : symmetries_) {
        if (left.size() > 0) take(renamed(*next, image), chosen, left);
      }
    }
  }

 private:
  void take(const Formula& formula, std::vector<Atom>& chosen, Sparse& left) const {
    if (std::ranges::count(chosen, formula, &Atom::formula) > 0) return;
    allowance_.spend(sample_.rows());
    const Column column = evaluate(formula, sample_.variables);
    const RowSet rows = rows_with(column, 1);
    if (left.count_in(rows) == 0 || zeros_.count_in(rows) > 0) return;
    if (std::ranges::count(column, faulty) > 0) return;
    chosen.push_back({formula, rows, length(formula)});
    left = left.where(rows, false);
  }

  /// With the rows that are left as a list, and without the conjunctions that others cover.
  [[nodiscard]] std::optional<Formula> completed(std::vector<Atom> chosen,
                                                 const Sparse& left) const {
    if (left.size() > most_listed) return std::nullopt;
    for (std::size_t i = chosen.size(); i-- > 0;) {
      Sparse own = ones_.where(chosen[i].rows, true);
      for (std::size_t j = 0; j < chosen.size(); ++j) {
        if (j != i) own = own.where(chosen[j].rows, false);
      }
      if (own.size() == 0) chosen.erase(chosen.begin() + static_cast<std::ptrdiff_t>(i));
    }
    std::vector<Formula> parts;
    parts.reserve(chosen.size() + 1);
    for (const Atom& atom : chosen) parts.push_back(atom.formula);
    if (left.size() > 0) parts.push_back(one_of(sample_, left.members()));
    return make(Op::either, parts);
  }

  [[nodiscard]] std::vector<Extension> extensions(const std::vector<Conjunction>& beam,
                                                  std::size_t least_wanted) const {
    std::vector<Extension> all;
    for (const Conjunction& from : beam) {
      // A word of rows takes a fraction of the time of a step elsewhere.
      allowance_.spend(atoms_.size() * (from.wanted.words() + from.unwanted.words()) / 16);
      for (const Atom& atom : atoms_) {
        const std::size_t wanted = from.wanted.count_in(atom.rows);
        if (wanted < least_wanted) continue;
        const std::size_t unwanted = from.unwanted.count_in(atom.rows);
        if (unwanted < from.unwanted.size()) all.push_back({&from, &atom, wanted, unwanted});
      }
    }
    return all;
  }

  /// Those that gain most information, as in Quinlan's FOIL.
  [[nodiscard]] std::vector<Conjunction> next_beam(std::vector<Extension> all,
                                                   const Sparse& left) const {
    const auto purity = [](std::size_t wanted, std::size_t unwanted) {
      return std::log(static_cast<double>(wanted) / static_cast<double>(wanted + unwanted));
    };
    std::erase_if(all, [](const Extension& one) { return one.unwanted == 0; });
    for (Extension& one : all) {
      const double gain = purity(one.wanted, one.unwanted) - purity(left.size(), zeros_.size());
      one.merit = static_cast<double>(one.wanted) * gain /
                  std::pow(one.from->length + one.atom->length, 0.25);
    }
    std::ranges::stable_sort(all, std::greater(), &Extension::merit);
    std::vector<Conjunction> beam;
    for (const Extension& one : all) {
      // Equal counts mostly mean the same rows, or their image under a symmetry.
      const auto is_alike = [&](const Conjunction& other) {
        return other.wanted.size() == one.wanted && other.unwanted.size() == one.unwanted;
      };
      if (std::ranges::none_of(beam, is_alike)) beam.push_back(one.from->with(*one.atom));
      if (beam.size() == beam_width) break;
    }
    return beam;
  }

  /// Without the atoms that the others make needless.
  [[nodiscard]] Formula pruned(std::vector<const Atom*> atoms, const Sparse& excluded) const {
    std::ranges::sort(atoms);
    for (std::size_t i = atoms.size(); i-- > 0;) {
      Sparse wrong = zeros_;
      for (const Atom* other : atoms) {
        if (other != atoms[i]) wrong = wrong.where(other->rows, true);
      }
      if (atoms.size() > 1 && wrong.size() == excluded.size())
        atoms.erase(atoms.begin() + static_cast<std::ptrdiff_t>(i));
    }
    std::vector<Formula> parts;
    parts.reserve(atoms.size() + 1);
    for (const Atom* atom : atoms) parts.push_back(atom->formula);
    if (excluded.size() > 0) parts.push_back(negation(one_of(sample_, excluded.members())));
    return make(Op::both, parts);
  }

  [[nodiscard]] std::optional<Formula> best_conjunction(const Sparse& left, double thrift) const {
    const auto width = static_cast<double>(sample_.variables.size());
    std::vector<Conjunction> beam{{{}, left, zeros_}};
    std::optional<Conjunction> best;
    double best_worth = 0;
    // Smaller conjunctions would not finish the cover.
    const std::size_t least_wanted = left.size() / (4 * most_conjunctions * symmetries_.size()) + 1;
    for (std::size_t depth = 0; depth < most_atoms && !beam.empty(); ++depth) {
      const std::vector<Extension> all = extensions(beam, least_wanted);
      for (const Extension& one : all) {
        if (one.unwanted > most_listed / 2 || 8 * one.unwanted > one.wanted) continue;
        const auto listed = static_cast<double>(one.unwanted);
        const double exclusions = listed > 0 ? (listed + 2) * width + 2 : 0;
        const double worth = static_cast<double>(one.wanted) /
                             std::pow(one.from->length + one.atom->length + exclusions, thrift);
        if (worth <= best_worth) continue;
        best_worth = worth;
        best = one.from->with(*one.atom);
      }
      if (best && best->wanted.size() == left.size() && best->unwanted.size() == 0) break;
      beam = next_beam(all, left);
    }
    if (!best) return std::nullopt;
    return pruned(best->atoms, best->unwanted);
  }

  const Sample& sample_;
  Allowance& allowance_;
  std::vector<Atom> atoms_;
  Sparse ones_;
  Sparse zeros_;
  std::vector<Permutation> symmetries_;
};

}  // namespace

std::optional<Formula> fit_cover(const Sample& sample, Allowance& allowance) {
  CoverSearch search(sample, allowance);
  std::optional<Formula> best = search.cover(0.1);
  for (const double thrift : {1.0, 2.5}) {
    const auto other = best ? search.cover(thrift) : std::nullopt;
    if (other && length(*other) < length(*best)) best = other;
  }
  return best;
}

}  // namespace nimcert::patterns
