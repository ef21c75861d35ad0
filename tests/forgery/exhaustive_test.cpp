// Tries every certificate of small games. The checker may accept nothing but the true answer, must
// accept it with some witness, and must agree with the specification on every witness.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "certificates.hpp"
#include "conditions.hpp"
#include "games.hpp"
#include "oracle.hpp"
#include "witness.hpp"

namespace forgery {
namespace {

// The stride shares no factor with the bases in which games are enumerated.
#ifdef NIMCERT_SANITIZED
constexpr std::size_t kStride = 13;
#else
constexpr std::size_t kStride = 1;
#endif

class Exhaustive : public testing::Test {
 protected:
  /// `offer_all` offers certificates for one game. Stops at the first game that goes wrong.
  template <class OfferAll>
  void for_each_game(const std::vector<Game>& games, const OfferAll& offer_all) {
    for (std::size_t i = 0; i < games.size() && !HasFailure(); i += kStride) {
      set_game(games[i]);
      const std::size_t before = accepted_;
      offer_all(games[i]);
      ASSERT_GT(accepted_, before) << "nothing is accepted for\n" << text(games[i]);
    }
  }

  void set_game(const Game& game) {
    game_ = game;
    game_text_ = text(game);
  }

  template <class Certificate>
  void offer(const Certificate& certificate, bool is_true) {
    if (failed_) return;
    const Verdict verdict = check(game_text_, text(certificate));
    const Conditions failing = broken(game_, certificate);
    ++tried_;
    if (verdict.verified()) ++accepted_;
    const bool sound = is_true || !verdict.verified();
    const bool as_specified = failing.empty() ? verdict.verified()
                                              : verdict.status() == Status::rejected &&
                                                    failing.contains(verdict.condition());
    failed_ = !sound || !as_specified;
    EXPECT_FALSE(failed_) << (sound ? "" : "a false claim is accepted\n") << game_text_
                          << text(certificate) << verdict.report()
                          << "broken: " << testing::PrintToString(failing);
  }

  void TearDown() override {
    EXPECT_GT(tried_, accepted_);
    RecordProperty("tried", std::to_string(tried_));
    RecordProperty("accepted", std::to_string(accepted_));
  }

 private:
  Game game_{0};
  std::string game_text_;
  std::size_t tried_ = 0;
  std::size_t accepted_ = 0;
  bool failed_ = false;
};

/// Every way to put `count` things in order, ties included, as ranks without gaps.
std::vector<std::vector<Number>> orders_with_ties(std::size_t count) {
  std::vector<std::vector<Number>> orders;
  for_each_tuple(count, count, [&](const auto& ranks) {
    const std::set<Number> used(ranks.begin(), ranks.end());
    if (mex(used) == used.size()) orders.emplace_back(ranks.begin(), ranks.end());
  });
  return orders;
}

class ExhaustiveGamma : public Exhaustive {
 protected:
  void offer_with_every_counter(Gamma rows, const Gamma& truth) {
    const bool is_true = std::ranges::equal(rows, truth, {}, &GammaRow::value, &GammaRow::value);
    std::vector<Position> finite;
    for (Position u = 0; u < rows.size(); ++u) {
      if (rows[u].value.finite) finite.push_back(u);
    }
    while (orders_.size() <= finite.size()) orders_.push_back(orders_with_ties(orders_.size()));
    for (const auto& order : orders_[finite.size()]) {
      for (std::size_t i = 0; i < finite.size(); ++i) rows[finite[i]].counter = order[i];
      offer(rows, is_true);
    }
  }

  /// Every labelling by numbers below the game's size and by infinity with the K that fits.
  void offer_labellings(const Game& game, bool only_if_a_holds) {
    const Gamma truth = true_gamma(game);
    const std::size_t n = game.size();
    for_each_tuple(n, n + 1, [&](const auto& labels) {
      Gamma rows(n);
      for (Position u = 0; u < n; ++u) rows[u] = labels[u] < n ? fin(labels[u], 0) : inf();
      for (Position u = 0; u < n; ++u) {
        const std::set<Number> values = finite_options(game, rows, u);
        if (labels[u] == n) {
          rows[u] = inf(values);
        } else if (only_if_a_holds && labels[u] != mex(values)) {
          return;
        }
      }
      offer_with_every_counter(rows, truth);
    });
  }

 private:
  std::vector<std::vector<std::vector<Number>>> orders_;
};

TEST_F(ExhaustiveGamma, UpToThreePositions) {
  const Gamma labels = {fin(0, 0), fin(1, 0), fin(2, 0), inf(), inf({0}), inf({1}), inf({0, 1})};
  for_each_game(games_up_to_three(Marks::without), [&](const Game& game) {
    const Gamma truth = true_gamma(game);
    for_each_tuple(game.size(), labels.size(), [&](const auto& choice) {
      Gamma rows;
      for (const std::size_t i : choice) rows.push_back(labels[i]);
      offer_with_every_counter(rows, truth);
    });
  });
}

TEST_F(ExhaustiveGamma, FourPositions) {
  for_each_game(random_games(3, 4, 1), [&](const Game& game) { offer_labellings(game, false); });
}

// Nearly all labellings fail A at once. Leaving those out pays for many more games.
TEST_F(ExhaustiveGamma, FourPositionsWhereAHolds) {
  for_each_game(random_games(600, 4, 2), [&](const Game& game) { offer_labellings(game, true); });
}

class ExhaustiveOutcome : public Exhaustive, public testing::WithParamInterface<Play> {
 protected:
  /// Every labelling with remoteness below the game's size.
  void offer_labellings(const Game& game) {
    const Outcomes truth = true_outcomes(game, GetParam());
    const std::size_t n = game.size();
    for_each_tuple(n, 2 * n + 1, [&](const auto& labels) {
      Outcomes claim{GetParam(), std::vector<OutcomeRow>(n)};
      for (Position u = 0; u < n; ++u) {
        if (labels[u] < 2 * n) claim.rows[u] = {labels[u] < n ? 'P' : 'N', labels[u] % n};
      }
      offer(claim, claim.rows == truth.rows);
    });
  }
};

TEST_P(ExhaustiveOutcome, UpToThreePositions) {
  // The other plays meet marks, which they must ignore, in the random games below.
  const Marks marks = GetParam() == Play::mixed ? Marks::with : Marks::without;
  for_each_game(games_up_to_three(marks), [&](const Game& game) { offer_labellings(game); });
}

TEST_P(ExhaustiveOutcome, FourPositions) {
  const Number seed = 3 + static_cast<Number>(GetParam());
  for_each_game(random_games(4, 4, seed), [&](const Game& game) { offer_labellings(game); });
}

TEST_P(ExhaustiveOutcome, EveryChangeOfOneRowInSevenPositions) {
  for_each_game(random_games(80, 7, 6), [&](const Game& game) {
    const Outcomes truth = true_outcomes(game, GetParam());
    for (Position u = 0; u < game.size(); ++u) {
      Outcomes claim = truth;
      for (Number label = 0; label <= 12; ++label) {
        claim.rows[u] = {"PND"[label / 6], label % 6};
        offer(claim, claim.rows == truth.rows);
      }
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Plays, ExhaustiveOutcome, testing::ValuesIn(kPlays), [](const auto& play) {
  return kind(play.param).substr(std::string("outcome-").size());
});

class ExhaustiveQuotient : public Exhaustive {
 protected:
  /// Every numbering below the game's size, gaps included, with no witness; and those without gaps
  /// with every order of the boundaries and every reason up to `overshoot` past the last legal one.
  void offer_partitions(const Game& game, std::size_t overshoot) {
    const std::vector<Number> truth = greatest_congruence(game);
    for_each_tuple(game.size(), game.size(), [&](const auto& labels) {
      Quotient claim{{labels.begin(), labels.end()}, {}};
      const bool is_true = partition_by(claim.classes) == truth;
      offer(claim, is_true);
      const std::set<Number> used(labels.begin(), labels.end());
      if (used.size() == 1 || mex(used) != used.size()) return;
      std::vector<Number> boundaries(used.size() - 1);
      std::iota(boundaries.begin(), boundaries.end(), 1);
      do {
        for_each_tuple(boundaries.size(), boundaries.size() + overshoot, [&](const auto& reasons) {
          claim.splits.clear();
          for (std::size_t i = 0; i < reasons.size(); ++i) {
            if (reasons[i] > i + overshoot) return;
            claim.splits.push_back({boundaries[i], reasons[i]});
          }
          offer(claim, is_true);
        });
      } while (std::ranges::next_permutation(boundaries).found);
    });
  }

  /// Every change of one number, every loss of one line and every exchange of two steps.
  void offer_neighbours(const Quotient& valid, const std::vector<Number>& truth) {
    const auto offer_changed = [&](const auto& change) {
      Quotient claim = valid;
      change(claim);
      offer(claim, partition_by(claim.classes) == truth);
    };
    const std::size_t steps = valid.splits.size();
    for (Number x = 0; x <= steps + 1; ++x) {
      for (Position u = 0; u < valid.classes.size(); ++u) {
        offer_changed([&](Quotient& q) { q.classes[u] = x; });
      }
      for (std::size_t i = 0; i < steps; ++i) {
        offer_changed([&](Quotient& q) { q.splits[i].boundary = x; });
        offer_changed([&](Quotient& q) { q.splits[i].reason = x; });
        if (x < i) offer_changed([&](Quotient& q) { std::swap(q.splits[i], q.splits[x]); });
      }
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(valid.splits); ++i) {
      offer_changed([&](Quotient& q) { q.splits.erase(q.splits.begin() + i); });
    }
  }
};

TEST_F(ExhaustiveQuotient, UpToThreePositions) {
  for_each_game(games_up_to_three(Marks::with),
                [&](const Game& game) { offer_partitions(game, 1); });
}

TEST_F(ExhaustiveQuotient, FourPositions) {
  for_each_game(random_games(50, 4, 7), [&](const Game& game) { offer_partitions(game, 0); });
}

// Segments that nest several levels deep need more classes than can be enumerated.
TEST_F(ExhaustiveQuotient, EverySmallChangeOfAWitnessForEightPositions) {
  std::mt19937_64 random(8);
  for_each_game(random_games(150, 8, 9), [&](const Game& game) {
    offer_neighbours(quotient_with_splits(game, random), greatest_congruence(game));
  });
}

// The witness stays and the game changes, so the steps are still in order. Mostly the rows still
// form a congruence too, and only split-agree and split-differ stand in the way.
TEST_F(ExhaustiveQuotient, EveryChangeOfOneArcUnderAWitnessForEightPositions) {
  std::mt19937_64 random(10);
  for_each_game(random_games(300, 8, 11), [&](const Game& game) {
    const Quotient claim = quotient_with_splits(game, random);
    offer(claim, partition_by(claim.classes) == greatest_congruence(game));
    for_each_tuple(2, game.size(), [&](const auto& arc) {
      Game changed = game;
      changed.marked_n.erase(arc[0]);
      auto& options = changed.options[arc[0]];
      if (std::erase(options, arc[1]) == 0) options.push_back(arc[1]);
      set_game(changed);
      offer(claim, partition_by(claim.classes) == greatest_congruence(changed));
    });
  });
}

}  // namespace
}  // namespace forgery
