// A value of the rule language: a condition, a number, a list or a set.
//
// A Datum is two words, and is copied freely. It owns nothing: the items of a collection lie in an
// Arena, and never change. Each set has exactly one form, which its members decide.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>

namespace nimcert::rules {

/// In ascending order.
enum class Sort : std::uint8_t { condition, number, list, set };

/// "a number".
const char* in_words(Sort sort);

struct Datum {
  enum class Form : std::uint8_t {
    condition,
    number,
    list,
    mask,       ///< a set of numbers from 0 to 63, as bits
    wide_mask,  ///< another set of numbers from 0 to 1023, as words of bits, the last not 0
    ascending,  ///< any other set, as the list of its members
  };
  static constexpr std::size_t max_words = 16;

  std::uint64_t head;  ///< from the lowest byte: the form, the nesting, and in the top half a count
  union {
    std::int64_t number;
    std::uint64_t bits;
    const Datum* first_item;
    const std::uint64_t* first_word;
  };

  static constexpr std::uint64_t head_of(Form form, std::uint64_t nesting, std::uint64_t count) {
    return static_cast<std::uint64_t>(form) | nesting << 8 | count << 32;
  }
  static Datum of_condition(bool truth) { return {head_of(Form::condition, 0, 0), {truth}}; }
  static Datum of_number(std::int64_t value) { return {head_of(Form::number, 0, 0), {value}}; }
  static Datum of_mask(std::uint64_t members) {
    return {head_of(Form::mask, 1, 0), {.bits = members}};
  }
  static Datum of_items(Form form, std::span<const Datum> items, std::uint64_t nesting) {
    return {head_of(form, nesting, items.size()), {.first_item = items.data()}};
  }

  /// Word by word. A processor waits when it reads in one piece what it has just written in two.
  void become(const Datum& other) {
    head = other.head;
    bits = other.bits;
  }

  [[nodiscard]] Form form() const { return static_cast<Form>(head); }
  [[nodiscard]] Sort sort() const { return is_set() ? Sort::set : static_cast<Sort>(form()); }
  [[nodiscard]] bool is_condition() const { return form() == Form::condition; }
  [[nodiscard]] bool is_number() const { return form() == Form::number; }
  [[nodiscard]] bool is_list() const { return form() == Form::list; }
  [[nodiscard]] bool is_set() const { return form() >= Form::mask; }
  [[nodiscard]] bool is_collection() const { return form() >= Form::list; }
  [[nodiscard]] bool is_mask() const { return form() == Form::mask; }
  [[nodiscard]] bool has_words() const { return is_mask() || form() == Form::wide_mask; }
  [[nodiscard]] bool points_into_arena() const { return is_collection() && !is_mask(); }
  /// At least the number of collections within one another.
  [[nodiscard]] std::uint32_t nesting() const { return static_cast<std::uint8_t>(head >> 8); }

  /// Of a collection that has no words.
  [[nodiscard]] std::span<const Datum> items() const {
    return {first_item, static_cast<std::uint32_t>(head >> 32)};
  }
  /// Of one that has. For a mask they lie in this object.
  [[nodiscard]] std::span<const std::uint64_t> words() const {
    return is_mask() ? std::span(&bits, 1) : std::span(first_word, head >> 32);
  }

  /// Of a collection.
  [[nodiscard]] std::size_t size() const {
    if (!has_words()) return items().size();
    std::size_t members = 0;
    for (const std::uint64_t word : words())
      members += static_cast<std::size_t>(std::popcount(word));
    return members;
  }

  /// Goes through a collection: `at` starts as 0. False after the last item.
  bool next(std::uint64_t& at, Datum& item) const {
    if (!has_words()) {
      if (at >= items().size()) return false;
      item.become(first_item[at++]);
      return true;
    }
    for (const std::span all = words(); at / 64 < all.size(); at = (at | 63) + 1) {
      if (const std::uint64_t rest = all[at / 64] >> at % 64; rest != 0) {
        at += static_cast<std::uint64_t>(std::countr_zero(rest));
        item = of_number(static_cast<std::int64_t>(at++));
        return true;
      }
    }
    return false;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    Datum item;
    for (std::uint64_t at = 0; next(at, item);) visit(item);
  }
};

/// As certs/RULES.md spells it. Beyond about `most` bytes, it ends with "...".
std::string spell(const Datum& value, std::size_t most = std::string::npos);
/// With commas between.
std::string spell(std::span<const Datum> values, std::size_t most = std::string::npos);
/// For a message: "the list [3,1]".
std::string described(const Datum& value);

}  // namespace nimcert::rules
