// The numbers 0 to n - 1, for a `for` loop. It spares every file the header <ranges>.
#pragma once

namespace nimcert::checker {

template <class Index>
class Range {
 public:
  struct Iterator {
    Index index;

    Index operator*() const { return index; }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };

  explicit Range(Index size) : size_(size) {}
  Iterator begin() const { return {0}; }
  Iterator end() const { return {size_}; }

 private:
  Index size_;
};

}  // namespace nimcert::checker
