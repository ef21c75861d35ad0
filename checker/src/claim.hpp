// What a kind of certificate supplies: how to read its lines, and its conditions.
#pragma once

#include "rules.hpp"

namespace nimcert::checker {

struct Violation {
  const char* condition;
  Position position;
  std::string detail;
  std::uint64_t line = 0;  ///< In the certificate; 0 for the position's own row.
};

enum class Play : std::uint8_t { normal, misere, mixed };
enum class Says : char { nothing, PD, ND, P = 'P', N = 'N', D = 'D' };

/// What a row says or implies of its outcome. By default, it is `NAME ?`.
struct Row {
  Says says = Says::nothing;
  bool open : 1 = true, bound : 1 = false;

  bool settled() const { return !open && !bound; }
  bool blank() const { return open && says == Says::nothing; }
  bool not_N() const { return says == Says::P || says == Says::D || says == Says::PD; }
  bool not_P() const { return says == Says::N || says == Says::D || says == Says::ND; }
};

class RuleGame;

class Claim {
 public:
  virtual ~Claim() = default;
  /// Comes before the rows, if there is a target. The target outlives the claim's use of it.
  virtual void set_target(const Game& /*target*/) {}
  /// Reads what follows the name in a row. Only a rule game has open rows and bounds.
  virtual Row read_row(Text& text, bool of_rules) = 0;
  /// Reads what follows the keyword in a line after the rows; false if the kind has no such line.
  virtual bool read_witness(std::string_view /*keyword*/, Text& /*text*/) { return false; }
  /// Each throws a Violation unless every condition holds. The rows are known to be the game's.
  virtual void check(const Game& game) const = 0;
  virtual void check_rules(RuleGame& game) = 0;
  /// The sum of one token on each position, if the kind settles it.
  virtual std::optional<Sum> sum(const std::vector<Position>& /*tokens*/) const { return {}; }
  /// Further `c` lines for an acceptance.
  virtual std::string remarks(const Game& /*game*/) const { return {}; }
  /// The same, for lines that need no game.
  virtual std::string summary() const { return {}; }
  /// Would a further row change what is claimed of the others? Such a kind must check `closed`.
  virtual bool depends_on_every_row() const { return false; }

  std::vector<Row> rows;
  std::optional<std::uint64_t> preperiod;  ///< Where the rows from this one on repeat for ever.

 protected:
  static Row read_open_row(Text& text, bool may_give_outcome);
  static bool wins_at_once(const Game& game, Position u, Play play) {
    return game.terminal(u) &&
           (play == Play::misere || (play == Play::mixed && game.marks[u] == Mark::N));
  }
  bool is(Position u, Says says) const { return !rows[u].open && rows[u].says == says; }
  void condition_not_N(const Game& game, Position u, Play play, const char* name = "not-N") const;
  void condition_not_P(const Game& game, Position u, Play play, const char* name = "not-P") const;
  void check_open_rows(const Game& game, Play play) const;
};

std::unique_ptr<Claim> gamma_claim();
std::unique_ptr<Claim> outcome_claim(Play play);
std::unique_ptr<Claim> quotient_claim();
std::unique_ptr<Claim> map_claim();
std::unique_ptr<Claim> monoid_claim();
std::unique_ptr<Claim> heaps_claim(bool periodic);

}  // namespace nimcert::checker
