// Lists some thousand shapes. Trying one takes a step for each row until two rows want different
// entries in one cell, which for most shapes is soon.
#include "shapes.hpp"

#include <algorithm>
#include <numeric>

#include "arithmetic.hpp"
#include "terms.hpp"

namespace nimcert::patterns {
namespace {

constexpr std::int64_t longest_period = 1200;
constexpr std::size_t most_cells = 2400;
/// A variable with no more values than this is a state, and not a heap.
constexpr std::int64_t most_states = 8;

}  // namespace

Shapes::Shapes(const Sample& sample, Labels labels)
    : sample_(sample), labels_(labels), width_(sample.variables.size()), cells_(most_cells) {
  for (const Formula& term : plain_terms(width_)) plain_.push_back(index_of(term));
  add({});
  if (labels == Labels::values) add_terms();
  add_single_keys();
  if (width_ == 2) add_slanting_keys();
  if (width_ == 2 || width_ == 3) add_pairs_of_keys();
  if (width_ >= 3) add_keys_of_all_variables();
  std::ranges::stable_sort(shapes_, {}, &Shape::length);
}

std::size_t Shapes::index_of(const Formula& term) {
  const auto index = static_cast<std::size_t>(std::ranges::find(terms_, term) - terms_.begin());
  if (index == terms_.size()) {
    terms_.push_back(term);
    columns_.push_back(evaluate(term, sample_.variables));
  }
  return index;
}

std::int64_t Shapes::span_of(std::size_t term) const {
  const auto [least, greatest] = std::ranges::minmax(columns_[term]);
  return greatest - least + 1;
}

void Shapes::add(Shape shape) {
  shape.length = shape.base ? length(terms_[*shape.base]) : 0;
  for (const Shape::Key& key : shape.keys) {
    shape.cells *= static_cast<std::size_t>(key.size);
    shape.length += length(terms_[key.term]) + 2;
  }
  if (shape.cells > most_cells || 2 * shape.cells > sample_.rows() + 1) return;
  // A condition lists only the cells at which it holds.
  const std::size_t entries = labels_ == Labels::values ? shape.cells : shape.cells / 4 + 1;
  shape.length += static_cast<int>(entries) + (shape.has_saltus ? 3 : 0);
  shapes_.push_back(std::move(shape));
}

void Shapes::add_with_bases(const std::vector<Shape::Key>& keys) {
  add({keys});
  const bool is_small = std::ranges::max(keys, {}, &Shape::Key::size).size <= 4;
  if (labels_ != Labels::values || !is_small) return;
  for (const std::size_t base : plain_) add({keys, base});
  if (width_ == 1) add({keys, index_of(times(2, variable(0)))});
  if (width_ > 1) add({keys, index_of(make(Op::exclusive_or, variables_of(width_)))});
}

void Shapes::add_terms() {
  Terms terms = plain_terms(width_);
  for (const Gap& gap : linear_gaps(width_)) {
    if (width_ > 3 && length(gap.difference()) > 3) continue;
    terms.push_back(gap.difference());
    if (gap.right != number(0)) terms.push_back(Gap{gap.right, gap.left}.difference());
  }
  for (const Formula& x : variables_of(width_))
    terms.insert(terms.end(), {times(2, x), times(3, x)});
  for (const Terms& more : {nim_sums(width_), digit_terms(width_)})
    terms.insert(terms.end(), more.begin(), more.end());
  // An exclusive or of negative numbers is right only by an accident of two's complement.
  const auto is_no_heap = [&](const Formula& part) {
    return std::ranges::max(evaluate(part, sample_.variables)) <= 0;
  };
  for (const Formula& term : terms) {
    if (term.op != Op::exclusive_or || std::ranges::none_of(term.parts, is_no_heap))
      add({.base = index_of(term)});
  }
}

void Shapes::add_single_keys() {
  for (const std::size_t term : plain_) {
    const std::int64_t longest = std::clamp<std::int64_t>(span_of(term) / 2, 4, longest_period);
    for (std::int64_t modulus = 2; modulus <= longest; ++modulus) {
      add_with_bases({{term, modulus}});
      if (labels_ == Labels::values) add({.keys = {{term, modulus}}, .has_saltus = true});
    }
    for (std::int64_t size = 3; size <= most_states; ++size) add({{{term, size, true}}});
  }
  // The higher digits of each heap in some base add as in Nim, and the lowest in another way.
  for (std::int64_t base = 2; labels_ == Labels::values && width_ > 1 && base <= 6; ++base) {
    Terms heads;
    for (const Formula& x : variables_of(width_)) heads.push_back(quotient(x, base));
    add({{{plain_[width_], base}}, index_of(times(base, make(Op::exclusive_or, heads)))});
  }
  for (const Formula& term : aperiodic_keys(width_)) {
    add_with_bases({{index_of(term), 2}});
    for (const std::int64_t modulus : {3, 4}) add({{{index_of(term), modulus}}});
  }
}

/// Patterns in the plane that repeat along a slanting lattice: (x ± k y) % m, and (k x ± y) % m.
void Shapes::add_slanting_keys() {
  constexpr std::int64_t longest = 24;
  const Formula x = variable(0);
  const Formula y = variable(1);
  for (std::int64_t k = 2; 2 * k <= longest; ++k) {
    for (const Op op : {Op::add, Op::subtract}) {
      const std::size_t one = index_of(make(op, {x, times(k, y)}));
      const std::size_t other = index_of(make(op, {times(k, x), y}));
      for (std::int64_t modulus = 2 * k; modulus <= longest; ++modulus) {
        add({{{one, modulus}}});
        if (std::gcd(k, modulus) > 1) add({{{other, modulus}}});
      }
    }
  }
}

/// The first terms are the variables.
void Shapes::add_pairs_of_keys() {
  const std::size_t terms = width_ == 2 ? plain_.size() : width_ + 3;
  for (std::size_t i = 0; i < terms; ++i) {
    for (std::size_t j = i + 1; j < terms; ++j) {
      const std::int64_t longest = j < width_ ? 24 : width_ == 2 ? 8 : 3;
      const std::int64_t span = std::max(span_of(i), span_of(j));
      for (std::int64_t m = 2; m <= std::min(longest, span / 2); ++m) {
        add_with_bases({{i, m}, {j, m}});
        for (std::int64_t other = 2; other < m; ++other) {
          if (m > longest / 2 + 2 && m % other != 0) continue;
          add({{{i, m}, {j, other}}});
          add({{{i, other}, {j, m}}});
        }
        for (std::int64_t size = 2; size <= 4 && m <= 8; ++size) {
          add({{{i, size, true}, {j, m}}});
          add({{{j, size, true}, {i, m}}});
        }
      }
    }
  }
}

void Shapes::add_keys_of_all_variables() {
  for (std::int64_t modulus = 2; modulus <= most_states; ++modulus) {
    std::vector<Shape::Key> keys;
    for (std::size_t i = 0; i < width_; ++i) {
      const std::int64_t greatest = std::ranges::max(columns_[i]);
      const bool is_a_state = greatest >= 0 && greatest < 3;
      keys.push_back({i, is_a_state ? greatest + 1 : modulus, is_a_state});
    }
    add({keys});
  }
}

std::optional<std::size_t> Shapes::cell_of(const Shape& shape, std::uint32_t row) const {
  std::int64_t cell = 0;
  for (const auto& [term, size, is_capped] : shape.keys) {
    const std::int64_t x = columns_[term][row];
    if (x == faulty || (is_capped && x < 0)) return std::nullopt;
    cell = cell * size + (is_capped ? std::min(x, size - 1) : modulo(x, size));
  }
  return static_cast<std::size_t>(cell);
}

/// The first two rows of one cell in different periods set the saltus.
bool Shapes::agrees_with_saltus(const Cell& cell, std::int64_t entry, std::int64_t periods) {
  if (periods == cell.periods) return entry == cell.entry;
  if (!saltus_) saltus_ = (entry - cell.entry) / (periods - cell.periods);
  return *saltus_ > 0 && entry - cell.entry == *saltus_ * (periods - cell.periods);
}

std::size_t Shapes::reach(const Shape& shape, std::span<const std::uint32_t> rows) {
  ++calls_;
  saltus_.reset();
  for (std::size_t count = 0; count < rows.size(); ++count) {
    const std::uint32_t row = rows[count];
    const auto index = cell_of(shape, row);
    const std::int64_t label = sample_.labels[row];
    const std::int64_t base = shape.base ? columns_[*shape.base][row] : 0;
    const bool is_arithmetic = shape.base || shape.has_saltus;
    if (!index || base == faulty || (is_arithmetic && label == infinite)) return count;
    const std::int64_t periods =
        shape.has_saltus ? floor_of(columns_[shape.keys[0].term][row], shape.keys[0].size) : 0;
    Cell& cell = cells_[*index];
    if (cell.filled_in != calls_) cell = {calls_, label - base, periods};
    if (!agrees_with_saltus(cell, label - base, periods)) return count;
  }
  return rows.size();
}

Formula Shapes::formula(const Shape& shape, std::span<const std::uint32_t> rows) {
  reach(shape, rows);
  Table table;
  for (const Shape::Key& key : shape.keys) {
    const auto is_beyond = [&](std::uint32_t row) { return columns_[key.term][row] >= key.size; };
    Formula index = terms_[key.term];
    const auto [least, greatest] = std::ranges::minmax(columns_[key.term]);
    if (!key.is_capped && (least < 0 || greatest >= key.size)) {
      index = residue(index, key.size);
    } else if (std::ranges::any_of(rows, is_beyond)) {
      index = make(Op::min, {index, number(key.size - 1)});
    }
    table.keys.push_back(index);
    table.sizes.push_back(key.size);
  }
  for (const Cell& cell : std::span(cells_).first(shape.cells)) {
    const bool is_known = cell.filled_in == calls_;
    table.entries.push_back(is_known ? cell.entry - saltus_.value_or(0) * cell.periods : faulty);
  }
  if (saltus_) return formula_with_saltus(table, *saltus_);
  const Formula entry = formula_of(table, labels_);
  return shape.base ? plus(terms_[*shape.base], entry) : entry;
}

}  // namespace nimcert::patterns
