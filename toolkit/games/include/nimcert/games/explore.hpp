// Solves a game that is given by a function from a position to its options.
//
//   nimcert::Exploration<int> game({20}, [](int n) { return n < 2 ? std::vector<int>{} :
//   std::vector{n - 1, n - 2}; }); game.value(20).exact();
#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

#include "nimcert/games/space.hpp"

namespace nimcert {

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
      : request_{std::make_shared<FunctionSpace<Function>>(std::move(options), settings),
                 {},
                 {},
                 settings.limit},
        table_(static_cast<Table*>(request_.space.get())) {
    if (starts.empty()) throw std::invalid_argument("an exploration needs a start");
    for (const P& start : starts) {
      if (table_->add(start) == request_.roots.size())
        request_.roots.push_back(static_cast<detail::Id>(request_.roots.size()));
    }
    explored_ = detail::explore(request_, settings.play);
  }

  /// Its write_certificate() is for game(), and is refused likewise.
  [[nodiscard]] Solution& solution() { return *explored_.solution; }
  [[nodiscard]] const P& position(std::size_t row) const {
    return *table_->positions[explored_.rows->at(row)];
  }
  /// None if the position was not reached.
  [[nodiscard]] std::optional<std::size_t> row(const P& position) const {
    const auto found = table_->ids.find(table_->canonical(position));
    const std::vector<detail::Id>& rows = *explored_.rows;
    const auto at =
        found == table_->ids.end() ? rows.end() : std::ranges::lower_bound(rows, found->second);
    return at != rows.end() && *at == found->second ? std::optional<std::size_t>(at - rows.begin())
                                                    : std::nullopt;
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
  [[nodiscard]] Game game() const { return detail::explicit_game(request_); }

 private:
  struct Table : detail::Space {
    explicit Table(const ExploreOptions<P>& given) : settings(given) {}
    [[nodiscard]] P canonical(const P& position) const {
      return settings.canonical ? settings.canonical(position) : position;
    }
    detail::Id add(const P& position) {
      const auto [entry, fresh] =
          ids.try_emplace(canonical(position), static_cast<detail::Id>(positions.size()));
      if (!fresh) return entry->second;
      positions.push_back(&entry->first);
      if (settings.name) {
        std::string text = settings.name(entry->first);
        while (!taken.insert(text).second) (text += '~') += std::to_string(entry->second);
        names.push_back(text);
      }
      return entry->second;
    }
    [[nodiscard]] std::size_t size() const override { return positions.size(); }
    [[nodiscard]] std::size_t bytes() const override { return size() * (sizeof(P) + 40); }
    [[nodiscard]] std::string name(detail::Id u) const override {
      return settings.name ? std::string(names[Position{u}]) : std::to_string(u);
    }

    ExploreOptions<P> settings;
    std::unordered_map<P, detail::Id, Hash, Equal> ids;
    std::vector<const P*> positions;
    std::unordered_set<std::string> taken;
    Names names;
  };

  template <class Function>
  struct FunctionSpace : Table {
    static constexpr bool sums =
        std::same_as<std::ranges::range_value_t<std::invoke_result_t<Function&, const P&>>,
                     SumOf<P>>;
    FunctionSpace(Function options, const ExploreOptions<P>& given)
        : Table(given), function(std::move(options)) {}
    [[nodiscard]] bool has_sums() const override { return sums; }
    bool expand(detail::Id u, bool /*asked*/, detail::Options& options) override {
      options.parts.clear();
      options.ends.clear();
      for (const auto& option : function(*this->positions[u])) {
        if constexpr (sums) {
          for (const P& part : option.parts) options.parts.push_back(this->add(part));
          options.ends.push_back(static_cast<std::uint32_t>(options.parts.size()));
        } else {
          options.parts.push_back(this->add(option));
        }
      }
      return true;
    }
    Function function;
  };

  detail::Request request_;
  Table* table_;
  detail::Explored explored_;
};

}  // namespace nimcert
