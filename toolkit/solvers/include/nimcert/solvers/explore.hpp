// Solves a game that is given by a function from a position to its options.
//
//   const auto options = [](int n) { return n < 2 ? std::vector<int>{} : std::vector{n - 2}; };
//   nimcert::Exploration<int> game({20}, options);
//   game.value(20).exact();
#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

#include "nimcert/games/ruleset.hpp"
#include "nimcert/solvers/solution.hpp"

namespace nimcert {
namespace detail {

/// What can be reached in a ruleset whose positions are 0, 1, ..., from the first few of them.
struct Reach {
  std::shared_ptr<Ruleset> ruleset;
  std::size_t starts;
  std::uint64_t limit;

  [[nodiscard]] Enumerated solve(Play play) const;
  [[nodiscard]] Game game() const;
};

}  // namespace detail

/// An option that is a sum of positions; without parts, the empty sum. A game that has such
/// options must be acyclic, and is solved in normal play.
template <class P>
struct SumOf {
  std::vector<P> parts;
};

template <class P>
struct ExploreOptions {
  /// Maps equivalent positions, such as mirror images, to one of them. It is trusted.
  std::function<P(const P&)> canonical{};
  /// By default positions are numbered. Where two get one name, the later gets a suffix.
  std::function<std::string(const P&)> name{};
  /// How many positions beyond the starts to explore, nearest first; what lies further is unknown.
  std::uint64_t limit = 10'000'000;
  Play play = Play::normal;
};

/// Every position that is reached gets a row. An exception from the user's functions comes through
/// as it is.
template <class P, class Hash = std::hash<P>, class Equal = std::equal_to<P>>
class Exploration {
 public:
  /// `options(position)` returns a range of P, or of SumOf<P>. It must give the same options each
  /// time, and it is kept for later calls.
  template <std::invocable<const P&> Function>
  Exploration(const std::vector<P>& starts, Function options, ExploreOptions<P> settings = {})
      : table_(std::make_shared<FunctionRuleset<Function>>(std::move(options), settings)) {
    if (starts.empty()) throw std::invalid_argument("an exploration needs a start");
    for (const P& start : starts) table_->add(start);
    reach_ = {table_, table_->positions.size(), settings.limit};
    explored_ = reach_.solve(settings.play);
  }

  /// Its write_certificate() is for game(), and is refused likewise.
  [[nodiscard]] Solution& solution() { return *explored_.solution; }
  [[nodiscard]] const P& position(std::size_t row) const {
    return *table_->positions[explored_.rows->at(row)];
  }
  /// None if the position was not reached.
  [[nodiscard]] std::optional<std::size_t> row(const P& position) const {
    const auto found = table_->ids.find(table_->canonical(position));
    if (found == table_->ids.end()) return std::nullopt;
    const std::vector<std::uint32_t>& rows = *explored_.rows;
    const auto at = std::ranges::lower_bound(rows, found->second);
    if (at == rows.end() || *at != found->second) return std::nullopt;
    return static_cast<std::size_t>(at - rows.begin());
  }
  [[nodiscard]] Known<Value> value(const P& position) {
    const auto at = row(position);
    return at ? solution().value(*at) : Known<Value>::unknown();
  }
  [[nodiscard]] Known<Outcome> outcome(const P& position) {
    const auto at = row(position);
    return at ? solution().outcome(*at) : Known<Outcome>::unknown();
  }

  /// The explicit game, for write_game(). Throws LimitError if the limit cut it short, and
  /// InputError if options are sums.
  [[nodiscard]] Game game() const { return reach_.game(); }

 private:
  /// A packed position is its number in this table.
  struct Table : detail::Ruleset {
    explicit Table(const ExploreOptions<P>& given) : settings(given) {}
    [[nodiscard]] P canonical(const P& position) const {
      return settings.canonical ? settings.canonical(position) : position;
    }
    std::uint32_t add(const P& position) {
      const auto [entry, fresh] =
          ids.try_emplace(canonical(position), static_cast<std::uint32_t>(positions.size()));
      if (!fresh) return entry->second;
      positions.push_back(&entry->first);
      if (settings.name) {
        std::string text = settings.name(entry->first);
        while (!taken.insert(text).second) text += '~' + std::to_string(entry->second);
        names.push_back(text);
      }
      return entry->second;
    }
    [[nodiscard]] std::size_t width() const override { return 1; }
    [[nodiscard]] std::size_t bytes() const override { return positions.size() * (sizeof(P) + 40); }
    [[nodiscard]] std::string name(detail::Packed position) const override {
      const auto u = static_cast<std::size_t>(position[0]);
      return settings.name ? std::string(names[position_at(u)]) : std::to_string(u);
    }

    ExploreOptions<P> settings;
    std::unordered_map<P, std::uint32_t, Hash, Equal> ids;
    std::vector<const P*> positions;
    std::unordered_set<std::string> taken;
    Names names;
  };

  template <class Function>
  struct FunctionRuleset : Table {
    static constexpr bool sums =
        std::same_as<std::ranges::range_value_t<std::invoke_result_t<Function&, const P&>>,
                     SumOf<P>>;
    FunctionRuleset(Function users, const ExploreOptions<P>& given)
        : Table(given), function(std::move(users)) {}
    [[nodiscard]] bool has_sums() const override { return sums; }
    detail::Mark options(detail::Packed position, detail::OptionSink& sink) override {
      for (const auto& option : function(*this->positions[static_cast<std::size_t>(position[0])])) {
        parts.clear();
        if constexpr (sums) {
          for (const P& part : option.parts) parts.push_back(this->add(part));
        } else {
          parts.push_back(this->add(option));
        }
        if (!sink.option(parts)) break;
      }
      return detail::Mark::none;
    }
    Function function;
    std::vector<std::int64_t> parts;
  };

  std::shared_ptr<Table> table_;
  detail::Reach reach_{};
  detail::Enumerated explored_;
};

}  // namespace nimcert
