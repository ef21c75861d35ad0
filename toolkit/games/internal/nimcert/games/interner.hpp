// Numbers the names of a file in the order of first mention.
//
// A large file makes every look-up a cache miss, so names come in batches and their slots
// prefetched. A short name lies in its slot, and a small decimal number indexes an array directly.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "nimcert/games/game.hpp"

namespace nimcert::detail {

class Interner {
 public:
  /// Names that wait for their numbers. Filling one touches no Interner.
  class Batch {
   public:
    /// Eight bytes must be readable from the start of `name`.
    void add(std::string_view name) {
      if (const std::uint64_t number = decimal(name); number < direct_limit_) {
        direct_size_ = std::max(direct_size_, number + 1);
        keys_.push_back(number | direct_bit);
      } else if (name.size() < 8) {
        keys_.push_back(packed(name));
      } else {
        long_names_.push_back(name);
        keys_.push_back(std::hash<std::string_view>()(name) | hashed_bit);
      }
    }
    [[nodiscard]] std::size_t size() const { return keys_.size(); }

   private:
    friend class Interner;
    explicit Batch(std::uint64_t direct_limit) : direct_limit_(direct_limit) {}

    std::uint64_t direct_limit_;
    std::uint64_t direct_size_ = 0;
    std::vector<std::uint64_t> keys_;
    Names long_names_;
  };

  /// The direct array is kept in proportion to the file.
  explicit Interner(std::uint64_t file_size) : direct_limit_(file_size / 4 + 1024) {}

  [[nodiscard]] Batch batch(std::size_t expected) const {
    Batch empty(direct_limit_);
    empty.keys_.reserve(expected);
    return empty;
  }
  /// The numbers of the names, in order. Valid until the next call.
  const std::vector<std::uint32_t>& resolve(const Batch& batch);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// For messages: takes linear time.
  [[nodiscard]] std::string name_of(std::uint32_t number) const;

 private:
  struct Slot {
    std::uint64_t bits;
    std::uint32_t entry;      // the name's number plus one; 0 in a free slot
    std::uint32_t long_name;  // its place in long_names_
  };
  // A key is a hash, a decimal number, or with neither of these bits a packed name.
  static constexpr std::uint64_t hashed_bit = std::uint64_t{1} << 63;
  static constexpr std::uint64_t direct_bit = std::uint64_t{1} << 62;
  static bool is_direct(std::uint64_t key) { return key >> 62 == 1; }

  /// The bytes of a name shorter than eight. No name holds a NUL, so no two are packed alike.
  static std::uint64_t packed(std::string_view name) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bits = 0;
    std::memcpy(&bits, name.data(), 8);
    return bits & ((std::uint64_t{1} << 8 * name.size()) - 1);
  }

  /// The number that the name spells in up to eight digits without a leading zero, or a huge one.
  static std::uint64_t decimal(std::string_view name) {
    if (name.size() - 1 >= 8 || (name[0] == '0' && name.size() > 1)) return hashed_bit;
    std::uint64_t bits = 0;
    std::memcpy(&bits, name.data(), 8);
    bits = (bits ^ 0x3030303030303030) << (64 - 8 * name.size());
    if (((bits | (bits + 0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0) != 0) return hashed_bit;
    bits = (bits * 10 + (bits >> 8)) & 0x00ff00ff00ff00ff;
    bits = (bits * 100 + (bits >> 16)) & 0x0000ffff0000ffff;
    return (bits * 10000 + (bits >> 32)) & 0xffffffff;
  }

  [[nodiscard]] std::size_t slot_of(std::uint64_t bits) const {
    return ((bits ^ bits >> 29) * 0x9e3779b97f4a7c15) >> shift_;
  }
  void prefetch(std::span<const std::uint64_t> keys) const;
  std::uint32_t find_or_add(std::uint64_t key, std::string_view long_name);
  void grow();

  std::uint64_t direct_limit_;
  std::vector<std::uint32_t> direct_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
  int shift_ = 60;
  std::size_t slots_used_ = 0;
  std::size_t size_ = 0;
  Names long_names_;
  std::vector<std::uint32_t> resolved_;
};

}  // namespace nimcert::detail
