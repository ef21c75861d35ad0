// What a certificate of the kind `monoid` says, and its syntax, from MONOIDS.md. The conditions are
// in kinds/monoid.cpp.
#pragma once

#include "../containers/numbers.hpp"
#include "../containers/range.hpp"
#include "text.hpp"

namespace nimcert::checker {

using Element = std::uint16_t;
enum class SumKind : std::uint8_t { disjunctive, selective, conjunctive };

class MonoidTable {
 public:
  /// The line `period p from n0`.
  struct Period {
    Number length;
    Number from;
    Number line;
  };

  /// As in Claim. No line but the table can follow the rows, so whoever reaches `end` has read it.
  void read_row(Text& text);
  bool read_witness(std::string_view keyword, Text& text);

  SumKind sum() const { return sum_; }
  bool misere() const { return misere_; }
  Element order() const { return order_; }
  Range<Element> elements() const { return Range(order_); }
  Element times(Element x, Element y) const { return products_[std::size_t{x} * order_ + y]; }
  bool is_P(Element x) const { return outcomes_[x] == 'P'; }
  Number line_of(Element x) const { return lines_[x]; }
  std::size_t rows() const { return row_elements_.size(); }
  Element of_row(std::size_t row) const { return narrow<Element>(row_elements_[row]); }
  const std::optional<Period>& period() const { return period_; }
  /// The `c` lines of an acceptance.
  std::string summary() const;

 private:
  void read_table(Text& text);
  void read_order(Text& text);
  void read_element_line(Text& text);
  void read_period(Text& text);
  Element as_element(Number x, const Text& text, Number line) const;

  Numbers row_elements_;
  Number greatest_ = 0;  // of the rows' elements, which come before the order
  Number greatest_line_ = 0;
  SumKind sum_ = SumKind::disjunctive;
  bool misere_ = false;
  Element order_ = 0;  // 0 until it is read
  std::vector<Element> products_;
  std::vector<char> outcomes_;
  std::vector<Number> lines_;
  std::optional<Period> period_;
};

}  // namespace nimcert::checker
