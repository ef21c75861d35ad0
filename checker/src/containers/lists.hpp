// A vector of vectors, of which only the last can grow. The lists are stored end to end.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace nimcert::checker {

template <class Item>
class Lists {
 public:
  /// The number of closed lists.
  std::size_t size() const { return starts_.size() - 1; }
  std::span<const Item> operator[](std::size_t i) const {
    return {items_.data() + starts_[i], items_.data() + starts_[i + 1]};
  }
  /// The items of all lists, in order, and where list i starts among them.
  std::size_t start(std::size_t i) const { return starts_[i]; }
  std::span<const Item> items() const { return items_; }
  std::span<Item> items() { return items_; }

  /// Push the items of a list, then close it.
  void push_back(Item item) { items_.push_back(item); }
  void close() { starts_.push_back(items_.size()); }
  /// Pushes the items and closes the list.
  void add(std::span<const Item> list) {
    items_.insert(items_.end(), list.begin(), list.end());
    close();
  }
  /// Adds empty lists until there are so many.
  void pad_to(std::size_t lists) {
    while (size() < lists) close();
  }
  void clear() {
    items_.clear();
    starts_.resize(1);
  }

  /// Only for speed: these fetch where list i lies, and then its two ends.
  [[gnu::always_inline]] void prefetch_place(std::size_t i) const {
    __builtin_prefetch(&starts_[i]);
    __builtin_prefetch(&starts_[i + 1]);
  }
  [[gnu::always_inline]] void prefetch_items(std::size_t i) const {
    const std::span<const Item> list = (*this)[i];
    if (list.empty()) return;
    __builtin_prefetch(&list.front());
    __builtin_prefetch(&list.back());
  }

 private:
  std::vector<Item> items_;
  std::vector<std::size_t> starts_{0};
};

}  // namespace nimcert::checker
