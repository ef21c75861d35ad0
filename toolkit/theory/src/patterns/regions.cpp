// A depth-first search for a decision list, with a bound on its length and on its own steps.
//
// Sort the rows by a linear term, and run a shape along them until it fails: that is the greatest
// half-space in this direction on which the shape fits. The few best of all such pieces are peeled
// off in turn, and what is left is listed as exceptions, or fitted in the same way. A preperiod is
// the case of one variable. One node takes a few million steps.
#include "regions.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "shapes.hpp"
#include "terms.hpp"

namespace nimcert::patterns {
namespace {

constexpr std::uint64_t steps_for_a_direction = 1'000'000;
constexpr int most_pieces = 8;
/// Of a condition, of its operator, and of one number.
constexpr int shortest_branch = 6;

/// A term by which rows are sorted.
struct Direction {
  Gap gap;
  Column column;
};

/// The first rows in some direction, and a shape that fits them.
struct Piece {
  const Shape* shape;
  const Direction* direction;
  bool descends;
  std::size_t rows;
  int length;

  [[nodiscard]] double gain() const { return static_cast<double>(rows) - 2.0 * length; }
  [[nodiscard]] double yield() const { return static_cast<double>(rows) / length; }
};

/// Each entry of its table must be confirmed by another row, on average.
bool is_supported(const Shape& shape, std::size_t rows) {
  const bool is_constant = shape.keys.empty() && !shape.base;
  return rows >= (is_constant ? 1 : 2 * shape.cells + 2);
}

/// The shortest formula so far that is below a bound.
struct Shortest {
  int bound;
  std::optional<Formula> formula{};

  void offer(Formula other) {
    if (length(other) >= bound) return;
    bound = length(other);
    formula = std::move(other);
  }
};

class RegionSearch {
 public:
  RegionSearch(const Sample& sample, Labels labels, const std::vector<Gap>& gaps,
               Allowance& allowance)
      : sample_(sample),
        labels_(labels),
        allowance_(allowance),
        shapes_(sample, labels),
        last_step_(allowance.spent() +
                   steps_for_a_direction * std::max<std::size_t>(gaps.size(), 20)) {
    for (const Gap& gap : gaps)
      directions_.push_back({gap, evaluate(gap.difference(), sample.variables)});
    for (std::size_t row = 0; row < sample.rows(); ++row)
      extent_ = std::max(extent_, sample.norm(row));
  }

  std::optional<Formula> fit(const Rows& rows, int bound, int pieces) {
    Shortest best{bound};
    fit_whole(rows, best);
    list_whole(rows, best);
    if (pieces == 1) return best.formula;
    const bool is_thin = split(rows, pieces, best);
    if (is_thin && best.formula && pieces < most_pieces) return best.formula;
    for (const Piece& piece : best_pieces(rows, best.bound)) peel(piece, rows, pieces, best);
    return best.formula;
  }

 private:
  [[nodiscard]] bool is_exhausted() const {
    return allowance_.is_used_up() || allowance_.spent() > last_step_;
  }

  std::size_t reach(const Shape& shape, const Rows& rows) {
    const std::size_t count = shapes_.reach(shape, rows);
    allowance_.spend(count + 2);
    return count;
  }

  [[nodiscard]] bool are_near_the_origin(const Rows& rows) const {
    const auto is_near = [&](std::uint32_t row) { return 2 * sample_.norm(row) <= extent_; };
    return sample_.is_whole || std::ranges::all_of(rows, is_near);
  }

  /// A table may turn out shorter than its shape, so somewhat longer shapes are tried too.
  void fit_whole(const Rows& rows, Shortest& best) {
    for (const Shape& shape : shapes_.all()) {
      if (best.formula && shape.length > best.bound + shortest_branch) break;
      if (is_supported(shape, rows.size()) && reach(shape, rows) == rows.size())
        best.offer(shapes_.formula(shape, rows));
    }
  }

  /// The variables that are not the same in all the rows.
  [[nodiscard]] std::vector<std::size_t> varying(const Rows& rows) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < sample_.variables.size(); ++i) {
      const Column& column = sample_.variables[i];
      if (std::ranges::any_of(rows, [&](auto row) { return column[row] != column[rows[0]]; }))
        found.push_back(i);
    }
    return found;
  }

  /// The start of a sequence, before its period, is simply written out.
  void list_whole(const Rows& rows, Shortest& best) const {
    const std::int64_t longest = labels_ == Labels::values ? 600 : 120;
    const std::vector<std::size_t> variables = varying(rows);
    if (variables.size() != 1 || !are_near_the_origin(rows)) return;
    Table table{{variable(variables[0])}};
    for (const std::uint32_t row : rows) {
      const std::int64_t index = sample_.variables[variables[0]][row];
      if (index < 0 || index >= longest) return;
      const auto at = static_cast<std::size_t>(index);
      table.entries.resize(std::max(table.entries.size(), at + 1), faulty);
      table.entries[at] = sample_.labels[row];
    }
    table.sizes = {std::ssize(table.entries)};
    best.offer(formula_of(table, labels_));
  }

  /// Rows that lie in a few layers are fitted a layer at a time. False if they do not.
  bool split(const Rows& rows, int pieces, Shortest& best) {
    constexpr std::size_t most_layers = 6;
    const std::vector<std::size_t> variables = varying(rows);
    for (const std::size_t i : variables.size() > 1 ? variables : std::vector<std::size_t>()) {
      const Column& column = sample_.variables[i];
      std::set<std::int64_t> layers;
      for (const std::uint32_t row : rows) layers.insert(column[row]);
      if (layers.size() > most_layers || 2 * *layers.rbegin() > extent_ || is_exhausted()) continue;
      Rows first;
      Rows rest;
      for (const std::uint32_t row : rows)
        (column[row] == *layers.begin() ? first : rest).push_back(row);
      const auto then = fit(first, best.bound - shortest_branch, pieces - 1);
      if (!then) return true;
      const Formula is_first = make(Op::equal, {variable(i), number(*layers.begin())});
      if (const auto otherwise = fit(rest, best.bound - length(*then), pieces - 1))
        best.offer(choice(is_first, *then, *otherwise));
      return true;
    }
    return false;
  }

  Rows sorted(Rows rows, const Direction& direction, bool descends) {
    allowance_.spend(4 * rows.size());
    std::ranges::stable_sort(rows, {}, [&](std::uint32_t row) { return direction.column[row]; });
    if (descends) std::ranges::reverse(rows);
    return rows;
  }

  /// Only those that reach further than every shorter shape.
  void add_pieces(const Rows& order, Piece piece, int bound, std::vector<Piece>& pieces) {
    const Column& column = piece.direction->column;
    const int cut = length(piece.direction->gap.difference()) + shortest_branch - 2;
    for (const Shape& shape : shapes_.all()) {
      if (shape.length + cut > bound + shortest_branch) break;
      if (!is_supported(shape, order.size())) continue;
      std::size_t count = reach(shape, order);
      if (count <= piece.rows || count == order.size()) continue;
      const std::int64_t failing = column[order[count]];
      while (count > 0 && column[order[count - 1]] == failing) --count;
      if (count <= piece.rows || !is_supported(shape, count)) continue;
      piece = {&shape, piece.direction, piece.descends, count, shape.length + cut};
      pieces.push_back(piece);
    }
  }

  /// Those that explain most, and those that explain most for their length.
  std::vector<Piece> best_pieces(const Rows& rows, int bound) {
    std::vector<Piece> all;
    for (const Direction& direction : directions_) {
      if (bound <= shortest_branch || is_exhausted()) break;
      Rows order = sorted(rows, direction, false);
      if (direction.column[order.front()] == direction.column[order.back()]) continue;
      add_pieces(order, {nullptr, &direction, false, 0, 0}, bound, all);
      std::ranges::reverse(order);
      add_pieces(order, {nullptr, &direction, true, 0, 0}, bound, all);
    }
    std::vector<Piece> chosen;
    for (const auto merit : {&Piece::gain, &Piece::yield, &Piece::gain, &Piece::yield}) {
      if (all.empty()) break;
      const Piece piece = *std::ranges::max_element(all, {}, merit);
      chosen.push_back(piece);
      std::erase_if(all, [&](const Piece& other) {
        return other.rows == piece.rows && other.shape == piece.shape;
      });
    }
    return chosen;
  }

  Rows misses(const Formula& formula, Rows rows) {
    const Column given = evaluate(formula, sample_.variables);
    allowance_.spend(given.size());
    std::erase_if(rows, [&](std::uint32_t row) { return given[row] == sample_.labels[row]; });
    return rows;
  }

  void list_exceptions(const Formula& rule, const Rows& rest, Shortest& best) {
    const std::size_t most_exceptions = sample_.variables.size() == 1 ? 40 : 16;
    const Rows wrong = misses(rule, rest);
    if (wrong.size() <= most_exceptions && are_near_the_origin(wrong))
      best.offer(with_exceptions(rule, sample_, wrong, labels_));
  }

  /// Holds at the first `count` rows of the order.
  static Formula cut_after(const Rows& order, std::size_t count, const Piece& piece) {
    const auto& [gap, column] = *piece.direction;
    const std::int64_t inside = column[order[count - 1]];
    const std::int64_t outside = column[order[count]];
    // A side with one level is an equation.
    if (outside == column[order.back()]) return gap.compared(Op::unequal, outside);
    if (inside == column[order.front()]) return gap.compared(Op::equal, inside);
    if (piece.descends) return gap.compared(Op::greater_equal, inside);
    return gap.right == number(0) ? gap.compared(Op::less, inside + 1)
                                  : gap.compared(Op::less_equal, inside);
  }

  void peel(const Piece& piece, const Rows& rows, int pieces, Shortest& best) {
    const Rows order = sorted(rows, *piece.direction, piece.descends);
    const Formula rule = shapes_.formula(*piece.shape, std::span(order).first(piece.rows));
    const Formula inside = cut_after(order, piece.rows, piece);
    Rows rest(order.begin() + static_cast<std::ptrdiff_t>(piece.rows), order.end());
    std::ranges::sort(rest);
    list_exceptions(rule, rest, best);
    const int room = best.bound - length(rule) - length(inside) + 1;
    const auto other = room > 1 ? fit(rest, room, is_exhausted() ? 1 : pieces - 1) : std::nullopt;
    if (!other) return;
    // What fits the rest may fit the piece too, which was then an accident of the box.
    if (misses(*other, rows).empty()) return best.offer(*other);
    // The special case comes first, unless that would nest the conditionals.
    const bool is_special = piece.descends || inside.op == Op::unequal;
    const bool turns = is_special && other->op != Op::conditional && inside.op != Op::equal;
    best.offer(turns ? choice(negation(inside), *other, rule) : choice(inside, rule, *other));
  }

  const Sample& sample_;
  Labels labels_;
  Allowance& allowance_;
  Shapes shapes_;
  std::vector<Direction> directions_;
  std::int64_t extent_ = 0;
  std::uint64_t last_step_;
};

}  // namespace

std::optional<Formula> fit_regions(const Sample& sample, Labels labels, int bound,
                                   Allowance& allowance) {
  Rows rows(sample.rows());
  std::iota(rows.begin(), rows.end(), 0);
  const std::size_t width = sample.variables.size();
  std::vector<Gap> gaps = usual_cuts(width);
  auto found = RegionSearch(sample, labels, gaps, allowance).fit(rows, bound, most_pieces);
  // A plane of a few colours may fall into sectors, whose borders have any slope.
  const std::set colours(sample.labels.begin(), sample.labels.end());
  const bool is_short = found && length(*found) <= 40;
  if (is_short || width != 2 || colours.size() > 6 || rows.size() < 1000 || allowance.is_used_up())
    return found;
  std::ranges::copy(steep_cuts(), std::back_inserter(gaps));
  if (found) bound = length(*found);
  auto other = RegionSearch(sample, labels, gaps, allowance).fit(rows, bound, most_pieces);
  return other ? other : found;
}

}  // namespace nimcert::patterns
