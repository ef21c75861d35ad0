// The kinds `outcome-*`: outcomes and exact remoteness in one play. Linear time.
#include <algorithm>

#include "claim.hpp"

namespace nimcert::checker {
namespace {

class Outcomes : public Claim {
 public:
  explicit Outcomes(Play play) : play_(play) {}

  void read_row(Text& text) override {
    const std::string_view word = text.word("P, N or D");
    if (word != "P" && word != "N" && word != "D")
      text.fail("expected P, N or D, found " + cite(word));
    outcome_.push_back(word[0]);
    remoteness_.push_back(outcome_.back() == 'D' ? 0 : text.number("a remoteness"));
  }

  void check(const Game& game) const override {
    for (const auto condition :
         {&Outcomes::condition_terminal, &Outcomes::condition_P, &Outcomes::condition_N,
          &Outcomes::condition_D, &Outcomes::condition_remoteness})
      for (const Position u : game.positions()) (this->*condition)(game, u);
  }

  std::optional<Sum> sum(const std::vector<Position>& tokens) const override {
    if (tokens.size() != 1) return {};
    return Sum{std::nullopt, outcome_[tokens[0]]};
  }

 private:
  bool has_option(const Game& game, Position u, char outcome) const {
    return std::ranges::any_of(game.options(u), [&](Position v) { return outcome_[v] == outcome; });
  }

  void condition_terminal(const Game& game, Position u) const {
    const bool wins = play_ == Play::misere || (play_ == Play::mixed && game.marks[u] == Mark::N);
    if (game.terminal(u) && (outcome_[u] != (wins ? 'N' : 'P') || remoteness_[u] != 0))
      throw Violation{"terminal", u, wins ? "it must be N 0" : "it must be P 0"};
  }

  void condition_P(const Game& game, Position u) const {
    if (outcome_[u] == 'P' && (has_option(game, u, 'P') || has_option(game, u, 'D')))
      throw Violation{"P", u, "it has an option that is not N"};
  }

  void condition_N(const Game& game, Position u) const {
    if (outcome_[u] == 'N' && !game.terminal(u) && !has_option(game, u, 'P'))
      throw Violation{"N", u, "it has no option that is P"};
  }

  void condition_D(const Game& game, Position u) const {
    if (outcome_[u] != 'D' || game.terminal(u)) return;
    if (has_option(game, u, 'P')) throw Violation{"D", u, "it has an option that is P"};
    if (!has_option(game, u, 'D')) throw Violation{"D", u, "it has no option that is D"};
  }

  void condition_remoteness(const Game& game, Position u) const {
    if (outcome_[u] == 'D' || game.terminal(u)) return;
    std::uint64_t least_P = INT64_MAX, greatest = 0;
    for (const Position v : game.options(u)) {
      if (outcome_[v] == 'P') least_P = std::min(least_P, remoteness_[v]);
      greatest = std::max(greatest, remoteness_[v]);
    }
    const std::uint64_t due = 1 + (outcome_[u] == 'N' ? least_P : greatest);  // at most 2^63
    if (remoteness_[u] != due)
      throw Violation{"remoteness", u, "its options give remoteness " + std::to_string(due)};
  }

  Play play_;
  std::vector<char> outcome_;
  std::vector<std::uint64_t> remoteness_;
};

}  // namespace

std::unique_ptr<Claim> outcome_claim(Play play) { return std::make_unique<Outcomes>(play); }

}  // namespace nimcert::checker
