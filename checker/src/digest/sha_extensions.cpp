// The compression function of SHA-256 in the instructions that some x86-64 processors have for it.
// They hold the state as the words (a, b, e, f) and (c, d, g, h), the highest lane first.
#include "sha256.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#include <cpuid.h>
#include <immintrin.h>

#include <cstring>

namespace nimcert::checker {
namespace {

bool has_sha_extensions() {
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  if (__get_cpuid(1, &eax, &ebx, &ecx, &edx) == 0 || (ecx & bit_SSSE3) == 0) return false;
  return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 && (ebx & bit_SHA) != 0;
}

using Lanes = std::array<std::uint32_t, 4>;  // the lowest first

__m128i sixteen_bytes_at(const void* start) {
  __m128i bytes;
  std::memcpy(&bytes, start, sizeof bytes);
  return bytes;
}

// Four words of the schedule, and the twelve that follow them.
struct Schedule {
  __m128i first;
  __m128i second;
  __m128i third;
  __m128i fourth;
};

[[gnu::target("sha,ssse3")]] inline __m128i big_endian_words_at(const char* start) {
  const __m128i reversed = _mm_set_epi32(0x0c0d0e0f, 0x08090a0b, 0x04050607, 0x00010203);
  return _mm_shuffle_epi8(sixteen_bytes_at(start), reversed);
}

[[gnu::target("sha,ssse3")]] inline Schedule four_words_later(const Schedule& w) {
  const __m128i seven_back = _mm_alignr_epi8(w.fourth, w.third, 4);
  const __m128i partial = _mm_add_epi32(_mm_sha256msg1_epu32(w.first, w.second), seven_back);
  return {w.second, w.third, w.fourth, _mm_sha256msg2_epu32(partial, w.fourth)};
}

[[gnu::target("sha,ssse3")]] void compress_by_extensions(HashState& state,
                                                         std::string_view blocks) {
  __m128i abef = std::bit_cast<__m128i>(Lanes{state[5], state[4], state[1], state[0]});
  __m128i cdgh = std::bit_cast<__m128i>(Lanes{state[7], state[6], state[3], state[2]});
  for (; !blocks.empty(); blocks.remove_prefix(Sha256::block_size)) {
    const __m128i abef_before = abef;
    const __m128i cdgh_before = cdgh;
    Schedule w{big_endian_words_at(blocks.data()), big_endian_words_at(&blocks[16]),
               big_endian_words_at(&blocks[32]), big_endian_words_at(&blocks[48])};
    for (std::size_t t = 0; t < 64; t += 4) {
      const __m128i sums = _mm_add_epi32(w.first, sixteen_bytes_at(&round_constants[t]));
      // After two rounds, the old (a, b, e, f) is the new (c, d, g, h); after four, it is back.
      cdgh = _mm_sha256rnds2_epu32(cdgh, abef, sums);
      abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_unpackhi_epi64(sums, sums));
      w = t < 48 ? four_words_later(w) : Schedule{w.second, w.third, w.fourth, w.fourth};
    }
    abef = _mm_add_epi32(abef, abef_before);
    cdgh = _mm_add_epi32(cdgh, cdgh_before);
  }
  const auto [f, e, b, a] = std::bit_cast<Lanes>(abef);
  const auto [h, g, d, c] = std::bit_cast<Lanes>(cdgh);
  state = {a, b, c, d, e, f, g, h};
}

}  // namespace

Compressor fastest_compressor() {
  static const bool has_them = has_sha_extensions();
  return has_them ? compress_by_extensions : compress_portably;
}

}  // namespace nimcert::checker

#else

namespace nimcert::checker {

Compressor fastest_compressor() { return compress_portably; }

}  // namespace nimcert::checker

#endif
