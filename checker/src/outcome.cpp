// The kinds `outcome-*`: outcomes and remoteness in one play. The conditions are those of RULES.md,
// which come to those for a game file where no row is open or has a bound. Linear time.
#include "rule_game.hpp"

namespace nimcert::checker {
namespace {

class Outcomes : public Claim {
 public:
  explicit Outcomes(Play play) : play_(play) {}

  Row read_row(Text& text, bool of_rules) override {
    if (of_rules && text.next_is('?')) return remoteness_.push_back(0), read_open_row(text, false);
    const std::string_view word = text.word("P, N or D");
    if (word != "P" && word != "N" && word != "D")
      text.fail("expected P, N or D, found " + cite(word));
    Row row{Says{word[0]}, false};
    if (row.says == Says::D) return remoteness_.push_back(0), row;
    row.bound = of_rules && text.next_is('<') && text.take('<');
    if (row.bound && !text.take('=')) text.expected("\"=\" after \"<\"");
    remoteness_.push_back(row.bound ? text.digits("a bound") : text.number("a remoteness"));
    return row;
  }

  void check(const Game& game) const override {
    for (const auto condition :
         {&Outcomes::condition_terminal, &Outcomes::condition_P, &Outcomes::condition_N,
          &Outcomes::condition_D, &Outcomes::condition_remoteness})
      for (const Position u : game.positions())
        if (!rows[u].open) (this->*condition)(game, u);
    check_open_rows(game, play_);
  }

  void check_rules(RuleGame& game) override { check(game.graph()); }

  std::optional<Sum> sum(const std::vector<Position>& tokens) const override {
    if (tokens.size() != 1) return {};
    return Sum{std::nullopt, static_cast<char>(rows[tokens[0]].says)};
  }

 private:
  void condition_terminal(const Game& game, Position u) const {
    const bool wins = wins_at_once(game, u, play_);
    if (game.terminal(u) &&
        (!is(u, wins ? Says::N : Says::P) || remoteness_[u] != 0 || rows[u].bound))
      throw Violation{"terminal", u, wins ? "it must be N 0" : "it must be P 0"};
  }

  void condition_P(const Game& game, Position u) const {
    if (is(u, Says::P) && !game.all_options(u, [&](Position v) { return is(v, Says::N); }))
      throw Violation{"P", u, "it has an option that is not N"};
  }

  void condition_N(const Game& game, Position u) const {
    if (is(u, Says::N) && !game.terminal(u) &&
        !game.any_option(u, [&](Position v) { return is(v, Says::P); }))
      throw Violation{"N", u, "it has no option that is P"};
  }

  void condition_D(const Game& game, Position u) const {
    if (is(u, Says::D)) condition_not_N(game, u, play_, "D"), condition_not_P(game, u, play_, "D");
  }

  // The options that count are those that are N at a P row, and those that may be P at an N row.
  void condition_remoteness(const Game& game, Position u) const {
    if (is(u, Says::D) || game.terminal(u)) return;
    const bool wins = is(u, Says::N);
    std::uint64_t at_most = wins ? INT64_MAX : 0, at_least = at_most;  // of the option to play to
    const auto choose = [&](std::uint64_t& best, std::uint64_t r) {
      best = wins ? std::min(best, r) : std::max(best, r);
    };
    bool attained = wins;
    for (const Position v : game.options(u)) {
      if (wins && rows[v].not_P()) continue;
      if (!rows[v].open) choose(at_most, remoteness_[v]);
      choose(at_least, rows[v].settled() ? remoteness_[v] : 0);
      attained |= rows[v].settled();
    }
    if (remoteness_[u] <= at_most)
      throw Violation{"remoteness", u,
                      "its options give remoteness " + std::to_string(at_most + 1)};
    if (!rows[u].bound && (!attained || remoteness_[u] > at_least + 1))
      throw Violation{"remoteness", u, "its options do not show a remoteness as great as this"};
  }

  Play play_;
  Numbers remoteness_;  // not to be read at an open row
};

}  // namespace

std::unique_ptr<Claim> outcome_claim(Play play) { return std::make_unique<Outcomes>(play); }

}  // namespace nimcert::checker
