// Turns candidates into options one at a time, for a sink that has no better use for them.
#include "nimcert/games/ruleset.hpp"

#include "nimcert/games/tuple.hpp"

namespace nimcert::detail {

bool OptionSink::candidates(Ruleset& ruleset, const Candidates& candidates) {
  const std::size_t width = ruleset.width();
  const auto offer = [&](Packed words) { return !ruleset.is_position(words) || option(words); };
  Tuple words(width);
  for (std::uint64_t key : candidates.keys) {
    for (std::size_t i = width; i > 0; --i) {
      const std::uint64_t digit = key % (std::uint64_t{1} << candidates.digit_bits);
      words[i - 1] = static_cast<std::int64_t>(digit);
      key >>= candidates.digit_bits;
    }
    if (!offer(words)) return false;
  }
  for (std::size_t at = 0; at < candidates.tuples.size(); at += width) {
    if (!offer(candidates.tuples.subspan(at, width))) return false;
  }
  for (const auto& [at, count] : candidates.progressions) {
    const Packed first = candidates.words.subspan(at, width);
    const Packed step = candidates.words.subspan(at + width, width);
    for (std::int64_t n = 0; n < count; ++n) {
      for (std::size_t i = 0; i < width; ++i) words[i] = first[i] + n * step[i];
      if (!offer(words)) return false;
    }
  }
  return true;
}

}  // namespace nimcert::detail
