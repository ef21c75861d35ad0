// Sections 5.1.1 and 6.2 of FIPS 180-4, Secure Hash Standard. Linear time.
#include "sha256.hpp"

namespace nimcert::checker {
namespace {

using std::rotr;

std::uint32_t big_endian_word(std::string_view bytes) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 4; ++i) word = word << 8U | byte(bytes[i]);
  return word;
}

std::array<std::uint32_t, 64> schedule_of(std::string_view block) {
  std::array<std::uint32_t, 64> w{};
  for (std::size_t t = 0; t < 16; ++t) w[t] = big_endian_word(block.substr(4 * t));
  for (std::size_t t = 16; t < 64; ++t) {
    const std::uint32_t sigma_0 = rotr(w[t - 15], 7) ^ rotr(w[t - 15], 18) ^ (w[t - 15] >> 3U);
    const std::uint32_t sigma_1 = rotr(w[t - 2], 17) ^ rotr(w[t - 2], 19) ^ (w[t - 2] >> 10U);
    w[t] = sigma_1 + w[t - 7] + sigma_0 + w[t - 16];
  }
  return w;
}

// The words stay in place, and their names move on by one with each round.
template <std::size_t t>
void do_round(HashState& words, std::uint32_t constant_plus_word) {
  const auto word = [&](std::size_t i) -> std::uint32_t& { return words[(i + 8 - t) % 8]; };
  const std::uint32_t a = word(0);
  const std::uint32_t e = word(4);
  const std::uint32_t choice = (e & word(5)) ^ (~e & word(6));
  const std::uint32_t majority = (a & word(1)) ^ (a & word(2)) ^ (word(1) & word(2));
  const std::uint32_t t1 =
      word(7) + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + choice + constant_plus_word;
  const std::uint32_t t2 = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + majority;
  word(3) += t1;
  word(7) = t1 + t2;
}

}  // namespace

void compress_portably(HashState& state, std::string_view blocks) {
  for (; !blocks.empty(); blocks.remove_prefix(Sha256::block_size)) {
    const std::array<std::uint32_t, 64> w = schedule_of(blocks);
    HashState working = state;
    for (std::size_t t = 0; t < 64; t += 8) {
      do_round<0>(working, round_constants[t] + w[t]);
      do_round<1>(working, round_constants[t + 1] + w[t + 1]);
      do_round<2>(working, round_constants[t + 2] + w[t + 2]);
      do_round<3>(working, round_constants[t + 3] + w[t + 3]);
      do_round<4>(working, round_constants[t + 4] + w[t + 4]);
      do_round<5>(working, round_constants[t + 5] + w[t + 5]);
      do_round<6>(working, round_constants[t + 6] + w[t + 6]);
      do_round<7>(working, round_constants[t + 7] + w[t + 7]);
    }
    for (std::size_t i = 0; i < state.size(); ++i) state[i] += working[i];
  }
}

void Sha256::add(std::string_view bytes) {
  length_ += bytes.size();
  if (!rest_.empty()) {
    const std::string_view filling = bytes.substr(0, block_size - rest_.size());
    rest_ += filling;
    bytes.remove_prefix(filling.size());
    if (rest_.size() < block_size) return;
    compress_(state_, rest_);
  }
  const std::size_t whole = bytes.size() - bytes.size() % block_size;
  compress_(state_, bytes.substr(0, whole));
  rest_ = bytes.substr(whole);
}

std::string Sha256::digest() const {
  std::string last = rest_ + '\x80';
  while (last.size() % block_size != block_size - 8) last += '\0';
  for (int shift = 56; shift >= 0; shift -= 8)
    last += std::bit_cast<char>(narrow<unsigned char>((8 * length_) >> shift & 0xFFU));
  HashState state = state_;
  compress_(state, last);

  constexpr std::string_view hex = "0123456789abcdef";
  std::string digits;
  for (const std::uint32_t word : state)
    for (int shift = 28; shift >= 0; shift -= 4) digits += hex[word >> shift & 0xFU];
  return digits;
}

}  // namespace nimcert::checker
