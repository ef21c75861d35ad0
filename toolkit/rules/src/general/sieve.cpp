#include "general/sieve.hpp"

#include <algorithm>

#include "values/sets.hpp"

namespace nimcert::rules {

/// On the 64 numbers from `base` on.
class Sieve::Run {
 public:
  using Mask = std::uint64_t;

  Run(const Sieve& sieve, const Datum* registers, Arena& arena)
      : sieve_(sieve), registers_(registers), arena_(arena) {}

  [[nodiscard]] bool gave_up() const { return gave_up_; }

  Mask of_word(std::size_t word, Mask members) {
    base_ = 64 * static_cast<std::int64_t>(word);
    return passing(sieve_.tests_.back(), members);
  }

 private:
  /// No product of two such numbers overflows.
  static constexpr std::int64_t greatest = std::int64_t{1} << 30;

  std::int64_t small(std::int64_t number) {
    if (number >= -greatest && number <= greatest) return number;
    gave_up_ = true;
    return 0;
  }

  std::int64_t value(std::uint32_t index) {
    const Term& term = sieve_.terms_[index];
    if (term.kind == Term::Kind::of_a_loop) return loops_[term.a];
    if (term.kind == Term::Kind::in_a_register) {
      gave_up_ = gave_up_ || !registers_[term.a].is_number();
      return small(registers_[term.a].number);
    }
    if (term.kind <= Term::Kind::one) return term.kind == Term::Kind::one ? 1 : 0;
    return value_of_operation(term);
  }

  [[gnu::noinline]] std::int64_t value_of_operation(const Term& term) {
    const std::int64_t a = value(term.a);
    const std::int64_t b = value(term.b);
    if (term.kind == Term::Kind::product) return small(a * b);
    return small(term.kind == Term::Kind::sum ? a + b : a - b);
  }

  [[nodiscard]] Mask from(std::int64_t least) const {
    const std::int64_t bit = least - base_;
    return bit >= 64 ? 0 : ~Mask{0} << std::max<std::int64_t>(bit, 0);
  }

  /// The numbers x for which x + shift is in the set.
  Mask shifted(const Datum& set, std::int64_t shift) {
    gave_up_ = gave_up_ || !set.has_words();
    if (gave_up_) return 0;
    const std::span words = set.words();
    const std::int64_t first = base_ + shift;
    const auto word = [&](std::int64_t i) {
      return static_cast<std::uint64_t>(i) < words.size() ? words[static_cast<std::size_t>(i)] : 0;
    };
    return word(first >> 6) >> (first & 63) | word((first >> 6) + 1) << 1 << (63 - (first & 63));
  }

  Mask passing(const Test& test, Mask members) {
    if (members == 0) return 0;
    switch (test.kind) {
      case Test::Kind::member:
        return members & shifted(registers_[test.a], value(test.term));
      case Test::Kind::at_least:
        return members & from(-value(test.term));
      case Test::Kind::holds:
        return value(test.term) >= 0 ? members : 0;
      case Test::Kind::both:
        return passing(sieve_.tests_[test.b], passing(sieve_.tests_[test.a], members));
      case Test::Kind::negation:
        return members & ~passing(sieve_.tests_[test.a], members);
      default:
        return passing_throughout(test, members);
    }
  }

  Mask passing_throughout(const Test& test, Mask members) {
    const std::int64_t end = value(test.term);
    const std::int64_t divisor = test.divisor ? value(*test.divisor) : 1;
    gave_up_ = gave_up_ || divisor <= 0;
    for (std::int64_t i = value(test.first); !gave_up_; i = small(i + 1)) {
      const Mask in_range = test.divisor ? from(i * divisor - end) : i <= end ? ~Mask{0} : 0;
      const Mask tested = members & in_range;
      if (tested == 0) break;
      arena_.spend(sieve_.terms_.size());
      loops_[test.b] = i;
      members ^= tested ^ passing(sieve_.tests_[test.a], tested);
    }
    return members;
  }

  const Sieve& sieve_;
  const Datum* registers_;
  Arena& arena_;
  std::int64_t base_ = 0;
  std::array<std::int64_t, most_loops> loops_{};
  bool gave_up_ = false;
};

std::optional<Datum> Sieve::run(const Datum* registers, Arena& arena) const {
  const Datum& source = registers[source_];
  if (!source.has_words()) return std::nullopt;
  const std::span members = source.words();
  arena.spend(members.size() * (terms_.size() + tests_.size()));
  Run sifting(*this, registers, arena);
  std::array<std::uint64_t, Datum::max_words> words;
  for (std::size_t i = 0; i < members.size(); ++i) words[i] = sifting.of_word(i, members[i]);
  if (sifting.gave_up()) return std::nullopt;
  return set_of_words(std::span(words).first(members.size()), arena);
}

}  // namespace nimcert::rules
