// The classes into which some links join a set of cells. A class grows by passes over the links
// that are left. A pass has no branch, and links in the order of their cells need few passes.
#pragma once

#include <vector>

namespace nimcert::checker {

template <class Cells>
class Classes {
 public:
  /// Appends the classes. Each item that is `chosen` has a `need`, which is not empty, and a
  /// `take`, which holds it. The cells are those of the needs, and a take joins those that it
  /// holds.
  void find(const auto& items, auto chosen, std::vector<Cells>& classes) {
    if (links_.size() < items.size()) links_.resize(items.size());
    std::size_t count = 0;
    Cells left;
    for (const auto& item : items) {
      const bool is_chosen = chosen(item);
      links_[count] = &item.take;
      count += std::size_t{is_chosen};
      left = left | item.need.only_if(is_chosen);
    }
    while (!left.empty()) {
      const Cells found = first_class(left, count);
      classes.push_back(found);
      left = left - found;
    }
  }

 private:
  // Drops the links of that class, and keeps the others. After the last class it does not matter.
  Cells first_class(const Cells& left, std::size_t& count) {
    Cells found = *links_[0] & left;
    while (true) {
      const Cells before = found;
      std::size_t kept = 0;
      for (std::size_t i = 0; i < count; ++i) {
        const Cells link = *links_[i] & left;
        const bool joins = link.meets(found);
        found = found | link.only_if(joins);
        links_[kept] = links_[i];
        kept += std::size_t{!joins};
      }
      count = kept;
      if (found == before || found == left) return found;
    }
  }

  std::vector<const Cells*> links_;
};

}  // namespace nimcert::checker
