// The digests are NIST's examples for FIPS 180, and those of GNU sha256sum.
#include <gtest/gtest.h>

#include <sstream>

#include "checker/src/digest/hashed_source.hpp"
#include "dice.hpp"

namespace nimcert::checker {
namespace {

std::string digest_of(std::string_view text, Compressor compress) {
  Sha256 hash(compress);
  hash.add(text);
  return hash.digest();
}

void expect_digest(const std::string& text, const std::string& due) {
  EXPECT_EQ(digest_of(text, compress_portably), due) << text.size();
  EXPECT_EQ(digest_of(text, fastest_compressor()), due) << text.size();
}

std::string random_bytes(std::size_t size) {
  Dice dice;
  std::string text;
  while (text.size() < size) text += static_cast<char>(dice.below(256));
  return text;
}

TEST(Sha256, TheExamplesOfTheStandard) {
  expect_digest("abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  expect_digest("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
                "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
  expect_digest(std::string(1000000, 'a'),
                "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

TEST(Sha256, LengthsAtWhichThePaddingChanges) {
  expect_digest("", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
  expect_digest(std::string(55, '\xFF'),
                "aadaed00a3c5fbb8072ae7f1984ba8199fbe5272de427d11eaf31583af37db51");
  expect_digest(std::string(56, '\xFF'),
                "528ff50ab05e77bbbd224a9ec86165dbb6824a9a9efb544be0a1d57d5b416457");
  expect_digest(std::string(63, '\xFF'),
                "d12449c8124182545ae91924286cc6af13528bcf62a5ddbd5e00b891fffc1b48");
  expect_digest(std::string(64, '\xFF'),
                "8667e718294e9e0df1d30600ba3eeb201f764aad2dad72748643e4a285e1d1f7");
  expect_digest(std::string(65, '\xFF'),
                "855c9a28fff2bbbd71327165554a00c6fdd44d5d58c1f12b8fdff29b5d67f001");
  expect_digest(std::string(119, '\xFF'),
                "b863f94597d433ef2280e3b4656f13ea265a79bb8047287321c218905b03c99b");
  expect_digest(std::string(120, '\xFF'),
                "9088fee917e5a748c2f0b4f5458c1cbdabbd696291c69be6e605bae0ef779e8f");
}

TEST(Sha256, ItDoesNotMatterHowTheBytesArrive) {
  const std::string text = random_bytes(200);
  for (std::size_t size = 0; size <= text.size(); ++size) {
    const std::string due = digest_of(text.substr(0, size), compress_portably);
    for (std::size_t piece = 1; piece <= 130; ++piece) {
      Sha256 hash;
      for (std::size_t at = 0; at < size; at += piece)
        hash.add(text.substr(at, std::min(piece, size - at)));
      ASSERT_EQ(hash.digest(), due) << size << " in pieces of " << piece;
    }
  }
}

TEST(HashedSource, PassesOnAndHashesEveryBatch) {
  constexpr std::size_t batch = HashedSource::batch_size;
  const std::string all = random_bytes(3 * batch + 5);
  for (const std::size_t size : {batch - 1, batch, batch + 1, all.size()}) {
    const std::string text = all.substr(0, size);
    std::istringstream stream(text);
    HashedSource hashed({stream, "a\nb"});
    std::string read;
    std::string block(4096, ' ');
    while (const std::streamsize got = hashed.source().text.rdbuf()->sgetn(block.data(), 4096))
      read.append(block, 0, static_cast<std::size_t>(got));
    EXPECT_TRUE(read == text) << size;
    EXPECT_EQ(hashed.line(), "c SHA-256 " + digest_of(text, compress_portably) + "  a\\x0Ab\n");
  }
}

TEST(Verdicts, AStreamThatHasFailedIsNotRead) {
  std::istringstream game("a:\n");
  std::istringstream certificate("nimcert 1 gamma 1\na 0 0\nend\n");
  game.setstate(std::ios::failbit);
  EXPECT_EQ(check({game, "G"}, {certificate, "C"}).status(), Status::malformed);
}

TEST(Verdicts, TheWarningsAreThoseOfTheReport) {
  std::istringstream game("a: b#1\nb = N\n");
  std::istringstream certificate("nimcert 1 gamma 2\na 1 1\nb 0 0\nend\n");
  const std::vector<std::string> due{
      "G:1: the # glued to \"b\" starts a comment; quote the name, or put a space before the #",
      "the game's marks are ignored: this verdict is not about mixed play"};
  EXPECT_EQ(check({game, "G"}, {certificate, "C"}).warnings(), due);
}

}  // namespace
}  // namespace nimcert::checker
