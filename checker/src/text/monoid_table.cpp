// Reads the rows and the table of a monoid. Linear time; nothing is allocated on the order's word.
#include "monoid_table.hpp"

#include <span>

namespace nimcert::checker {
namespace {

constexpr Number most_elements = 16384;
constexpr std::array<std::string_view, 3> sum_words{"disjunctive", "selective", "conjunctive"};
constexpr std::array sum_kinds{SumKind::disjunctive, SumKind::selective, SumKind::conjunctive};
constexpr std::array<std::string_view, 2> play_words{"normal", "misere"};
constexpr std::array<std::string_view, 2> outcome_words{"N", "P"};

// Reads one of the words, and gives its index.
std::size_t read_choice(Text& text, std::span<const std::string_view> words) {
  std::string what = cite(words[0]);
  for (const std::string_view word : words.subspan(1)) what += " or " + cite(word);
  const std::string_view found = text.word(what.c_str());
  for (std::size_t i = 0; i < words.size(); ++i)
    if (words[i] == found) return i;
  text.fail("expected " + what + ", found " + cite(found));
}

void read_keyword(Text& text, std::string_view keyword) { read_choice(text, {&keyword, 1}); }

void go_to_next_line(Text& text) {
  text.end_line();
  if (!text.next_line()) text.fail("the certificate ends before its table does");
}

}  // namespace

void MonoidTable::read_row(Text& text) {
  const Number x = text.number("an element");
  row_elements_.push_back(x);
  if (x > greatest_) {
    greatest_ = x;
    greatest_line_ = text.line();
  }
}

bool MonoidTable::read_witness(std::string_view keyword, Text& text) {
  if (order_ == 0) {
    if (keyword != "sum") text.fail("expected \"sum\", found " + cite(keyword));
    read_table(text);
    return true;
  }
  if (keyword == "P" || keyword == "N") text.fail("more elements than the order says");
  if (keyword != "period" || period_) return false;
  read_period(text);
  return true;
}

void MonoidTable::read_table(Text& text) {
  sum_ = sum_kinds[read_choice(text, sum_words)];
  go_to_next_line(text);
  read_keyword(text, "play");
  misere_ = play_words[read_choice(text, play_words)] == "misere";
  go_to_next_line(text);
  read_order(text);
  as_element(greatest_, text, greatest_line_);
  while (lines_.size() < order_) {
    go_to_next_line(text);
    read_element_line(text);
  }
}

void MonoidTable::read_order(Text& text) {
  read_keyword(text, "order");
  const Number order = text.number("the order");
  if (order == 0) text.fail("the order must be at least 1");
  if (order > most_elements) text.fail("the order passes the limit of 16384", Status::undecided);
  order_ = narrow<Element>(order);
}

void MonoidTable::read_element_line(Text& text) {
  lines_.push_back(text.line());
  outcomes_.push_back(outcome_words[read_choice(text, outcome_words)][0]);
  for (Element y = 0; y < order_; ++y)
    products_.push_back(as_element(text.number("an element"), text, lines_.back()));
}

void MonoidTable::read_period(Text& text) {
  const Number length = text.number("a period");
  if (length == 0) text.fail("the period must be at least 1");
  read_keyword(text, "from");
  const Number from = text.number("a heap");
  period_ = Period{length, from, text.line()};
}

Element MonoidTable::as_element(Number x, const Text& text, Number line) const {
  if (x >= order_)
    text.fail_at(line, "the element " + std::to_string(x) + " is not less than the order");
  return narrow<Element>(x);
}

std::string MonoidTable::summary() const {
  std::string line = "sum ";
  for (std::size_t i = 0; i < sum_kinds.size(); ++i)
    if (sum_kinds[i] == sum_) line += sum_words[i];
  line += misere_ ? ", play misere" : ", play normal";
  line += ", order " + std::to_string(order_);
  std::size_t count = 0;
  for (const Element x : elements())
    if (is_P(x)) ++count;
  line += ", P elements " + std::to_string(count);
  if (!period_) return comment(line);
  return comment(line) +
         comment("period " + std::to_string(period_->length) + " from " +
                 std::to_string(period_->from) + ", so the table is that of all heaps");
}

}  // namespace nimcert::checker
