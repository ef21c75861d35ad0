// The lines of a certificate of PERIODS.md, their continued rows G, and the condition `heaps`.
#pragma once

#include <map>

#include "../containers/values.hpp"
#include "../kinds/claim.hpp"
#include "form.hpp"

namespace nimcert::checker::periods {

/// A value, or nothing for `-`.
using Entry = std::optional<Number>;

struct Line {
  Tuple origin;  ///< Its tuple with the heap 0.
  Position first_row;
  Number rows = 0;
  Number preperiod = 0;
  Number offset = 0;

  Number period() const { return rows - preperiod; }
  /// The row of the heap n, or the row that it repeats.
  Position row(Number n) const {
    return narrow<Position>(first_row + (n < rows ? n : preperiod + (n - preperiod) % period()));
  }
};

class Lines {
 public:
  /// The line `heap`. Each `at` is a line number of the certificate.
  Lines(const Rules& rules, Number heap, Number at);
  /// The rest of the certificate, in order. A row without a tuple has the wrong sorts.
  void add_row(const Tuple* tuple, Entry entry, Number at);
  void add_preperiod(Number preperiod, Number offset, Number at);
  /// What is wrong with those is thrown only here, since a malformed line outranks it.
  void condition_heaps() const;

  // The rest is for lines that have passed that condition.

  std::size_t heap() const { return heap_; }  ///< Which coordinate it is, from 0.
  Number heap_of(TupleView position) const { return narrow<Number>(position[heap_]); }
  const std::vector<Line>& all() const { return lines_; }
  /// Null if the tuple lies on none.
  const Line* line_of(TupleView tuple) const;
  Entry entry(Position row) const;
  Entry G(const Line& line, Number n) const { return entry(line.row(n)); }
  Outline outline() const;

  /// For messages: like "0,n", "0,5", and the tuple of a row.
  std::string name(const Line& line) const;
  std::string name(const Line& line, Number n) const;
  std::string name(Position row) const;
  /// That of a condition at the heap n of a line.
  Violation violation(std::string_view condition, const Line& line, Number n,
                      const std::string& detail) const;

 private:
  // The dictionary order of tuples without their heaps.
  struct ByLine {
    using is_transparent = void;
    std::size_t heap;
    bool operator()(TupleView a, TupleView b) const;
  };

  void note_defect(const std::string& detail, Number at);

  std::size_t heap_ = 0;
  std::vector<Line> lines_;
  std::map<Tuple, std::size_t, ByLine> index_;  // of each line, by its origin
  Values entries_;                              // by row, with infinity for `-`
  std::size_t preperiods_ = 0;
  std::optional<Violation> defect_;  // the first; nothing is kept after it
};

}  // namespace nimcert::checker::periods
