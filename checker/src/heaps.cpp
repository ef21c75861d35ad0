// The kinds `sequence` and `period`. For a native game, a heap with a common value costs a pass
// over the rare heaps and a search for each smaller value; any other heap costs a pass over its
// splits. The mask only chooses between the two.
#include <array>
#include <bit>
#include <numeric>

#include "rule_game.hpp"

namespace nimcert::checker {
namespace {

using Number = std::uint64_t;

// Confirms the values of the heaps in order, so that those of all options are already known true.
template <class Value>
class HeapValues {
 public:
  HeapValues(const NativeGame& game, const std::vector<Number>& rows, std::size_t period,
             std::size_t heaps, Number mask)
      : game_(game), mask_(mask), value_(heaps) {
    for (std::size_t n = 0; n < heaps; ++n)
      value_[n] = n < rows.size() ? static_cast<Value>(rows[n]) : value_[n - period];
    if (game.sums) mirror_.assign(value_.rbegin(), value_.rend());
    for (std::size_t n = 0; n < heaps; ++n) {
      const std::optional<std::size_t> k = defect(n);
      if (!k) continue;
      const std::string detail = std::string(*k == value_[n] ? " has an" : " has no") +
                                 " option of value " + std::to_string(*k);
      if (n < rows.size()) throw Violation{"A", static_cast<Position>(n), "it" + detail};
      throw Violation{"periodic", no_position, "the continued heap " + std::to_string(n) + detail};
    }
  }

 private:
  static constexpr std::size_t block = 128;

  // A smaller value that no option has, or the heap's own value if an option has it.
  std::optional<std::size_t> defect(std::size_t n) {
    const std::size_t g = value_[n], size = seen_.size();  // a power of 2 above all earlier values
    if (g > size) return size;
    seen_.assign(g == size ? 2 * size : size, 0);
    totals_.clear();
    for (const auto& [k, digit] : game_.digits) {
      if (k > n) break;
      if (digit & (k == n ? 1 : 2)) seen_[value_[n - k]] = 1;
      if (digit >= 4 && k + 2 <= n) totals_.push_back(n - k);
    }
    const bool common = std::popcount(g & mask_) % 2 == 1;
    const bool by_rare_heaps = common && rare_.size() < n / 16;
    if (by_rare_heaps)
      for (const std::size_t total : totals_) mark_rare_splits(total);
    if (seen_[g] || (!by_rare_heaps && has_split(g, 1))) return g;
    // Marking pays while many values are missing; a search for one value runs on whole vectors.
    std::size_t a = 1;
    for (; has_splits_from(a) && missing_below(g) > 16 / sizeof(Value); a += block)
      for_each_block(
          a, [&](std::size_t count, auto value_at) { mark(seen_.data(), count, value_at); });
    for (std::size_t k = first_missing(0); k < g; k = first_missing(k + 1))
      if (!has_split(k, a)) return k;
    if (!common && n > 0 && game_.sums) rare_.emplace_back(n, value_[n]);
    return std::nullopt;
  }

  // No option has the heap's own value, which stops the search.
  std::size_t first_missing(std::size_t from) const {
    return std::string_view(seen_.data(), seen_.size()).find('\0', from);
  }
  std::size_t missing_below(std::size_t g) const {
    return g - static_cast<unsigned>(std::accumulate(seen_.data(), seen_.data() + g, 0));
  }
  bool has_splits_from(std::size_t a) const { return !totals_.empty() && a <= totals_[0] / 2; }

  // Reads several values before it marks them, since a read may wait for the address of a write.
  static void mark(char* seen, std::size_t count, auto value_at) {
    for (std::array<Value, 16> batch{}; count >= batch.size();) {
      count -= batch.size();
      for (std::size_t i = 0; i < batch.size(); ++i) batch[i] = value_at(count + i);
      for (const Value k : batch) seen[k] = 1;
    }
    for (std::size_t i = 0; i < count; ++i) seen[value_at(i)] = 1;
  }

  // A split of common value has just one rare part, so this marks all those values. They are kept
  // for the next heaps, which may split the same total.
  void mark_rare_splits(std::size_t total) {
    auto& [known_total, values] = recent_[total % recent_.size()];
    if (std::exchange(known_total, total) != total) {
      std::size_t count = rare_.size();
      while (count > 0 && rare_[count - 1].first >= total) --count;
      values.assign(seen_.size(), 0);
      mark(values.data(), count, [rare = rare_.data(), end = &value_[total]](std::size_t i) {
        return static_cast<Value>(rare[i].second ^ *(end - rare[i].first));
      });
      values[0] = 0;  // equal parts are no move in Grundy's game; 0 is rare, and is found later
    }
    std::transform(values.begin(), values.end(), seen_.begin(), seen_.begin(), std::bit_or<char>{});
  }

  // For each total, the splits whose smaller part is in the block that starts at `from`.
  void for_each_block(std::size_t from, auto visit) const {
    for (const std::size_t total : totals_) {
      const std::size_t end = game_.last_split(total) + 1;
      if (end <= from) break;
      const Value *small = &value_[from], *large = &mirror_[mirror_.size() - 1 - (total - from)];
      const auto value_at = [=](std::size_t i) { return static_cast<Value>(small[i] ^ large[i]); };
      visit(std::min(end - from, block), value_at);
    }
  }

  bool has_split(std::size_t wanted, std::size_t from) const {
    Value found = 0;  // a count within one block
    for (; !found && has_splits_from(from); from += block)
      for_each_block(from, [&](std::size_t count, auto value_at) {
        Value here = 0;
        for (std::size_t i = 0; i < count; ++i) here += value_at(i) == static_cast<Value>(wanted);
        found |= here;
      });
    return found != 0;
  }

  const NativeGame& game_;
  Number mask_;
  std::vector<Value> value_, mirror_;  // the second runs backwards, so that splits read forwards
  std::vector<std::pair<std::size_t, Value>> rare_;  // heap and value, from heap 1 on
  std::vector<std::size_t> totals_;                  // what may be split at this heap, descending
  std::vector<char> seen_ = std::vector<char>(1);    // by value
  std::array<std::pair<std::size_t, std::vector<char>>, 128> recent_{};
};

class Heaps : public Claim {
 public:
  explicit Heaps(bool periodic) : periodic_(periodic) {}

  Row read_row(Text& text, bool /*of_rules*/) override {
    value_.push_back(text.number("a value"));
    return {.open = false};
  }

  bool read_witness(std::string_view keyword, Text& text) override {
    if (periodic_ && !preperiod) {
      if (keyword != "preperiod") text.fail("expected \"preperiod\", found " + cite(keyword));
      preperiod = text.number("a preperiod");
      return true;
    }
    if (keyword != "mask" || mask_) return false;
    mask_ = text.number("a mask");
    return true;
  }

  void check(const Game& /*game*/) const override {
    throw Violation{"rows", no_position, "this kind is not for a game file"};
  }

  void check_rules(RuleGame& game) override {
    const auto* native = dynamic_cast<const NativeGame*>(&game.rules);
    if (periodic_) return check_period(native);
    if (native) return condition_A(*native, value_.size());
    Numbers values, heaps;
    for (const Position u : game.positions()) values.push_back(value_[u]), heaps.push_back(u);
    if (const auto violation = game.check_descending(values, heaps)) throw Violation(*violation);
  }

  std::optional<Sum> sum(const std::vector<Position>& tokens) const override {
    Number total = 0;
    for (const Position u : tokens) total ^= value_[u];
    return Sum{std::to_string(total), total == 0 ? 'P' : 'N'};
  }

 private:
  std::size_t period() const { return value_.size() - preperiod.value_or(0); }

  void check_period(const NativeGame* game) const {
    if (!game || game->family == NativeGame::Family::grundy)
      throw Violation{"heaps", no_position, "the game is no native octal or subtraction game"};
    if (*preperiod >= value_.size())
      throw Violation{"heaps", no_position, "the preperiod is not less than the number of rows"};
    const std::size_t t = game->digits.empty() ? 0 : game->digits.back().first;
    const bool octal = game->family == NativeGame::Family::octal;
    condition_A(*game,
                t + (octal ? 2 * (std::max<Number>(*preperiod, 1) + period()) : value_.size()));
    condition_least_period();
    condition_least_preperiod();
  }

  // Beyond the rows, this is the condition `periodic`. The type holds every claimed value exactly.
  void condition_A(const NativeGame& game, std::size_t heaps) const {
    const Number greatest = std::ranges::max(value_), mask = mask_.value_or(0);
    if (greatest <= UINT8_MAX)
      return void(HeapValues<std::uint8_t>(game, value_, period(), heaps, mask));
    if (greatest <= UINT16_MAX)
      return void(HeapValues<std::uint16_t>(game, value_, period(), heaps, mask));
    HeapValues<Number>(game, value_, period(), heaps, mask);
  }

  void condition_least_period() const {
    const auto cycle = std::span(value_).last(period());
    for (std::size_t q = 1; 2 * q <= period(); ++q)
      if (period() % q == 0 && std::ranges::equal(cycle.subspan(q), cycle.first(period() - q)))
        throw Violation{"least-period", no_position, std::to_string(q) + " is a period too"};
  }

  void condition_least_preperiod() const {
    if (*preperiod > 0 && value_[*preperiod - 1] == value_.back())
      throw Violation{"least-preperiod", static_cast<Position>(*preperiod - 1),
                      "it already follows the period"};
  }

  bool periodic_;
  std::vector<Number> value_;
  std::optional<Number> mask_;
};

}  // namespace

std::unique_ptr<Claim> heaps_claim(bool periodic) { return std::make_unique<Heaps>(periodic); }

}  // namespace nimcert::checker
