// Follows play from a start, or goes through a box, and finds the row of each position. Time linear
// in the moves of the rows and in the box.
#include "rule_demands.hpp"

#include "games/box.hpp"

namespace nimcert::checker {
namespace {

const Tuple& code_of(const Asked& asked, std::string_view condition) {
  if (!asked.code) throw Violation{condition, no_position, cite(asked.name) + " is no position"};
  return *asked.code;
}

void need_settled(const RuleGame& game, Position u, std::string_view condition) {
  if (!game.rows()[u].settled()) throw Violation{condition, u, "its row is open or has a bound"};
}

[[noreturn]] void lacks_row(const std::string& name, std::string_view condition) {
  throw Violation{condition, no_position, cite(name) + " has no row"};
}

// The position's row, which must be settled. Where the rows repeat for ever, they are the first
// heaps, and a later heap has the row that it repeats.
Position settled_row(const RuleGame& game, const RuleClaim& claim, TupleView position,
                     std::string_view condition) {
  Position u = game.find_alone(position);
  if (u == game.unexplored()) {
    const std::optional<Position> preperiod = claim.preperiod();
    if (!preperiod) lacks_row(game.rules().of_parts().name(position), condition);
    const Number period = game.size() - *preperiod;
    const Number beyond = narrow<Number>(position[0]) - *preperiod;
    u = narrow<Position>(*preperiod + beyond % period);
  }
  need_settled(game, u, condition);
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
      if (v == game.unexplored()) lacks_row(game.rules().name(game.missing()), "start");
      need_settled(game, v, "start");
      reached.add(v);
    }
}

// Every position in the box has a settled row.
void condition_upto(const RuleGame& game, const RuleClaim& claim, const Tuple& corner) {
  if (claim.preperiod()) return;  // every heap has one
  Box box(game.rules().of_parts(), corner, game.size());
  while (box.next()) settled_row(game, claim, box.position(), "upto");
}

// Every position of the family has a settled row.
void condition_for(const RuleGame& game, const RuleClaim& claim, const Survey& family) {
  if (claim.preperiod()) return;  // every heap has one
  if (family.missing) lacks_row(*family.missing, "for");
  for (const Position u : game.positions())
    if (family.is_member[u]) need_settled(game, u, "for");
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

  const std::string from = (scope.boxed ? "the box up to " : "") + game.rules().name(scope.tuple);
  for (const Position u : game.positions())
    if (!reached.contains(u)) throw Violation{name, u, "it cannot be reached from " + from};
}

RuleDemands::RuleDemands(const Demands& demands, Rules& rules) {
  if (demands.upto && rules.width == 0)
    throw Failure{Status::malformed, "--upto needs a game whose coordinates are all numbers"};
  if (demands.at && !demands.clauses) throw Failure{Status::malformed, "--at needs --for"};
  if (demands.start) start_ = read_position_flag(rules, {"--start", *demands.start});
  if (demands.upto) upto_ = read_position_flag(rules, {"--upto", *demands.upto});
  for (const std::string& token : demands.tokens)
    tokens_.push_back(read_position_flag(rules, {"--tokens", token}));
  std::optional<FlagText> at;
  if (demands.at) at = {"--at", *demands.at};
  if (demands.clauses)
    family_.emplace(rules, FlagText{"--for", *demands.clauses}, at, OpenEnd::allowed);
}

void RuleDemands::survey(const RuleGame& game, const PositionFamily* stated,
                         const Survey& of_stated) {
  if (!family_) return;
  const bool is_stated = stated != nullptr && stated->texts() == family_->texts();
  survey_ = is_stated ? of_stated : family_->survey(game);
  if (!survey_.has_positions() && !family_->has_open_end())
    throw Failure{Status::malformed, "--for: the family has no positions"};
}

std::vector<Position> RuleDemands::check(RuleGame& game, const RuleClaim& claim) const {
  if (claim.depends_on_every_row()) {
    if (family_)
      throw Failure{Status::malformed, "--for says nothing of a monoid; use --start or --upto"};
    if (start_) condition_reached(game, claim, {false, code_of(*start_, "start")}, "start");
    if (upto_) condition_reached(game, claim, {true, code_of(*upto_, "upto")}, "upto");
  } else {
    if (start_) condition_start(game, claim, code_of(*start_, "start"));
    if (upto_) condition_upto(game, claim, code_of(*upto_, "upto"));
  }
  if (family_) condition_for(game, claim, survey_);
  std::vector<Position> rows;
  rows.reserve(tokens_.size());
  for (const Asked& token : tokens_)
    rows.push_back(settled_row(game, claim, code_of(token, "tokens"), "tokens"));
  return rows;
}

}  // namespace nimcert::checker
