#include "nimcert/games/scanner.hpp"

#include <algorithm>
#include <cstring>

#include "nimcert/support/errors.hpp"

namespace nimcert::detail {
namespace {

constexpr std::size_t longest_token = 2 * certs::max_name_bytes + 16;
constexpr std::size_t padding = 16;

}  // namespace

Scanner::Scanner(std::istream& in, std::string source, std::uint64_t first_line)
    : in_(in), source_(std::move(source)), line_(first_line) {
  const auto size =
      static_cast<std::uint64_t>(std::max<std::streamsize>(in.rdbuf()->in_avail(), 0));
  buffer_.resize(std::min<std::uint64_t>(size, 4 * longest_token) + 2 * padding);
  at_ = end_ = buffer_.data();
  refill();
  const std::string_view start(at_, first_line == 1 ? end_ : at_);
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) {
    fail(1, "the file is UTF-16; save it as UTF-8");
  }
  if (start.starts_with("\xef\xbb\xbf")) at_ += 3;
}

std::string Scanner::place(std::uint64_t line) const {
  return source_ + ':' + std::to_string(line) + ": ";
}

void Scanner::fail(std::uint64_t line, const std::string& cause, Hint hint) const {
  throw InputError(place(line) + cause, std::move(hint));
}

/// A small text gets a small buffer. The end of the text gets a line end if it has none.
void Scanner::refill() {
  if (exhausted_) return;
  auto size = static_cast<std::size_t>(end_ - at_);
  std::memmove(buffer_.data(), at_, size);
  while (true) {
    in_.read(buffer_.data() + size, static_cast<std::streamsize>(buffer_.size() - padding - size));
    size += static_cast<std::size_t>(in_.gcount());
    if (in_.bad()) fail(line_, "the file cannot be read");
    exhausted_ = !in_;
    if (exhausted_ || size >= 4 * longest_token) break;
    buffer_.resize(4 * longest_token + padding);
  }
  if (exhausted_ && size > 0 && buffer_[size - 1] != '\n') {
    // A CR that ends the text must stay an error.
    if (buffer_[size - 1] == '\r') buffer_[size++] = ' ';
    buffer_[size++] = '\n';
  }
  buffer_[size] = '\0';
  at_ = buffer_.data();
  end_ = at_ + size;
  safe_ = exhausted_ ? end_ : end_ - longest_token;
}

/// The size of the character at hand, which must be one that a line may hold.
std::size_t Scanner::character() {
  const std::size_t size = text::character_size({at_, end_});
  if (size == 0) fail(line_, "the text is not UTF-8; save it as UTF-8");
  if (*at_ == '\0') fail(line_, "a NUL byte: this is not UTF-8 text");
  if (*at_ == '\r' && at_[1] != '\n') fail(line_, "a carriage return without a line feed");
  return size;
}

Token Scanner::next_in_general() {
  for (bool comment = false;;) {
    if (at_ >= safe_) refill();
    if (at_ == end_) return Token::file_end;
    const char c = *at_;
    if (c == '\n') {
      ++at_;
      ++line_;
      return Token::line_end;
    }
    comment = comment || c == '#';
    if (comment || c == ' ' || c == '\t' || c == '\r') {
      at_ += character();
    } else if (c == ':' || c == '=') {
      ++at_;
      return c == ':' ? Token::colon : Token::equals;
    } else {
      return end_name(c == '"' ? quoted() : word());
    }
  }
}

Token Scanner::word() {
  const char* begin = at_;
  while (static_cast<std::size_t>(at_ - begin) <= certs::max_name_bytes) {
    const auto byte = static_cast<unsigned char>(*at_);
    const std::size_t size = character();
    if (byte != '\t' && byte != '\r' && byte != '\n' && text::is_control({at_, size})) {
      fail(line_, "the control character " + text::printable({at_, size}) + " outside quotes");
    }
    if (size == 1 && !text::word_ascii[byte]) break;
    at_ += size;
  }
  name_ = {begin, at_};
  return Token::word;
}

Token Scanner::quoted() {
  unquoted_.clear();
  for (++at_; unquoted_.size() <= certs::max_name_bytes;) {
    const std::size_t size = character();
    if (*at_ == '\n' || *at_ == '\r') fail(line_, "a quoted name is not closed");
    if (*at_ == '"') {
      ++at_;
      break;
    }
    if (*at_ == '\\' && *++at_ != '"' && *at_ != '\\') {
      fail(line_, R"(between quotes, a backslash must be followed by " or \)");
    }
    unquoted_.append(at_, size);
    at_ += size;
  }
  unquoted_.append(padding, '\0');
  name_ = {unquoted_.data(), unquoted_.size() - padding};
  return Token::quoted;
}

Token Scanner::end_name(Token token) {
  if (name_.size() > certs::max_name_bytes) {
    throw LimitError(place(line_) + "a name is longer than the limit of 65,535 bytes");
  }
  const auto byte = static_cast<unsigned char>(*at_);
  if (byte == '"' || byte >= 0x80 || text::word_ascii[byte]) {
    fail(line_, "white space must follow the name " + text::shown(name_));
  }
  if (byte == '#' && glued_comment_.line == 0) glued_comment_ = {line_, std::string(name_)};
  return token;
}

}  // namespace nimcert::detail
