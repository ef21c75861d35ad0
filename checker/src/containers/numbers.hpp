// A vector of 64-bit numbers, each stored exactly, in as many bytes as the greatest needs. Access
// takes constant time; appending does on average, as the vector is widened at most seven times.
#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "../narrow.hpp"

namespace nimcert::checker {

/// Reorders the bytes of a word between this machine's order and least significant first.
inline std::uint64_t little_endian(std::uint64_t word) {
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

/// One is added to each number as it is stored, so that 2^64 - 1 widens nothing.
class Numbers {
 public:
  std::size_t size() const { return size_; }

  Number operator[](std::size_t i) const {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes_[i * width_], sizeof word);
    return (little_endian(word) & mask_) - 1;
  }

  void push_back(Number number) {
    while (number + 1 > mask_) widen();
    append(number);
  }

  /// The numbers at these indices, in their order.
  Numbers at_each(std::span<const std::uint32_t> indices) const {
    constexpr std::size_t word = sizeof(std::uint64_t);
    const std::size_t width = width_;  // a copy, which no write of bytes can change
    Numbers chosen;
    chosen.bytes_.resize(narrow<std::size_t>(Number{indices.size()} * width + word));
    chosen.size_ = indices.size();
    chosen.width_ = width;
    chosen.mask_ = mask_;
    const unsigned char* const from = bytes_.data();
    unsigned char* to = chosen.bytes_.data();
    for (const std::uint32_t i : indices) {
      std::memcpy(to, from + i * width, word);  // the next overwrites what is too much
      to += width;
    }
    return chosen;
  }

  /// Only for speed.
  [[gnu::always_inline]] void prefetch(std::size_t i) const {
    __builtin_prefetch(&bytes_[i * width_]);
  }

 private:
  void append(Number number) {
    const std::uint64_t word = little_endian(number + 1);
    const std::size_t at = size_ * width_;  // within bytes_, so it cannot wrap
    if (at + sizeof word > bytes_.size()) bytes_.resize(bytes_.size() + 1024);
    std::memcpy(&bytes_[at], &word, sizeof word);
    ++size_;
  }

  [[gnu::noinline]] void widen() {
    Numbers wider;
    wider.width_ = width_ + 1;
    wider.mask_ = mask_ << 8 | 0xFF;
    for (std::size_t i = 0; i < size_; ++i) wider.append((*this)[i]);
    *this = std::move(wider);
  }

  std::vector<unsigned char> bytes_;  // a whole word can be read where any number starts
  std::size_t size_ = 0;
  std::size_t width_ = 1;
  std::uint64_t mask_ = 0xFF;  // of `width_` bytes
};

}  // namespace nimcert::checker
