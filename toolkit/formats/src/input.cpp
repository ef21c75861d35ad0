#include "nimcert/formats/input.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#include "nimcert/support/text.hpp"

namespace nimcert::detail {
namespace {

constexpr std::size_t head_size = 1024;

/// What Windows puts in the places 0x80 to 0x9f, where Latin-1 has only control characters.
constexpr std::u16string_view windows_1252 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

void append_utf8(std::string& text, std::uint32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(more == 0 ? code : (0xff80U >> more | code >> 6 * more) & 0xff);
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

bool is_ascii(std::string_view bytes) {
  unsigned char all = 0;
  for (const char c : bytes) all |= static_cast<unsigned char>(c);
  return all < 0x80;
}

}  // namespace

Input::Input(const std::string& path, Note note, Budget budget)
    : name_(path == "-" ? "standard input" : text::printable(path)),
      note_(std::move(note)),
      budget_(std::move(budget)),
      source_(std::cin.rdbuf()) {
  if (path != "-") {
    if (file_.open(path, std::ios::in | std::ios::binary) == nullptr)
      throw InputError(name_ + ": " + std::generic_category().message(errno));
    if (std::filesystem::is_directory(path)) throw InputError(name_ + ": is a directory");
    source_ = &file_;
  }
  begin();
}

Input::Input(std::streambuf& source, std::string name, Note note, Budget budget)
    : name_(std::move(name)), note_(std::move(note)), budget_(std::move(budget)), source_(&source) {
  begin();
}

void Input::begin() {
  stream_.exceptions(std::ios::badbit);
  size_ = source_->in_avail();
  std::string bytes(head_size, '\0');
  bytes.resize(read_source(bytes.data(), bytes.size()));
  const auto is_zero = [&](std::size_t i) { return bytes.size() >= 4 && bytes[i] == '\0'; };
  if (bytes.starts_with("\xef\xbb\xbf")) encoding_ = Encoding::utf8;
  if (bytes.starts_with("\xff\xfe") || (!is_zero(0) && is_zero(1) && is_zero(3)))
    encoding_ = Encoding::utf16_little;
  if (bytes.starts_with("\xfe\xff") || (is_zero(0) && !is_zero(1) && is_zero(2)))
    encoding_ = Encoding::utf16_big;
  decode(std::move(bytes));
  if (decoded_.starts_with("\xef\xbb\xbf")) decoded_.erase(0, 3);
  head_ = decoded_;
}

std::size_t Input::read_source(char* data, std::size_t size) try {
  budget_.check();
  const auto got =
      ended_ ? 0
             : static_cast<std::size_t>(source_->sgetn(data, static_cast<std::streamsize>(size)));
  ended_ = ended_ || got < size;
  return got;
} catch (const std::ios_base::failure&) {
  throw InputError(name_ + ": the file cannot be read");
}

/// The first character beyond ASCII tells UTF-8 from Latin-1.
void Input::decode(std::string bytes) {
  if (encoding_ == Encoding::ascii_so_far && !is_ascii(bytes)) {
    std::array<char, 3> more{};
    bytes.append(more.data(), read_source(more.data(), more.size()));
    const auto first = std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; });
    encoding_ = text::character_size({first, bytes.end()}) != 0 ? Encoding::utf8 : Encoding::latin1;
    if (encoding_ == Encoding::latin1 && note_)
      note_(name_ +
            ": the text is not UTF-8, and is read as Latin-1; if it is neither, save it as UTF-8");
  }
  decoded_.clear();
  given_ = 0;
  if (encoding_ >= Encoding::utf16_little) return decode_utf16(std::exchange(partial_, {}) + bytes);
  if (encoding_ != Encoding::latin1) return decoded_.swap(bytes);
  for (const char c : bytes) {
    const std::uint32_t code = static_cast<unsigned char>(c);
    append_utf8(decoded_, code >= 0x80 && code < 0xa0 ? windows_1252[code - 0x80] : code);
  }
}

void Input::decode_utf16(const std::string& bytes) {
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto unit = [&](std::size_t i) -> std::uint32_t {
    return static_cast<unsigned char>(bytes[i + high]) * 256U +
           static_cast<unsigned char>(bytes[i + 1 - high]);
  };
  std::size_t i = 0;
  bool broken = false;
  for (; i + 2 <= bytes.size() && !broken; i += 2) {
    std::uint32_t code = unit(i);
    if (code >> 11 == 0xd800 >> 11) {
      if (i + 4 > bytes.size()) break;
      broken = code >= 0xdc00 || unit(i + 2) >> 10 != 0xdc00 >> 10;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(i += 2) & 0x3ff));
    }
    append_utf8(decoded_, code);
  }
  partial_ = bytes.substr(i);
  if (broken || (ended_ && !partial_.empty()))
    throw InputError(name_ + ": the UTF-16 text is broken");
}

std::streamsize Input::xsgetn(char* data, std::streamsize size) {
  const auto wanted = static_cast<std::size_t>(size);
  std::size_t done = 0;
  while (true) {
    const std::size_t old = decoded_.copy(data + done, wanted - done, given_);
    given_ += old;
    done += old;
    if (done == wanted || ended_) return static_cast<std::streamsize>(done);
    const std::string_view bytes(data + done, read_source(data + done, wanted - done));
    if (encoding_ == Encoding::utf8 || (encoding_ == Encoding::ascii_so_far && is_ascii(bytes)))
      return static_cast<std::streamsize>(done + bytes.size());
    decode(std::string(bytes));
  }
}

std::string Input::read(std::size_t most) {
  std::string text(most, '\0');
  text.resize(static_cast<std::size_t>(xsgetn(text.data(), std::ssize(text))));
  return text;
}

bool Input::needs_conversion() {
  while (encoding_ == Encoding::ascii_so_far && !ended_) read(std::size_t{1} << 16);
  return encoding_ >= Encoding::latin1;
}

}  // namespace nimcert::detail
