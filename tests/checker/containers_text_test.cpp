// The containers of bytes and names, each against a naive one.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "checker/src/containers/bytes.hpp"
#include "checker/src/containers/named_lines.hpp"
#include "dice.hpp"

namespace nimcert::checker {
namespace {

// Runs of `a`, a few of them longer than a block, with other bytes between.
std::string runs_of_a(Dice& dice, std::size_t size) {
  constexpr std::string_view others("b\0\xFF", 3);
  std::string text;
  while (text.size() < size) {
    text.append(dice.below(dice.below(2000) == 0 ? 3 * Bytes::block_size : 12), 'a');
    text += others[dice.below(others.size())];
  }
  return text.substr(0, size);
}

TEST(Containers, BytesAreThoseOfAString) {
  constexpr std::size_t block = Bytes::block_size;
  ByteSet just_a{};
  just_a['a'] = true;
  Dice dice;
  for (const std::size_t size : {std::size_t{0}, block - 1, block, block + 1, 30 * block}) {
    const std::string naive = runs_of_a(dice, size);
    std::istringstream stream(naive);
    Bytes bytes({stream, "T"});
    for (std::size_t at = 0; at < size;) {
      const std::size_t most = dice.below(4) == 0 ? dice.below(9) : dice.below(2 * block);
      const std::size_t stop = std::min({naive.find_first_not_of('a', at), at + most, size});
      bytes.start_token();
      bytes.skip_while(just_a, most);
      ASSERT_EQ(bytes.peek(), stop == size ? Bytes::end_of_file : byte(naive[stop]));
      ASSERT_EQ(bytes.end_token(), naive.substr(at, stop - at));
      ASSERT_EQ(bytes.offset(), stop);
      at = std::min(stop + 1, size);
      bytes.skip(at - stop);
    }
    EXPECT_EQ(bytes.peek(), Bytes::end_of_file);
  }
}

TEST(Containers, BytesShowAWholeCharacterAhead) {
  Dice dice;
  std::string naive(2 * Bytes::block_size + 9, ' ');
  for (char& c : naive) c = "abcdefg"[dice.below(7)];
  std::istringstream stream(naive);
  Bytes bytes({stream, "T"});
  EXPECT_EQ(bytes.ahead(), naive.substr(0, Bytes::block_size));
  for (std::size_t at = 0; at < naive.size(); ++at) {
    ASSERT_EQ(bytes.ahead().substr(0, 4), naive.substr(at, 4));
    bytes.skip(1);
  }
}

// Of 0 to 26 bytes. Many differ in one byte or in their size alone.
std::string any_name(Dice& dice) {
  std::string name(dice.below(27), 'a');
  for (std::size_t changes = dice.below(3); changes > 0 && !name.empty(); --changes)
    name[dice.below(name.size())] = dice.below(2) == 0 ? 'b' : '\xE1';
  return name;
}

TEST(Containers, NameTableNumbersNamesAsAMapDoes) {
  Dice dice;
  NameTable table;
  std::map<std::string, std::size_t> naive;
  for (int step = 0; step < 8000; ++step) {
    const std::string name = any_name(dice);
    const std::size_t id = naive.try_emplace(name, naive.size()).first->second;
    ASSERT_EQ(table.number(name), id);
    if (step % 16 != 0) continue;
    ASSERT_EQ(table.name(narrow<NameTable::Id>(id)), name);
  }
}

struct Line {
  std::string name;
  std::vector<std::string> references;
};

std::vector<Line> lines_of_distinct_names(Dice& dice, std::size_t count) {
  std::vector<Line> lines(count);
  for (std::size_t i = 0; i < count; ++i) lines[i].name = any_name(dice) + std::to_string(i);
  for (Line& line : lines)
    for (std::size_t left = dice.below(8); left > 0; --left)
      line.references.push_back(lines[dice.below(left % 2 == 0 ? count : (count + 99) / 100)].name);
  return lines;
}

void feed(NamedLines& table, const std::vector<Line>& lines) {
  for (const Line& line : lines) {
    table.start_line(line.name);
    for (const std::string& name : line.references) table.refer_to(name);
  }
}

TEST(Containers, NamedLinesResolveAsAMapDoes) {
  Dice dice;
  for (const std::size_t count : {1U, 2U, 57U, 900U}) {
    const std::vector<Line> lines = lines_of_distinct_names(dice, count);
    std::map<std::string, NamedLines::Index> naive;
    for (const Line& line : lines) naive.emplace(line.name, naive.size());
    NamedLines table;
    feed(table, lines);
    ASSERT_FALSE(table.resolve());
    ASSERT_FALSE(table.first_repeat());
    EXPECT_EQ(table.names(), count);
    const Number references = table.references();
    const Lists<NamedLines::Index> lists = table.take();
    EXPECT_EQ(references, lists.items().size());
    ASSERT_EQ(lists.size(), count);
    for (std::size_t i = 0; i < count; ++i) {
      std::vector<NamedLines::Index> distinct;
      for (const std::string& name : lines[i].references)
        if (std::ranges::count(distinct, naive[name]) == 0) distinct.push_back(naive[name]);
      ASSERT_EQ(std::vector(lists[i].begin(), lists[i].end()), distinct);
    }
  }
}

TEST(Containers, NamedLinesFindTheFirstDefectOfEachSort) {
  Dice dice;
  for (const std::size_t at : {1U, 60U, 298U}) {
    std::vector<Line> lines = lines_of_distinct_names(dice, 300);
    lines[at].references.emplace_back("the first that is unknown");
    lines[at + 1].references.emplace_back("other");
    lines.push_back({lines[at].name, {}});
    lines.push_back({lines[0].name, {}});
    NamedLines table;
    feed(table, lines);
    const NamedLines::Unknown unknown = table.resolve().value();
    EXPECT_EQ(unknown.line, at);
    EXPECT_EQ(unknown.name, "the first that is unknown");
    EXPECT_EQ(table.first_repeat().value().line, 300U);
    EXPECT_EQ(table.first_repeat().value().earlier, at);
  }
}

}  // namespace

}  // namespace nimcert::checker
