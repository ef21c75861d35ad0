// A vector as a set: ascending, and without repeats.
#pragma once

#include <algorithm>
#include <vector>

namespace nimcert::checker {

/// Sorts, and drops repeats.
template <class Item>
void make_set(std::vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace nimcert::checker
