#include "nimcert/formats/input.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#include "converter.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::detail {
namespace {

constexpr std::size_t head_size = 1024;
constexpr const char* windows = "WINDOWS-1252";

/// iconv's name for what the first bytes show the text to be, or nothing.
const char* wide_encoding(std::string_view bytes) {
  const auto is_zero = [&](std::size_t i) { return bytes.size() >= 4 && bytes[i] == '\0'; };
  if (bytes.starts_with("\xff\xfe") || (!is_zero(0) && is_zero(1) && is_zero(3))) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff") || (is_zero(0) && !is_zero(1) && is_zero(2))) return "UTF-16BE";
  return nullptr;
}

}  // namespace

bool is_ascii(std::string_view bytes) {
  unsigned char all = 0;
  for (const char c : bytes) all |= static_cast<unsigned char>(c);
  return all < 0x80;
}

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

Input::~Input() = default;

void Input::begin() {
  stream_.exceptions(std::ios::badbit);
  size_ = source_->in_avail();
  std::string bytes(head_size, '\0');
  bytes.resize(read_source(bytes.data(), bytes.size()));
  if (const char* encoding = wide_encoding(bytes)) convert_from(encoding);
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

/// Windows leaves five bytes undefined. They keep their meaning of Latin-1, so that a file with a
/// comment in any other 8-bit encoding opens.
void Input::convert_from(const char* encoding) {
  encoding_ = encoding;
  auto for_gaps = encoding_ == windows ? std::make_unique<Converter>("ISO-8859-1") : nullptr;
  converter_ = std::make_unique<Converter>(encoding, std::move(for_gaps));
}

/// The first character beyond ASCII tells UTF-8 from Latin-1.
void Input::decode(std::string bytes) {
  if (encoding_.empty() && !is_ascii(bytes)) {
    std::array<char, 3> more{};
    bytes.append(more.data(), read_source(more.data(), more.size()));
    const auto first = std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; });
    encoding_ = "UTF-8";
    if (text::character_size({first, bytes.end()}) == 0) convert_from(windows);
    if (converter_ && note_)
      note_(name_ +
            ": the text is not UTF-8, and is read as Latin-1; if it is neither, save it as UTF-8");
  }
  std::optional<std::string> text =
      converter_ ? converter_->convert(bytes, ended_) : std::move(bytes);
  if (!text)
    throw InputError(name_ + ": the text is not valid " + encoding_ + "; save it as UTF-8");
  decoded_ = std::move(*text);
  given_ = 0;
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
    if (encoding_.empty() ? is_ascii(bytes) : !converter_)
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
  while (encoding_.empty() && !ended_) read(std::size_t{1} << 16);
  return converter_ != nullptr;
}

}  // namespace nimcert::detail
