// The kind `gamma`: Definition 2 of Fraenkel and Rahat, "Infinite cyclic impartial games", and the
// sets K. Linear time, but for sorting and searching the sets K. An open row counts as infinite
// in A and B, and by `closed` it plays no part in K and C.
#include <bit>
#include <numeric>

#include "rule_game.hpp"

namespace nimcert::checker {
namespace {

using Number = std::uint64_t;
constexpr Number infinity = ~Number{0};  // greater than every number of a certificate

std::string show_infinite(std::span<const Number> set) {
  std::string text;
  for (const Number k : set) text += (text.empty() ? "" : ",") + std::to_string(k);
  return "inf(" + text + ")";
}

// The value at the head of each arc. One tight loop fetches them all, so that its cache misses
// overlap. A finite value above every possible mex is cut down to another such value.
class ArcValues {
 public:
  static constexpr std::uint32_t infinite = ~std::uint32_t{0};

  ArcValues(const Game& game, const Numbers& value)
      : starts_(game.arcs.starts), values_(game.arcs.items) {
    std::vector<std::uint32_t> narrow(game.size(), infinite);
    for (const Position u : game.positions())
      if (value[u] != infinity)
        narrow[u] = static_cast<std::uint32_t>(std::min<Number>(value[u], infinite - 1));
    for (std::uint32_t& head : values_) head = narrow[head];
  }
  /// In the order of game.options(u).
  std::span<const std::uint32_t> operator[](Position u) const {
    return {values_.data() + starts_[u], values_.data() + starts_[u + 1]};
  }

 private:
  const std::vector<std::size_t>& starts_;
  std::vector<std::uint32_t> values_;
};

// γ′ from the options' values. The last place of `seen` takes those too great to matter.
Number mex(std::span<const std::uint32_t> values, std::vector<char>& seen) {
  if (values.size() < 63) {  // the same in the bits of one word
    std::uint64_t bits = 0;
    for (const std::uint32_t value : values) bits |= std::uint64_t{1} << std::min(value, 63U);
    return static_cast<Number>(std::countr_one(bits));
  }
  seen.assign(values.size() + 1, 0);
  for (const std::size_t value : values) seen[std::min(value, values.size())] = 1;
  return static_cast<Number>(std::ranges::find(seen, 0) - seen.begin());
}

class Gamma : public Claim {
 public:
  Row read_row(Text& text, bool of_rules) override {
    const bool open = of_rules && text.next_is('?'), is_finite = !open && !text.next_is('i');
    const Number value = is_finite ? text.number("a value") : infinity;
    const auto u = static_cast<Position>(value_.size());
    value_.push_back(value);
    counter_.push_back(is_finite ? text.number("a counter") : infinity);
    if (open) return read_open_row(text, true);
    if (is_finite) return {value == 0 ? Says::P : Says::N, false};
    read_set(text, u);
    return {in_set(u, 0) ? Says::N : Says::D, false};
  }

  void check(const Game& game) const override {
    const ArcValues values(game, value_);
    if (std::ranges::any_of(rows, [](Row row) { return row.open; })) condition_closed(game);
    condition_A(game, values);  // it bounds the finite values, so `values` is exact below
    condition_K(game, values);
    condition_B(game, values);
    condition_C(game, values);
    condition_N(game);
    check_open_rows(game, Play::normal);
  }

  // Without sums, `descent` is only a short cut: where it fails, the graph decides.
  void check_rules(RuleGame& game) override {
    std::optional<Violation> violation;
    for (const Position u : game.positions())
      if (!violation && !finite(u) && !rows[u].blank())
        violation = Violation{"sums", u, "in a game with sums, a row is finite or a bare \"?\""};
    if (!violation) violation = game.check_descending(value_, counter_);
    if (!violation) return;
    if (game.rules.sums) throw Violation(*violation);
    value_.push_back(infinity), counter_.push_back(infinity);  // the unexplored row
    check(game.graph([&](Position u) { return finite(u); }));
  }

  std::optional<Sum> sum(const std::vector<Position>& tokens) const override {
    Number total = 0;
    std::vector<Position> others;
    for (const Position u : tokens) finite(u) ? void(total ^= value_[u]) : others.push_back(u);
    if (others.empty()) return Sum{std::to_string(total), total == 0 ? 'P' : 'N'};
    std::vector<Number> set;
    if (others.size() == 1)
      for (const Number k : set_of(others[0])) set.push_back(k ^ total);
    std::ranges::sort(set);
    return Sum{show_infinite(set), !set.empty() && set[0] == 0 ? 'N' : 'D'};
  }

 private:
  bool finite(Position u) const { return value_[u] != infinity; }
  bool infinite(Position u) const { return !finite(u) && !rows[u].open; }
  std::span<const Number> set_of(Position u) const {
    return u < sets_.size() ? sets_[u] : std::span<const Number>();
  }
  bool in_set(Position u, Number k) const { return std::ranges::binary_search(set_of(u), k); }

  void read_set(Text& text, Position u) {
    sets_.pad_to(u);
    for (const char c : std::string_view("inf("))
      if (!text.take(c)) text.fail("expected a value: a number or inf(K)");
    for (bool first = true; !text.take(')'); first = false) {
      if (!first && !text.take(',')) text.expected("\",\" or \")\" in inf(K)");
      const Number k = text.digits("a number in inf(K)");
      if (!first && k <= sets_.items.back()) text.fail("K is not in strictly ascending order");
      sets_.items.push_back(k);
    }
    sets_.close();
  }

  void condition_closed(const Game& game) const {
    for (const Position u : game.positions())
      if (infinite(u) && game.any_option(u, [&](Position v) { return rows[v].open; }))
        throw Violation{"closed", u, "it has an option that is open or unexplored"};
  }

  void condition_N(const Game& game) const {
    for (const Position u : game.positions())
      if (rows[u].open && rows[u].says == Says::N &&
          !game.any_option(u, [&](Position v) { return value_[v] == 0; }))
        throw Violation{"N", u, "it has no option of value 0"};
  }

  void condition_A(const Game& game, const ArcValues& values) const {
    std::vector<char> seen;
    for (const Position u : game.positions())
      if (finite(u) && value_[u] != mex(values[u], seen))
        throw Violation{"A", u,
                        "the mex of its options is " + std::to_string(mex(values[u], seen))};
  }

  void condition_K(const Game& game, const ArcValues& values) const {
    std::vector<Number> set;
    for (const Position u : game.positions()) {
      if (!infinite(u)) continue;
      set.clear();
      for (const std::uint32_t value : values[u])
        if (value != ArcValues::infinite) set.push_back(value);
      make_set(set);
      if (!std::ranges::equal(set, set_of(u)))
        throw Violation{"K", u, "the values of its options give " + show_infinite(set)};
    }
  }

  // For each v, the positions u with an arc to v and γ(u) < γ(v), γ(u) finite. A counting sort.
  Lists<Position> lower_parents(const Game& game, const ArcValues& values) const {
    const auto for_each_arc = [&](auto visit) {
      std::vector<std::pair<Position, Position>> batch;  // so that the visits' cache misses overlap
      for (const Position u : game.positions()) {
        const Number value = value_[u];
        for (std::size_t i = 0; value != infinity && i < values[u].size(); ++i)
          if (value < values[u][i]) batch.emplace_back(u, game.options(u)[i]);
        if (batch.size() < 1024 && u + 1 < game.size()) continue;
        for (const auto& [tail, head] : batch) visit(tail, head);
        batch.clear();
      }
    };
    Lists<Position> parents{{}, std::vector<std::size_t>(game.size() + 1)};
    for_each_arc([&](Position, Position v) { ++parents.starts[v]; });
    std::partial_sum(parents.starts.begin(), parents.starts.end(), parents.starts.begin());
    parents.items.resize(parents.starts.back());
    for_each_arc([&](Position u, Position v) { parents.items[--parents.starts[v]] = u; });
    return parents;
  }

  // Goes by v, to read v's options once for all u. By A, no finite value exceeds game.size().
  void condition_B(const Game& game, const ArcValues& values) const {
    const Lists<Position> parents = lower_parents(game, values);
    std::vector<Number> least(game.size() + 1, infinity);  // counter, by value, among v's options
    for (const Position v : game.positions()) {
      prefetch_rows(game, parents, v + 16);
      if (parents[v].empty()) continue;
      for (std::size_t i = 0; i < values[v].size(); ++i)
        if (const std::uint32_t k = values[v][i]; k != ArcValues::infinite)
          least[k] = std::min(least[k], counter_[game.options(v)[i]]);
      for (const Position u : parents[v])
        if (least[value_[u]] >= counter_[u])
          throw Violation{"B", u,
                          "its greater option " + cite(game.name(v)) + " has no option of value " +
                              std::to_string(value_[u]) + " with a smaller counter"};
      for (const std::uint32_t k : values[v])
        if (k != ArcValues::infinite) least[k] = infinity;
    }
  }

  // Only for speed. Unless it is inlined, the compiler drops it as a call without effect.
  [[gnu::always_inline]] void prefetch_rows(const Game& game, const Lists<Position>& parents,
                                            Position v) const {
    if (v >= game.size() || parents[v].empty()) return;
    for (const Position w : game.options(v)) __builtin_prefetch(counter_.address(w));
    for (const Position u : parents[v])
      __builtin_prefetch(counter_.address(u)), __builtin_prefetch(value_.address(u));
  }

  // By K, an infinite v has an option of value m exactly when m is in its set.
  void condition_C(const Game& game, const ArcValues& values) const {
    // Bit k < 8 tells whether v is finite or has k in its set. Unlike the sets, this fits a cache.
    std::vector<std::uint8_t> blocks(game.size());
    for (const Position v : game.positions()) {
      unsigned bits = finite(v) ? 0xFF : 0;
      for (const Number k : set_of(v)) bits |= k < 8 ? 1U << k : 0;
      blocks[v] = static_cast<std::uint8_t>(bits);
    }
    std::vector<char> seen;
    for (const Position u : game.positions()) {
      if (!infinite(u)) continue;
      const Number m = mex(values[u], seen);
      const auto escapes = [&](Position v) {
        return m < 8 ? (blocks[v] >> m & 1) == 0 : !finite(v) && !in_set(v, m);
      };
      if (!game.any_option(u, escapes))
        throw Violation{"C", u, "no infinite option lacks an option of value " + std::to_string(m)};
    }
  }

  Numbers value_, counter_;
  Lists<Number> sets_;  // K, up to the last infinite row; empty at a finite position
};

}  // namespace

std::unique_ptr<Claim> gamma_claim() { return std::make_unique<Gamma>(); }

}  // namespace nimcert::checker
