// A vector of tuples of natural numbers, all of one width, packed end to end.
#pragma once

#include <span>
#include <vector>

#include "numbers.hpp"

namespace nimcert::checker {

using Tuple = std::vector<Integer>;
using TupleView = std::span<const Integer>;

class Tuples {
 public:
  /// The width is at least 1.
  explicit Tuples(std::size_t width) : width_(width) {}

  std::size_t width() const { return width_; }
  std::size_t size() const { return numbers_.size() / width_; }

  void push_back(TupleView tuple) {
    for (const Integer number : tuple) numbers_.push_back(bits(number));
  }

  /// Coordinate i of tuple u.
  Integer at(std::size_t u, std::size_t i) const {
    return std::bit_cast<Integer>(numbers_[u * width_ + i]);
  }

  /// Copies a tuple into `to`, and gives a view of that.
  TupleView unpack(std::size_t u, Tuple& to) const {
    to.resize(width_);
    for (std::size_t i = 0; i < width_; ++i) to[i] = at(u, i);
    return to;
  }

  Tuple operator[](std::size_t u) const {
    Tuple tuple;
    unpack(u, tuple);
    return tuple;
  }

 private:
  std::size_t width_;
  Numbers numbers_;
};

}  // namespace nimcert::checker
