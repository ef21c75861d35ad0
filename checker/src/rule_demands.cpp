// Follows play from a start, or goes through a box, and finds the row of each position. Time linear
// in the moves of the rows and in the box.
#include "rule_demands.hpp"

#include "games/box.hpp"
#include "text/spelling.hpp"

namespace nimcert::checker {
namespace {

Tuple read_flag(const char* flag, const std::string& word, std::size_t coordinates) {
  Tuple numbers;
  if (read_numbers(word, numbers) && numbers.size() == coordinates) return numbers;
  throw Failure{Status::malformed,
                flag + cite(word) + ": expected a natural number for each coordinate"};
}

// The position's row, which must be settled. Where the rows repeat for ever, they are the first
// heaps, and a later heap has the row that it repeats.
Position settled_row(const RuleGame& game, const RuleClaim& claim, TupleView position,
                     std::string_view condition) {
  Position u = game.find(position);
  if (u == game.unexplored()) {
    const std::optional<Position> preperiod = claim.preperiod();
    if (!preperiod) throw Violation{condition, no_position, cite(spell(position)) + " has no row"};
    const Number period = game.size() - *preperiod;
    const Number beyond = narrow<Number>(position[0]) - *preperiod;
    u = narrow<Position>(*preperiod + beyond % period);
  }
  if (!game.rows()[u].settled()) throw Violation{condition, u, "its row is open or has a bound"};
  return u;
}

// The rows that a search has met, and those of them whose options it has yet to follow.
class Reached {
 public:
  explicit Reached(Position rows) : met_(rows) {}

  bool contains(Position u) const { return met_[u]; }
  bool is_everything() const { return queue_.size() == met_.size(); }
  void add(Position u) {
    if (!met_[u]) queue_.push_back(u);
    met_[u] = true;
  }
  bool has_waiting() const { return followed_ < queue_.size(); }
  Position take() {
    ++followed_;
    return queue_[followed_ - 1];
  }

 private:
  std::vector<bool> met_;
  std::vector<Position> queue_;
  std::size_t followed_ = 0;
};

bool is_all_settled(const RuleGame& game) {
  for (const Position u : game.positions())
    if (!game.rows()[u].settled()) return false;
  return true;
}

// The start, and every position that can be reached from it, has a settled row.
void condition_start(RuleGame& game, const RuleClaim& claim, const Tuple& start) {
  Reached reached(game.size());
  reached.add(settled_row(game, claim, start, "start"));
  // The kind has checked the options of every settled row, so it is known whether they have rows.
  if (!game.has_left_rows() && is_all_settled(game)) return;
  while (reached.has_waiting())
    for (const Position v : game.options(reached.take()).items()) {
      const bool has_row = v != game.unexplored();
      if (has_row && reached.contains(v)) continue;
      reached.add(settled_row(game, claim, has_row ? game.tuples()[v] : game.missing(), "start"));
    }
}

// Every position in the box has a settled row.
void condition_upto(const RuleGame& game, const RuleClaim& claim, const Tuple& corner) {
  if (claim.preperiod()) return;  // every heap has one
  Box box(game.rules(), corner, game.size());
  while (box.next()) settled_row(game, claim, box.position(), "upto");
}

// Follows play down from a heap beyond the rows, which are the first heaps of a native game.
class WayDown final : private OptionSink {
 public:
  explicit WayDown(Integer start) {
    spend(narrow<Number>(start));
    met_.resize(narrow<std::size_t>(start) + 1);
    met_.back() = true;
  }

  // Adds the rows at which play enters them.
  void follow(const RuleGame& game, Reached& reached) {
    for (auto n = narrow<Integer>(met_.size() - 1); n >= 0; --n) {
      if (!met_[narrow<std::size_t>(n)]) continue;
      if (n < game.size())
        reached.add(narrow<Position>(n));
      else
        game.rules().generate({&n, 1}, *this);
    }
  }

 private:
  void add_option(TupleView parts) override {
    spend(parts.size());
    for (const Integer heap : parts) met_[narrow<std::size_t>(heap)] = true;
  }

  void spend(Number work) {
    work_ += work;
    if (work_ > most_work)
      throw Failure{Status::undecided, "the search from the start passes the limit on work"};
  }

  std::vector<bool> met_;  // by heap
  Number work_ = 0;
};

}  // namespace

// Every row is in the scope, or can be reached from it. By `closed`, every part has a row.
void condition_reached(RuleGame& game, const RuleClaim& claim, const Scope& scope,
                       std::string_view name) {
  Reached reached(game.size());
  const bool beyond_rows = claim.preperiod() && game.find(scope.tuple) == game.unexplored();
  if (beyond_rows && scope.boxed) return;  // the rows are the first heaps, so all are in the box
  if (beyond_rows) {
    WayDown(scope.tuple[0]).follow(game, reached);
  } else if (scope.boxed) {
    Box box(game.rules(), scope.tuple, game.size());
    while (box.next()) reached.add(settled_row(game, claim, box.position(), name));
  } else {
    reached.add(settled_row(game, claim, scope.tuple, name));
  }
  while (reached.has_waiting() && !reached.is_everything())
    for (const Position v : game.options(reached.take()).items()) reached.add(v);

  const std::string from = (scope.boxed ? "the box up to " : "") + spell(scope.tuple);
  for (const Position u : game.positions())
    if (!reached.contains(u)) throw Violation{name, u, "it cannot be reached from " + from};
}

RuleDemands::RuleDemands(const Demands& demands, std::size_t coordinates) {
  if (demands.start) start_ = read_flag("--start ", *demands.start, coordinates);
  if (demands.upto) upto_ = read_flag("--upto ", *demands.upto, coordinates);
  for (const std::string& token : demands.tokens)
    tokens_.push_back(read_flag("--tokens ", token, coordinates));
}

std::vector<Position> RuleDemands::check(RuleGame& game, const RuleClaim& claim) const {
  if (claim.depends_on_every_row()) {
    if (start_) condition_reached(game, claim, {false, *start_}, "start");
    if (upto_) condition_reached(game, claim, {true, *upto_}, "upto");
  } else {
    if (start_) condition_start(game, claim, *start_);
    if (upto_) condition_upto(game, claim, *upto_);
  }
  std::vector<Position> rows;
  rows.reserve(tokens_.size());
  for (const Tuple& token : tokens_) rows.push_back(settled_row(game, claim, token, "tokens"));
  return rows;
}

}  // namespace nimcert::checker
