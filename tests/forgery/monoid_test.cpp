// Wrong certificates of the kind `monoid`. The truth comes from playing sums out.
#include <map>
#include <numeric>
#include <optional>
#include <set>

#include "rule_games.hpp"

namespace forgery {
namespace {

using std::to_string;
using Numbers = std::vector<std::size_t>;
using Counts = Numbers;  // a sum, by how often it has each heap

std::size_t length(const Counts& sum) { return std::reduce(sum.begin(), sum.end()); }

Numbers first(std::size_t count) {
  Numbers heaps(count);
  std::iota(heaps.begin(), heaps.end(), 0);
  return heaps;
}

// The first heaps of an octal game, and the outcomes of their sums by the definition.
struct Player {
  Player(const std::string& code, std::size_t heaps, std::string its_sum, std::string its_play)
      : game("octal:" + code), sum(std::move(its_sum)), play(std::move(its_play)), options(heaps) {
    for (std::size_t n = 0; n < heaps; ++n)
      for (std::size_t k = 1; k <= n && k + 1 < code.size(); ++k) {
        const int digit = code[k + 1] - '0';
        if ((digit & (k == n ? 1 : 2)) != 0) options[n].push_back({n - k});
        for (std::size_t a = 1; digit >= 4 && 2 * a <= n - k; ++a)
          options[n].push_back({a, n - k - a});
      }
  }

  bool is_p(const Counts& parts) {
    if (const auto entry = known.find(parts); entry != known.end()) return entry->second;
    bool terminal = true;
    Counts rest = parts, done(parts.size());
    const auto wins = [&](const Counts& option) { return terminal = false, is_p(option); };
    const bool p = !any_option(rest, done, 0, 0, false, wins) && !(terminal && play == "misere");
    return known[parts] = p;
  }

  // Gives each part in `rest` an option, or leaves it. Equal parts choose in ascending order.
  bool any_option(Counts& rest, Counts& done, Position u, std::size_t least, bool moved,
                  const auto& holds) {
    while (u < rest.size() && rest[u] == 0) ++u, least = 0;
    if (u == rest.size()) return moved && holds(done);
    bool found = false;
    const std::size_t count = rest[u]--;
    const bool may_move = !moved || sum != "disjunctive";
    for (std::size_t i = least; may_move && !found && i < options[u].size(); ++i) {
      for (const Position v : options[u][i]) ++done[v];
      found = any_option(rest, done, u, i, true, holds);
      for (const Position v : options[u][i]) --done[v];
    }
    rest[u] = 0, done[u] += count;
    found = found || (sum != "conjunctive" && any_option(rest, done, u, 0, moved, holds));
    rest[u] = count, done[u] -= count;
    return found;
  }

  [[nodiscard]] std::vector<Counts> sums(std::size_t most_parts) const {
    std::vector<Counts> all{Counts(options.size())};
    for (Position u = 0; u < options.size(); ++u)
      for (std::size_t i = 0; i < all.size(); ++i)
        if (Counts longer = all[i]; length(longer) < most_parts) ++longer[u], all.push_back(longer);
    return all;
  }

  [[nodiscard]] Numbers reached(const std::string& scope, Position top) const {
    std::set<Position> heaps{top};
    for (Position u = top + 1; u-- > 0;) {
      if (scope == "upto") heaps.insert(u);
      for (const Numbers& parts : options[u])
        if (heaps.contains(u)) heaps.insert(parts.begin(), parts.end());
    }
    return {heaps.begin(), heaps.end()};
  }

  std::string game, sum, play;
  std::vector<std::vector<Numbers>> options;
  std::map<Counts, bool> known;
};

// The sums of `rows` modulo the congruence of equal keys, numbered as a breadth-first search meets
// them. Element 0 is the empty sum, which a conjunctive table keeps apart and does not write.
struct Table {
  Table(Player& its_player, Numbers its_rows, const auto& key, const auto& outcome)
      : player(&its_player), rows(std::move(its_rows)), shortest{Counts(player->options.size())} {
    std::map<decltype(key(shortest[0])), std::size_t> seen;
    if (hidden == 0) seen[key(shortest[0])] = 0;
    std::vector<std::pair<std::size_t, Position>> found_as(1);
    for (std::size_t x = 0; x < shortest.size(); ++x) {
      is_p.push_back(outcome(shortest[x]));
      with_heap.emplace_back(player->options.size());
      for (const Position u : rows) {
        Counts longer = shortest[x];
        ++longer[u];
        with_heap[x][u] = seen.try_emplace(key(longer), shortest.size()).first->second;
        if (with_heap[x][u] == shortest.size())
          shortest.push_back(longer), found_as.emplace_back(x, u);
      }
    }
    for (std::size_t x = 0; x < order(); ++x) {
      times.push_back({x});
      for (std::size_t y = 1; y < order(); ++y)
        times[x].push_back(with_heap[times[x][found_as[y].first]][found_as[y].second]);
    }
  }

  [[nodiscard]] std::size_t order() const { return shortest.size(); }
  [[nodiscard]] std::size_t phi(const Counts& sum) const {
    std::size_t x = 0;
    for (const Position u : rows)
      for (std::size_t i = 0; i < sum[u]; ++i) x = with_heap[x][u];
    return x;
  }
  [[nodiscard]] Table derived(const Numbers& heaps, const auto& key) const {
    return {*player, heaps, key, [&](const Counts& sum) { return is_p[phi(sum)]; }};
  }
  [[nodiscard]] Table with_counter(const auto& count) const {
    return derived(rows, [&](const Counts& sum) { return std::pair(phi(sum), count(sum)); });
  }
  [[nodiscard]] Table minimal(const Numbers& heaps) const {
    const Table part = derived(heaps, [&](const Counts& sum) { return phi(sum); });
    return part.derived(heaps, [&](const Counts& sum) {
      std::vector<bool> outcomes;
      for (const std::size_t x : part.times[part.phi(sum)]) outcomes.push_back(part.is_p[x]);
      return outcomes;
    });
  }

  // The fewest parts of a sum in `sums` whose outcome the table gets wrong.
  [[nodiscard]] std::optional<std::size_t> first_error(const std::vector<Counts>& sums) const {
    std::optional<std::size_t> least;
    for (const Counts& sum : sums)
      if (length(sum) >= hidden && is_p[phi(sum)] != player->is_p(sum))
        least = std::min(least.value_or(length(sum)), length(sum));
    return least;
  }

  // The certificate, with the sum and the play of `claim`.
  [[nodiscard]] std::string body(const Player& claim, const std::string& scope = "") const {
    std::string out = "monoid;" + (scope.empty() ? "upto " + to_string(rows.back()) : scope);
    for (const Position u : rows)
      out += ";" + to_string(u) + " " + to_string(with_heap[0][u] - hidden);
    out += ";sum " + claim.sum + ";play " + claim.play + ";order " + to_string(order() - hidden);
    for (std::size_t x = hidden; x < order(); ++x) {
      out += is_p[x] ? ";P" : ";N";
      for (std::size_t y = hidden; y < order(); ++y) out += " " + to_string(times[x][y] - hidden);
    }
    return out;
  }

  Player* player;
  std::size_t hidden = player->sum == "conjunctive" ? 1 : 0;
  Numbers rows;
  std::vector<Counts> shortest;  // a sum of each element
  std::vector<bool> is_p;
  std::vector<Numbers> with_heap, times;
};

// For the games below, sums that differ at all differ beside two further parts.
Table quotient(Player& player) {
  const std::vector<Counts> others = player.sums(2);
  const auto key = [&](const Counts& sum) {
    std::vector<bool> outcomes;
    for (Counts both : others) {
      std::ranges::transform(both, sum, both.begin(), std::plus{});
      outcomes.push_back(player.is_p(both));
    }
    return outcomes;
  };
  return {player, first(player.options.size()), key,
          [&](const Counts& sum) { return player.is_p(sum); }};
}

// Each game in both plays, and with every sum that it has.
std::vector<Player> players(const std::vector<std::pair<std::string, std::size_t>>& games) {
  std::vector<Player> all;
  for (const auto& [code, heaps] : games)
    for (const std::string sum : {"disjunctive", "selective", "conjunctive"})
      for (const std::string play : {"normal", "misere"})
        if (sum == "disjunctive" || code.find_first_of("4567") == std::string::npos)
          all.emplace_back(code, heaps, sum, play);
  return all;
}

// Counts the copies of one heap up to `late`, gives one element with a full counter the wrong
// outcome, and minimises. Returns the sums, plays and conditions of the refusals.
std::set<std::string> forge_late(const std::string& code, std::size_t heaps, std::size_t late) {
  std::set<std::string> refusals;
  for (Player& player : players({{code, heaps}})) {
    const Table truth = quotient(player);
    EXPECT_TRUE(gives("VERIFIED", player.game, truth.body(player)));
    const std::vector<Counts> sums = player.sums(late + length(truth.shortest.back()));
    for (const Position u : truth.rows) {
      const Table counted =
          truth.with_counter([&](const Counts& sum) { return std::min(sum[u], late); });
      for (std::size_t x = 0; x < counted.order(); ++x) {
        if (counted.shortest[x][u] < late) continue;
        Table forged = counted;
        forged.is_p[x].flip();
        forged = forged.minimal(forged.rows);
        EXPECT_EQ(forged.first_error(sums), length(counted.shortest[x]));
        const Verdict verdict = check_rules(player.game, framed(forged.body(player)));
        EXPECT_TRUE(rejected(verdict, "terminal") || rejected(verdict, counted.is_p[x] ? "N" : "P"))
            << player.game << '\n'
            << forged.body(player) << '\n'
            << verdict.report();
        refusals.insert(player.sum + player.play + verdict.condition());
      }
    }
  }
  return refusals;
}

// Of the 18 refusals, some cannot arise where only terminal sums have one of the outcomes.
TEST(MonoidForgery, RightUpTo256Parts) { EXPECT_EQ(forge_late("0.3", 2, 257).size(), 15U); }
TEST(MonoidForgery, RightUpTo16Parts) { EXPECT_EQ(forge_late("0.303", 3, 17).size(), 18U); }
TEST(MonoidForgery, RightUpTo8PartsOfNim) { EXPECT_EQ(forge_late("0.333", 4, 9).size(), 16U); }
TEST(MonoidForgery, RightUpTo4PartsOfKayles) { EXPECT_EQ(forge_late("0.77", 6, 5).size(), 6U); }

TEST(MonoidForgery, ATrueTableTimesACounterIsNotMinimal) {
  for (Player& player : players({{"0.33", 5}, {"0.77", 5}})) {
    const Table truth = quotient(player);
    const auto expect_refused = [&](const auto& count) {
      const Table table = truth.with_counter(count);
      EXPECT_EQ(table.first_error(player.sums(5)), std::nullopt);
      EXPECT_TRUE(gives(table.order() > truth.order() ? "minimal" : "VERIFIED", player.game,
                        table.body(player)));
    };
    for (const std::size_t m : Numbers{1, 2, 3, 65}) {
      expect_refused([&](const Counts& sum) { return std::min(length(sum), m); });
      expect_refused([&](const Counts& sum) { return sum[0] % m; });
      expect_refused([&](const Counts& sum) { return std::min(sum[1], m); });
    }
  }
}

// The numbering is canonical, so a table is right just if it is written like the true one.
TEST(MonoidForgery, AnotherGamePlayOrSum) {
  std::vector<Player> all =
      players({{"0.3", 5}, {"0.33", 5}, {"0.333", 5}, {"0.3303", 5}, {"0.13", 5}, {"0.77", 5}});
  std::vector<Table> tables;
  tables.reserve(all.size());
  for (Player& player : all) tables.push_back(quotient(player));
  for (const Table& truth : tables)
    for (const Player& claim = *truth.player; const Table& table : tables) {
      const Verdict verdict = check_rules(claim.game, framed(table.body(claim)));
      EXPECT_EQ(verdict.status(),
                table.body(claim) == truth.body(claim) ? Status::verified : Status::rejected)
          << claim.game << '\n'
          << table.body(claim);
    }
}

// Each table is the true one of its rows, so only the choice of rows can be wrong.
TEST(MonoidForgery, RowsAddedOrLeftOut) {
  for (Player& player : players({{"0.033", 6}})) {
    const Table truth = quotient(player);
    for_each_tuple(6, 2, [&](const Numbers& chosen) {
      Numbers rows = first(6);
      std::erase_if(rows, [&](Position u) { return chosen[u] == 0; });
      if (rows.empty()) return;
      for (const std::string scope : {"start", "upto"})
        for (const Position top : first(6)) {
          const std::string body = truth.minimal(rows).body(player, scope + " " + to_string(top));
          const bool right = rows == player.reached(scope, top);
          EXPECT_EQ(check_rules(player.game, framed(body)).verified(), right) << body;
          for (Position n = 0; right && n < 6; ++n) {
            const auto covers = [&](const Demands& demands) {
              return check_rules(player.game, framed(body), demands).verified();
            };
            EXPECT_EQ(covers({.start = to_string(n)}), rows == player.reached("start", n)) << body;
            EXPECT_EQ(covers({.upto = to_string(n)}), rows == player.reached("upto", n)) << body;
            EXPECT_EQ(covers({.tokens = {"0", to_string(n)}}), chosen[0] + chosen[n] == 2) << body;
          }
        }
    });
  }
}

// What a period says of later heaps, against `player`, who knows them.
void expect_true_statements(Player& player, const std::string& body, std::size_t count) {
  for (const Position n : first(player.options.size())) {
    for (const Position other : {Position{2}, n}) {
      Counts sum(player.options.size());
      ++sum[n], ++sum[other];
      const Demands tokens{.tokens = {to_string(n), to_string(other)}};
      EXPECT_EQ(check_rules(player.game, framed(body), tokens).sum().value().outcome,
                player.is_p(sum) ? 'P' : 'N');
    }
    const bool all_rows = std::ranges::includes(player.reached("start", n), first(count));
    EXPECT_TRUE(gives(all_rows ? "VERIFIED" : "start", player.game, body, {.start = to_string(n)}));
    EXPECT_TRUE(
        gives(n + 1 >= count ? "VERIFIED" : "upto", player.game, body, {.upto = to_string(n)}));
  }
}

// The heaps of 0.300001 alternate until its last digit takes effect.
TEST(MonoidForgery, EveryPeriodLineAfterEveryNumberOfRows) {
  std::size_t accepted = 0, one_short = 0;
  for (Player& player : players({{"0.33", 11}, {"0.03", 12}, {"0.300001", 9}, {"0.5", 8}})) {
    const Table truth = quotient(player);
    const std::string code = player.game.substr(6);
    Player later(code, 20, player.sum, player.play);
    for (std::size_t count = 1; count <= truth.rows.size(); ++count) {
      const Table table = truth.minimal(first(count));
      for_each_tuple(2, count, [&](const Numbers& line) {
        const std::size_t p = line[0] + 1, from = line[1];
        const std::size_t bound = 2 * std::max<std::size_t>(from, 1) + 2 * p + code.size() - 2;
        bool repeats = true;
        for (Position n = from; n + p < count; ++n)
          repeats &= table.with_heap[0][n] == table.with_heap[0][n + p];
        const std::string body =
            table.body(player) + ";period " + to_string(p) + " from " + to_string(from);
        EXPECT_TRUE(gives(repeats && count >= bound ? "VERIFIED" : "periodic", player.game, body));
        if (repeats && count + 1 == bound) ++one_short;
        if (repeats && count >= bound) ++accepted, expect_true_statements(later, body, count);
      });
    }
  }
  EXPECT_GT(accepted, 0U);
  EXPECT_GT(one_short, 0U);
}

}  // namespace
}  // namespace forgery
