// The kind `gamma`: Definition 2 of Fraenkel and Rahat, "Infinite cyclic impartial games", and the
// sets K. Linear time, but for sorting and searching the sets K.
#include <algorithm>
#include <numeric>

#include "claim.hpp"

namespace nimcert::checker {
namespace {

using Number = std::uint64_t;
constexpr Number infinity = ~Number{0};  // greater than every number of a certificate

std::string show_infinite(std::span<const Number> set) {
  std::string text;
  for (const Number k : set) text += (text.empty() ? "" : ",") + std::to_string(k);
  return "inf(" + text + ")";
}

class Gamma : public Claim {
 public:
  void read_row(Text& text) override {
    const bool infinite = text.next_is('i');
    value_.push_back(infinite ? infinity : text.number("a value"));
    counter_.push_back(infinite ? infinity : text.number("a counter"));
    if (infinite) read_set(text);
    sets_.close();
  }

  void check(const Game& game) const override {
    condition_K(game);
    condition_A(game);
    condition_B(game);
    condition_C(game);
  }

  std::optional<Sum> sum(const std::vector<Position>& tokens) const override {
    Number total = 0;
    std::vector<Position> infinite;
    for (const Position u : tokens) {
      if (finite(u))
        total ^= value_[u];
      else
        infinite.push_back(u);
    }
    if (infinite.empty()) return Sum{std::to_string(total), total == 0 ? 'P' : 'N'};
    std::vector<Number> set;
    if (infinite.size() == 1)
      for (const Number k : sets_[infinite[0]]) set.push_back(k ^ total);
    std::ranges::sort(set);
    return Sum{show_infinite(set), !set.empty() && set[0] == 0 ? 'N' : 'D'};
  }

 private:
  bool finite(Position u) const { return value_[u] != infinity; }
  bool in_set(Position u, Number k) const { return std::ranges::binary_search(sets_[u], k); }

  void read_set(Text& text) {
    for (const char c : std::string_view("inf("))
      if (!text.take(c)) text.fail("expected a value: a number or inf(K)");
    for (bool first = true; !text.take(')'); first = false) {
      if (!first && !text.take(',')) text.expected("\",\" or \")\" in inf(K)");
      const Number k = text.digits("a number in inf(K)");
      if (!first && k <= sets_.items.back()) text.fail("K is not in strictly ascending order");
      sets_.items.push_back(k);
    }
  }

  // γ′(u). It reaches the number of options only if all have lower values, so the last place
  // of `seen` can take all the other values.
  Number mex(const Game& game, Position u, std::vector<char>& seen) const {
    const Number bound = game.options(u).size();
    seen.assign(bound + 1, 0);
    for (const Position v : game.options(u)) seen[std::min(value_[v], bound)] = 1;
    return static_cast<Number>(std::ranges::find(seen, 0) - seen.begin());
  }

  void condition_K(const Game& game) const {
    std::vector<Number> set;
    for (const Position u : game.positions()) {
      if (finite(u)) continue;
      set.clear();
      for (const Position v : game.options(u))
        if (finite(v)) set.push_back(value_[v]);
      std::ranges::sort(set);
      set.erase(std::unique(set.begin(), set.end()), set.end());
      if (!std::ranges::equal(set, sets_[u]))
        throw Violation{"K", u, "the values of its options give " + show_infinite(set)};
    }
  }

  void condition_A(const Game& game) const {
    std::vector<char> seen;
    for (const Position u : game.positions())
      if (finite(u) && value_[u] != mex(game, u, seen))
        throw Violation{"A", u, "the mex of its options is " + std::to_string(mex(game, u, seen))};
  }

  // For each v, the positions u with an arc to v and γ(u) < γ(v). Such a γ(u) is finite.
  Lists<Position> lower_parents(const Game& game) const {
    Lists<Position> parents{{}, std::vector<std::size_t>(game.size() + 1)};
    for (const Position u : game.positions())
      for (const Position v : game.options(u)) parents.starts[v] += value_[u] < value_[v];
    std::partial_sum(parents.starts.begin(), parents.starts.end(), parents.starts.begin());
    parents.items.resize(parents.starts.back());
    for (const Position u : game.positions())
      for (const Position v : game.options(u))
        if (value_[u] < value_[v]) parents.items[--parents.starts[v]] = u;
    return parents;
  }

  // Goes by v, to read v's options once for all u. By A, no finite value exceeds game.size().
  void condition_B(const Game& game) const {
    const Lists<Position> parents = lower_parents(game);
    std::vector<Number> least_counter(game.size() + 1, infinity);  // by value, among v's options
    const auto least = [&](Position w) -> Number& { return least_counter.at(value_[w]); };
    for (const Position v : game.positions()) {
      if (parents[v].empty()) continue;
      for (const Position w : game.options(v))
        if (finite(w)) least(w) = std::min(least(w), counter_[w]);
      for (const Position u : parents[v])
        if (least(u) >= counter_[u])
          throw Violation{"B", u,
                          "its greater option " + cite(game.name(v)) + " has no option of value " +
                              std::to_string(value_[u]) + " with a smaller counter"};
      for (const Position w : game.options(v))
        if (finite(w)) least(w) = infinity;
    }
  }

  // By K, an infinite v has an option of value m exactly when m is in its set.
  void condition_C(const Game& game) const {
    std::vector<char> seen;
    for (const Position u : game.positions()) {
      if (finite(u)) continue;
      const Number m = mex(game, u, seen);
      const auto escapes = [&](Position v) { return !finite(v) && !in_set(v, m); };
      if (std::ranges::none_of(game.options(u), escapes))
        throw Violation{"C", u, "no infinite option lacks an option of value " + std::to_string(m)};
    }
  }

  std::vector<Number> value_, counter_;
  Lists<Number> sets_;  // K; empty at a finite position
};

}  // namespace

std::unique_ptr<Claim> gamma_claim() { return std::make_unique<Gamma>(); }

}  // namespace nimcert::checker
