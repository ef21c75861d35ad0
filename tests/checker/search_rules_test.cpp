// The kind `search` without a board, against a naive oracle.
#include <map>
#include <set>

#include "checker/src/games/native.hpp"
#include "checker/src/games/rule_file.hpp"
#include "checker/src/games/written_out.hpp"
#include "search_texts.hpp"

namespace nimcert::checker::search_texts {
namespace {

using std::to_string;

// For a game without a board and without cycles.
class RuleWriter {
 public:
  RuleWriter(Rules& rules, std::string play) : rules_(rules), play_(std::move(play)) {}

  std::size_t value(const Tuple& position) {
    if (values_.contains(position)) return values_[position];
    std::set<std::size_t> seen;
    for (const auto& option : rules_.expand(position).options) seen.insert(total(option));
    std::size_t mex = 0;
    while (seen.contains(mex)) ++mex;
    return values_[position] = mex;
  }

  void prove_value(const Tuple& position) {
    if (written_.contains(position)) return;
    const std::size_t v = value(position);
    for (const auto& option : rules_.expand(position).options) settle(option, v);
    add_row(position, to_string(v));
  }

  bool is_P(const Tuple& position) {
    if (values_.contains(position)) return values_[position] == 0;
    const Rules::Expansion moves = rules_.expand(position);
    bool wins = moves.options.empty() && (play_ == "misere" || moves.mark == Mark::N);
    for (const auto& option : moves.options) wins = wins || is_P(option[0]);
    values_[position] = wins ? 1 : 0;
    return !wins;
  }

  void prove_outcome(const Tuple& position) {
    if (written_.contains(position)) return;
    for (const auto& option : rules_.expand(position).options) {
      if (is_P(position)) prove_outcome(option[0]);
      if (is_P(option[0])) return prove_outcome(option[0]);
    }
    if (is_P(position)) add_row(position, "P");
  }

  std::string rows;

 private:
  std::size_t total(const std::vector<Tuple>& sum) {
    std::size_t result = 0;
    for (const Tuple& part : sum) result ^= value(part);
    return result;
  }

  // The last part goes without a row if it has a reply, and the option is not needed for `lower`.
  void settle(std::vector<Tuple> sum, std::size_t v) {
    if (sum.empty()) return;
    const bool is_lower = total(sum) < v;
    const Tuple last = sum.back();
    sum.pop_back();
    for (const Tuple& part : sum) prove_value(part);
    for (const auto& reply : rules_.expand(last).options) {
      if (is_lower || (total(reply) ^ total(sum)) != v) continue;
      for (const Tuple& part : reply) prove_value(part);
      return;
    }
    prove_value(last);
  }

  void add_row(const Tuple& position, const std::string& said) {
    written_.insert(position);
    rows += rules_.name(position) + ' ' + said + ';';
  }

  Rules& rules_;
  std::string play_;
  std::map<Tuple, std::size_t> values_;
  std::set<Tuple> written_;
};

std::unique_ptr<Rules> rules_of(const std::string& game) {
  if (NativeGame::is_named(game)) return std::make_unique<NativeGame>(game);
  std::istringstream stream(lines(game));
  return read_rules(Text({stream, "R"}));
}

void expect_each_play(const std::string& game, const std::string& start) {
  SCOPED_TRACE(game + " at " + start);
  const std::unique_ptr<Rules> rules = rules_of(game);
  Tuple code;
  ASSERT_EQ(rules->read_name(start, code), Fit::coded);
  RuleWriter normal(*rules, "normal");
  normal.prove_value(code);
  const std::string top = "start " + start + ";play ";
  const std::size_t v = normal.value(code);
  EXPECT_EQ(judge(game, top + "normal;value " + to_string(v), normal.rows), "VERIFIED");
  EXPECT_EQ(judge(game, top + "normal;value " + to_string(v + 1), normal.rows), "claim");

  const std::unique_ptr<Rules> written_out = rules->sums ? write_out(*rules) : nullptr;
  Rules& played = written_out ? *written_out : *rules;
  const TupleView alone = played.alone(code);
  const Tuple position(alone.begin(), alone.end());
  for (const std::string play : {"misere", "mixed"}) {
    RuleWriter writer(played, play);
    writer.prove_outcome(position);
    const bool is_P = writer.is_P(position);
    EXPECT_EQ(judge(game, top + play + ";outcome P", writer.rows), is_P ? "VERIFIED" : "claim");
    EXPECT_EQ(judge(game, top + play + ";outcome N", writer.rows), is_P ? "claim" : "VERIFIED");
  }
}

TEST(SearchWithoutBoard, WhatAnOracleWritesIsAccepted) {
  const std::string wythoff =
      "position a, b;move (a - k, b) for k in 1..a;move (a, b - k) for k in 1..b;"
      "move (a - k, b - k) for k in 1..min(a, b)";
  const std::string marked =
      "position n;move (n - 2);move (n - 4) + (1);move (k) + (n - 3 - k) for k in 0..n;"
      "terminal N if n == 1";
  const std::string rows_and_columns =
      "position p: list;move (p[1:]) if len(p) > 0;move ([x - 1 for x in p if x > 1]) if len(p) > "
      "0";
  for (std::size_t n = 0; n < 14; ++n) {
    for (const std::string game : {"subtraction:1,3,4", "octal:0.137", "octal:4.07", "grundy"})
      expect_each_play(game, to_string(n));
    expect_each_play(marked, to_string(n));
    expect_each_play(wythoff, to_string(n) + ",8");
    expect_each_play(rows_and_columns, '[' + to_string(n + 4) + ",4,3,3,1]");
  }
}

}  // namespace
}  // namespace nimcert::checker::search_texts
