// The kind `search` on boards, against a naive oracle: what it writes is accepted, and
// nothing false is.
#include "board_oracle.hpp"
#include "search_texts.hpp"

namespace nimcert::checker::board_oracle {
namespace {

using search_texts::judge;
using std::to_string;

constexpr std::array sizes{6U, 9U, 9U, 63U, 64U, 65U, 128U, 129U, 256U, 257U, 4096U};

// Writes rows only where one is needed.
class Writer {
 public:
  Writer(Board& board, Dice& dice, bool with_maps, bool with_hints)
      : board_(board), dice_(dice), with_hints_(with_hints) {
    for (int i = 0; with_maps && i < 30; ++i) {
      const Map f = random_map(board, dice);
      if (!board.is_valid(f)) continue;
      maps_.push_back(f);
      maps += line_of(f);
    }
  }

  // Gives the hint for a sum that must not have the total v, unless it has that value.
  std::string settle(Parts sum, std::size_t v, bool needs_total) {
    std::string hint = cuts(sum);
    if (needs_total || sum.empty()) {
      prove(sum);
      return hint;
    }
    for (const Set& part : sum) {
      for (const std::size_t m : board_.legal(part)) {
        Parts next = board_.after(sum, m);
        if (value(next) != v) continue;
        if (with_hints_) {
          hint += '>' + to_string(m);
          hint += cuts(next);
        }
        prove(next);
        if (!with_hints_) prove_apart_from(sum, part);
        return hint;
      }
    }
    prove(sum);
    return hint;
  }

  void prove_P(const Set& set, bool misere) {
    const Set row = board_.needed(set);
    if (has_row(row)) return;
    std::string line = braces(row) + " P";
    for (const std::size_t m : board_.legal(row)) {
      const std::string hint = prove_N(board_.after(row, m), misere);
      if (!hint.empty()) line += ' ' + to_string(m) + hint;
    }
    add_row(row, line);
  }

  std::string prove_N(const Set& set, bool misere) {
    for (const std::size_t m : board_.legal(set)) {
      if (!board_.is_P(board_.after(set, m), misere)) continue;
      prove_P(board_.after(set, m), misere);
      return with_hints_ ? '>' + to_string(m) : "";
    }
    return "";
  }

  // A pair no longer cancels once one of the two has a row.
  void mend_pairs() {
    for (std::size_t before = SIZE_MAX; before != written_.size();) {
      before = written_.size();
      for (const Parts& pair : std::vector(pairs_))
        if (has_row(pair[0]) || has_row(pair[1])) prove_apart_from(pair, {});
    }
  }

  std::string rows;
  std::string maps;

 private:
  std::size_t value(const Parts& sum) {
    std::size_t total = 0;
    for (const Set& part : sum) total ^= board_.value(part);
    return total;
  }

  bool is_mapped(const Set& from, const Set& to) const {
    return std::ranges::any_of(
        maps_, [&](const Map& f) { return holds(domain(f), from) && image(f, from) == to; });
  }

  bool has_row(const Set& set) const {
    return std::ranges::any_of(written_,
                               [&](const Set& row) { return row == set || is_mapped(row, set); });
  }

  // On a board the order does not matter.
  void add_row(const Set& row, const std::string& line) {
    written_.push_back(row);
    rows = dice_.below(2) == 0 ? rows + line + ';' : line + ';' + rows;
  }

  std::string cuts(Parts& sum) {
    std::string hint;
    for (int i = 0; with_hints_ && !sum.empty() && i < 4; ++i) {
      const Set legal = board_.legal(sum[dice_.below(sum.size())]);
      const Set spare = some_of(legal, 1 + dice_.below(2), dice_);
      if (board_.cut(sum, spare).empty()) hint += '/' + commas(spare);
    }
    return hint;
  }

  void prove_apart_from(const Parts& sum, const Set& part) {
    for (const Set& other : sum)
      if (other != part) prove(other);
  }

  // Two parts that cancel get no row. Without hints, a reply may be in either, so both get one.
  void prove(const Parts& sum) {
    if (with_hints_ && sum.size() == 2 && is_mapped(sum[0], sum[1])) {
      pairs_.push_back(sum);
      return;
    }
    for (const Set& part : sum) prove(part);
  }

  void prove(const Set& row) {
    if (has_row(row)) return;
    const std::size_t v = board_.value(row);
    std::string line = braces(row) + ' ' + to_string(v);
    for (const std::size_t m : board_.legal(row)) {
      const Parts option = board_.parts(board_.after(row, m));
      const std::string hint = settle(option, v, value(option) < v);
      if (!hint.empty()) line += ' ' + to_string(m) + hint;
    }
    add_row(row, line);
  }

  Board& board_;
  Dice& dice_;
  bool with_hints_;
  std::vector<Map> maps_;
  std::vector<Set> written_;
  std::vector<Parts> pairs_;
};

std::string head(const Set& start, const std::string& play, const std::string& claim) {
  return "start " + braces(start) + ";play " + play + ';' + claim;
}

// Changes a digit, or drops a row.
std::string damaged(std::string rows, Dice& dice) {
  if (rows.empty()) return rows;
  const std::size_t at = dice.below(rows.size());
  const std::size_t digit = rows.find_first_of("0123456789", at);
  if (digit != rows.npos && dice.below(3) != 0) {
    rows[digit] = "0123456789"[dice.below(dice.below(2) == 0 ? 3 : 10)];
    return rows;
  }
  const std::size_t start = at == 0 ? 0 : rows.rfind(';', at - 1) + 1;
  return rows.erase(start, rows.find(';', at) + 1 - start);
}

void expect_true_rows(Board& board, const std::string& rows, bool misere) {
  std::istringstream stream(lines(rows));
  for (std::string line; std::getline(stream, line);) {
    std::ranges::replace(line, ',', ' ');
    std::istringstream words(line.substr(1));
    Set row;
    for (std::size_t cell = 0; words >> cell;) row.insert(cell);
    const std::string said = line.substr(line.find('}') + 2);
    if (said[0] == 'P')
      EXPECT_TRUE(board.is_P(row, misere)) << board.rules << rows;
    else
      EXPECT_EQ(board.value(row), std::stoul(said)) << board.rules << rows;
  }
}

void expect_damage_to_be_harmless(Board& board, const std::string& top, const Writer& writer,
                                  bool misere, Dice& dice) {
  for (int i = 0; i < 6; ++i) {
    const std::string rows = damaged(writer.rows, dice);
    if (judge(board.rules, top, rows, writer.maps) == "VERIFIED")
      expect_true_rows(board, rows, misere);
  }
}

TEST(SearchOnRandomBoards, Values) {
  Dice dice;
  std::size_t with_cuts = 0;
  for (std::size_t i = 0; i < 440; ++i) {
    Board board = random_board(sizes[i % sizes.size()], dice);
    const Set start = without(board.active, some_of(board.active, dice.below(2), dice));
    const std::size_t v = board.value(start);
    const bool says_N = v != 0 && dice.below(2) == 0;
    Writer writer(board, dice, i % 2 == 0, i % 4 < 2);
    const std::string opening = writer.settle(board.parts(start), 0, !says_N);
    writer.mend_pairs();
    const auto says = [&](const std::string& claim) {
      return judge(board.rules, head(start, "normal", claim), writer.rows, writer.maps);
    };
    const std::string claim = (says_N ? "outcome N " : "value " + to_string(v) + ' ') + opening;
    ASSERT_EQ(says(claim), "VERIFIED") << board.rules << claim << writer.rows << writer.maps;
    EXPECT_EQ(says("value " + to_string(v ^ (1 + dice.below(3)))), "claim");
    EXPECT_EQ(says(v == 0 ? "outcome N" : "outcome P"), "claim");
    expect_damage_to_be_harmless(board, head({}, "normal", "value 0"), writer, false, dice);
    if (writer.rows.find('/') != std::string::npos) ++with_cuts;
  }
  EXPECT_GT(with_cuts, 10U);
}

TEST(SearchOnRandomBoards, Outcomes) {
  Dice dice;
  for (std::size_t i = 0; i < 220; ++i) {
    Board board = random_board(sizes[i % sizes.size()], dice);
    const bool misere = i % 3 != 0;
    const std::string play = misere ? "misere" : "mixed";
    const bool is_P = board.is_P(board.active, misere);
    Writer writer(board, dice, i % 2 == 0, i % 4 < 2);
    if (is_P) writer.prove_P(board.active, misere);
    const std::string claim =
        is_P ? "outcome P" : "outcome N " + writer.prove_N(board.active, misere);
    const std::string top = head(board.active, play, claim);
    ASSERT_EQ(judge(board.rules, top, writer.rows, writer.maps), "VERIFIED") << board.rules;
    const std::string opposite = head(board.active, play, is_P ? "outcome N" : "outcome P");
    EXPECT_EQ(judge(board.rules, opposite, writer.rows, writer.maps), "claim");
    expect_damage_to_be_harmless(board, top, writer, misere, dice);
  }
}

TEST(SearchOnRandomBoards, AMapIsValidJustIfTheDefinitionSaysSo) {
  Dice dice;
  for (std::size_t i = 0; i < 1000; ++i) {
    const Board board = random_board(i % 10 == 0 ? 130 : 8, dice);
    const Map f = random_map(board, dice);
    EXPECT_EQ(judge(board.rules, head({}, "normal", "value 0"), "", line_of(f)),
              board.is_valid(f) ? "VERIFIED" : "map-valid")
        << board.rules << line_of(f);
  }
}

TEST(SearchOnRandomBoards, ACutHoldsJustIfTheDefinitionSaysSoAndThenKeepsTheValue) {
  Dice dice;
  std::map<std::string, int> met;
  for (std::size_t i = 0; i < 6000; ++i) {
    Board board = random_board(i % 10 == 0 ? 130 : 8, dice);
    const Set start = some_of(board.active, 3 + dice.below(6), dice);
    if (board.legal(start).empty()) continue;
    const Set spare = some_of(board.legal(start), 1 + dice.below(2), dice);
    Parts sum = board.parts(start);
    const std::string broken = board.cut(sum, spare);
    ++met[broken];
    // No sum has this total, so `claim` fails if the cut holds.
    EXPECT_EQ(judge(board.rules, head(start, "normal", "value 99 /" + commas(spare))),
              broken.empty() ? "claim" : broken)
        << board.rules << braces(start) << commas(spare);
    std::size_t total = 0;
    for (const Set& part : sum) total ^= board.value(part);
    EXPECT_EQ(total, board.value(start));
  }
  for (const char* const result : {"", "cut-spare", "cut-apart"}) EXPECT_GT(met[result], 30);
}

}  // namespace
}  // namespace nimcert::checker::board_oracle
