// Games from rule files. certs/RULES.md defines the language.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/games/solution.hpp"

namespace nimcert {

namespace rules {
struct Syntax;
}

/// The coordinates of a position.
using Tuple = std::vector<std::int64_t>;

/// Reads "3,5". Throws InputError.
[[nodiscard]] Tuple parse_tuple(const std::string& text);

class Rules {
 public:
  /// `source` is what messages call the text. Each setting is like "S=2,5,7". Throws InputError,
  /// with line, column and cause, and LimitError.
  explicit Rules(std::string text, std::string source = "rules",
                 const std::vector<std::string>& settings = {});

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] std::size_t coordinates() const;
  [[nodiscard]] bool has_start() const;
  /// Mixed if the rules mark terminals, else normal.
  [[nodiscard]] Play default_play() const;
  /// For nimcert's own use: the type is not public.
  [[nodiscard]] const rules::Syntax& syntax() const { return *syntax_; }

 private:
  std::shared_ptr<const rules::Syntax> syntax_;
};

/// Which positions get a row: those reachable from `start`, or the box up to `upto`. With neither,
/// the rules' own start counts. If there are `tokens`, they alone get rows.
struct Scope {
  std::optional<Tuple> start{};
  std::optional<Tuple> upto{};
  std::vector<Tuple> tokens{};
  /// How many further positions to explore, nearest first. By default: a million beyond a box, and
  /// from a start as many as fit in about 2 GiB.
  std::optional<std::uint64_t> limit{};
  /// Where arcs must be stored, more than this throws LimitError.
  std::uint64_t max_stored_arcs = std::uint64_t{1} << 29;
};

/// The rows ascend in dictionary order. What the explored part does not prove is unknown.
[[nodiscard]] std::unique_ptr<Solution> solve(const Rules& rules, const Scope& scope,
                                              Play play = Play::normal);

/// The scope and all that can be reached from it. Throws LimitError if that does not close within
/// the limit, and InputError if options are sums.
[[nodiscard]] Game explicit_game(const Rules& rules, const Scope& scope);

/// A certificate, tied to the rules, for the quotient of that explicit game.
void write_certificate(std::ostream& out, const Rules& rules, const Scope& scope, const Game& game,
                       const Quotient& quotient);

}  // namespace nimcert
