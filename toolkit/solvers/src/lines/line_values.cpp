#include "lines/line_values.hpp"

#include <algorithm>

#include "nimcert/rules/ruleset.hpp"

namespace nimcert::detail {
namespace {

constexpr std::uint16_t not_computed = 0xFFFF;
constexpr std::uint16_t waits_for_options = 0xFFFD;
constexpr std::uint16_t greatest_line_value = 0x7FFF;

constexpr std::uint64_t work_of_an_option = 8;
constexpr std::size_t most_lines = 4096;
constexpr std::size_t most_rise = 1 << 16;
constexpr std::uint64_t most_cells = 1 << 26;

}  // namespace

LineValues::LineValues(const Rules& rules, std::size_t heap, const std::vector<Tuple>& tuples,
                       Budget budget)
    : ruleset_(rules::ruleset_of(rules)), heap_(heap), budget_(std::move(budget)), seen_(1 << 16) {
  for (const Tuple& tuple : tuples) line_of(tuple);
}

std::size_t LineValues::line_of(Packed tuple) {
  if (tuple.size() == 1 && !lines_.empty()) return 0;
  origin_.assign(tuple.begin(), tuple.end());
  origin_[heap_] = 0;
  if (!lines_.empty() && origin_ == lines_[last_line_].origin) return last_line_;
  const auto [entry, is_new] = numbers_.try_emplace(origin_, lines_.size());
  if (is_new) {
    if (lines_.size() == most_lines) throw NoLines("play reaches more than 4,096 lines of heaps");
    lines_.push_back({origin_});
    rises_.emplace_back();
  }
  last_line_ = entry->second;
  return last_line_;
}

std::uint16_t LineValues::value_at(Cell cell) const {
  const std::vector<std::uint16_t>& values = lines_[cell.line].values;
  return cell.heap < values.size() ? values[cell.heap] : not_computed;
}

void LineValues::set(Cell cell, std::uint16_t value) {
  std::vector<std::uint16_t>& values = lines_[cell.line].values;
  if (cell.heap >= values.size()) {
    cells_ += cell.heap + 1 - values.size();
    if (cells_ > 2 * most_cells) throw NoLines("play reaches too many heaps");
    values.resize(cell.heap + 1, not_computed);
  }
  values[cell.heap] = value;
}

bool LineValues::option(Packed parts) {
  const std::size_t width = ruleset_->width();
  std::uint16_t total = 0;
  for (; !parts.empty(); parts = parts.subspan(width)) {
    const Cell cell{line_of(parts.first(width)), static_cast<std::size_t>(parts[heap_])};
    if (std::cmp_greater(parts[heap_], heaps_ + most_rise))
      throw NoLines("play raises the heap further and further");
    const std::int64_t rise = parts[heap_] - static_cast<std::int64_t>(current_.heap);
    std::int64_t& greatest = rises_[current_.line].try_emplace(cell.line, rise).first->second;
    greatest = std::max(greatest, rise);
    const std::uint16_t value = value_at(cell);
    if (value == waits_for_options)
      throw NoLines("play can return to " + spell(parts.first(width)));
    if (value == not_computed) waiting_.push_back(cell);
    total ^= value;
  }
  seen_[total] = attempts_;
  work_ += work_of_an_option;
  return true;
}

/// Sets its value, or leaves its missing parts above it.
void LineValues::try_to_compute(Cell cell) {
  Tuple position = lines_[cell.line].origin;
  position[heap_] = static_cast<std::int64_t>(cell.heap);
  ++work_;
  if (!ruleset_->is_position(position)) return set(cell, HeapLine::no_position);
  set(cell, waits_for_options);
  current_ = cell;
  ++attempts_;
  const std::size_t waiting_before = waiting_.size();
  const std::uint64_t work_before = work_;
  ruleset_->options(position, *this);
  budget_.spend(1 + work_ - work_before);
  if (waiting_.size() > most_cells) throw NoLines("play reaches too many heaps");
  if (waiting_.size() > waiting_before) return;
  std::uint16_t mex = 0;
  while (seen_[mex] == attempts_) ++mex;
  if (mex > greatest_line_value) throw NoLines("a value is above 32,767");
  set(cell, mex);
}

void LineValues::compute(Cell root) {
  waiting_ = {root};
  while (!waiting_.empty()) {
    const std::uint16_t value = value_at(waiting_.back());
    if (value == not_computed || value == waits_for_options) {
      try_to_compute(waiting_.back());
    } else {
      waiting_.pop_back();
    }
  }
}

void LineValues::extend(std::size_t count, std::uint64_t most_work) {
  std::size_t whole_lines = lines_.size();
  while (heaps_ < count && std::max(work_, ruleset_->work()) < most_work && cells_ < most_cells) {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      for (std::size_t heap = line < whole_lines ? heaps_ : 0; heap <= heaps_; ++heap)
        compute({line, heap});
    }
    whole_lines = lines_.size();
    ++heaps_;
  }
}

std::vector<HeapLine> LineValues::lines() const {
  std::vector<HeapLine> all = lines_;
  for (HeapLine& line : all) line.values.resize(heaps_);
  return all;
}

}  // namespace nimcert::detail
