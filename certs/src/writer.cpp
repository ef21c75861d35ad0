#include "nimcert/certs/writer.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "text.hpp"

namespace nimcert::certs {
namespace {

bool is_ascii_word(std::string_view name) {
  return !name.empty() && name.size() <= max_name_bytes && std::ranges::all_of(name, [](char c) {
    return text::word_ascii[static_cast<unsigned char>(c)];
  });
}

}  // namespace

std::string spell(std::string_view name) {
  if (is_ascii_word(name)) return std::string(name);
  if (name.size() > max_name_bytes) throw std::invalid_argument("a name is over 65,535 bytes long");
  // At the start of a file, a bare name would lose a leading byte-order mark.
  bool word = !name.empty() && !name.starts_with("\xef\xbb\xbf");
  std::string quoted = "\"";
  for (std::string_view rest = name; !rest.empty();) {
    const std::size_t size = text::character_size(rest);
    const char c = rest[0];
    if (size == 0 || c == '\0' || c == '\n' || c == '\r') {
      throw std::invalid_argument("the name " + text::printable(name) +
                                  " is not one line of UTF-8 text");
    }
    word = word &&
           (size == 1 ? text::word_ascii[static_cast<unsigned char>(c)] : !text::is_control(rest));
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += rest.substr(0, size);
    rest.remove_prefix(size);
  }
  return word ? std::string(name) : quoted + '"';
}

Writer::Writer(std::ostream& out, std::string_view kind, std::uint64_t rows)
    : out_(out), buffer_("nimcert 1 "), rows_left_(rows) {
  if (rows == 0) throw std::invalid_argument("a certificate needs at least one row");
  buffer_ += kind;
  add(rows);
  end_line();
}

void Writer::write(const GammaRow& row) {
  begin_row(row.name);
  if (const auto number = row.value.finite()) {
    add(*number);
    add(static_cast<std::uint64_t>(row.counter));
  } else {
    (buffer_ += ' ') += to_string(row.value);
  }
  end_line();
}

void Writer::write(const OutcomeRow& row) {
  begin_row(row.name);
  buffer_ += {' ', static_cast<char>(row.outcome)};
  if (row.outcome != Outcome::D) add(row.remoteness, row.is_bound ? " <=" : " ");
  end_line();
}

void Writer::write(const NumberRow& row) {
  begin_row(row.name);
  add(row.number);
  end_line();
}

void Writer::write(const OpenRow& row) {
  begin_row(row.name);
  buffer_ +=
      std::array{" ?", " ? PD", " ? ND", " ? D", " ? N"}.at(static_cast<std::size_t>(row.says));
  end_line();
}

void Writer::write(const MapRow& row) {
  begin_row(row.name);
  (buffer_ += ' ') += spell(row.image);
  end_line();
}

void Writer::write_line(std::string_view line) {
  buffer_ += line;
  end_line();
}

void Writer::finish() {
  if (rows_left_ != 0) throw std::logic_error("a certificate has other than the promised rows");
  buffer_ += "end\n";
  text::drain(out_, buffer_, true);
}

void Writer::begin_row(std::string_view name) {
  --rows_left_;
  if (is_ascii_word(name)) {
    buffer_ += name;
  } else {
    buffer_ += spell(name);
  }
}

void Writer::add(std::uint64_t number, std::string_view before) {
  std::array<char, 24> word{};
  const char* end =
      std::to_chars(std::ranges::copy(before, word.data()).out, word.data() + word.size(), number)
          .ptr;
  buffer_.append(word.data(), static_cast<std::size_t>(end - word.data()));
}

void Writer::end_line() {
  buffer_ += '\n';
  text::drain(out_, buffer_);
}

}  // namespace nimcert::certs
