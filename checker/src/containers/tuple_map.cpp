// The table has at least two slots for each tuple.
#include "tuple_map.hpp"

namespace nimcert::checker {

bool TupleMap::insert(TupleView tuple, Number number) {
  const Number key = hash(tuple);
  Number& slot = slots_[place_of(tuple, key)];
  if (slot != 0) return false;
  entries_.push_back(std::bit_cast<Integer>(number));
  entries_.push_back(narrow<Integer>(tuple.size()));
  const Number start = entries_.size();
  if (start > start_mask) refuse_to_narrow();
  entries_.insert(entries_.end(), tuple.begin(), tuple.end());
  slot = tag(key) | start;
  ++size_;
  if (size_ > slots_.size() / 2) grow();
  return true;
}

void TupleMap::grow() {
  slots_.assign(2 * slots_.size(), 0);
  std::size_t start = 2;
  for (std::size_t i = 0; i < size_; ++i) {
    const TupleView tuple = tuple_at(start);
    const Number key = hash(tuple);
    slots_[place_of(tuple, key)] = tag(key) | start;
    start += tuple.size() + 2;
  }
}

}  // namespace nimcert::checker
