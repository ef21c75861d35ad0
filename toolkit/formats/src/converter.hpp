// Turns text into UTF-8 with iconv, a piece at a time.
#pragma once

#include <iconv.h>

#include <optional>
#include <string>

namespace nimcert::detail {

class Converter {
 public:
  /// By iconv's name for the encoding.
  explicit Converter(const char* encoding);
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter();

  /// Nothing if the bytes are not in the encoding. A character may go on in the next piece.
  std::optional<std::string> convert(std::string_view piece, bool is_last);

 private:
  iconv_t descriptor_;
  std::string unread_;
};

}  // namespace nimcert::detail
