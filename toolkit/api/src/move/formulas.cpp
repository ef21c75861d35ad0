// Nim in normal and in misère play, and Wythoff's game.
#include "nimcert/solvers/formulas.hpp"

#include "judge.hpp"
#include "nimcert/solvers/wythoff.hpp"
#include "valuer.hpp"

namespace nimcert::api::moves {
namespace {

std::int64_t nim_sum_of(Packed heaps) {
  std::int64_t total = 0;
  for (const std::int64_t heap : heaps) total ^= heap;
  return total;
}

/// Visits the options in which a heap changes by that exclusive or, and `with_small` those in which
/// it becomes 0 or 1.
void for_changed_heaps(Packed token, std::int64_t change, bool with_small, const Visit& visit) {
  for (std::size_t i = 0; i < token.size(); ++i) {
    Tuple sizes{token[i] ^ change};
    if (with_small) sizes.insert(sizes.end(), {0, 1});
    for (const std::int64_t size : sizes) {
      Tuple option(token.begin(), token.end());
      option[i] = size;
      if (size < token[i] && visit(option) == Seen::enough) return;
    }
  }
}

class NimValuer final : public Valuer {
 public:
  using Valuer::Valuer;

  [[nodiscard]] Method method() const override { return Method::formula; }
  Known<WideValue> value(Packed position) override {
    return exactly(static_cast<std::uint64_t>(nim_sum_of(position)));
  }
  bool for_candidates(Packed token, std::optional<std::uint64_t> wanted, bool all,
                      const Visit& visit) override {
    if (!wanted) return Valuer::for_candidates(token, wanted, all, visit);
    for_changed_heaps(token, nim_sum_of(token) ^ static_cast<std::int64_t>(*wanted), false, visit);
    return true;
  }
};

class WythoffValuer final : public Valuer {
 public:
  using Valuer::Valuer;

  [[nodiscard]] Method method() const override { return Method::formula; }
  Known<WideValue> value(Packed position) override {
    if (position[0] == 0 || position[1] == 0)
      return exactly(static_cast<std::uint64_t>(nim_sum_of(position)));
    return outcome(position).exact() == Outcome::P ? exactly(0) : Known<WideValue>::unknown();
  }
  Known<Outcome> outcome(Packed position) override {
    const bool is_a_pair = detail::is_wythoff_pair(position[0], position[1]);
    return Known<Outcome>::exactly(is_a_pair ? Outcome::P : Outcome::N);
  }
  bool for_candidates(Packed token, std::optional<std::uint64_t> wanted, bool /*all*/,
                      const Visit& visit) override {
    if (wanted && (token[0] == 0 || token[1] == 0)) {
      for_changed_heaps(token, nim_sum_of(token) ^ static_cast<std::int64_t>(*wanted), false,
                        visit);
      return true;
    }
    if (wanted != 0U) return false;
    for (const Tuple& pair : detail::wythoff_pairs_below(token[0], token[1])) {
      if (visit(pair) == Seen::enough) break;
    }
    return true;
  }
};

class WythoffTable final : public Valuer {
 public:
  WythoffTable(const Component& component, std::size_t smaller, std::size_t greater)
      : Valuer(component), values_(smaller, greater, component.budget()) {}

  [[nodiscard]] Method method() const override { return Method::table; }
  Known<WideValue> value(Packed position) override {
    return exactly(
        values_.at(static_cast<std::size_t>(position[0]), static_cast<std::size_t>(position[1])));
  }

 private:
  detail::WythoffValues values_;
};

class ByBoutonsRule final : public Judge {
 public:
  explicit ByBoutonsRule(const Components& components) : tokens_(tokens_of(components)) {}

  [[nodiscard]] Method method(std::size_t /*component*/) const override { return Method::formula; }
  Known<Outcome> outcome() override { return after(0, tokens_[0].words); }
  Known<Outcome> after(std::size_t token, Packed option) override {
    return Known<Outcome>::exactly(detail::outcome_of_misere_nim(heaps_after(token, option)));
  }
  bool for_candidates(std::size_t token, bool /*all*/, const Visit& visit) override {
    const Packed words = tokens_[token].words;
    for_changed_heaps(words, nim_sum_of(heaps_after(token, words)), true, visit);
    return true;
  }

 private:
  [[nodiscard]] Tuple heaps_after(std::size_t token, Packed option) const {
    Tuple heaps(option.begin(), option.end());
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (i != token) heaps.insert(heaps.end(), tokens_[i].words.begin(), tokens_[i].words.end());
    }
    return heaps;
  }

  std::vector<Token> tokens_;
};

/// No formula gives the values, so a table is better while it is affordable. Null for the table of
/// any rules, which also takes a long and narrow box.
std::unique_ptr<Valuer> valuer_of_wythoff(const Component& component) {
  constexpr double most_arcs = 1e10;
  if (component.subject().scope.limit) return nullptr;
  std::int64_t smaller = 0;
  for (const Tuple& token : component.tokens())
    smaller = std::max(smaller, std::ranges::min(token));
  const auto a = static_cast<double>(smaller);
  const auto b = static_cast<double>(component.greatest_number());
  if (b <= UINT16_MAX) {
    const auto rows = static_cast<std::size_t>(smaller);
    const auto columns = static_cast<std::size_t>(component.greatest_number());
    if (detail::WythoffValues::is_affordable(rows, columns))
      return std::make_unique<WythoffTable>(component, rows, columns);
  }
  if ((a + 1) * (b + 1) * (a + b) <= most_arcs) return nullptr;
  return std::make_unique<WythoffValuer>(component);
}

}  // namespace

std::unique_ptr<Valuer> value_by_formula(const Component& component, Play play) {
  const detail::Formula formula = component.subject().formula;
  if (play != Play::normal || formula == detail::Formula::none) return nullptr;
  if (formula == detail::Formula::nim) return std::make_unique<NimValuer>(component);
  return valuer_of_wythoff(component);
}

std::unique_ptr<Judge> by_boutons_rule(const Components& components) {
  return std::make_unique<ByBoutonsRule>(components);
}

}  // namespace nimcert::api::moves
