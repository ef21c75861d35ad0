// Whole families of certificates for rule games and native games, judged by play.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "conditions.hpp"
#include "oracle.hpp"
#include "rule_games.hpp"
#include "windows.hpp"

namespace forgery {
namespace {

#ifdef NIMCERT_SANITIZED
constexpr std::size_t kThinning = 11;
#else
constexpr std::size_t kThinning = 1;
#endif

/// Ways to go on from the unexplored position, which is the last.
std::vector<Game> continuations(const Game& window) {
  const Position b = window.size() - 1;
  std::vector<Game> games;
  for (const char* tail : {
           "",                         // a terminal
           "0=N",                      // one that is N in mixed play
           "0>1",                      // one move from a terminal
           "0>0",                      // a loop
           "0>0 0>1",                  // a loop with a way out
           "0>1 0>2 1>2",              // the Nim heap 2
           "0>1 0>2 0>3 1>2 1>3 2>3",  // the Nim heap 3
           "0>1 1>2 2>3 3>4 4>5",      // long paths
           "0>1 1>2 2>3 3>4 4>5 5>6",
       }) {
    const Game rest = arcs(7, tail);
    Game& game = games.emplace_back(window);
    game.options.resize(b + rest.size());
    for (Position u = 0; u < rest.size(); ++u) {
      for (const Position v : rest.options[u]) game.options[b + u].push_back(b + v);
    }
    if (!rest.marked_n.empty()) game.marked_n.insert(b);
  }
  for (Position back = 0; back < b; ++back) games.emplace_back(window).options[b] = {back};
  return games;
}

/// The windows of n positions: for n = 3, one of each shape among those that play can leave.
/// A position's code is its set of options or, if it is greater than all those, the mark N.
std::vector<Game> windows(std::size_t n, std::optional<Play> play) {
  const std::size_t mark = std::size_t{2} << n;
  std::vector<Game> games;
  for_each_tuple(n, mark + (play == Play::mixed ? 1 : 0), [&](const auto& codes) {
    std::vector<Position> place(n);
    std::iota(place.begin(), place.end(), 0);
    while (n == 3 && std::ranges::next_permutation(place).found) {
      std::vector<std::size_t> moved(n);
      for (Position u = 0; u < n; ++u) {
        moved[place[u]] = codes[u] >> n << n;
        for (Position v = 0; v < n; ++v) moved[place[u]] |= (codes[u] >> v & 1) << place[v];
      }
      if (moved < codes) return;
    }
    Game game(n + 1);
    for (Position u = 0; u < n; ++u) {
      if (codes[u] == mark) game.marked_n.insert(u);
      for (Position v = 0; v <= n; ++v) {
        if ((codes[u] >> v & 1) == 1) game.options[u].push_back(v);
      }
    }
    // Without a terminal, or without a mark, these plays are like normal play.
    const bool is_new = play == Play::misere ? std::ranges::count(codes, 0) > 0
                                             : play != Play::mixed || !game.marked_n.empty();
    const bool leaves = std::ranges::any_of(codes, [&](auto code) { return (code >> n & 1) == 1; });
    if (n < 3 || (is_new && leaves)) games.push_back(game);
  });
  return games;
}

/// Every form of row, with the numbers up to 2: no true value or remoteness is greater.
std::vector<Entry> entries(std::optional<Play> play) {
  std::vector<std::string> texts = {"?", "? PD", "? ND"};
  if (play) texts.emplace_back("D");
  if (!play) texts.insert(texts.end(), {"? D", "? N", "inf()", "inf(0)", "inf(1)", "inf(0,1)"});
  for (const char* start :
       play ? std::vector{"P ", "N ", "P <=", "N <="} : std::vector{"0 ", "1 ", "2 "}) {
    for (const char* number : {"0", "1", "2"}) texts.push_back(std::string(start) + number);
  }
  return {texts.begin(), texts.end()};
}

/// For each position and each entry, whether it is true however the game goes on.
std::vector<std::vector<bool>> truths(const Window& window, const std::vector<Entry>& choices) {
  std::vector always(window.size(), std::vector(choices.size(), true));
  for (const Game& game : continuations(window.game)) {
    const auto outcomes = true_outcomes(game, window.play.value_or(Play::normal)).rows;
    const Gamma values = window.play ? Gamma{} : true_gamma(game);
    for (Position u = 0; u < window.size(); ++u) {
      for (std::size_t i = 0; i < choices.size(); ++i) {
        if (window.play ? !choices[i].is_true(outcomes[u])
                        : !choices[i].is_true(values[u], outcomes[u].outcome))
          always[u][i] = false;
      }
    }
  }
  return always;
}

class ExhaustiveWindow : public testing::TestWithParam<std::optional<Play>> {
 protected:
  /// Every set of rows that passes the conditions must be true, and the checker must accept just
  /// those. It is given all of them, one in `near` of those that fail once, and one in `far` of
  /// the others.
  void try_all(std::size_t n, std::size_t near, std::size_t far) {
    const std::vector<Entry> choices = entries(GetParam());
    const std::vector<Game> games = windows(n, GetParam());
    std::mt19937_64 random(n);
    std::vector<std::string_view> failed;
    for (std::size_t g = 0; g < games.size() && !HasFailure(); g += n > 1 ? kThinning : 1) {
      Window window{games[g], GetParam(), std::vector(n + 1, choices.data())};
      const auto always = truths(window, choices);
      const std::string rules =
          as_rules(window.game) + ";move (n + 1) if n >= " + std::to_string(n);
      for_each_tuple(n, choices.size(), [&](const auto& picks) {
        bool is_true = true;
        for (Position u = 0; u < n; ++u) {
          window.rows[u] = &choices[picks[u]];
          is_true = is_true && always[u][picks[u]];
        }
        window.list_broken(failed);
        ++listed_;
        if (!failed.empty() && random() % (failed.size() == 1 ? near : far) != 0) return;
        if (!HasFailure()) judge(rules, window.body(), is_true, failed);
      });
    }
  }

  void TearDown() override {
    EXPECT_GT(accepted_, 0);
    RecordProperty("listed", listed_);
    RecordProperty("checked", checked_);
    RecordProperty("accepted", accepted_);
  }

 private:
  void judge(const std::string& rules, const std::string& body, bool is_true,
             const std::vector<std::string_view>& failed) {
    const Verdict verdict = check_rules(rules, framed(body));
    ++checked_;
    accepted_ += verdict.verified() ? 1 : 0;
    ASSERT_TRUE(is_true || !verdict.verified()) << "false, yet accepted\n" << rules << '\n' << body;
    ASSERT_TRUE(failed.empty() ? verdict.verified()
                               : std::ranges::count(failed, verdict.condition()) > 0)
        << rules << '\n'
        << body << "\nbreaks " << testing::PrintToString(failed) << '\n'
        << verdict.report();
  }

  int listed_ = 0;
  int checked_ = 0;
  int accepted_ = 0;
};

TEST_P(ExhaustiveWindow, UpToTwoPositions) {
  try_all(1, 1, 1);
  try_all(2, 1, 1);
}

TEST_P(ExhaustiveWindow, ThreePositions) { try_all(3, 12, 200); }

// Takes minutes. Run it with --gtest_also_run_disabled_tests.
TEST_P(ExhaustiveWindow, DISABLED_ThreePositionsWithoutSampling) { try_all(3, 1, 1); }

INSTANTIATE_TEST_SUITE_P(Partial, ExhaustiveWindow,
                         testing::Values(std::nullopt, Play::normal, Play::misere, Play::mixed),
                         [](const auto& test) {
                           return test.param ? kind(*test.param).substr(8) : "gamma";
                         });

/// Offers the true first values under every short preperiod and period; of the patterns that break
/// early, only some. Returns how many break as late as they can: at W - 1 in a subtraction game,
/// and at W - 2 in an octal game, since every split of W - 1 has a part of n₀ + p or more.
int try_periods(const std::string& game, std::size_t t, std::size_t most_rows, int& checked) {
  const std::vector<Number> values = heap_values(game, 4 * most_rows + 4 * t + 20);
  const auto first_break = [&](std::size_t preperiod, std::size_t period) {
    std::size_t n = preperiod + period;
    while (n < values.size() && values[n] == values[n - period]) ++n;
    return n;
  };
  const auto holds_on = [&](std::size_t preperiod, std::size_t period) {
    return first_break(preperiod, period) == values.size();
  };
  const bool octal = game.starts_with("octal:");
  int latest = 0;
  for (std::size_t p = 1; p <= most_rows; ++p) {
    for (std::size_t n0 = 0; n0 + p <= most_rows; ++n0) {
      const std::size_t w = octal ? 2 * std::max<std::size_t>(n0, 1) + 2 * p + t : n0 + p + t;
      const std::size_t at = first_break(n0, p);
      latest += at + (octal ? 2 : 1) == w ? 1 : 0;
      Conditions failed;
      if (!holds_on(n0, p)) failed.insert("periodic");
      for (std::size_t q = 1; q < p; ++q) {
        const auto repeats = [&](std::size_t i) { return values[n0 + i] == values[n0 + i % q]; };
        if (p % q == 0 && std::ranges::all_of(std::views::iota(q, p), repeats))
          failed.insert("least-period");
      }
      if (n0 > 0 && values[n0 - 1] == values[n0 - 1 + p]) failed.insert("least-preperiod");
      if (failed.size() > 1 || (at + 3 < w && (at + n0 + t) % 23 != 0)) continue;
      ++checked;
      EXPECT_TRUE(gives(failed.empty() ? "VERIFIED" : std::string(*failed.begin()), game,
                        period_of(values, n0, p)));
    }
  }
  return latest;
}

TEST(ExhaustivePeriod, OctalGamesOfThreeDigits) {
  int latest = 0;
  int checked = 0;
  for (std::size_t code = 0; code < 1024 && !HasFailure(); code += kThinning) {
    std::string game = code < 512 ? "octal:0." : "octal:4.";
    std::size_t t = 0;
    for (std::size_t place = 1; place <= 3; ++place) {
      const std::size_t digit = code >> (9 - 3 * place) & 7;
      game += std::to_string(digit);
      if (digit != 0) t = place;
    }
    latest += try_periods(game, t, 10, checked);
  }
  EXPECT_TRUE(latest > 0 || kThinning > 1);
  RecordProperty("checked", checked);
  RecordProperty("latest", latest);
}

TEST(ExhaustivePeriod, SubtractionGamesUpToSix) {
  int latest = 0;
  int checked = 0;
  for (std::size_t set = 1; set < 64 && !HasFailure(); set += kThinning) {
    std::string game = "subtraction";
    std::size_t t = 0;
    for (std::size_t k = 1; k <= 6; ++k) {
      if ((set >> (k - 1) & 1) == 0) continue;
      game += (t == 0 ? ":" : ",") + std::to_string(k);
      t = k;
    }
    latest += try_periods(game, t, 12, checked);
  }
  EXPECT_GT(latest, 0);
  RecordProperty("checked", checked);
  RecordProperty("latest", latest);
}

// The wrong value is in the last row, so that no later heap gives it away. Kayles has few rare
// heaps under the mask 15, so a checker can use that one; its last rare heap is 70.
TEST(ExhaustiveSequence, EverySmallValueUnderEverySmallMask) {
  int checked = 0;
  for (const char* game : {"octal:0.77", "octal:0.137", "octal:0.16", "octal:0.56", "grundy"}) {
    const std::vector<Number> truth = heap_values(game, 400);
    for (const std::size_t heap : {3U, 28U, 270U, 399U}) {
      const std::string rows = "sequence" + heap_rows(truth, heap) + ";" + std::to_string(heap);
      for (Number mask = 15 % kThinning; mask < 16; mask += kThinning) {
        for (Number value = 0; value <= std::max<Number>(truth[heap] + 1, 9); ++value, ++checked) {
          ASSERT_TRUE(gives(value == truth[heap] ? "VERIFIED" : "A", game,
                            rows + " " + std::to_string(value) + ";mask " + std::to_string(mask)));
        }
      }
    }
  }
  RecordProperty("checked", checked);
}

}  // namespace
}  // namespace forgery
