// Hora's Bouton monoid: the smallest monoid that predicts the valuation of every sum of positions.
// For the disjunctive sum in misère play it is the misère quotient of Plambeck and Siegel.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/solvers/heaps.hpp"
#include "nimcert/solvers/rule_games.hpp"
#include "nimcert/theory/constructions.hpp"

namespace nimcert {

inline constexpr std::uint32_t max_monoid_order = 16'000;

struct MonoidOptions {
  SumKind sum = SumKind::disjunctive;
  Play play = Play::normal;    ///< normal or misère; marks are ignored
  std::uint32_t limit = 1000;  ///< the greatest order to look for
  /// Replaces the outcome: the value of a position, from the ascending set of its options' values.
  std::function<std::uint32_t(const std::vector<std::uint32_t>&)> valuation{};
};

struct Presentation {
  struct Generator {
    std::string letter;
    std::string position;  ///< the first that has this element
  };
  struct Relation {
    std::string left;
    std::string right;
  };
  std::vector<Generator> generators;
  std::vector<Relation> relations;  ///< from left to right, they rewrite any word to one of `words`
  std::vector<std::string> words;   ///< of each element, such as "1" and "ab^2"
};

namespace detail {
struct MonoidData;
}

/// Exact for sums, of any length, of the positions that are settled. The elements are 0 to
/// order() - 1, and 0 is the empty sum's unless the sum is conjunctive. An element or a row out of
/// range throws std::out_of_range.
class Monoid {
 public:
  using Element = std::uint32_t;

  explicit Monoid(std::shared_ptr<const detail::MonoidData> data) : data_(std::move(data)) {}

  [[nodiscard]] const MonoidOptions& options() const;
  [[nodiscard]] std::uint32_t order() const;
  [[nodiscard]] Element product(Element x, Element y) const;
  /// Under the valuation; without one, 0 for P and 1 for N.
  [[nodiscard]] std::uint32_t value(Element x) const;
  [[nodiscard]] Presentation presentation() const;

  [[nodiscard]] std::size_t rows() const;
  [[nodiscard]] std::string position(std::size_t row) const;
  /// None if the position is not settled.
  [[nodiscard]] std::optional<Element> element(std::size_t row) const;
  /// Whether all that was asked for is settled.
  [[nodiscard]] bool complete() const;
  /// The position at which the search outgrew the limit, and the one settled before it.
  [[nodiscard]] std::optional<std::string> stopped_at() const;
  [[nodiscard]] std::optional<std::string> last_settled() const;
  /// Of the heaps' elements. With one, this is the monoid of all heaps.
  [[nodiscard]] std::optional<Period> period() const;

  /// For one token on each of these positions, in a disjunctive sum. Throws InputError for another
  /// sum, a valuation, or a name that is no position.
  [[nodiscard]] SumAdvice advise(const std::vector<std::string>& tokens) const;

  /// Not with a valuation, nor if the settled positions are no scope that a certificate can name.
  [[nodiscard]] bool has_certificate() const;
  /// Throws std::invalid_argument if there is none.
  void write_certificate(std::ostream& out) const;

 private:
  std::shared_ptr<const detail::MonoidData> data_;
};

/// Of all positions, or of those that can be reached from `tokens`. These functions throw
/// InputError for a cycle, and LimitError for more than a million positions.
[[nodiscard]] Monoid monoid(const Game& game, const MonoidOptions& options = {},
                            const std::vector<std::string>& tokens = {});
/// Of the scope, and all that can be reached from it.
[[nodiscard]] Monoid monoid(const Rules& rules, const Scope& scope,
                            const MonoidOptions& options = {});
/// Of the heaps up to `upto`. Without it, of all heaps if 2,000 of them prove a period.
[[nodiscard]] Monoid monoid(const HeapGame& game, std::optional<std::uint64_t> upto,
                            const MonoidOptions& options = {});

}  // namespace nimcert
