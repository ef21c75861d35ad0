// Only the values of the rows are stored. A line is found in logarithmic time.
#include "lines.hpp"

#include <algorithm>

#include "../text/spelling.hpp"
#include "rational.hpp"

namespace nimcert::checker::periods {

bool Lines::ByLine::operator()(TupleView a, TupleView b) const {
  for (std::size_t i = 0; i < a.size(); ++i)
    if (i != heap && a[i] != b[i]) return a[i] < b[i];
  return false;
}

// Every coordinate is a number, and `heap` names one.
Lines::Lines(const Rules& rules, Number heap, Number at) {
  if (rules.width == 0) note_defect("the game has a coordinate that is no number", at);
  if (heap < 1 || heap > rules.width)
    note_defect("the game has no coordinate " + std::to_string(heap) + "; the first is 1", at);
  if (defect_) return;
  heap_ = narrow<std::size_t>(heap - 1);
  index_ = std::map<Tuple, std::size_t, ByLine>(ByLine{heap_});
}

// The rows of each line are its tuples with the heaps 0, 1, 2, ... in order, and no line comes
// twice.
void Lines::add_row(const Tuple* tuple, Entry entry, Number at) {
  if (tuple == nullptr) note_defect("the row has the wrong number or sorts of coordinates", at);
  if (defect_ || tuple == nullptr) return;
  if (entries_.size() == most_positions)
    throw Failure{Status::undecided, "the rows pass the limit on positions"};
  if (heap_of(*tuple) == 0) {
    const bool is_new = index_.emplace(*tuple, lines_.size()).second;
    if (!is_new) return note_defect("the line of " + cite(spell(*tuple)) + " comes twice", at);
    lines_.push_back({*tuple, narrow<Position>(entries_.size())});
  }
  const bool is_on_last_line = !lines_.empty() && line_of(*tuple) == &lines_.back();
  if (!is_on_last_line || heap_of(*tuple) != lines_.back().rows)
    return note_defect("the row " + cite(spell(*tuple)) + " is out of order", at);
  ++lines_.back().rows;
  entries_.push_back(entry ? Value{*entry} : Value::infinity());
}

// Each line has one `preperiod`, which is less than the number of its rows.
void Lines::add_preperiod(Number preperiod, Number offset, Number at) {
  if (preperiods_ == lines_.size()) note_defect("there are more preperiods than lines", at);
  if (defect_) return;
  Line& line = lines_[preperiods_];
  ++preperiods_;
  if (preperiod >= line.rows)
    return note_defect("the preperiod is not less than the number of rows of its line", at);
  line.preperiod = preperiod;
  line.offset = offset;
}

// The header has seen to it that there is a row.
void Lines::condition_heaps() const {
  if (defect_) throw Violation(*defect_);
  if (preperiods_ < lines_.size())
    throw Violation{"heaps", no_position,
                    "the line " + cite(name(lines_[preperiods_])) + " has no preperiod"};
}

void Lines::note_defect(const std::string& detail, Number at) {
  if (!defect_) defect_ = {"heaps", no_position, detail, at};
}

const Line* Lines::line_of(TupleView tuple) const {
  const auto found = index_.find(tuple);
  return found == index_.end() ? nullptr : &lines_[found->second];
}

Entry Lines::entry(Position row) const {
  if (!entries_[row].finite()) return std::nullopt;
  return entries_[row].number();
}

Outline Lines::outline() const {
  Outline outline{heap_, lines_[0].origin};
  for (const Line& line : lines_) {
    for (std::size_t i = 0; i < line.origin.size(); ++i)
      outline.greatest[i] = std::max(outline.greatest[i], line.origin[i]);
    outline.preperiod = std::max(outline.preperiod, line.preperiod);
    outline.period = least_common_multiple(outline.period, narrow<Integer>(line.period()));
    outline.offset = std::max(outline.offset, line.offset);
  }
  return outline;
}

std::string Lines::name(const Line& line) const {
  std::string word;
  for (std::size_t i = 0; i < line.origin.size(); ++i)
    word += (i == 0 ? "" : ",") + (i == heap_ ? "n" : std::to_string(line.origin[i]));
  return word;
}

std::string Lines::name(const Line& line, Number n) const {
  Tuple tuple = line.origin;
  tuple[heap_] = narrow<Integer>(n);
  return spell(tuple);
}

std::string Lines::name(Position row) const {
  const Line& line = *(std::ranges::upper_bound(lines_, row, {}, &Line::first_row) - 1);
  return name(line, row - line.first_row);
}

Violation Lines::violation(std::string_view condition, const Line& line, Number n,
                           const std::string& detail) const {
  if (n < line.rows) return {condition, line.row(n), detail};
  return {condition, no_position,
          "at " + cite(name(line, n)) + ", which repeats the row " + cite(name(line.row(n))) +
              ", " + detail};
}

}  // namespace nimcert::checker::periods
