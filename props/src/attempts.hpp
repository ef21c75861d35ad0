// Settles obligations, each by the easiest way that there is.
#pragma once

#include "deciders.hpp"
#include "nimcert/games/tuple.hpp"
#include "obligations.hpp"

namespace nimcert::props::logic {

struct Attempt {
  enum class Result : std::uint8_t { holds, fails, undecided };
  Result result;
  std::optional<Tuple> position{};  ///< where it fails, if that fits in 64 bits
  std::string why_undecided{};
  std::set<std::string> believed{};  ///< the provers on whose word it holds

  [[nodiscard]] bool holds() const { return result == Result::holds; }
  [[nodiscard]] std::string in_words() const;
};

/// Its functions throw Inexpressible.
class Attempts {
 public:
  Attempts(const Description& game, Play play, Deciders& deciders)
      : u_(coordinates(game.width)), list_(obligations(game, play)), deciders_(deciders) {}

  [[nodiscard]] const Obligations& list() const { return list_; }
  const Attempt& at(const Obligation& obligation);
  /// For one that fails, with as small a position as can be found.
  Attempt least_failure(const Obligation& obligation);

  /// What is known of the counter is forgotten.
  void change_counter(const Description& game, Play play);
  /// Where the `reply` lines fell short of an obligation that holds.
  [[nodiscard]] const std::optional<std::string>& about_replies() const { return about_replies_; }

 private:
  Attempt settle(const Obligation& obligation);
  Attempt directly(const Expr& formula, unsigned shares = 1);

  Exprs u_;
  Obligations list_;
  Deciders& deciders_;
  std::map<std::string, Attempt> done_;
  std::optional<std::string> about_replies_;
  unsigned undecided_ = 0;  // attempts with the whole allowance
};

}  // namespace nimcert::props::logic
