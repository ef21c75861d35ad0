// Numbers the tuples of natural numbers that turn up, in a hash table. Each coordinate is packed
// into the bits that it has needed so far, so ten small heaps take one word.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nimcert/games/tuple.hpp"
#include "nimcert/kernel/poll.hpp"

namespace nimcert::detail {

class TupleStore {
 public:
  static constexpr std::uint32_t absent = ~std::uint32_t{0};

  /// It polls while it grows, and is of no more use if that throws.
  explicit TupleStore(std::size_t width, Poll poll = {});

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return 8 * keys_.size() + 4 * slots_.size(); }
  void get(std::uint32_t number, std::int64_t* tuple) const {
    unpack(&keys_[number * words_], tuple);
  }
  /// In dictionary order.
  [[nodiscard]] bool less(std::uint32_t a, std::uint32_t b) const;

  /// Until a coordinate outgrows its share of one word, a key is the tuple as digits of so many
  /// bits; then 0.
  [[nodiscard]] std::uint32_t digit_bits() const { return digit_bits_; }
  /// For such keys: appends the number of each, or `absent`. A batch hides the waiting for memory.
  void find_all(std::span<const std::uint64_t> keys, std::vector<std::uint32_t>& numbers) const;
  void unpack(const std::uint64_t* key, std::int64_t* tuple) const;
  std::uint32_t find(const std::int64_t* tuple) const;
  /// The tuple must be absent.
  std::uint32_t add(const std::int64_t* tuple);

 private:
  struct Field {
    std::uint32_t bits = 1;
    std::uint32_t word = 0;
    std::uint32_t shift = 0;
  };
  using Key = std::array<std::uint64_t, max_coordinates>;

  void lay_out();
  void widen(const std::int64_t* tuple);
  void rehash(std::size_t slots);
  /// False if the tuple does not fit.
  bool pack(const std::int64_t* tuple, std::uint64_t* key) const;
  [[nodiscard]] std::size_t slot_of(const std::uint64_t* key) const;
  [[nodiscard]] std::uint32_t look_up(const std::uint64_t* key, std::size_t slot) const;
  void enter(std::uint32_t number);

  Poll poll_;
  std::uint32_t digit_bits_;
  std::vector<Field> fields_;
  std::size_t words_ = 1;
  std::size_t size_ = 0;
  std::vector<std::uint64_t> keys_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16, absent);
  int shift_ = 60;
};

}  // namespace nimcert::detail
