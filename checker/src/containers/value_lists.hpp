// Lists of indices, with each index replaced by its value. One tight loop fetches all the values,
// so that its cache misses overlap, and they are then read in order.
#pragma once

#include "lists.hpp"
#include "values.hpp"

namespace nimcert::checker {

class ValueLists {
 public:
  class List {
   public:
    struct Iterator {
      const Values* all;
      std::size_t at;

      Value operator*() const { return (*all)[at]; }
      void operator++() { ++at; }
      bool operator==(const Iterator&) const = default;
    };

    std::size_t size() const { return size_; }
    Value operator[](std::size_t i) const { return all_[start_ + i]; }
    Iterator begin() const { return {&all_, start_}; }
    Iterator end() const { return {&all_, start_ + size_}; }

   private:
    friend class ValueLists;
    List(const Values& all, std::size_t start, std::size_t size)
        : all_(all), start_(start), size_(size) {}

    const Values& all_;
    std::size_t start_;
    std::size_t size_;
  };

  /// Item i of list u is values[lists[u][i]]. The lists must outlast this.
  ValueLists(const Lists<std::uint32_t>& lists, const Values& values)
      : lists_(lists), all_(values.at_each(lists.items())) {}

  List operator[](std::size_t u) const { return {all_, lists_.start(u), lists_[u].size()}; }

 private:
  const Lists<std::uint32_t>& lists_;
  Values all_;
};

}  // namespace nimcert::checker
