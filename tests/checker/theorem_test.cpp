// The statement of a theorem means what the rules do: its trees against the checker's own
// evaluation, and its text against its trees.
#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>

#include "checker/src/games/rules/evaluate.hpp"
#include "checker/src/games/rules/statements.hpp"
#include "rule_texts.hpp"
#include "theorem_texts.hpp"

namespace nimcert::checker::theorem {
namespace {

using testing::HasSubstr;

constexpr Integer for_inf = 777777;

Statements read_with_a_number_for_inf(std::string text) {
  for (auto at = text.find("inf"); at != std::string::npos; at = text.find("inf"))
    text.replace(at, 3, std::to_string(for_inf));
  std::istringstream in(text);
  return read_statements(Text({in, "R"}), {});
}

// Nothing at a fault.
auto unless_faulty(auto evaluation) -> std::optional<decltype(evaluation())> try {
  return evaluation();
} catch (const RuleError& error) {
  if (error.trouble != Trouble::fault) throw;
  return std::nullopt;
}

class Comparison {
 public:
  explicit Comparison(const std::string& text)
      : statement_(statement_of(text, {}, Play::normal)), file_(read_with_a_number_for_inf(text)) {
    Statements without_marks = file_;
    without_marks.terminals.clear();
    rules_ = make_program(without_marks);
  }

  // At each tuple from -1 to `last`. It gives how many are positions without a fault.
  int compare_up_to(Integer last) {
    int sound = 0;
    for (Point u(file_.coordinates.size(), -1); u.back() <= last && !testing::Test::HasFailure();) {
      SCOPED_TRACE(spell(u));
      if (compare_position(u))
        sound += static_cast<int>(compare_moves(u)) * static_cast<int>(compare_lines(u));
      ++u[0];
      for (std::size_t i = 0; i + 1 < u.size() && u[i] > last; ++i) {
        u[i] = -1;
        ++u[i + 1];
      }
    }
    return sound;
  }

 private:
  bool compare_position(const Point& u) {
    const auto is_position = unless_faulty([&] { return rules_->is_position(u); });
    EXPECT_EQ(value_at(statement_.where_defined, u) == 1, is_position.has_value());
    if (!is_position) return false;
    EXPECT_EQ(value_at(statement_.is_position, u) == 1, *is_position);
    return *is_position;
  }

  bool compare_moves(const Point& u) {
    Ends ends;
    add_ends(statement_.moves_at, u, ends);
    std::set<Point> stated;
    for (const Point& v : ends.offered) {
      if (value_at(statement_.where_defined, v) == 0) ends.is_faulty = true;
      if (value_at(statement_.is_position, v) == 1) stated.insert(v);
    }
    const auto expansion = unless_faulty([&] { return rules_->expand(u); });
    EXPECT_EQ(ends.is_faulty, !expansion);
    if (!expansion) return false;
    std::set<Point> options;
    for (const std::vector<Tuple>& option : expansion->options) options.insert(option[0]);
    EXPECT_EQ(stated, options);
    return true;
  }

  bool compare_lines(const Point& u) {
    Store& store = *rules_->store;
    const Slots slots(store, file_.slots);
    rules_->decode(u, {slots.data(), u.size()});
    Frame frame = frame_on(slots, store);
    std::map<std::string, Integer> stated;
    std::map<std::string, Integer> own{{"N", 0}, {"P", 0}};
    const auto evaluate_lines = [&] {
      stated = {{"N", value_at(statement_.marked_n, u)}, {"P", value_at(statement_.marked_p, u)}};
      for (const TerminalRule& line : file_.terminals)
        if (holds(*line.condition, frame)) own[line.mark == Mark::N ? "N" : "P"] = 1;
      if (file_.claim_p) own["claim P"] = holds(*file_.claim_p->claimed, frame) ? 1 : 0;
      if (file_.claim_d) own["claim D"] = holds(*file_.claim_d->claimed, frame) ? 1 : 0;
      if (!file_.claim_value) return true;
      const Datum value = evaluate(*file_.claim_value->claimed, frame);
      own["value"] = value.number();
      return value.is_number();
    };
    const bool is_defined =
        unless_faulty([&] { return reporting(file_.position, evaluate_lines); }).value_or(false);
    EXPECT_EQ(value_at(statement_.lines_defined, u) == 1, is_defined);
    if (!is_defined) return false;
    if (statement_.claimed_p) stated["claim P"] = value_at(statement_.claimed_p, u);
    if (statement_.claimed_d) stated["claim D"] = value_at(statement_.claimed_d, u);
    if (statement_.claimed_value)
      stated["value"] = value_at(statement_.claimed_infinite, u) == 1
                            ? for_inf
                            : value_at(statement_.claimed_value, u);
    EXPECT_EQ(stated, own);
    return true;
  }

  Statement statement_;
  Statements file_;
  std::unique_ptr<Rules> rules_;
};

const std::vector<std::string>& chosen_rules() {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): a long file takes several lines
  static const std::vector<std::string> all{
      "position long, short where short <= long and long >= 1;move (long, k) for k in 0..short - 1;"
      "move (k, min(short, k)) for k in 1..long - 1;claim P iff long == short + 1",
      "position a, b, c, d, e;let p = [a, b, c, d, e];def f(x, y) = x == y + 1;"
      "move (replace(p, i, k)) for i in 0..4, k in 0..p[i] - 1;"
      "claim P iff any(f(p[i], p[(i + 1) % 5]) for i in 0..4);claim value = max(p)",
      "param S = {(1, 0), (0, 2), (-1, 3)};position a, b, c;move sorted(a - x, b - y, c) for (x, "
      "y) in S;"
      "claim value = [[0, 1], [1, 0]][a % 2][b % 2];claim D iff (a, b) in {(0, 1), (1, 0)}",
      "position left, S, _, pick, fun;move (mod, S, _, pick, fun) for mod in 0..left;claim P iff S "
      "== -fun",
      "param T = [k * k % 11 for k in 0..9999];position n;claim value = T[n * 1000] if n % 7 in "
      "{0, 2} else inf",
      "position n;move (n - k) for k in {2 * j for j in 1..200};claim P iff n in {3 * j for j in "
      "0..200}",
      "position n;move (n - k) for k in ({1, 2} if n % 2 == 0 else {3});claim value = [inf, 4][1]",
      "position n where 6 % n < 9 or 1 // 0 == 0;move (n - 1);claim value = (inf)",
      "position n;claim P iff any(k == 1 or n // (n - 2) == 1 // (2 - k) for k in 0..10 ** 12)",
      "position n;move (k) for k in 1 - n // 9..n if n % k == 0 if 1 // k == 1;claim P iff n / -2 "
      "% -3 < -1",
      "position a, b;move (a, b) if a == 1 and [a][1] == 0;claim P iff a == b"};
  // NOLINTEND(bugprone-suspicious-missing-comma)
  return all;
}

std::string why_not(const std::string& text, Play play = Play::normal) try {
  return "stated: " + statement_of(lines(text), {}, play).text;
} catch (const Unstatable& error) {
  return error.what();
}

TEST(Theorem, ChosenRulesKeepTheirMeaning) {
  for (const std::string& text : chosen_rules()) {
    SCOPED_TRACE(text);
    EXPECT_GT(Comparison(lines(text)).compare_up_to(text.find("position n") == text.npos ? 2 : 20),
              0);
  }
}

TEST(Theorem, RandomRulesKeepTheirMeaning) {
  const int files = std::getenv("NIMCERT_LONG") == nullptr ? 4000 : 100000;
  RandomRules random;
  int stated = 0;
  int sound = 0;
  for (int i = 0; i < files && !HasFailure(); ++i) {
    const std::string text = random.next();
    SCOPED_TRACE(text);
    try {
      sound += Comparison(text).compare_up_to(3);
      ++stated;
    } catch (const Unstatable& error) {
      EXPECT_THAT(error.what(), HasSubstr("a theorem cannot state"));
    } catch (const RuleError& error) {
      EXPECT_EQ(error.trouble, Trouble::overflow);
    }
  }
  EXPECT_GT(stated, files / 2);
  EXPECT_GT(sound, files);
}

TEST(Theorem, AnOpenRangeHasNoEnd) {
  const Statement statement =
      statement_of(lines("position n;move (k) for k in n + 2.. if k % 4 == 0;claim P iff n == 0"),
                   {}, Play::normal);
  EXPECT_EQ(statement.moves_at->kind, Kind::open_range);
  Ends ends;
  add_ends(statement.moves_at, {1}, ends);
  EXPECT_EQ(ends.offered, (std::set<Point>{{4}, {8}, {12}}));
}

TEST(Theorem, NumbersAreUnbounded) {
  EXPECT_THAT(why_not("position n;claim P iff sum([2 ** 62, 2 ** 62, n]) == 0"),
              HasSubstr("4611686018427387904 + 4611686018427387904 +"));
  EXPECT_THAT(why_not("position n;claim P iff n < 2 ** 64"),
              HasSubstr("cannot state this constant: overflow"));
}

TEST(Theorem, PlainTestsAreLeftOut) {
  const std::string text = why_not(
      "position n;move (n % k) for k in 1..n;claim value = [0, 1, 2][n % 3] + [1, 2][min(n, 1)]");
  EXPECT_THAT(text, HasSubstr("lines_defined := fun n => true"));
  EXPECT_THAT(text, Not(HasSubstr("Fault")));
}

TEST(Theorem, WhatCannotBeStatedIsNamedWithItsLine) {
  for (const char* second :
       {"move (n - 1) + (1)", "move each [n]", "move (n ^ n // 2)", "move (2 ** n)", "move (n & 2)",
        "move (isqrt(n))", "move (sum(k for k in 0..n))", "move (len([1] * n))",
        "move (len([1, 2][n:]))", "move (n ** 100000)",
        "def f(k) = 0 if k == 0 else f(k - 1);move (f(n))", "move (len(divisors(n)))",
        "def f(x, k) = x if k == 0 else f(x + x, k - 1);move (f(n, 40))",
        "move (sum(n for k in 0..10 ** 12))", "move (n) if any(1 // k == 1 for k in {n, 1})"})
    EXPECT_THAT(why_not("position n;" + std::string(second) + ";claim P iff n == 0"),
                testing::MatchesRegex("rules:2:[0-9]+: a theorem cannot state .*"))
        << second;
  EXPECT_THAT(why_not("position p: list;claim P iff len(p) == 0"), HasSubstr("a list or a set"));
  EXPECT_THAT(why_not("position n;claim value = 0", Play::misere), HasSubstr("normal play"));
  EXPECT_THAT(why_not("position n"), HasSubstr("no \"claim\""));
}

TEST(Theorem, AReplyIsReadAndChangesNoGame) {
  using rule_texts::moves;
  const std::string game = "position n;move (n - 1);claim P iff n == 0";
  const std::string replies =
      ";reply (k) for k in 0.. if k // 0 == 0;reply sorted(n);let reply = 1";
  EXPECT_EQ(moves(game + replies, {3}), "(2)");
  EXPECT_EQ(why_not(game + replies), why_not(game));
  for (const char* wrong :
       {"position n;reply (n) + (n)", "position n;reply ()", "position n;reply each [n]",
        "position n;reply (n, n)", "position n;reply (n == 1)", "position n;reply (n) if n",
        "position n;reply (k)", "reply (0);position n", "board {1};reply ({})"})
    EXPECT_THAT(moves(wrong), testing::StartsWith("malformed")) << wrong;
}

// Each node in brackets and without notations. A variable is `v` and its value.
std::string plainly(const Tree& tree) {
  static const std::map<Kind, std::string> heads{
      {Kind::add, "Z.add"},        {Kind::subtract, "Z.sub"},     {Kind::multiply, "Z.mul"},
      {Kind::divide, "Z.div"},     {Kind::remainder, "Z.modulo"}, {Kind::min, "Z.min"},
      {Kind::max, "Z.max"},        {Kind::equal, "Z.eqb"},        {Kind::less, "Z.ltb"},
      {Kind::less_equal, "Z.leb"}, {Kind::both, "andb"},          {Kind::either, "orb"},
      {Kind::negation, "negb"},    {Kind::nothing, "Nothing"},    {Kind::fault, "Fault"},
      {Kind::both_moves, "Both"},  {Kind::when, "When"},          {Kind::range, "For"},
      {Kind::open_range, "From"}};
  const std::string value = std::to_string(tree->value);
  std::vector<std::string> parts;
  for (const Tree& part : tree->parts) parts.push_back(plainly(part));
  const auto from = [&](std::size_t first, const std::string& between) {
    std::string text;
    for (std::size_t i = first; i < parts.size(); ++i)
      text += (i > first ? between : "") + parts[i];
    return text;
  };
  if (tree->kind == Kind::number) return '(' + value + ')';
  if (tree->kind == Kind::variable) return 'v' + value;
  if (tree->kind == Kind::truth) return tree->value != 0 ? "true" : "false";
  if (tree->kind == Kind::conditional)
    return "(if " + parts[0] + " then " + from(1, " else ") + ')';
  if (tree->kind == Kind::pick) return "(pick " + parts[0] + " [" + from(1, "; ") + "])";
  if (tree->kind == Kind::to) return "(To (" + from(0, ", ") + "))";
  if (tree->kind == Kind::range || tree->kind == Kind::open_range)
    parts.back() = "(fun v" + value + " => " + parts.back() + ')';
  return '(' + heads.at(tree->kind) + ' ' + from(0, " ") + ')';
}

// The text is the trees, and Coq computes the values that value_at() does.
std::string examples_of(const std::string& rules) {
  const Statement statement = statement_of(rules, {}, Play::normal);
  Point u{3, 1, 0, 2, 2};
  u.resize(read_with_a_number_for_inf(rules).coordinates.size());
  std::string tuple = "v0";
  for (std::size_t i = 1; i < u.size(); ++i) tuple += ", v" + std::to_string(i);
  std::string text = statement.text.substr(statement.text.find("Definition"));
  for (const auto& [name, tree] :
       std::map<std::string, Tree>{{"is_position the_rules", statement.is_position},
                                   {"where_defined the_rules", statement.where_defined},
                                   {"moves_at the_rules", statement.moves_at},
                                   {"marked_N the_rules", statement.marked_n},
                                   {"marked_P the_rules", statement.marked_p},
                                   {"lines_defined the_rules", statement.lines_defined},
                                   {"claimed_infinite", statement.claimed_infinite},
                                   {"claimed_value", statement.claimed_value},
                                   {"claimed_P", statement.claimed_p},
                                   {"claimed_D", statement.claimed_d}}) {
    if (!tree) continue;
    text +=
        "Goal " + name + " = fun '(" + tuple + ") => " + plainly(tree) + ". reflexivity. Qed.\n";
    if (tree == statement.moves_at) continue;
    text += std::string(name == "claimed_value" ? "Goal (" : "Goal Z.b2z (") + name + " (" +
            spell(u) + ")) = " + std::to_string(value_at(tree, u)) +
            ". vm_compute. reflexivity. Qed.\n";
  }
  return text;
}

TEST(Theorem, CoqReadsTheTextAsTheTrees) {
  if (std::system("command -v coqc >/dev/null") != 0) GTEST_SKIP() << "needs Coq";
  std::vector<std::string> examples;
  for (const std::string& text : chosen_rules()) examples.push_back(examples_of(lines(text)));
  examples.push_back(examples_of(lines("position n;move (k) for k in -2..;claim P iff n == 0")));
  for (RandomRules random; examples.size() < 60;) {
    const std::string text = random.next();
    if (why_not(text).starts_with("stated") && why_not(text).size() < 4000)
      examples.push_back(examples_of(text));
  }
  namespace fs = std::filesystem;
  const fs::path folder =
      fs::temp_directory_path() / ("nimcert-theorem-" + std::to_string(std::random_device()()));
  ASSERT_TRUE(fs::create_directory(folder));
  for (const char* file : {"Meaning.v", "semantics/Rules.v"})
    fs::copy(fs::path(NIMCERT_SOURCE_DIR) / "checker/proof" / file, folder);
  std::ofstream out(folder / "All.v");
  const std::string first = statement_of(lines(chosen_rules()[0]), {}, Play::normal).text;
  out << first.substr(0, first.find("Definition"));
  for (std::size_t i = 0; i < examples.size(); ++i)
    out << "Module M" << i << ".\n" << examples[i] << "End M" << i << ".\n";
  out.close();
  const std::string command = "cd '" + folder.string() +
                              "' && ulimit -s $(ulimit -Hs) && for name in Meaning Rules All; do "
                              "coqc -q -noglob -Q . Nimcert $name.v || exit; done";
  EXPECT_EQ(std::system(command.c_str()), 0);
  fs::remove_all(folder);
}

}  // namespace
}  // namespace nimcert::checker::theorem
