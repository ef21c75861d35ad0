// What a search remembers of each part, in bounded memory.
//
// Keys of one length share four open-addressed shelves, so that growing one takes little extra
// room. A full shelf that cannot grow forgets the half of its parts that were cheapest to find.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>

#include "search/sums.hpp"

namespace nimcert::search {

/// Only the values below this can be excluded one by one.
inline constexpr std::uint32_t small_values = 32;

inline std::uint32_t bit_for(std::uint32_t value) { return value < small_values ? 1U << value : 0; }

struct Facts {
  enum Flag : std::uint8_t {
    valued = 1,
    open = 2,     ///< it is being searched, and is never forgotten
    wanted = 4,   ///< as a row of the certificate
    written = 8,  ///< and it has that row
  };

  /// The value; or else a bit for each small value that an option is known to have.
  std::uint32_t number = 0;
  std::uint8_t flags = 0;
  std::uint8_t cost = 0;  ///< the bits in the number of nodes that they took
  std::uint16_t tag = 0;  ///< the table's own; 0 in a free slot

  [[nodiscard]] bool is(Flag flag) const { return (flags & flag) != 0; }
  void set(Flag flag) { flags |= flag; }
  [[nodiscard]] bool excludes(std::uint32_t value) const {
    return is(valued) ? number != value : (number & bit_for(value)) != 0;
  }
};

[[noreturn]] void refuse_long_line();

class Table {
 public:
  explicit Table(std::uint64_t most_bytes) : most_bytes_(most_bytes) {}

  /// Says that the part will soon be looked up. Unless it is inlined, g++ drops it as useless.
  [[gnu::always_inline]] void expect(const Part& part) const {
    if (const Shelf* shelf = shelf_of(part.words, part.hash))
      __builtin_prefetch(shelf->slot(shelf->home(part.hash)));
  }

  /// Empty for a part that is not there.
  [[nodiscard]] Facts find(Key key, std::uint64_t hash) const {
    const Shelf* shelf = shelf_of(key.size(), hash);
    return shelf == nullptr ? Facts() : facts_at(shelf->slot(shelf->place(key, hash)));
  }

  /// Throws LimitError if the open parts alone fill the memory.
  void store(Key key, std::uint64_t hash, Facts facts);

  void for_each(const std::function<void(Key, Facts)>& visit) const;
  /// Clears all others, everywhere.
  void keep_flags(std::uint8_t flags);
  void clear();

  /// Forgets as much as it must. Returns false if the open parts alone need more.
  bool fit_into(std::uint64_t bytes);
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint64_t forgotten() const { return forgotten_; }

 private:
  static constexpr std::size_t shelves_of_a_length = 4;

  static Facts facts_at(const Word* slot) { return std::bit_cast<Facts>(*slot); }
  static std::uint16_t tag_of(std::uint64_t hash) { return static_cast<std::uint16_t>(hash) | 1U; }

  /// A slot is the facts, and then the key.
  struct Shelf {
    [[nodiscard]] const Word* slot(std::size_t i) const { return words.data() + i * stride; }
    [[nodiscard]] Word* slot(std::size_t i) { return words.data() + i * stride; }
    [[nodiscard]] std::size_t home(std::uint64_t hash) const { return (hash >> 32) * slots >> 32; }
    [[nodiscard]] std::uint64_t bytes() const { return words.size() * sizeof(Word); }

    /// Of the key, or of the free slot where it belongs.
    [[nodiscard]] std::size_t place(Key key, std::uint64_t hash) const {
      for (std::size_t i = home(hash);; i = i + 1 == slots ? 0 : i + 1) {
        const std::uint16_t tag = facts_at(slot(i)).tag;
        if (tag == 0 || (tag == tag_of(hash) && holds(slot(i), key))) return i;
      }
    }

    static bool holds(const Word* slot, Key key) {
      Word difference = 0;
      for (const Word word : key) difference |= word ^ *++slot;
      return difference == 0;
    }

    /// A copy of a slot whose key is not here.
    void put(const Word* filled);

    std::vector<Word> words{};
    std::size_t stride = 0;
    std::size_t slots = 0;
    std::size_t used = 0;
  };

  static std::size_t index_of_shelf(std::size_t words, std::uint64_t hash) {
    return words * shelves_of_a_length + (hash >> 30) % shelves_of_a_length;
  }
  [[nodiscard]] const Shelf* shelf_of(std::size_t words, std::uint64_t hash) const {
    const std::size_t i = index_of_shelf(words, hash);
    return i < shelves_.size() && shelves_[i].slots != 0 ? &shelves_[i] : nullptr;
  }

  void make_room(Shelf& shelf);
  bool grow(Shelf& shelf);
  bool shrink(Shelf& shelf);
  void resize(Shelf& shelf, std::size_t slots);
  void forget_half(Shelf& shelf);

  std::vector<Shelf> shelves_;
  std::uint64_t most_bytes_;
  std::uint64_t bytes_ = 0;
  std::uint64_t forgotten_ = 0;
};

}  // namespace nimcert::search
