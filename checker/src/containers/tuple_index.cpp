// Chooses among runs, a box and hashing. The last run, or the last cell, stands for all that lies
// outside the box. Sizes are computed in 64 bits, where none of them can wrap.
#include "tuple_index.hpp"

namespace nimcert::checker {

TupleIndex::TupleIndex(const Tuples& tuples)
    : tuples_(tuples), size_(narrow<Index>(tuples.size())), sides_(tuples.width()) {
  for (Index u = 0; u < size_; ++u)
    for (std::size_t i = 0; i < sides_.size(); ++i) {
      const Number number = bits(tuples.at(u, i));
      if (number >= sides_[i]) sides_[i] = number + 1;
    }
  if (index_runs()) return;
  runs_ = std::vector<Run>();
  index_table();
}

// The size of the box in its first coordinates, or `too_many` if that is less.
Number TupleIndex::cells(std::size_t coordinates, Number too_many) const {
  Number count = 1;
  for (const Number side : std::span(sides_).first(coordinates)) {
    if (side > too_many / count) return too_many;
    count *= side;
  }
  return count;
}

// False if the runs would be too many, or one would have a gap.
bool TupleIndex::index_runs() {
  const std::size_t leading = tuples_.width() - 1;
  const Number too_many = size_ / 4 + 2;
  const auto count = narrow<std::size_t>(cells(leading, too_many));
  if (count >= too_many) return false;
  runs_.resize(count + 1);
  Tuple tuple;
  for (Index u = 0; u < size_; ++u) {
    Run& run = runs_[cell(tuples_.unpack(u, tuple).first(leading), count)];
    const Number last = bits(tuple.back());
    if (run.size == 0) run = {last, u};
    if (last != run.low + run.size || u != run.first + run.size) return false;
    ++run.size;
  }
  return true;
}

void TupleIndex::index_table() {
  const Number too_many = 16 * Number{size_} + 1024;
  const Number count = cells(tuples_.width(), too_many);
  const bool hashed = count >= too_many;
  if (hashed) sides_.clear();
  const Number slots = hashed ? std::bit_ceil(2 * Number{size_}) : count + 1;
  table_.assign(narrow<std::size_t>(slots), size_);
  Tuple tuple;
  for (Index u = 0; u < size_; ++u) table_[slot(tuples_.unpack(u, tuple))] = u;
}

std::size_t TupleIndex::hashed_slot(TupleView wanted) const {
  const auto is_wanted = [&](Index u) {
    for (std::size_t i = 0; i < wanted.size(); ++i)
      if (tuples_.at(u, i) != wanted[i]) return false;
    return true;
  };
  std::uint64_t key = 0;
  for (const Integer number : wanted) key = mix(key + bits(number), seed_);
  const std::size_t mask = table_.size() - 1;
  auto i = narrow<std::size_t>(std::rotr(key, 32) & mask);
  while (table_[i] != size_ && !is_wanted(table_[i])) i = (i + 1) & mask;
  return i;
}

}  // namespace nimcert::checker
